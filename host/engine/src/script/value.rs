//! Script values, to and from the plain values that games take.

use rhai::{Array, Dynamic, FnPtr, Map};
use serde_json::Value;

use super::{RhaiResult, fail, handler::Actor, shape::Mismatch};

const MAX_DEPTH: usize = 24;

/// A value as a modder would name it.
pub fn describe(value: &Dynamic) -> String {
    if let Some(text) = text_of(value) {
        let shown: String = text.chars().take(40).collect();
        return format!("the text \"{shown}{}\"", if shown.len() < text.len() { "…" } else { "" });
    }
    if value.is_int() || value.is_float() {
        format!("the number {value}")
    } else if value.is_bool() {
        format!("`{value}`")
    } else if value.is::<Actor>() {
        "a player, an item or the turn itself".to_owned()
    } else {
        type_in_words(value.type_name()).to_owned()
    }
}

pub fn type_in_words(name: &str) -> &'static str {
    match name.trim().trim_start_matches("&mut ") {
        "i64" => "a whole number",
        "f64" => "a decimal number",
        "bool" => "true or false",
        "char" => "a character",
        "array" | "Array" => "an array",
        "map" | "Map" => "a map",
        "()" => "nothing",
        "Fn" | "FnPtr" => "a function",
        name if name.to_lowercase().contains("str") => "text",
        name if name.to_lowercase().contains("range") => "a range",
        name if name.contains("Actor") => "a player or the turn",
        name if name.contains("Tester") => "the test's game",
        _ => "another kind of value",
    }
}

pub fn text_of(value: &Dynamic) -> Option<String> {
    value.as_immutable_string_ref().map(|text| text.to_string()).or_else(|_| value.as_char().map(String::from)).ok()
}

pub fn to_plain(value: &Dynamic) -> Result<Value, Mismatch> {
    plain_within(value, MAX_DEPTH)
}

fn plain_within(value: &Dynamic, depth: usize) -> Result<Value, Mismatch> {
    if depth == 0 {
        return Err(Mismatch::new(format!("is nested more than {MAX_DEPTH} deep: flatten it")));
    }
    if let Ok(items) = value.as_array_ref() {
        let mut plain = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            plain.push(plain_within(item, depth - 1).map_err(|mismatch| mismatch.within(index))?);
        }
        return Ok(Value::Array(plain));
    }
    if let Ok(entries) = value.as_map_ref() {
        let mut plain = serde_json::Map::new();
        for (key, item) in entries.iter() {
            plain.insert(key.to_string(), plain_within(item, depth - 1).map_err(|mismatch| mismatch.within(key))?);
        }
        return Ok(Value::Object(plain));
    }
    if let Ok(number) = value.as_int() {
        Ok(number.into())
    } else if let Ok(number) = value.as_float()
        && number.is_finite()
    {
        Ok(number.into())
    } else if let Ok(flag) = value.as_bool() {
        Ok(flag.into())
    } else if let Some(text) = text_of(value) {
        Ok(text.into())
    } else {
        Err(Mismatch::needs("a number, true or false, text, an array or a map", value))
    }
}

pub fn from_plain(value: &Value) -> Dynamic {
    match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.into(),
            None => number.as_f64().unwrap_or_default().into(),
        },
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => items.iter().map(from_plain).collect::<Array>().into(),
        Value::Object(entries) => {
            entries.iter().map(|(key, value)| (key.into(), from_plain(value))).collect::<Map>().into()
        }
    }
}

pub fn holds_capture(value: &Dynamic) -> bool {
    value.read_lock::<FnPtr>().is_some_and(|function| function.is_curried())
        || value.as_array_ref().is_ok_and(|items| items.iter().any(holds_capture))
        || value.as_map_ref().is_ok_and(|entries| entries.values().any(holds_capture))
}

/// Makes private copies of all that closures have captured.
struct Copier {
    finish: fn(Dynamic) -> Dynamic,
    /// Closures can capture each other in a ring, which copying unrolls.
    room: usize,
}

impl Copier {
    const DEPTH: usize = 12;
    /// In plain values, of which a closure counts as several.
    const ROOM: usize = 20_000_000;
    const CLOSURE: usize = 32;

    /// `None` if that would take too much room.
    fn copy(function: FnPtr, finish: fn(Dynamic) -> Dynamic) -> Option<FnPtr> {
        let mut value = Dynamic::from(function);
        Self { finish, room: Self::ROOM }.visit(&mut value, Self::DEPTH)?;
        Some(value.cast())
    }

    fn visit(&mut self, value: &mut Dynamic, depth: usize) -> Option<()> {
        self.room = self.room.checked_sub(if value.is_fnptr() { Self::CLOSURE } else { 1 })?;
        let Some(depth) = depth.checked_sub(1) else { return Some(()) };
        if let Ok(mut items) = value.as_array_mut() {
            for item in items.iter_mut() {
                self.visit(item, depth)?;
            }
            return Some(());
        }
        if let Ok(mut entries) = value.as_map_mut() {
            for item in entries.values_mut() {
                self.visit(item, depth)?;
            }
            return Some(());
        }
        let Some(mut function) = value.write_lock::<FnPtr>() else { return Some(()) };
        for captured in function.iter_curry_mut() {
            let mut copy = captured.flatten_clone();
            self.visit(&mut copy, depth)?;
            *captured = (self.finish)(copy);
        }
        Some(())
    }
}

const TANGLED: &str = "this uses closures that capture each other too many times over: write the helpers with `fn`";

/// A closure with its captures as they are now, so that a loop's later turns do not alter them.
pub fn detached(function: FnPtr) -> Result<FnPtr, String> {
    Copier::copy(function, |copy| copy).ok_or_else(|| TANGLED.to_owned())
}

/// A closure for one call, in which changing a capture is an error. Only a shared value stays
/// constant when it is passed as an argument.
pub fn frozen(function: &FnPtr) -> RhaiResult<FnPtr> {
    Copier::copy(function.clone(), |copy| copy.into_read_only().into_shared()).map_or_else(|| fail(TANGLED), Ok)
}
