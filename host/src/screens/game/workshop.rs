//! The designer's panel: length and fairness, and what each rule just did.

use std::collections::VecDeque;

use ludoteca_sdk::scene::{Align, Node, kit, palette};

use super::{Playing, Study};
use crate::{
    balance::{self, Difference, Estimate, Figures},
    play::Heard,
    screens::{
        canvas::{Area, Canvas, Widget},
        command::Command,
        widgets::{self, Card, PLAIN, left_text, message, offering},
    },
};

pub const WIDTH: f32 = 270.0;
const INNER: f32 = WIDTH - 32.0;
const MOST_HEARD: usize = 30;

#[derive(Default)]
pub struct Workshop {
    pub open: bool,
    pub heat_hidden: bool,
    pub study: Study,
    heard: VecDeque<Heard>,
}

impl Workshop {
    pub fn note(&mut self, trace: Vec<Heard>) {
        self.heard.extend(trace);
        self.heard.drain(..self.heard.len().saturating_sub(MOST_HEARD));
    }

    /// From 0 to 1 for each place.
    pub fn heat(&self) -> Vec<f32> {
        let Some(figures) = self.study.figures().filter(|_| self.open && !self.heat_hidden) else { return Vec::new() };
        let most = figures.places.iter().map(|place| place.visits.mean).fold(f64::MIN_POSITIVE, f64::max);
        figures.places.iter().map(|place| (place.visits.mean / most) as f32).collect()
    }
}

/// Signed, or a pale `=` where chance explains it.
fn change(before: Option<Estimate>, now: Estimate, unit: f64, width: f32) -> Option<Widget> {
    let difference = Difference::new("", before?, now);
    let amount = (difference.after - difference.before) * unit;
    let text = if difference.real && amount.abs() >= 0.05 {
        Node::text(format!("{amount:+.1}"), 15.0, width, 22.0).bold().ink(palette::BLUE)
    } else {
        Node::text("=", 15.0, width, 22.0).ink(palette::SOFT_INK)
    };
    Some(text.align(Align::Right))
}

fn histogram(now: &Figures, before: Option<&Figures>, color: ludoteca_sdk::scene::Color) -> Widget {
    const HEIGHT: f32 = 46.0;
    let all = || {
        [Some(now), before]
            .into_iter()
            .flatten()
            .map(|figures| &figures.turns.histogram)
            .filter(|bars| !bars.is_empty())
    };
    // Every bar is drawn as wide as the first; the last holds the tail.
    let span = |bars: &[balance::Bar]| if bars.len() > 1 { bars[0].to + 1 - bars[0].from } else { 1 } as f32;
    let low = all().map(|bars| bars[0].from as f32).fold(f32::MAX, f32::min);
    let high = all().map(|bars| bars[bars.len() - 1].from as f32 + span(bars)).fold(low + 1.0, f32::max);
    let tallest =
        all().flat_map(|bars| bars.iter().map(|bar| bar.share as f32 / span(bars))).fold(f32::MIN_POSITIVE, f32::max);
    let top = |bar: &balance::Bar, span: f32| {
        [
            (bar.from as f32 + span / 2.0 - low) / (high - low) * INNER - INNER / 2.0,
            HEIGHT / 2.0 - 8.0 - bar.share as f32 / span / tallest * HEIGHT,
        ]
    };
    let bars = &now.turns.histogram;
    let columns = bars.iter().map(|bar| {
        let ([x, y], foot) = (top(bar, span(bars)), HEIGHT / 2.0 - 8.0);
        Node::rect((span(bars) / (high - low) * INNER - 1.5).max(1.0), (foot - y).max(1.0), 2.0, color)
            .at(x, (foot + y) / 2.0)
    });
    let outline = before
        .map(|before| &before.turns.histogram)
        .filter(|bars| bars.len() > 1)
        .map(|bars| Node::line(bars.iter().map(|bar| top(bar, span(bars))).collect(), 2.0, palette::INK.faded(0.7)));
    let ends = [(low, Align::Left), (high - 1.0, Align::Right)].map(|(turns, side)| {
        Node::text(format!("{turns}"), 12.0, INNER, 16.0).ink(palette::SOFT_INK).align(side).at(0.0, HEIGHT / 2.0)
    });
    Node::group(INNER, HEIGHT + 16.0)
        .with_all(columns)
        .with_all(outline)
        .with_all(ends.into_iter().filter(|_| !bars.is_empty()))
}

fn add_figures(card: &mut Card, canvas: &Canvas, playing: &Playing, now: &Figures) {
    let before = playing.workshop.study.earlier_figures();
    let length =
        message("study-turns").with("mean", format!("{:.1} ± {:.2}", now.turns.length.mean, now.turns.length.error));
    card.add(
        Node::group(INNER, 22.0)
            .with(left_text(length, 16.0, INNER - 50.0, 22.0).bold().at(-25.0, 0.0))
            .with_all(change(before.map(|before| before.turns.length), now.turns.length, 1.0, INNER)),
        4.0,
    );
    card.add(histogram(now, before, playing.description().accent), 0.0);
    let row_height = if now.seats.len() > 4 { 14.0 } else { 20.0 };
    let most = now.seats.iter().map(|seat| seat.wins).fold(f64::MIN_POSITIVE, f64::max);
    for (index, seat) in now.seats.iter().enumerate() {
        let length = ((seat.wins / most) as f32 * (INNER - 150.0)).max(2.0);
        let row = Node::group(INNER, row_height)
            .with(left_text(format!("{}", index + 1), 13.0, INNER, row_height + 4.0).bold())
            .with(
                Node::rect(length, row_height - 6.0, 4.0, palette::SEATS[index % palette::SEATS.len()])
                    .at(16.0 + (length - INNER) / 2.0, 0.0),
            )
            .with(
                left_text(
                    format!("{:.1}% ± {:.1}", seat.wins * 100.0, seat.error * 100.0),
                    13.0,
                    90.0,
                    row_height + 4.0,
                )
                .at(INNER / 2.0 - 83.0, 0.0),
            );
        card.add(
            row.with_all(change(
                before.and_then(|before| before.seats.get(index)).map(|seat| seat.win_share()),
                seat.win_share(),
                100.0,
                INNER,
            )),
            0.0,
        );
    }
    card.add(
        left_text(canvas.translator.text(&message("study-games").with("games", now.games)), 12.0, INNER, 18.0)
            .ink(palette::SOFT_INK),
        2.0,
    );
    for finding in balance::findings(now).iter().take(3) {
        card.paragraph(&format!("• {}", playing.session.table.library.translator.text(finding)), 13.0, 38.0, 1.0);
    }
}

fn heard_row(heard: &Heard, index: usize) -> Widget {
    let file =
        std::path::Path::new(&heard.place.source.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
    let verbs = if heard.verbs.is_empty() { "–".to_owned() } else { heard.verbs.join("; ") };
    let row = Node::rect(INNER + 8.0, 36.0, 7.0, palette::CREAM.faded(0.6))
        .with(
            left_text(format!("{} · {}", heard.event, heard.rule), 13.0, INNER * 0.54, 18.0)
                .bold()
                .at(-INNER * 0.23, -8.5),
        )
        .with(
            Node::text(format!("{file}:{}", heard.place.line), 12.0, INNER * 0.45, 18.0)
                .align(Align::Right)
                .ink(palette::SOFT_INK)
                .at(INNER * 0.275, -8.5),
        )
        .with(
            left_text(verbs.chars().take(44).collect::<String>(), 13.0, INNER, 18.0)
                .ink(palette::BLUE.darker(0.2))
                .at(0.0, 8.5),
        );
    let row = row.key(format!("heard {index}")).labelled(format!("{}\n{verbs}", heard.place));
    heard.place.source.on_disk.iter().fold(row, |row, file| row.on_click(Command::EditFile(file.clone())))
}

pub fn draw(canvas: &mut Canvas, playing: &Playing, area: Area) {
    let workshop = &playing.workshop;
    let mut card = Card::new(INNER);
    let small = |text, color, command| offering(kit::button(message(text), INNER / 2.0 - 3.0, 34.0, color), command);
    card.add(
        widgets::row(
            vec![
                small("edit-level", playing.description().accent, Command::EditLevel),
                small(if workshop.heat_hidden { "heat-show" } else { "heat-hide" }, PLAIN, Command::HeatMap),
            ],
            6.0,
        ),
        8.0,
    );
    match workshop.study.figures() {
        Some(figures) => add_figures(&mut card, canvas, playing, figures),
        None => card.add(left_text(message("study-waiting"), 14.0, INNER, 40.0).ink(palette::SOFT_INK), 0.0),
    }
    card.add(left_text(message("events"), 15.0, INNER, 30.0).bold(), 0.0);
    let fitting = ((area.size.y - 28.0 - card.height()) / 39.0).max(0.0) as usize;
    if workshop.heard.is_empty() && fitting > 0 {
        card.paragraph(&canvas.words("events-none"), 13.0, 39.0, 0.0);
    }
    for (index, heard) in workshop.heard.iter().enumerate().skip(workshop.heard.len().saturating_sub(fitting)) {
        card.add(heard_row(heard, index), 3.0);
    }
    canvas.add(
        &kit::panel(WIDTH - 8.0, area.size.y - 8.0)
            .with(card.content().at(0.0, 14.0 - area.size.y / 2.0))
            .at(area.centre.x - 2.0, area.centre.y),
    );
}
