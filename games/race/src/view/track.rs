//! The board itself: land, road, squares, links and pieces.

use std::f32::consts::TAU;

use ludoteca_sdk::{
    Rng, Rule, Text,
    scene::{Fill, Gesture, Motion, Purpose, kit, palette},
};

use super::{
    Node,
    layout::{Geometry, distance},
    legend, links,
};
use crate::{Cx, Move, Race, board::Layout};

pub fn track(race: &Race, cx: &Cx, width: f32, height: f32) -> Node {
    let board = cx.board();
    let (width, height) = (width - 28.0, height - 28.0);
    let geometry = Geometry::new(board, width - 14.0, height - 14.0);
    let side = geometry.side();
    let rule_on = |square: u16| board.rule_on(square).map(|observer| cx.rule(observer));
    let link = |&(from, to): &(u16, u16)| {
        let color = rule_on(from).and_then(|rule| rule.color).unwrap_or(palette::PURPLE);
        let (start, end) = (geometry.centres[usize::from(from)], geometry.centres[usize::from(to)]);
        match board.layout {
            Layout::Grid if to > from => (None, links::ladder(start, end, side)),
            Layout::Grid => (None, links::chute(start, end, side, color)),
            _ => links::arrow(start, end, side, color),
        }
    };
    let (under, over): (Vec<_>, Vec<_>) = board.links.iter().filter(|(from, to)| from != to).map(link).unzip();
    let mut tray =
        kit::tray(width, height, Fill { top: board.ground.lighter(0.18), bottom: board.ground.darker(0.03) });
    if !geometry.road.is_empty() {
        tray = tray.with(Node::line(geometry.road.clone(), side * 1.2, board.ground.darker(0.14))).with(Node::line(
            geometry.road.clone(),
            side * 1.12,
            palette::SAND.lighter(0.12),
        ));
    }
    let squares =
        || (0..=board.length).map(|square| Square { number: square, rule: rule_on(square), geometry: &geometry, cx });
    tray.with_all(scenery(cx, &geometry, width, height))
        .with_all(under.into_iter().flatten())
        .with_all(squares().map(|square| square.base()))
        .with_all(over)
        .with_all(squares().flat_map(|square| square.markings()))
        .with_all(if cx.purpose() == Purpose::Print { Vec::new() } else { pieces(race, cx, &geometry) })
}

/// Pictures wherever the road leaves room, the same on every view of one board.
fn scenery(cx: &Cx, geometry: &Geometry, width: f32, height: f32) -> Vec<Node> {
    let pictures = &cx.board().scenery;
    let reach = geometry.cell[0].max(geometry.cell[1]) * 0.6;
    let mut rng = Rng::new(cx.board().length.into());
    let mut placed: Vec<Node> = Vec::new();
    for _ in 0..if pictures.is_empty() || geometry.centres.len() > 200 { 0 } else { 300 } {
        let at = [width, height].map(|span| (rng.below(1001) as f32 / 1000.0 - 0.5) * span);
        let to_edge = (width / 2.0 - at[0].abs()).min(height / 2.0 - at[1].abs()) - 3.0;
        let to_road = geometry
            .road
            .iter()
            .chain(&geometry.centres)
            .map(|point| distance(*point, at) - reach)
            .fold(to_edge, f32::min);
        let size = (to_road * 2.1).min(46.0);
        if size >= 20.0 && placed.iter().all(|other| distance(other.at, at) > 90.0) {
            placed.push(Node::picture(&pictures[placed.len() % pictures.len()], size, size).at(at[0], at[1]));
        }
    }
    placed
}

struct Square<'a> {
    number: u16,
    rule: Option<&'a Rule>,
    geometry: &'a Geometry,
    cx: &'a Cx<'a>,
}

impl Square<'_> {
    fn on_grid(&self) -> bool {
        self.cx.board().layout == Layout::Grid
    }

    fn base(&self) -> Node {
        let ([x, y], [width, height], side) =
            (self.geometry.centres[usize::from(self.number)], self.geometry.cell, self.geometry.side());
        let color = self.rule.map(|rule| rule.color.unwrap_or(palette::PURPLE));
        let shape = match (self.on_grid(), color) {
            (true, Some(color)) => {
                Node::rect(width - 3.0, height - 3.0, side * 0.16, color.lighter(0.6)).border(side * 0.05, color)
            }
            (true, None) => Node::rect(
                width - 3.0,
                height - 3.0,
                side * 0.16,
                if self.number.is_multiple_of(2) { palette::CREAM } else { palette::PAPER },
            ),
            (false, Some(color)) => {
                Node::circle(side * if self.number == self.cx.board().length { 1.2 } else { 1.04 }, kit::glossy(color))
                    .border(side * 0.03, color.darker(0.18))
                    .shadow(side * 0.04)
            }
            (false, None) => {
                Node::circle(side * 0.94, Fill { top: palette::WHITE, bottom: palette::PAPER.darker(0.03) })
                    .shadow(side * 0.03)
            }
        };
        let node = shape.at(x, y).key(format!("square {}", self.number)).place(self.number.into());
        match self.rule {
            Some(rule) => node
                .labelled(Text::message("square-label").with("square", self.number).with("help", legend::help(rule))),
            None => node,
        }
    }

    /// Drawn over the links, so that every number can be read.
    fn markings(&self) -> Vec<Node> {
        let ([x, y], [width, height], side) =
            (self.geometry.centres[usize::from(self.number)], self.geometry.cell, self.geometry.side());
        let number = |size: f32| Node::text(self.number.to_string(), size, size * 2.4, size * 1.5).bold();
        let icon = |size: f32| self.rule.map(|rule| legend::icon(rule, size));
        if self.number == 0 {
            return vec![Node::picture("🚩", side * 0.58, side * 0.58).at(x, y)];
        }
        if self.on_grid() {
            let label = number(side * 0.32).at(x - width * 0.5 + side * 0.36, y - height * 0.22);
            return icon(side * 0.46)
                .map(|icon| icon.at(x + width * 0.5 - side * 0.33, y + height * 0.16))
                .into_iter()
                .chain([label])
                .collect();
        }
        let Some(rule) = self.rule else { return vec![number(side * 0.42).ink(palette::SOFT_INK).at(x, y)] };
        let color = rule.color.unwrap_or(palette::PURPLE);
        let side = side * if self.number == self.cx.board().length { 1.15 } else { 1.0 };
        let badge =
            Node::rect(side * if self.number > 99 { 0.7 } else { 0.52 }, side * 0.36, side * 0.18, color.darker(0.4));
        vec![
            Node::circle(side * 0.76, color.lighter(0.68)).at(x, y).with_all(icon(side * 0.52)),
            badge.at(x, y + side * 0.44).with(number(side * 0.28).ink(palette::WHITE)),
        ]
    }
}

fn pieces(race: &Race, cx: &Cx, geometry: &Geometry) -> Vec<Node> {
    let size = (geometry.side() * 0.9).clamp(24.0, 62.0);
    let piece = |seat: usize| {
        let square = race.positions[seat].min(cx.board().length);
        let sharing: Vec<_> =
            (0..cx.players()).filter(|other| race.positions[*other] == race.positions[seat]).collect();
        let (spread, scale) = match sharing.len() {
            1 => (0.0, 1.0),
            2..=4 => (0.34, 0.8),
            _ => (0.5, 0.62),
        };
        let around = sharing.iter().position(|other| *other == seat).unwrap_or(0) as f32 / sharing.len() as f32 * TAU;
        let [x, y] = geometry.centres[usize::from(square)];
        let mut node = kit::token(cx.piece(seat), seat, size)
            .key(format!("piece {seat}"))
            .moving(Motion::Hop)
            .scaled(scale * if seat == cx.seat() { 1.08 } else { 1.0 })
            .at(x - around.cos() * size * spread, y - around.sin() * size * spread - size * 0.12)
            .labelled(super::standing(race, cx, seat));
        if cx.purpose() == Purpose::Workshop && cx.outcome().is_none() {
            for square in 0..=cx.board().length {
                node = node.on(
                    Gesture::Drop { on: format!("square {square}") },
                    Move::Place { seat: seat as u16 + 1, square },
                );
            }
        }
        node
    };
    (0..cx.players()).filter(|seat| *seat != cx.seat()).chain([cx.seat()]).map(piece).collect()
}
