//! The one move, as text.

use std::{fmt, str::FromStr};

use ludoteca_sdk::{Refusal, Text};

/// Slides this tile towards the gap, and any tiles between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide(pub u8);

impl FromStr for Slide {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words: Vec<_> = text.split_whitespace().collect();
        let tile = match words[..] {
            [verb, tile] if verb.eq_ignore_ascii_case("slide") => tile.parse().ok(),
            _ => None,
        };
        tile.map(Self).ok_or_else(|| Refusal::new(Text::message("not-a-move")))
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "slide {}", self.0)
    }
}
