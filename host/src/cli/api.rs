//! The script reference, made from a game's manifest.

use ludoteca_sdk::host::protocol::{Description, Receiver, Role, Word};
use serde::Serialize;

use super::{Outcome, output::Output};
use ludoteca_engine::{
    content::Content,
    script::{LOAD_FUNCTIONS, RULE, Schema, level_schema, rule_schema, signature},
};

const PARAMS: &str = "This rule's parameters, as a map.";

pub fn api(content: &Content, game: &str, as_definitions: bool, output: Output) -> Outcome {
    #[derive(Serialize)]
    struct Reference {
        game: String,
        text: String,
    }
    let description = &content.plugins.find(game)?.description;
    let text = if as_definitions { definitions(description) } else { markdown(description) };
    output.show(&Reference { game: game.to_owned(), text }, |reference| reference.text.clone());
    Ok(())
}

fn table(title: &str, heads: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: &[String]| {
        format!(
            "| {} |\n",
            cells.iter().map(|cell| cell.replace('|', "\\|").replace('\n', " ")).collect::<Vec<_>>().join(" | ")
        )
    };
    let rows: String = rows.into_iter().map(|row| line(&row)).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("\n## {title}\n\n| {} |\n|{}\n{rows}", heads.join(" | "), " --- |".repeat(heads.len()))
    }
}

fn field_rows(schema: Schema, but: Option<Schema>) -> Vec<Vec<String>> {
    let row = |(name, field): (&str, Schema)| {
        let required = if schema.required().any(|required| required == name) { " Required." } else { "" };
        vec![format!("`{name}`"), field.in_words(true), format!("{}{required}", field.doc())]
    };
    schema.fields().filter(|(name, _)| but.is_none_or(|but| but.field(name).is_none())).map(row).collect()
}

fn word_doc(word: &Word, description: &Description) -> String {
    let events: Vec<_> = description
        .events
        .iter()
        .filter(|event| word.only_in.contains(&event.id))
        .map(|event| format!("`{}`", event.name))
        .collect();
    if events.is_empty() { word.doc.clone() } else { format!("{} Only in {}.", word.doc, events.join(", ")) }
}

fn markdown(description: &Description) -> String {
    let entry = |name: &str, doc: &str| vec![format!("`{name}`"), doc.to_owned()];
    let words = |on: Receiver, reads: Option<bool>| {
        let wanted =
            move |word: &&Word| word.on.contains(&on) && reads.is_none_or(|reads| reads == (word.role == Role::Read));
        description.words.iter().filter(wanted).map(|word| entry(&signature(word), &word_doc(word, description)))
    };
    let kinds = description.kinds.iter().map(|kind| entry(&format!("{}(name, fields)", kind.name), &kind.doc));
    let common = rule_schema(None);
    let fields = ["field", "takes", "meaning"];
    let own_fields = description.kinds.iter().map(|kind| {
        table(
            &format!("More fields of `{}`", kind.name),
            &fields,
            field_rows(Schema(&kind.traits), Some(Schema(&common))),
        )
    });
    [
        format!("# Script reference: {0}\n\nThis page is the output of `ludoteca api {0}`.\n", description.id),
        table(
            "At the top of a file",
            &["function", "gives"],
            kinds.chain(LOAD_FUNCTIONS.map(|(name, doc)| entry(name, doc))),
        ),
        table("Level fields", &fields, field_rows(Schema(&level_schema(description)), None)),
        table(&format!("Fields of any {RULE}"), &fields, field_rows(Schema(&common), None)),
        own_fields.collect(),
        table("Events", &["handler", "when"], description.events.iter().map(|event| entry(&event.name, &event.doc))),
        table(
            "Reads",
            &["on the handler's argument", "gives"],
            words(Receiver::Turn, Some(true)).chain([entry("params", PARAMS)]),
        ),
        table("Verbs and functions", &["on the handler's argument", "does"], words(Receiver::Turn, Some(false))),
        table("A player", &["on a player", "meaning"], words(Receiver::Player, None)),
        table(&format!("One {}", description.thing), &["on it", "meaning"], words(Receiver::Thing, None)),
        table("Moves", &["move", "meaning"], description.moves.iter().map(|entry_| entry(&entry_.name, &entry_.doc))),
    ]
    .concat()
}

fn definitions(description: &Description) -> String {
    let item = |doc: &str, declaration: String| format!("/// {}\nfn {declaration};\n", doc.replace('\n', " "));
    let untyped = |call: &str| call.replace(',', ": ?,").replace(')', ": ?)");
    let kinds =
        description.kinds.iter().map(|kind| item(&kind.doc, format!("{}(name: String, fields: Map)", kind.name)));
    let word = |word: &Word, on: &Receiver| {
        let owner = match on {
            Receiver::Player => "player: Player",
            Receiver::Thing => "thing: Thing",
            _ => "turn: Turn",
        };
        let parameters: String = word
            .field
            .iter()
            .map(|_| ", field: String".to_owned())
            .chain(word.parameters.iter().map(|parameter| format!(", {}: ?", parameter.name)))
            .collect();
        let (getter, result) =
            (if word.role == Role::Read { "get " } else { "" }, if word.role == Role::Verb { "()" } else { "?" });
        item(
            &format!("`{}`: {}", signature(word), word_doc(word, description)),
            format!("{getter}{}({owner}{parameters}) -> {result}", word.name),
        )
    };
    let events: String =
        description.events.iter().map(|event| format!("/// - `{}`: {}\n", event.name, event.doc)).collect();
    let head = format!(
        "/// Ludoteca's `{}`. A rule can have a handler for each of these events:\n{events}module static;\n",
        description.id
    );
    let words = description.words.iter().flat_map(|each| each.on.iter().map(|on| word(each, on)));
    let all =
        [head].into_iter().chain(kinds).chain(LOAD_FUNCTIONS.map(|(call, doc)| item(doc, untyped(call)))).chain(words);
    all.chain([item(PARAMS, "get params(turn: Turn) -> Map".to_owned())]).collect::<Vec<_>>().join("\n")
}
