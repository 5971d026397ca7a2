//! The panel that shows a script's error until it is mended.

use ludoteca_sdk::scene::{Color, Node, kit, palette};

use super::{
    canvas::{Area, Canvas},
    command::Command,
    icons::Icon,
    notices::quoted,
    widgets::{Card, PLAIN, left_text, message, offering, round_button},
};
use crate::{assets, problem::Problem};

fn tail(text: &str, characters: usize) -> String {
    let skipped = text.chars().count().saturating_sub(characters);
    format!("{}{}", if skipped > 0 { "…" } else { "" }, text.chars().skip(skipped).collect::<String>())
}

/// At the foot of `area`, over the game, which can still be played.
pub fn draw(canvas: &mut Canvas, area: Area, problems: &[&Problem], footnote: &str) {
    const CODE: f32 = 15.0;
    let Some(problem) = problems.first() else { return };
    let width = (area.size.x - 60.0).min(820.0);
    let mut card = Card::new(width);
    let mut place = problem
        .place
        .as_ref()
        .map_or_else(|| canvas.words("problem"), |place| tail(&place.to_string(), (width / 12.0) as usize - 14));
    if problems.len() > 1 {
        place = format!("{place}  (+{})", problems.len() - 1);
    }
    let file = problem.place.as_ref().and_then(|place| place.source.on_disk.clone());
    let edit = file.map(|file| {
        offering(kit::button(message("open-file"), 110.0, 34.0, PLAIN), Command::EditFile(file))
            .at(width / 2.0 - 98.0, 0.0)
    });
    let head = left_text(format!("⚠️ {place}"), 16.0, width - 164.0, 26.0)
        .bold()
        .ink(palette::RED.darker(0.15))
        .at(-82.0, 0.0);
    card.add(
        Node::group(width, 34.0)
            .with(head)
            .with_all(edit)
            .with(round_button(Icon::Cross, "close", Command::DismissProblem).scaled(0.85).at(width / 2.0 - 17.0, 0.0)),
        4.0,
    );
    card.paragraph(&quoted(&problem.message), 17.0, 96.0, 6.0);
    if let Some(place) = problem.place.as_ref().filter(|place| !place.line_text().trim().is_empty()) {
        let (line, span) = (place.line_text(), place.span());
        let before = format!("{}   {}", place.line, tail(line[..span.start].trim_start(), (width / 18.0) as usize))
            .replace('\t', " ");
        let culprit: String = line[span.clone()].chars().take(30).collect();
        let mut shown =
            format!("{before}{}", line[span.start..].chars().take(200).collect::<String>().replace('\t', " "));
        while assets::line_width(&shown, CODE, false) > width - 26.0 && shown.pop().is_some() {}
        let length = assets::line_width(&culprit, CODE, false).max(6.0);
        let end = assets::line_width(&format!("{before}{culprit}"), CODE, false);
        let mark = Node::rect(length + 4.0, 22.0, 4.0, palette::RED.faded(0.55))
            .with(Node::rect(length + 4.0, 2.5, 1.0, palette::GOLD).at(0.0, 11.0))
            .at(end - length / 2.0 + 12.0 - width / 2.0, 0.0);
        card.add(
            Node::rect(width, 34.0, 8.0, Color::rgb(0x33241a))
                .with(mark)
                .with(left_text(shown, CODE, width - 24.0, 26.0).ink(palette::CREAM)),
            6.0,
        );
    }
    card.paragraph(
        problem.notes.iter().take(1).map(String::as_str).chain([footnote]).collect::<Vec<_>>().join("\n").trim(),
        14.0,
        58.0,
        0.0,
    );
    let height = card.height() + 24.0;
    let panel = Node::rect(width + 32.0, height, 16.0, palette::PAPER)
        .border(3.0, palette::RED)
        .shadow(8.0)
        .with(card.content().at(0.0, 12.0 - height / 2.0));
    canvas.add(&panel.at(area.centre.x, area.bottom() - height / 2.0 - 6.0));
}
