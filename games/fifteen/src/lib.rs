//! Fifteen: slide numbered tiles, or the pieces of a picture, into order.

mod game;
mod grid;
mod level;
mod moves;
mod position;
mod solver;
mod view;
mod vocabulary;

pub use grid::Grid;
pub use position::Position;
pub use solver::{Route, solve};

ludoteca_sdk::export!(game::Fifteen);

#[cfg(test)]
mod tests;
