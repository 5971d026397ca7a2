//! Turns nodes into a drawing, and notes what can be pointed at.

use std::collections::{HashMap, HashSet};

use glam::{Affine2, Vec2};
use ludoteca_sdk::{
    Text,
    scene::{Color, Motion, Node, Offer, Scene, Shape, Stroke, palette},
};

use super::{command::Command, focus::Focus, tween};
use crate::assets::{Drawing, Mark, Translator};

pub type Widget = Node<Command>;

/// The layout never has less room than this, in its own units.
const LEAST_ROOM: Vec2 = Vec2::new(800.0, 600.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Area {
    pub fn between(top_left: Vec2, bottom_right: Vec2) -> Self {
        Self { centre: (top_left + bottom_right) / 2.0, size: bottom_right - top_left }
    }

    pub fn aspect(self) -> f32 {
        self.size.x / self.size.y
    }

    pub fn bottom(self) -> f32 {
        self.centre.y + self.size.y / 2.0
    }
}

/// A keyed node as it was placed, in pixels.
#[derive(Clone, Debug)]
pub struct Target {
    pub key: String,
    pub transform: Affine2,
    pub size: Vec2,
    pub radius: f32,
    pub offers: Vec<Offer<Command>>,
    pub label: Option<Text>,
    pub in_game: bool,
}

impl Target {
    pub fn contains(&self, point: Vec2) -> bool {
        self.transform.inverse().transform_point2(point).abs().cmple(self.size / 2.0).all()
    }

    pub fn centre(&self) -> Vec2 {
        self.transform.translation
    }
}

/// How a game's scene is shown.
#[derive(Clone, Copy, Default)]
pub struct Staging<'a> {
    /// The scene before, and how far from it this frame is.
    pub from: Option<(&'a Scene<Command>, f32)>,
    /// Whether its offers can be taken.
    pub live: bool,
    /// From 0 to 1, for each place from 1.
    pub heat: &'a [f32],
}

struct Pass<'a> {
    translator: &'a Translator,
    staging: Staging<'a>,
    in_game: bool,
    earlier: HashMap<&'a str, &'a Widget>,
}

pub struct Canvas<'a> {
    /// In the layout's units.
    pub size: Vec2,
    /// The host's, which plain widgets are translated by.
    pub translator: &'a Translator,
    pub drawing: Drawing,
    pub targets: Vec<Target>,
    /// What Enter does while nothing has the focus.
    pub default: Option<Command>,
    to_pixels: Affine2,
    focus: &'a Focus,
    /// The dragged node's marks, which go on top.
    lifted: Vec<Mark>,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: Vec2, translator: &'a Translator, focus: &'a Focus) -> Self {
        let fit = (pixels.max(Vec2::ONE) / LEAST_ROOM).min_element();
        // On a large screen the controls grow more slowly than the game.
        let scale = if fit > 1.0 { fit.powf(0.75) } else { fit };
        Self {
            size: pixels.max(Vec2::ONE) / scale,
            translator,
            drawing: Drawing::default(),
            targets: Vec::new(),
            default: None,
            to_pixels: Affine2::from_scale(Vec2::splat(scale)),
            focus,
            lifted: Vec::new(),
        }
    }

    pub fn words(&self, id: &str) -> String {
        self.translator.message(id)
    }

    pub fn add(&mut self, widget: &Widget) {
        self.add_in(widget, false);
    }

    /// `in_game` widgets share the arrow keys' round with the game's own nodes.
    pub fn add_in(&mut self, widget: &Widget, in_game: bool) {
        let pass = Pass {
            translator: self.translator,
            staging: Staging { live: true, ..Staging::default() },
            in_game,
            earlier: HashMap::new(),
        };
        self.place(widget, None, (self.to_pixels, self.to_pixels.matrix2.x_axis.x), 1.0, &pass);
    }

    /// Dims all that is there, and puts it out of reach.
    pub fn veil(&mut self, opacity: f32) {
        self.targets.clear();
        self.default = None;
        self.add(
            &Node::rect(self.size.x + 4.0, self.size.y + 4.0, 0.0, palette::INK.faded(opacity))
                .at(self.size.x / 2.0, self.size.y / 2.0),
        );
    }

    pub fn add_scene(&mut self, scene: &Scene<Command>, area: Area, translator: &Translator, staging: Staging) {
        let size = Vec2::new(scene.width, scene.height);
        let fit = (area.size / size).min_element();
        let transform = self.to_pixels
            * Affine2::from_scale_angle_translation(Vec2::splat(fit), 0.0, area.centre - size * fit / 2.0);
        let mut pass = Pass { translator, staging, in_game: true, earlier: HashMap::new() };
        if let Some((from, _)) = staging.from {
            index(&from.nodes, &mut pass.earlier);
        }
        let parent = (transform, transform.matrix2.x_axis.x);
        scene.nodes.iter().for_each(|node| self.place(node, None, parent, 1.0, &pass));
        if let Some((from, t)) = staging.from {
            let mut now = HashMap::new();
            index(&scene.nodes, &mut now);
            self.fade_out(&from.nodes, &now.into_keys().collect(), transform, 1.0 - t, translator);
        }
    }

    fn fade_out(
        &mut self,
        nodes: &[Widget],
        staying: &HashSet<&str>,
        parent: Affine2,
        opacity: f32,
        translator: &Translator,
    ) {
        for node in nodes {
            match &node.key {
                Some(key) if !staying.contains(key.as_str()) && node.motion != Motion::Snap => {
                    self.drawing.add(node, parent, opacity, &|text| translator.text(text))
                }
                _ => self.fade_out(&node.children, staying, parent * tween::transform_of(node), opacity, translator),
            }
        }
    }

    /// `twin` is the unkeyed node that stood in this one's place, with how their parent moves.
    fn place(
        &mut self,
        node: &Widget,
        twin: Option<(&Widget, Motion)>,
        (parent, parent_scale): (Affine2, f32),
        mut opacity: f32,
        pass: &Pass,
    ) {
        let key = node.key.as_deref();
        let earlier = key.map_or(twin, |key| pass.earlier.get(key).map(|old| (*old, node.motion)));
        let pose = match (pass.staging.from, earlier) {
            (Some((_, t)), Some((old, motion))) => tween::between(old, node, motion, t),
            (Some((_, t)), None) if key.is_some() && node.motion != Motion::Snap => {
                opacity *= tween::eased(t);
                tween::resting(node)
            }
            _ => tween::resting(node),
        };
        let dragged_by = key.filter(|_| pass.staging.live).and_then(|key| self.focus.drag_offset(key));
        let transform = Affine2::from_translation(dragged_by.unwrap_or_default()) * parent * pose.transform;
        let (resting_scale, first_mark) = (parent_scale * node.scale, self.drawing.marks.len());
        opacity *= pose.opacity;
        let radius = if let Shape::Rect { radius, .. } = pose.shape { radius } else { pose.size.min_element() * 0.16 };
        let wash = |color: Color| Mark {
            shape: Shape::Rect { radius, fill: color.into(), border: Stroke::default(), shadow: 0.0 },
            size: pose.size,
            transform,
            resting_scale,
            opacity,
        };
        self.drawing.push(Mark { shape: pose.shape, size: pose.size, transform, resting_scale, opacity }, &|text| {
            pass.translator.text(text)
        });
        if let Some(heat) = node.place.and_then(|place| pass.staging.heat.get((place as usize).wrapping_sub(1))) {
            self.drawing.marks.push(wash(heat_color(*heat)));
        }
        if let Some(key) = key.filter(|_| pass.staging.live) {
            let label =
                node.label.as_ref().filter(|_| self.focus.is_on(key)).map(|label| pass.translator.text(label).into());
            let label = label.or_else(|| node.label.as_ref().map(|_| Text::default()));
            self.targets.push(Target {
                key: key.to_owned(),
                transform: parent * tween::transform_of(node),
                size: node.size.into(),
                radius,
                offers: node.offers.clone(),
                label,
                in_game: pass.in_game,
            });
        }
        let twins = pose.earlier_face.filter(|old| old.children.len() == pose.face.children.len());
        for (index, child) in pose.face.children.iter().enumerate() {
            let motion = if earlier.is_some_and(|(_, motion)| motion == Motion::Linear) {
                Motion::Linear
            } else {
                Motion::Glide
            };
            let twin = twins.map(|old| &old.children[index]).filter(|old| {
                old.key.is_none() && std::mem::discriminant(&old.shape) == std::mem::discriminant(&child.shape)
            });
            self.place(child, twin.map(|old| (old, motion)), (transform, resting_scale), opacity, pass);
        }
        if dragged_by.is_some() {
            self.lifted.extend(self.drawing.marks.drain(first_mark..));
        } else if let Some(color) =
            key.filter(|_| pass.staging.live && !node.offers.is_empty()).and_then(|key| self.focus.wash(key))
        {
            self.drawing.marks.push(wash(color));
        }
    }

    pub fn ring(&mut self, target: &Target, color: Color) {
        let (unit, scale) = (self.to_pixels.matrix2.x_axis.x, target.transform.matrix2.x_axis.length().max(0.01));
        for (reach, width, color) in [(7.5, 7.0, palette::WHITE), (6.0, 4.0, color)] {
            let (reach, width) = (reach * unit / scale, width * unit / scale);
            let shape = Shape::Rect {
                radius: target.radius + reach,
                fill: palette::CLEAR.into(),
                border: Stroke { width, color },
                shadow: 0.0,
            };
            self.drawing.marks.push(Mark {
                shape,
                size: target.size + 2.0 * reach,
                transform: target.transform,
                resting_scale: scale,
                opacity: 1.0,
            });
        }
    }

    /// Adds what floats over everything: the dragged node, the focus ring and a label.
    pub fn finish(mut self) -> (Drawing, Vec<Target>, Option<Command>) {
        let targets = std::mem::take(&mut self.targets);
        for (target, color) in self.focus.rings(&targets) {
            self.ring(target, color);
        }
        self.drawing.marks.append(&mut self.lifted);
        let labelled = self.focus.labelled(&targets).and_then(|target| {
            Some((target, target.label.as_ref().filter(|label| !label.is_empty())?.in_language("")))
        });
        if let Some((target, label)) = labelled {
            let unit = self.to_pixels.matrix2.x_axis.x;
            let (centre, reach) =
                (target.centre() / unit, target.size.y * target.transform.matrix2.y_axis.length() / unit / 2.0);
            let width = (crate::assets::line_width(label, 15.0, false) + 26.0).min(380.0);
            let height = crate::assets::wrapped_height(label, 15.0, false, width - 20.0).min(80.0) + 12.0;
            let above = centre.y - reach - height / 2.0 - 12.0;
            let y = if above > height { above } else { centre.y + reach + height / 2.0 + 12.0 };
            let text = Node::text(label, 15.0, width - 20.0, height - 8.0).ink(palette::WHITE);
            self.add(
                &Node::rect(width, height, 10.0, palette::INK.faded(0.94))
                    .with(text)
                    .at(centre.x.clamp(width / 2.0 + 4.0, self.size.x - width / 2.0 - 4.0), y),
            );
        }
        (self.drawing, targets, self.default)
    }
}

/// Darker is more, so that it reads without colour.
fn heat_color(heat: f32) -> Color {
    let (cold, warm, hot) = (Color::rgb(0xf4f8ff), Color::rgb(0xffd24a), Color::rgb(0xe8432e));
    if heat < 0.5 { cold.mix(warm, heat * 2.0) } else { warm.mix(hot, heat.min(1.0) * 2.0 - 1.0) }.faded(0.88)
}

fn index<'a>(nodes: &'a [Widget], keyed: &mut HashMap<&'a str, &'a Widget>) {
    for node in nodes {
        keyed.extend(node.key.as_deref().map(|key| (key, node)));
        index(&node.children, keyed);
    }
}
