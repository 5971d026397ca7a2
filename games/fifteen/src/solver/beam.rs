//! A short solution at any size: breadth first, keeping only the tidiest positions at each depth.

use ludoteca_sdk::{Budget, Rng};
use rustc_hash::FxHashSet;

use super::{Route, method};
use crate::{
    grid::{Grid, MAX_CELLS},
    position::Position,
};

const NODES_PER_LOOK: usize = 4096;
/// Depths without a tidier position, after which the method finishes the job.
const PATIENCE: usize = 60;

#[derive(Clone, Copy)]
struct Node {
    tiles: [u8; MAX_CELLS],
    gap: u8,
    mess: u32,
    hash: u64,
}

/// A node's child, before it is worth building.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    gap: u8,
    mess: u32,
    hash: u64,
}

/// What one tile in one cell adds to a node.
#[derive(Clone, Copy)]
struct Share {
    mess: u32,
    hash: u64,
}

/// Searches with this many positions at each depth. `None` if the budget ran out.
pub fn search(position: &Position, width: usize, budget: &mut Budget) -> Option<Route> {
    let grid = position.grid();
    let (neighbours, shares) = (grid.neighbours(), shares(grid));
    let share = |tile: u8, cell: u8| shares[usize::from(tile)][usize::from(cell)];
    let mut root = Node { tiles: [0; MAX_CELLS], gap: position.gap(), mess: 0, hash: 0 };
    root.tiles[..position.tiles().len()].copy_from_slice(position.tiles());
    for share in (1..grid.cells()).map(|tile| share(tile, position.cell_of(tile))) {
        (root.mess, root.hash) = (root.mess + share.mess, root.hash ^ share.hash);
    }
    let mut layer = vec![root];
    let mut seen = FxHashSet::from_iter([root.hash]);
    // For each depth and node: its parent, and the tile that slid.
    let mut history: Vec<Vec<(u32, u8)>> = Vec::new();
    let (mut least_mess, mut best_depth, mut best_index) = (root.mess, 0, 0);
    let (mut exhaustive, mut unlooked) = (true, 0);
    while least_mess > 0 && history.len() < best_depth + PATIENCE && !layer.is_empty() {
        unlooked += layer.len();
        if unlooked >= NODES_PER_LOOK {
            unlooked = 0;
            if budget.is_spent() {
                return None;
            }
        }
        let mut candidates = Vec::with_capacity(layer.len() * 3);
        for (parent, node) in (0..).zip(&layer) {
            for &gap in &neighbours[usize::from(node.gap)] {
                let tile = node.tiles[usize::from(gap)];
                let (before, after) = (share(tile, gap), share(tile, node.gap));
                let hash = node.hash ^ before.hash ^ after.hash;
                if seen.insert(hash) {
                    candidates.push(Candidate { parent, gap, mess: node.mess - before.mess + after.mess, hash });
                }
            }
        }
        if candidates.len() > width {
            candidates.select_nth_unstable_by_key(width, |candidate| (candidate.mess, candidate.hash));
            for dropped in candidates.drain(width..) {
                seen.remove(&dropped.hash);
            }
            exhaustive = false;
        }
        let slid = |child: &Candidate| (child.parent, layer[child.parent as usize].tiles[usize::from(child.gap)]);
        history.push(candidates.iter().map(slid).collect());
        layer = candidates.iter().map(|child| child.build(&layer)).collect();
        if let Some((index, node)) = layer.iter().enumerate().min_by_key(|(_, node)| node.mess)
            && node.mess < least_mess
        {
            (least_mess, best_depth, best_index) = (node.mess, history.len(), index);
        }
    }
    let mut tiles = trace(&history[..best_depth], best_index);
    let mut reached = position.clone();
    tiles.iter().for_each(|tile| reached.step(*tile));
    tiles.extend(method::finish(reached));
    Some(Route { tiles, optimal: exhaustive && least_mess == 0 })
}

impl Candidate {
    fn build(&self, layer: &[Node]) -> Node {
        let parent = &layer[self.parent as usize];
        let mut tiles = parent.tiles;
        tiles.swap(parent.gap.into(), self.gap.into());
        Node { tiles, gap: self.gap, mess: self.mess, hash: self.hash }
    }
}

fn trace(history: &[Vec<(u32, u8)>], mut index: usize) -> Vec<u8> {
    let mut tiles = vec![0; history.len()];
    for (slot, layer) in tiles.iter_mut().zip(history).rev() {
        let (parent, tile) = layer[index];
        (*slot, index) = (tile, parent as usize);
    }
    tiles
}

/// By tile, then by cell. Distances are squared so that no tile is left far behind.
fn shares(grid: Grid) -> Vec<Vec<Share>> {
    let mut rng = Rng::new(0);
    let mut share = |home: u8, cell: u8| {
        let apart = [grid.column(home).abs_diff(grid.column(cell)), grid.row(home).abs_diff(grid.row(cell))];
        Share {
            mess: apart.iter().map(|way| u32::from(*way).pow(2)).sum(),
            hash: rng.between(i64::MIN, i64::MAX) as u64,
        }
    };
    (0..grid.cells()).map(|tile| (0..grid.cells()).map(|cell| share(tile.saturating_sub(1), cell)).collect()).collect()
}
