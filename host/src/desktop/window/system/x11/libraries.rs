//! The system's libraries, loaded at run time as miniquad's are.
#![allow(unsafe_code, reason = "this loads C libraries")]

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    sync::OnceLock,
};

use libloading::Library;

use super::xlib::{Converter, Display, Event, Id, Predicate};

macro_rules! functions {
    ($($library:ident $name:ident($($argument:ty),*) -> $result:ty;)*) => {
        #[allow(non_snake_case)]
        pub struct Functions {
            $(pub $name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        impl Functions {
            fn find(libraries: &Libraries) -> Result<Self, libloading::Error> {
                // SAFETY: the signatures are those of the C headers, and the libraries are never unloaded.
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
    x11 XCheckIfEvent(Display, *mut Event, Predicate, *mut c_void) -> c_int;
    x11 XResourceManagerString(Display) -> *const c_char;
    x11 XDefaultScreen(Display) -> c_int;
    x11 XDisplayWidth(Display, c_int) -> c_int;
    x11 XDisplayHeight(Display, c_int) -> c_int;
    x11 XkbLookupKeySym(Display, u8, c_uint, *mut c_uint, *mut c_ulong) -> c_int;
    xkb xkb_context_new(c_int) -> *mut c_void;
    xkb xkb_context_set_log_level(*mut c_void, c_int) -> ();
    xkb xkb_context_unref(*mut c_void) -> ();
    xkb xkb_compose_table_new_from_locale(*mut c_void, *const c_char, c_int) -> *mut c_void;
    xkb xkb_compose_table_unref(*mut c_void) -> ();
    xkb xkb_compose_state_new(*mut c_void, c_int) -> *mut c_void;
    xkb xkb_compose_state_feed(*mut c_void, u32) -> c_int;
    xkb xkb_compose_state_get_status(*mut c_void) -> c_int;
    xkb xkb_compose_state_get_utf8(*mut c_void, *mut c_char, usize) -> c_int;
    xkb xkb_compose_state_reset(*mut c_void) -> ();
    xkb xkb_compose_state_unref(*mut c_void) -> ();
    gl glXGetCurrentDisplay() -> Display;
}

struct Libraries {
    x11: &'static Library,
    xkb: &'static Library,
    gl: &'static Library,
}

fn load(name: &str, package: &str) -> Result<&'static Library, String> {
    // SAFETY: these are system libraries whose initialisers ask nothing of the caller.
    match unsafe { Library::new(name) } {
        Ok(library) => Ok(Box::leak(Box::new(library))),
        Err(_) => Err(format!("{name} is missing (Debian and Ubuntu have it in {package})")),
    }
}

pub fn functions() -> Result<&'static Functions, String> {
    static FUNCTIONS: OnceLock<Result<Functions, String>> = OnceLock::new();
    let find = || {
        load("libXi.so.6", "libxi6")?;
        let libraries = Libraries {
            xkb: load("libxkbcommon.so.0", "libxkbcommon0")?,
            x11: load("libX11.so.6", "libx11-6")?,
            gl: load("libGL.so.1", "libgl1")?,
        };
        let x = Functions::find(&libraries).map_err(|error| error.to_string())?;
        // SAFETY: it comes before any other call to Xlib, and is made once.
        unsafe { (x.XInitThreads)() };
        Ok(x)
    };
    FUNCTIONS.get_or_init(find).as_ref().map_err(String::clone)
}
