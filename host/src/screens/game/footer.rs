//! The strip under a game: the end of the log, and whose go it is.

use ludoteca_sdk::scene::{Align, Node, kit, palette};

use super::Playing;
use crate::screens::{
    canvas::Canvas,
    command::Command,
    widgets::{left_text, message, offering},
};

pub const FOOTER: f32 = 46.0;

impl Playing {
    pub(super) fn draw_footer(&self, canvas: &mut Canvas) {
        let (session, size) = (&self.session, canvas.size);
        let translator = &session.table.library.translator;
        canvas.add(
            &Node::rect(size.x + 40.0, FOOTER + 20.0, 0.0, palette::PAPER)
                .border(1.5, palette::SAND)
                .at(size.x / 2.0, size.y - FOOTER / 2.0 + 10.0),
        );
        let outlook = self.hints.outlook().filter(|_| !session.is_over());
        let replayed = self.replay.as_ref().is_some_and(|moves| moves.is_empty()) && self.theatre.lines_to_come() == 0;
        let status = match (&outlook, session.verdict().filter(|_| self.ended.is_some())) {
            (_, Some(verdict)) => translator.text(&verdict),
            _ if replayed && !session.is_over() => canvas.words("replay-over"),
            (Some(outlook), _) => canvas.translator.text(outlook),
            _ => self.theatre.scene().map(|scene| translator.text(&scene.status)).unwrap_or_default(),
        };
        let log = &session.log()[..session.log().len().saturating_sub(self.theatre.lines_to_come())];
        let right = size.x - if outlook.is_some() { 150.0 } else { 16.0 };
        let status_width = (crate::assets::line_width(&status, 18.0, true) + 8.0).min(if log.is_empty() {
            right - 16.0
        } else {
            right * 0.52
        });
        let (room, y) = (right - status_width - 32.0, size.y - FOOTER / 2.0);
        let words =
            Node::text(status, 18.0, status_width, FOOTER - 4.0).bold().ink(self.description().accent.darker(0.3));
        canvas.add(&if log.is_empty() {
            words.at((right + 16.0) / 2.0, y)
        } else {
            words.align(Align::Right).at(right - status_width / 2.0, y)
        });
        for (age, line) in log.iter().rev().take(2).enumerate() {
            let (font, height, rise, ink) =
                if age == 0 { (17.0, 24.0, -8.0, palette::INK) } else { (13.0, 18.0, 11.0, palette::SOFT_INK) };
            canvas.add(
                &left_text(translator.text(line).replace('\n', " "), font, room, height)
                    .ink(ink)
                    .at(16.0 + room / 2.0, y - if log.len() > 1 { rise } else { 0.0 }),
            );
        }
        if outlook.is_some() {
            canvas.add(
                &offering(
                    kit::button(
                        message(if self.hints.demonstrating { "stop" } else { "show-me" }),
                        124.0,
                        36.0,
                        palette::GOLD,
                    ),
                    Command::ShowMe,
                )
                .at(size.x - 74.0, y),
            );
        }
    }
}
