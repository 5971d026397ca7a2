//! Putting a game away, and taking it up again.

use std::{sync::Arc, time::Duration};

use ludoteca_sdk::{
    Overrides, Text,
    host::protocol::{Action, Snapshot, Status, Step},
};
use serde_json::Value;

use super::Session;
use crate::{
    content::{Level, Library},
    play::{Setup, Table},
    problem::Problem,
};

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

/// Text is left out, since it varies with names and language.
pub(super) fn checksum(step: &Step) -> u32 {
    fn add(value: &Value, facts: &mut String) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| add(item, facts)),
            Value::Object(entries) => entries.values().for_each(|item| add(item, facts)),
            Value::Number(_) | Value::Bool(_) => *facts += &format!("{value},"),
            Value::String(_) | Value::Null => {}
        }
    }
    let Status { outcome, turns, deal_id, .. } = &step.status;
    let mut facts = serde_json::json!([outcome, turns, deal_id]).to_string();
    add(&serde_json::from_str(&step.report).unwrap_or_default(), &mut facts);
    xxhash_rust::xxh3::xxh3_64(facts.as_bytes()) as u32
}

impl Session {
    /// Under today's level, or else under the level as it was, with a warning.
    pub fn resume(library: &Arc<Library>, record: Record) -> Result<Self, Problem> {
        let adopted =
            |table: Arc<Table>| table.step(Action::Adopt { state: record.state.clone() }).map(|first| (table, first));
        let (table, first) = Table::open(library, &record.setup).and_then(adopted).or_else(|why: Problem| {
            let today = library.level(&record.setup.level).ok();
            let name = std::path::Path::new(&record.setup.level).file_stem().unwrap_or_default().to_string_lossy();
            // A field too large to save stands as null, and comes from today's level if it can.
            let field = |(key, value): (&String, &Value)| {
                Some((key.clone(), if value.is_null() { today.as_ref()?.fields.get(key)? } else { value }.clone()))
            };
            let mut old = Level::from_fields(&name, record.level_fields.iter().filter_map(field).collect())?;
            old.own_rules = today.map(|level| level.own_rules.clone()).unwrap_or_default();
            let setup = Setup { overrides: Default::default(), ..record.setup.clone() };
            let (table, mut first) =
                Table::open_level(library, &old, &setup).and_then(adopted).map_err(|_| why.clone())?;
            first.warnings.push(why.note(library.translator.message("old-level-stays")));
            Ok::<_, Problem>((table, first))
        })?;
        let mut session =
            Self::new(table, record.setup, first, record.moves, record.log.into_iter().map(Text::Plain).collect());
        record.past.into_iter().for_each(|moment| session.remember(moment));
        session.time = record.time;
        session.marks =
            Marks { changed_rules: session.marks.changed_rules || record.marks.changed_rules, ..record.marks };
        Ok(session)
    }

    pub fn record(&self) -> Record {
        let field = |value: &Value| {
            if value.as_array().is_some_and(|items| items.len() > LARGEST_LIST) { Value::Null } else { value.clone() }
        };
        let translator = &self.table.library.translator;
        let forgotten = self.now.log.saturating_sub(LOG_LINES);
        let mut bytes = 0;
        let recent = self.past.iter().rev().take(UNDOS).take_while(|moment| {
            bytes += moment.state.len();
            bytes <= UNDO_BYTES
        });
        let mut past: Vec<_> =
            recent.map(|moment| Moment { log: moment.log.saturating_sub(forgotten), ..moment.clone() }).collect();
        past.reverse();
        Record {
            past,
            setup: self.setup.clone(),
            language: translator.language().to_owned(),
            moves: self.moves().to_vec(),
            log: self.log()[forgotten..].iter().map(|line| translator.text(line)).collect(),
            state: self.now.state.clone(),
            finished: self.is_over(),
            level_fields: self.table.level.fields.iter().map(|(key, value)| (key.clone(), field(value))).collect(),
            time: self.time,
            marks: self.marks,
        }
    }
}
