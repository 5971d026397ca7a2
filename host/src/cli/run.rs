//! `run` and `replay`.

use std::{
    io::{self, BufRead, IsTerminal, Read},
    path::Path,
    time::Instant,
};

use ludoteca_sdk::{Text, host::protocol::Viewing};
use serde::Serialize;

use super::{
    Outcome,
    args::Run,
    in_save,
    output::{self, Output, note, printable, report, say},
};
use crate::{
    assets,
    content::Content,
    play::{HINT_TIME, MAX_BOT_MOVES, Session, split_moves},
    problem::Problem,
    script::Standing,
    store,
};

const MAX_LINE_BYTES: u64 = 16 << 20;

#[derive(Serialize)]
struct Summary<'a> {
    game: &'a str,
    level: &'a str,
    seed: u64,
    #[serde(flatten)]
    standing: Standing,
}

fn summary(session: &Session) -> Summary<'_> {
    Summary {
        game: &session.setup.game,
        level: &session.table.level.name,
        seed: session.setup.seed,
        standing: session.standing(),
    }
}

/// The log from line `from`, the board, and what to do next.
fn picture(session: &Session, from: usize) -> String {
    let mut lines: Vec<Text> = session.log().iter().skip(from).cloned().collect();
    match session.table.view(session.state(), Viewing::default()) {
        Ok(scene) => {
            lines.extend((!lines.is_empty()).then(Text::default).into_iter().chain(scene.sketch));
            lines.push(session.verdict().unwrap_or(scene.status));
            let translator = &session.table.library.translator;
            lines.extend(scene.prompt.into_iter().flat_map(|prompt| {
                let choices = prompt
                    .choices
                    .into_iter()
                    .map(|choice| format!("  {}: {}", choice.play, translator.text(&choice.text)).into());
                [prompt.text].into_iter().chain(choices)
            }));
        }
        Err(problem) => report(&problem),
    }
    lines.iter().map(|line| session.table.library.translator.text(line)).collect::<Vec<_>>().join("\n")
}

/// The game's moves, and the host's own `undo`, `redo` and `hint`.
fn obey(session: &mut Session, line: &str) -> Result<(), Problem> {
    session.play_bots(false)?;
    split_moves(line).into_iter().try_for_each(|play| match play {
        "undo" if session.can_undo() => session.undo(),
        "redo" if session.can_redo() => session.redo(),
        "undo" | "redo" => Err(Problem::new(format!("there is nothing to {play}"))),
        "hint" if session.table.library.plugin.description.solver => {
            let deadline = Instant::now() + HINT_TIME;
            let plan = session.table.plan(session.state(), true, &|| Instant::now() > deadline);
            let hint = plan.map(|plan| {
                Text::message(if plan.optimal { "hint-best" } else { "hint-good" })
                    .with("steps", plan.moves.len())
                    .with("move", plan.moves.first().cloned().unwrap_or_default())
            });
            session.marks.hinted |= hint.is_ok();
            note(&session.table.library.translator.text(&hint.unwrap_or_else(|why| why)));
            Ok(())
        }
        _ => session.play_all(play),
    })
}

/// Returns how much of the log has been shown. A person at the terminal gets another try after a mistake.
fn read_moves(session: &mut Session, output: Output, shown: &mut Option<usize>) -> Result<(), Problem> {
    let interactive = io::stdin().is_terminal() && !output.json;
    if interactive {
        let moves = session.table.library.plugin.description.moves.iter().map(|entry| entry.name.as_str());
        note(&format!("Moves: {}", moves.chain(["undo", "redo", "quit"]).collect::<Vec<_>>().join(", ")));
    }
    session.play_bots(false)?;
    loop {
        if interactive {
            say(&printable(&picture(session, shown.replace(session.log().len()).unwrap_or(0))));
        }
        let mut bytes = Vec::new();
        let ended = interactive && session.is_over();
        if ended
            || io::stdin()
                .lock()
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut bytes)
                .map_err(|error| Problem::new(format!("the moves cannot be read: {error}")))?
                == 0
        {
            return Ok(());
        }
        let line = String::from_utf8_lossy(&bytes);
        if line.trim() == "quit" {
            return Ok(());
        }
        let result = obey(session, &line);
        output::flush_printed();
        match result {
            Err(problem) if interactive => report(&problem),
            other => other?,
        }
    }
}

pub fn run(content: &Content, options: &Run, output: Output) -> Outcome {
    let mut session = options.game.session(content)?;
    let mut shown = None;
    let mut played = match &options.moves {
        Some(moves) => obey(&mut session, moves),
        None if options.bot => Ok(()),
        None => read_moves(&mut session, output, &mut shown),
    };
    if options.bot && played.is_ok() {
        played = session.play_bots(true);
        if played.is_ok() && !session.is_over() {
            output::warn(&Problem::new(format!(
                "the bots stopped after {MAX_BOT_MOVES} moves, and the game is not over"
            )));
        }
    }
    // A move that failed has been taken back, so what came before is still shown and saved.
    if shown.is_none() {
        output.show(&summary(&session), |_| picture(&session, 0));
    }
    let saved = options.save.as_ref().map_or(Ok(()), |file| store::write_save(file, &session.record()));
    if let (Err(problem), Err(_)) = (&played, &saved) {
        report(problem);
    }
    Ok(saved.and(played)?)
}

#[derive(Serialize)]
struct Replayed<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    same: bool,
    first_difference: Option<Divergence>,
}

#[derive(Serialize)]
struct Divergence {
    /// From 1.
    number: usize,
    #[serde(rename = "move")]
    play: String,
    why: String,
}

pub fn replay(content: &Content, file: &Path, output: Output) -> Outcome {
    let record = store::read_save(file)?;
    // Questions, and so the answers given, are in the language that it was played in.
    let mut content = content.clone();
    content.language = assets::language_for(&record.language).unwrap_or(content.language);
    content.plugins.find(&record.setup.game).map_err(|problem| in_save(file, problem))?;
    let mut session = super::start(&content, record.setup)?;
    let first_difference = record.moves.iter().zip(1..).find_map(|(saved, number)| {
        let why = match session.play_due(&saved.text) {
            Ok(()) if session.moves().last().is_some_and(|played| played.checksum == saved.checksum) => return None,
            Ok(()) => "it leads to another position than it did".to_owned(),
            Err(problem) => format!("it cannot be played ({problem})"),
        };
        Some(Divergence { number, play: saved.text.clone(), why })
    });
    let verdict = first_difference.as_ref().map(|Divergence { number, play, why }| {
        format!("move {number}, `{play}`, goes differently under today's rules: {why}")
    });
    let all_same = format!("All {} moves go as they did.", record.moves.len());
    let replayed = Replayed { summary: summary(&session), same: verdict.is_none(), first_difference };
    output.show(&replayed, |replayed| {
        format!("{}\n{}", picture(&session, 0), if replayed.same { &all_same } else { "" })
    });
    verdict.map_or(Ok(()), |verdict| Err(Problem::in_file(file.display(), 1, verdict).into()))
}
