//! Finds a short solution at once, then the shortest if the board is small and there is time.

mod beam;
pub(crate) mod method;
mod pattern;
mod shortest;
mod tables;

use ludoteca_sdk::Budget;

use self::tables::Tables;
use crate::Position;

const BEAM_WIDTHS: [usize; 5] = [16, 64, 256, 1024, 4096];
/// The widest beam, times the cells of the board. It keeps the time about the same at every size.
const BEAM_EFFORT: usize = 120_000;
/// Enough to fall back on, where the rest of the time goes to finding a shortest solution.
const FALLBACK_WIDTH: usize = 1024;

/// A way to win.
pub struct Route {
    /// The tiles to slide, one step each.
    pub tiles: Vec<u8>,
    /// Whether no way is shorter.
    pub optimal: bool,
}

/// Solves a solvable position, and counts the positions that IDA* generated.
pub fn solve(position: &Position, budget: &mut Budget) -> (Route, u64) {
    let grid = position.grid();
    let has_tables = grid.cells() <= pattern::MAX_CELLS;
    let widest = if has_tables { FALLBACK_WIDTH } else { BEAM_EFFORT / usize::from(grid.cells()) };
    let good = good_route(position, widest, budget);
    if has_tables
        && !good.optimal
        && let Some(tables) = Tables::within(grid, budget)
    {
        let searched = shortest::search(position, &good.tiles, &tables, budget);
        let route = match searched.tiles {
            Some(tiles) => Route { tiles, optimal: true },
            None => good,
        };
        return (route, searched.nodes);
    }
    (good, 0)
}

fn good_route(position: &Position, widest: usize, budget: &mut Budget) -> Route {
    let grid = position.grid();
    let lower_bound: usize =
        (1..grid.cells()).map(|tile| usize::from(grid.distance(position.cell_of(tile), tile - 1))).sum();
    let mut best = Route { tiles: method::finish(position.clone()), optimal: false };
    for width in BEAM_WIDTHS.into_iter().take_while(|width| *width <= widest) {
        let Some(route) = beam::search(position, width, budget) else { break };
        if route.tiles.len() <= best.tiles.len() {
            best = route;
        }
        best.optimal |= best.tiles.len() == lower_bound;
        if best.optimal {
            break;
        }
    }
    best
}

#[cfg(test)]
mod tests;
