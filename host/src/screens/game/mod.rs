//! A game in the window: its session, and all that happens by the clock.

mod closing;
mod hints;
mod prompt;
mod study;
mod view;
mod workshop;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use ludoteca_sdk::{
    Text,
    host::protocol::Description,
    scene::{Key, Prompt},
};

pub use self::{closing::score_rows, study::Study};
use self::{hints::Hints, workshop::Workshop};
use super::{Wake, command::Command, theatre::Theatre};
use crate::{
    content::Library,
    play::Session,
    problem::{Cause, Problem},
    store::Score,
};

const BOT_PAUSE: Duration = Duration::from_millis(450);
/// Long enough to read the question that a bot was asked.
const BOT_READING: Duration = Duration::from_millis(1800);
/// After a longer hitch the game waits, rather than racing to catch up.
const MOST_LAG: Duration = Duration::from_millis(400);
/// A finger rests on a key for several ticks, and a tap should still be one move.
const LONGEST_TAP: Duration = Duration::from_millis(120);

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
    pub replaced: Option<Box<Session>>,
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
    last_update: Option<Duration>,
    /// When the clock's next move is timed from, and a bot's or a replay's.
    due_from: Option<Duration>,
    idle_since: Option<Duration>,
    /// The moves of keys pressed since the last tick.
    taps: VecDeque<String>,
    /// Each with its move, and the time from which it repeats.
    held: Vec<(Key, String, Duration)>,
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
            last_update: None,
            due_from: None,
            idle_since: None,
            taps: VecDeque::new(),
            held: Vec::new(),
        }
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
    pub fn changed(&mut self, now: Duration) {
        self.theatre.queue(&mut self.session, now);
        self.workshop.note(self.session.take_trace());
        self.typed.clear();
        (self.answer_shown, self.result_hidden, self.unsaved, self.idle_since, self.ended) =
            (false, false, true, None, None);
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

    fn bound(&self, key: Key) -> Option<String> {
        let binding = self.theatre.scene()?.keys.iter().find(|binding| binding.key == key)?;
        if let Command::Move(play) = &binding.play { Some(play.clone()) } else { None }
    }

    /// Returns whether the game has a use for the key.
    pub fn press(&mut self, key: Key, repeat: bool, now: Duration) -> bool {
        let Some(play) = self.bound(key).filter(|_| self.is_persons_turn()) else { return false };
        if self.description().real_time && !repeat {
            self.held.retain(|(held, ..)| *held != key);
            self.held.push((key, play.clone(), if self.held.is_empty() { now + LONGEST_TAP } else { now }));
            // A tap between two ticks takes the next tick; many take a tick each.
            if self.session.status().due.is_some() {
                self.taps.push_back(play);
                return true;
            }
        }
        if !repeat || (!self.description().real_time && key != Key::Space) {
            self.play(Mover::Person(play), now);
        }
        true
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|(held, ..)| *held != key);
    }

    fn is_timed(&self) -> bool {
        let has_begun = !self.session.moves().is_empty()
            || (self.session.table.level.time_limit.is_some() && !self.description().real_time);
        has_begun && !self.session.is_over() && self.replay.is_none()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.session.table.level.time_limit.map(|limit| limit.saturating_sub(self.session.time))
    }

    /// Plays whatever has come due. `covered` is whether a dialog stops the game. Says when to come back.
    pub fn update(&mut self, covered: bool, now: Duration) -> Option<Duration> {
        let running = !covered && !self.paused && self.failed.is_none();
        let since = std::mem::replace(&mut self.last_update, Some(now).filter(|_| running));
        let mut next = Vec::new();
        if running {
            if self.is_timed() {
                self.session.time += since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
                // Without a countdown the clock shows minutes, so that a window with a player thinking can rest.
                let to_next_minute =
                    Duration::from_secs(self.session.time.as_secs() / 60 * 60 + 60) - self.session.time;
                next.push(
                    self.time_left()
                        .map_or(to_next_minute, |left| Duration::from_millis(u64::from(left.subsec_millis()) + 1)),
                );
                if self.time_left() == Some(Duration::ZERO) {
                    self.play(Mover::Clock("timeout".to_owned()), now);
                }
            }
            next.extend(self.play_due_moves(now));
            self.theatre.advance(&self.session, now);
            next.extend(self.play_unattended(now));
        } else {
            self.due_from = None;
            self.taps.clear();
            self.held.clear();
        }
        self.news.extend(self.hints.update(&mut self.session));
        self.theatre.advance(&self.session, now);
        if self.theatre.is_busy(&self.session, now) {
            next.push(self.theatre.stillness(now));
        } else if self.session.is_over() {
            self.ended.get_or_insert(now);
        }
        next.into_iter().min()
    }

    /// Ticks keep to the clock, whatever the frame rate.
    fn play_due_moves(&mut self, now: Duration) -> Option<Duration> {
        loop {
            let Some(due) = self.session.status().due.clone().filter(|_| self.failed.is_none()) else {
                self.due_from = None;
                return None;
            };
            let from = self.due_from.get_or_insert(now);
            let at = (*from + Duration::from_millis(due.after_ms.max(1).into())).max(now.saturating_sub(MOST_LAG));
            if at > now {
                return Some(at - now);
            }
            *from = at;
            let held = self.held.last().filter(|(.., from)| *from <= at).map(|(_, play, _)| play.clone());
            let steered = self.taps.pop_front().or(held);
            let mover = match &mut self.replay {
                Some(moves) => Mover::Clock(moves.pop_front()?),
                None if self.session.is_bots_turn() => Mover::Bot,
                None => Mover::Clock(steered.unwrap_or(due.play)),
            };
            self.theatre.advance(&self.session, at);
            self.theatre.keep_up(at);
            self.play(mover, at);
        }
    }

    /// Bots, replays and "show me", each after a pause to follow them by.
    fn play_unattended(&mut self, now: Duration) -> Option<Duration> {
        if self.session.is_over()
            || self.failed.is_some()
            || self.session.status().due.is_some()
            || self.theatre.is_busy(&self.session, now)
        {
            return None;
        }
        let mover = match &self.replay {
            Some(moves) => Mover::Clock(moves.front()?.clone()),
            None if self.session.is_bots_turn() => Mover::Bot,
            None => Mover::Person(self.hints.demonstrated()?.to_owned()),
        };
        let pause = if self.prompt().is_some() {
            BOT_READING
        } else if self.description().solver {
            BOT_PAUSE / 3
        } else {
            BOT_PAUSE
        };
        let at = *self.idle_since.get_or_insert(now) + pause;
        if at <= now {
            self.replay.as_mut().and_then(VecDeque::pop_front);
            self.play(mover, now);
        }
        Some(at.saturating_sub(now))
    }
}
