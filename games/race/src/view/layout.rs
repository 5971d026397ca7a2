//! Where the squares go, centred on (0, 0).

use std::f32::consts::TAU;

use crate::board::{Board, Layout};

pub type Point = [f32; 2];

const LARGEST_SQUARE: f32 = 92.0;

pub struct Geometry {
    /// One for each square, from 0.
    pub centres: Vec<Point>,
    /// A square's width and height.
    pub cell: Point,
    /// The middle of the road under the squares; a grid has none.
    pub road: Vec<Point>,
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

pub fn between(a: Point, b: Point, share: f32) -> Point {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
}

impl Geometry {
    pub fn new(board: &Board, width: f32, height: f32) -> Self {
        let corners = match board.layout {
            Layout::Grid => return Self::grid(board, width, height),
            Layout::Trail => trail,
            Layout::Spiral => spiral,
        };
        let steps = f32::from(board.length);
        let lanes = (1..=40).map(|lanes| {
            let pitch = height / lanes as f32;
            let corners = corners(lanes, pitch, width, height);
            // Rounding cuts about 0.4 of the radius off each corner.
            let length = path_length(&corners) - 0.22 * pitch * corners.len().saturating_sub(2) as f32;
            ((0.87 * length / steps).min(0.74 * pitch).min(LARGEST_SQUARE), pitch, corners)
        });
        let (side, pitch, corners) =
            lanes.reduce(|best, next| if next.0 > best.0 { next } else { best }).unwrap_or_default();
        let mut road = rounded(&corners, if board.layout == Layout::Spiral { pitch * 0.8 } else { pitch * 0.5 });
        if board.layout == Layout::Trail {
            let sway = ((pitch - side * 1.2) * 0.42).clamp(0.0, side * 0.22);
            road.iter_mut().for_each(|[x, y]| *y += sway * (*x / width * TAU * 1.5).sin());
        }
        Self { centres: evenly_along(&road, board.length), cell: [side, side], road }
    }

    fn grid(board: &Board, width: f32, height: f32) -> Self {
        let (columns, rows) = (board.columns, board.length.div_ceil(board.columns));
        // One more column holds the start.
        let (wide, high) = (width / f32::from(columns + 1), height / f32::from(rows));
        let cell = [wide.min(high * 1.6).min(LARGEST_SQUARE * 1.3), high.min(wide * 1.2).min(LARGEST_SQUARE)];
        let centre = |column: f32, row: u16| {
            [(column - f32::from(columns) / 2.0) * cell[0], (f32::from(rows - 1) / 2.0 - f32::from(row)) * cell[1]]
        };
        let squares = (0..board.length).map(|index| {
            let (row, along) = (index / columns, index % columns);
            centre(f32::from(if row % 2 == 0 { along + 1 } else { columns - along }), row)
        });
        Self { centres: std::iter::once(centre(0.0, 0)).chain(squares).collect(), cell, road: Vec::new() }
    }

    pub fn side(&self) -> f32 {
        self.cell[0].min(self.cell[1])
    }
}

/// To and fro, from the bottom left.
fn trail(lanes: usize, pitch: f32, width: f32, height: f32) -> Vec<Point> {
    let reach = width / 2.0 - (pitch * 0.5).min(LARGEST_SQUARE * 0.75);
    let lane = |lane: usize| {
        let (y, x) =
            ((height - pitch) / 2.0 - lane as f32 * pitch, if lane.is_multiple_of(2) { -reach } else { reach });
        [[x, y], [-x, y]]
    };
    (0..lanes).flat_map(lane).collect()
}

/// Anticlockwise and inward, from the bottom left.
fn spiral(lanes: usize, pitch: f32, width: f32, height: f32) -> Vec<Point> {
    let (mut x, mut y) = ((width - pitch).max(width / 2.0) / 2.0, (height - pitch) / 2.0);
    let mut corners = vec![[-x, y]];
    for lane in 0..lanes {
        if x < pitch * 0.5 {
            break;
        }
        let last = lane + 1 == lanes;
        if lane.is_multiple_of(2) {
            corners.extend([[x, y], [x, -y]].into_iter().take(if last { 1 } else { 2 }));
        } else {
            corners.extend([[-x, -y], [-x, y - pitch]].into_iter().take(if last { 1 } else { 2 }));
            (x, y) = (x - pitch, y - pitch);
        }
    }
    corners
}

fn path_length(points: &[Point]) -> f32 {
    points.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
}

/// The same path with curved corners, in short pieces.
fn rounded(corners: &[Point], radius: f32) -> Vec<Point> {
    let mut points = vec![corners[0]];
    let straight_to = |points: &mut Vec<Point>, end: Point| {
        let start = points[points.len() - 1];
        let pieces = (distance(start, end) / 24.0).round() as usize;
        points.extend((1..=pieces).map(|piece| between(start, end, piece as f32 / pieces as f32)));
    };
    for bend in corners.windows(3) {
        let radius = radius.min(distance(bend[0], bend[1]) / 2.0).min(distance(bend[1], bend[2]) / 2.0);
        let toward = |other: Point| between(bend[1], other, radius / distance(bend[1], other).max(0.001));
        let (entry, exit) = (toward(bend[0]), toward(bend[2]));
        straight_to(&mut points, entry);
        let hub = [entry[0] + exit[0] - bend[1][0], entry[1] + exit[1] - bend[1][1]];
        points.extend((1..=8).map(|piece| {
            let (sin, cos) = (piece as f32 / 32.0 * TAU).sin_cos();
            [0, 1].map(|axis| hub[axis] + (entry[axis] - hub[axis]) * cos + (exit[axis] - hub[axis]) * sin)
        }));
    }
    straight_to(&mut points, corners[corners.len() - 1]);
    points
}

fn evenly_along(path: &[Point], steps: u16) -> Vec<Point> {
    let stride = path_length(path) / f32::from(steps);
    let mut centres = Vec::new();
    let mut walked = 0.0;
    for pair in path.windows(2) {
        let piece = distance(pair[0], pair[1]);
        while centres.len() < usize::from(steps) && centres.len() as f32 * stride < walked + piece {
            centres.push(between(pair[0], pair[1], (centres.len() as f32 * stride - walked) / piece));
        }
        walked += piece;
    }
    centres.resize(usize::from(steps) + 1, path[path.len() - 1]);
    centres
}
