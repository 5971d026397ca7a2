use ludoteca_sdk::{
    Question, Text,
    host::protocol::{Purpose, Viewing},
};
use serde::Serialize;

use super::{
    Failure, Outcome,
    args::{self, Print},
    output::{Output, warn},
};
use ludoteca_engine::{
    assets::{self, Translator},
    content::Content,
    problem::Problem,
};
use ludoteca_ui::print::{self, Card, Format, Paper, Sheet};

#[derive(Serialize)]
struct Printed {
    path: String,
    cards: usize,
}

pub fn print(content: &Content, options: &Print, output: Output) -> Outcome {
    let format = match options.output.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("pdf") => Format::Pdf,
        Some("svg") => Format::Svg,
        Some("png") => Format::Png,
        _ => return Err(Failure::Usage(format!("{} must end in .pdf, .svg or .png", options.output.display()))),
    };
    let paper = match options.paper {
        args::Paper::A4 => Paper::A4,
        args::Paper::Letter => Paper::Letter,
    };
    let session = options.game.start(content)?;
    let (table, translator) = (&session.table, &session.table.library.translator);
    let translate = |text: &Text| translator.text(text);
    let card = |(question, shuffle): (&Question, u64)| Card {
        question: translate(&question.text),
        options: question.options(shuffle).into_iter().map(|(option, _)| translate(option)).collect(),
        answer: question.right.iter().map(translate).collect::<Vec<_>>().join(" / "),
    };
    let sheet = Sheet {
        scene: table.view(session.state(), Viewing { aspect: paper.board_aspect(), purpose: Purpose::Print })?,
        title: translate(&table.level.title),
        cards: if format == Format::Pdf { table.cards()?.iter().zip(0..).map(card).collect() } else { Vec::new() },
        accent: table.library.plugin.description.accent,
        language: translator.language().to_owned(),
    };
    if !sheet
        .cards
        .iter()
        .flat_map(|card| [&card.question, &card.answer])
        .chain([&sheet.title])
        .all(|text| assets::can_draw(text))
    {
        return Err(Problem::new(Translator::new("en", &[]).message("font-missing")).into());
    }
    if format == Format::Pdf && sheet.cards.is_empty() && session.setup.overrides.questions.is_some() {
        warn(&Problem::new(format!(
            "the level `{}` has no question cards, so only its board is printed",
            table.level.name
        )));
    }
    let path = options.output.display().to_string();
    let unwritten = |why: String| Problem::in_file(&path, 1, format!("this file was not written: {why}"));
    let bytes = print::render(&sheet, format, paper, &translate, &content.pictures()).map_err(unwritten)?;
    content.platform().files().replace(&options.output, &bytes).map_err(|error| unwritten(error.to_string()))?;
    output.show(&Printed { path, cards: sheet.cards.len() }, |printed| printed.path.clone());
    Ok(())
}
