//! The field as text, for the terminal.

use ludoteca_sdk::{Context, Text};

use crate::{grid::Cell, level::Board, play::Collector};

pub fn lines(game: &Collector, cx: &Context<Collector>) -> Vec<Text> {
    let board = cx.board();
    let signs = signs(board);
    let width = board.size.width as usize;
    let mut cells = vec!['.'; board.size.area()];
    let mut mark = |cell: Cell, sign| {
        if board.size.contains(cell) {
            cells[cell.y as usize * width + cell.x as usize] = sign;
        }
    };
    for item in game.field.items() {
        mark(item.cell(), signs[usize::from(item.kind)]);
    }
    mark(game.at, '@');

    let mut lines = vec![Text::message("score").with("lives", game.lives).with("points", cx.points(0))];
    for row in cells.chunks(width) {
        lines.push(String::from_iter(row).into());
    }
    let legend: Vec<_> = signs.iter().zip(&board.kinds).map(|(sign, kind)| format!("{sign} {}", kind.rule)).collect();
    lines.push(legend.join("   ").into());
    lines
}

/// Each kind's character on the map, or else the first letter of its name that is still free.
fn signs(board: &Board) -> Vec<char> {
    let mut signs: Vec<_> = board.kinds.iter().map(|kind| kind.sign).collect();
    for (index, kind) in board.kinds.iter().enumerate() {
        if kind.sign.is_none() {
            let mut candidates = kind.rule.chars().chain('A'..='Z');
            signs[index] = candidates.find(|sign| !signs.contains(&Some(*sign)));
        }
    }
    signs.into_iter().map(|sign| sign.unwrap_or('?')).collect()
}
