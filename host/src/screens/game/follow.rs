//! Carries a game in progress over to scripts that were just read.

use std::{sync::Arc, time::Duration};

use super::Playing;
use crate::{
    content::Library,
    play::{Session, Table},
    problem::Problem,
    screens::widgets::message,
};

/// How a game met sound scripts.
enum Fit {
    GoesOn,
    /// Its plugin was rebuilt, and cannot read the old state.
    Restarted(Problem),
    /// It does not fit the edited level, and keeps the old one.
    KeepsOldLevel(Problem),
}

impl Playing {
    /// Returns whether the scripts are sound. If not, the last good ones stay in force.
    pub fn follow(&mut self, library: Arc<Library>, now: Duration) -> bool {
        self.script_problems.clone_from(&library.problems);
        self.library = library;
        let logged = self.session.log().len();
        match self.refit() {
            Ok(Fit::GoesOn) => self.show_refitted(logged, now),
            Ok(Fit::Restarted(why)) => {
                self.news.push(message("plugin-restarted").with("why", why.message));
                self.show_refitted(logged, now);
            }
            Ok(Fit::KeepsOldLevel(why)) => {
                let stays = self.library.translator.message("old-level-stays");
                self.news.push(format!("{}. {stays}", why.message.trim_end_matches('.')).into());
            }
            Err(problem) => {
                self.script_problems.retain(|other| other.to_string() != problem.to_string());
                self.script_problems.insert(0, problem);
                self.problems_dismissed = false;
                return false;
            }
        }
        true
    }

    fn refit(&mut self) -> Result<Fit, Problem> {
        let table = Table::open(&self.library, &self.session.setup)?;
        let Err(refused) = self.session.reload(table.clone()) else { return Ok(Fit::GoesOn) };
        // If a new game starts, the scripts are sound, and it is this game that does not fit them.
        let fresh = Session::start(table, self.session.setup.clone())?;
        if self.library.plugin.is_same_build(&self.session.table.library.plugin) {
            return Ok(Fit::KeepsOldLevel(refused));
        }
        self.session = fresh;
        self.session.animated = true;
        Ok(Fit::Restarted(refused))
    }

    /// `logged` is how long the log was before.
    fn show_refitted(&mut self, logged: usize, now: Duration) {
        self.session.warnings.iter().for_each(|flaw| flaw.clone().add_to(&mut self.script_problems));
        self.news.extend(self.session.log().iter().skip(logged).cloned());
        self.theatre.skip(&self.session);
        self.theatre.redraw();
        self.hints.reset();
        self.take_step(now);
        self.ended = self.ended.filter(|_| self.session.is_over());
        self.failed.take().into_iter().for_each(|(mover, _)| self.play(mover, now));
    }
}
