use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{Rng, Text, rng::scramble};

/// A question and its answers. With no `wrong` ones, the answer is typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// What is asked.
    pub text: Text,
    /// Any of these is right. The host sees to it that there is at least one.
    pub right: Vec<Text>,
    /// The other options of a choice.
    #[serde(default)]
    pub wrong: Vec<Text>,
    /// How far a typed number may be from the right one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<f64>,
}

impl Question {
    /// Whether `answer` is right. Letter case, accents, spacing and a decimal comma are forgiven.
    ///
    /// ```
    /// # use ludoteca_sdk::Question;
    /// let question = Question { text: "8 sides?".into(), right: vec!["octógono".into()], wrong: vec![], tolerance: None };
    /// assert!(question.accepts(" OCTOGONO "));
    /// assert!(!question.accepts("hexagono"));
    /// ```
    pub fn accepts(&self, answer: &str) -> bool {
        let is_exactly = |options: &[Text]| options.iter().flat_map(spellings).any(|option| option == answer.trim());
        // A spelling question may offer "lapiz" as the wrong option beside "lápiz".
        if is_exactly(&self.wrong) && !is_exactly(&self.right) {
            return false;
        }
        let answer = folded(answer);
        self.right.iter().flat_map(spellings).map(folded).any(|right| right == answer || self.is_near(&right, &answer))
    }

    fn is_near(&self, right: &str, answer: &str) -> bool {
        // "1,000" may be a thousand, so it must not accept "1".
        let maybe_thousands = !right.starts_with('0') && right.split_once('.').is_some_and(|(_, rest)| rest.len() == 3);
        if maybe_thousands && self.tolerance.is_none() {
            return false;
        }
        match (right.parse::<f64>(), answer.parse::<f64>()) {
            (Ok(right), Ok(answer)) => {
                (right - answer).abs() <= self.tolerance.map_or(0.0, |t| t + right.abs().max(1.0) * 1e-12)
            }
            _ => false,
        }
    }

    /// The options of a choice in the order that `shuffle` gives, each with whether it is right.
    /// Empty for a typed answer.
    pub fn options(&self, shuffle: u64) -> Vec<(&Text, bool)> {
        if self.wrong.is_empty() {
            return Vec::new();
        }
        let right = self.right.iter().map(|text| (text, true));
        let mut options: Vec<_> = right.chain(self.wrong.iter().map(|text| (text, false))).collect();
        Rng::new(shuffle).shuffle(&mut options);
        options
    }

    /// The answer to show once the question is settled.
    pub fn answer(&self) -> Text {
        self.right.first().cloned().unwrap_or_default()
    }
}

fn spellings(text: &Text) -> Vec<&str> {
    match text {
        Text::Translated(strings) => strings.values().map(String::as_str).collect(),
        other => vec![other.in_language("en")],
    }
}

fn folded(text: &str) -> String {
    let letters = text.nfkd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase);
    let plain: String = letters
        .map(|c| match c {
            'ı' => 'i',
            ',' => '.',
            '−' => '-',
            '’' => '\'',
            other => other,
        })
        .collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl JsonSchema for Question {
    fn schema_name() -> Cow<'static, str> {
        "Question".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "format": "question" })
    }
}

/// Draws from a bank in shuffled order, with no repeat until the bank is used up.
/// It is two numbers whatever the bank's size, so it costs a save nothing.
/// [`Context::deck`](crate::Context::deck) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    key: u64,
    drawn: u64,
}

impl Deck {
    pub(crate) fn new(key: u64) -> Self {
        Self { key, drawn: 0 }
    }

    /// Moves on to the next card.
    pub fn advance(&mut self) {
        self.drawn += 1;
    }

    /// The index of the top card in a bank of `size`, which must not be 0.
    pub fn top(&self, size: usize) -> usize {
        let size = size.max(1) as u64;
        let mut order: Vec<u32> = (0..size as u32).collect();
        Rng::new(self.key.wrapping_add(self.drawn / size)).shuffle(&mut order);
        order[(self.drawn % size) as usize] as usize
    }

    /// A number that differs from card to card, for [`Question::options`].
    pub fn shuffle(&self) -> u64 {
        scramble(self.key ^ self.drawn)
    }
}
