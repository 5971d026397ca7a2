//! The `ludoteca` program: its command line, and the desktop as a platform and a window.

pub mod cli;
#[doc(hidden)]
pub mod desktop;
mod released;

pub use self::released::{
    assets, balance, check, content, play, plugin, print, problem, questions, screens, script, store, window,
};
