//! Stops scripts that run or grow without end. This guards against mistakes; it is no sandbox.

use std::{
    cell::Cell,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use rhai::EvalAltResult;
use scoped_tls_hkt::scoped_thread_local;

use super::{Outcome, complain};
use crate::{panics, platform::Platform};

/// Enough to drop the deepest chain of closures that a script can build within its operations.
pub const STACK_BYTES: usize = 192 << 20;
const MAX_GROWTH_BYTES: usize = 400 << 20;
const MEMORY_LOOK_EVERY: Duration = Duration::from_millis(5);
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
    deadline: Duration,
    next_memory_look: Duration,
    first_memory: Option<usize>,
}

thread_local!(static WATCH: Cell<Option<Watch>> = const { Cell::new(None) });

/// Somebody who may lose interest in the scripts that this thread runs.
struct Interruption<'a> {
    is_wanted: &'a dyn Fn() -> bool,
    has_happened: bool,
}

trait Interrupt {
    fn ask(&mut self) -> bool;
}

impl Interrupt for Interruption<'_> {
    fn ask(&mut self) -> bool {
        self.has_happened = self.has_happened || (self.is_wanted)();
        self.has_happened
    }
}

scoped_thread_local!(static mut INTERRUPT: for<'a> &'a mut dyn Interrupt);

/// Stops the scripts that `work` runs once `is_wanted` says so. Its result is then worthless, and withheld.
pub fn interruptible<T>(is_wanted: &dyn Fn() -> bool, work: impl FnOnce() -> T) -> Option<T> {
    let mut interruption = Interruption { is_wanted, has_happened: false };
    let result = INTERRUPT.set(&mut interruption, work);
    (!interruption.has_happened).then_some(result)
}

fn is_interrupted() -> bool {
    INTERRUPT.is_set() && INTERRUPT.with(|interruption| interruption.ask())
}

static PRINTED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Runs a script within `limits`.
pub(super) fn within(platform: &dyn Platform, limits: Limits, run: impl FnOnce() -> Outcome<()>) -> Outcome<()> {
    let now = platform.now();
    let watch = Watch {
        operations_left: limits.operations,
        deadline: now + limits.time,
        next_memory_look: now + MEMORY_LOOK_EVERY,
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
pub fn unwatched<T>(platform: &dyn Platform, work: impl FnOnce() -> T) -> T {
    let started = platform.now();
    let result = work();
    WATCH.set(WATCH.get().map(|watch| Watch {
        deadline: watch.deadline + (platform.now() - started),
        first_memory: None,
        ..watch
    }));
    result
}

/// Counts one operation, and says whether the script has had its share.
pub fn is_spent(platform: &dyn Platform) -> bool {
    let Some(mut watch) = WATCH.get() else { return false };
    watch.operations_left = watch.operations_left.saturating_sub(1);
    let mut spent = watch.operations_left == 0;
    if watch.operations_left.is_multiple_of(8) {
        let now = platform.now();
        spent |= now > watch.deadline || is_interrupted();
        // Rhai's size limits do not see what closures capture.
        if now > watch.next_memory_look
            && let Some(memory) = platform.memory_in_use()
        {
            spent |= memory > *watch.first_memory.get_or_insert(memory) + MAX_GROWTH_BYTES;
            watch.next_memory_look = platform.now() + MEMORY_LOOK_EVERY;
        }
    }
    WATCH.set(Some(watch));
    spent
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
