//! One game in progress: moves, undo, rollback and reload. It has no files and no window.

mod binder;
mod moves;
mod referee;
mod session;
mod setup;
mod solver;
mod table;

pub use self::{
    moves::split_moves,
    referee::Heard,
    session::{MAX_BOT_MOVES, Marks, Moment, Played, Record, Session},
    setup::{PIECES, Seat, Setup, fresh_seed},
    solver::{HINT_TIME, Plan, stars},
    table::{Stepped, Table},
};
