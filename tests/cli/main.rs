//! The real binary, with the real plugins, through its command line.

#[path = "../support/mod.rs"]
mod support;

mod collector;
mod fifteen;
mod jugs;
mod memory;
mod packaging;
mod plugins;
mod race;
mod race_levels;
mod scaffold;
