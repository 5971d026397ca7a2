use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use ludoteca_engine::plugin::{NoRules, Plugin};
use ludoteca_engine::{plugin as current, problem::Problem};

use crate::desktop;

#[derive(Clone, Default)]
pub struct Plugins {
    pub games: Vec<Arc<Plugin>>,
    pub problems: Vec<Problem>,
}

pub fn is_library(path: &Path) -> bool {
    current::is_plugin_file(&*desktop::platform(), path)
}

impl Plugins {
    pub(super) fn released(plugins: current::Plugins) -> Self {
        Self { games: plugins.games, problems: plugins.problems }
    }

    pub(super) fn current(&self) -> current::Plugins {
        current::Plugins { games: self.games.clone(), problems: self.problems.clone() }
    }

    pub fn load(folders: &[PathBuf]) -> Self {
        Self::released(current::Plugins::load(&*desktop::platform(), folders))
    }

    pub fn rescanned(&self, folders: &[PathBuf]) -> Self {
        Self::released(self.current().rescanned(&*desktop::platform(), folders))
    }

    pub fn find(&self, id: &str) -> Result<&Arc<Plugin>, Problem> {
        current::find(&self.games, id)
    }
}
