//! A level, with the fields that every game has picked out.

use std::{path::PathBuf, sync::Arc, time::Duration};

use ludoteca_sdk::{Overrides, Text};
use serde::Deserialize;
use serde_json::Value;

use super::{File, Library};
use crate::{
    problem::{Place, Problem, suggest},
    script::{Aim, Anchor, LevelDefinition, Loader, RuleDefinition, Schema, Test},
};

/// What `--id`, `--questions` and `--pictures` put in place of the level's own fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FieldOverrides {
    pub id: Option<String>,
    pub questions: Option<PathBuf>,
    pub pictures: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Level {
    pub name: String,
    pub title: Text,
    pub help: Text,
    pub order: Option<f64>,
    pub next: Option<String>,
    pub time_limit: Option<Duration>,
    /// The level's `rules`: each one's name and overrides.
    pub listed: Vec<(String, Overrides)>,
    /// Every field, those above too.
    pub fields: Overrides,
    pub own_rules: Vec<Arc<RuleDefinition>>,
    pub tests: Arc<[Test]>,
    /// Where it was written, unless it came out of a save.
    pub anchor: Option<Anchor>,
    /// Fields that do not come from there, with where they do come from.
    replaced: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Common {
    title: Option<Text>,
    #[serde(default)]
    help: Text,
    order: Option<f64>,
    next: Option<String>,
    time_limit: Option<f64>,
    #[serde(default)]
    rules: Vec<Listed>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Listed {
    Name(String),
    Detailed {
        name: String,
        #[serde(flatten)]
        overrides: Overrides,
    },
}

const COMMON_FIELDS: [&str; 6] = ["title", "help", "order", "next", "time_limit", "rules"];

impl Level {
    pub(super) fn load(library: &Library, file: &File) -> Result<Self, Problem> {
        let source = file.source()?;
        let script = library.scripting.load(source.clone(), file.path.clone(), &library.files)?;
        let none = || {
            Problem::at(
                Place::new(&source, 1, 1),
                "this file defines no level: write `level(#{ … });`, or if it is a rule, move it to the `rules` folder",
            )
        };
        let level = Self::written(file.stem(), script.level.ok_or_else(none)?)?;
        Ok(Self { own_rules: script.rules, tests: script.tests.into(), ..level })
    }

    pub fn written(name: &str, definition: LevelDefinition) -> Result<Self, Problem> {
        Ok(Self { anchor: Some(definition.anchor), ..Self::from_fields(name, definition.fields)? })
    }

    pub fn from_fields(name: &str, fields: Overrides) -> Result<Self, Problem> {
        let common = fields
            .iter()
            .filter(|(key, _)| COMMON_FIELDS.contains(&key.as_str()))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect();
        let common: Common = serde_json::from_value(common)
            .map_err(|error| Problem::new(format!("the level `{name}` is damaged: {error}")))?;
        let listed = |rule| match rule {
            Listed::Name(name) => (name, Overrides::new()),
            Listed::Detailed { name, overrides } => (name, overrides),
        };
        Ok(Self {
            name: name.to_owned(),
            title: common.title.unwrap_or_else(|| name.into()),
            help: common.help,
            order: common.order,
            next: common.next,
            time_limit: common.time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
            listed: common.rules.into_iter().map(listed).collect(),
            fields,
            own_rules: Vec::new(),
            tests: Arc::new([]),
            anchor: None,
            replaced: Vec::new(),
        })
    }

    /// The fields that the plugin reads.
    pub fn game_fields(&self) -> Value {
        self.fields
            .iter()
            .filter(|(key, _)| !COMMON_FIELDS.contains(&key.as_str()))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect()
    }

    pub fn problem(&self, path: &[String], aim: Aim, message: String) -> Problem {
        match (self.replaced.iter().find(|(field, _)| Some(field) == path.first()), &self.anchor) {
            (Some((_, origin)), _) => Problem::in_file(origin, 1, message),
            (None, Some(anchor)) => anchor.problem(path, aim, message),
            (None, None) => Problem::new(message),
        }
    }

    /// A `next` that leads nowhere, which does not stop play.
    pub fn dead_end(&self, library: &Library) -> Option<Problem> {
        let next = self.next.as_ref().filter(|next| !library.level_files().contains_key(*next))?;
        let cure = suggest(next, library.level_files().keys().map(String::as_str));
        Some(self.problem(&["next".to_owned()], Aim::Value, format!("there is no level `{next}`: {cure}")))
    }

    /// As it is played: with `overrides`, and the game's own bank where the level gives none.
    pub fn completed(&self, library: &Library, overrides: &FieldOverrides) -> Result<Self, Problem> {
        let (game, schema) = (library.plugin.id(), Schema(&library.plugin.description.level_schema));
        let mut level = self.clone();
        let mut replace = |field: &str, origin: String, value: Value| {
            let replaced = schema.field(field).ok_or_else(|| {
                Problem::new(format!("{origin} cannot be used: the levels of {game} have no `{field}`"))
            })?;
            for rival in replaced.replaces() {
                level.fields.remove(rival);
            }
            level.fields.insert(field.to_owned(), value);
            level.replaced.push((field.to_owned(), origin));
            Ok(())
        };
        if let Some(id) = &overrides.id {
            replace("id", "--id".to_owned(), id.as_str().into())?;
        }
        if let Some(path) = &overrides.questions {
            let bank = LevelDefinition::bank_field(&library.files.bank_on_disk(path)?)
                .map_err(|why| Problem::in_file(path.display(), 1, why))?;
            replace("questions", path.display().to_string(), bank)?;
        }
        if let Some(path) = &overrides.pictures {
            let mut names =
                library.files.pictures_on_disk(path).map_err(|why| Problem::in_file(path.display(), 1, why))?;
            match (schema.field("pictures"), schema.field("picture")) {
                (None, Some(_)) => replace("picture", path.display().to_string(), names.swap_remove(0).into())?,
                _ => replace("pictures", path.display().to_string(), names.into())?,
            }
        }
        for (field, path) in schema.fields().filter_map(|(name, field)| Some((name, field.default_bank()?))) {
            if !level.fields.contains_key(field) {
                let bank = library.files.questions(&format!("{game}/"), path)?;
                level.fields.insert(field.to_owned(), LevelDefinition::bank_field(&bank).map_err(Problem::new)?);
            }
        }
        Ok(level)
    }
}
