//! Stops scripts that run or grow without end. This guards against mistakes; it is no sandbox.

use std::{
    cell::Cell,
    sync::{Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use rhai::EvalAltResult;

use super::{Outcome, complain};
use crate::panics;

/// Enough to drop the deepest chain of closures that a script can build within its operations.
pub const STACK_BYTES: usize = 192 << 20;
const MAX_GROWTH_BYTES: usize = 400 << 20;
const MAX_PRINTED_LINES: usize = 100;
const MAX_PRINTED_CHARACTERS: usize = 400;

#[derive(Clone, Copy)]
pub struct Limits {
    operations: u64,
    /// The backstop, for operations that are each slow.
    time: Duration,
}

impl Limits {
    pub const HANDLER: Self = Self { operations: 1_000_000, time: Duration::from_secs(3) };
    pub const LOAD: Self = Self { operations: 3_000_000, time: Duration::from_secs(4) };
    pub const TEST: Self = Self { operations: 3_000_000, time: Duration::from_secs(20) };
}

#[derive(Clone, Copy)]
struct Watch {
    operations_left: u64,
    deadline: Instant,
    next_memory_look: Instant,
    first_memory: Option<usize>,
}

thread_local!(static WATCH: Cell<Option<Watch>> = const { Cell::new(None) });

static PRINTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Runs a script within `limits`.
pub(super) fn within(limits: Limits, run: impl FnOnce() -> Outcome<()>) -> Outcome<()> {
    let now = Instant::now();
    let watch = Watch {
        operations_left: limits.operations,
        deadline: now + limits.time,
        next_memory_look: now + Duration::from_millis(5),
        first_memory: None,
    };
    let outer = WATCH.replace(Some(watch));
    let result = panics::contain(run);
    WATCH.set(outer);
    match result {
        Ok(Err(error)) if matches!(error.unwrap_inner(), EvalAltResult::Exit(..)) => Ok(()),
        Ok(result) => result,
        Err(why) => {
            complain(format!("this could not be run ({why}): look for a huge number, or one made by `0.0 / 0.0`"))
        }
    }
}

/// Does the host's own work for a script, such as reading photos, off the script's clock and account.
pub fn unwatched<T>(work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    WATCH.set(WATCH.get().map(|watch| Watch {
        deadline: watch.deadline + started.elapsed(),
        first_memory: None,
        ..watch
    }));
    result
}

/// Counts one operation, and says whether the script has had its share.
pub fn is_spent() -> bool {
    let Some(mut watch) = WATCH.get() else { return false };
    watch.operations_left = watch.operations_left.saturating_sub(1);
    let mut spent = watch.operations_left == 0;
    if watch.operations_left.is_multiple_of(8) {
        let now = Instant::now();
        spent |= now > watch.deadline;
        // Rhai's size limits do not see what closures capture.
        if now > watch.next_memory_look
            && let Some(memory) = memory_stats::memory_stats()
        {
            spent |= memory.physical_mem > *watch.first_memory.get_or_insert(memory.physical_mem) + MAX_GROWTH_BYTES;
            watch.next_memory_look = Instant::now() + Duration::from_millis(5);
        }
    }
    WATCH.set(Some(watch));
    spent
}

/// Starts a thread that can run scripts.
pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> std::io::Result<thread::JoinHandle<T>> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work)
}

pub fn print(line: &str) {
    let mut printed = PRINTED.lock().unwrap_or_else(PoisonError::into_inner);
    match printed.len() {
        ..MAX_PRINTED_LINES => printed.push(line.chars().take(MAX_PRINTED_CHARACTERS).collect()),
        MAX_PRINTED_LINES => printed.push("(more lines were printed, and dropped)".to_owned()),
        _ => {}
    }
}

/// What scripts have passed to `print` and `debug` since the last call.
pub fn take_printed() -> Vec<String> {
    std::mem::take(&mut PRINTED.lock().unwrap_or_else(PoisonError::into_inner))
}
