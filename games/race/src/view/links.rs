//! Ladders, chutes and arrows.

use std::f32::consts::{PI, TAU};

use ludoteca_sdk::scene::{Color, palette};

use super::{
    Node,
    layout::{Point, between, distance},
};

/// A point `share` of the way along, pushed `aside` to the left.
fn beside(from: Point, to: Point, share: f32, aside: f32) -> Point {
    let (length, [x, y]) = (distance(from, to).max(0.001), between(from, to, share));
    [x + (to[1] - from[1]) / length * aside, y - (to[0] - from[0]) / length * aside]
}

fn shortened(from: Point, to: Point, by: f32) -> (Point, Point) {
    let share = (by / distance(from, to).max(0.001)).min(0.3);
    (between(from, to, share), between(to, from, share))
}

pub fn ladder(from: Point, to: Point, side: f32) -> Node {
    let (from, to) = shortened(from, to, side * 0.2);
    let (half, rungs) = (side * 0.15, (distance(from, to) / (side * 0.3)).ceil() as usize);
    let rung = |index: usize| {
        let share = (index as f32 + 0.5) / rungs as f32;
        Node::line(vec![beside(from, to, share, -half), beside(from, to, share, half)], side * 0.06, palette::WOOD)
    };
    let rail = |aside: f32| {
        Node::line(
            vec![beside(from, to, 0.0, aside), beside(from, to, 1.0, aside)],
            side * 0.075,
            palette::WOOD.darker(0.25),
        )
    };
    Node::group(0.0, 0.0).with_all((0..rungs).map(rung)).with_all([-half, half].map(rail))
}

fn arrowhead(points: &[Point], size: f32, color: Color) -> Node {
    let (before, tip) = (points[points.len() - 2], points[points.len() - 1]);
    let ahead = between(before, tip, 1.0 + size / distance(before, tip).max(0.001));
    Node::polygon(vec![ahead, beside(tip, ahead, -0.2, size * 0.75), beside(tip, ahead, -0.2, -size * 0.75)], color)
}

pub fn chute(from: Point, to: Point, side: f32, color: Color) -> Node {
    let (from, to) = shortened(from, to, side * 0.3);
    let waves = (distance(from, to) / (side * 2.8)).round().max(1.0);
    let pieces = waves as usize * 14;
    let wave = |piece: usize| {
        let share = piece as f32 / pieces as f32;
        beside(from, to, share, (share * waves * TAU).sin() * (share * PI).sin().max(0.0).sqrt() * side * 0.24)
    };
    let points: Vec<_> = (0..=pieces).map(wave).collect();
    Node::group(0.0, 0.0)
        .with(Node::line(points.clone(), side * 0.24, color.darker(0.12)))
        .with(arrowhead(&points, side * 0.28, color.darker(0.12)))
        .with(Node::line(points, side * 0.11, color.lighter(0.5)))
}

/// What goes under the squares, and what goes over them: only a trace, which leaves them legible.
pub fn arrow(from: Point, to: Point, side: f32, color: Color) -> (Option<Node>, Node) {
    let (from, to) = shortened(from, to, side * 0.5);
    let bow = (distance(from, to) * 0.2).clamp(side * 0.55, side * 0.75);
    let points: Vec<_> = (0..=16)
        .map(|piece| piece as f32 / 16.0)
        .map(|share| beside(from, to, share, (share * PI).sin() * bow))
        .collect();
    let color = color.darker(0.15);
    let over = Node::group(0.0, 0.0).with(Node::line(points.clone(), side * 0.11, color.faded(0.16))).with(arrowhead(
        &points,
        side * 0.26,
        color,
    ));
    (Some(Node::line(points, side * 0.11, color)), over)
}
