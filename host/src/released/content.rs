use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use ludoteca_engine::{content as current, platform, plugin::Plugin, problem::Problem, questions::Bank};
pub use ludoteca_engine::{
    content::{FieldOverrides, File, Level, Library, is_level_file},
    platform::Watched,
};

use super::{
    assets::{PictureSource, released_source},
    plugin::Plugins,
};
use crate::desktop;

#[derive(Clone)]
pub struct Folders {
    pub data: PathBuf,
    pub scripts: Vec<PathBuf>,
    pub plugins: Vec<PathBuf>,
}

/// For the `folders` of a [`Library`].
impl From<current::Folders> for Folders {
    fn from(folders: current::Folders) -> Self {
        Self { data: folders.data, scripts: folders.scripts, plugins: folders.plugins }
    }
}

impl Folders {
    fn current(&self) -> current::Folders {
        let Self { data, scripts, plugins } = self.clone();
        current::Folders { platform: desktop::platform(), data, scripts, plugins }
    }

    pub fn own_scripts(&self) -> PathBuf {
        self.current().own_scripts()
    }

    pub fn copy_to_own(&self, path: &str, text: &str) -> Result<PathBuf, Problem> {
        self.current().copy_to_own(path, text)
    }

    pub fn flags(&self) -> Vec<(&'static str, String)> {
        self.current().flags()
    }

    pub fn usual_data() -> PathBuf {
        desktop::files().usual_data_folder()
    }
}

#[derive(Clone)]
pub struct Content {
    pub folders: Folders,
    pub plugins: Plugins,
    pub language: &'static str,
    /// Its public fields give way to those above.
    loaded: current::Content,
}

impl Content {
    pub fn new(folders: impl Into<Folders>, language: &'static str) -> Self {
        let folders = folders.into();
        let loaded = current::Content::new(folders.current(), language);
        Self { folders, plugins: Plugins::released(loaded.plugins.clone()), language, loaded }
    }

    pub(crate) fn current(&self) -> current::Content {
        let mut content = self.loaded.clone();
        content.folders = self.folders.current();
        content.plugins = self.plugins.current();
        content.language = self.language;
        content
    }

    pub fn rescan_plugins(&mut self) -> bool {
        self.loaded = self.current();
        let changed = self.loaded.rescan_plugins();
        self.plugins = Plugins::released(self.loaded.plugins.clone());
        changed
    }

    pub fn library(&self, game: &str, level: Option<&str>) -> Result<Arc<Library>, Problem> {
        self.current().library(game, level)
    }

    pub fn library_of(&self, plugin: &Arc<Plugin>, level: Option<&str>) -> Arc<Library> {
        self.current().library_of(plugin, level)
    }

    pub fn shipped_library(&self, plugin: &Arc<Plugin>) -> Arc<Library> {
        self.current().shipped_library(plugin)
    }

    pub fn pictures(&self) -> PictureSource {
        released_source(self.loaded.pictures())
    }

    pub fn misplaced_scripts(&self) -> Vec<Problem> {
        self.current().misplaced_scripts()
    }

    pub fn watched(&self) -> Vec<Watched> {
        self.current().watched()
    }
}

pub fn read_bank(path: &Path) -> Result<Bank, Problem> {
    current::read_bank(&desktop::platform(), path)
}

pub struct Watcher(Box<dyn platform::Watcher>);

impl Watcher {
    pub fn new(wake: impl Fn() + Send + 'static) -> Result<Self, String> {
        let wake = std::sync::Mutex::new(wake);
        let shared = move || wake.lock().unwrap_or_else(std::sync::PoisonError::into_inner)();
        desktop::platform().watcher(Arc::new(shared)).map(Self)
    }

    pub fn take_stale(&self) -> bool {
        self.0.take_stale()
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        self.0.take_problems()
    }

    pub fn watch(&self, targets: Vec<Watched>) {
        self.0.watch(targets);
    }
}
