//! All that happens by the clock: time played, ticks and the keys that steer them, and bots' pauses.

use std::{collections::VecDeque, time::Duration};

use ludoteca_sdk::scene::Key;

use super::{Mover, Playing};
use crate::screens::command::Command;

const BOT_PAUSE: Duration = Duration::from_millis(450);
/// Long enough to read the question that a bot was asked.
const BOT_READING: Duration = Duration::from_millis(1800);
/// After a longer hitch the game waits, rather than racing to catch up.
const MOST_LAG: Duration = Duration::from_millis(400);
/// A finger rests on a key for several ticks, and a tap should still be one move.
const LONGEST_TAP: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct Pace {
    last_update: Option<Duration>,
    /// When the clock's next move is timed from, and a bot's or a replay's.
    due_from: Option<Duration>,
    idle_since: Option<Duration>,
    /// The moves of keys pressed since the last tick.
    taps: VecDeque<String>,
    /// Each with its move, and the time from which it repeats.
    held: Vec<(Key, String, Duration)>,
}

impl Pace {
    /// The pause before a bot's move starts afresh.
    pub fn begin_pause(&mut self) {
        self.idle_since = None;
    }
}

impl Playing {
    fn bound(&self, key: Key) -> Option<String> {
        let binding = self.theatre.scene()?.keys.iter().find(|binding| binding.key == key)?;
        if let Command::Move(play) = &binding.play { Some(play.clone()) } else { None }
    }

    /// Returns whether the game has a use for the key.
    pub fn press(&mut self, key: Key, repeat: bool, now: Duration) -> bool {
        let Some(play) = self.bound(key).filter(|_| self.is_persons_turn()) else { return false };
        if self.description().real_time && !repeat {
            self.pace.held.retain(|(held, ..)| *held != key);
            self.pace.held.push((key, play.clone(), if self.pace.held.is_empty() { now + LONGEST_TAP } else { now }));
            // A tap between two ticks takes the next tick; many take a tick each.
            if self.session.status().due.is_some() {
                self.pace.taps.push_back(play);
                return true;
            }
        }
        if !repeat || (!self.description().real_time && key != Key::Space) {
            self.play(Mover::Person(play), now);
        }
        true
    }

    pub fn release(&mut self, key: Key) {
        self.pace.held.retain(|(held, ..)| *held != key);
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
        let since = std::mem::replace(&mut self.pace.last_update, Some(now).filter(|_| running));
        let mut next = Vec::new();
        if running {
            if self.is_timed() {
                self.session.time += since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
                let into_second = Duration::from_millis(self.session.time.subsec_millis().into());
                next.push(self.time_left().map_or(Duration::from_secs(1) - into_second, |left| {
                    Duration::from_millis(u64::from(left.subsec_millis()) + 1)
                }));
                if self.time_left() == Some(Duration::ZERO) {
                    self.play(Mover::Clock("timeout".to_owned()), now);
                }
            }
            next.extend(self.play_due_moves(now));
            self.theatre.advance(&self.session, now);
            next.extend(self.play_unattended(now));
        } else {
            self.pace.due_from = None;
            self.pace.taps.clear();
            self.pace.held.clear();
        }
        self.news.extend(self.hints.update(&mut self.session));
        self.theatre.advance(&self.session, now);
        if self.theatre.is_busy(&self.session, now) {
            next.push(self.theatre.stillness(now));
        } else if self.session.is_over() && self.ended.is_none() {
            self.ended = Some(now);
            self.theatre.sound(if self.is_won() { "win" } else { "lose" });
        }
        next.into_iter().min()
    }

    /// Ticks keep to the clock, whatever the frame rate.
    fn play_due_moves(&mut self, now: Duration) -> Option<Duration> {
        loop {
            let Some(due) = self.session.status().due.clone().filter(|_| self.failed.is_none()) else {
                self.pace.due_from = None;
                return None;
            };
            let from = self.pace.due_from.get_or_insert(now);
            let at = (*from + Duration::from_millis(due.after_ms.max(1).into())).max(now.saturating_sub(MOST_LAG));
            if at > now {
                return Some(at - now);
            }
            *from = at;
            let held = self.pace.held.last().filter(|(.., from)| *from <= at).map(|(_, play, _)| play.clone());
            let steered = self.pace.taps.pop_front().or(held);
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
        let at = *self.pace.idle_since.get_or_insert(now) + pause;
        if at <= now {
            self.replay.as_mut().and_then(VecDeque::pop_front);
            self.play(mover, now);
        }
        Some(at.saturating_sub(now))
    }
}
