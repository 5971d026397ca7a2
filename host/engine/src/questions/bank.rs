//! What the readers give back, and the checks that every entry passes whatever its format.

use std::fmt;

use serde::Serialize;

use super::{MAX_ROWS, text};

const MAX_CHARACTERS: usize = 2000;
pub(super) const MAX_ANSWERS: usize = 26;

/// An entry, or the reason why it cannot be played.
pub(super) type Reading = Result<Entry, String>;

/// The questions of a file, in its order, and the entries that were left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Bank {
    pub questions: Vec<Entry>,
    pub skipped: Vec<Skipped>,
}

/// One question, as plain text. True or false is a choice between `"true"` and `"false"`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub text: String,
    pub kind: Kind,
    /// Never empty.
    pub right: Vec<String>,
    /// Empty unless this is a choice.
    pub wrong: Vec<String>,
    /// Present for a number only.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "without_needless_fraction")]
    pub tolerance: Option<f64>,
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Choice,
    Text,
    Number,
}

/// An entry that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    /// The line or sheet row where it starts, from 1.
    pub line: usize,
    pub why: String,
}

/// Why a file gives no questions, and how to settle it. It does not name the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub line: Option<usize>,
    pub why: String,
}

impl Bank {
    pub(super) fn add(&mut self, line: usize, reading: Reading) -> Result<(), Unreadable> {
        if self.questions.len() + self.skipped.len() >= MAX_ROWS {
            return Err(Unreadable::too_many(MAX_ROWS, "questions"));
        }
        match reading {
            Ok(entry) => self.questions.push(entry),
            Err(why) => self.skipped.push(Skipped { line, why }),
        }
        Ok(())
    }

    pub(super) fn playable(self) -> Result<Self, Unreadable> {
        match (self.questions.first(), self.skipped.first()) {
            (Some(_), _) => Ok(self),
            (None, None) => Err(Unreadable::new("the file holds no questions; add some and save it again")),
            (None, Some(Skipped { line, why })) => {
                Err(Unreadable::at(*line, format!("no question can be used; in the first entry, {why}")))
            }
        }
    }
}

impl Entry {
    pub(super) fn choice(text: String, right: Vec<String>, wrong: Vec<String>) -> Reading {
        let is = |answers: &[String], word: &str| matches!(answers, [only] if only.eq_ignore_ascii_case(word));
        let entry = Self { text, kind: Kind::Choice, right, wrong, tolerance: None }.checked()?;
        if entry.wrong.is_empty() {
            return Err(match entry.right.len() {
                1 => "there is only one option; a choice needs at least two".into(),
                _ => "every option is marked as right; a choice needs a wrong one".into(),
            });
        }
        if let Some(both) = entry.right.iter().find(|right| entry.wrong.contains(right)) {
            return Err(format!("{} is both a right and a wrong answer", text::quoted(both)));
        }
        if is(&entry.right, "true") && is(&entry.wrong, "false") {
            Self::true_or_false(entry.text, true)
        } else if is(&entry.right, "false") && is(&entry.wrong, "true") {
            Self::true_or_false(entry.text, false)
        } else {
            Ok(entry)
        }
    }

    pub(super) fn true_or_false(text: String, truth: bool) -> Reading {
        let right = vec![truth.to_string()];
        let wrong = vec![(!truth).to_string()];
        Self { text, kind: Kind::Choice, right, wrong, tolerance: None }.checked()
    }

    pub(super) fn typed(text: String, right: Vec<String>) -> Reading {
        Self { text, kind: Kind::Text, right, wrong: Vec::new(), tolerance: None }.checked()
    }

    pub(super) fn number(text: String, value: f64, tolerance: f64) -> Reading {
        if tolerance < 0.0 {
            return Err("the tolerance is negative, or the range runs backwards".into());
        }
        let right = vec![value.to_string()];
        Self { text, kind: Kind::Number, right, wrong: Vec::new(), tolerance: Some(tolerance) }.checked()
    }

    fn checked(mut self) -> Reading {
        if self.right.len() + self.wrong.len() > MAX_ANSWERS {
            return Err(format!("there are more answers than the limit of {MAX_ANSWERS}"));
        }
        tidy(&mut self.right);
        tidy(&mut self.wrong);
        for part in [&self.text].into_iter().chain(&self.right).chain(&self.wrong) {
            if part.contains(text::MEDIA) {
                return Err("it needs a picture, a sound or a video, and only text can be asked".into());
            }
            if part.contains(char::REPLACEMENT_CHARACTER) {
                return Err("some of its letters are damaged; type them again and save the file as UTF-8".into());
            }
            if part.len() > MAX_CHARACTERS && part.chars().count() > MAX_CHARACTERS {
                return Err(format!("a text is longer than the limit of {MAX_CHARACTERS} characters"));
            }
        }
        if self.text.is_empty() {
            return Err("the question is blank".into());
        }
        if self.right.is_empty() {
            return Err("the correct answer is blank".into());
        }
        Ok(self)
    }
}

/// Drops blanks and repeats.
fn tidy(answers: &mut Vec<String>) {
    for index in (0..answers.len()).rev() {
        if answers[index].is_empty() || answers[..index].contains(&answers[index]) {
            answers.remove(index);
        }
    }
}

fn without_needless_fraction<S: serde::Serializer>(number: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *number {
        Some(number) if number == f64::from(number as u32) => serializer.serialize_u32(number as u32),
        other => other.serialize(serializer),
    }
}

impl Unreadable {
    pub(super) fn new(why: impl Into<String>) -> Self {
        Self { line: None, why: why.into() }
    }

    pub(super) fn at(line: usize, why: impl Into<String>) -> Self {
        Self { line: Some(line), why: why.into() }
    }

    pub(super) fn too_many(limit: usize, things: &str) -> Self {
        Self::new(format!("the file is over the limit of {limit} {things}; split it into smaller banks"))
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.why),
            None => formatter.write_str(&self.why),
        }
    }
}

impl std::error::Error for Unreadable {}
