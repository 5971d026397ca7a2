//! Windows and macOS, where a resting window looks for input a few times a second.

use std::{
    path::PathBuf,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use super::Woken;
use ludoteca_engine::platform::Wake;

pub const CHARACTER_COMES_FIRST: bool = false;
pub const WHEEL_NOTCH: f32 = if cfg!(windows) { 120.0 } else { 10.0 };
const NAP: Duration = Duration::from_millis(40);

/// These systems always have a display.
pub fn check_display() -> Result<(), String> {
    Ok(())
}

pub fn abandon(code: u8) -> ! {
    std::process::exit(code.into())
}

pub struct Alarm(mpsc::SyncSender<()>, mpsc::Receiver<()>);

impl Alarm {
    pub fn new() -> Self {
        let (bell, rings) = mpsc::sync_channel(1);
        Self(bell, rings)
    }

    pub fn wake(&self) -> Wake {
        let bell = self.0.clone();
        Arc::new(move || bell.try_send(()).unwrap_or(()))
    }
}

pub struct Desktop(Alarm);

impl Desktop {
    pub fn new(alarm: Alarm) -> Self {
        Self(alarm)
    }

    pub fn rest(&mut self, until: Option<Instant>) -> Woken {
        let left = until.map_or(Duration::MAX, |until| until.saturating_duration_since(Instant::now()));
        if self.0.1.recv_timeout(left.min(NAP)).is_ok() || left <= NAP { Woken::ForFrame } else { Woken::ForEvents }
    }

    /// The system composes accents itself.
    pub fn next_accent(&mut self) -> Option<char> {
        None
    }

    pub fn dropped(&mut self) -> Vec<PathBuf> {
        macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
    }
}
