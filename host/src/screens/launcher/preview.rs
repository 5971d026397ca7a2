//! A level's picture, which plays by itself while it is pointed at.

use std::time::Duration;

use ludoteca_sdk::host::protocol::{Purpose, Viewing};

use crate::{play::Session, screens::theatre::Theatre};

const VIEWING: Viewing = Viewing { aspect: 1.5, purpose: Purpose::Preview };

pub struct Preview {
    pub session: Session,
    pub theatre: Theatre,
}

impl Preview {
    pub fn new(mut session: Session, now: Duration) -> Self {
        (session.animated, session.setup.skill) = (true, 1.0);
        let mut preview = Self { session, theatre: Theatre::default() };
        preview.update(false, now);
        preview
    }

    /// Returns whether it is moving.
    pub fn update(&mut self, playing: bool, now: Duration) -> bool {
        self.theatre.advance(&self.session, now);
        let in_a_hurry = self.session.table.library.plugin.description.real_time && self.theatre.lines_to_come() == 0;
        if playing && (in_a_hurry || !self.theatre.is_busy(&self.session, now)) && self.session.play_bot().is_ok() {
            if in_a_hurry {
                self.theatre.skip(&self.session);
                self.session.take_beats();
            }
            self.theatre.queue(&mut self.session, now);
            self.session.take_trace();
        }
        self.theatre.take_sounds();
        self.theatre.look(&self.session, VIEWING, now);
        self.theatre.is_busy(&self.session, now) || (playing && !self.session.is_over())
    }
}
