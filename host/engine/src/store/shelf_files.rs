//! What is in the `saves` folder. A file is read again only when it has changed.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use ludoteca_sdk::Text;

use super::{SavedGame, Slot, left_alone, save, stand_in};
use crate::{
    pack::{Digest, Index},
    platform::{Files, Metadata},
    problem::Problem,
};

/// What the shelf needs to know of a save.
#[derive(Clone)]
pub struct Summary {
    pub game: String,
    pub level: String,
    pub title: Text,
    pub turns: u32,
    pub moves: usize,
    pub finished: bool,
    pub slot: Slot,
    /// Higher for a later save. One that the shelf did not write has none.
    pub sequence: Option<u64>,
    pub pack: Option<Arc<Index>>,
}

#[derive(Clone)]
pub struct Entry {
    pub file: PathBuf,
    pub summary: Arc<Summary>,
    pub sequence: u64,
    pub modified: Duration,
}

struct Seen {
    facts: Metadata,
    content: Option<Digest>,
    /// With none, it is damaged or from a later version.
    summary: Option<Arc<Summary>>,
}

pub struct ShelfFiles {
    folder: PathBuf,
    seen: BTreeMap<PathBuf, Seen>,
    /// One for each game that was saved, finished or not, latest first.
    pub entries: Vec<Entry>,
    pub problems: Vec<Problem>,
}

impl ShelfFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, seen: BTreeMap::new(), entries: Vec::new(), problems: Vec::new() }
    }

    pub fn own_file(&self, game: &str, id: &str) -> PathBuf {
        self.folder.join(game).join(format!("{id}.json"))
    }

    /// Where the latest save of this kind of game is repeated.
    pub fn latest_file(&self, game: &str) -> PathBuf {
        let mut number = 1;
        while self.seen.get(&stand_in(&self.folder, game, number)).is_some_and(|seen| seen.summary.is_none()) {
            number += 1;
        }
        stand_in(&self.folder, game, number)
    }

    pub fn has(&self, file: &Path) -> bool {
        self.seen.contains_key(file)
    }

    pub fn summary(&self, file: &Path) -> Option<&Arc<Summary>> {
        self.seen.get(file)?.summary.as_ref()
    }

    pub fn scan(&mut self, files: &dyn Files) {
        let mut before = std::mem::take(&mut self.seen);
        for path in files.list(&self.folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let game = name.split('.').next().unwrap_or_default();
            let saves = if is_json(&path) { vec![path.clone()] } else { files.list(&path) };
            for file in saves.into_iter().filter(|file| is_json(file)) {
                let Ok(facts) = files.metadata(&file) else { continue };
                let seen = match before.remove(&file) {
                    Some(seen) if seen.facts == facts => seen,
                    _ => self.read(files, &file, game, facts),
                };
                self.seen.insert(file, seen);
            }
        }
        self.list_entries();
    }

    /// Two writes can share a time and a size, so a file that is about to be replaced is compared whole.
    pub fn forget_if_changed(&mut self, files: &dyn Files, file: &Path) {
        let Some(Seen { content: Some(content), .. }) = self.seen.get(file) else { return };
        if !files.read(file).is_ok_and(|bytes| Digest::of(&bytes) == *content) {
            self.seen.remove(file);
        }
    }

    fn read(&mut self, files: &dyn Files, file: &Path, game: &str, facts: Metadata) -> Seen {
        let mut seen = Seen { facts, content: None, summary: None };
        let saved = save::read_bytes(files, file).and_then(|bytes| {
            seen.content = Some(Digest::of(&bytes));
            SavedGame::decode(file, &bytes)
        });
        match saved {
            Ok(saved) if saved.record.setup.game == game => seen.summary = Some(Arc::new(saved.summary(files))),
            Ok(_) if file.parent() == Some(&self.folder) => {}
            Ok(_) => self.problems.push(left_alone(file, 1, "it is in another game's folder")),
            Err(problem) => self.problems.push(problem),
        }
        seen
    }

    pub fn write(
        &mut self,
        files: &dyn Files,
        file: &Path,
        bytes: &[u8],
        summary: &Arc<Summary>,
    ) -> Result<(), Problem> {
        files.replace(file, bytes).map_err(|error| Problem::unwritable(file, &error))?;
        if let Ok(facts) = files.metadata(file) {
            let seen = Seen { facts, content: Some(Digest::of(bytes)), summary: Some(summary.clone()) };
            self.seen.insert(file.to_owned(), seen);
        }
        self.list_entries();
        Ok(())
    }

    /// A file that stays does no harm, and is tried again with the next save.
    pub fn remove(&mut self, files: &dyn Files, file: &Path) {
        if files.remove(file).is_ok() {
            self.seen.remove(file);
            self.list_entries();
        }
    }

    fn list_entries(&mut self) {
        let mut entries = Vec::new();
        for (file, seen) in &self.seen {
            let Some(summary) = &seen.summary else { continue };
            let own_file = self.own_file(&summary.game, &summary.slot.id);
            let is_only_copy = || *file == self.latest_file(&summary.game) && self.summary(&own_file).is_none();
            if *file == own_file || is_only_copy() {
                let modified = seen.facts.modified;
                let sequence = summary.sequence.unwrap_or_else(|| self.sequence_at(modified));
                entries.push(Entry { file: file.clone(), summary: summary.clone(), sequence, modified });
            }
        }
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.sequence, entry.modified)));
        self.entries = entries;
    }

    /// Places a save that has no number of its own after those that were written before it.
    fn sequence_at(&self, moment: Duration) -> u64 {
        let earlier = self.seen.values().filter(|seen| seen.facts.modified <= moment);
        earlier.filter_map(|seen| seen.summary.as_ref()?.sequence).max().map_or(0, |last| last.saturating_add(1))
    }

    pub fn packs(&self) -> Vec<Arc<Index>> {
        self.seen.values().filter_map(|seen| seen.summary.as_ref()?.pack.clone()).collect()
    }

    /// Takes out of `digests` those that any save needs. One that cannot be understood needs all that it mentions.
    pub fn drop_needed(&self, files: &dyn Files, digests: &mut BTreeSet<Digest>) {
        for (file, seen) in &self.seen {
            if digests.is_empty() {
                return;
            }
            if let Some(summary) = &seen.summary {
                for digest in summary.pack.iter().flat_map(|pack| pack.files.values()) {
                    digests.remove(digest);
                }
            } else if let Ok(bytes) = save::read_bytes(files, file) {
                let text = String::from_utf8_lossy(&bytes);
                digests.retain(|digest| !text.contains(&digest.to_string()));
            } else if files.is_file(file) {
                digests.clear();
            }
        }
    }
}

fn is_json(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    !is_hidden && path.extension().is_some_and(|ending| ending == "json")
}
