//! What macroquad lacks or gets wrong on each system: resting, dropped files and dead keys.

#[cfg(not(target_os = "linux"))]
mod other;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub use other::*;
#[cfg(target_os = "linux")]
pub use x11::*;

/// Why a rest ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Woken {
    /// The time came, or the alarm rang.
    ForFrame,
    /// The system may have something to say.
    ForEvents,
}
