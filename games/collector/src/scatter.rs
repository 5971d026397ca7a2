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
        let mut sample = |wanted: &dyn Fn(Cell) -> bool| {
            (0..TRIES).filter_map(|_| rng.pick(&self.reachable).copied()).find(|cell| wanted(*cell))
        };
        let sampled = sample(&|cell| fits(cell) && self.is_roomy(cell, kind)).or_else(|| sample(&fits));
        let cell = sampled.or_else(|| rng.pick(&self.last_resorts(kind)).copied())?;
        self.taken.insert(cell);
        if kind.blocks() {
            self.blocked.insert(cell);
        }
        Some(cell)
    }

    /// Apart from other items, so that icons do not overlap, and far enough from the player to give them time.
    fn is_roomy(&self, cell: Cell, kind: &Kind) -> bool {
        let clearance = if kind.pace > 0 { 12 } else { 4 };
        let crowded = (-2..=2).any(|x| (-1..=1).any(|y| self.taken.contains(cell.shifted([x, y]))));
        !crowded && cell.steps_to(self.player).min(cell.steps_to(self.board.start)) >= clearance
    }

    /// Whether its open neighbours are joined by the cells around it, so that closing it cuts nothing off.
    fn can_be_walked_round(&self, cell: Cell) -> bool {
        let open = cell.ring().map(|cell| self.blocked.leaves_open(cell));
        let ends_a_run = |side: &usize| open[*side] && !(open[side + 1] && open[(side + 2) % 8]);
        [0, 2, 4, 6].into_iter().filter(ends_a_run).count() <= 1
    }

    /// Every free cell; for an item that blocks, only those that no shortest way needs.
    fn last_resorts(&self, kind: &Kind) -> Vec<Cell> {
        let ways: Vec<_> = self.blocked.flood(self.board.start).collect();
        let needed = Cells::new(self.board.size, ways.iter().map(|(_, from)| *from).filter(|_| kind.blocks()));
        ways.into_iter()
            .map(|(cell, _)| cell)
            .filter(|cell| !self.taken.contains(*cell) && !needed.contains(*cell))
            .collect()
    }
}
