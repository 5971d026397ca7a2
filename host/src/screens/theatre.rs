//! Plays a move's beats in order. The game has long since decided; this only catches up with it.

use std::{collections::VecDeque, time::Duration};

use glam::Vec2;
use ludoteca_sdk::{
    host::protocol::{Beat, Viewing},
    scene::Scene,
};

use super::{canvas::Widget, command::Command};
use crate::{play::Session, problem::Problem};

const LAST_BEAT: Duration = Duration::from_millis(150);

/// A state, and its scene once somebody has looked.
#[derive(Default)]
struct Tableau {
    state: String,
    scene: Option<Scene<Command>>,
}

#[derive(Default)]
pub struct Theatre {
    queue: VecDeque<Beat>,
    from: Tableau,
    to: Tableau,
    began: Duration,
    ends: Duration,
    viewing: Option<Viewing>,
    sounds: Vec<String>,
    /// Why the scene is blank.
    pub problem: Option<Problem>,
}

impl Theatre {
    /// Takes the session's new beats, to begin at `now` if none is playing.
    pub fn queue(&mut self, session: &mut Session, now: Duration) {
        self.ends = self.ends.max(now);
        self.queue.extend(session.take_beats());
    }

    fn show(&mut self, state: String, length: Duration) {
        self.from = std::mem::replace(&mut self.to, Tableau { state, scene: None });
        (self.began, self.ends) = (self.ends, self.ends + length);
    }

    pub fn advance(&mut self, session: &Session, now: Duration) {
        while now >= self.ends {
            match self.queue.pop_front() {
                Some(Beat::Show { state, ms }) => self.show(state, Duration::from_millis(ms.min(60_000).into())),
                Some(Beat::Sound { name }) => self.sounds.push(name),
                Some(_) => {}
                None if self.to.state == session.state() => return,
                None => {
                    self.ends = self.ends.max(now.saturating_sub(LAST_BEAT));
                    self.show(
                        session.state().to_owned(),
                        if self.to.state.is_empty() { Duration::ZERO } else { LAST_BEAT },
                    );
                }
            }
        }
    }

    /// Goes straight to the end of the beats.
    pub fn skip(&mut self, session: &Session) {
        self.queue.clear();
        if self.to.state != session.state() {
            self.to = Tableau { state: session.state().to_owned(), scene: None };
        }
        (self.began, self.ends) = (Duration::ZERO, Duration::ZERO);
    }

    /// Cuts the beats short, for a game that cannot wait for them. Their sounds still play.
    pub fn keep_up(&mut self, now: Duration) {
        while let Some(beat) = self.queue.pop_front() {
            match beat {
                Beat::Show { state, .. } => self.show(state, Duration::ZERO),
                Beat::Sound { name } => self.sounds.push(name),
                _ => {}
            }
        }
        self.ends = self.ends.min(now);
    }

    /// Makes the move just played begin with this node where it was dropped, rather than back at home.
    pub fn start_from(&mut self, session: &Session, key: &str, offset: Vec2) {
        fn displace(nodes: &mut [Widget], key: &str, offset: Vec2) {
            for node in nodes {
                if node.key.as_deref() == Some(key) {
                    node.at = (Vec2::from(node.at) + offset * node.scale).into();
                }
                displace(&mut node.children, key, offset);
            }
        }
        if let Some(scene) = self.to.scene.as_mut().filter(|_| self.to.state != session.state()) {
            displace(&mut scene.nodes, key, offset);
        }
    }

    /// The same states look different now: the rules or the language have changed.
    pub fn redraw(&mut self) {
        self.viewing = None;
    }

    pub fn is_busy(&self, session: &Session, now: Duration) -> bool {
        now < self.ends || !self.queue.is_empty() || self.to.state != session.state()
    }

    /// How long nothing will move, though the beat goes on: while an answer is being read, say.
    pub fn stillness(&self, now: Duration) -> Duration {
        if self.from.state == self.to.state { self.ends.saturating_sub(now) } else { Duration::ZERO }
    }

    /// Lines of the log whose moment has not come.
    pub fn lines_to_come(&self) -> usize {
        self.queue.iter().filter(|beat| matches!(beat, Beat::Say { .. })).count()
    }

    pub fn sound(&mut self, name: &str) {
        self.sounds.push(name.to_owned());
    }

    pub fn take_sounds(&mut self) -> Vec<String> {
        let mut sounds = std::mem::take(&mut self.sounds);
        sounds.dedup();
        sounds
    }

    /// Asks the game for the scenes that this moment needs.
    pub fn look(&mut self, session: &Session, viewing: Viewing, now: Duration) {
        if self.viewing.replace(viewing) != Some(viewing) {
            (self.from.scene, self.to.scene) = (None, None);
        }
        let needed = [(true, &mut self.to), (now < self.ends, &mut self.from)];
        for (_, tableau) in needed
            .into_iter()
            .filter(|(needed, tableau)| *needed && tableau.scene.is_none() && !tableau.state.is_empty())
        {
            let viewed = session.table.view(&tableau.state, viewing);
            self.problem = viewed.as_ref().err().cloned();
            tableau.scene = Some(viewed.unwrap_or_default().map(&Command::Move));
        }
    }

    pub fn scene(&self) -> Option<&Scene<Command>> {
        self.to.scene.as_ref()
    }

    /// The scene before, and how far from it this moment is.
    pub fn transition(&self, now: Duration) -> Option<(&Scene<Command>, f32)> {
        let from = self.from.scene.as_ref().filter(|_| now < self.ends && self.ends > self.began)?;
        Some((from, now.saturating_sub(self.began).div_duration_f32(self.ends - self.began).min(1.0)))
    }
}
