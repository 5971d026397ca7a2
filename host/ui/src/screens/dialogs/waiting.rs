//! Says that scripts are taking long, and offers to stop them.

use ludoteca_sdk::{
    Text,
    scene::{Align, palette},
};

use crate::{
    screens::{Context, Request, Screen},
    toolkit::{Element, PLAIN, button, column, paper, text, veil},
};

pub struct Waiting {
    pub reason: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Cancel,
}

impl Screen for Waiting {
    type Message = Message;

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let reason = text(format!("⏳ {}", cx.translator.text(&self.reason)), 20.0).bold().align(Align::Center);
        let card = paper(cx.viewport, 340.0).with(reason).with(button(Text::message("stop"), PLAIN, Message::Cancel));
        column(0.0).with(veil(palette::INK.faded(0.2)).with(card))
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Cancel => cx.request(Request::Cancel),
        }
    }
}
