//! The launcher, toolbar, dialogs, focus and animation: input in, a drawing out. No window is needed.

mod app;
mod canvas;
mod command;
mod dialogs;
mod editor;
mod focus;
mod game;
mod icons;
mod job;
mod keys;
mod launcher;
mod notices;
mod obey;
mod own_files;
mod problem_panel;
mod profile;
mod reload;
mod stage;
mod starting;
mod theatre;
mod tween;
mod widgets;

pub use app::{App, Opening};
pub use stage::{Button, Effect, Frame, Input, Key, Modifiers, Stage, Wake};
