//! The way that people solve it: finish the top row or the left column, never touch it again, repeat.
//!
//! The next move depends on the position alone, and always brings the first unfinished stage one
//! move nearer its end. So following it from any solvable position wins.

use std::{collections::VecDeque, sync::OnceLock};

use crate::{
    grid::{Grid, SIDES},
    position::Position,
};

const SIDE_LIMIT: usize = *SIDES.end() as usize + 1;
static METHODS: [[OnceLock<Method>; SIDE_LIMIT]; SIDE_LIMIT] =
    [const { [const { OnceLock::new() }; SIDE_LIMIT] }; SIDE_LIMIT];

const UNREACHED: u8 = 0;
const DONE: u8 = 1;

/// The tile to slide next, unless the position is solved.
pub fn next(position: &Position) -> Option<u8> {
    let grid = position.grid();
    let method = METHODS[usize::from(grid.width)][usize::from(grid.height)].get_or_init(|| Method::new(grid));
    let stage = method.stages.iter().find(|stage| stage.distance(stage.placement(position)) != DONE)?;
    let now = stage.placement(position);
    for &cell in &method.neighbours[usize::from(now.gap)] {
        if stage.distance(now.with_gap_in(cell)) + 1 == stage.distance(now) {
            return Some(position.tile_in(cell));
        }
    }
    None
}

/// The tiles to slide, all the way.
pub fn finish(mut position: Position) -> Vec<u8> {
    let mut tiles = Vec::new();
    while let Some(tile) = next(&position) {
        position.step(tile);
        tiles.push(tile);
    }
    tiles
}

struct Method {
    neighbours: Vec<Vec<u8>>,
    stages: Vec<Stage>,
    /// The cells that the stages so far leave free.
    free: Vec<u8>,
}

/// Brings one tile to its place. A line's last tile cannot get in alone, so the one before is its
/// partner: that waits near the end of the line, and they go in together.
struct Stage {
    tile: u8,
    partner: Option<u8>,
    cells: usize,
    /// `DONE` plus the moves left, for each placement.
    distances: Vec<u8>,
}

/// The cells of all that a stage cares about.
#[derive(Clone, Copy)]
struct Placement {
    tile: u8,
    partner: Option<u8>,
    gap: u8,
}

impl Placement {
    fn with_gap_in(self, gap: u8) -> Self {
        let slid = |cell| if cell == gap { self.gap } else { cell };
        Self { tile: slid(self.tile), partner: self.partner.map(slid), gap }
    }
}

impl Stage {
    fn placement(&self, position: &Position) -> Placement {
        let partner = self.partner.map(|tile| position.cell_of(tile));
        Placement { tile: position.cell_of(self.tile), partner, gap: position.gap() }
    }

    fn index(&self, placement: Placement) -> usize {
        let partner = usize::from(placement.partner.unwrap_or(0));
        (partner * self.cells + usize::from(placement.tile)) * self.cells + usize::from(placement.gap)
    }

    fn distance(&self, placement: Placement) -> u8 {
        self.distances[self.index(placement)]
    }
}

impl Method {
    fn new(grid: Grid) -> Self {
        let mut method = Self { neighbours: grid.neighbours(), stages: Vec::new(), free: (0..grid.cells()).collect() };
        let mut left = 0;
        let mut top = 0;
        while grid.height - top > 1 {
            if grid.height - top >= grid.width - left {
                let top_row: Vec<_> = (left..grid.width).map(|column| grid.cell(column, top)).collect();
                method.add_line(grid, &top_row);
                top += 1;
            } else {
                let left_column: Vec<_> = (top..grid.height).map(|row| grid.cell(left, row)).collect();
                method.add_line(grid, &left_column);
                left += 1;
            }
        }
        let last = grid.cells() - 2;
        method.add_stage(last, &[last], None, &[]);
        method
    }

    fn add_line(&mut self, grid: Grid, line: &[u8]) {
        let &[ref singles @ .., partner, last] = line else { return };
        for &home in singles {
            self.add_stage(home, &[home], None, &[]);
            self.free.retain(|cell| *cell != home);
        }
        let near: Vec<_> = self.free.iter().copied().filter(|cell| grid.distance(*cell, last) <= 3).collect();
        self.add_stage(partner, &near, None, &[]);
        self.add_stage(last, &[last], Some(partner), &near);
        self.free.retain(|cell| ![partner, last].contains(cell));
    }

    /// A stage that takes the tile of `home` to one of `goals`, while the tile of `partner` stays `near`.
    fn add_stage(&mut self, home: u8, goals: &[u8], partner: Option<u8>, near: &[u8]) {
        let cells = self.neighbours.len();
        let distances = vec![UNREACHED; cells.pow(if partner.is_some() { 3 } else { 2 })];
        let mut stage = Stage { tile: home + 1, partner: partner.map(|home| home + 1), cells, distances };
        let is_free: Vec<_> = (0..cells as u8).map(|cell| self.free.contains(&cell)).collect();
        let mut queue = VecDeque::new();
        for &tile in goals {
            for &gap in &self.free {
                if gap != tile && Some(gap) != partner {
                    let end = Placement { tile, partner, gap };
                    let index = stage.index(end);
                    stage.distances[index] = DONE;
                    queue.push_back(end);
                }
            }
        }
        while let Some(placement) = queue.pop_front() {
            for &gap in &self.neighbours[usize::from(placement.gap)] {
                if !is_free[usize::from(gap)] {
                    continue;
                }
                let next = placement.with_gap_in(gap);
                let index = stage.index(next);
                if stage.distances[index] == UNREACHED && next.partner.is_none_or(|cell| near.contains(&cell)) {
                    stage.distances[index] = stage.distance(placement) + 1;
                    queue.push_back(next);
                }
            }
        }
        self.stages.push(stage);
    }
}
