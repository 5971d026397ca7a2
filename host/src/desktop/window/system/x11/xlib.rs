//! The few Xlib calls that the window needs, made safe.
#![allow(unsafe_code, reason = "these are calls to Xlib")]

use std::{
    collections::VecDeque,
    ffi::{CStr, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
    sync::{Mutex, PoisonError},
};

use glam::IVec2;

use super::libraries::{Functions, functions};

/// A window or an atom.
pub type Id = c_ulong;
pub type Display = *mut c_void;
pub type Predicate = unsafe extern "C" fn(Display, *mut Event, *mut c_void) -> c_int;
pub type Converter = unsafe extern "C" fn(Display, *mut Event, *mut c_void) -> c_int;

const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const SELECTION_NOTIFY: c_int = 31;
const CLIENT_MESSAGE: c_int = 33;
const RAW_MOTION: c_int = 35;
const CONTROL_MASK: c_uint = 4;
/// Where the active layout is in a key event's state.
const GROUP_SHIFT: c_uint = 13;

/// `XEvent`, with the fields of `XClientMessageEvent`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Event {
    kind: c_int,
    serial: c_ulong,
    sent: c_int,
    display: usize,
    pub window: Id,
    /// A client message's type, or the selection of a `SelectionNotify`.
    pub subject: Id,
    format: c_int,
    pub data: [c_long; 5],
    rest: [c_long; 12],
}

/// `XKeyEvent`.
#[repr(C)]
#[derive(Clone, Copy)]
struct KeyEvent {
    kind: c_int,
    serial: c_ulong,
    sent: c_int,
    display: usize,
    windows: [Id; 3],
    time: c_ulong,
    pointer: [c_int; 4],
    state: c_uint,
    scan_code: c_uint,
    same_screen: c_int,
}

impl Event {
    fn as_key_event(&self) -> KeyEvent {
        // SAFETY: a key event is smaller than an `XEvent`, no more aligned, and all plain numbers.
        unsafe { *ptr::from_ref(self).cast() }
    }
}

pub struct KeyPress {
    pub scan_code: u8,
    /// With Shift and the other modifiers applied.
    pub symbol: u32,
    /// The active layout.
    pub group: u8,
    pub has_control: bool,
}

/// What the hook has seen, and how Xlib would have converted events without it.
#[derive(Default)]
struct Hook {
    convert: Option<Converter>,
    subjects: Vec<Id>,
    messages: Vec<Event>,
    key_presses: VecDeque<Event>,
    key_releases: VecDeque<Event>,
}

impl Hook {
    fn note_key(&mut self, event: Event) {
        match event.kind {
            KEY_PRESS => self.key_presses.push_back(event),
            KEY_RELEASE => self.key_releases.push_back(event),
            _ => {}
        }
    }
}

static HOOK: Mutex<Option<Hook>> = Mutex::new(None);

fn with_hook<T>(action: impl FnOnce(&mut Hook) -> T) -> T {
    action(HOOK.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_default())
}

/// Xlib calls this for each event that arrives, and queues the event if it returns true.
unsafe extern "C" fn intercept(display: Display, event: *mut Event, wire: *mut c_void) -> c_int {
    with_hook(|hook| {
        let Some(convert) = hook.convert else { return 0 };
        // SAFETY: the arguments are Xlib's own, for its own converter.
        let queued = unsafe { convert(display, event, wire) };
        // SAFETY: it is a whole `XEvent`, which the converter has filled in.
        let event = unsafe { *event };
        if matches!(event.kind, SELECTION_NOTIFY | CLIENT_MESSAGE) && hook.subjects.contains(&event.subject) {
            hook.messages.push(event);
            return 0;
        }
        hook.note_key(event);
        queued
    })
}

/// Xlib calls this for each event that is queued already. False leaves the event there.
unsafe extern "C" fn note_queued(_: Display, event: *mut Event, _: *mut c_void) -> c_int {
    // SAFETY: it is a whole `XEvent`.
    let event = unsafe { *event };
    with_hook(|hook| hook.note_key(event));
    0
}

/// An open connection, which stays open for as long as this value is used.
#[derive(Clone, Copy)]
pub struct Connection {
    x: &'static Functions,
    display: Display,
}

impl Connection {
    /// A new connection. It is never closed, because a server that loses its last client resets.
    pub fn open() -> Result<Option<Self>, String> {
        let x = functions()?;
        // SAFETY: a null name means $DISPLAY.
        let display = unsafe { (x.XOpenDisplay)(ptr::null()) };
        Ok((!display.is_null()).then_some(Self { x, display }))
    }

    /// The connection of macroquad's window, for use inside its frame loop.
    pub fn of_window() -> Option<Self> {
        let x = functions().ok()?;
        // SAFETY: it has no preconditions, and gives null when there is no context.
        let display = unsafe { (x.glXGetCurrentDisplay)() };
        (!display.is_null()).then_some(Self { x, display })
    }

    pub fn has_opengl(self) -> bool {
        // SAFETY: the display is open, and the pointers are to a string and to temporaries.
        unsafe { (self.x.XQueryExtension)(self.display, c"GLX".as_ptr(), &mut 0, &mut 0, &mut 0) != 0 }
    }

    pub fn screen_size(self) -> IVec2 {
        // SAFETY: the display is open, and the screen is one of its own.
        unsafe {
            let screen = (self.x.XDefaultScreen)(self.display);
            IVec2::new((self.x.XDisplayWidth)(self.display, screen), (self.x.XDisplayHeight)(self.display, screen))
        }
    }

    /// The settings that `xrdb` loads, one on each line.
    pub fn resources(self) -> String {
        // SAFETY: the display is open. Xlib gives null, or a string that it keeps.
        unsafe {
            let text = (self.x.XResourceManagerString)(self.display);
            if text.is_null() { String::new() } else { CStr::from_ptr(text).to_string_lossy().into_owned() }
        }
    }

    /// By default Xlib ends the process on any error, such as answering a window that has just closed.
    pub fn ignore_errors(self) {
        extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
            0
        }
        // SAFETY: the handler has the right type, and touches nothing.
        unsafe { (self.x.XSetErrorHandler)(ignore) };
    }

    pub fn descriptor(self) -> c_int {
        // SAFETY: the display is open.
        unsafe { (self.x.XConnectionNumber)(self.display) }
    }

    pub fn atom(self, name: &CStr) -> Id {
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe { (self.x.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// Sends what is waiting to go, and says whether anything has come.
    pub fn has_events(self) -> bool {
        // SAFETY: the display is open, and the event has the size of an `XEvent`.
        let pending = unsafe {
            // miniquad asks to hear the mouse move anywhere on the desktop, which is no reason to wake.
            while (self.x.XCheckTypedEvent)(self.display, RAW_MOTION, &mut Event::default()) != 0 {}
            (self.x.XPending)(self.display)
        };
        pending > 0 || with_hook(|hook| !hook.messages.is_empty())
    }

    /// From now on, messages and selections with these subjects are kept from miniquad, and keys are noted.
    pub fn intercept(self, subjects: Vec<Id>) {
        with_hook(|hook| hook.subjects = subjects);
        // SAFETY: the display is open, the event has the size of an `XEvent`, and the predicate calls no Xlib.
        unsafe { (self.x.XCheckIfEvent)(self.display, &mut Event::default(), note_queued, ptr::null_mut()) };
        for kind in [KEY_PRESS, KEY_RELEASE, SELECTION_NOTIFY, CLIENT_MESSAGE] {
            // SAFETY: the display is open, and no event is read before the converter is stored. Xlib has one
            // converter for all core events.
            let convert = unsafe { (self.x.XESetWireToEvent)(self.display, kind, intercept) };
            with_hook(|hook| hook.convert = convert);
        }
    }

    pub fn take_messages(self) -> Vec<Event> {
        with_hook(|hook| std::mem::take(&mut hook.messages))
    }

    /// The oldest key press that has not been asked about.
    pub fn take_key_press(self) -> Option<KeyPress> {
        let mut event = with_hook(|hook| hook.key_presses.pop_front())?;
        let mut symbol = 0;
        // SAFETY: the event is a copy of a key press on an open display, and no text is asked for.
        unsafe { (self.x.XLookupString)(&mut event, ptr::null_mut(), 0, &mut symbol, ptr::null_mut()) };
        let key = event.as_key_event();
        Some(KeyPress {
            scan_code: key.scan_code as u8,
            symbol: symbol as u32,
            group: (key.state >> GROUP_SHIFT & 3) as u8,
            has_control: key.state & CONTROL_MASK != 0,
        })
    }

    /// The scan code of the oldest release that has not been asked about.
    pub fn take_key_release(self) -> Option<u8> {
        let event = with_hook(|hook| hook.key_releases.pop_front())?;
        Some(event.as_key_event().scan_code as u8)
    }

    /// It is 0 for a key that has none.
    pub fn unshifted_symbol(self, scan_code: u8, group: u8) -> u32 {
        let state = c_uint::from(group) << GROUP_SHIFT;
        let mut symbol = 0;
        // SAFETY: the display is open, and Xlib checks the scan code and the group against the keyboard's.
        unsafe { (self.x.XkbLookupKeySym)(self.display, scan_code, state, &mut 0, &mut symbol) };
        symbol as u32
    }

    pub fn send_message(self, to: Id, subject: Id, data: [Id; 5]) {
        let data = data.map(|word| word as c_long);
        let mut event = Event { kind: CLIENT_MESSAGE, window: to, subject, format: 32, data, ..Event::default() };
        // SAFETY: the display is open, and the event is a whole client message.
        unsafe { (self.x.XSendEvent)(self.display, to, 0, 0, &mut event) };
    }

    /// Asks a selection's owner to put it in the window's property of the same name.
    pub fn request_selection(self, window: Id, selection: Id, format: Id, time: c_ulong) {
        // SAFETY: the display is open, and the rest are plain numbers.
        unsafe { (self.x.XConvertSelection)(self.display, selection, format, selection, window, time) };
    }

    /// Reads and deletes a property that holds bytes.
    pub fn take_property(self, window: Id, property: Id) -> Vec<u8> {
        let mut bits = 0;
        let mut count = 0;
        let mut data = ptr::null_mut();
        // SAFETY: the display is open. Xlib gives null, or `count` items of `bits` bits for the caller to free.
        unsafe {
            let get = self.x.XGetWindowProperty;
            get(self.display, window, property, 0, 1 << 20, 1, 0, &mut 0, &mut bits, &mut count, &mut 0, &mut data);
            if data.is_null() {
                return Vec::new();
            }
            let length = if bits == 8 { count as usize } else { 0 };
            let bytes = std::slice::from_raw_parts(data, length).to_vec();
            (self.x.XFree)(data);
            bytes
        }
    }
}
