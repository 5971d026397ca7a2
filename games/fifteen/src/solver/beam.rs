//! A short solution at any size: breadth first, keeping only the cheapest positions at each depth.

use ludoteca_sdk::{Budget, Rng};
use rustc_hash::FxHashSet;

use super::{Route, method};
use crate::{
    grid::{Grid, MAX_CELLS},
    position::Position,
};

const NODES_PER_BUDGET_CHECK: usize = 4096;
/// Depths without a cheaper position, after which the method finishes the job.
const MAX_STALLED_DEPTHS: usize = 60;

#[derive(Clone, Copy)]
struct Node {
    tiles: [u8; MAX_CELLS],
    gap: u8,
    /// How far the tiles are from home; 0 is solved.
    cost: u32,
    hash: u64,
}

/// A node's child, before it is worth building.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    gap: u8,
    cost: u32,
    hash: u64,
}

/// What one tile in one cell adds to a node.
#[derive(Clone, Copy)]
struct Term {
    cost: u32,
    hash: u64,
}

/// The cheapest node so far.
struct Best {
    cost: u32,
    depth: usize,
    index: usize,
}

struct Beam {
    neighbours: Vec<Vec<u8>>,
    /// By tile, then by cell.
    terms: Vec<Vec<Term>>,
    width: usize,
    layer: Vec<Node>,
    seen: FxHashSet<u64>,
    /// For each depth and node: its parent, and the tile that slid.
    history: Vec<Vec<(u32, u8)>>,
    /// Whether no position has been dropped.
    exhaustive: bool,
}

/// Searches with this many positions at each depth. `None` if the budget ran out.
pub fn search(position: &Position, width: usize, budget: &mut Budget) -> Option<Route> {
    let mut beam = Beam::new(position, width);
    let mut best = Best { cost: beam.layer[0].cost, depth: 0, index: 0 };
    let mut unchecked_nodes = 0;
    while best.cost > 0 && beam.history.len() < best.depth + MAX_STALLED_DEPTHS && !beam.layer.is_empty() {
        unchecked_nodes += beam.layer.len();
        if unchecked_nodes >= NODES_PER_BUDGET_CHECK {
            unchecked_nodes = 0;
            if budget.is_spent() {
                return None;
            }
        }
        beam.deepen();
        for (index, node) in beam.layer.iter().enumerate() {
            if node.cost < best.cost {
                best = Best { cost: node.cost, depth: beam.history.len(), index };
            }
        }
    }
    let mut tiles = trace(&beam.history[..best.depth], best.index);
    let mut reached = position.clone();
    for &tile in &tiles {
        reached.step(tile);
    }
    tiles.extend(method::finish(reached));
    Some(Route { tiles, optimal: beam.exhaustive && best.cost == 0 })
}

impl Beam {
    fn new(position: &Position, width: usize) -> Self {
        let grid = position.grid();
        let terms = terms(grid);
        let mut root = Node { tiles: [0; MAX_CELLS], gap: position.gap(), cost: 0, hash: 0 };
        root.tiles[..position.tiles().len()].copy_from_slice(position.tiles());
        for tile in 1..grid.cells() {
            let term = terms[usize::from(tile)][usize::from(position.cell_of(tile))];
            root.cost += term.cost;
            root.hash ^= term.hash;
        }
        let seen = FxHashSet::from_iter([root.hash]);
        Self {
            neighbours: grid.neighbours(),
            terms,
            width,
            layer: vec![root],
            seen,
            history: Vec::new(),
            exhaustive: true,
        }
    }

    /// Replaces the layer with the cheapest of its children.
    fn deepen(&mut self) {
        let mut candidates = self.unseen_children();
        if candidates.len() > self.width {
            candidates.select_nth_unstable_by_key(self.width, |candidate| (candidate.cost, candidate.hash));
            for dropped in candidates.drain(self.width..) {
                self.seen.remove(&dropped.hash);
            }
            self.exhaustive = false;
        }
        let slides = candidates.iter().map(|child| (child.parent, child.slid_tile(&self.layer)));
        self.history.push(slides.collect());
        self.layer = candidates.iter().map(|child| child.build(&self.layer)).collect();
    }

    fn unseen_children(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::with_capacity(self.layer.len() * 3);
        for (parent, node) in (0..).zip(&self.layer) {
            for &gap in &self.neighbours[usize::from(node.gap)] {
                let tile = node.tiles[usize::from(gap)];
                let terms = &self.terms[usize::from(tile)];
                let before = terms[usize::from(gap)];
                let after = terms[usize::from(node.gap)];
                let hash = node.hash ^ before.hash ^ after.hash;
                if self.seen.insert(hash) {
                    candidates.push(Candidate { parent, gap, cost: node.cost - before.cost + after.cost, hash });
                }
            }
        }
        candidates
    }
}

impl Candidate {
    fn slid_tile(&self, layer: &[Node]) -> u8 {
        layer[self.parent as usize].tiles[usize::from(self.gap)]
    }

    fn build(&self, layer: &[Node]) -> Node {
        let parent = &layer[self.parent as usize];
        let mut tiles = parent.tiles;
        tiles.swap(parent.gap.into(), self.gap.into());
        Node { tiles, gap: self.gap, cost: self.cost, hash: self.hash }
    }
}

fn trace(history: &[Vec<(u32, u8)>], mut index: usize) -> Vec<u8> {
    let mut tiles = vec![0; history.len()];
    for (slot, layer) in tiles.iter_mut().zip(history).rev() {
        let (parent, tile) = layer[index];
        *slot = tile;
        index = parent as usize;
    }
    tiles
}

/// Distances are squared so that no tile is left far behind.
fn terms(grid: Grid) -> Vec<Vec<Term>> {
    let mut rng = Rng::new(0);
    let mut terms = Vec::new();
    for tile in 0..grid.cells() {
        let home = tile.saturating_sub(1);
        let mut by_cell = Vec::new();
        for cell in 0..grid.cells() {
            let columns = u32::from(grid.column(home).abs_diff(grid.column(cell)));
            let rows = u32::from(grid.row(home).abs_diff(grid.row(cell)));
            let hash = rng.between(i64::MIN, i64::MAX) as u64;
            by_cell.push(Term { cost: columns * columns + rows * rows, hash });
        }
        terms.push(by_cell);
    }
    terms
}
