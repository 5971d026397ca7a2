//! Matches what a handler wrote to a word in the game's vocabulary.

use ludoteca_sdk::host::protocol::{Description, Receiver, Role, Word};
use rhai::Dynamic;
use serde_json::Value;

use super::{
    Complaint, Schema,
    shape::{Checker, Mismatch},
    value::text_of,
};
use crate::problem::{nearest, suggest};

const GAME_END: u8 = 31;

/// A word as a script calls it: `back(n)`.
pub fn signature(word: &Word) -> String {
    let names = word
        .field
        .iter()
        .map(|field| format!("\"{field}\""))
        .chain(word.parameters.iter().map(|parameter| parameter.name.clone()));
    if word.role == Role::Read {
        word.name.clone()
    } else {
        format!("{}({})", word.name, names.collect::<Vec<_>>().join(", "))
    }
}

/// A handler's use of the vocabulary.
#[derive(Clone, Copy)]
pub struct Speaker<'a> {
    pub description: &'a Description,
    pub event: u8,
    pub on: Receiver,
}

impl<'a> Speaker<'a> {
    fn words(self) -> impl Iterator<Item = (usize, &'a Word)> {
        self.description.words.iter().enumerate().filter(move |(_, word)| word.on.contains(&self.on))
    }

    fn event_name(self, id: u8) -> &'a str {
        self.description.events.iter().find(|event| event.id == id).map_or("", |event| &event.name)
    }

    fn unknown(self, name: &str, called: bool) -> String {
        let what = if called { "verb" } else { "read" };
        let owner = match self.on {
            Receiver::Player => "a player has".to_owned(),
            Receiver::Thing => format!("this {} has", self.description.thing),
            _ => "there is".to_owned(),
        };
        let all = || self.words().map(|(_, word)| word);
        let params = (self.on == Receiver::Turn).then_some("params");
        let cure = if self.description.words.iter().any(|word| word.name == name && word.on.contains(&Receiver::Turn)) {
            format!("only the handler's own argument has it, as in `turn.{name}`")
        } else if let Some(meant) = nearest(name, all().map(|word| word.name.as_str()).chain(params)) {
            format!("did you mean `{meant}`?")
        } else if name == "change" {
            "this game has nothing that can be changed".to_owned()
        } else {
            suggest(name, all().filter(|word| (word.role != Role::Read) == called).map(|word| word.name.as_str()))
        };
        format!("{owner} no {what} `{name}`: {cure}")
    }

    fn allowed(self, word: &Word) -> Result<(), Complaint> {
        let events: Vec<_> = word.only_in.iter().map(|id| format!("`{}`", self.event_name(*id))).collect();
        let cure = if !word.only_in.is_empty() && !word.only_in.contains(&self.event) {
            format!("use it in {}", events.join(" or "))
        } else if self.event == GAME_END && !word.after_end && word.only_in.is_empty() {
            "the game is already over. Move it to an earlier event".to_owned()
        } else {
            return Ok(());
        };
        Err(Complaint::Call(format!("`{}` means nothing in `{}`: {cure}", word.name, self.event_name(self.event))))
    }

    /// The index of the word that `owner.name` reads.
    pub fn read(self, name: &str) -> Result<usize, Complaint> {
        let mut named = self.words().filter(|(_, word)| word.name == name).peekable();
        let first = named.peek().map(|(_, word)| signature(word));
        match (named.find(|(_, word)| word.role == Role::Read), first) {
            (Some((index, word)), _) => self.allowed(word).map(|()| index),
            (None, Some(usage)) => {
                Err(Complaint::Call(format!("`{name}` does nothing without brackets: write `{usage}`")))
            }
            (None, None) => Err(Complaint::Call(self.unknown(name, false))),
        }
    }

    /// The index of the word that `owner.name(…)` calls, and its plain arguments. An argument
    /// that is `None` is not known until the handler runs, and passes.
    pub fn call(self, name: &str, arguments: &[Option<&Dynamic>]) -> Result<(usize, Vec<Value>), Complaint> {
        let named: Vec<_> = self.words().filter(|(_, word)| word.name == name && word.role != Role::Read).collect();
        let Some(&(mut index, mut word)) = named.first() else {
            let is_read = self.words().any(|(_, word)| word.name == name) || name == "params";
            return Err(Complaint::Call(if is_read {
                format!("`{name}` is read without brackets: write `.{name}`")
            } else {
                self.unknown(name, true)
            }));
        };
        let skipped = usize::from(word.field.is_some());
        if skipped == 1 {
            let field = match arguments.first() {
                Some(None) => return Ok((index, Vec::new())),
                Some(Some(field)) => text_of(field).unwrap_or_else(|| field.to_string()),
                None => String::new(),
            };
            let unknown = || {
                Complaint::Call(format!(
                    "`{name}` has no field \"{field}\": {}",
                    suggest(&field, named.iter().filter_map(|(_, word)| word.field.as_deref()))
                ))
            };
            (index, word) = *named.iter().find(|(_, word)| word.field.as_ref() == Some(&field)).ok_or_else(unknown)?;
        }
        self.allowed(word)?;
        let given = &arguments[skipped.min(arguments.len())..];
        let needed = word.parameters.iter().filter(|parameter| !Schema(&parameter.schema).is_optional()).count();
        if !(needed..=word.parameters.len()).contains(&given.len()) {
            let count =
                if arguments.len() == 1 { "1 argument".to_owned() } else { format!("{} arguments", arguments.len()) };
            return Err(Complaint::Call(format!("`{name}` was given {count}: write `{}`", signature(word))));
        }
        let checker = Checker { picture: &|name| Ok(name.to_owned()), numbers_are_text: true };
        let plain = |(position, parameter): (usize, &ludoteca_sdk::host::protocol::Parameter)| match given
            .get(position)
            .copied()
            .flatten()
        {
            Some(value) => checker
                .check(value, Schema(&parameter.schema))
                .map_err(|mismatch: Mismatch| Complaint::Argument { index: position + skipped, mismatch }),
            None => Ok(Value::Null),
        };
        Ok((index, word.parameters.iter().enumerate().map(plain).collect::<Result<_, _>>()?))
    }
}
