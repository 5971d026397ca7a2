//! The saved games in the data folder.
//!
//! Each game has a file of its own, which no other game is ever written to. Which of a level's games is the current
//! one follows from their order, so no step needs two writes to agree, and a kill between any two loses nothing.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use ludoteca_sdk::Text;

use super::{
    SavedGame, Slot, lock, packs,
    save::{ShelfMark, stored_level},
    shelf_files::{Entry, ShelfFiles},
};
use crate::{
    pack::{Digest, Index},
    platform::Platform,
    play::Session,
    problem::Problem,
};

/// How many replaced games each level keeps, beside the longest.
const REPLACED_KEPT: usize = 5;
/// A pack's files are copied when a game opens, and no save needs them until its first move.
const FIRST_MOVE_WAIT: Duration = Duration::from_secs(3600);

/// An unfinished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub game: String,
    /// As [`Setup::level`](crate::play::Setup::level) has it, with a path made absolute.
    pub level: String,
    pub title: Text,
    pub turns: u32,
    /// Whether a later game of the same level has taken its place.
    pub replaced: bool,
    pub file: PathBuf,
}

pub struct Shelf {
    platform: Arc<dyn Platform>,
    data: PathBuf,
    saves: ShelfFiles,
}

impl Shelf {
    /// It writes nothing.
    pub fn open(platform: Arc<dyn Platform>, data: PathBuf) -> Self {
        let mut shelf = Self { saves: ShelfFiles::new(data.join("saves")), platform, data };
        shelf.reread();
        shelf
    }

    pub(super) fn reread(&mut self) {
        self.saves.scan(self.platform.files());
    }

    /// The saves that could not be read, since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.saves.problems)
    }

    /// Latest first.
    pub fn unfinished(&self) -> Vec<Shelved> {
        let mut levels = BTreeSet::new();
        let mut unfinished = Vec::new();
        for Entry { file, summary, .. } in &self.saves.entries {
            let is_latest = levels.insert((&summary.game, &summary.level));
            if !summary.finished {
                unfinished.push(Shelved {
                    game: summary.game.clone(),
                    level: summary.level.clone(),
                    title: summary.title.clone(),
                    turns: summary.turns,
                    replaced: !is_latest,
                    file: file.clone(),
                });
            }
        }
        unfinished
    }

    /// The file of the game that this one took the place of, or will with its first save.
    pub(super) fn replaced_by(&self, session: &Session) -> Option<&Path> {
        let entry = match session.slot() {
            Some(slot) => {
                let id = slot.replaces?;
                self.games_of_level(session).find(|entry| entry.summary.slot.id == id)
            }
            None => self.games_of_level(session).next(),
        };
        Some(&entry?.file)
    }

    fn games_of_level(&self, session: &Session) -> impl Iterator<Item = &Entry> {
        let level = stored_level(self.platform.files(), &session.setup.level);
        let game = session.setup.game.clone();
        self.saves.entries.iter().filter(move |entry| entry.summary.game == game && entry.summary.level == level)
    }

    /// With an error, the game may still have been saved, but not with all that it needs.
    pub(super) fn save(&mut self, session: &Session) -> Result<(), Problem> {
        let platform = self.platform.clone();
        let files = platform.files();
        let game = &session.setup.game;
        let _lock = lock(files, &self.data);
        if let Some(slot) = session.slot() {
            self.saves.forget_if_changed(files, &self.saves.own_file(game, &slot.id));
        }
        self.saves.scan(files);
        self.take_in_latest(game)?;

        let mut saved = SavedGame::of(session);
        let Some(slot) = self.slot_for(session, saved.revision()) else { return Ok(()) };
        let file = self.saves.own_file(game, &slot.id);
        let packed = self.keep_pack(session);
        saved.pack = match &packed {
            Ok(Some(index)) => Some(index.clone()),
            // The pack of an earlier move is better than none.
            Ok(None) | Err(_) => self.saves.summary(&file).and_then(|summary| summary.pack.clone()),
        };
        let sequence = self.saves.entries.first().map_or(0, |latest| latest.sequence).saturating_add(1);
        saved.mark = Some(ShelfMark { id: slot.id.clone(), sequence, replaces: slot.replaces.clone() });
        let summary = Arc::new(saved.summary(files));
        let bytes = saved.encode(files)?;

        let packs_before = self.saves.packs();
        self.saves.write(files, &file, &bytes, &summary)?;
        session.set_slot(slot);
        self.saves.write(files, &self.saves.latest_file(game), &bytes, &summary)?;
        for file in self.surplus(game) {
            self.saves.remove(files, &file);
        }
        self.clear_files_of(&packs_before);
        packed?;
        Ok(())
    }

    fn keep_pack(&self, session: &Session) -> Result<Option<Arc<Index>>, Problem> {
        if session.table.level.anchor.is_none() {
            return Ok(None);
        }
        let alone = |problem: Problem| problem.note("the saved game needs its level's files to stay where they are");
        let pack = session.table.pack().map_err(alone)?;
        packs::keep_pack_files(self.platform.files(), &self.data, &pack).map_err(alone)?;
        Ok(Some(pack.index.clone()))
    }

    /// Gives a file of its own to a game that is only in `GAME.json`, as the first release kept them.
    fn take_in_latest(&mut self, game: &str) -> Result<(), Problem> {
        let latest = self.saves.latest_file(game);
        let Some(entry) = self.saves.entries.iter().find(|entry| entry.file == latest) else { return Ok(()) };
        if entry.summary.finished {
            return Ok(());
        }
        let Slot { mut id, replaces, .. } = entry.summary.slot.clone();
        if self.saves.has(&self.saves.own_file(game, &id)) {
            id = self.new_id(game);
        }
        let files = self.platform.files();
        let file = self.saves.own_file(game, &id);
        let mut saved = SavedGame::read(files, &latest)?;
        saved.mark = Some(ShelfMark { id, sequence: entry.sequence, replaces });
        let summary = Arc::new(saved.summary(files));
        self.saves.write(files, &file, &saved.encode(files)?, &summary)
    }

    /// None if another window has moved on in this game, and this one has nothing to add.
    fn slot_for(&self, session: &Session, revision: u64) -> Option<Slot> {
        let game = &session.setup.game;
        if let Some(slot) = session.slot() {
            let file = self.saves.own_file(game, &slot.id);
            match self.saves.summary(&file).map(|summary| summary.slot.revision) {
                Some(stored) if stored == slot.revision || stored == revision => {
                    return Some(Slot { revision, ..slot });
                }
                Some(_) if revision == slot.revision && self.goes_on_from(&file, session) => return None,
                None if !self.saves.has(&file) => return Some(Slot { revision, ..slot }),
                Some(_) | None => {}
            }
        }
        let replaces = self.games_of_level(session).next().map(|current| current.summary.slot.id.clone());
        Some(Slot { id: self.new_id(game), revision, replaces })
    }

    /// The other window may have taken moves back, as well as made them.
    fn goes_on_from(&self, file: &Path, session: &Session) -> bool {
        let stored = SavedGame::read(self.platform.files(), file);
        stored.is_ok_and(|stored| stored.record.moves.starts_with(session.moves()))
    }

    fn new_id(&self, game: &str) -> String {
        loop {
            let id = format!("{:016x}", self.platform.entropy());
            if !self.saves.has(&self.saves.own_file(game, &id)) {
                return id;
            }
        }
    }

    /// The finished games, and those that were replaced long ago.
    fn surplus(&self, game: &str) -> Vec<PathBuf> {
        let mut levels: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
        for entry in self.saves.entries.iter().filter(|entry| entry.summary.game == game) {
            levels.entry(&entry.summary.level).or_default().push(entry);
        }
        let mut surplus = Vec::new();
        for games in levels.values() {
            let (finished, replaced): (Vec<&Entry>, Vec<&Entry>) =
                games[1..].iter().partition(|entry| entry.summary.finished);
            surplus.extend(finished);
            // A finished game stays while it is what keeps the others of its level replaced.
            if games[0].summary.finished && replaced.is_empty() {
                surplus.push(games[0]);
            }
            // A run of false starts does not push out an evening's play.
            let longest = replaced.iter().rev().max_by_key(|entry| entry.summary.moves);
            for entry in replaced.iter().skip(REPLACED_KEPT) {
                if longest.is_some_and(|longest| longest.file != entry.file) {
                    surplus.push(entry);
                }
            }
        }
        let latest = self.saves.latest_file(game);
        surplus.into_iter().map(|entry| entry.file.clone()).filter(|file| *file != latest).collect()
    }

    /// Removes the files of these packs that no save needs now.
    fn clear_files_of(&self, before: &[Arc<Index>]) {
        let files = self.platform.files();
        let now = self.saves.packs();
        let dropped = before.iter().filter(|old| !now.iter().any(|pack| Arc::ptr_eq(pack, old)));
        let mut digests = dropped.flat_map(|pack| pack.files.values().copied()).collect();
        self.saves.drop_needed(files, &mut digests);
        for digest in digests {
            // One that stays is cleared with the leftovers.
            files.remove(&packs::kept_file(&self.data, digest)).ok();
        }
    }

    /// Removes the pack files of games that were never moved in, and of saves that were deleted by hand.
    pub(super) fn clear_leftovers(&mut self) {
        let platform = self.platform.clone();
        let files = platform.files();
        let kept = files.list(&packs::folder(&self.data));
        if kept.is_empty() {
            return;
        }
        let _lock = lock(files, &self.data);
        self.saves.scan(files);
        let mut dated = Vec::new();
        for path in kept {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if let (Ok(digest), Ok(facts)) = (Digest::try_from(name), files.metadata(&path)) {
                dated.push((digest, facts.modified));
            }
        }
        let saved_at = self.saves.entries.iter().map(|entry| entry.modified);
        let newest = dated.iter().map(|(_, modified)| *modified).chain(saved_at).max().unwrap_or_default();
        let old = dated.iter().filter(|(_, modified)| newest - *modified > FIRST_MOVE_WAIT);
        let mut digests = old.map(|(digest, _)| *digest).collect();
        self.saves.drop_needed(files, &mut digests);
        for digest in digests {
            files.remove(&packs::kept_file(&self.data, digest)).ok();
        }
    }
}
