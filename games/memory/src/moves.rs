use std::{fmt, str::FromStr};

use ludoteca_sdk::{Refusal, Text};

/// Turns the card at this index. Its text counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flip(pub usize);

impl FromStr for Flip {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words: Vec<_> = text.split_whitespace().collect();
        if let ["flip", number] = words[..]
            && let Ok(number @ 1..) = number.parse::<u32>()
        {
            return Ok(Self(number as usize - 1));
        }
        Err(Refusal::new(Text::message("not-a-move").with("text", text)))
    }
}

impl fmt::Display for Flip {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "flip {}", self.0 + 1)
    }
}
