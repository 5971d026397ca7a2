//! What a script can write, for the editor's completions and help.

use ludoteca_engine::{
    content::Library,
    script::{self, Schema},
};
use ludoteca_sdk::host::protocol::Role;
use serde::Serialize;

#[derive(Serialize)]
pub struct Word {
    name: String,
    kind: Kind,
    signature: String,
    help: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Function,
    Event,
    Read,
    Verb,
    Field,
    Rule,
}

pub fn words(library: &Library) -> Vec<Word> {
    let description = &library.plugin.description;
    let mut words: Vec<Word> = Vec::new();
    let mut add = |kind, name: &str, signature: String, help: &str| {
        if !words.iter().any(|word| word.name == name && word.signature == signature) {
            words.push(Word { name: name.to_owned(), kind, signature, help: help.to_owned() });
        }
    };
    for (signature, help) in script::LOAD_FUNCTIONS {
        add(Kind::Function, signature.split('(').next().unwrap_or(signature), signature.to_owned(), help);
    }
    for kind in &description.kinds {
        add(Kind::Function, &kind.name, format!("{}(name, fields)", kind.name), &kind.doc);
    }
    for event in &description.events {
        add(Kind::Event, &event.name, format!("{}: |turn| …", event.name), &event.doc);
    }
    for word in &description.words {
        let kind = if word.role == Role::Read { Kind::Read } else { Kind::Verb };
        add(kind, &word.name, script::signature(word), &word.doc);
    }
    let mut schemas = vec![script::level_schema(description), script::rule_schema(None)];
    schemas.extend(description.kinds.iter().map(|kind| script::rule_schema(Some(kind))));
    for (name, field) in schemas.iter().flat_map(|schema| Schema(schema).fields()) {
        add(Kind::Field, name, format!("{name}: {}", field.in_words(true)), field.doc());
    }
    for rule in library.rules() {
        add(Kind::Rule, &rule.name, format!("{} \"{}\"", rule.kind, rule.name), "");
    }
    words
}
