//! The JSON of the Open Trivia Database: a response, or its bare list of results.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Bank, Entry, Unreadable, bank::Reading, text};

const SHAPE: &str = "\"question\", \"correct_answer\" and \"incorrect_answers\"";

#[derive(Deserialize)]
struct Response<'a> {
    #[serde(borrow, alias = "questions")]
    results: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(rename = "type")]
    kind: Option<String>,
    question: Option<Scalar>,
    correct_answer: Option<Scalar>,
    incorrect_answers: Option<Vec<Scalar>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Scalar {
    Text(String),
    Number(serde_json::Number),
    Truth(bool),
}

/// The database's `encode` parameter.
#[derive(Clone, Copy)]
enum Encoding {
    Html,
    Url,
    Base64,
}

pub fn resembles(file: &str) -> bool {
    file.trim_start().starts_with(['{', '[']) && file.contains("\"correct_answer\"")
}

pub fn read(file: &str) -> Result<Bank, Unreadable> {
    let items = match file.trim_start().chars().next() {
        None => Ok(Vec::new()),
        Some('[') => serde_json::from_str(file),
        Some(_) => serde_json::from_str(file).map(|response: Response| response.results),
    };
    let items = items.map_err(|error| {
        let why = if error.is_data() {
            format!("this JSON is not a question bank: it needs a list \"results\" of entries with {SHAPE}")
        } else {
            format!("this is not valid JSON ({error}); mend it there, or download the file again")
        };
        Unreadable::at(error.line(), why)
    })?;
    let mut bank = Bank::default();
    let mut line = 1;
    let mut counted = 0;
    for (item, number) in items.iter().map(|item| item.get()).zip(1..) {
        let offset = item.as_ptr().addr() - file.as_ptr().addr();
        line += file[counted..offset].matches('\n').count();
        counted = offset;
        // The whole file is often one line, so the number is what finds the entry.
        bank.add(line, entry(item).map_err(|why| format!("{why} (entry {number})")))?;
    }
    Ok(bank)
}

fn entry(json: &str) -> Reading {
    let item: Item = serde_json::from_str(json).map_err(|_| format!("it does not have texts in {SHAPE}"))?;
    let question = item.question.as_ref().ok_or("\"question\" is missing")?;
    let right = item.correct_answer.as_ref().ok_or("\"correct_answer\" is missing")?;
    let encoding = item.encoding();
    let question = encoding.plain(question)?;
    let right = encoding.plain(right)?;
    let wrong: Vec<_> = item.incorrect_answers.iter().flatten().map(|a| encoding.plain(a)).collect::<Result<_, _>>()?;
    match (item.kind.as_deref(), text::truth(&right)) {
        (Some("boolean"), Some(truth)) => Entry::true_or_false(question, truth),
        (None, _) if item.incorrect_answers.is_some() && wrong.is_empty() => Entry::typed(question, vec![right]),
        _ if wrong.is_empty() => Err("\"incorrect_answers\" is missing or empty".into()),
        _ => Entry::choice(question, vec![right], wrong),
    }
}

impl Item {
    fn encoding(&self) -> Encoding {
        let kind = self.kind.as_ref().and_then(|kind| BASE64_STANDARD.decode(kind).ok());
        match (kind.as_deref(), &self.question) {
            (Some(b"multiple" | b"boolean"), _) => Encoding::Base64,
            (_, Some(Scalar::Text(text))) if !text.contains(' ') && text.contains("%20") => Encoding::Url,
            _ => Encoding::Html,
        }
    }
}

impl Encoding {
    fn plain(self, field: &Scalar) -> Result<String, String> {
        let bytes = match (field, self) {
            (Scalar::Number(number), _) => return Ok(number.to_string()),
            (Scalar::Truth(truth), _) => return Ok(truth.to_string()),
            (Scalar::Text(text), Self::Html) => return Ok(text::plain(text)),
            (Scalar::Text(text), Self::Url) => percent_encoding::percent_decode_str(text).collect(),
            (Scalar::Text(text), Self::Base64) => BASE64_STANDARD.decode(text).map_err(|_| "its Base64 is damaged")?,
        };
        Ok(text::tidy(&String::from_utf8_lossy(&bytes)))
    }
}
