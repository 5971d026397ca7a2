//! Resting where the system's events cannot be waited for: the window looks for input a few times a second.

use std::{
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use ludoteca_engine::platform::Wake;

use super::Woken;

const LONGEST_SLEEP: Duration = Duration::from_millis(40);

/// Lets other threads end the window's rest.
pub struct WakeChannel {
    sender: mpsc::SyncSender<()>,
    receiver: mpsc::Receiver<()>,
}

impl WakeChannel {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        Self { sender, receiver }
    }

    pub fn waker(&self) -> Wake {
        let sender = self.sender.clone();
        Arc::new(move || {
            // A full channel will wake the window anyway.
            sender.try_send(()).ok();
        })
    }

    pub fn rest(&self, until: Option<Instant>) -> Woken {
        let left = until.map_or(Duration::MAX, |until| until.saturating_duration_since(Instant::now()));
        let was_woken = self.receiver.recv_timeout(left.min(LONGEST_SLEEP)).is_ok();
        if was_woken || left <= LONGEST_SLEEP { Woken::ForFrame } else { Woken::ForEvents }
    }
}
