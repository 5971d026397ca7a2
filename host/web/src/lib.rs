//! Ludoteca in the browser. The page makes one `Program`, and each worker runs jobs in an instance of its own.
#![cfg_attr(feature = "print", allow(dead_code, reason = "the module that prints leaves the screens out"))]

mod jobs;
mod page;
mod platform;
mod plugins;
#[cfg(feature = "print")]
mod printing;
#[cfg(not(feature = "print"))]
mod program;
mod wire;
mod worker;
