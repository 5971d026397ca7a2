//! A node part of the way from one beat to the next.

use std::f32::consts::PI;

use glam::{Affine2, Vec2};
use ludoteca_sdk::scene::{Fill, Motion, Node, Shape, Stroke};

pub struct Pose<'a, M> {
    pub shape: Shape,
    pub size: Vec2,
    pub transform: Affine2,
    pub opacity: f32,
    /// The node whose children are shown, and the one whose children they come from.
    pub face: &'a Node<M>,
    pub earlier_face: Option<&'a Node<M>>,
}

pub fn eased(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

pub fn transform_of<M>(node: &Node<M>) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(node.scale), node.angle, node.at.into())
}

pub fn resting<M>(node: &Node<M>) -> Pose<'_, M> {
    Pose {
        shape: node.shape.clone(),
        size: node.size.into(),
        transform: transform_of(node),
        opacity: node.opacity,
        face: node,
        earlier_face: None,
    }
}

/// Offers and keys aside.
fn looks_alike<M>(one: &[Node<M>], other: &[Node<M>]) -> bool {
    let alike = |(one, other): (&Node<M>, &Node<M>)| {
        std::mem::discriminant(&one.shape) == std::mem::discriminant(&other.shape)
            && (one.shape == other.shape || matches!(one.shape, Shape::Rect { .. }))
            && looks_alike(&one.children, &other.children)
    };
    one.len() == other.len() && one.iter().zip(other).all(alike)
}

pub fn between<'a, M>(old: &'a Node<M>, new: &'a Node<M>, motion: Motion, t: f32) -> Pose<'a, M> {
    let share = match motion {
        Motion::Snap => return resting(new),
        Motion::Linear => t,
        _ => eased(t),
    };
    let mix = |from: f32, to: f32| from + (to - from) * share;
    let from = Vec2::from(old.at);
    let to = Vec2::from(new.at);
    let mut at = from.lerp(to, share);
    let mut scale = Vec2::splat(mix(old.scale, new.scale));
    let mut pose = Pose {
        shape: blend(&old.shape, &new.shape, share),
        size: Vec2::from(old.size).lerp(new.size.into(), share),
        transform: Affine2::IDENTITY,
        opacity: mix(old.opacity, new.opacity),
        face: new,
        earlier_face: Some(old),
    };
    let arc = (t * PI).sin();
    if motion == Motion::Hop && from.distance(to) > new.size[0] * 0.6 {
        at.y -= arc * (from.distance(to) * 0.35).min(new.size[1] * 1.2);
        scale *= 1.0 + 0.14 * arc;
    }
    if motion == Motion::Flip && !looks_alike(&old.children, &new.children) {
        pose.face = if t < 0.5 { old } else { new };
        pose.shape = pose.face.shape.clone();
        pose.earlier_face = None;
        scale *= Vec2::new((t * PI).cos().abs().max(0.02), 1.0 + 0.08 * arc);
    }
    Pose { transform: Affine2::from_scale_angle_translation(scale, mix(old.angle, new.angle), at), ..pose }
}

fn blend(old: &Shape, new: &Shape, share: f32) -> Shape {
    let mix = |from: f32, to: f32| from + (to - from) * share;
    let fills =
        |from: &Fill, to: &Fill| Fill { top: from.top.mix(to.top, share), bottom: from.bottom.mix(to.bottom, share) };
    let strokes = |from: &Stroke, to: &Stroke| {
        // A border that is absent has no colour to come from.
        let color = if from.width == 0.0 {
            to.color
        } else if to.width == 0.0 {
            from.color
        } else {
            from.color.mix(to.color, share)
        };
        Stroke { width: mix(from.width, to.width), color }
    };
    let paths = |from: &[[f32; 2]], to: &[[f32; 2]]| {
        from.iter().zip(to).map(|(from, to)| [mix(from[0], to[0]), mix(from[1], to[1])]).collect()
    };
    match (old, new) {
        (Shape::Rect { radius: r, fill: f, border: b, shadow: s }, Shape::Rect { radius, fill, border, shadow }) => {
            Shape::Rect {
                radius: mix(*r, *radius),
                fill: fills(f, fill),
                border: strokes(b, border),
                shadow: mix(*s, *shadow),
            }
        }
        (Shape::Polygon { points: p, fill: f }, Shape::Polygon { points, fill }) if p.len() == points.len() => {
            Shape::Polygon { points: paths(p, points), fill: fills(f, fill) }
        }
        (Shape::Line { points: p, stroke: s }, Shape::Line { points, stroke }) if p.len() == points.len() => {
            Shape::Line { points: paths(p, points), stroke: strokes(s, stroke) }
        }
        _ => new.clone(),
    }
}
