//! Some jugs and a goal, and how water moves among them.

use ludoteca_sdk::{Refusal, Text};
use serde::{Deserialize, Serialize};

use crate::moves::Move;

pub const MAX_JUGS: usize = 8;

pub type Litres = u16;

/// It is written as levels write it, so `jug` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Goal {
    Jug { jug: usize, amount: Litres },
    Any { any: Litres },
    Sum { sum: u32 },
    All { all: Vec<Litres> },
}

impl Goal {
    #[inline]
    pub fn is_met(&self, contents: &[Litres]) -> bool {
        match self {
            Self::Jug { jug, amount } => contents[jug - 1] == *amount,
            Self::Any { any } => contents.contains(any),
            Self::Sum { sum } => total(contents) == *sum,
            Self::All { all } => all == contents,
        }
    }

    /// What this jug should hold, if the goal says.
    pub fn mark(&self, index: usize) -> Option<Litres> {
        match self {
            Self::Jug { jug, amount } => (*jug == index + 1).then_some(*amount),
            Self::Any { any } => Some(*any),
            Self::Sum { .. } => None,
            Self::All { all } => all.get(index).copied(),
        }
    }

    pub fn text(&self) -> Text {
        match self {
            &Self::Jug { jug, amount } => Text::message("goal-jug").with("jug", jug).with("litres", amount),
            &Self::Any { any } => Text::message("goal-any").with("litres", any),
            &Self::Sum { sum } => Text::message("goal-sum").with("litres", sum),
            Self::All { all } => {
                let amounts: Vec<_> = all.iter().map(Litres::to_string).collect();
                Text::message("goal-all").with("amounts", amounts.join(" · "))
            }
        }
    }
}

pub fn total(amounts: &[Litres]) -> u32 {
    amounts.iter().copied().map(u32::from).sum()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub capacities: Vec<Litres>,
    pub start: Vec<Litres>,
    /// Whether jugs can be filled and emptied, as well as poured.
    pub tap: bool,
    pub goal: Goal,
}

impl Puzzle {
    /// Every move that is legal at some time.
    pub fn moves(&self) -> Vec<Move> {
        let jugs = 0..self.capacities.len() as u8;
        let mut moves = Vec::new();
        if self.tap {
            moves.extend(jugs.clone().map(Move::Fill));
            moves.extend(jugs.clone().map(Move::Empty));
        }
        for from in jugs.clone() {
            let others = jugs.clone().filter(|to| *to != from);
            moves.extend(others.map(|to| Move::Pour(from, to)));
        }
        moves
    }

    pub fn legal_moves(&self, contents: &[Litres]) -> Vec<Move> {
        self.moves().into_iter().filter(|mv| self.litres(contents, *mv) > 0).collect()
    }

    /// The water that one of [`Self::moves`] would move.
    #[inline]
    pub fn litres(&self, contents: &[Litres], mv: Move) -> Litres {
        let supply = mv.source().map_or(Litres::MAX, |jug| contents[jug]);
        let room = mv.target().map_or(Litres::MAX, |jug| self.capacities[jug] - contents[jug]);
        supply.min(room)
    }

    /// The water that any move would move, or why there is none.
    pub fn check_move(&self, contents: &[Litres], mv: Move) -> Result<Litres, Refusal> {
        let about = |message, jug: usize| Text::message(message).with("jug", jug + 1);
        let count = self.capacities.len();
        let why = match (mv.source(), mv.target()) {
            (Some(jug), _) | (_, Some(jug)) if jug >= count => about("no-such-jug", jug).with("count", count),
            (None, _) | (_, None) if !self.tap => Text::message("no-tap"),
            (from, to) if from == to => Text::message("same-jug"),
            (Some(jug), _) if contents[jug] == 0 => about("already-empty", jug),
            (_, Some(jug)) if contents[jug] == self.capacities[jug] => about("already-full", jug),
            _ => return Ok(self.litres(contents, mv)),
        };
        Err(Refusal::new(why))
    }
}

#[inline]
pub fn transfer(contents: &mut [Litres], mv: Move, litres: Litres) {
    if let Some(jug) = mv.source() {
        contents[jug] -= litres;
    }
    if let Some(jug) = mv.target() {
        contents[jug] += litres;
    }
}
