//! The field as text, for the terminal.

use ludoteca_sdk::{Context, Text};

use crate::{grid::Cell, level::Board, play::Collector};

pub fn lines(game: &Collector, cx: &Context<Collector>) -> Vec<Text> {
    let board = cx.board();
    let signs = signs(board);
    let width = board.size.width as usize;
    let mut cells = vec!['.'; board.size.area()];
    let items = game.field.items().map(|item| (item.cell(), signs[usize::from(item.kind)]));
    for (Cell { x, y }, sign) in items.chain([(game.at, '@')]).filter(|(cell, _)| board.size.contains(*cell)) {
        cells[y as usize * width + x as usize] = sign;
    }
    let score = Text::message("score").with("lives", game.lives).with("points", cx.points(0));
    let rows = cells.chunks(width).map(|row| String::from_iter(row).into());
    let legend: Vec<_> = signs.iter().zip(&board.kinds).map(|(sign, kind)| format!("{sign} {}", kind.rule)).collect();
    [score].into_iter().chain(rows).chain([legend.join("   ").into()]).collect()
}

/// Each kind's character on the map, or else the first letter of its name that is still free.
fn signs(board: &Board) -> Vec<char> {
    let mut signs: Vec<_> = board.kinds.iter().map(|kind| kind.sign).collect();
    for (index, kind) in board.kinds.iter().enumerate() {
        signs[index] =
            kind.sign.or_else(|| kind.rule.chars().chain('A'..='Z').find(|sign| !signs.contains(&Some(*sign))));
    }
    signs.into_iter().map(|sign| sign.unwrap_or('?')).collect()
}
