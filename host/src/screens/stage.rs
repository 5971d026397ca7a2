pub use crate::released::screens::{Button, Effect, Frame, Input, Key, Modifiers, Stage, Wake};
