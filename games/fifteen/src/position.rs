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
        let home_of = |&tile: &u8| if tile == GAP { last } else { tile - 1 };
        let mut homes: Vec<usize> = self.tiles.iter().map(home_of).map(usize::from).collect();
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
        let grid = self.grid;
        let gap = self.gap();
        let cell = self.cell_of(tile);
        let columns = grid.column(cell).cmp(&grid.column(gap));
        let rows = grid.row(cell).cmp(&grid.row(gap));
        let in_line = columns.is_eq() != rows.is_eq();
        if !in_line {
            return None;
        }
        let beside = grid.offset(gap, columns as i8, rows as i8)?;
        Some(self.tile_in(beside))
    }

    /// Moves a tile that is beside the gap into it.
    pub(crate) fn step(&mut self, tile: u8) {
        let cell = self.cell_of(tile);
        let gap = self.gap();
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
        let grid = parse_size(size)?;
        let found = list.split(',').count();
        if found != usize::from(grid.cells()) {
            return Err(Refusal::new(Text::message("id-count").with("wanted", grid.cells()).with("found", found)));
        }
        let mut tiles = Vec::new();
        for text in list.split(',') {
            let tile = parse_tile(text, grid)?;
            if tiles.contains(&tile) {
                return Err(Refusal::new(Text::message("id-twice").with("tile", tile)));
            }
            tiles.push(tile);
        }
        Ok(Self::new(grid, tiles))
    }
}

/// One number stands for a square.
fn parse_size(size: &str) -> Result<Grid, Refusal> {
    let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
    let side = |text: &str| match text.trim().parse() {
        Ok(side) if SIDES.contains(&side) => Ok(side),
        _ => Err(Refusal::new(Text::message("id-size").with("size", excerpt(size)))),
    };
    Ok(Grid { width: side(width)?, height: side(height)? })
}

fn parse_tile(text: &str, grid: Grid) -> Result<u8, Refusal> {
    match text.trim().parse() {
        Ok(tile) if tile < grid.cells() => Ok(tile),
        _ => Err(Refusal::new(Text::message("id-tile").with("text", excerpt(text)).with("last", grid.cells() - 1))),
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
        match String::deserialize(deserializer)?.parse::<Self>() {
            Ok(position) if position.is_solvable() => Ok(position),
            _ => Err(D::Error::custom("its tiles are not a solvable deal")),
        }
    }
}
