//! What the window remembers of its players: settings, scores, and the last game of each kind.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use ludoteca_sdk::host::protocol::Description;

use super::game::Playing;
use crate::{
    content::FieldOverrides,
    play::{Record, Setup, fresh_seed},
    plugin::Plugins,
    problem::Problem,
    store::{Score, Settings, Store},
};

/// How often a game in real time is saved.
const AUTOSAVE_EVERY: Duration = Duration::from_secs(2);

pub struct Profile {
    /// Banks and pictures chosen for each game, until the window closes.
    pub chosen_files: BTreeMap<String, FieldOverrides>,
    /// Where the file picker last was.
    pub browsing: PathBuf,
    store: Store,
    settings: Settings,
    scores: Vec<Score>,
    /// The game to continue.
    unfinished: Option<Record>,
    saved_at: Duration,
}

impl Profile {
    pub fn open(data: PathBuf, plugins: &Plugins) -> Self {
        let mut store = Store::new(data);
        let mut profile = Self {
            chosen_files: BTreeMap::new(),
            browsing: std::env::home_dir().unwrap_or_else(|| PathBuf::from(".")),
            settings: store.settings(),
            store,
            scores: Vec::new(),
            unfinished: None,
            saved_at: Duration::ZERO,
        };
        profile.reread(plugins);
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

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    pub fn unfinished(&self) -> Option<&Record> {
        self.unfinished.as_ref()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.store.take_problems()
    }

    /// A new deal for whoever played this game last.
    pub fn setup_for(&self, description: &Description) -> Setup {
        let usual = Setup {
            seed: fresh_seed(),
            overrides: self.chosen_files.get(&description.id).cloned().unwrap_or_default(),
            ..Setup::new(description)
        };
        let remembered =
            self.settings.seats.get(&description.id).map(|seats| Setup { seats: seats.clone(), ..usual.clone() });
        remembered.filter(|setup| setup.check_seats(description).is_ok()).unwrap_or(usual)
    }

    /// Saves the game now, as it is about to be left.
    pub fn put_away(&mut self, playing: &mut Playing, now: Duration) {
        // An untouched deal does not push out the game before it.
        if playing.replay.is_none() && (!playing.session.moves().is_empty() || playing.session.can_redo()) {
            self.store.autosave(&playing.session.record());
            (playing.unsaved, self.saved_at) = (false, now);
        }
    }

    /// Saves the game and its result, if they are due.
    pub fn keep_up(&mut self, playing: &mut Playing, now: Duration) {
        let is_running = playing.description().real_time && !playing.paused && !playing.session.is_over();
        if playing.unsaved && !(is_running && now < self.saved_at + AUTOSAVE_EVERY) {
            self.put_away(playing, now);
        }
        if playing.session.is_over() && playing.results.is_none() && playing.replay.is_none() {
            let results = playing.scores();
            results.iter().for_each(|score| self.store.add_score(score));
            self.scores = self.store.scores();
            // They are shown even when the disk would not take them.
            let unwritten: Vec<_> = results.iter().filter(|score| !self.scores.contains(score)).cloned().collect();
            self.scores.extend(unwritten);
            playing.results = Some(results);
        }
    }
}
