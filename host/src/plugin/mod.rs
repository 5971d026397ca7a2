//! Loading game libraries and calling them.

mod library;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use ludoteca_sdk::{
    Fact, MAX_PLAYERS, Refusal,
    host::{
        Host,
        protocol::{Bind, Bound, Description, Reply, Request, Use},
    },
};

use self::library::Library;
use crate::problem::{Problem, suggest};

const BUNDLED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
const MAX_LIBRARY_BYTES: u64 = 512 << 20;

pub struct Plugin {
    library: Library,
    pub description: Arc<Description>,
    /// Its file, unless it is bundled.
    pub path: Option<PathBuf>,
}

impl Plugin {
    fn load(bytes: &[u8], path: Option<&Path>) -> Result<Self, String> {
        let library = Library::load(bytes)?;
        let Reply::Described(description) = library.send(&Request::Describe, &NoRules)? else {
            return Err("it did not describe its game".to_owned());
        };
        let id = &description.id;
        if id.is_empty() || id.len() > 64 || !id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            return Err(format!("its game's id, {id:?}, must be made of letters, digits, `-` and `_`"));
        }
        let players = [1, description.min_players, description.default_players, description.max_players, MAX_PLAYERS];
        if !players.is_sorted() {
            return Err(format!(
                "its default number of players must be within the range that it allows, from 1 to {MAX_PLAYERS}"
            ));
        }
        Ok(Self { library, description: Arc::from(description), path: path.map(Path::to_owned) })
    }

    pub fn id(&self) -> &str {
        &self.description.id
    }

    pub fn origin(&self) -> String {
        self.path.as_ref().map_or_else(|| "<bundled>".to_owned(), |path| path.display().to_string())
    }

    pub fn is_same_build(&self, other: &Self) -> bool {
        self.library.hash == other.library.hash
    }

    pub fn send(&self, request: &Request, host: &dyn Host) -> Result<Reply, Problem> {
        self.library.send(request, host).map_err(|why| self.fault(&why))
    }

    pub fn fault(&self, why: &str) -> Problem {
        Problem::in_file(self.origin(), 1, format!("the plugin of `{}` went wrong: {why}", self.id()))
    }
}

/// The host of a request that runs no script.
pub struct NoRules;

impl Host for NoRules {
    fn bind(&self, _: Bind) -> Result<Bound, Refusal> {
        Err(Refusal::new("no level is open"))
    }

    fn run(&self, _: u32, _: u8, _: &mut dyn FnMut(Use) -> Result<Fact, Refusal>) -> Result<(), Refusal> {
        Err(Refusal::new("no level is open"))
    }

    fn should_stop(&self) -> bool {
        true
    }
}

/// Every game that loaded, and what kept the other libraries out.
#[derive(Clone, Default)]
pub struct Plugins {
    pub games: Vec<Arc<Plugin>>,
    pub problems: Vec<Problem>,
}

pub fn is_library(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    !hidden && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(std::env::consts::DLL_EXTENSION))
}

impl Plugins {
    /// The bundled games, and the libraries directly in `folders`.
    pub fn load(folders: &[PathBuf]) -> Self {
        let mut bundled = Self::default();
        for (name, bytes) in BUNDLED {
            bundled.add(name, Plugin::load(bytes, None));
        }
        bundled.games.sort_by_key(|game| {
            std::cmp::Reverse((game.description.default_players, game.description.max_players, game.description.solver))
        });
        bundled.rescanned(folders)
    }

    /// The same bundled games, with today's contents of `folders`.
    pub fn rescanned(&self, folders: &[PathBuf]) -> Self {
        let bundled = self.games.iter().filter(|game| game.path.is_none()).cloned().collect();
        let own_problems = self.problems.iter().filter(|problem| {
            problem.place.as_ref().is_some_and(|place| BUNDLED.iter().any(|(name, _)| *name == place.source.name))
        });
        let mut plugins = Self { games: bundled, problems: own_problems.cloned().collect() };
        for folder in folders {
            let mut paths: Vec<_> = fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| is_library(path) && path.is_file())
                .collect();
            paths.sort();
            for path in paths {
                let loaded =
                    crate::files::read(&path, MAX_LIBRARY_BYTES).and_then(|bytes| Plugin::load(&bytes, Some(&path)));
                plugins.add(&path.display().to_string(), loaded);
            }
        }
        plugins
    }

    fn add(&mut self, name: &str, loaded: Result<Plugin, String>) {
        let why = match loaded {
            Ok(plugin) => match self.games.iter().find(|other| other.id() == plugin.id()) {
                Some(other) => format!(
                    "its game id `{}` is a duplicate: {} has it already. Give one of them another id, or take one away",
                    plugin.id(),
                    other.origin()
                ),
                None => return self.games.push(Arc::new(plugin)),
            },
            Err(why) => why,
        };
        self.problems.push(Problem::in_file(name, 1, format!("this plugin was left out: {why}")));
    }

    pub fn find(&self, id: &str) -> Result<&Arc<Plugin>, Problem> {
        let missing = || {
            Problem::new(format!("there is no game `{id}`: {}", suggest(id, self.games.iter().map(|game| game.id()))))
        };
        self.games.iter().find(|game| game.id() == id).ok_or_else(missing)
    }
}
