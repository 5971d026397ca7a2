//! All the ways to play a move: buttons, gestures on the jugs, and keys.

use ludoteca_sdk::{
    Text,
    scene::{Color, Gesture, Key, Node, kit, palette},
};

use super::{color_of, key_of};
use crate::{moves::Move, puzzle::Puzzle};

const ROW: f32 = 52.0;
const BUTTON_HEIGHT: f32 = 44.0;
const TARGETS_PER_ROW: usize = 4;
const CAPTION: f32 = 30.0;

pub struct Controls<'a> {
    pub puzzle: &'a Puzzle,
    /// The moves to offer.
    pub legal: Vec<Move>,
}

impl Controls<'_> {
    pub fn height(&self) -> f32 {
        let rows = (self.puzzle.capacities.len() - 1).div_ceil(TARGETS_PER_ROW);
        let pouring = if rows == 0 { 0.0 } else { CAPTION + ROW * rows as f32 };
        f32::from(u8::from(self.puzzle.tap)) * ROW + pouring + 12.0
    }

    /// The card of buttons under one jug.
    pub fn card(&self, jug: u8, width: f32) -> Node<Move> {
        let inside = width - 12.0;
        let mut card = kit::panel(width, self.height());
        let mut top = 6.0 - self.height() / 2.0;
        if self.puzzle.tap {
            let buttons =
                [(Move::Fill(jug), "fill", palette::BLUE, -1.0), (Move::Empty(jug), "empty", palette::SAND, 1.0)];
            card = card.with_all(buttons.map(|(mv, word, color, side)| {
                let button = self.button(mv, Text::message(word), inside / 2.0 - 8.0, color);
                button.at(side * inside / 4.0, top + ROW / 2.0)
            }));
            top += ROW;
        }
        let others: Vec<_> = self.others(jug).collect();
        if !others.is_empty() {
            let caption = Node::text(Text::message("pour-into"), 17.0, inside, CAPTION).ink(palette::SOFT_INK);
            card = card.with(caption.at(0.0, top + CAPTION / 2.0 - 2.0));
            top += CAPTION;
        }
        for row in others.chunks(TARGETS_PER_ROW) {
            let each = inside / row.len() as f32;
            card = card.with_all(row.iter().enumerate().map(|(index, &into)| {
                let button = self.button(
                    Move::Pour(jug, into),
                    (into + 1).to_string().into(),
                    each - 8.0,
                    color_of(into.into()),
                );
                button.at((index as f32 + 0.5) * each - inside / 2.0, top + ROW / 2.0)
            }));
            top += ROW;
        }
        card
    }

    pub fn with_gestures(&self, node: Node<Move>, jug: u8) -> Node<Move> {
        let clicks = [(Gesture::DoubleRightClick, Move::Fill(jug)), (Gesture::DoubleClick, Move::Empty(jug))];
        let drops = self.others(jug).map(|into| (Gesture::Drop { on: key_of(into.into()) }, Move::Pour(jug, into)));
        let offers = clicks.into_iter().chain(drops).filter(|(_, mv)| self.legal.contains(mv));
        offers.fold(node, |node, (gesture, mv)| node.on(gesture, mv))
    }

    /// A jug's digit fills it, or empties it if it is full.
    pub fn key(&self, jug: u8) -> Option<(Key, Move)> {
        let mv = [Move::Fill(jug), Move::Empty(jug)].into_iter().find(|mv| self.legal.contains(mv))?;
        Some((Key::Letter { letter: char::from(b'1' + jug) }, mv))
    }

    fn others(&self, jug: u8) -> impl Iterator<Item = u8> {
        (0..self.puzzle.capacities.len() as u8).filter(move |other| *other != jug)
    }

    fn button(&self, mv: Move, text: Text, width: f32, color: Color) -> Node<Move> {
        let button = if self.legal.contains(&mv) {
            kit::button(text, width, BUTTON_HEIGHT, color).on_click(mv)
        } else {
            kit::button(text, width, BUTTON_HEIGHT, color.lighter(0.7)).shadow(0.0).faded(0.45)
        };
        button.key(mv.to_string())
    }
}
