//! Sheets that cover the screen until they are closed.

mod browser;
mod menu;
mod pages;
mod players;

use glam::Vec2;

pub use self::browser::Browser;
use super::{
    App,
    canvas::{Area, Canvas},
    command::{Command, Page},
};

pub enum Dialog {
    Page { page: Page, leaf: usize },
    Players { game: String, renaming: Option<usize> },
    Deal { typed: String },
    Browser(Browser),
}

impl App {
    pub(super) fn draw_dialog(&self, canvas: &mut Canvas, dialog: &Dialog) {
        canvas.veil(0.42);
        canvas.default = Some(Command::Close);
        let card = match (dialog, &self.playing) {
            (Dialog::Browser(browser), _) => browser.card(),
            (Dialog::Players { game, renaming }, _) => self.players_card(canvas, game, *renaming),
            (Dialog::Deal { typed }, Some(playing)) => {
                canvas.default = Some(Command::SubmitText);
                pages::deal(playing, typed)
            }
            (Dialog::Page { page: Page::Help, leaf }, Some(playing)) => pages::help(playing, *leaf),
            (Dialog::Page { page: Page::Scores, .. }, Some(playing)) => pages::scores(playing, &self.scores),
            (Dialog::Page { page: Page::Review, leaf }, Some(playing)) => pages::review(playing, *leaf),
            _ => self.menu_card(),
        };
        canvas.add(&card.sheet(Area::between(Vec2::ZERO, canvas.size), Some(Command::Close)));
    }
}
