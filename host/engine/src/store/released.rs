//! One autosave for each game, as the released library has it. The shelf takes in what is written this way.

use std::path::Path;

use super::{SavedGame, Store, read_save};
use crate::{platform::Files, play::Record};

impl Store {
    #[doc(hidden)]
    pub fn autosave(&mut self, record: &Record) {
        let name = format!("saves/{}", record.setup.game);
        if !self.in_use.contains_key(&name) {
            self.open(&name, read_save);
        }
        match SavedGame::bare(record.clone()).encode(self.platform.files()) {
            Ok(bytes) => {
                self.write(&name, &bytes);
            }
            Err(problem) => self.problems.push(problem),
        }
    }

    /// The game that was last played of each of `games`, latest first.
    #[doc(hidden)]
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
