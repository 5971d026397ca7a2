//! Loading the graphics driver takes as long as loading the games, so the two happen side by side.

use std::{
    sync::{Mutex, PoisonError},
    thread::JoinHandle,
};

static LOADING: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);

/// Dropping it waits for the driver, which must not be half loaded when the program ends.
#[must_use]
pub struct WarmUp(());

impl WarmUp {
    /// Optional, and best done as soon as it is known that a window will open.
    pub fn start() -> Self {
        *LOADING.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(std::thread::spawn(super::platform::load_driver));
        Self(())
    }

    pub(super) fn finish() {
        if let Some(loading) = LOADING.lock().unwrap_or_else(PoisonError::into_inner).take() {
            loading.join().ok();
        }
    }
}

impl Drop for WarmUp {
    fn drop(&mut self) {
        Self::finish();
    }
}
