//! The `ludoteca` program. Each module uses only those listed after it.

pub mod cli;

pub mod window;

pub mod screens;

pub mod print;

pub mod check;

pub mod balance;

pub mod store;

pub mod play;

pub mod content;

pub mod script;

pub mod questions;

pub mod assets;

pub mod plugin;

mod files;

mod panics;

pub mod problem;
