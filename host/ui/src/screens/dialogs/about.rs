//! The version, and whose icons and font these are.

use ludoteca_sdk::{
    Text,
    scene::{Align, palette},
};

use crate::{
    screens::{Context, Screen},
    toolkit::{Element, column, dialog, picture, row, scroll, text},
};

pub struct About;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Close,
}

impl Screen for About {
    type Message = Message;

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let version = Text::message("version").with("version", env!("CARGO_PKG_VERSION"));
        let name = text("Ludoteca", 32.0).bold().ink(palette::ORANGE.darker(0.22)).lines(1);
        let body = column(8.0)
            .with(row(10.0).centred().with(picture("🎲", 44.0)).with(name))
            .with(text(Text::message("tagline"), 17.0).align(Align::Center))
            .with(text(version, 17.0).bold().align(Align::Center))
            .with(text(Text::message("credits"), 14.0).soft().align(Align::Center));
        dialog(cx.viewport, 440.0, Text::message("about"), Message::Close, [scroll(body)])
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Close => cx.close_dialog(),
        }
    }
}
