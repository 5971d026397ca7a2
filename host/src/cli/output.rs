//! Results go to standard output; errors, warnings and progress to standard error.

use std::{
    io::{self, ErrorKind, Write},
    sync::OnceLock,
};

use serde::Serialize;

use super::Outcome;
use ludoteca_engine::{problem::Problem, script};

/// Why standard output first refused a result.
static UNWRITTEN: OnceLock<String> = OnceLock::new();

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

pub fn say(text: &str) {
    note_failure(writeln!(io::stdout(), "{text}"));
}

/// A reader that has gone away, as `head` does, is no error.
pub fn note_failure(written: io::Result<()>) {
    if let Err(error) = written
        && error.kind() != ErrorKind::BrokenPipe
    {
        UNWRITTEN.get_or_init(|| error.to_string());
    }
}

/// Whether all the results so far have reached standard output.
pub fn check_written() -> Outcome {
    note_failure(io::stdout().flush());
    match UNWRITTEN.get() {
        Some(why) => Err(Problem::new(format!("the result could not be written to standard output: {why}")).into()),
        None => Ok(()),
    }
}

pub fn note(text: &str) {
    // There is nowhere to tell of a failure.
    writeln!(io::stderr(), "{}", printable(text)).ok();
}

pub fn report(problem: &Problem) {
    note(&problem.render(false));
}

pub fn warn(problem: &Problem) {
    note(&problem.render(true));
}

pub fn flush_printed() {
    for line in script::take_printed() {
        note(&line);
    }
}

pub fn write_generated(generate: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Outcome {
    let mut bytes = Vec::new();
    generate(&mut bytes).map_err(|error| Problem::new(error.to_string()))?;
    say(String::from_utf8_lossy(&bytes).trim_end());
    Ok(())
}
