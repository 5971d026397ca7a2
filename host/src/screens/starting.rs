//! Starting, resuming and replaying games.

use ludoteca_sdk::scene::Picture;
use serde_json::Value;

use super::{App, Effect, app::Waiting, game::Playing, own_files::has_field};
use crate::{
    content::Level,
    play::{Played, Record, Session, Setup},
    problem::Problem,
};

/// The picture files that a level's fields name.
fn picture_files(level: &Level) -> Vec<Picture> {
    let values =
        level.fields.values().flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    values.filter_map(Value::as_str).filter(|name| name.starts_with('/')).map(Picture::from).collect()
}

impl App {
    /// Puts a session on screen. Undo brings back the one that it replaces.
    pub(super) fn enter(&mut self, session: Session) {
        self.put_away();
        self.effects.push(Effect::Preload(picture_files(&session.table.level)));
        session.table.library.warnings().iter().take(3).for_each(|warning| self.notices.warn(warning));
        let mut playing = Playing::new(session, &self.wake);
        self.playing.take().into_iter().for_each(|before| playing.take_over_from(before));
        if playing.workshop.open {
            playing.workshop.study.begin(&playing.session.table, &playing.session.setup, &self.wake);
        }
        (self.playing, self.waiting) = (Some(playing), None);
        self.set_dialog(None);
        self.watch();
    }

    pub(super) fn bring_back(&mut self, session: Session) {
        self.playing = None;
        self.enter(session);
        self.put_away();
        self.look_again();
    }

    /// If the scripts are at fault, the game starts once they are mended.
    pub(super) fn start(&mut self, setup: Setup) {
        let library = self.content.library(&setup.game, Some(&setup.level));
        let problem = match library.clone().and_then(|library| Session::deal(&library, setup.clone())) {
            Ok(session) => return self.enter(session),
            Err(problem) => problem,
        };
        // While a script is broken, the last good rules serve a new game of the same level too.
        let same_level = self.session().filter(|session| Setup { seed: setup.seed, ..session.setup.clone() } == setup);
        if let Some(session) = same_level.and_then(|session| Session::start(session.table.clone(), setup.clone()).ok())
        {
            self.enter(session);
            if let (Some(playing), Ok(library)) = (&mut self.playing, library) {
                (playing.library, playing.script_problems) = (library, vec![problem]);
            }
        } else {
            self.waiting = Some(Waiting { setup, problem, library: library.ok() });
            self.set_dialog(None);
            self.watch();
        }
    }

    /// Under the scripts as they are now.
    pub(super) fn deal(&self, setup: Setup) -> Result<Session, Problem> {
        Session::deal(&self.content.library(&setup.game, Some(&setup.level))?, setup)
    }

    pub(super) fn resume(&mut self, record: Record) {
        let library = self.content.library(&record.setup.game, Some(&record.setup.level));
        match library.and_then(|library| Session::resume(&library, record)) {
            Ok(session) => self.enter(session),
            Err(problem) => self.notices.refuse(&problem),
        }
    }

    /// Shows `moves` in a game just dealt. The game on screen waits behind it.
    pub(super) fn replay(&mut self, session: Session, moves: Vec<Played>) {
        self.put_away();
        self.suspended = self.playing.take();
        self.enter(session);
        if let Some(playing) = &mut self.playing {
            playing.replay = Some(moves.into_iter().map(|played| played.text).collect());
        }
    }

    /// A seed, or a deal's ID.
    pub(super) fn play_deal(&mut self, deal: &str) {
        let deal = deal.trim();
        let Some(playing) = self.playing.as_ref().filter(|playing| playing.replay.is_none() && !deal.is_empty()) else {
            return;
        };
        let mut setup = playing.session.setup.clone();
        match deal.parse() {
            Ok(seed) => (setup.seed, setup.overrides.id) = (seed, None),
            Err(_) if has_field(&playing.library.plugin, &["id"]) => setup.overrides.id = Some(deal.to_owned()),
            Err(_) => return self.notices.toast(self.translator.message("not-a-deal")),
        }
        match self.deal(setup) {
            Ok(session) => self.enter(session),
            Err(problem) => self.notices.refuse(&problem),
        }
    }
}
