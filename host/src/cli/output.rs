//! Results go to standard output; errors, warnings and progress to standard error.

use std::io::{self, Write};

use serde::Serialize;

use super::Outcome;
use ludoteca_engine::{problem::Problem, script};

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// The result as JSON, or else as `text` puts it.
    pub fn show<T: Serialize>(self, result: &T, text: impl FnOnce(&T) -> String) {
        say(&if self.json {
            serde_json::to_string_pretty(result).unwrap_or_default()
        } else {
            printable(&text(result))
        });
    }
}

/// Names and questions come from files, and must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.trim_end().replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// A reader that has gone away, as `head` does, is no error.
pub fn say(text: &str) {
    drop(writeln!(io::stdout(), "{text}"));
}

pub fn note(text: &str) {
    drop(writeln!(io::stderr(), "{}", printable(text)));
}

pub fn report(problem: &Problem) {
    note(&problem.render(false));
}

pub fn warn(problem: &Problem) {
    note(&problem.render(true));
}

pub fn flush_printed() {
    script::take_printed().iter().for_each(|line| note(line));
}

pub fn write_generated(generate: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Outcome {
    let mut bytes = Vec::new();
    generate(&mut bytes).map_err(|error| Problem::new(error.to_string()))?;
    say(String::from_utf8_lossy(&bytes).trim_end());
    Ok(())
}
