//! The few Xlib calls that the window needs, made safe. The libraries are loaded at run time, as miniquad's are.

#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr,
    sync::{Mutex, OnceLock, PoisonError},
};

use libloading::Library;

/// A window or an atom.
pub type Id = c_ulong;
type Display = *mut c_void;
type Converter = unsafe extern "C" fn(Display, *mut Event, *mut c_void) -> c_int;

const KEY_PRESS: c_int = 2;
const SELECTION_NOTIFY: c_int = 31;
const CLIENT_MESSAGE: c_int = 33;
const RAW_MOTION: c_int = 35;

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

macro_rules! functions {
    ($($library:ident $name:ident($($argument:ty),*) -> $result:ty;)*) => {
        #[allow(non_snake_case)]
        struct Functions {
            $($name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        impl Functions {
            fn find(libraries: &Libraries) -> Result<Self, libloading::Error> {
                // SAFETY: the signatures are those of Xlib.h and glx.h, and the libraries are never unloaded.
                unsafe { Ok(Self { $($name: *libraries.$library.get(stringify!($name))?,)* }) }
            }
        }
    };
}

functions! {
    x11 XInitThreads() -> c_int;
    x11 XOpenDisplay(*const c_char) -> Display;
    x11 XQueryExtension(Display, *const c_char, *mut c_int, *mut c_int, *mut c_int) -> c_int;
    x11 XConnectionNumber(Display) -> c_int;
    x11 XPending(Display) -> c_int;
    x11 XCheckTypedEvent(Display, c_int, *mut Event) -> c_int;
    x11 XInternAtom(Display, *const c_char, c_int) -> Id;
    x11 XESetWireToEvent(Display, c_int, Converter) -> Option<Converter>;
    x11 XLookupString(*mut Event, *mut c_char, c_int, *mut c_ulong, *mut c_void) -> c_int;
    x11 XSendEvent(Display, Id, c_int, c_long, *mut Event) -> c_int;
    x11 XConvertSelection(Display, Id, Id, Id, Id, c_ulong) -> c_int;
    x11 XGetWindowProperty(
        Display, Id, Id, c_long, c_long, c_int, Id, *mut Id, *mut c_int, *mut c_ulong, *mut c_ulong, *mut *mut u8
    ) -> c_int;
    x11 XSetErrorHandler(extern "C" fn(Display, *mut c_void) -> c_int) -> *mut c_void;
    x11 XFree(*mut u8) -> c_int;
    gl glXGetCurrentDisplay() -> Display;
}

struct Libraries {
    x11: &'static Library,
    gl: &'static Library,
}

fn load(name: &str, package: &str) -> Result<&'static Library, String> {
    // SAFETY: these are system libraries whose initialisers ask nothing of the caller.
    let library = unsafe { Library::new(name) };
    library
        .map(|it| &*Box::leak(Box::new(it)))
        .map_err(|_| format!("{name} is missing (Debian and Ubuntu have it in {package})"))
}

fn functions() -> Result<&'static Functions, String> {
    static FUNCTIONS: OnceLock<Result<Functions, String>> = OnceLock::new();
    let find = || {
        load("libXi.so.6", "libxi6")?;
        load("libxkbcommon.so.0", "libxkbcommon0")?;
        let libraries = Libraries { x11: load("libX11.so.6", "libx11-6")?, gl: load("libGL.so.1", "libgl1")? };
        let x = Functions::find(&libraries).map_err(|error| error.to_string())?;
        // SAFETY: it comes before any other call to Xlib, and is made once.
        unsafe { (x.XInitThreads)() };
        Ok(x)
    };
    FUNCTIONS.get_or_init(find).as_ref().map_err(String::clone)
}

/// What the hook has seen, and how Xlib would have converted events without it.
struct Hook {
    convert: Converter,
    subjects: Vec<Id>,
    messages: Vec<Event>,
    key_presses: Vec<Event>,
}

static HOOK: Mutex<Option<Hook>> = Mutex::new(None);

fn with_hook<T: Default>(action: impl FnOnce(&mut Hook) -> T) -> T {
    HOOK.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(action).unwrap_or_default()
}

/// Xlib calls this for each event that arrives, and queues the event if it returns true.
unsafe extern "C" fn intercept(display: Display, event: *mut Event, wire: *mut c_void) -> c_int {
    with_hook(|hook| {
        // SAFETY: the arguments are Xlib's own, for its own converter, and `event` is a whole `XEvent`.
        let (queued, event) = unsafe { ((hook.convert)(display, event, wire), *event) };
        if event.kind == KEY_PRESS {
            hook.key_presses.push(event);
        } else if hook.subjects.contains(&event.subject) {
            hook.messages.push(event);
            return 0;
        }
        queued
    })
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

    /// From now on, messages and selections with these subjects are kept from miniquad, and key presses are noted.
    pub fn intercept(self, subjects: Vec<Id>) {
        for kind in [KEY_PRESS, SELECTION_NOTIFY, CLIENT_MESSAGE] {
            // SAFETY: the display is open, and no event is read before the hook is stored. Xlib has one
            // converter for all core events.
            if let Some(convert) = unsafe { (self.x.XESetWireToEvent)(self.display, kind, intercept) } {
                let hook = Hook { convert, subjects: subjects.clone(), messages: Vec::new(), key_presses: Vec::new() };
                *HOOK.lock().unwrap_or_else(PoisonError::into_inner) = Some(hook);
            }
        }
    }

    pub fn take_messages(self) -> Vec<Event> {
        with_hook(|hook| std::mem::take(&mut hook.messages))
    }

    /// The symbol of the oldest key press that has not been asked about.
    pub fn take_key_symbol(self) -> Option<c_uint> {
        let mut event = with_hook(|hook| (!hook.key_presses.is_empty()).then(|| hook.key_presses.remove(0)))?;
        let mut symbol = 0;
        // SAFETY: the event is a copy of a key press on an open display, and no text is asked for.
        unsafe { (self.x.XLookupString)(&mut event, ptr::null_mut(), 0, &mut symbol, ptr::null_mut()) };
        Some(symbol as c_uint)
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
        let (mut bits, mut count, mut data) = (0, 0, ptr::null_mut());
        // SAFETY: the display is open. Xlib gives null, or `count` items of `bits` bits for the caller to free.
        unsafe {
            let get = self.x.XGetWindowProperty;
            get(self.display, window, property, 0, 1 << 20, 1, 0, &mut 0, &mut bits, &mut count, &mut 0, &mut data);
            if data.is_null() {
                return Vec::new();
            }
            let bytes = std::slice::from_raw_parts(data, if bits == 8 { count as usize } else { 0 }).to_vec();
            (self.x.XFree)(data);
            bytes
        }
    }
}
