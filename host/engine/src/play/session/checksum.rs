//! What a replay compares after each move. Neither the players' names nor the language changes it.

use ludoteca_sdk::host::protocol::{Status, Step};
use serde::Deserialize;
use serde_json::Value;

use crate::play::Table;

/// Of the numbers in the public state.
pub fn of_numbers(step: &Step) -> u32 {
    let Status { outcome, turns, deal_id, .. } = &step.status;
    let mut facts = serde_json::json!([outcome, turns, deal_id]).to_string();
    add_numbers(&serde_json::from_str(&step.report).unwrap_or_default(), &mut facts);
    xxhash_rust::xxh3::xxh3_64(facts.as_bytes()) as u32
}

fn add_numbers(value: &Value, facts: &mut String) {
    match value {
        Value::Array(items) => {
            for item in items {
                add_numbers(item, facts);
            }
        }
        Value::Object(entries) => {
            for item in entries.values() {
                add_numbers(item, facts);
            }
        }
        Value::Number(_) | Value::Bool(_) => *facts += &format!("{value},"),
        Value::String(_) | Value::Null => {}
    }
}

/// Of the texts in the variables that scripts have set, or 0 with none.
///
/// They are taken from the SDK's part of the state, since a game's report need not show them.
pub fn of_texts(step: &Step, table: &Table) -> u32 {
    #[derive(Deserialize)]
    struct State {
        core: Core,
    }
    #[derive(Deserialize)]
    struct Core {
        variables: Value,
    }
    let Ok(state) = serde_json::from_str::<State>(&step.state) else { return 0 };
    let mut facts = String::new();
    add_texts(&state.core.variables, "", table, &mut facts);
    if facts.is_empty() { 0 } else { xxhash_rust::xxh3::xxh3_64(facts.as_bytes()) as u32 }
}

fn add_texts(value: &Value, path: &str, table: &Table, facts: &mut String) {
    match value {
        Value::Array(items) => {
            for item in items {
                add_texts(item, path, table, facts);
            }
        }
        Value::Object(entries) => {
            for (key, item) in entries {
                add_texts(item, &format!("{path}.{}", without_names(key, table)), table, facts);
            }
        }
        Value::String(text) => *facts += &format!("{path}={}\0", without_names(text, table)),
        Value::Number(_) | Value::Bool(_) | Value::Null => {}
    }
}

/// With the seat's number wherever a player's name stands as a word.
fn without_names(text: &str, table: &Table) -> String {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric();
    let mut plain = String::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let stands_here = |name: &str| rest.strip_prefix(name).is_some_and(|after| !after.starts_with(is_in_word));
        match table.known_names().iter().find(|(name, _)| stands_here(name)) {
            Some((name, seat)) if !plain.ends_with(is_in_word) => {
                plain += &format!("<{seat}>");
                rest = &rest[name.len()..];
            }
            _ => {
                plain.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
    }
    plain
}
