//! What a front end remembers of its players: settings, scores, and unfinished games.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use ludoteca_sdk::host::protocol::Description;

use super::{Score, Settings, Store};
use crate::{
    content::{Content, FieldOverrides},
    platform::{Platform, fresh_seed},
    play::{Record, Session, Setup},
    plugin::Plugins,
    problem::Problem,
};

pub struct Profile {
    /// Where the file picker last was.
    pub browsing: PathBuf,
    platform: Arc<dyn Platform>,
    store: Store,
    settings: Settings,
    /// The bank or pictures chosen for each game.
    chosen_files: BTreeMap<String, FieldOverrides>,
    scores: Vec<Score>,
    /// The game to continue.
    unfinished: Option<Record>,
}

impl Profile {
    pub fn open(content: &Content) -> Self {
        let platform = content.folders.platform.clone();
        let mut store = Store::new(platform.clone(), content.folders.data.clone());
        let mut profile = Self {
            browsing: platform.files().home(),
            settings: store.settings(),
            chosen_files: BTreeMap::new(),
            scores: Vec::new(),
            unfinished: None,
            platform,
            store,
        };
        profile.reread(&content.plugins);
        profile
    }

    /// Another running copy may have added to the scores and saves.
    pub fn reread(&mut self, plugins: &Plugins) {
        self.scores = self.store.scores();
        let saves = self.store.autosaves(plugins.games.iter().map(|game| game.id()));
        self.unfinished = saves.into_iter().find(|record| !record.finished && plugins.find(&record.setup.game).is_ok());
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.save_settings(&self.settings);
    }

    /// With no files in `chosen`, the game goes back to its own.
    pub fn choose_files(&mut self, game: &str, chosen: FieldOverrides) {
        self.chosen_files.insert(game.to_owned(), chosen);
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    pub fn add_scores(&mut self, results: &[Score]) {
        for score in results {
            self.store.add_score(score);
        }
        self.scores = self.store.scores();
        // They are shown even when the disk would not take them.
        for score in results {
            if !self.scores.contains(score) {
                self.scores.push(score.clone());
            }
        }
    }

    pub fn save(&mut self, session: &Session) {
        self.store.autosave(&session.record());
    }

    pub fn unfinished(&self) -> Option<&Record> {
        self.unfinished.as_ref()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.store.take_problems()
    }

    /// A new deal for whoever played this game last.
    pub fn setup_for(&self, description: &Description) -> Setup {
        let mut setup = Setup::new(description).with_seed(fresh_seed(&*self.platform));
        setup.overrides = self.chosen_files.get(&description.id).cloned().unwrap_or_default();
        if let Some(seats) = self.settings.seats.get(&description.id) {
            let remembered = Setup { seats: seats.clone(), ..setup.clone() };
            if remembered.check_seats(description).is_ok() {
                return remembered;
            }
        }
        setup
    }
}
