//! Runs a file from top to bottom and gathers what it defines.

use std::sync::Arc;

use ludoteca_sdk::{Overrides, host::protocol::Description};
use rhai::{Array, Dynamic, Engine, Map, NativeCallContext, Position};
use scoped_tls_hkt::scoped_thread_local;
use serde_json::Value;

use super::{
    Anchor, Complaint, Outcome, RULE, RuleDefinition, Schema, Scripting, Test, Unit, complain, explain,
    guard::{self, Limits},
    level_schema, lint,
    shape::{Checker, Mismatch},
    value::{describe, detached, text_of},
};
use crate::{
    problem::{Place, Problem, Source},
    questions::Entry,
};

const MAX_DEFINITIONS: usize = 2000;

/// The files that a script may reach. `from` is the path of the script that asks.
pub trait Loader {
    fn questions(&self, from: &str, path: &str) -> Result<Arc<[Entry]>, Problem>;
    /// The names that scenes use for a folder's pictures.
    fn pictures(&self, from: &str, folder: &str) -> Result<Vec<String>, String>;
    /// The name that scenes use for an emoji or a path.
    fn picture(&self, from: &str, name: &str) -> Result<String, String>;
}

/// A level's fields, checked against the game's schema.
#[derive(Clone)]
pub struct LevelDefinition {
    pub fields: Overrides,
    pub anchor: Anchor,
}

/// All that one file defines.
pub struct Script {
    pub unit: Arc<Unit>,
    pub rules: Vec<Arc<RuleDefinition>>,
    pub level: Option<LevelDefinition>,
    pub tests: Vec<Test>,
}

struct Loading<'a> {
    description: &'a Description,
    loader: &'a dyn Loader,
    script: Script,
}

trait Definer {
    fn define(&mut self, function: &str, call: Position, arguments: Vec<Dynamic>) -> Outcome<Dynamic>;
}

scoped_thread_local!(static mut LOADING: for<'a> &'a mut dyn Definer);

pub fn register(engine: &mut Engine, description: &Description) {
    fn define(context: &NativeCallContext, arguments: Vec<Dynamic>) -> Outcome<Dynamic> {
        let function = context.fn_name();
        if !LOADING.is_set() {
            return complain(format!(
                "`{function}` works while the file loads, not inside a handler or a test: call it at the top of the file"
            ));
        }
        LOADING.with(|loading| loading.define(function, context.call_position(), arguments))
    }
    for name in [RULE, "level", "test", "questions", "pictures"]
        .into_iter()
        .chain(description.kinds.iter().map(|kind| kind.name.as_str()))
    {
        engine
            .register_fn(name, |context: NativeCallContext| define(&context, Vec::new()))
            .register_fn(name, |context: NativeCallContext, one: Dynamic| define(&context, vec![one]))
            .register_fn(name, |context: NativeCallContext, one: Dynamic, two: Dynamic| {
                define(&context, vec![one, two])
            });
    }
}

pub(super) fn argument_error<T>(index: usize, wanted: &str, got: &Dynamic) -> Outcome<T> {
    Err(Complaint::Argument { index, mismatch: Mismatch::needs(wanted, got) }.into())
}

fn text_argument(value: &Dynamic, wanted: &str) -> Outcome<String> {
    text_of(value).filter(|text| !text.is_empty()).map_or_else(|| argument_error(0, wanted, value), Ok)
}

fn map_argument(index: usize, value: Dynamic) -> Outcome<Map> {
    value.flatten().try_cast_result().or_else(|value| argument_error(index, "a map in #{ }", &value))
}

fn question_value(entry: &Entry) -> Dynamic {
    let answers =
        |answers: &[String]| Dynamic::from_array(answers.iter().map(|answer| answer.as_str().into()).collect());
    let fields =
        [("text", entry.text.as_str().into()), ("right", answers(&entry.right)), ("wrong", answers(&entry.wrong))];
    let tolerance = entry.tolerance.map(|tolerance| ("tolerance", Dynamic::from_float(tolerance)));
    Dynamic::from_map(fields.into_iter().chain(tolerance).map(|(key, value)| (key.into(), value)).collect())
}

impl Definer for Loading<'_> {
    fn define(&mut self, function: &str, call: Position, arguments: Vec<Dynamic>) -> Outcome<Dynamic> {
        let (unit, loader) = (self.script.unit.clone(), self.loader);
        let anchor = |argument| Anchor { unit: unit.clone(), call, argument };
        if self.script.rules.len() + self.script.tests.len() >= MAX_DEFINITIONS {
            return complain(format!(
                "one file may define at most {MAX_DEFINITIONS} rules and tests: is a loop running without end?"
            ));
        }
        let mut arguments = arguments.into_iter();
        match (function, arguments.next(), arguments.next()) {
            ("questions", Some(path), None) => {
                let path = text_argument(&path, "a file's path")?;
                let bank = guard::unwatched(&*unit.platform, || {
                    loader.questions(&unit.path, &path).map(|bank| bank.iter().map(question_value).collect::<Array>())
                });
                return Ok(bank.map_err(Complaint::Placed)?.into());
            }
            ("pictures", Some(folder), None) => {
                let folder = text_argument(&folder, "a folder's path")?;
                let names =
                    guard::unwatched(&*unit.platform, || loader.pictures(&unit.path, &folder)).or_else(complain)?;
                return Ok(names.into_iter().map(Dynamic::from).collect::<Array>().into());
            }
            ("level", Some(_), None) if self.script.level.is_some() => {
                return complain("a file holds one level: move this one to a file of its own");
            }
            ("level", Some(fields), None) => {
                let fields = map_argument(0, fields)?;
                self.script.level = Some(
                    guard::unwatched(&*unit.platform, || {
                        LevelDefinition::new(&fields, anchor(0), self.description, loader)
                    })
                    .map_err(Complaint::Placed)?,
                );
            }
            ("test", Some(name), Some(body)) => {
                let wanted = format!("`test` needs its steps as `|game| {{ … }}`, and got {}", describe(&body));
                let body = detached(body.try_cast().ok_or(Complaint::Call(wanted))?).map_err(Complaint::Call)?;
                self.script.tests.push(Test {
                    name: text_argument(&name, "a name in quotes")?,
                    body,
                    unit: unit.clone(),
                    call,
                });
            }
            ("questions" | "pictures", ..) => {
                return complain(format!("`{function}` takes one path: write `{function}(\"…\")`"));
            }
            ("level", ..) => {
                return complain("`level` takes one map, and is named after its file: write `level(#{ … })`");
            }
            ("test", ..) => {
                return complain("`test` takes a name and its steps: write `test(\"what it shows\", |game| { … })`");
            }
            (kind, Some(name), Some(fields)) => {
                let name = text_argument(&name, "a name in quotes")?;
                if let Some(first) = self.script.rules.iter().find(|rule| rule.name == name) {
                    return complain(format!(
                        "there are two rules named `{name}`, here and at {}: rename one",
                        first.place()
                    ));
                }
                let checker = Checker { picture: &|name| loader.picture(&unit.path, name), numbers_are_text: false };
                let rule =
                    RuleDefinition::new(kind, name, map_argument(1, fields)?, anchor(1), self.description, &checker);
                self.script.rules.push(Arc::new(rule.map_err(Complaint::Placed)?));
            }
            (kind, ..) => {
                return complain(format!("`{kind}` takes a name and a map: write `{kind}(\"name\", #{{ … }})`"));
            }
        }
        Ok(Dynamic::UNIT)
    }
}

impl LevelDefinition {
    pub(super) fn new(
        fields: &Map,
        anchor: Anchor,
        description: &Description,
        loader: &dyn Loader,
    ) -> Result<Self, Problem> {
        let checker = Checker { picture: &|name| loader.picture(&anchor.unit.path, name), numbers_are_text: false };
        let fields = checker
            .check_map(fields, Schema(&level_schema(description)))
            .map_err(|mismatch| anchor.problem(&mismatch.path, mismatch.aim, mismatch.message("level")))?;
        Ok(Self { fields, anchor })
    }

    /// A bank as the value of a level's field.
    pub fn bank_field(bank: &[Entry]) -> Result<Value, String> {
        let schema = serde_json::json!({ "type": "object", "format": "question" });
        let checker = Checker { picture: &|name| Ok(name.to_owned()), numbers_are_text: true };
        bank.iter()
            .map(|entry| {
                checker.check(&question_value(entry), Schema(&schema)).map_err(|mismatch| mismatch.message("questions"))
            })
            .collect()
    }
}

impl Scripting {
    /// `path` is the file's path within the layers.
    pub fn load(&self, source: Arc<Source>, path: String, loader: &dyn Loader) -> Result<Script, Problem> {
        let description = &*self.description;
        let engine = self.engine_for(&source.text);
        let ast = engine.compile(&source.text).map_err(|error| explain::syntax_error(&error, &source, description))?;
        let unit = Arc::new(Unit {
            source,
            path,
            reassigned: lint::reassigned(&ast),
            ast,
            engine,
            platform: self.platform.clone(),
        });
        let mut loading = Loading {
            description,
            loader,
            script: Script { unit: unit.clone(), rules: Vec::new(), level: None, tests: Vec::new() },
        };
        let result = LOADING
            .set(&mut loading, || guard::within(&*unit.platform, Limits::LOAD, || unit.engine.run_ast(&unit.ast)));
        result.map_err(|error| {
            explain::runtime_error(*error, &unit, None, Place::new(&unit.source, 1, 1), description)
        })?;
        Ok(loading.script)
    }
}
