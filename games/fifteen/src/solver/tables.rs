//! Pattern databases that share out a board's tiles, so that their moves add up to a lower bound.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ludoteca_sdk::Budget;

use super::pattern::Pattern;
use crate::grid::Grid;

pub const MAX_PATTERNS: usize = 4;

/// Only the last size's tables are kept, which bounds the memory.
static KEPT: Mutex<Option<Arc<Tables>>> = Mutex::new(None);
/// Apart from `KEPT`, so that a hint never waits for a build.
static BUILDING: Mutex<()> = Mutex::new(());

pub struct Tables {
    pub grid: Grid,
    pub patterns: Vec<Pattern>,
}

impl Tables {
    /// The best tables that the budget allows: in a hurry, those already built or else weak ones.
    pub fn within(grid: Grid, budget: &mut Budget) -> Option<Arc<Self>> {
        if budget.is_hurried() {
            return Self::kept(grid).or_else(|| Self::build(grid, blocks(grid, 4), budget));
        }
        let _building = lock(&BUILDING);
        if let Some(tables) = Self::kept(grid) {
            return Some(tables);
        }
        *lock(&KEPT) = None;
        let tables = Self::build(grid, strong_groups(grid), budget)?;
        *lock(&KEPT) = Some(tables.clone());
        Some(tables)
    }

    fn kept(grid: Grid) -> Option<Arc<Self>> {
        lock(&KEPT).clone().filter(|tables| tables.grid == grid)
    }

    fn build(grid: Grid, groups: Vec<Vec<u8>>, budget: &mut Budget) -> Option<Arc<Self>> {
        let patterns = groups.into_iter().map(|tiles| Pattern::build(grid, tiles, budget)).collect::<Option<_>>()?;
        Some(Arc::new(Self { grid, patterns }))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn strong_groups(grid: Grid) -> Vec<Vec<u8>> {
    match (grid.width, grid.height) {
        (4, 4) => vec![vec![1, 5, 6, 9, 10, 13], vec![7, 8, 11, 12, 14, 15], vec![2, 3, 4]],
        _ => blocks(grid, 6),
    }
}

/// Tiles that end up close together get in each other's way most, so they share a pattern.
fn blocks(grid: Grid, size: usize) -> Vec<Vec<u8>> {
    let mut tiles: Vec<_> = (1..grid.cells()).collect();
    if grid.width > grid.height {
        tiles.sort_by_key(|tile| grid.column(tile - 1));
    }
    tiles.chunks(size).map(<[u8]>::to_vec).collect()
}
