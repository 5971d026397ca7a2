//! macOS, where miniquad is taken at its word.

use std::{path::PathBuf, time::Instant};

pub use super::channel::WakeChannel;
use super::{Keystroke, Screen, Woken};

pub const CHARACTER_COMES_FIRST: bool = false;
/// Amounts come in points, from a trackpad and a wheel alike.
pub const WHEEL_NOTCH: f32 = 40.0;

/// There is always a display.
pub fn check_display() -> Result<(), String> {
    Ok(())
}

/// The system takes a window's size in points, and keeps it on the screen.
pub fn screen() -> Screen {
    Screen::UNKNOWN
}

pub fn exit_at_once(code: u8) -> ! {
    std::process::exit(code.into())
}

pub struct WindowSystem {
    wakes: WakeChannel,
}

impl WindowSystem {
    pub fn new(wakes: WakeChannel) -> Self {
        Self { wakes }
    }

    pub fn rest(&mut self, until: Option<Instant>) -> Woken {
        self.wakes.rest(until)
    }

    pub fn next_keystroke(&mut self) -> Option<Keystroke> {
        None
    }

    pub fn next_released_key(&mut self) -> Option<u32> {
        None
    }

    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
    }
}
