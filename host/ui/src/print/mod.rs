//! A scene as SVG, PNG or PDF, with no display.

mod pages;
mod pdf;
mod svg;
mod svg_text;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec2;
use ludoteca_sdk::{
    Question, Text,
    host::protocol::{Purpose, Viewing},
    scene::{Color, Scene},
};
use resvg::{tiny_skia, usvg};

use ludoteca_engine::{
    assets::{PictureSource, can_draw, font_database, prefer_fonts_for},
    play::Session,
    problem::Problem,
};

/// The most question cards in one PDF.
pub const MAX_CARDS: usize = 1000;
const PNG_PIXELS_PER_POINT: f32 = 200.0 / 72.0;

pub struct Sheet {
    pub scene: Scene,
    pub title: String,
    /// Only a PDF has them.
    pub cards: Vec<Card>,
    pub accent: Color,
    pub language: String,
}

impl Sheet {
    /// A game's board as it stands and, for a PDF, its question cards.
    pub fn of(session: &Session, format: Format, paper: Paper) -> Result<Self, Problem> {
        let table = &session.table;
        let translator = &table.library.translator;
        let questions = if format == Format::Pdf { table.cards()? } else { Vec::new() };
        let card = |(question, shuffle): (&Question, u64)| Card {
            question: translator.text(&question.text),
            options: question.options(shuffle).into_iter().map(|(option, _)| translator.text(option)).collect(),
            answer: question.right.iter().map(|answer| translator.text(answer)).collect::<Vec<_>>().join(" / "),
        };
        Ok(Self {
            scene: table.view(session.state(), Viewing { aspect: paper.board_aspect(), purpose: Purpose::Print })?,
            title: translator.text(&table.level.title),
            cards: questions.iter().zip(0..).map(card).collect(),
            accent: table.library.plugin.description.accent,
            language: translator.language().to_owned(),
        })
    }

    /// Whether there is a font for its title and its cards.
    pub fn can_be_drawn(&self) -> bool {
        can_draw(&self.title) && self.cards.iter().all(|card| can_draw(&card.question) && can_draw(&card.answer))
    }
}

#[derive(Clone, Debug)]
pub struct Card {
    pub question: String,
    pub options: Vec<String>,
    pub answer: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

impl Paper {
    /// The width over the height of the room that the board has.
    pub fn board_aspect(self) -> f32 {
        let room = pages::board_room(self.landscape());
        room.x / room.y
    }

    /// In points.
    fn landscape(self) -> Vec2 {
        match self {
            Self::A4 => Vec2::new(841.89, 595.28),
            Self::Letter => Vec2::new(792.0, 612.0),
        }
    }
}

/// The bytes of the file.
pub fn render(
    sheet: &Sheet,
    format: Format,
    paper: Paper,
    translate: &dyn Fn(&Text) -> String,
    pictures: &PictureSource,
) -> Result<Vec<u8>, String> {
    if format == Format::Pdf && sheet.cards.len() > MAX_CARDS {
        return Err(format!(
            "there are {} questions, and a PDF holds {MAX_CARDS} cards at most; \
             print a smaller bank, or the board alone as .png or .svg",
            sheet.cards.len()
        ));
    }
    prefer_fonts_for(&sheet.language);
    let write = |page: pages::Page| svg::write(&page, sheet, pictures);
    let board = write(pages::board(sheet, paper.landscape(), translate))?;
    match format {
        Format::Svg => Ok(board.into_bytes()),
        Format::Png => png(&parse(&board)?),
        Format::Pdf => {
            let pages = std::iter::once(Ok(board)).chain(pages::cards(sheet, paper.landscape()).map(write));
            pdf::bind(pages.map(|page| parse(&page?)), sheet)
        }
    }
}

fn parse(page: &str) -> Result<usvg::Tree, String> {
    // At 72 dots to the inch, a unit is a point.
    let options = usvg::Options { dpi: 72.0, fontdb: Arc::new(font_database()), ..usvg::Options::default() };
    usvg::Tree::from_str(page, &options).map_err(|error| format!("the page cannot be drawn: {error}"))
}

fn png(page: &usvg::Tree) -> Result<Vec<u8>, String> {
    let scale = PNG_PIXELS_PER_POINT;
    let [width, height] = [page.size().width(), page.size().height()].map(|side| (side * scale).round() as u32);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or("the page has no size")?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(page, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| error.to_string())
}
