//! The moves, and how they are written.

use std::{fmt, str::FromStr};

use ludoteca_sdk::{Refusal, Text};

use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Roll,
    /// A roll that comes out as these faces.
    Throw(Dice),
    /// From 1.
    Pick(u16),
    Answer(String),
    Judge {
        right: bool,
    },
    /// The workshop's: put a piece on a square. Seats count from 1.
    Place {
        seat: u16,
        square: u16,
    },
    /// The workshop's: set what a die, from 1, shows on the next roll. Face 0 unsets it.
    Rig {
        die: u16,
        face: u16,
    },
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        let numbers: Option<Vec<u16>> = rest.split_whitespace().map(|number| number.parse().ok()).collect();
        let parsed = match (word.to_lowercase().as_str(), numbers.as_deref()) {
            ("roll", Some([])) => Some(Self::Roll),
            ("roll", Some(faces)) => dice_showing(faces).map(Self::Throw),
            ("pick", Some(&[number])) => Some(Self::Pick(number)),
            ("place", Some(&[seat, square])) => Some(Self::Place { seat, square }),
            ("rig", Some(&[die, face])) => Some(Self::Rig { die, face }),
            ("judge", _) if rest.eq_ignore_ascii_case("right") => Some(Self::Judge { right: true }),
            ("judge", _) if rest.eq_ignore_ascii_case("wrong") => Some(Self::Judge { right: false }),
            ("answer", _) if !rest.is_empty() => Some(Self::Answer(unquoted(rest))),
            _ => None,
        };
        parsed.ok_or_else(|| Refusal::new(Text::message("no-such-move")))
    }
}

fn dice_showing(faces: &[u16]) -> Option<Dice> {
    let faces: Option<Vec<u8>> = faces.iter().map(|face| u8::try_from(*face).ok()).collect();
    Dice::try_from(faces?).ok()
}

fn needs_quotes(answer: &str) -> bool {
    let is_special = |letter: char| letter == ';' || letter == '"' || letter.is_control();
    answer.is_empty() || answer.trim() != answer || answer.contains(is_special)
}

fn unquoted(text: &str) -> String {
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    serde_json::from_str(text).unwrap_or_else(|_| inside.unwrap_or(text).to_owned())
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roll => write!(out, "roll"),
            Self::Throw(faces) => {
                write!(out, "roll")?;
                for face in faces.iter() {
                    write!(out, " {face}")?;
                }
                Ok(())
            }
            Self::Pick(number) => write!(out, "pick {number}"),
            Self::Answer(text) if needs_quotes(text) => {
                write!(out, "answer {}", serde_json::Value::from(text.as_str()))
            }
            Self::Answer(text) => write!(out, "answer {text}"),
            Self::Judge { right: true } => write!(out, "judge right"),
            Self::Judge { right: false } => write!(out, "judge wrong"),
            Self::Place { seat, square } => write!(out, "place {seat} {square}"),
            Self::Rig { die, face } => write!(out, "rig {die} {face}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::Move;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_answer_prints_and_parses_back(text in "[ a-z;\"\\\\\n,é5]{0,8}") {
            let answer = Move::Answer(text);
            prop_assert_eq!(answer.to_string().parse(), Ok(answer));
        }

        #[test]
        fn whatever_parses_prints_as_the_same_move(text in "(roll|pick|judge|answer|place|rig|ROLL)?[ 0-9\"é+-]{0,20}") {
            if let Ok(parsed) = text.parse::<Move>() {
                prop_assert_eq!(parsed.to_string().parse(), Ok(parsed));
            }
        }
    }
}
