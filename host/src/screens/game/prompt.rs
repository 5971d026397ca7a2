//! The card that asks the current player something.

use ludoteca_sdk::scene::{Node, Prompt, kit, palette};

use super::Playing;
use crate::{
    assets,
    screens::{
        canvas::{Area, Canvas, Widget},
        command::Command,
        icons::Icon,
        widgets::{self, Card, PLAIN, button, left_text, message},
    },
};

const WIDTH: f32 = 600.0;

impl Playing {
    /// Whether keys type an answer.
    pub fn is_typing(&self, classroom: bool) -> bool {
        self.is_persons_turn()
            && self.prompt().is_some_and(|prompt| {
                prompt.typed.is_some() && prompt.verdict.is_none() && !(classroom && prompt.judging.is_some())
            })
    }
}

fn add_choices(card: &mut Card, prompt: &Prompt<Command>, playing: &Playing, live: bool) {
    let translator = &playing.session.table.library.translator;
    let texts: Vec<_> = prompt.choices.iter().map(|choice| translator.text(&choice.text)).collect();
    let columns = if texts.len() > 5
        || (texts.len() != 3 && texts.iter().all(|text| assets::line_width(text, 21.0, false) < WIDTH / 2.0 - 80.0))
    {
        2
    } else {
        1
    };
    let width = (WIDTH + 10.0) / columns as f32 - 10.0;
    let height = texts
        .iter()
        .map(|text| assets::wrapped_height(text, 21.0, false, width - 72.0) + 14.0)
        .fold(54.0, f32::max)
        .min(84.0);
    let answer = prompt.verdict.as_ref().map(|verdict| translator.text(&verdict.answer));
    let option = |index: usize| {
        let is_answer = answer.as_ref() == Some(&texts[index]);
        let color = if is_answer { palette::GREEN } else { prompt.color.unwrap_or(playing.description().accent) };
        let mark = if is_answer {
            Icon::Tick.drawn(palette::WHITE).scaled(0.8)
        } else {
            Node::text((index + 1).to_string(), 18.0, 30.0, 28.0).bold().ink(color.legible())
        };
        let option = Node::rect(width, height, 14.0, if is_answer { color.lighter(0.85) } else { palette::WHITE })
            .border(2.0, color.lighter(if is_answer { 0.0 } else { 0.55 }))
            .shadow(2.0)
            .with(Node::circle(34.0, color).with(mark).at(27.0 - width / 2.0, 0.0))
            .with(left_text(texts[index].as_str(), 21.0, width - 68.0, height - 8.0).at(22.0, 0.0))
            .faded(if answer.is_some() && !is_answer { 0.4 } else { 1.0 });
        if live { option.key(format!("choice {index}")).on_click(prompt.choices[index].play.clone()) } else { option }
    };
    for start in (0..texts.len()).step_by(columns) {
        card.add(widgets::row((start..texts.len().min(start + columns)).map(option).collect(), 10.0), 9.0);
    }
}

fn banner(text: String, icon: Option<Icon>, color: ludoteca_sdk::scene::Color) -> Widget {
    let icon = icon.map(|icon| icon.drawn(color.legible()).scaled(1.2).at(32.0 - WIDTH / 2.0, 0.0));
    Node::rect(WIDTH, 54.0, 14.0, kit::glossy(color))
        .with_all(icon)
        .with(Node::text(text, 22.0, WIDTH - 120.0, 48.0).bold().ink(color.legible()))
}

pub fn draw(canvas: &mut Canvas, playing: &Playing, prompt: &Prompt<Command>, area: Area, classroom: bool, live: bool) {
    let (session, translator) = (&playing.session, &playing.session.table.library.translator);
    let color = prompt.color.unwrap_or(playing.description().accent);
    let live = live && prompt.verdict.is_none();
    let mut card = Card::new(WIDTH);
    let head = match &prompt.verdict {
        Some(verdict) if verdict.right => banner(canvas.words("verdict-right"), Some(Icon::Tick), palette::GREEN),
        Some(_) => banner(canvas.words("verdict-wrong"), Some(Icon::Cross), palette::RED),
        None => {
            let icon = prompt.icon.as_ref().map(|icon| {
                Node::circle(42.0, color.lighter(0.8)).with(Node::picture(icon, 28.0, 28.0)).at(32.0 - WIDTH / 2.0, 0.0)
            });
            banner(
                playing
                    .theatre
                    .scene()
                    .map(|scene| translator.text(&scene.status))
                    .unwrap_or_else(|| session.table.players[session.status().seat].name.clone()),
                None,
                color,
            )
            .with_all(icon)
        }
    };
    card.add(head, 14.0);
    let question = translator.text(&prompt.text);
    card.add(
        Node::text(
            question.as_str(),
            27.0,
            WIDTH,
            assets::wrapped_height(&question, 27.0, true, WIDTH).clamp(56.0, 170.0) + 4.0,
        )
        .bold(),
        14.0,
    );
    let judging = prompt.judging.as_ref().filter(|_| classroom && live);
    add_choices(&mut card, prompt, playing, live);
    let answer = |answer| {
        Node::text(message("the-answer").with("answer", translator.text(answer)), 24.0, WIDTH, 54.0)
            .bold()
            .ink(palette::GREEN.darker(0.2))
    };
    match (judging, &prompt.verdict) {
        (Some(judging), _) => {
            card.add(
                if playing.answer_shown {
                    answer(&judging.answer)
                } else {
                    Node::group(WIDTH, 54.0).with(button(message("show-answer"), 300.0, PLAIN, Command::ShowAnswer))
                },
                6.0,
            );
            let verdicts =
                [("judge-right", palette::GREEN, &judging.right), ("judge-wrong", palette::RED, &judging.wrong)];
            card.add(
                widgets::row(
                    verdicts
                        .map(|(text, color, command)| button(message(text), 220.0, color, command.clone()))
                        .to_vec(),
                    14.0,
                ),
                0.0,
            );
        }
        (None, Some(verdict)) if prompt.typed.is_some() => card.add(answer(&verdict.answer), 0.0),
        (None, None) if prompt.typed.is_some() => {
            let field = widgets::text_field(
                &playing.typed,
                if live { message("type-answer") } else { "…".into() },
                WIDTH - 150.0,
                54.0,
                live,
            );
            card.add(
                widgets::row(
                    [field]
                        .into_iter()
                        .chain(live.then(|| button(message("submit"), 140.0, color, Command::SubmitText)))
                        .collect(),
                    10.0,
                ),
                0.0,
            );
        }
        _ => {}
    }
    canvas.targets.clear();
    canvas.add(
        &Node::rect(area.size.x, area.size.y + 6.0, 0.0, palette::CREAM.faded(0.55)).at(area.centre.x, area.centre.y),
    );
    canvas.add_in(&card.sheet(area, None), true);
    if live && judging.is_none() && prompt.typed.is_some() {
        canvas.default = Some(Command::SubmitText);
    }
}
