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
    widgets::Card,
};

pub enum Dialog {
    Page { page: Page, leaf: usize },
    Players { game: String, renaming: Option<usize> },
    Deal { typed: String },
    Browser(Browser),
}

impl App {
    pub(super) fn draw_dialog(&self, canvas: &mut Canvas, dialog: &Dialog) {
        let Some(card) = self.card_for(canvas, dialog) else { return };
        canvas.veil(0.42);
        canvas.default = Some(if matches!(dialog, Dialog::Deal { .. }) { Command::SubmitText } else { Command::Close });
        canvas.add(&card.sheet(Area::between(Vec2::ZERO, canvas.size), Some(Command::Close)));
    }

    /// `None` if it is about a game, and none is on screen.
    fn card_for(&self, canvas: &Canvas, dialog: &Dialog) -> Option<Card> {
        let playing = self.playing.as_ref();
        Some(match dialog {
            Dialog::Browser(browser) => browser.card(),
            Dialog::Players { game, renaming } => self.players_card(canvas, game, *renaming),
            Dialog::Deal { typed } => pages::deal(playing?, typed),
            &Dialog::Page { page, leaf } => match page {
                Page::Menu => self.menu_card(),
                Page::Help => pages::help(playing?, leaf),
                Page::Scores => pages::scores(playing?, self.profile.scores()),
                Page::Review => pages::review(playing?, leaf),
            },
        })
    }
}
