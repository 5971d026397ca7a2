//! Windows. miniquad tells nobody of a dropped file, panics at a dropped folder, and names keys by their place on
//! a US keyboard, so its window's messages are read here first.
#![allow(unsafe_code, reason = "these are calls to the system")]

use std::{
    cell::RefCell,
    collections::VecDeque,
    ffi::{OsString, c_void},
    os::windows::ffi::OsStringExt,
    path::PathBuf,
    ptr,
    time::Instant,
};

pub use super::channel::WakeChannel;
use super::{Keystroke, Screen, Typing, Woken, usable_scale};

pub const CHARACTER_COMES_FIRST: bool = false;
/// `WHEEL_DELTA`, of which a trackpad sends parts.
pub const WHEEL_NOTCH: f32 = 120.0;

const WM_KEYDOWN: u32 = 0x100;
const WM_KEYUP: u32 = 0x101;
const WM_SYSKEYDOWN: u32 = 0x104;
const WM_SYSKEYUP: u32 = 0x105;
const WM_DROPFILES: u32 = 0x233;
const SM_CXFULLSCREEN: i32 = 16;
const SM_CYFULLSCREEN: i32 = 17;
const MAPVK_VSC_TO_VK: u32 = 1;

type Handle = *mut c_void;
type SubclassProcedure = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn SetProcessDPIAware() -> i32;
    safe fn GetDpiForSystem() -> u32;
    safe fn GetSystemMetrics(index: i32) -> i32;
    safe fn MapVirtualKeyW(code: u32, mapping: u32) -> u32;
    fn WindowFromDC(context: Handle) -> Handle;
}

#[link(name = "opengl32")]
unsafe extern "system" {
    safe fn wglGetCurrentDC() -> Handle;
}

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: Handle, procedure: SubclassProcedure, id: usize, data: usize) -> i32;
    fn DefSubclassProc(window: Handle, message: u32, wparam: usize, lparam: isize) -> isize;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragAcceptFiles(window: Handle, accept: i32);
    fn DragQueryFileW(files: Handle, index: u32, name: *mut u16, capacity: u32) -> u32;
    fn DragFinish(files: Handle);
}

/// There is always a display.
pub fn check_display() -> Result<(), String> {
    Ok(())
}

pub fn screen() -> Screen {
    // Until this is said, the system gives the figures of a screen at 96 dpi.
    SetProcessDPIAware();
    let size = glam::ivec2(GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN));
    if size.min_element() <= 0 {
        return Screen::UNKNOWN;
    }
    Screen { scale: usable_scale(GetDpiForSystem() as f32 / 96.0), size: size.as_vec2() }
}

pub fn exit_at_once(code: u8) -> ! {
    std::process::exit(code.into())
}

/// What has been read from the window's messages, and not yet asked for.
#[derive(Default)]
struct Intercepted {
    presses: VecDeque<Keystroke>,
    releases: VecDeque<u32>,
    dropped: Vec<PathBuf>,
}

thread_local!(static INTERCEPTED: RefCell<Intercepted> = RefCell::default());

unsafe extern "system" fn intercept(
    window: Handle,
    message: u32,
    wparam: usize,
    lparam: isize,
    _id: usize,
    _data: usize,
) -> isize {
    let scan_code = (lparam >> 16) as u32 & 0x1ff;
    match message {
        WM_KEYDOWN | WM_SYSKEYDOWN => {
            let press = Keystroke { scan_code, letter: letter_at(scan_code), typing: Typing::default() };
            INTERCEPTED.with_borrow_mut(|seen| seen.presses.push_back(press));
        }
        WM_KEYUP | WM_SYSKEYUP => INTERCEPTED.with_borrow_mut(|seen| seen.releases.push_back(scan_code)),
        WM_DROPFILES => {
            // SAFETY: this message brings an `HDROP`, and miniquad does not get to see it.
            let paths = unsafe { take_paths(wparam as Handle) };
            INTERCEPTED.with_borrow_mut(|seen| seen.dropped.extend(paths));
            return 0;
        }
        _ => {}
    }
    // SAFETY: the arguments are the system's own.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

/// Virtual keys follow the active layout, and are Latin letters on layouts that have none.
fn letter_at(scan_code: u32) -> Option<char> {
    let virtual_key = char::from_u32(MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK))?;
    virtual_key.is_ascii_uppercase().then(|| virtual_key.to_ascii_lowercase())
}

/// # Safety
/// `files` is an `HDROP`, which nobody uses afterwards.
unsafe fn take_paths(files: Handle) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    // SAFETY: a null buffer asks only for a count, and a real one has the capacity that is stated.
    unsafe {
        for index in 0..DragQueryFileW(files, u32::MAX, ptr::null_mut(), 0) {
            let capacity = DragQueryFileW(files, index, ptr::null_mut(), 0) + 1;
            let mut name = vec![0; capacity as usize];
            let length = DragQueryFileW(files, index, name.as_mut_ptr(), capacity);
            name.truncate(length as usize);
            paths.push(OsString::from_wide(&name).into());
        }
        DragFinish(files);
    }
    paths
}

pub struct WindowSystem {
    wakes: WakeChannel,
}

impl WindowSystem {
    /// For use inside the frame loop, where the current drawing context is the window's.
    pub fn new(wakes: WakeChannel) -> Self {
        // SAFETY: the window belongs to this thread, and each call fails harmlessly on a null handle.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            let is_intercepted = SetWindowSubclass(window, intercept, 0, 0);
            DragAcceptFiles(window, is_intercepted);
        }
        Self { wakes }
    }

    pub fn rest(&mut self, until: Option<Instant>) -> Woken {
        self.wakes.rest(until)
    }

    pub fn next_keystroke(&mut self) -> Option<Keystroke> {
        INTERCEPTED.with_borrow_mut(|seen| seen.presses.pop_front())
    }

    pub fn next_released_key(&mut self) -> Option<u32> {
        INTERCEPTED.with_borrow_mut(|seen| seen.releases.pop_front())
    }

    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        INTERCEPTED.with_borrow_mut(|seen| std::mem::take(&mut seen.dropped))
    }
}
