//! The screens and sessions, with the real plugins and no window.

#[path = "../support/screen.rs"]
mod screen;
#[path = "../support/mod.rs"]
mod support;

mod damage;
mod looks;
mod photos;
mod playing;
mod pointer;
mod released;
mod reload;
mod storm;
mod toolkit;
