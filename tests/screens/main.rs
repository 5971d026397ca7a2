//! The screens and sessions, with the real plugins and no window.

#[path = "../support/stage.rs"]
mod stage;
#[path = "../support/mod.rs"]
mod support;

mod damage;
mod looks;
mod playing;
mod reload;
mod storm;
