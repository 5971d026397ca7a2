//! A level's picture, which plays by itself while it is pointed at.

use std::time::Duration;

use glam::Vec2;
use ludoteca_engine::{play::Session, script};
use ludoteca_sdk::host::protocol::Purpose;

use crate::{
    screens::animator::{Animator, Room},
    toolkit::{Area, Canvas, SceneView},
};

const ROOM: Room = Room { size: Vec2::new(900.0, 600.0), purpose: Purpose::Preview };
/// A level whose rules take longer than this over a move stays a still picture.
const PATIENCE: Duration = Duration::from_millis(25);

pub struct Preview {
    session: Session,
    animator: Animator,
    is_stuck: bool,
}

impl Preview {
    pub fn new(mut session: Session) -> Self {
        session.animated = true;
        session.setup.skill = 1.0;
        Self { animator: Animator::new(session.state(), ROOM), session, is_stuck: false }
    }

    /// Says whether it is moving.
    pub fn advance(&mut self, is_playing: bool, now: Duration) -> bool {
        let is_playing = is_playing && !self.is_stuck && !self.session.is_over();
        self.animator.advance(now);
        let is_real_time = self.session.table.library.plugin.description.real_time;
        if is_playing && (is_real_time || !self.animator.is_busy(now)) {
            self.play_a_move(now);
            if is_real_time {
                self.animator.skip();
            }
        }
        self.animator.take_sounds();
        is_playing || self.animator.is_busy(now)
    }

    fn play_a_move(&mut self, now: Duration) {
        let library = self.session.table.library.clone();
        let deadline = library.platform().now() + PATIENCE;
        let played = script::interruptible(&|| library.platform().now() > deadline, || self.session.play_bot());
        self.is_stuck = !matches!(played, Some(Ok(())));
        self.session.take_trace();
        self.animator.queue(self.session.state().to_owned(), self.session.take_beats(), now);
    }

    pub fn draw<M: Clone + PartialEq>(&self, canvas: &mut Canvas<M>, area: Area, now: Duration) {
        let table = &self.session.table;
        let transition = self.animator.transition(table, now);
        let view = SceneView {
            scene: &self.animator.scene(table),
            translator: &table.library.translator,
            from: transition.as_ref().map(|(scene, share)| (&**scene, *share)),
            is_live: false,
            message: None,
            heat: &[],
        };
        canvas.scene(&view, area);
    }
}
