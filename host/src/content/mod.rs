//! Finding, layering and watching scripts, pictures and banks.

mod layers;
mod level;
mod library;
mod loader;
mod watch;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use self::{
    layers::File,
    level::{FieldOverrides, Level},
    library::Library,
    loader::read_bank,
    watch::{Watched, Watcher},
};
use self::{layers::Layer, loader::Gallery};
use crate::{
    assets::PictureSource,
    plugin::{Plugin, Plugins},
    problem::Problem,
};

/// Where the user's files are.
#[derive(Clone)]
pub struct Folders {
    pub data: PathBuf,
    /// Each `--scripts`, in order.
    pub scripts: Vec<PathBuf>,
    pub plugins: Vec<PathBuf>,
}

impl Folders {
    /// The layers on disk, earliest first. They need not exist yet.
    fn script_layers(&self) -> Vec<PathBuf> {
        [self.data.join("scripts"), PathBuf::from("scripts")].into_iter().chain(self.scripts.iter().cloned()).collect()
    }

    /// Where new and copied scripts go: the last layer in use.
    pub fn own_scripts(&self) -> PathBuf {
        self.scripts
            .last()
            .cloned()
            .or_else(|| Some(PathBuf::from("scripts")).filter(|folder| folder.is_dir()))
            .unwrap_or_else(|| self.data.join("scripts"))
    }

    /// Copies a bundled script to where it can be edited, unless a file is there already.
    pub fn copy_to_own(&self, path: &str, text: &str) -> Result<PathBuf, Problem> {
        let copy = path.split('/').fold(self.data.join("scripts"), |folder, step| folder.join(step));
        match crate::files::create(&copy, text.as_bytes()) {
            Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => Err(Problem::unwritable(&copy, &error)),
            _ => Ok(copy),
        }
    }

    /// The command-line flags that lead to these folders.
    pub fn flags(&self) -> Vec<(&'static str, String)> {
        let data = Some(&self.data).filter(|data| **data != Self::usual_data()).map(|data| ("--data", data));
        let flags = data
            .into_iter()
            .chain(self.scripts.iter().map(|folder| ("--scripts", folder)))
            .chain(self.plugins.iter().map(|folder| ("--plugins", folder)));
        flags.map(|(flag, path)| (flag, path.display().to_string())).collect()
    }

    pub fn usual_data() -> PathBuf {
        directories::ProjectDirs::from("", "", "ludoteca")
            .map_or_else(|| PathBuf::from(".ludoteca"), |folders| folders.data_dir().to_owned())
    }

    fn plugin_folders(&self) -> Vec<PathBuf> {
        let mut folders: Vec<PathBuf> = Vec::new();
        for folder in [self.data.join("plugins")].iter().chain(&self.plugins) {
            if folders.iter().all(|seen| seen.canonicalize().ok() != folder.canonicalize().ok()) {
                folders.push(folder.clone());
            }
        }
        folders
    }
}

/// All the games, and the way to their scripts.
#[derive(Clone)]
pub struct Content {
    pub folders: Folders,
    pub plugins: Plugins,
    pub language: &'static str,
    gallery: Arc<Gallery>,
    plugin_stamp: u64,
}

impl Content {
    pub fn new(folders: Folders, language: &'static str) -> Self {
        let plugin_stamp = plugin_stamp(&folders);
        Self {
            plugins: Plugins::load(&folders.plugin_folders()),
            folders,
            language,
            gallery: Arc::default(),
            plugin_stamp,
        }
    }

    /// Loads plugins again if their files have changed, and says whether they had.
    pub fn rescan_plugins(&mut self) -> bool {
        let stamp = plugin_stamp(&self.folders);
        let changed = std::mem::replace(&mut self.plugin_stamp, stamp) != stamp;
        if changed {
            self.plugins = self.plugins.rescanned(&self.folders.plugin_folders());
        }
        changed
    }

    /// A game's scripts as they are now. `level` may be a file, which brings its folder.
    pub fn library(&self, game: &str, level: Option<&str>) -> Result<Arc<Library>, Problem> {
        Ok(self.library_of(self.plugins.find(game)?, level))
    }

    pub fn library_of(&self, plugin: &Arc<Plugin>, level: Option<&str>) -> Arc<Library> {
        let on_disk = self.folders.script_layers().into_iter().map(Layer::Folder);
        let file = level.filter(|level| is_level_file(level)).map(Path::new);
        Arc::new(Library::load(plugin.clone(), Layer::shipped(plugin).into_iter().chain(on_disk).collect(), file, self))
    }

    /// A game's scripts as they were shipped.
    pub fn shipped_library(&self, plugin: &Arc<Plugin>) -> Arc<Library> {
        Arc::new(Library::load(plugin.clone(), Layer::shipped(plugin), None, self))
    }

    pub fn pictures(&self) -> PictureSource {
        let gallery = self.gallery.clone();
        Arc::new(move |picture| gallery.find(&picture.0))
    }

    /// Scripts in a layer that no game will look at, because they are in the wrong folder.
    pub fn misplaced_scripts(&self) -> Vec<Problem> {
        let is_read = |steps: &[String]| matches!(steps, [game, folder, _] if self.plugins.find(game).is_ok() && (folder == "rules" || folder == "levels"));
        let in_layer = |root: PathBuf| {
            let files = walkdir::WalkDir::new(&root)
                .max_depth(4)
                .sort_by(|one, other| one.file_name().cmp(other.file_name()))
                .into_iter()
                .flatten()
                .map(walkdir::DirEntry::into_path);
            files.filter(move |path| {
                let steps: Vec<_> = path
                    .strip_prefix(&root)
                    .into_iter()
                    .flatten()
                    .map(|step| step.to_string_lossy().into_owned())
                    .collect();
                steps.last().is_some_and(|name| layers::is_script(name) && !name.ends_with(".d.rhai"))
                    && !steps.iter().any(|step| step.starts_with('.'))
                    && !is_read(&steps)
            })
        };
        let why = "no game reads this script: within its scripts folder it belongs in GAME/rules or GAME/levels, where GAME is an id that `ludoteca list` shows";
        self.folders
            .script_layers()
            .into_iter()
            .flat_map(in_layer)
            .map(|path| Problem::in_file(path.display(), 1, why))
            .collect()
    }

    /// The folders in which a change matters to any game.
    pub fn watched(&self) -> Vec<Watched> {
        let scripts = self.folders.script_layers().into_iter().map(|path| Watched::new(&path, true));
        scripts
            .chain(
                [self.folders.data.join("plugins")]
                    .iter()
                    .chain(&self.folders.plugins)
                    .map(|path| Watched::new(path, false)),
            )
            .collect()
    }
}

/// Whether `--level` names a file rather than a level.
pub fn is_level_file(level: &str) -> bool {
    layers::is_script(level) || level.contains(['/', std::path::MAIN_SEPARATOR])
}

fn plugin_stamp(folders: &Folders) -> u64 {
    let entries = folders
        .plugin_folders()
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).into_iter().flatten().flatten());
    let libraries = entries.map(|entry| entry.path()).filter(|path| crate::plugin::is_library(path));
    libraries.fold(0, |sum, path| sum.wrapping_add(layers::stamp(&path)))
}
