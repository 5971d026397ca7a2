//! What is kept of a game when it is put away.

use std::time::Duration;

use ludoteca_sdk::{Overrides, host::protocol::Snapshot};
use serde_json::Value;

use super::Session;
use crate::play::Setup;

// A record is written after every move, so it keeps only this much.
const LOG_LINES: usize = 1000;
const LARGEST_LIST: usize = 1000;
const UNDOS: usize = 30;
const UNDO_BYTES: usize = 256 << 10;

/// What sets a result apart in the score table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub hinted: bool,
    pub rigged: bool,
    pub changed_rules: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub text: String,
    /// Of the state that it led to, so that a replay can tell where it differs.
    pub checksum: u32,
}

/// All that is kept of a game when it is put away.
#[derive(Clone)]
pub struct Record {
    pub setup: Setup,
    pub language: String,
    pub moves: Vec<Played>,
    pub log: Vec<String>,
    pub state: Snapshot,
    pub finished: bool,
    /// To go on with if today's level will not do.
    pub level_fields: Overrides,
    pub time: Duration,
    pub marks: Marks,
    /// Where the last few undos lead, oldest first.
    pub past: Vec<Moment>,
}

/// A state, and how much of the moves and the log lead to it.
#[derive(Clone)]
pub struct Moment {
    pub state: Snapshot,
    pub moves: usize,
    pub log: usize,
}

impl Session {
    pub fn record(&self) -> Record {
        let field = |value: &Value| {
            if value.as_array().is_some_and(|items| items.len() > LARGEST_LIST) { Value::Null } else { value.clone() }
        };
        let translator = &self.table.library.translator;
        let forgotten = self.now.log.saturating_sub(LOG_LINES);
        let mut log = self.translated_log();
        for line in &self.log()[log.len()..] {
            log.push(translator.text(line));
        }
        let mut bytes = 0;
        let mut past = Vec::new();
        for moment in self.past.iter().rev().take(UNDOS) {
            bytes += moment.state.len();
            if bytes > UNDO_BYTES {
                break;
            }
            past.push(Moment { log: moment.log.saturating_sub(forgotten), ..moment.clone() });
        }
        past.reverse();
        Record {
            past,
            setup: self.setup.clone(),
            language: translator.language().to_owned(),
            moves: self.moves().to_vec(),
            log: log[forgotten..].to_vec(),
            state: self.now.state.clone(),
            finished: self.is_over(),
            level_fields: self.table.level.fields.iter().map(|(key, value)| (key.clone(), field(value))).collect(),
            time: self.time,
            marks: self.marks,
        }
    }
}
