//! Follows saved scripts and rebuilt plugins, keeping the game.

use std::path::PathBuf;

use super::App;
use crate::problem::Problem;

impl App {
    pub(super) fn watch(&self) {
        let Some(watcher) = &self.watcher else { return };
        let mut watched = self.content.watched();
        let in_use = self
            .playing
            .iter()
            .map(|playing| &playing.library)
            .chain(self.waiting.iter().flat_map(|waiting| &waiting.library));
        for library in in_use.chain(self.launcher.libraries.values()) {
            watched.extend(library.watched(&watched));
        }
        watcher.watch(watched);
    }

    pub(super) fn look_again(&mut self) {
        let plugins_changed = self.content.rescan_plugins();
        self.content.plugins.problems.iter().for_each(|problem| self.notices.warn(problem));
        if let Some(waiting) = &self.waiting
            && (plugins_changed || waiting.library.as_ref().is_some_and(|library| !library.changes().is_empty()))
        {
            self.start(waiting.setup.clone());
            if self.waiting.is_none() {
                self.notices.report("reloaded the scripts");
            }
        }
        match &self.playing {
            Some(playing) => {
                let (library, plugins) = (&playing.library, &self.content.plugins);
                let rebuilt = plugins.find(library.plugin.id()).ok().filter(|it| !it.is_same_build(&library.plugin));
                let changes: Vec<_> =
                    rebuilt.and_then(|plugin| plugin.path.clone()).into_iter().chain(library.changes()).collect();
                if !changes.is_empty() || library.translator.language() != self.content.language {
                    self.reload_game(&changes);
                }
            }
            None => self.reload_launcher(),
        }
        if plugins_changed {
            self.launcher.forget_all();
        }
        self.watch();
    }

    fn reload_launcher(&mut self) {
        let (games, changes): (Vec<_>, Vec<_>) = self.launcher.forget_changed().into_iter().unzip();
        let mut problems = Vec::new();
        for library in games.iter().filter_map(|game| self.launcher.library(&self.content, game)) {
            let broken_levels = library.level_files().keys().filter_map(|name| library.level(name).err());
            problems.extend(library.problems.iter().cloned().chain(broken_levels));
        }
        problems.iter().for_each(|problem| self.notices.warn(problem));
        if problems.is_empty() && !changes.is_empty() {
            self.notices.report(&format!("reloaded {}", names(&changes.concat())));
        }
    }

    /// With no `changes`, it is the language that has changed.
    pub(super) fn reload_game(&mut self, changes: &[PathBuf]) {
        let Some(playing) = &mut self.playing else { return };
        let (setup, before) = (playing.session.setup.clone(), playing.session.table.clone());
        // A plugin whose file is gone or half built goes on as it was loaded.
        let plugin = self.content.plugins.find(&setup.game).unwrap_or(&playing.library.plugin);
        let is_sound = playing.follow(self.content.library_of(plugin, Some(&setup.level)), self.now);
        playing.library.warnings().iter().take(3).for_each(|warning| self.notices.warn(warning));
        if is_sound && !changes.is_empty() {
            if !playing.session.table.plays_like(&before) {
                playing.workshop.study.compare(&before, &playing.session.table, &setup, &self.wake);
            }
            if !is_among(changes, &playing.library.problems) {
                self.notices.report(&format!("reloaded {}", names(changes)));
            }
        }
    }
}

/// Whether a changed file, or one in a changed folder, is broken.
fn is_among(changes: &[PathBuf], problems: &[Problem]) -> bool {
    let mut broken = problems.iter().filter_map(|problem| problem.place.as_ref()?.source.on_disk.as_deref());
    broken.any(|file| {
        changes
            .iter()
            .any(|changed| changed == file || (changes.len() == 1 && Some(changed.as_path()) == file.parent()))
    })
}

fn names(changes: &[PathBuf]) -> String {
    let files: Vec<_> = changes.iter().filter(|path| !path.is_dir()).collect();
    let named = if files.is_empty() { changes.iter().collect() } else { files };
    named.iter().take(5).map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ")
}
