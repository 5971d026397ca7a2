//! The board itself: land, road, squares, links and pieces.

use std::f32::consts::TAU;

use ludoteca_sdk::{
    Rng,
    scene::{
        Fill, Gesture, Motion, Purpose,
        kit::{self, Area, Page},
        palette,
    },
};

use super::{
    Node,
    geometry::{Geometry, distance},
    legend, links,
    square::Square,
};
use crate::{Cx, Move, Race, board::Layout};

const MOST_SQUARES_WITH_SCENERY: usize = 200;
const SCENERY_ATTEMPTS: usize = 300;

pub fn track(race: &Race, cx: &Cx, page: &Page, area: Area) -> Node {
    let board = cx.board();
    let width = area.width - 2.0 * page.rim;
    let height = area.height - 2.0 * page.rim;
    let geometry = Geometry::new(board, width - page.rim, height - page.rim);
    let squares: Vec<_> = (0..=board.length).map(|number| Square::new(number, &geometry, cx)).collect();
    let (links_under, links_over) = links(cx, &geometry);

    let land = Fill { top: board.ground.lighter(0.18), bottom: board.ground.darker(0.03) };
    let tray = area
        .place(kit::tray_with_rim(width, height, page.rim, land))
        .with_all(road(cx, &geometry))
        .with_all(scenery(cx, page, &geometry, [width, height]))
        .with_all(links_under)
        .with_all(squares.iter().map(Square::base))
        .with_all(links_over)
        .with_all(squares.iter().flat_map(Square::markings));
    if cx.purpose() == Purpose::Print {
        return tray;
    }
    // The current player's piece goes on top.
    let others = (0..cx.players()).filter(|seat| *seat != cx.seat());
    tray.with_all(others.chain([cx.seat()]).map(|seat| piece(race, cx, &geometry, seat)))
}

fn road(cx: &Cx, geometry: &Geometry) -> Vec<Node> {
    if geometry.road.is_empty() {
        return Vec::new();
    }
    let verge = Node::line(geometry.road.clone(), geometry.side() * 1.2, cx.board().ground.darker(0.14));
    let surface = Node::line(geometry.road.clone(), geometry.side() * 1.12, palette::SAND.lighter(0.12));
    vec![verge, surface]
}

/// What goes under the squares, and what goes over them.
fn links(cx: &Cx, geometry: &Geometry) -> (Vec<Node>, Vec<Node>) {
    let board = cx.board();
    let side = geometry.side();
    let mut under = Vec::new();
    let mut over = Vec::new();
    for &(from, to) in &board.links {
        if from == to {
            continue;
        }
        let color = board.rule_on(from).map_or(palette::PURPLE, |observer| legend::color(cx.rule(observer)));
        let start = geometry.centre(from);
        let end = geometry.centre(to);
        match board.layout {
            Layout::Grid if to > from => over.push(links::ladder(start, end, side)),
            Layout::Grid => over.push(links::chute(start, end, side, color)),
            Layout::Trail | Layout::Spiral => {
                let arrow = links::arrow(start, end, side, color);
                under.push(arrow.under);
                over.push(arrow.over);
            }
        }
    }
    (under, over)
}

/// Pictures wherever the road leaves room, the same on every view of one board.
fn scenery(cx: &Cx, page: &Page, geometry: &Geometry, land: [f32; 2]) -> Vec<Node> {
    let pictures = &cx.board().scenery;
    if pictures.is_empty() || geometry.centres.len() > MOST_SQUARES_WITH_SCENERY {
        return Vec::new();
    }
    let scale = if page.is_phone { 0.65 } else { 1.0 };
    let reach = geometry.cell[0].max(geometry.cell[1]) * 0.6;
    let mut rng = Rng::new(cx.board().length.into());
    let mut placed: Vec<Node> = Vec::new();
    for _ in 0..SCENERY_ATTEMPTS {
        let at = land.map(|span| (rng.below(1001) as f32 / 1000.0 - 0.5) * span);
        let to_edge = (land[0] / 2.0 - at[0].abs()).min(land[1] / 2.0 - at[1].abs()) - 3.0;
        let obstacles = geometry.road.iter().chain(&geometry.centres);
        let clearance = obstacles.map(|point| distance(*point, at) - reach).fold(to_edge, f32::min);
        let size = (clearance * 2.1).min(46.0 * scale);
        if size >= 20.0 * scale && placed.iter().all(|other| distance(other.at, at) > 90.0 * scale) {
            let picture = &pictures[placed.len() % pictures.len()];
            placed.push(Node::picture(picture, size, size).at(at[0], at[1]));
        }
    }
    placed
}

fn piece(race: &Race, cx: &Cx, geometry: &Geometry, seat: usize) -> Node {
    let length = cx.board().length;
    let position = race.positions[seat];
    let size = (geometry.side() * 0.9).clamp(24.0, 62.0);

    // Pieces that share a square stand in a ring.
    let sharing = race.positions[..cx.players()].iter().filter(|other| **other == position).count();
    let earlier = race.positions[..seat].iter().filter(|other| **other == position).count();
    let (spread, scale) = match sharing {
        1 => (0.0, 1.0),
        2..=4 => (0.34, 0.8),
        _ => (0.5, 0.62),
    };
    let angle = earlier as f32 / sharing as f32 * TAU;
    let [x, y] = geometry.centre(position.min(length));

    let mut node = kit::token(cx.piece(seat), seat, size)
        .key(format!("piece {seat}"))
        .moving(Motion::Hop)
        .scaled(if seat == cx.seat() { scale * 1.08 } else { scale })
        .at(x - angle.cos() * size * spread, y - angle.sin() * size * spread - size * 0.12)
        .labelled(super::standing(race, cx, seat));
    if cx.purpose() == Purpose::Workshop && cx.outcome().is_none() {
        for square in 0..=length {
            let gesture = Gesture::Drop { on: format!("square {square}") };
            node = node.on(gesture, Move::Place { seat: seat as u16 + 1, square });
        }
    }
    node
}
