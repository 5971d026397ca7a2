//! Finds cells for new items, so that every item can be reached from the start.

use ludoteca_sdk::Rng;

use crate::{
    field::Field,
    grid::{Cell, Cells},
    level::{Board, Kind},
};

/// Random cells to try before settling for less.
const TRIES: usize = 40;

pub struct Scatter<'a> {
    board: &'a Board,
    player: Cell,
    taken: Cells,
    blocked: Cells,
    reachable: Vec<Cell>,
}

impl<'a> Scatter<'a> {
    pub fn new(field: &Field, board: &'a Board, player: Cell) -> Self {
        let blocked = field.cells_of(board, Kind::blocks);
        let taken = Cells::new(board.size, field.items().map(|item| item.cell()).chain([board.start, player]));
        let reachable = blocked.flood(board.start).map(|(cell, _)| cell).collect();
        Self { board, player, taken, blocked, reachable }
    }

    /// Takes a cell for an item of this kind: one with room around it, if there is such.
    pub fn take(&mut self, kind: &Kind, rng: &mut Rng) -> Option<Cell> {
        let fits = |cell: Cell| !self.taken.contains(cell) && (!kind.blocks() || self.can_be_walked_round(cell));
        let cell = self
            .sample(rng, |cell| fits(cell) && self.is_roomy(cell, kind))
            .or_else(|| self.sample(rng, fits))
            .or_else(|| rng.pick(&self.fallback_cells(kind)).copied())?;
        self.taken.insert(cell);
        if kind.blocks() {
            self.blocked.insert(cell);
        }
        Some(cell)
    }

    fn sample(&self, rng: &mut Rng, is_wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        for _ in 0..TRIES {
            let cell = *rng.pick(&self.reachable)?;
            if is_wanted(cell) {
                return Some(cell);
            }
        }
        None
    }

    /// Apart from other items, so that icons do not overlap, and far enough from the player to give them time.
    fn is_roomy(&self, cell: Cell, kind: &Kind) -> bool {
        let clearance = if kind.pace > 0 { 12 } else { 4 };
        let crowded = (-2..=2).any(|x| (-1..=1).any(|y| self.taken.contains(cell.shifted([x, y]))));
        let distance = cell.steps_to(self.player).min(cell.steps_to(self.board.start));
        !crowded && distance >= clearance
    }

    /// Whether its open neighbours are joined by the cells around it, so that closing it cuts nothing off.
    fn can_be_walked_round(&self, cell: Cell) -> bool {
        let open = cell.ring().map(|cell| self.blocked.leaves_open(cell));
        let ends_a_run = |side: &usize| open[*side] && !(open[side + 1] && open[(side + 2) % 8]);
        [0, 2, 4, 6].into_iter().filter(ends_a_run).count() <= 1
    }

    /// Every free cell; for an item that blocks, only those that no shortest way needs.
    fn fallback_cells(&self, kind: &Kind) -> Vec<Cell> {
        let ways: Vec<_> = self.blocked.flood(self.board.start).collect();
        let mut excluded = self.taken.clone();
        if kind.blocks() {
            for &(_, from) in &ways {
                excluded.insert(from);
            }
        }
        ways.into_iter().map(|(cell, _)| cell).filter(|cell| !excluded.contains(*cell)).collect()
    }
}
