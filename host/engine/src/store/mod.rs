//! The player's data: saves, scores and settings. Each has stored types of its own and a format number.

mod profile;
mod save;
mod scores;
mod settings;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, de::DeserializeOwned};

pub use self::{
    profile::Profile,
    save::{read_save, write_save},
    scores::Score,
    settings::Settings,
};
use crate::{
    platform::{Files, Platform},
    play::Record,
    problem::Problem,
};

/// The format that this release writes, and the latest that it reads.
const FORMAT: u32 = 1;
const MAX_FILE_BYTES: u64 = 64 << 20;

/// The error is the line and the cause.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, (usize, String)> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let damaged = |error: serde_json::Error| (error.line(), format!("it is damaged, or is not Ludoteca's ({error})"));
    match serde_json::from_str::<Header>(&text).map_err(damaged)?.format {
        FORMAT => serde_json::from_str(&text).map_err(damaged),
        0 => Err((1, "it is damaged: there is no format 0".to_owned())),
        later => Err((
            1,
            format!(
                "it is in format {later}, from a later version of Ludoteca, and this one reads format {FORMAT}: update Ludoteca to open it"
            ),
        )),
    }
}

fn read<T: DeserializeOwned>(files: &dyn Files, path: &Path) -> Result<T, Problem> {
    let parsed = files.read_within(path, MAX_FILE_BYTES).map_err(|why| (1, why)).and_then(|bytes| parse(&bytes));
    parsed.map_err(|(line, why)| {
        Problem::in_file(path.display(), line, format!("this file was left as it is, because {why}"))
    })
}

/// The data folder.
pub struct Store {
    platform: Arc<dyn Platform>,
    folder: PathBuf,
    /// The file in use for each name.
    slots: HashMap<String, PathBuf>,
    problems: Vec<Problem>,
}

impl Store {
    pub fn new(platform: Arc<dyn Platform>, folder: PathBuf) -> Self {
        Self { platform, folder, slots: HashMap::new(), problems: Vec::new() }
    }

    /// Files that could not be read or written since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    /// A file that cannot be read is never overwritten: `name.2.json` stands in for `name.json`, and so on.
    fn open<T>(&mut self, name: &str, read: impl Fn(&dyn Files, &Path) -> Result<T, Problem>) -> Option<T> {
        let first_time = !self.slots.contains_key(name);
        for number in 1.. {
            let path =
                self.folder.join(if number == 1 { format!("{name}.json") } else { format!("{name}.{number}.json") });
            let files = self.platform.files();
            match files.exists(&path).then(|| read(files, &path)).transpose() {
                Ok(found) => {
                    self.slots.insert(name.to_owned(), path);
                    return found;
                }
                Err(problem) => self.problems.extend(first_time.then_some(problem)),
            }
        }
        None
    }

    fn write<T>(&mut self, name: &str, bytes: &[u8], read: impl Fn(&dyn Files, &Path) -> Result<T, Problem>) {
        if !self.slots.contains_key(name) {
            self.open(name, read);
        }
        let path = &self.slots[name];
        self.problems
            .extend(self.platform.files().replace(path, bytes).err().map(|error| Problem::unwritable(path, &error)));
    }

    pub fn autosave(&mut self, record: &Record) {
        match save::encode(self.platform.files(), record) {
            Ok(bytes) => self.write(&format!("saves/{}", record.setup.game), &bytes, read_save),
            Err(problem) => self.problems.push(problem),
        }
    }

    /// The game that was last played of each of `games`, latest first.
    pub fn autosaves<'a>(&mut self, games: impl Iterator<Item = &'a str>) -> Vec<Record> {
        let dated = |files: &dyn Files, path: &Path| {
            let modified = files.metadata(path).map(|facts| facts.modified).ok();
            read_save(files, path).map(|record| (modified, record))
        };
        let mut saves: Vec<_> = games.filter_map(|game| self.open(&format!("saves/{game}"), dated)).collect();
        saves.sort_by_key(|(modified, _)| std::cmp::Reverse(*modified));
        saves.into_iter().map(|(_, record)| record).collect()
    }
}
