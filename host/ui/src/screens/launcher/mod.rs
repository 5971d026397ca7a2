//! Choosing a game, and then a level.

mod catalogue;
mod games;
mod levels;
mod page;
mod preview;

pub use self::{catalogue::Catalogue, games::Games, levels::Levels};
