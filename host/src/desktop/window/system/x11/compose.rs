//! Dead keys and the Compose key, by the rules in the user's Compose file.
#![allow(unsafe_code, reason = "these are calls to libxkbcommon")]

use std::{
    cell::LazyCell,
    ffi::{CString, c_int, c_void},
};

use super::{
    Typing,
    libraries::{Functions, functions},
};

const SPACE: u32 = 0x20;
const BACKSPACE: u32 = 0xff08;
const ESCAPE: u32 = 0xff1b;

// From xkbcommon.h and xkbcommon-compose.h.
const NO_DEFAULT_INCLUDES: c_int = 1;
const LOG_ONLY_CRITICAL: c_int = 10;
const FEED_IGNORED: c_int = 0;
const COMPOSING: c_int = 1;
const COMPOSED: c_int = 2;
const CANCELLED: c_int = 3;

pub struct Composer {
    /// Reading the rules takes a while, so it waits for the first key.
    matcher: LazyCell<Option<Matcher>>,
    /// The key that began the sequence in progress.
    first_symbol: Option<u32>,
}

impl Default for Composer {
    fn default() -> Self {
        Self { matcher: LazyCell::new(Matcher::new), first_symbol: None }
    }
}

impl Composer {
    pub fn reset(&mut self) {
        if self.first_symbol.take().is_some()
            && let Some(matcher) = &*self.matcher
        {
            matcher.reset();
        }
    }

    pub fn feed(&mut self, symbol: u32) -> Typing {
        let Some(matcher) = &*self.matcher else { return Typing::default() };
        match matcher.feed(symbol) {
            Match::None => Typing::default(),
            Match::Partial => {
                self.first_symbol.get_or_insert(symbol);
                Typing { composed: Some(String::new()), ..Typing::default() }
            }
            Match::Whole(text) => {
                self.first_symbol = None;
                Typing { composed: Some(text), ..Typing::default() }
            }
            Match::Broken if matches!(symbol, BACKSPACE | ESCAPE) => {
                self.first_symbol = None;
                Typing { is_swallowed: true, ..Typing::default() }
            }
            // The rules would drop both keys, and with them the end of "don't".
            Match::Broken => {
                let left_over = self.first_symbol.take().map(|first| matcher.sign_of(first)).unwrap_or_default();
                Typing { left_over, ..self.feed(symbol) }
            }
        }
    }
}

/// How the keys so far stand to the rules.
enum Match {
    None,
    Partial,
    Whole(String),
    Broken,
}

/// An `xkb_compose_state`.
struct Matcher {
    xkb: &'static Functions,
    state: *mut c_void,
}

fn locale() -> String {
    let settings = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| std::env::var(name).unwrap_or_default());
    settings.into_iter().find(|setting| !setting.is_empty()).unwrap_or_else(|| "C".to_owned())
}

impl Matcher {
    fn new() -> Option<Self> {
        Self::for_locale(&locale()).or_else(|| Self::for_locale("en_US.UTF-8"))
    }

    fn for_locale(locale: &str) -> Option<Self> {
        let xkb = functions().ok()?;
        let locale = CString::new(locale).ok()?;
        // SAFETY: each object is used only if it is not null, and holds its own reference to the one before.
        let state = unsafe {
            let context = (xkb.xkb_context_new)(NO_DEFAULT_INCLUDES);
            if context.is_null() {
                return None;
            }
            (xkb.xkb_context_set_log_level)(context, LOG_ONLY_CRITICAL);
            let table = (xkb.xkb_compose_table_new_from_locale)(context, locale.as_ptr(), 0);
            (xkb.xkb_context_unref)(context);
            if table.is_null() {
                return None;
            }
            let state = (xkb.xkb_compose_state_new)(table, 0);
            (xkb.xkb_compose_table_unref)(table);
            state
        };
        if state.is_null() { None } else { Some(Self { xkb, state }) }
    }

    fn reset(&self) {
        // SAFETY: the state lives as long as `self`.
        unsafe { (self.xkb.xkb_compose_state_reset)(self.state) }
    }

    fn feed(&self, symbol: u32) -> Match {
        // SAFETY: the state lives as long as `self`.
        let status = unsafe {
            if (self.xkb.xkb_compose_state_feed)(self.state, symbol) == FEED_IGNORED {
                return Match::None;
            }
            (self.xkb.xkb_compose_state_get_status)(self.state)
        };
        match status {
            COMPOSING => Match::Partial,
            COMPOSED => Match::Whole(self.text()),
            CANCELLED => Match::Broken,
            _ => Match::None,
        }
    }

    fn text(&self) -> String {
        let mut bytes = [0u8; 256];
        // SAFETY: the state lives as long as `self`, and the pointer and the size describe `bytes`.
        unsafe { (self.xkb.xkb_compose_state_get_utf8)(self.state, bytes.as_mut_ptr().cast(), bytes.len()) };
        String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned()
    }

    /// What a dead key types before a space.
    fn sign_of(&self, dead_key: u32) -> String {
        self.reset();
        self.feed(dead_key);
        let sign = self.feed(SPACE);
        self.reset();
        if let Match::Whole(text) = sign { text } else { String::new() }
    }
}

impl Drop for Matcher {
    fn drop(&mut self) {
        // SAFETY: this is the only reference to the state.
        unsafe { (self.xkb.xkb_compose_state_unref)(self.state) }
    }
}
