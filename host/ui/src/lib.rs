//! What Ludoteca shows, on any front end: input goes in, and a drawing comes out.

pub mod app;
pub mod front_end;
pub mod painter;
pub mod print;
mod screens;
pub mod sounds;
mod toolkit;
