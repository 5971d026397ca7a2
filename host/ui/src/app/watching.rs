//! Follows saved scripts and rebuilt plugins.

use std::sync::Arc;

use ludoteca_engine::{content::Library, play::Start};

use super::{App, Intent};

impl App {
    /// Has the files of every library in use watched, if those are others than in the last frame.
    pub(super) fn watch(&mut self) {
        let Some(watcher) = &self.watcher else { return };
        let mut in_use: Vec<&Arc<Library>> = self.cx.catalogue.libraries().collect();
        in_use.extend(self.game.as_ref().map(|game| game.screen.driver.library()));
        in_use.extend(self.broken.as_ref().and_then(|broken| broken.library.as_ref()));
        if let Some(watched) = &self.watched
            && watched.iter().map(Arc::as_ptr).eq(in_use.iter().copied().map(Arc::as_ptr))
        {
            return;
        }
        let mut paths = self.cx.content.watched();
        for library in &in_use {
            paths.extend(library.watched(&paths));
        }
        watcher.watch(paths);
        self.watched = Some(in_use.into_iter().cloned().collect());
    }

    pub(super) fn warn_of_plugins(&mut self) {
        for problem in &self.cx.content.plugins.problems {
            self.cx.notices.warn(problem);
        }
    }

    /// Has whatever was made from files that have changed made again.
    pub(super) fn follow_files(&mut self) {
        let have_plugins_changed = self.cx.content.rescan_plugins();
        if have_plugins_changed {
            self.warn_of_plugins();
            self.cx.catalogue.forget_all();
        }
        if let Some(broken) = &self.broken {
            let has_changed = broken.library.as_ref().is_some_and(|library| !library.changes().is_empty());
            if has_changed || have_plugins_changed {
                self.open(Start::Deal(broken.setup.clone()), Intent::Retry);
            }
        }
        match &mut self.game {
            Some(game) => game.screen.driver.follow(&self.cx.content),
            None => self.cx.catalogue.notice_changes(),
        }
    }
}
