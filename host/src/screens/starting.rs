//! Starting, resuming and replaying games.

use std::time::Duration;

use ludoteca_sdk::scene::Picture;
use serde_json::Value;

use super::{App, Effect, app::Waiting, game::Playing, own_files::has_field};
use crate::play::{Record, Session, Setup, Table};

impl App {
    /// Puts a session on screen. Undo brings back the one that it replaces.
    pub(super) fn enter(&mut self, session: Session, now: Duration) {
        self.keep(true, now);
        let files = session
            .table
            .level
            .fields
            .values()
            .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        self.effects.push(Effect::Preload(
            files.filter_map(Value::as_str).filter(|name| name.starts_with('/')).map(Picture::from).collect(),
        ));
        session.table.library.warnings().iter().take(3).for_each(|warning| self.notices.warn(warning, now));
        let mut playing = Playing::new(session, &self.wake);
        if let Some(before) = self
            .playing
            .take()
            .filter(|before| before.replay.is_none() && before.session.setup.game == playing.session.setup.game)
        {
            playing.workshop.open = before.workshop.open;
            playing.replaced = if before.session.moves().is_empty() {
                before.replaced
            } else {
                (!before.session.is_over()).then(|| Box::new(before.session))
            };
        }
        if playing.workshop.open {
            playing.workshop.study.begin(&playing.session.table, &playing.session.setup, &self.wake);
        }
        (self.playing, self.waiting) = (Some(playing), None);
        self.set_dialog(None);
        self.watch();
    }

    pub(super) fn bring_back(&mut self, session: Session, now: Duration) {
        self.playing = None;
        self.enter(session, now);
        self.keep(true, now);
        self.look_again(now);
    }

    pub(super) fn start(&mut self, setup: Setup, now: Duration) {
        let library = self.content.library(&setup.game, Some(&setup.level));
        let started = library
            .clone()
            .and_then(|library| Table::open(&library, &setup))
            .and_then(|table| Session::start(table, setup.clone()));
        // While a script is broken, the last good rules serve a new game of the same level too.
        let same_level = self
            .playing
            .as_ref()
            .filter(|playing| Setup { seed: setup.seed, ..playing.session.setup.clone() } == setup);
        let fallback = same_level
            .filter(|_| started.is_err())
            .and_then(|playing| Session::start(playing.session.table.clone(), setup.clone()).ok());
        match (started, fallback) {
            (Ok(session), _) => self.enter(session, now),
            (Err(problem), Some(session)) => {
                self.enter(session, now);
                if let (Some(playing), Ok(library)) = (&mut self.playing, library) {
                    (playing.library, playing.script_problems) = (library, vec![problem]);
                }
            }
            (Err(problem), None) => {
                self.waiting = Some(Waiting { setup, problem, library: library.ok() });
                self.set_dialog(None);
                self.watch();
            }
        }
    }

    pub(super) fn resume(&mut self, record: Record, now: Duration) {
        match self
            .content
            .library(&record.setup.game, Some(&record.setup.level))
            .and_then(|library| Session::resume(&library, record))
        {
            Ok(session) => self.enter(session, now),
            Err(problem) => self.notices.toast(format!("⚠️ {problem}"), now),
        }
    }

    pub(super) fn replay(&mut self, record: Record, now: Duration) {
        self.keep(true, now);
        let game = self.playing.take();
        self.start(record.setup, now);
        match &mut self.playing {
            Some(playing) => {
                (playing.replay, self.suspended) =
                    (Some(record.moves.into_iter().map(|played| played.text).collect()), game)
            }
            None => (self.playing, self.waiting) = (game, self.waiting.take()),
        }
    }

    /// A seed, or a deal's ID.
    pub(super) fn play_deal(&mut self, deal: &str, now: Duration) {
        let Some(mut setup) = self
            .playing
            .as_ref()
            .filter(|playing| playing.replay.is_none() && !deal.trim().is_empty())
            .map(|playing| playing.session.setup.clone())
        else {
            return;
        };
        match deal.trim().parse() {
            Ok(seed) => (setup.seed, setup.overrides.id) = (seed, None),
            Err(_) if self.current_plugin().is_some_and(|plugin| has_field(plugin, &["id"])) => {
                setup.overrides.id = Some(deal.trim().to_owned())
            }
            Err(_) => return self.notices.toast(self.translator.message("not-a-deal"), now),
        }
        self.try_start(setup, now);
    }

    /// Like `start`, for a setup whose fault no save would mend. Returns whether it started.
    pub(super) fn try_start(&mut self, setup: Setup, now: Duration) -> bool {
        let table =
            self.content.library(&setup.game, Some(&setup.level)).and_then(|library| Table::open(&library, &setup));
        let session = table.and_then(|table| Session::start(table, setup));
        session
            .map(|session| self.enter(session, now))
            .inspect_err(|problem| self.notices.toast(format!("⚠️ {problem}"), now))
            .is_ok()
    }
}
