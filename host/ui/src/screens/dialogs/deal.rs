//! The code of this deal, to give to a friend, and a field for theirs.

use ludoteca_sdk::{Text, scene::palette};

use crate::{
    front_end::{Effect, Key, Modifiers},
    screens::{Context, Request, Screen, game},
    toolkit::{Element, FieldState, PLAIN, button, column, dialog, row, scroll, text, text_field},
};

const LONGEST_CODE: usize = 500;

pub struct Deal {
    code: String,
    other: FieldState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    CopyDeal,
    Paste,
    Play,
    Close,
}

impl Deal {
    pub fn new(code: String) -> Self {
        Self { code, other: FieldState::new("", LONGEST_CODE) }
    }
}

impl Screen for Deal {
    type Message = Message;

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let own = row(10.0)
            .with(text(self.code.as_str(), 22.0).bold().lines(3).grow())
            .with(button(Text::message("copy"), PLAIN, Message::CopyDeal).width(112.0));
        let other = row(10.0)
            .with(text_field(&self.other, "", None, true).grow())
            .with(button(Text::message("paste"), PLAIN, Message::Paste).width(112.0));
        let body = column(6.0)
            .with(text(Text::message("deal-this"), 16.0).soft())
            .with(own)
            .with(text(Text::message("deal-other"), 16.0).soft())
            .with(other);
        let play = button(Text::message("deal-play"), palette::GREEN, Message::Play).default_action();
        dialog(cx.viewport, 600.0, Text::message("deal"), Message::Close, [scroll(body), play])
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::CopyDeal => game::copy_deal(&self.code, cx),
            Message::Paste => cx.effects.push(Effect::Paste),
            Message::Play if self.other.text().trim().is_empty() => {}
            Message::Play => cx.request(Request::ToGame(game::Message::PlayDeal(self.other.text()))),
            Message::Close => cx.close_dialog(),
        }
    }

    fn shortcut(&self, key: Key, modifiers: Modifiers) -> Option<Message> {
        (key == Key::Letter('c') && modifiers.command).then_some(Message::CopyDeal)
    }
}
