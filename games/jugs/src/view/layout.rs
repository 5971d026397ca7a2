//! Shares the room among the goal, the shelf, the buttons and the rules.

use ludoteca_sdk::scene::kit::{Area, FINGER};

use super::{
    area::{centred, inset},
    controls,
};
use crate::puzzle::Puzzle;

/// In a larger room everything grows together.
const FULL_SIZE: [f32; 2] = [640.0, 540.0];
/// A room whose shorter side is under this gets thin margins and bands.
const SMALL_SIDE: f32 = 420.0;
const WIDEST_BANNER: f32 = 560.0;
const WIDEST_COLUMN: f32 = 380.0;
/// What the banner and the shelf need together, before buttons may take the rest.
const LEAST_SHELF: [f32; 2] = [300.0, 240.0];
const LEAST_COLUMN: f32 = 74.0;
/// One jug's part of the shelf, in the shelf's own units, below which the shelf is drawn smaller.
const NATURAL_COLUMN: [f32; 2] = [160.0, 340.0];
/// It keeps the shelf's smallest words above 10 points.
const LEAST_SCALE: f32 = 0.52;

#[derive(Clone, Copy, Debug)]
pub enum Buttons {
    None,
    /// A card under each jug.
    Cards(Area),
    /// One card, with a row for each jug.
    Table(Area),
    /// A row over the taps and a row under the shelf. Pouring is by dragging.
    FillAndEmpty {
        fill: Area,
        empty: Area,
    },
}

pub struct Layout {
    pub size: [f32; 2],
    pub banner: Area,
    /// From the banner down to the underside of the plank.
    pub shelf: Area,
    /// From one jug to the next.
    pub column: f32,
    /// How large the shelf's own units are drawn.
    pub scale: f32,
    pub buttons: Buttons,
    pub strip: Option<Area>,
}

impl Layout {
    pub fn for_play(room: [f32; 2], puzzle: &Puzzle, has_strip: bool) -> Self {
        let zoom = (room[0] / FULL_SIZE[0]).min(room[1] / FULL_SIZE[1]).max(1.0);
        let [width, height] = room.map(|side| side / zoom);
        let small = width.min(height) < SMALL_SIDE;
        let margin = if small { 4.0 } else { 8.0 };
        let band = if small { 36.0 } else { 46.0 };

        let mut free = inset(Area::new(0.0, 0.0, width, height), margin);
        let strip = has_strip.then(|| free.cut_bottom(band, margin));
        let buttons = cut_buttons(&mut free, puzzle, band);
        let above = free.cut_top(band, 0.0);
        let banner = centred(above.centre(), (above.width * 0.92).min(WIDEST_BANNER), band);
        let column = column_width(free.width, puzzle);
        let scale = (column / NATURAL_COLUMN[0]).min(free.height / NATURAL_COLUMN[1]).max(LEAST_SCALE);
        Self { size: [width, height], banner, shelf: free, column, scale, buttons, strip }
    }

    /// For paper and previews: no buttons, and no room to fit.
    pub fn for_picture(puzzle: &Puzzle, has_strip: bool) -> Self {
        let column = 190.0;
        let width = (column * puzzle.capacities.len() as f32 + 56.0).max(560.0);
        let banner = centred([width / 2.0, 32.0], (width - 112.0).min(WIDEST_BANNER), 52.0);
        let shelf = Area::new(14.0, 58.0, width - 28.0, 386.0);
        let strip = has_strip.then_some(Area::new(shelf.left, 458.0, shelf.width, 46.0));
        let height = if has_strip { 518.0 } else { 458.0 };
        Self { size: [width, height], banner, shelf, column, scale: 1.0, buttons: Buttons::None, strip }
    }
}

/// Takes room for the fullest set of buttons that leaves enough for the shelf.
fn cut_buttons(free: &mut Area, puzzle: &Puzzle, banner_height: f32) -> Buttons {
    let gap = 8.0;
    let count = puzzle.capacities.len();
    if count == 1 && !puzzle.tap {
        return Buttons::None;
    }
    let spare_height = free.height - LEAST_SHELF[1] - gap;
    let spare_width = free.width - LEAST_SHELF[0].max(LEAST_COLUMN * count as f32) - gap;

    let [card_width, card_height] = controls::least_card(puzzle);
    if card_width <= column_width(free.width, puzzle) && card_height <= spare_height {
        return Buttons::Cards(free.cut_bottom(card_height, gap));
    }
    let [table_width, table_height] = controls::least_table(puzzle);
    if table_width <= spare_width && table_height <= free.height && free.width > free.height {
        let width = (free.width * 0.4).clamp(table_width, spare_width);
        return Buttons::Table(free.cut_right(width, gap));
    }
    if table_width <= free.width && table_height <= spare_height {
        return Buttons::Table(free.cut_bottom(table_height, gap));
    }
    if !puzzle.tap {
        return Buttons::None;
    }
    let empty = free.cut_bottom(FINGER, 4.0);
    let fill = Area::new(free.left, free.top + banner_height + 4.0, free.width, FINGER);
    Buttons::FillAndEmpty { fill, empty }
}

fn column_width(shelf_width: f32, puzzle: &Puzzle) -> f32 {
    let count = puzzle.capacities.len() as f32;
    // The shelf's ends are given up before a column gets too thin for a finger.
    let ends = (shelf_width - FINGER * count).clamp(0.0, 12.0);
    ((shelf_width - ends) / count).min(WIDEST_COLUMN)
}
