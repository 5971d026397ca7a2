//! The best results of the level in play.

use ludoteca_engine::store::Score;
use ludoteca_sdk::Text;

use crate::{
    screens::{Context, Screen, score_table::score_table},
    toolkit::{Element, column, dialog, scroll, text},
};

pub struct Scores {
    /// Those of the game that has just ended.
    pub fresh: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Close,
}

impl Screen for Scores {
    type Message = Message;

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let Some(table) = &cx.table else { return column(0.0) };
        let body = column(12.0)
            .with(score_table(table, cx.profile.scores(), &self.fresh, 10))
            .with(text(Text::message("marks-help"), 14.0).soft());
        dialog(cx.viewport, 600.0, table.library.translator.text(&table.level.title), Message::Close, [scroll(body)])
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Close => cx.close_dialog(),
        }
    }
}
