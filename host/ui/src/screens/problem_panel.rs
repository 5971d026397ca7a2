//! The panel that shows a script's error until it is mended.

use std::path::PathBuf;

use glam::Vec2;
use ludoteca_engine::problem::{Place, Problem};
use ludoteca_sdk::{
    Text,
    scene::{Align, Color, Shape, palette},
};

use super::notices::quoted;
use crate::toolkit::{
    Area, Canvas, Element, Icon, PLAIN, button, column, drawn, icon_button, responsive, row, scroll, text, text_width,
};

const CODE: f32 = 15.0;

/// The first of `problems`, with a count of the others.
pub fn problem_panel<'a, M: Clone + PartialEq + 'a>(
    problems: &[Problem],
    footnote: &str,
    edit: fn(PathBuf) -> M,
    dismiss: M,
) -> Option<Element<'a, M>> {
    let problem = problems.first()?;
    let mut head = row(6.0).rigid().with(heading(problem.place.clone(), problems.len() - 1));
    if let Some(file) = problem.place.as_ref().and_then(|place| place.source.on_disk.clone()) {
        head.push(button(Text::message("open-file"), PLAIN, edit(file)).rigid());
    }
    head.push(icon_button(Icon::Cross, Text::message("close"), dismiss));
    let mut body = column(6.0).with(text(quoted(&problem.message), 17.0).lines(12));
    if let Some(place) = problem.place.clone().filter(|place| !place.line_text().trim().is_empty()) {
        let line = drawn(move |canvas, area| draw_source_line(canvas, &place, area.inset(Vec2::new(12.0, 4.0))));
        body.push(line.height(34.0).fill(Color::rgb(0x33241a), 8.0));
    }
    if let Some(note) = problem.notes.first() {
        body.push(text(note.as_str(), 14.0).lines(6));
    }
    body.push(text(Text::message(footnote), 14.0));
    let panel = column(4.0).up_to(850.0).padding(14.0, 10.0).fill(palette::PAPER, 16.0).border(3.0, palette::RED);
    Some(panel.shadow(8.0).modal().with(head).with(scroll(body)))
}

/// The end of the place, which is the part that tells files apart.
fn heading<'a, M: Clone + PartialEq>(place: Option<Place>, others: usize) -> Element<'a, M> {
    let build = move |area: Area| {
        let count = if others > 0 { format!("  (+{others})") } else { String::new() };
        let words = match place {
            Some(place) => {
                let characters = ((area.size.x / 9.5) as usize).saturating_sub(4 + count.len()).max(14);
                format!("⚠️ {}{count}", tail(&place.to_string(), characters)).into()
            }
            None => Text::message("problem"),
        };
        row(0.0).with(text(words, 16.0).bold().ink(palette::RED.darker(0.15)).lines(1))
    };
    responsive(build).height(26.0).grow()
}

fn tail(text: &str, characters: usize) -> String {
    let skipped = text.chars().count().saturating_sub(characters);
    let rest: String = text.chars().skip(skipped).collect();
    if skipped > 0 { format!("…{rest}") } else { rest }
}

fn draw_source_line<M: Clone + PartialEq>(canvas: &mut Canvas<M>, place: &Place, area: Area) {
    let line = place.line_text().replace('\t', " ");
    let span = place.span();
    let before = format!("{}   {}", place.line, tail(line[..span.start].trim_start(), (area.size.x / 18.0) as usize));
    let culprit: String = line[span.clone()].chars().take(30).collect();
    let rest: String = line[span.start..].chars().take(200).collect();
    let mut shown = format!("{before}{rest}");
    while text_width(&shown, CODE, false) > area.size.x && !shown.is_empty() {
        shown.pop();
    }
    let width = text_width(&culprit, CODE, false).max(6.0);
    let end = text_width(&format!("{before}{culprit}"), CODE, false);
    let marked =
        Area { low: area.low + Vec2::new(end - width - 2.0, 2.0), size: Vec2::new(width + 4.0, 22.0) }.within(area);
    canvas.rect(marked, 4.0, palette::RED.faded(0.55));
    let underline = Area { low: marked.low + Vec2::new(0.0, 21.0), size: Vec2::new(marked.size.x, 2.5) };
    canvas.rect(underline, 1.0, palette::GOLD);
    let words =
        Shape::Text { text: shown.into(), font_size: CODE, color: palette::CREAM, bold: false, align: Align::Left };
    canvas.shape(words, area);
}
