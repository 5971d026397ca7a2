//! Follows saved scripts and rebuilt plugins, keeping the game.

use std::{path::PathBuf, time::Duration};

use super::{App, widgets::message};
use crate::{
    play::{Session, Table},
    problem::Problem,
};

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

    pub(super) fn look_again(&mut self, now: Duration) {
        let plugins_changed = self.content.rescan_plugins();
        self.content.plugins.problems.iter().for_each(|problem| self.notices.warn(problem, now));
        if let Some(waiting) = &self.waiting
            && (plugins_changed || waiting.library.as_ref().is_some_and(|library| !library.changes().is_empty()))
        {
            self.start(waiting.setup.clone(), now);
            if self.waiting.is_none() {
                self.notices.report("reloaded the scripts");
            }
        }
        match &self.playing {
            Some(playing) => {
                let rebuilt = self
                    .content
                    .plugins
                    .find(playing.library.plugin.id())
                    .ok()
                    .filter(|plugin| !plugin.is_same_build(&playing.library.plugin));
                let changes: Vec<_> = rebuilt
                    .and_then(|plugin| plugin.path.clone())
                    .into_iter()
                    .chain(playing.library.changes())
                    .collect();
                if !changes.is_empty() || playing.library.translator.language() != self.content.language {
                    self.reload_game(Some(&changes).filter(|changes| !changes.is_empty()).map(Vec::as_slice), now);
                }
                if plugins_changed {
                    self.launcher.forget(true);
                }
            }
            None => {
                let changes: Vec<_> = self.launcher.libraries.values().flat_map(|library| library.changes()).collect();
                let stale: Vec<_> = self
                    .launcher
                    .libraries
                    .iter()
                    .filter(|(_, library)| !library.changes().is_empty())
                    .map(|(game, _)| game.clone())
                    .collect();
                self.launcher.forget(plugins_changed);
                let libraries: Vec<_> =
                    stale.iter().filter_map(|game| self.launcher.library(&self.content, game)).collect();
                let broken_levels = libraries
                    .iter()
                    .flat_map(|library| library.level_files().keys().filter_map(|name| library.level(name).err()));
                let problems: Vec<_> =
                    libraries.iter().flat_map(|library| library.problems.clone()).chain(broken_levels).collect();
                problems.iter().for_each(|problem| self.notices.warn(problem, now));
                if problems.is_empty() && !changes.is_empty() {
                    self.notices.report(&format!("reloaded {}", names(&changes)));
                }
            }
        }
        self.watch();
    }

    /// `changes` is `None` when only the language has changed.
    pub(super) fn reload_game(&mut self, changes: Option<&[PathBuf]>, now: Duration) {
        let Some(playing) = &mut self.playing else { return };
        let (setup, old_table) = (playing.session.setup.clone(), playing.session.table.clone());
        // A plugin whose file is gone or half built goes on as it was loaded.
        let plugin = self.content.plugins.find(&setup.game).unwrap_or(&playing.library.plugin).clone();
        playing.library = self.content.library_of(&plugin, Some(&setup.level));
        playing.script_problems.clone_from(&playing.library.problems);
        let (log_before, rebuilt) = (playing.session.log().len(), !plugin.is_same_build(&old_table.library.plugin));
        let mut stays: Option<Problem> = None;
        let reloaded = Table::open(&playing.library, &setup).and_then(|table| {
            let Err(refused) = playing.session.reload(table.clone()) else { return Ok(true) };
            // If a new game starts, the scripts are sound, and it is this game that does not fit them.
            let fresh = Session::start(table, setup.clone())?;
            if rebuilt {
                playing.news.push(message("plugin-restarted").with("why", refused.message));
                playing.session = fresh;
                playing.session.animated = true;
            } else {
                stays = Some(refused);
            }
            Ok(rebuilt)
        });
        match &reloaded {
            Ok(true) => {
                playing.session.warnings.iter().for_each(|flaw| flaw.clone().add_to(&mut playing.script_problems));
                playing.news.extend(playing.session.log().iter().skip(log_before).cloned());
                playing.theatre.skip(&playing.session);
                playing.theatre.redraw();
                playing.hints.reset();
                let (typed, ended, result_hidden) =
                    (std::mem::take(&mut playing.typed), playing.ended, playing.result_hidden);
                playing.changed(now);
                (playing.typed, playing.ended, playing.result_hidden) = (typed, ended, result_hidden);
                let table = &playing.session.table;
                if changes.is_some() && (rebuilt || table.fingerprint() != old_table.fingerprint()) {
                    playing.workshop.study.compare(&old_table, &playing.session.table, &setup, &self.wake);
                }
                playing.failed.take().into_iter().for_each(|(mover, _)| playing.play(mover, now));
            }
            Ok(false) => playing.news.extend(stays.map(|why| {
                format!("{}. {}", why.message.trim_end_matches('.'), self.translator.message("old-level-stays")).into()
            })),
            Err(problem) => {
                playing.script_problems.retain(|other| other.to_string() != problem.to_string());
                playing.script_problems.insert(0, problem.clone());
            }
        }
        playing.library.warnings().iter().take(3).for_each(|warning| self.notices.warn(warning, now));
        playing.problems_dismissed &= reloaded.is_ok();
        if let Some(changes) =
            changes.filter(|changes| reloaded.is_ok() && !is_among(changes, &playing.library.problems))
        {
            self.notices.report(&format!("reloaded {}", names(changes)));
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
