//! Passing messages, and the panel that shows a script's error until it is mended.

use std::time::Duration;

use ludoteca_sdk::scene::{Color, Node, palette};

use super::{
    canvas::{Area, Canvas, legible},
    command::Command,
    icons::Icon,
    widgets::{Card, PLAIN, left_text, message, offering, round_button},
};
use crate::{assets, problem::Problem};

const MOST_TOASTS: usize = 3;

/// Where the window's news goes besides the screen.
pub type Reporter = Box<dyn Fn(&str)>;

pub struct Notices {
    /// Each with the time at which it goes.
    toasts: Vec<(String, Duration)>,
    /// So that a warning which holds, such as a full disk, is given once.
    warned: Vec<Problem>,
    /// The problems that stood in the last frame.
    standing: Vec<String>,
    report: Reporter,
}

impl Notices {
    pub fn new(report: Reporter) -> Self {
        Self { toasts: Vec::new(), warned: Vec::new(), standing: Vec::new(), report }
    }

    pub fn report(&self, line: &str) {
        (self.report)(line);
    }

    /// Reports each problem once for as long as it stands, and says whether any is new.
    pub fn report_new<'a>(&mut self, problems: impl Iterator<Item = &'a Problem>) -> bool {
        let (before, mut any) = (std::mem::take(&mut self.standing), false);
        for problem in problems {
            if !before.contains(&problem.to_string()) {
                self.report(&problem.render(false));
                any = true;
            }
            self.standing.push(problem.to_string());
        }
        any
    }

    pub fn toast(&mut self, text: String, now: Duration) {
        let reading = Duration::from_millis(2000 + 45 * text.chars().count().min(200) as u64);
        let text = quoted(&text);
        self.toasts.retain(|(other, _)| *other != text);
        self.toasts.push((text, now + reading));
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
    }

    pub fn warn(&mut self, problem: &Problem, now: Duration) {
        if self.warned.iter().all(|seen| seen.to_string() != problem.to_string()) {
            self.report(&problem.render(true));
            self.toast(format!("⚠️ {problem}"), now);
            self.warned.push(problem.clone());
            self.warned.drain(..self.warned.len().saturating_sub(100));
        }
    }

    /// Drops the toasts that are over, and says when the next one is.
    pub fn expire(&mut self, now: Duration) -> Option<Duration> {
        self.toasts.retain(|(_, until)| *until > now);
        self.toasts.iter().map(|(_, until)| *until - now).min()
    }

    pub fn draw(&self, canvas: &mut Canvas, loading: Option<&str>) {
        let mut top = 68.0;
        for text in loading.into_iter().chain(self.toasts.iter().map(|(text, _)| text.as_str())) {
            let width = (assets::line_width(text, 16.0, false) + 40.0).min(canvas.size.x - 120.0);
            let height = assets::wrapped_height(text, 16.0, false, width - 32.0).min(90.0) + 18.0;
            let words = Node::text(text, 16.0, width - 32.0, height - 14.0).ink(palette::WHITE);
            canvas.add(
                &Node::rect(width, height, 16.0, palette::INK.faded(0.94))
                    .shadow(4.0)
                    .with(words)
                    .at(canvas.size.x / 2.0, top + height / 2.0),
            );
            top += height + 6.0;
        }
    }
}

/// A message's `names` in quotation marks, which read better than backticks outside a terminal.
fn quoted(message: &str) -> String {
    let parts: Vec<_> = message.split('`').collect();
    if parts.len().is_multiple_of(2) {
        return message.to_owned();
    }
    parts
        .iter()
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { (*part).to_owned() })
        .collect()
}

fn tail(text: &str, characters: usize) -> String {
    let skipped = text.chars().count().saturating_sub(characters);
    format!("{}{}", if skipped > 0 { "…" } else { "" }, text.chars().skip(skipped).collect::<String>())
}

/// At the foot of `area`, over the game, which can still be played.
pub fn problem_panel(canvas: &mut Canvas, area: Area, problems: &[&Problem], footnote: &str) {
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
        offering(ludoteca_sdk::scene::kit::button(message("open-file"), 110.0, 34.0, PLAIN), Command::EditFile(file))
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
        while assets::line_width(&legible(&shown), CODE, false) > width - 26.0 && shown.pop().is_some() {}
        let length = assets::line_width(&legible(&culprit), CODE, false).max(6.0);
        let end = assets::line_width(&legible(&format!("{before}{culprit}")), CODE, false);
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
