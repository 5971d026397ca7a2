//! The error of a level that cannot start until a script is mended.

use std::path::PathBuf;

use ludoteca_engine::problem::Problem;
use ludoteca_sdk::scene::palette;

use crate::{
    screens::{Context, Screen, problem_panel::problem_panel},
    toolkit::{Element, column, veil},
};

pub struct BrokenLevel {
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    EditFile(PathBuf),
    DismissProblem,
}

impl Screen for BrokenLevel {
    type Message = Message;

    fn view<'a>(&'a self, _: &'a Context) -> Element<'a, Message> {
        let problems = std::slice::from_ref(&self.problem);
        let panel = problem_panel(problems, "starts-when-mended", Message::EditFile, Message::DismissProblem);
        column(0.0).with(veil(palette::INK.faded(0.3)).with_all(panel))
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::EditFile(file) => cx.open_in_editor(&file),
            Message::DismissProblem => cx.close_dialog(),
        }
    }
}
