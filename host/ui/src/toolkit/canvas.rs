//! Collects one screen's marks, and notes what can be pointed at.

use glam::{Affine2, Vec2};
use ludoteca_engine::assets::{Drawing, Mark, Translator};
use ludoteca_sdk::scene::{Align, Color, Node, Shape, Stroke, palette};

use super::{
    Area, Target, Viewport,
    focus::Focus,
    measure::{LINE_HEIGHT, line_count, text_width},
    scrolling::{Offsets, ScrollId},
    target::Placed,
};

/// What an element takes over from those around it.
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    pub opacity: f32,
    pub clip: Area,
    pub scroll: Option<ScrollId>,
    pub in_game: bool,
    pub is_on_a_control: bool,
}

pub struct Canvas<'a, M> {
    pub(super) viewport: Viewport,
    /// The host's own, for the words of elements.
    pub(super) translator: &'a Translator,
    pub(super) drawing: &'a mut Drawing,
    pub(super) focus: &'a Focus<M>,
    pub(super) offsets: &'a Offsets,
    pub(super) placed: Placed<M>,
    pub(super) inherited: Inherited,
    /// The dragged node's marks, which go on top.
    pub(super) lifted: Vec<Mark>,
}

impl<'a, M: Clone + PartialEq> Canvas<'a, M> {
    pub(super) fn new(
        viewport: Viewport,
        translator: &'a Translator,
        drawing: &'a mut Drawing,
        focus: &'a Focus<M>,
        offsets: &'a Offsets,
    ) -> Self {
        let inherited =
            Inherited { opacity: 1.0, clip: viewport.area(), scroll: None, in_game: false, is_on_a_control: false };
        Self { viewport, translator, drawing, focus, offsets, placed: Placed::default(), inherited, lifted: Vec::new() }
    }

    pub(super) fn to_pixels(&self) -> Affine2 {
        Affine2::from_scale(Vec2::splat(self.viewport.pixels_per_point))
    }

    fn mark(&self, shape: Shape, area: Area) -> Mark {
        Mark {
            shape,
            size: area.size,
            transform: self.to_pixels() * Affine2::from_translation(area.centre()),
            resting_scale: self.viewport.pixels_per_point,
            opacity: self.inherited.opacity,
        }
    }

    pub fn shape(&mut self, shape: Shape, area: Area) {
        let mark = self.mark(shape, area);
        self.drawing.push(mark, &|text| self.translator.text(text));
    }

    pub fn rect(&mut self, area: Area, radius: f32, color: Color) {
        self.shape(Shape::Rect { radius, fill: color.into(), border: Stroke::default(), shadow: 0.0 }, area);
    }

    /// A node and its children, as a picture that takes no input.
    pub fn node(&mut self, node: &Node, at: Vec2) {
        let transform = self.to_pixels() * Affine2::from_translation(at);
        self.drawing.add(node, transform, self.inherited.opacity, &|text| self.translator.text(text));
    }

    /// What `draw` adds shows only within `area`.
    pub fn clipped<T>(&mut self, area: Area, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.inherited.clip;
        self.clip_to(area.within(outer));
        let result = draw(self);
        self.clip_to(outer);
        result
    }

    fn clip_to(&mut self, area: Area) {
        self.inherited.clip = area;
        let mark = self.mark(Shape::Group, area);
        self.drawing.marks.push(mark);
    }

    pub(super) fn add_target(&mut self, target: Target<M>) {
        let Inherited { clip, scroll, in_game, .. } = self.inherited;
        self.placed.targets.push(Target { clip, scroll, in_game, ..target });
    }

    /// The targets so far, from the back to the front.
    pub fn targets(&self) -> &[Target<M>] {
        &self.placed.targets
    }

    pub fn ring(&mut self, target: &Target<M>, color: Color) {
        let scale = target.transform.matrix2.x_axis.length().max(0.01);
        self.clipped(target.clip, |canvas| {
            for (reach, width, color) in [(7.5, 7.0, palette::WHITE), (6.0, 4.0, color)] {
                let reach = reach / scale;
                let border = Stroke { width: width / scale, color };
                let fill = palette::CLEAR.into();
                canvas.drawing.marks.push(Mark {
                    shape: Shape::Rect { radius: target.radius + reach, fill, border, shadow: 0.0 },
                    size: target.size + 2.0 * reach,
                    transform: canvas.to_pixels() * target.transform,
                    resting_scale: scale * canvas.viewport.pixels_per_point,
                    opacity: 1.0,
                });
            }
        });
    }

    /// Adds what floats over everything: the focus ring, the dragged node and a label.
    pub(super) fn finish(mut self) -> Placed<M> {
        let placed = std::mem::take(&mut self.placed);
        for (target, color) in self.focus.rings(&placed) {
            self.ring(target, color);
        }
        self.drawing.marks.append(&mut self.lifted);
        if let Some(target) = self.focus.labelled(&placed)
            && let Some(label) = target.label.as_deref().filter(|label| !label.is_empty())
        {
            self.tooltip(label, target.area());
        }
        placed
    }

    fn tooltip(&mut self, label: &str, subject: Area) {
        const FONT: f32 = 15.0;
        const PADDING: Vec2 = Vec2::new(12.0, 6.0);
        const GAP: f32 = 12.0;
        let room = self.viewport.area().inset(Vec2::splat(4.0));
        let width = (text_width(label, FONT, false) + 2.0).min(room.size.x.min(380.0) - 2.0 * PADDING.x);
        let height = line_count(label, FONT, false, width).min(4) as f32 * FONT * LINE_HEIGHT;
        let size = Vec2::new(width, height) + 2.0 * PADDING;
        let above = subject.low.y - GAP - size.y;
        let top = if above > room.low.y { above } else { subject.high().y + GAP };
        let low = Vec2::new(subject.centre().x - size.x / 2.0, top).min(room.high() - size).max(room.low);
        let area = Area { low, size };
        self.rect(area, 10.0, palette::INK.faded(0.94));
        let words = Shape::Text {
            text: label.into(),
            font_size: FONT,
            color: palette::WHITE,
            bold: false,
            align: Align::Center,
        };
        self.shape(words, area.inset(PADDING));
    }
}
