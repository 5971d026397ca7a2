use std::path::{Path, PathBuf};

pub use ludoteca_engine::store::{Score, Settings};
use ludoteca_engine::{play::Record, problem::Problem, store as current};

use crate::desktop;

pub fn read_save(path: &Path) -> Result<Record, Problem> {
    current::read_save(desktop::files(), path)
}

pub fn write_save(path: &Path, record: &Record) -> Result<(), Problem> {
    current::write_save(desktop::files(), path, record)
}

pub struct Store(current::Store);

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self(current::Store::new(desktop::platform(), folder))
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.0.take_problems()
    }

    pub fn autosave(&mut self, record: &Record) {
        self.0.autosave(record);
    }

    pub fn autosaves<'a>(&mut self, games: impl Iterator<Item = &'a str>) -> Vec<Record> {
        self.0.autosaves(games)
    }

    pub fn add_score(&mut self, score: &Score) {
        self.0.add_score(score);
    }

    pub fn scores(&mut self) -> Vec<Score> {
        self.0.scores()
    }

    pub fn settings(&mut self) -> Settings {
        self.0.settings()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.0.save_settings(settings);
    }
}
