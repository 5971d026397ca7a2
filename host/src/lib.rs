//! The `ludoteca` program. Each module uses only those listed after it.

pub mod window;

pub mod screens;

pub mod print;

pub mod questions;

pub mod assets;
