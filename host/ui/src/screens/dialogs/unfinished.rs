//! Every game that can be gone on with, those that a new one replaced too.

use std::path::PathBuf;

use ludoteca_engine::{play::Start, store::Shelved};
use ludoteca_sdk::Text;

use crate::{
    screens::{Context, Request, Screen},
    toolkit::{Element, column, dialog, list, picture, plate, text},
};

pub struct Unfinished;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Resume(PathBuf),
    Close,
}

impl Unfinished {
    /// Latest first, and only those whose game is here.
    pub fn games(cx: &Context) -> Vec<&Shelved> {
        cx.profile.shelf().iter().filter(|save| cx.content.plugins.find(&save.game).is_ok()).collect()
    }

    /// Several games have a level called "Classic", so its title is not enough.
    pub fn icon<'a, M: Clone + PartialEq>(save: &Shelved, cx: &Context) -> Element<'a, M> {
        let icon = cx.content.plugins.find(&save.game).map(|plugin| plugin.description.icon.clone());
        picture(icon.unwrap_or_default(), 30.0)
    }
}

fn save_row<'a>(save: &Shelved, cx: &Context) -> Element<'a, Message> {
    let progress = Text::message(if save.replaced { "replaced-after" } else { "left-after" }).with("turns", save.turns);
    let lines = column(0.0)
        .with(text(cx.catalogue.title(&save.game), 12.0).soft().lines(1))
        .with(text(save.title.clone(), 18.0).bold().lines(1))
        .with(text(progress, 14.0).soft().lines(1));
    plate().with(Unfinished::icon(save, cx)).with(lines.grow()).on_press(Message::Resume(save.file.clone()))
}

impl Screen for Unfinished {
    type Message = Message;

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let saves = Self::games(cx);
        let rows = list(saves.len(), 68.0, 5.0, move |index| save_row(saves[index], cx));
        dialog(cx.viewport, 560.0, Text::message("unfinished-games"), Message::Close, [rows])
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Resume(file) => cx.request(Request::Start(Start::Resume(file))),
            Message::Close => cx.close_dialog(),
        }
    }
}
