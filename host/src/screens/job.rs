use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::{self, Receiver},
};

use super::Wake;
use crate::script;

/// Work in the background. Dropping it cancels the work and throws its result away.
pub struct Job<T> {
    result: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given a way to ask whether it has been cancelled. `None` if no thread can be had.
    pub fn start(wake: &Wake, work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static) -> Option<Self> {
        let (sender, result) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let (wake, flag) = (wake.clone(), cancelled.clone());
        let run = move || sender.send(work(&|| flag.load(Ordering::Relaxed))).map(|()| wake()).unwrap_or_default();
        script::spawn(run).ok().map(|_| Self { result, cancelled })
    }

    /// Empties the slot once its job is done.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
