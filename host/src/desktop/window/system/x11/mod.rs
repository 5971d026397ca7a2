//! Linux. A resting window sleeps on the X connection and on its alarm, and uses no time at all.

mod drops;
mod xlib;

use std::{
    io::{Read, Write},
    os::{fd::AsRawFd, unix::net::UnixStream},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use self::{drops::Drops, xlib::Connection};
use super::Woken;
use ludoteca_engine::platform::Wake;

pub const CHARACTER_COMES_FIRST: bool = true;
pub const WHEEL_NOTCH: f32 = 1.0;
/// How long to sleep when there is nothing to wait on.
const NAP: Duration = Duration::from_millis(40);
/// The key symbols from `dead_grave` on stand for these combining marks.
const DEAD_GRAVE: u32 = 0xfe50;
const DEAD_KEYS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}";

/// Says why no window can be opened, where macroquad would panic.
pub fn check_display() -> Result<(), String> {
    let name = std::env::var_os("DISPLAY").filter(|name| !name.is_empty()).ok_or("DISPLAY is not set")?;
    match Connection::open()? {
        None => Err(format!("the display {} does not answer", name.display())),
        Some(connection) if !connection.has_opengl() => Err(format!("the display {} has no OpenGL", name.display())),
        Some(_) => Ok(()),
    }
}

/// Ends the program while another thread is loading the graphics driver, whose exit handlers must not run meanwhile.
pub fn abandon(code: u8) -> ! {
    // SAFETY: it has no preconditions.
    #[allow(unsafe_code)]
    unsafe {
        libc::_exit(code.into())
    }
}

/// The two ends of a socket, which `poll` can wait on.
pub struct Alarm(Option<Arc<(UnixStream, UnixStream)>>);

impl Alarm {
    pub fn new() -> Self {
        let ends = UnixStream::pair().ok();
        Self(ends.filter(|(bell, ear)| bell.set_nonblocking(true).and(ear.set_nonblocking(true)).is_ok()).map(Arc::new))
    }

    pub fn wake(&self) -> Wake {
        let ends = self.0.clone();
        // A full socket is ringing already.
        Arc::new(move || ends.iter().for_each(|ends| (&ends.0).write_all(&[0]).unwrap_or(())))
    }
}

pub struct Desktop {
    alarm: Alarm,
    connection: Option<Connection>,
    drops: Option<Drops>,
}

impl Desktop {
    pub fn new(alarm: Alarm) -> Self {
        let connection = Connection::of_window().inspect(|connection| connection.ignore_errors());
        Self { alarm, connection, drops: connection.map(Drops::new) }
    }

    pub fn rest(&mut self, until: Option<Instant>) -> Woken {
        let left = || until.map_or(Duration::MAX, |until| until.saturating_duration_since(Instant::now()));
        let (Some(connection), Some((_, ear))) = (self.connection, self.alarm.0.as_deref()) else {
            std::thread::sleep(left().min(NAP));
            return Woken::ForFrame;
        };
        let mut ear = ear;
        loop {
            if ear.read(&mut [0; 4096]).is_ok() || left().is_zero() {
                return Woken::ForFrame;
            }
            if connection.has_events() {
                return Woken::ForEvents;
            }
            let mut sources = [connection.descriptor(), ear.as_raw_fd()].map(|fd| libc::pollfd {
                fd,
                events: libc::POLLIN,
                revents: 0,
            });
            let milliseconds = left().as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX);
            // SAFETY: the pointer and the count describe `sources`.
            #[allow(unsafe_code)]
            unsafe {
                libc::poll(sources.as_mut_ptr(), 2, milliseconds)
            };
        }
    }

    /// The mark that the next key press stands for, if it is a dead key. miniquad drops those.
    pub fn next_accent(&mut self) -> Option<char> {
        DEAD_KEYS.chars().nth(self.connection?.take_key_symbol()?.checked_sub(DEAD_GRAVE)? as usize)
    }

    pub fn dropped(&mut self) -> Vec<PathBuf> {
        self.drops.as_mut().map(Drops::take).unwrap_or_default()
    }
}
