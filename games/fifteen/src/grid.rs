//! The shape of a board. Cells count from 0, row by row.

use std::ops::RangeInclusive;

pub const SIDES: RangeInclusive<u8> = 2..=10;
pub const MAX_CELLS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    pub fn cells(self) -> u8 {
        self.width * self.height
    }

    pub fn cell(self, column: u8, row: u8) -> u8 {
        row * self.width + column
    }

    pub fn column(self, cell: u8) -> u8 {
        cell % self.width
    }

    pub fn row(self, cell: u8) -> u8 {
        cell / self.width
    }

    pub fn distance(self, from: u8, to: u8) -> u8 {
        self.column(from).abs_diff(self.column(to)) + self.row(from).abs_diff(self.row(to))
    }

    /// The cell that many columns and rows away, if it is on the board.
    pub fn offset(self, cell: u8, columns: i8, rows: i8) -> Option<u8> {
        let column = self.column(cell).checked_add_signed(columns)?;
        let row = self.row(cell).checked_add_signed(rows)?;
        (column < self.width && row < self.height).then(|| self.cell(column, row))
    }

    /// For each cell, the cells beside it.
    pub fn neighbours(self) -> Vec<Vec<u8>> {
        (0..self.cells()).map(|cell| self.beside(cell)).collect()
    }

    fn beside(self, cell: u8) -> Vec<u8> {
        let sides = [(0, -1), (-1, 0), (1, 0), (0, 1)];
        sides.into_iter().filter_map(|(columns, rows)| self.offset(cell, columns, rows)).collect()
    }
}
