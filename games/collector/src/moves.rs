//! Moves as text.

use std::{fmt, str::FromStr};

use ludoteca_sdk::{Refusal, Text};

use crate::grid::Direction;

/// Over an hour of play at the usual pace.
pub const MAX_REPEATS: u32 = 100_000;

/// So many ticks, in each of which the player takes this step or stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub step: Option<Direction>,
    pub times: u32,
}

impl Move {
    pub fn once(step: Option<Direction>) -> Self {
        Self { step, times: 1 }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let refuse = |why| Refusal::new(Text::message(why).with("text", text).with("most", MAX_REPEATS));
        let (word, times) = text.split_once('*').unwrap_or((text, "1"));
        let word = word.trim();
        let step = Direction::ALL.into_iter().find(|way| way.name() == word);
        if step.is_none() && word != "tick" {
            return Err(refuse("not-a-move"));
        }
        match times.trim().parse() {
            Ok(times @ 1..=MAX_REPEATS) => Ok(Self { step, times }),
            _ => Err(refuse("bad-repeat")),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.step.map_or("tick", Direction::name))?;
        if self.times == 1 { Ok(()) } else { write!(out, "*{}", self.times) }
    }
}
