//! The card that shows the goal, and how much of it is reached.

use ludoteca_sdk::{
    Text,
    scene::{Node, Picture, kit, palette},
};

use super::tiles::Tiles;
use crate::{Position, grid::Grid, moves::Slide};

/// The width of an upright card whose words and spaces have their full size.
pub const FULL_WIDTH: f32 = 220.0;
const PADDING: f32 = 18.0;
/// The height of an upright card, less its picture.
const WORDS_HEIGHT: f32 = 144.0;
const TALLEST_PICTURE: f32 = 300.0;

/// The height that an upright card of this width would like.
pub fn upright_height(grid: Grid, width: f32) -> f32 {
    let scale = upright_scale(width);
    let goal = Tiles::fitting(grid, None, width - 2.0 * PADDING * scale, TALLEST_PICTURE);
    goal.height() + WORDS_HEIGHT * scale
}

fn upright_scale(width: f32) -> f32 {
    (width / FULL_WIDTH).clamp(0.6, 1.0)
}

pub fn goal(position: &Position, picture: Option<&Picture>, width: f32, height: f32) -> Node<Slide> {
    let is_upright = width < height * 1.1 || width <= FULL_WIDTH;
    let parts =
        if is_upright { upright(position, picture, width, height) } else { sideways(position, picture, width, height) };
    kit::panel(width, height).with_all(parts)
}

/// The title, the picture and the progress, one above the other.
fn upright(position: &Position, picture: Option<&Picture>, width: f32, height: f32) -> [Node<Slide>; 4] {
    let scale = upright_scale(width);
    let inside = width - 2.0 * PADDING * scale;
    let goal = Tiles::fitting(position.grid(), picture, inside, height - WORDS_HEIGHT * scale);
    let half = goal.height() / 2.0;
    [
        title(inside, scale).at(0.0, -half - 40.0 * scale),
        goal.in_order(position).at(0.0, -10.0 * scale),
        progress_bar(position, inside, scale).at(0.0, half + 14.0 * scale),
        count(position, width - 8.0, scale).at(0.0, half + 42.0 * scale),
    ]
}

/// The picture at the left, and the rest beside it.
fn sideways(position: &Position, picture: Option<&Picture>, width: f32, height: f32) -> [Node<Slide>; 4] {
    let scale = (height / 130.0).clamp(0.65, 1.0);
    let padding = 14.0 * scale;
    // Numbers are kept small, so as not to be taken for the board.
    let share = if picture.is_some() { 0.56 } else { 0.42 };
    let goal = Tiles::fitting(position.grid(), picture, width * share, height - 2.0 * padding);
    let inside = width - goal.width() - 3.5 * padding;
    let x = width / 2.0 - 1.25 * padding - inside / 2.0;
    [
        title(inside, scale).at(x, -30.0 * scale),
        goal.in_order(position).at(padding + (goal.width() - width) / 2.0, 0.0),
        progress_bar(position, inside, scale).at(x, 2.0 * scale),
        count(position, inside, scale).at(x, 30.0 * scale),
    ]
}

fn title(width: f32, scale: f32) -> Node<Slide> {
    Node::text(Text::message("goal"), 26.0 * scale, width, 40.0 * scale).bold()
}

fn progress_bar(position: &Position, width: f32, scale: f32) -> Node<Slide> {
    let height = 12.0 * scale;
    let home = position.tiles_home();
    let done = (width * home as f32 / tile_count(position) as f32).max(height);
    let opacity = if home == 0 { 0.0 } else { 1.0 };
    let bar = Node::rect(done, height, height / 2.0, palette::ORANGE).key("progress").faded(opacity);
    Node::rect(width, height, height / 2.0, palette::CREAM).with(bar.at((done - width) / 2.0, 0.0))
}

fn count(position: &Position, width: f32, scale: f32) -> Node<Slide> {
    let words = Text::message("in-place").with("home", position.tiles_home()).with("all", tile_count(position));
    Node::text(words, 20.0 * scale, width, 32.0 * scale).ink(palette::SOFT_INK)
}

fn tile_count(position: &Position) -> usize {
    position.tiles().len() - 1
}
