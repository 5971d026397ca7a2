//! The questions that were missed, with their answers.

use ludoteca_sdk::{Question, Text, scene::palette};

use crate::{
    screens::{Context, Screen},
    toolkit::{Element, column, dialog, plate, scroll, text},
};

pub struct Review {
    pub missed: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Close,
}

impl Screen for Review {
    type Message = Message;

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a, Message> {
        let translator = cx.table.as_ref().map_or(&cx.translator, |table| &table.library.translator);
        let mut body = column(6.0);
        for question in &self.missed {
            let answer = format!("✅ {}", translator.text(&question.answer()));
            let lines = column(2.0)
                .with(text(translator.text(&question.text), 17.0))
                .with(text(answer, 18.0).bold().ink(palette::GREEN.darker(0.25)));
            body.push(plate().with(lines.grow()));
        }
        dialog(cx.viewport, 700.0, Text::message("review"), Message::Close, [scroll(body)])
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Close => cx.close_dialog(),
        }
    }
}
