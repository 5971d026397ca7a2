//! The readers of question banks.

mod damage;
mod moodle;
mod opentdb;
mod samples;
mod tables;
mod workbooks;

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludoteca::questions::{Entry, Kind, read};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/questions")
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(fixtures().join(name)).unwrap()
}

/// An entry on one line: `Sky? =blue ~red`, or `Pi? =3.14 ±0.01`.
fn brief(entry: &Entry) -> String {
    let kind = match entry.tolerance {
        Some(_) => Kind::Number,
        None if entry.wrong.is_empty() => Kind::Text,
        None => Kind::Choice,
    };
    assert_eq!(entry.kind, kind, "{entry:?}");
    let marked =
        |mark: &str, answers: &[String]| answers.iter().map(|a| format!(" {mark}{a}")).collect::<Vec<_>>().concat();
    let tolerance = entry.tolerance.map(|tolerance| format!(" ±{tolerance}")).unwrap_or_default();
    format!("{}{}{}{tolerance}", entry.text, marked("=", &entry.right), marked("~", &entry.wrong))
}

/// Asserts all that a file gives: its entries, then the line and a part of the reason of each skip.
#[track_caller]
fn reads(name: &str, content: impl AsRef<[u8]>, entries: &[&str], skipped: &[(usize, &str)]) {
    let bank = match read(name, content.as_ref()) {
        Ok(bank) => bank,
        Err(error) => panic!("{name}: {error}"),
    };
    assert_eq!(bank.questions.iter().map(brief).collect::<Vec<_>>(), entries, "skipped: {:?}", bank.skipped);
    assert_eq!(bank.skipped.len(), skipped.len(), "{:?}", bank.skipped);
    for (actual, (line, cause)) in bank.skipped.iter().zip(skipped) {
        assert!(actual.line == *line && actual.why.contains(cause), "{actual:?} is not line {line}: {cause}");
    }
}

#[track_caller]
fn refuses(name: &str, content: impl AsRef<[u8]>, cause: &str) {
    let result = read(name, content.as_ref());
    let error = result.as_ref().map(|bank| bank.questions.first()).expect_err(cause).to_string();
    assert!(error.contains(cause), "{error:?} does not say {cause:?}");
}
