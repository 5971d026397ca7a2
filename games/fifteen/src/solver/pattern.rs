//! A pattern database: the fewest moves of a few tiles that bring them home, from anywhere.
//!
//! An entry is named by a *layout* (the cells that the tiles fill, and the pocket of free cells
//! that holds the gap) and an *order* (which tile is where, reading row by row). All orders of a
//! layout move alike, so the search that fills the table takes them a word of bits at a time.

use ludoteca_sdk::Budget;

use crate::grid::Grid;

/// Sets of cells are 16 bits.
pub const MAX_CELLS: u8 = 16;

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    filled: u16,
    order: u16,
    /// The moves that they need.
    pub moves: u8,
}

#[derive(Clone, Copy)]
struct Layout {
    filled: u16,
    pocket: u16,
}

pub struct Pattern {
    /// In rising order.
    tiles: Vec<u8>,
    orders: usize,
    /// By filled cells, then by the gap's cell.
    layout_numbers: Vec<[u16; MAX_CELLS as usize]>,
    /// By the places in the order that a tile leaves and takes, then by the order before.
    reorderings: Vec<u16>,
    /// By layout, then by order.
    moves: Vec<u8>,
}

impl Pattern {
    /// `None` if the budget ran out.
    pub fn build(grid: Grid, mut tiles: Vec<u8>, budget: &mut Budget) -> Option<Self> {
        tiles.sort_unstable();
        let beside: Vec<u16> = grid.neighbours().iter().map(|cells| set_of(cells.iter().copied())).collect();
        let layouts = layouts(&beside, tiles.len());
        let mut layout_numbers = vec![[0; MAX_CELLS as usize]; 1 << grid.cells()];
        for (number, layout) in (0..).zip(&layouts) {
            for gap in members(layout.pocket.into()) {
                layout_numbers[usize::from(layout.filled)][gap] = number;
            }
        }
        let orders = (1..=tiles.len()).product();
        let reorderings = reorderings(tiles.len() as u8);
        let mut pattern = Self { tiles, orders, layout_numbers, reorderings, moves: vec![0; layouts.len() * orders] };
        pattern.fill(&layouts, &beside, budget)?;
        Some(pattern)
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn look_up(&self, tiles: &[u8], gap: u8) -> Entry {
        let mut filled = 0;
        let mut order = Vec::new();
        for (cell, tile) in tiles.iter().enumerate() {
            if self.tiles.contains(tile) {
                filled |= 1 << cell;
                order.push(*tile);
            }
        }
        self.entry(filled, rank(&order), gap)
    }

    /// The entry once one of the tiles has slid.
    #[inline]
    pub fn after(&self, entry: Entry, from: u8, to: u8) -> Entry {
        let (filled, leaves, takes) = slide(entry.filled, from.into(), to.into());
        let order = self.reorderings[self.reordering(leaves, takes) + usize::from(entry.order)];
        self.entry(filled, order, from)
    }

    #[inline]
    fn entry(&self, filled: u16, order: u16, gap: u8) -> Entry {
        let index = self.layout(filled, gap.into()) * self.orders + usize::from(order);
        Entry { filled, order, moves: self.moves[index] }
    }

    #[inline]
    fn layout(&self, filled: u16, gap: usize) -> usize {
        self.layout_numbers[usize::from(filled)][gap].into()
    }

    #[inline]
    fn reordering(&self, leaves: usize, takes: usize) -> usize {
        (leaves * self.tiles.len() + takes) * self.orders
    }

    /// Breadth first from the solved position, with one bit for each entry.
    fn fill(&mut self, layouts: &[Layout], beside: &[u16], budget: &mut Budget) -> Option<()> {
        let words = self.orders.div_ceil(64);
        let mut seen = vec![0u64; layouts.len() * words];
        let mut reached = seen.clone();
        let home_cells = set_of(self.tiles.iter().map(|tile| tile - 1));
        let home = self.layout(home_cells, beside.len() - 1);
        seen[home * words] = 1;
        let mut frontier = seen.clone();
        let mut listed = Vec::new();
        for distance in 1..=u8::MAX {
            for (layout, orders) in layouts.iter().zip(frontier.chunks(words)) {
                listed.clear();
                for (index, word) in orders.iter().enumerate() {
                    listed.extend(members(*word).map(|bit| index * 64 + bit));
                }
                if !listed.is_empty() {
                    self.spread(*layout, orders, &listed, beside, &mut reached);
                }
            }
            for (layout, moves) in self.moves.chunks_mut(self.orders).enumerate() {
                for index in 0..words {
                    let at = layout * words + index;
                    frontier[at] = std::mem::take(&mut reached[at]) & !seen[at];
                    seen[at] |= frontier[at];
                    for bit in members(frontier[at]) {
                        moves[index * 64 + bit] = distance;
                    }
                }
            }
            if frontier.iter().all(|word| *word == 0) {
                break;
            }
            if budget.is_spent() {
                return None;
            }
        }
        Some(())
    }

    /// Marks all that is one move from these orders of a layout, given as bits and as a list.
    fn spread(&self, layout: Layout, orders: &[u64], listed: &[usize], beside: &[u16], reached: &mut [u64]) {
        for from in members(layout.filled.into()) {
            for to in members((beside[from] & layout.pocket).into()) {
                let (filled, leaves, takes) = slide(layout.filled, from, to);
                let start = self.layout(filled, from) * orders.len();
                let target = &mut reached[start..start + orders.len()];
                if leaves == takes {
                    for (target, word) in target.iter_mut().zip(orders) {
                        *target |= word;
                    }
                } else {
                    let reordered = &self.reorderings[self.reordering(leaves, takes)..];
                    for order in listed.iter().map(|order| usize::from(reordered[*order])) {
                        target[order / 64] |= 1 << (order % 64);
                    }
                }
            }
        }
    }
}

/// The cells filled after a slide, and the places in the order that the tile leaves and takes.
#[inline]
fn slide(filled: u16, from: usize, to: usize) -> (u16, usize, usize) {
    let others = filled ^ 1 << from;
    let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
    (others | 1 << to, place(from), place(to))
}

fn layouts(beside: &[u16], tiles: usize) -> Vec<Layout> {
    let board = set_of(0..beside.len() as u8);
    let mut layouts = Vec::new();
    for filled in (0..=board).filter(|filled| filled.count_ones() as usize == tiles) {
        let mut free = board & !filled;
        while free != 0 {
            let mut pocket = 0;
            let mut edge = 1 << free.trailing_zeros();
            while edge != 0 {
                pocket |= edge;
                free &= !edge;
                edge = members(edge.into()).fold(0, |all, cell| all | beside[cell]) & free;
            }
            layouts.push(Layout { filled, pocket });
        }
    }
    layouts
}

fn reorderings(tiles: u8) -> Vec<u16> {
    let orders = all_orders(tiles);
    let mut table = Vec::new();
    for leaves in 0..usize::from(tiles) {
        for takes in 0..usize::from(tiles) {
            for mut order in orders.iter().cloned() {
                let tile = order.remove(leaves);
                order.insert(takes, tile);
                table.push(rank(&order));
            }
        }
    }
    table
}

/// In dictionary order, so that an order's index is its rank.
fn all_orders(tiles: u8) -> Vec<Vec<u8>> {
    let mut orders = vec![Vec::new()];
    for _ in 0..tiles {
        let mut longer = Vec::new();
        for order in &orders {
            for tile in (0..tiles).filter(|tile| !order.contains(tile)) {
                longer.push([&order[..], &[tile]].concat());
            }
        }
        orders = longer;
    }
    orders
}

/// An order's place in dictionary order, from 0.
fn rank(order: &[u8]) -> u16 {
    let mut rank = 0;
    for (place, tile) in order.iter().enumerate() {
        let rest = &order[place..];
        let smaller_later = rest.iter().filter(|later| *later < tile).count();
        rank = rank * rest.len() + smaller_later;
    }
    rank as u16
}

fn set_of(cells: impl Iterator<Item = u8>) -> u16 {
    cells.fold(0, |set, cell| set | 1 << cell)
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    (0..set.count_ones()).map(move |_| {
        let member = set.trailing_zeros() as usize;
        set &= set - 1;
        member
    })
}
