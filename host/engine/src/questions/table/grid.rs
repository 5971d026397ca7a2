//! A table as plain texts, and the limits on how large one may grow.

use crate::questions::{MAX_ROWS, Unreadable, text};

const MAX_COLUMNS: usize = 256;
const MAX_CELLS: usize = 5_000_000;
/// The most that a workbook may unpack to, and the most text that its cells may add up to.
pub const MAX_UNPACKED: usize = 128 << 20;

pub struct Worksheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// A row with something in it.
pub struct Row {
    pub line: usize,
    /// Up to the last one that is filled.
    pub cells: Vec<String>,
    /// How many fields the row has, empty ones included. Only a text file can get that wrong.
    pub fields: Option<usize>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// Collects cells in reading order. The limits hold for all the sheets of a file together.
#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    row_count: usize,
    cell_count: usize,
    byte_count: usize,
}

impl Grid {
    pub fn put(&mut self, line: usize, column: usize, field: &str) -> Result<(), Unreadable> {
        self.byte_count += field.len();
        if self.byte_count > MAX_UNPACKED {
            return Err(Unreadable::too_many(MAX_UNPACKED >> 20, "MB of text"));
        }
        let cell = text::plain(field);
        if cell.is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            let why = format!("this row is over the limit of {MAX_COLUMNS} columns; put each question in its own row");
            return Err(Unreadable::at(line, why));
        }
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(Row { line, cells: Vec::new(), fields: None });
            self.row_count += 1;
        }
        let last = self.rows.len() - 1;
        let cells = &mut self.rows[last].cells;
        self.cell_count += (column + 1).saturating_sub(cells.len()).max(1);
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = cell;
        if self.row_count > MAX_ROWS {
            return Err(Unreadable::too_many(MAX_ROWS, "rows"));
        }
        if self.cell_count > MAX_CELLS {
            return Err(Unreadable::too_many(MAX_CELLS, "cells"));
        }
        Ok(())
    }

    pub fn count_fields(&mut self, line: usize, fields: usize) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.line == line) {
            row.fields = Some(fields);
        }
    }

    /// The rows since the last call.
    pub fn take_rows(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.rows)
    }
}

/// The most frequent of some counts, the larger on a tie, and how often it occurs.
pub fn commonest(counts: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut tally = std::collections::BTreeMap::new();
    for count in counts {
        *tally.entry(count).or_insert(0) += 1;
    }
    tally.into_iter().max_by_key(|&(_, times)| times)
}
