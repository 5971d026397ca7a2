//! A game in the window: its session, and what the screen shows besides.

mod closing;
mod follow;
mod footer;
mod hints;
mod pace;
mod prompt;
mod study;
mod toolbar;
mod view;
mod workshop;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use ludoteca_sdk::{Text, host::protocol::Description, scene::Prompt};

pub use self::{closing::score_rows, study::Study};
use self::{hints::Hints, pace::Pace, workshop::Workshop};
use super::{Wake, command::Command, theatre::Theatre};
use crate::{
    content::Library,
    play::Session,
    problem::{Cause, Problem},
    store::Score,
};

/// Who makes a move.
#[derive(Clone, PartialEq)]
pub enum Mover {
    Person(String),
    Clock(String),
    Bot,
}

pub struct Playing {
    pub session: Session,
    pub theatre: Theatre,
    /// The scripts as last read, which are newer than the session's while they are broken.
    pub library: Arc<Library>,
    pub script_problems: Vec<Problem>,
    /// A move that a rule failed in. The game waits, and plays it again after the next save.
    pub failed: Option<(Mover, Problem)>,
    pub problems_dismissed: bool,
    /// The game that New Game replaced, for Undo to bring back.
    replaced: Option<Box<Session>>,
    /// How many moves had been made when this game came on screen.
    moves_at_entry: usize,
    /// The moves still to show, if this is a replay.
    pub replay: Option<VecDeque<String>>,
    pub paused: bool,
    pub typed: String,
    pub answer_shown: bool,
    pub result_hidden: bool,
    /// What went into the score table for this game, once it has.
    pub results: Option<Vec<Score>>,
    pub hints: Hints,
    pub workshop: Workshop,
    /// Messages for a toast.
    pub news: Vec<Text>,
    /// Whether there are moves that the autosave lacks.
    pub unsaved: bool,
    /// When the closing screen came up.
    pub ended: Option<Duration>,
    pace: Pace,
}

impl Playing {
    pub fn new(mut session: Session, wake: &Wake) -> Self {
        session.animated = true;
        let mut theatre = Theatre::default();
        theatre.skip(&session);
        Self {
            library: session.table.library.clone(),
            script_problems: session.table.library.problems.iter().chain(&session.warnings).cloned().collect(),
            hints: Hints::new(wake.clone()),
            workshop: Workshop::default(),
            results: session.is_over().then(Vec::new),
            // A game in real time is not sprung on somebody who has just come back to it.
            paused: session.table.library.plugin.description.real_time
                && session.status().due.is_some()
                && !session.moves().is_empty(),
            moves_at_entry: session.moves().len(),
            session,
            theatre,
            failed: None,
            problems_dismissed: false,
            replaced: None,
            replay: None,
            typed: String::new(),
            answer_shown: false,
            result_hidden: false,
            news: Vec::new(),
            unsaved: false,
            ended: None,
            pace: Pace::default(),
        }
    }

    /// A new game of the same kind keeps the workshop open, and the game before it for Undo.
    pub fn take_over_from(&mut self, before: Self) {
        if before.replay.is_none() && before.session.setup.game == self.session.setup.game {
            self.workshop.open = before.workshop.open;
            self.replaced = if before.session.moves().is_empty() {
                before.replaced
            } else {
                (!before.session.is_over()).then(|| Box::new(before.session))
            };
        }
    }

    pub fn can_undo(&self) -> bool {
        self.session.can_undo() || self.replaced.is_some()
    }

    /// The game that this one replaced, once there is nothing to undo that was done since.
    pub fn take_replaced(&mut self) -> Option<Box<Session>> {
        self.replaced.take_if(|_| !self.session.can_undo() || self.session.moves().len() <= self.moves_at_entry)
    }

    pub fn description(&self) -> &Description {
        &self.session.table.library.plugin.description
    }

    pub fn is_persons_turn(&self) -> bool {
        self.replay.is_none() && !self.paused && !self.session.is_bots_turn() && !self.session.is_over()
    }

    pub fn prompt(&self) -> Option<&Prompt<Command>> {
        self.theatre.scene()?.prompt.as_ref()
    }

    pub fn play(&mut self, mover: Mover, now: Duration) {
        let result = match &mover {
            Mover::Person(play) => self.session.play(play),
            Mover::Clock(play) => self.session.play_due(play),
            Mover::Bot => self.session.play_bot(),
        };
        match result {
            Ok(()) => {
                self.hints.follow(self.session.moves().last().map_or("", |played| &played.text));
                self.failed = None;
                self.changed(now);
            }
            Err(problem) if problem.cause == Cause::Move && matches!(mover, Mover::Person(_)) => {
                self.news.push(problem.message.into())
            }
            Err(problem) => {
                self.problems_dismissed = false;
                self.failed = Some((mover, problem));
            }
        }
    }

    /// Call it whenever the session's state has changed.
    fn take_step(&mut self, now: Duration) {
        self.theatre.queue(&mut self.session, now);
        self.workshop.note(self.session.take_trace());
        self.pace.begin_pause();
        self.unsaved = true;
    }

    /// After a move, or its undoing, nothing that was typed or shown for the last position holds.
    fn changed(&mut self, now: Duration) {
        self.take_step(now);
        self.typed.clear();
        (self.answer_shown, self.result_hidden, self.ended) = (false, false, None);
    }

    pub fn undo_or_redo(&mut self, undo: bool, now: Duration) {
        self.theatre.skip(&self.session);
        match if undo { self.session.undo() } else { self.session.redo() } {
            Ok(()) => {
                self.failed = None;
                self.hints.forget();
                self.changed(now);
            }
            Err(problem) => self.news.push(problem.message.into()),
        }
    }

    /// Input never waits: this skips the beats, and the bots' turns with them.
    pub fn hurry(&mut self, now: Duration) {
        if self.description().real_time || self.paused {
            return;
        }
        let has_people = self.session.setup.seats.iter().any(|seat| !seat.bot);
        for _ in 0..if has_people && self.replay.is_none() && !self.workshop.open { 200 } else { 0 } {
            if self.session.is_bots_turn() && self.failed.is_none() {
                self.play(Mover::Bot, now);
            }
        }
        self.theatre.skip(&self.session);
    }
}
