//! What macroquad lacks or gets wrong on each system: resting, the screen's scale, dropped files and keyboard layouts.

#[cfg(not(target_os = "linux"))]
mod channel;
#[cfg(not(any(target_os = "linux", windows)))]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use glam::Vec2;

#[cfg(not(any(target_os = "linux", windows)))]
pub use self::macos::*;
#[cfg(windows)]
pub use self::windows::*;
#[cfg(target_os = "linux")]
pub use self::x11::*;

/// Why a rest ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Woken {
    /// The time came, or another thread asked for a frame.
    ForFrame,
    /// The system may have something to say.
    ForEvents,
}

/// The screen that the window will open on, in the units that a window's size is asked for in.
#[derive(Clone, Copy)]
pub struct Screen {
    pub scale: f32,
    pub size: Vec2,
}

impl Screen {
    pub const UNKNOWN: Self = Self { scale: 1.0, size: Vec2::splat(16384.0) };

    pub fn window_size(self, points: Vec2) -> Vec2 {
        (points * self.scale).round().min(self.size).max(Vec2::ONE)
    }
}

/// A scale comes from a setting, which may hold anything.
pub fn usable_scale(scale: f32) -> f32 {
    if (0.5..=8.0).contains(&scale) { scale } else { 1.0 }
}

/// What the system knows of a key press, beyond what miniquad tells.
#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// The key itself, whatever the layout.
    pub scan_code: u32,
    /// The letter from a to z that it stands for in a shortcut.
    pub letter: Option<char>,
    pub typing: Typing,
}

/// What a key press types.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typing {
    /// The sign of an earlier dead key that does not go with this key.
    pub left_over: String,
    /// What stands in for the key's own character. It is empty in the middle of a sequence.
    pub composed: Option<String>,
    /// The key only took back a sequence that had been begun.
    pub is_swallowed: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_that_makes_no_sense_is_ignored() {
        assert_eq!([1.25, 0.0, -2.0, f32::NAN, 1000.0].map(usable_scale), [1.25, 1.0, 1.0, 1.0, 1.0]);
    }
}
