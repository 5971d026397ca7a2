//! Hover, clicks, dragging and keyboard focus, all derived from the offers of nodes.

use std::time::Duration;

use glam::Vec2;
use ludoteca_sdk::scene::{Color, Gesture, palette};

use super::{Button, canvas::Target, command::Command};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const DRAG_PIXELS: f32 = 8.0;

#[derive(Default)]
pub struct Focus {
    pointer: Option<Vec2>,
    hovered: Option<String>,
    /// The node under the left button, and where it was pressed.
    pressed: Option<(String, Vec2)>,
    dragging: bool,
    last_press: Option<(String, Button, Duration)>,
    /// The node that the keyboard is on, and where, in case it goes away.
    focused: Option<(String, Vec2)>,
    /// Picked up with Enter.
    carried: Option<String>,
}

fn find<'a>(targets: &'a [Target], key: &str) -> Option<&'a Target> {
    targets.iter().find(|target| target.key == key)
}

fn offer(target: &Target, gesture: &Gesture) -> Option<Command> {
    target.offers.iter().find(|offer| offer.gesture == *gesture).map(|offer| offer.play.clone())
}

fn drop_on(source: &Target, target: &Target) -> Option<Command> {
    offer(source, &Gesture::Drop { on: target.key.clone() })
}

fn can_be_dragged(target: &Target) -> bool {
    target.offers.iter().any(|offer| matches!(offer.gesture, Gesture::Drop { .. }))
}

fn under(targets: &[Target], point: Vec2, wanted: impl Fn(&Target) -> bool) -> Option<&Target> {
    targets.iter().rfind(|target| wanted(target) && target.contains(point))
}

impl Focus {
    pub fn is_on(&self, key: &str) -> bool {
        self.hovered.as_deref() == Some(key) || self.key() == Some(key)
    }

    pub fn key(&self) -> Option<&str> {
        self.focused.as_ref().map(|(key, _)| key.as_str())
    }

    pub fn hovered(&self) -> Option<&str> {
        self.hovered.as_deref()
    }

    pub fn drag_offset(&self, key: &str) -> Option<Vec2> {
        let (_, from) = self.pressed.as_ref().filter(|(pressed, _)| self.dragging && pressed == key)?;
        Some(self.pointer? - *from)
    }

    /// The tint of a node that offers something.
    pub fn wash(&self, key: &str) -> Option<Color> {
        let pressed = self.pressed.as_ref().is_some_and(|(pressed, _)| pressed == key);
        (self.hovered() == Some(key) && !self.dragging)
            .then(|| if pressed { palette::INK.faded(0.12) } else { palette::WHITE.faded(0.2) })
    }

    fn drop_target<'a>(&self, targets: &'a [Target]) -> Option<(&'a Target, Command)> {
        let source = find(targets, &self.pressed.as_ref().filter(|_| self.dragging)?.0)?;
        let target = under(targets, self.pointer?, |target| drop_on(source, target).is_some())?;
        Some((target, drop_on(source, target)?))
    }

    pub fn rings<'a>(&self, targets: &'a [Target]) -> Vec<(&'a Target, Color)> {
        let keyed = [(self.carried.as_deref(), palette::GOLD), (self.key(), palette::BLUE)];
        let keyed = keyed.into_iter().filter_map(|(key, color)| Some((find(targets, key?)?, color)));
        keyed.chain(self.drop_target(targets).map(|(target, _)| (target, palette::GOLD))).collect()
    }

    pub fn labelled<'a>(&self, targets: &'a [Target]) -> Option<&'a Target> {
        find(targets, self.key().or(self.hovered()).filter(|_| self.pressed.is_none())?)
    }

    /// Whether the pointer is over something that offers anything.
    pub fn is_over_offer(&self, targets: &[Target]) -> bool {
        self.hovered().and_then(|key| find(targets, key)).is_some_and(|target| !target.offers.is_empty())
    }

    /// Returns whether that changed what is hovered.
    pub fn refresh(&mut self, targets: &[Target]) -> bool {
        let at = |wanted: fn(&Target) -> bool| under(targets, self.pointer?, wanted);
        let hovered = at(|target| !target.offers.is_empty())
            .or_else(|| at(|target| target.label.is_some()))
            .map(|target| target.key.clone());
        std::mem::replace(&mut self.hovered, hovered.clone()) != hovered
    }

    pub fn point(&mut self, at: Vec2, targets: &[Target]) {
        self.pointer = Some(at);
        self.dragging |= self.pressed.as_ref().is_some_and(|(key, from)| {
            from.distance(at) > DRAG_PIXELS && find(targets, key).is_some_and(can_be_dragged)
        });
        self.refresh(targets);
    }

    /// `was_visible` keeps a click from landing on something that appeared only as the beats were skipped.
    pub fn press(
        &mut self,
        button: Button,
        at: Vec2,
        now: Duration,
        targets: &[Target],
        was_visible: impl Fn(&str) -> bool,
    ) -> Option<Command> {
        self.clear();
        self.point(at, targets);
        let target =
            under(targets, at, |target| !target.offers.is_empty()).filter(|target| was_visible(&target.key))?;
        let again = self.last_press.replace((target.key.clone(), button, now)).is_some_and(|(key, last, then)| {
            key == target.key && last == button && now.saturating_sub(then) < DOUBLE_CLICK
        });
        let double =
            offer(target, if button == Button::Left { &Gesture::DoubleClick } else { &Gesture::DoubleRightClick })
                .filter(|_| again);
        if double.is_some() {
            self.last_press = None;
        } else if button == Button::Left {
            self.pressed = Some((target.key.clone(), at));
        }
        double
    }

    /// The dragged node's key, and how far it is from home in its own units.
    pub fn dragged(&self, targets: &[Target]) -> Option<(String, Vec2)> {
        let target = find(targets, &self.pressed.as_ref()?.0)?;
        Some((target.key.clone(), self.drag_offset(&target.key)? / target.transform.matrix2.x_axis.length()))
    }

    pub fn release(&mut self, at: Vec2, targets: &[Target]) -> Option<Command> {
        self.point(at, targets);
        let dropped = self.drop_target(targets).map(|(_, command)| command);
        let (key, _) = self.pressed.take()?;
        if std::mem::take(&mut self.dragging) {
            self.last_press = None;
            return dropped;
        }
        offer(find(targets, &key).filter(|target| target.contains(at))?, &Gesture::Click)
    }

    /// Takes the keyboard focus away, and says whether anything was being carried.
    pub fn clear(&mut self) -> bool {
        (self.focused, self.pressed, self.dragging) = (None, None, false);
        self.carried.take().is_some()
    }

    fn reachable<'a>(&self, targets: &'a [Target]) -> Vec<&'a Target> {
        match self.carried.as_deref().and_then(|key| find(targets, key)) {
            Some(source) => targets.iter().filter(|target| drop_on(source, target).is_some()).collect(),
            None => targets
                .iter()
                .filter(|target| offer(target, &Gesture::Click).is_some() || can_be_dragged(target))
                .collect(),
        }
    }

    fn set(&mut self, target: Option<&&Target>) {
        self.focused = target.map(|target| (target.key.clone(), target.centre())).or(self.focused.take());
    }

    /// Tab and Shift+Tab.
    pub fn step(&mut self, forward: bool, targets: &[Target]) {
        let mut round = self.reachable(targets);
        if !forward {
            round.reverse();
        }
        let next = round.iter().position(|target| Some(target.key.as_str()) == self.key()).map_or(0, |index| index + 1);
        self.set(round.get(next).or(round.first()));
    }

    /// An arrow key: to the nearest node that way, keeping to the game or to the controls if it can.
    pub fn go(&mut self, direction: Vec2, targets: &[Target]) {
        let round = self.reachable(targets);
        let Some((key, last_seen)) = &self.focused else { return self.set(round.first()) };
        let here = find(targets, key);
        let from = here.map_or(*last_seen, Target::centre);
        let cost = |target: &Target| {
            let way = target.centre() - from;
            let other_side = here.is_some_and(|here| here.in_game != target.in_game);
            (way.dot(direction) > 2.0 || here.is_none())
                .then(|| (other_side, (way.dot(direction).abs() + 2.5 * way.perp_dot(direction).abs()) as u32))
        };
        self.set(
            round
                .iter()
                .filter_map(|target| Some((cost(target)?, target)))
                .min_by_key(|(cost, _)| *cost)
                .map(|(_, target)| target),
        );
    }

    pub fn is_placed(&self, targets: &[Target]) -> bool {
        self.key().is_some_and(|key| find(targets, key).is_some())
    }

    /// Enter or Space on the focused node.
    pub fn activate(&mut self, targets: &[Target]) -> Option<Command> {
        let target = find(targets, self.key()?)?;
        if let Some(source) = self.carried.take() {
            return drop_on(find(targets, &source)?, target);
        }
        let click = offer(target, &Gesture::Click);
        if click.is_none() && can_be_dragged(target) {
            self.carried = Some(target.key.clone());
        }
        click
    }
}
