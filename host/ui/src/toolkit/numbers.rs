//! Sliders and steppers: controls for a whole number in a range.

use std::ops::RangeInclusive;

use glam::Vec2;
use ludoteca_sdk::{
    Text,
    scene::{Align, Node, palette},
};

use super::{Area, Element, FINGER, Icon, Target, WidgetId, WidgetKind, drawn, icon_button, row, target::Role, text};

const KNOB: f32 = 28.0;
const TRACK: f32 = 8.0;

#[derive(Clone)]
pub struct Slider<M> {
    value: i32,
    range: RangeInclusive<i32>,
    step: i32,
    message: fn(i32) -> M,
}

impl<M> Slider<M> {
    fn span(&self) -> f32 {
        (self.range.end() - self.range.start()).max(1) as f32
    }

    fn message_for(&self, value: i32) -> M {
        (self.message)(value.min(*self.range.end()).max(*self.range.start()))
    }

    /// For the pointer at `x`, on a slider that fills `area`.
    pub(super) fn at(&self, x: f32, area: Area) -> M {
        let share = ((x - area.low.x - KNOB / 2.0) / (area.size.x - KNOB)).clamp(0.0, 1.0);
        let steps = (share * self.span() / self.step as f32).round() as i32;
        self.message_for(self.range.start() + steps * self.step)
    }

    pub(super) fn kind(&self) -> WidgetKind {
        WidgetKind::Slider { value: self.value, least: *self.range.start(), most: *self.range.end() }
    }

    pub(super) fn stepped(&self, steps: i32) -> M {
        self.message_for(self.value.saturating_add(steps.saturating_mul(self.step)))
    }
}

/// Set by pressing or dragging, and by the arrow keys, Home and End.
pub fn slider<'a, M: Clone + PartialEq + 'a>(
    value: i32,
    range: RangeInclusive<i32>,
    step: i32,
    message: fn(i32) -> M,
) -> Element<'a, M> {
    let slider = Slider { value, range, step: step.max(1), message };
    let draw = move |canvas: &mut super::Canvas<M>, area: Area| {
        let share = ((value - slider.range.start()) as f32 / slider.span()).clamp(0.0, 1.0);
        let track = area.inset(Vec2::new(KNOB / 2.0, (area.size.y - TRACK) / 2.0));
        let filled = Area { size: track.size * Vec2::new(share, 1.0), ..track };
        canvas.rect(track, TRACK / 2.0, palette::SAND);
        canvas.rect(filled, TRACK / 2.0, palette::BLUE);
        let knob = Node::circle(KNOB, palette::WHITE).border(3.0, palette::BLUE).shadow(2.0);
        canvas.node(&knob, Vec2::new(filled.high().x, area.centre().y));
        let id = WidgetId::Control(message(*slider.range.start()));
        // The words just before it say what it sets.
        let spoken = canvas.placed.words.last().cloned().unwrap_or_default();
        canvas.add_target(Target { role: Role::Slider(slider), spoken, ..Target::over(id, area, 12.0) });
    };
    drawn(draw).height(FINGER).min_width(3.0 * FINGER)
}

/// The number between a minus and a plus.
pub fn stepper<'a, M: Clone + PartialEq>(
    value: i32,
    range: RangeInclusive<i32>,
    message: fn(i32) -> M,
) -> Element<'a, M> {
    let name = message(*range.start());
    let button = |icon, label, id, to| {
        let mut button = icon_button(icon, Text::message(label), message(to));
        button.control = Some((id, message(to)));
        button.enabled(range.contains(&to))
    };
    let number = text(value.to_string(), 22.0).bold().align(Align::Center).min_width(32.0);
    row(4.0)
        .rigid()
        .with(button(Icon::Minus, "fewer", WidgetId::Less(name.clone()), value.saturating_sub(1)))
        .with(number)
        .with(button(Icon::Plus, "more", WidgetId::More(name), value.saturating_add(1)))
}
