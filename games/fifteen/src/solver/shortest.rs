//! IDA* over pattern databases. A square board is also looked up mirrored in its diagonal, which
//! needs just as many moves and often gives the higher bound.

use std::ops::ControlFlow::{self, Break, Continue};

use ludoteca_sdk::Budget;

use super::{
    pattern::{Entry, MAX_CELLS, Pattern},
    tables::{MAX_PATTERNS, Tables},
};
use crate::position::{GAP, Position};

const NODES_PER_BUDGET_CHECK: u64 = 1 << 14;

type PerCell = [u8; MAX_CELLS as usize];

pub struct Searched {
    /// The tiles to slide, unless the budget ran out.
    pub tiles: Option<Vec<u8>>,
    /// The positions generated.
    pub nodes: u64,
}

/// A shortest solution of a solvable position. `known` is some solution, and is the answer if none is shorter.
pub fn search(position: &Position, known: &[u8], tables: &Tables, budget: &mut Budget) -> Searched {
    let grid = position.grid();
    let mirror = |cell| grid.cell(grid.row(cell), grid.column(cell));
    let mut search = Search {
        neighbours: grid.neighbours(),
        tiles: std::array::from_fn(|cell| position.tiles().get(cell).copied().unwrap_or(GAP)),
        direct: Heuristic::new(position, tables, |cell| cell),
        mirrored: (grid.width == grid.height).then(|| Heuristic::new(position, tables, mirror)),
        path: Vec::new(),
        nodes: 0,
        budget,
    };
    let lowest = search.direct.bound.max(search.mirrored.as_ref().map_or(0, |heuristic| heuristic.bound));
    // Every solution of a position has the same parity, and so has the bound.
    for length in (lowest..u8::MAX).step_by(2) {
        if usize::from(length) >= known.len() {
            break;
        }
        if let Break(end) = search.descend(position.gap(), u8::MAX, length) {
            search.path.reverse();
            return Searched { tiles: matches!(end, End::Solved).then_some(search.path), nodes: search.nodes };
        }
    }
    Searched { tiles: Some(known.to_vec()), nodes: search.nodes }
}

/// The board as the tables see it, through a symmetry.
struct Heuristic<'a> {
    patterns: &'a [Pattern],
    cells: PerCell,
    /// For each tile, the pattern that holds its image.
    owners: PerCell,
    entries: [Entry; MAX_PATTERNS],
    bound: u8,
}

impl<'a> Heuristic<'a> {
    fn new(position: &Position, tables: &'a Tables, image: impl Fn(u8) -> u8) -> Self {
        let patterns = &tables.patterns[..];
        let mut cells = PerCell::default();
        let mut owners = PerCell::default();
        let mut tiles = PerCell::default();
        for (cell, &tile) in (0..).zip(position.tiles()) {
            let renamed = if tile == GAP { GAP } else { image(tile - 1) + 1 };
            cells[usize::from(cell)] = image(cell);
            tiles[usize::from(image(cell))] = renamed;
            let owner = patterns.iter().position(|pattern| pattern.tiles().contains(&renamed));
            owners[usize::from(tile)] = owner.unwrap_or(0) as u8;
        }
        let mut entries = [Entry::default(); MAX_PATTERNS];
        for (entry, pattern) in entries.iter_mut().zip(patterns) {
            *entry = pattern.look_up(&tiles, image(position.gap()));
        }
        Self { patterns, cells, owners, entries, bound: entries.iter().map(|entry| entry.moves).sum() }
    }

    /// The entry of the tile's pattern after a slide, if the board might then be solved in `left` moves.
    #[inline]
    fn try_slide(&self, tile: u8, from: u8, to: u8, left: u8) -> Option<Entry> {
        let owner = usize::from(self.owners[usize::from(tile)]);
        let before = self.entries[owner];
        let after = self.patterns[owner].after(before, self.cells[usize::from(from)], self.cells[usize::from(to)]);
        (self.bound - before.moves + after.moves <= left).then_some(after)
    }

    /// Exchanges the entry of the tile's pattern with this one.
    #[inline]
    fn swap(&mut self, tile: u8, entry: &mut Entry) {
        let held = &mut self.entries[usize::from(self.owners[usize::from(tile)])];
        self.bound = self.bound - held.moves + entry.moves;
        std::mem::swap(held, entry);
    }
}

enum End {
    Solved,
    Stopped,
}

struct Search<'a, 'b> {
    neighbours: Vec<Vec<u8>>,
    tiles: PerCell,
    direct: Heuristic<'a>,
    mirrored: Option<Heuristic<'a>>,
    /// Filled backwards, on the way out of a solution.
    path: Vec<u8>,
    nodes: u64,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    fn descend(&mut self, gap: u8, came_from: u8, left: u8) -> ControlFlow<End> {
        let Some(left) = left.checked_sub(1) else { return Break(End::Solved) };
        for side in 0..self.neighbours[usize::from(gap)].len() {
            let cell = self.neighbours[usize::from(gap)][side];
            if cell == came_from {
                continue;
            }
            self.nodes += 1;
            if self.nodes.is_multiple_of(NODES_PER_BUDGET_CHECK) && self.budget.is_spent() {
                return Break(End::Stopped);
            }
            let tile = self.tiles[usize::from(cell)];
            let Some(direct) = self.direct.try_slide(tile, cell, gap, left) else { continue };
            let mirrored = match &self.mirrored {
                Some(heuristic) => heuristic.try_slide(tile, cell, gap, left),
                None => Some(direct),
            };
            let Some(mirrored) = mirrored else { continue };
            let mut entries = [direct, mirrored];
            self.exchange(tile, cell, gap, &mut entries);
            if let Break(end) = self.descend(cell, gap, left) {
                self.path.push(tile);
                return Break(end);
            }
            self.exchange(tile, cell, gap, &mut entries);
        }
        Continue(())
    }

    /// Makes a slide, and takes it back when called again.
    #[inline]
    fn exchange(&mut self, tile: u8, cell: u8, gap: u8, [direct, mirrored]: &mut [Entry; 2]) {
        self.tiles.swap(cell.into(), gap.into());
        self.direct.swap(tile, direct);
        if let Some(heuristic) = &mut self.mirrored {
            heuristic.swap(tile, mirrored);
        }
    }
}
