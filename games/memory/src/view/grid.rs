//! Where the cards lie.

use crate::level::Board;

const TALLEST_CELL: f32 = 220.0;
/// A grid is turned only for cards with this much more area.
const WORTH_TURNING: f32 = 1.1;

#[derive(Clone, Copy)]
pub struct Grid {
    cards: usize,
    /// The level's, whether or not the grid is turned.
    columns: usize,
    /// Whether the level's rows run downward. Cards keep their neighbours, so turning a phone spoils no memory.
    is_turned: bool,
    cell: [f32; 2],
}

impl Grid {
    /// Nearly square cards, in the level's rows.
    pub fn compact(board: &Board, cards: usize, room: [f32; 2]) -> Self {
        let widest = if board.deck.has_questions() { 1.9 } else { 1.12 };
        Self::unsized_for(board, cards).fitted(room, widest, 1.25)
    }

    /// Cards that stretch further to fill the room, in a grid that is turned if it is wide and the room is not.
    pub fn filling(board: &Board, cards: usize, room: [f32; 2]) -> Self {
        let widest = if board.deck.has_questions() { 2.1 } else { 1.4 };
        let grid = Self::unsized_for(board, cards);
        let straight = grid.fitted(room, widest, 1.4);
        let turned = Self { is_turned: true, ..grid }.fitted(room, widest, 1.4);
        let is_wide = grid.columns > grid.rows();
        if is_wide && turned.usable_area() > straight.usable_area() * WORTH_TURNING { turned } else { straight }
    }

    fn unsized_for(board: &Board, cards: usize) -> Self {
        Self { cards, columns: board.columns, is_turned: false, cell: [0.0; 2] }
    }

    /// `widest` and `tallest` limit a cell's proportions.
    fn fitted(self, room: [f32; 2], widest: f32, tallest: f32) -> Self {
        let [across, down] = self.counts();
        let width = room[0] / across;
        let height = (room[1] / down).min(TALLEST_CELL);
        Self { cell: [width.min(height * widest), height.min(width * tallest)], ..self }
    }

    /// A card that is much taller than wide shows its picture or its word no larger.
    fn usable_area(&self) -> f32 {
        let [width, height] = self.cell;
        width * height.min(width * 1.25)
    }

    fn rows(&self) -> usize {
        self.cards.div_ceil(self.columns)
    }

    /// Turns what is said along and across the level's rows into what is said of x and y.
    fn oriented(&self, along: f32, across: f32) -> [f32; 2] {
        if self.is_turned { [across, along] } else { [along, across] }
    }

    fn counts(&self) -> [f32; 2] {
        self.oriented(self.columns as f32, self.rows() as f32)
    }

    pub fn size(&self) -> [f32; 2] {
        let [across, down] = self.counts();
        [across * self.cell[0], down * self.cell[1]]
    }

    /// From the middle of the tray. A short last row is centred.
    pub fn offset(&self, at: usize) -> [f32; 2] {
        let row = at / self.columns;
        let column = at % self.columns;
        let in_row = self.columns.min(self.cards - row * self.columns);
        let along = column as f32 + 0.5 - in_row as f32 / 2.0;
        let across = row as f32 + 0.5 - self.rows() as f32 / 2.0;
        let [x, y] = self.oriented(along, across);
        [x * self.cell[0], y * self.cell[1]]
    }

    pub fn card_size(&self) -> [f32; 2] {
        let gap = (self.cell[0].min(self.cell[1]) * 0.1).min(14.0);
        self.cell.map(|side| side - gap)
    }
}
