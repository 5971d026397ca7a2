//! Moves as text, where jugs count from 1.

use std::{fmt, str::FromStr};

use ludoteca_sdk::{Refusal, Text};
use serde::{Deserialize, Serialize};

/// Jugs count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Fill(u8),
    Empty(u8),
    Pour(u8, u8),
}

impl Move {
    /// The jug that loses water; `None` is the tap.
    pub fn source(self) -> Option<usize> {
        match self {
            Self::Fill(_) => None,
            Self::Empty(jug) | Self::Pour(jug, _) => Some(jug.into()),
        }
    }

    /// The jug that gains water; `None` is the drain.
    pub fn target(self) -> Option<usize> {
        match self {
            Self::Empty(_) => None,
            Self::Fill(jug) | Self::Pour(_, jug) => Some(jug.into()),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let jug = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        let text = text.to_ascii_lowercase();
        let words: Vec<_> = text.split_whitespace().collect();
        let parsed = match words[..] {
            ["fill", number] => jug(number).map(Self::Fill),
            ["empty", number] => jug(number).map(Self::Empty),
            ["pour", from, to] => jug(from).zip(jug(to)).map(|(from, to)| Self::Pour(from, to)),
            _ => None,
        };
        parsed.ok_or_else(|| Refusal::new(Text::message("not-a-move")))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fill(jug) => write!(out, "fill {}", jug + 1),
            Self::Empty(jug) => write!(out, "empty {}", jug + 1),
            Self::Pour(from, to) => write!(out, "pour {} {}", from + 1, to + 1),
        }
    }
}
