//! A game's screen: its scene, between the toolbar and the footer, and what lies over it.

use std::time::Duration;

use glam::Vec2;
use ludoteca_sdk::{
    host::protocol::{Purpose, Viewing},
    scene::{Gesture, Node, palette},
};

use super::{Playing, closing, footer::FOOTER, prompt, toolbar::TOOLBAR, workshop};
use crate::{
    problem::Problem,
    screens::{
        canvas::{Area, Canvas, Staging},
        command::Command,
        problem_panel,
        profile::Profile,
        widgets::{Card, button, message},
    },
};

impl Playing {
    /// Where the scene goes, in a window of this size.
    pub fn area(&self, size: Vec2) -> Area {
        Area::between(
            Vec2::new(0.0, TOOLBAR + 3.0),
            Vec2::new(size.x - if self.workshop.open { workshop::WIDTH } else { 0.0 }, size.y - FOOTER - 3.0),
        )
    }

    pub fn look(&mut self, size: Vec2, now: Duration) {
        let purpose = if self.workshop.open { Purpose::Workshop } else { Purpose::Play };
        self.theatre.look(&self.session, Viewing { aspect: self.area(size).aspect().clamp(1.0, 2.4), purpose }, now);
    }

    pub fn problems(&self) -> Vec<&Problem> {
        let mut problems: Vec<&Problem> = Vec::new();
        for problem in self
            .script_problems
            .iter()
            .chain(self.failed.iter().map(|(_, problem)| problem))
            .chain(&self.theatre.problem)
            .chain(&self.workshop.study.problem)
        {
            if problems.iter().all(|seen| seen.to_string() != problem.to_string()) {
                problems.push(problem);
            }
        }
        problems
    }

    pub fn shows_result(&self) -> bool {
        self.ended.is_some() && !self.result_hidden
    }

    /// When a dialog has it `covered`, its own cards make way.
    pub fn draw(&self, canvas: &mut Canvas, profile: &Profile, covered: bool, now: Duration) {
        let settings = profile.settings();
        let (area, translator) = (self.area(canvas.size), &self.session.table.library.translator);
        let may_move = self.is_persons_turn() || (self.workshop.open && self.replay.is_none());
        match self.theatre.scene() {
            _ if self.paused => self.draw_pause(canvas, area),
            Some(scene) => {
                let heat = self.workshop.heat();
                let staging = Staging {
                    from: self
                        .theatre
                        .transition(now)
                        .filter(|_| !settings.reduced_motion || self.description().real_time),
                    live: true,
                    heat: &heat,
                };
                canvas.add_scene(scene, area, translator, staging);
                if !may_move {
                    canvas.targets.iter_mut().for_each(|target| target.offers.clear());
                }
                scene.prompt.iter().filter(|_| !covered).for_each(|asked| {
                    prompt::draw(canvas, self, asked, area, settings.classroom, self.is_persons_turn())
                });
                self.ring_hint(canvas);
            }
            None => {}
        }
        if self.shows_result() && !self.paused && !covered {
            closing::draw(canvas, self, profile.scores(), area, self.confetti_left(settings, now));
        }
        self.draw_footer(canvas);
        self.draw_toolbar(canvas);
        if self.workshop.open {
            workshop::draw(
                canvas,
                self,
                Area {
                    centre: Vec2::new(canvas.size.x - workshop::WIDTH / 2.0, area.centre.y),
                    size: Vec2::new(workshop::WIDTH, area.size.y),
                },
            );
        }
        if !self.problems_dismissed {
            let footnote = if self.failed.is_some() {
                "move-taken-back"
            } else if std::sync::Arc::ptr_eq(&self.library, &self.session.table.library) {
                "game-goes-on"
            } else {
                "last-good-rules"
            };
            problem_panel::draw(canvas, area, &self.problems(), &canvas.words(footnote));
        }
    }

    fn ring_hint(&self, canvas: &mut Canvas) {
        let Some(hint) = self.hints.shown.clone().map(Command::Move) else { return };
        let offers = || {
            canvas.targets.iter().flat_map(|target| {
                target.offers.iter().filter(|offer| offer.play == hint).map(move |offer| (target, &offer.gesture))
            })
        };
        let (mut keys, click) = (Vec::new(), offers().find(|(_, gesture)| **gesture == Gesture::Click));
        if let Some((target, gesture)) = click.or_else(|| offers().next()) {
            keys.push(&target.key);
            if let Gesture::Drop { on } = gesture {
                keys.push(on);
            }
        }
        let ringed: Vec<_> = canvas.targets.iter().filter(|target| keys.contains(&&target.key)).cloned().collect();
        ringed.iter().for_each(|target| canvas.ring(target, palette::GOLD.darker(0.08)));
    }

    fn draw_pause(&self, canvas: &mut Canvas, area: Area) {
        let mut card = Card::titled(message("paused"), 340.0);
        card.add(Node::picture("😴", 84.0, 84.0), 18.0);
        card.add(button(message("resume"), 240.0, palette::GREEN, Command::Pause).key("resume"), 0.0);
        canvas.add_in(&card.sheet(area, None), true);
        canvas.default = Some(Command::Pause);
    }
}
