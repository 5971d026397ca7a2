//! Where every tile lies, and its ID in the form of Simon Tatham's Fifteen: `3x3:1,2,3,4,5,6,7,0,8`.

use std::{fmt, str::FromStr};

use ludoteca_sdk::{Refusal, Rng, Text};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::grid::{Grid, SIDES};

pub const GAP: u8 = 0;

/// Holds each tile once, and the gap. Tile `t` belongs in cell `t - 1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    grid: Grid,
    tiles: Vec<u8>,
    /// The inverse of `tiles`.
    cells: Vec<u8>,
}

impl Position {
    fn new(grid: Grid, tiles: Vec<u8>) -> Self {
        let mut cells = vec![0; tiles.len()];
        for (cell, tile) in (0..).zip(&tiles) {
            cells[usize::from(*tile)] = cell;
        }
        Self { grid, tiles, cells }
    }

    pub(crate) fn solved(grid: Grid) -> Self {
        Self::new(grid, (1..grid.cells()).chain([GAP]).collect())
    }

    /// Uniform over the solvable positions, but for the solved one.
    pub fn deal(grid: Grid, rng: &mut Rng) -> Self {
        let mut tiles = Self::solved(grid).tiles;
        loop {
            rng.shuffle(&mut tiles);
            let position = Self::new(grid, tiles);
            if position.is_solvable() && !position.is_solved() {
                return position;
            }
            tiles = position.tiles;
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub(crate) fn tile_in(&self, cell: u8) -> u8 {
        self.tiles[usize::from(cell)]
    }

    pub(crate) fn cell_of(&self, tile: u8) -> u8 {
        self.cells[usize::from(tile)]
    }

    pub(crate) fn gap(&self) -> u8 {
        self.cell_of(GAP)
    }

    pub(crate) fn is_home(&self, tile: u8) -> bool {
        self.cell_of(tile) + 1 == tile
    }

    pub(crate) fn tiles_home(&self) -> usize {
        (1..self.grid.cells()).filter(|tile| self.is_home(*tile)).count()
    }

    pub(crate) fn is_solved(&self) -> bool {
        (1..self.grid.cells()).all(|tile| self.is_home(tile))
    }

    /// A slide is one swap and moves the gap one cell, so the two parities stay equal or unequal for ever.
    pub(crate) fn is_solvable(&self) -> bool {
        let last = self.grid.cells() - 1;
        let mut homes: Vec<_> =
            self.tiles.iter().map(|tile| usize::from(tile.checked_sub(1).unwrap_or(last))).collect();
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.grid.distance(self.gap(), last) % 2
    }

    /// The tile beside the gap on the way to `tile`, if that is in the gap's row or column.
    pub(crate) fn first_towards(&self, tile: u8) -> Option<u8> {
        let (grid, gap, cell) = (self.grid, self.gap(), self.cell_of(tile));
        let (columns, rows) = (grid.column(cell).cmp(&grid.column(gap)), grid.row(cell).cmp(&grid.row(gap)));
        let in_line = columns.is_eq() != rows.is_eq();
        grid.offset(gap, columns as i8, rows as i8).filter(|_| in_line).map(|cell| self.tile_in(cell))
    }

    /// Moves a tile that is beside the gap into it.
    pub(crate) fn step(&mut self, tile: u8) {
        let (cell, gap) = (self.cell_of(tile), self.gap());
        self.tiles.swap(cell.into(), gap.into());
        self.cells.swap(tile.into(), GAP.into());
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tiles: Vec<_> = self.tiles.iter().map(u8::to_string).collect();
        write!(out, "{}x{}:{}", self.grid.width, self.grid.height, tiles.join(","))
    }
}

impl FromStr for Position {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        let (size, list) = id.split_once(':').ok_or_else(|| Refusal::new(Text::message("id-form")))?;
        let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        let side = |text: &str| {
            let side = text.trim().parse().ok().filter(|side| SIDES.contains(side));
            side.ok_or_else(|| Refusal::new(Text::message("id-size").with("size", excerpt(size))))
        };
        let grid = Grid { width: side(width)?, height: side(height)? };
        let found = list.split(',').count();
        if found != usize::from(grid.cells()) {
            return Err(Refusal::new(Text::message("id-count").with("wanted", grid.cells()).with("found", found)));
        }
        let mut tiles = Vec::new();
        for text in list.split(',') {
            let tile = text.trim().parse().ok().filter(|tile| *tile < grid.cells()).ok_or_else(|| {
                Refusal::new(Text::message("id-tile").with("text", excerpt(text)).with("last", grid.cells() - 1))
            })?;
            if tiles.contains(&tile) {
                return Err(Refusal::new(Text::message("id-twice").with("tile", tile)));
            }
            tiles.push(tile);
        }
        Ok(Self::new(grid, tiles))
    }
}

/// Enough of a bad input to recognise it by.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(20).collect()
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let position = String::deserialize(deserializer)?.parse().ok().filter(Self::is_solvable);
        position.ok_or_else(|| D::Error::custom("its tiles are not a solvable deal"))
    }
}
