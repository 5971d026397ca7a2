//! The keys and the pointer that steer a game in real time.

use std::{collections::VecDeque, time::Duration};

use ludoteca_sdk::scene::Key;

use super::Driver;

/// A finger rests on a key for several ticks, and a tap should still be one move.
const LONGEST_TAP: Duration = Duration::from_millis(120);

struct HeldKey {
    key: Key,
    play: String,
    repeats_from: Duration,
}

#[derive(Default)]
pub(super) struct Steering {
    /// The moves of taps since the last tick.
    taps: VecDeque<String>,
    held: Vec<HeldKey>,
    /// The moves that lead towards a held pointer. Ticks take them in turn, which slides along a wall.
    towards_pointer: Vec<String>,
    pointer_ticks: usize,
}

impl Steering {
    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    /// What takes the place of the tick that is due `at`.
    pub(super) fn take_move(&mut self, at: Duration) -> Option<String> {
        if let Some(tap) = self.taps.pop_front() {
            return Some(tap);
        }
        if let Some(held) = self.held.last() {
            return (held.repeats_from <= at).then(|| held.play.clone());
        }
        self.pointer_ticks += 1;
        let turn = self.pointer_ticks.checked_rem(self.towards_pointer.len())?;
        Some(self.towards_pointer[turn].clone())
    }
}

impl Driver {
    /// A key that is bound to `play` has gone down.
    pub fn hold_key(&mut self, key: Key, play: String, now: Duration) {
        self.release_key(key);
        let repeats_from = if self.steering.held.is_empty() { now + LONGEST_TAP } else { now };
        self.steering.held.push(HeldKey { key, play: play.clone(), repeats_from });
        self.tap(play, now);
    }

    pub fn release_key(&mut self, key: Key) {
        self.steering.held.retain(|held| held.key != key);
    }

    /// A tap between two ticks takes the next tick, and many take a tick each. With no tick due, it is a move.
    pub fn tap(&mut self, play: String, now: Duration) {
        if self.session.status().due.is_some() || self.is_in_slow_move() {
            self.steering.taps.push_back(play);
        } else {
            self.submit(self.persons_move(play), now);
        }
    }

    /// The moves that lead towards the pointer, or none once it is let go.
    pub fn steer_by_pointer(&mut self, moves: Vec<String>) {
        self.steering.towards_pointer = moves;
    }
}
