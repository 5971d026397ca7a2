//! Linux. A resting window sleeps on the X connection and on its wake channel, and uses no time at all.

mod compose;
mod drops;
mod layout;
mod libraries;
mod xlib;

use std::{
    io::{Read, Write},
    os::{
        fd::{AsRawFd, RawFd},
        unix::net::UnixStream,
    },
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use ludoteca_engine::platform::Wake;

use self::{compose::Composer, drops::Drops, xlib::Connection};
use super::{Keystroke, Screen, Typing, Woken, usable_scale};

pub const CHARACTER_COMES_FIRST: bool = true;
/// The X server adds up a trackpad's small amounts, and reports whole notches.
pub const WHEEL_NOTCH: f32 = 1.0;
/// How long to sleep when there is nothing to wait on.
const LONGEST_SLEEP: Duration = Duration::from_millis(40);

/// Says why no window can be opened, where macroquad would panic.
pub fn check_display() -> Result<(), String> {
    let name = std::env::var_os("DISPLAY").filter(|name| !name.is_empty()).ok_or("DISPLAY is not set")?;
    match Connection::open()? {
        None => Err(format!("the display {} does not answer", name.display())),
        Some(connection) if !connection.has_opengl() => Err(format!("the display {} has no OpenGL", name.display())),
        Some(_) => Ok(()),
    }
}

pub fn screen() -> Screen {
    let Ok(Some(connection)) = Connection::open() else { return Screen::UNKNOWN };
    let resources = connection.resources();
    let setting = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"));
    let dpi: f32 = setting.and_then(|dpi| dpi.trim().parse().ok()).unwrap_or(96.0);
    Screen { scale: usable_scale(dpi / 96.0), size: connection.screen_size().as_vec2() }
}

/// Ends the program while another thread is loading the graphics driver, whose exit handlers must not run meanwhile.
pub fn exit_at_once(code: u8) -> ! {
    // SAFETY: it has no preconditions.
    #[allow(unsafe_code)]
    unsafe {
        libc::_exit(code.into())
    }
}

/// Lets other threads end the window's rest. It is a socket, since `poll` can wait on that.
pub struct WakeChannel(Option<Arc<Socket>>);

struct Socket {
    sender: UnixStream,
    receiver: UnixStream,
}

impl Socket {
    fn new() -> std::io::Result<Self> {
        let (sender, receiver) = UnixStream::pair()?;
        sender.set_nonblocking(true)?;
        receiver.set_nonblocking(true)?;
        Ok(Self { sender, receiver })
    }
}

impl WakeChannel {
    pub fn new() -> Self {
        Self(Socket::new().ok().map(Arc::new))
    }

    pub fn waker(&self) -> Wake {
        let socket = self.0.clone();
        Arc::new(move || {
            if let Some(socket) = &socket {
                // A full socket will wake the window anyway.
                (&socket.sender).write_all(&[0]).ok();
            }
        })
    }
}

pub struct WindowSystem {
    wakes: WakeChannel,
    connection: Option<Connection>,
    drops: Option<Drops>,
    composer: Composer,
}

impl WindowSystem {
    pub fn new(wakes: WakeChannel) -> Self {
        let connection = Connection::of_window();
        if let Some(connection) = connection {
            connection.ignore_errors();
            connection.intercept(Drops::subjects(connection).to_vec());
        }
        Self { wakes, connection, drops: connection.map(Drops::new), composer: Composer::default() }
    }

    pub fn rest(&mut self, until: Option<Instant>) -> Woken {
        let left = || until.map_or(Duration::MAX, |until| until.saturating_duration_since(Instant::now()));
        let (Some(connection), Some(socket)) = (self.connection, &self.wakes.0) else {
            std::thread::sleep(left().min(LONGEST_SLEEP));
            return Woken::ForFrame;
        };
        loop {
            let was_woken = (&socket.receiver).read(&mut [0; 4096]).is_ok();
            if was_woken || left().is_zero() {
                return Woken::ForFrame;
            }
            if connection.has_events() {
                return Woken::ForEvents;
            }
            wait_for_bytes([connection.descriptor(), socket.receiver.as_raw_fd()], left());
        }
    }

    /// Asked once for each key press that miniquad reports, which drops dead keys and knows only the first layout.
    pub fn next_keystroke(&mut self) -> Option<Keystroke> {
        let connection = self.connection?;
        let press = connection.take_key_press()?;
        let symbol_of = |scan_code, group| connection.unshifted_symbol(scan_code, group);
        let letter = layout::letter_at(press.scan_code, press.group, &symbol_of);
        let typing = if press.has_control {
            self.composer.reset();
            Typing::default()
        } else {
            self.composer.feed(press.symbol)
        };
        Some(Keystroke { scan_code: press.scan_code.into(), letter, typing })
    }

    /// Asked once for each release that miniquad reports.
    pub fn next_released_key(&mut self) -> Option<u32> {
        self.connection?.take_key_release().map(u32::from)
    }

    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        self.drops.as_mut().map(Drops::take).unwrap_or_default()
    }
}

fn wait_for_bytes(descriptors: [RawFd; 2], longest: Duration) {
    let mut sources = descriptors.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    let milliseconds = longest.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX);
    // SAFETY: the pointer and the count describe `sources`.
    #[allow(unsafe_code)]
    unsafe {
        libc::poll(sources.as_mut_ptr(), 2, milliseconds)
    };
}
