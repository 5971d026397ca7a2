//! The launcher, toolbar, dialogs, focus and animation: input in, a drawing out.

mod stage;

pub use stage::{Button, Effect, Frame, Input, Key, Modifiers, Stage, Wake};
