//! Lets the host stop long work, as Python does for Ctrl-C.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::{Error, ErrorKind, Result, allocation, unwind};

/// Asking the host may mean waiting for its lock, so it is not asked more often than this.
const INTERVAL: Duration = Duration::from_millis(50);

static CHECK: OnceLock<fn() -> Result<()>> = OnceLock::new();

thread_local! {
    static LAST_CHECK: Cell<Option<Instant>> = const { Cell::new(None) };
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
    static WATCHED: RefCell<Option<StopSignal>> = const { RefCell::new(None) };
}

/// Stops work on other threads, which Ctrl-C does not reach.
#[derive(Clone, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Runs `work` so that [`poll`] fails in it once the signal is set.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<StopSignal>);
        impl Drop for Restore {
            fn drop(&mut self) {
                WATCHED.set(self.0.take());
            }
        }
        let _restore = Restore(WATCHED.replace(Some(self.clone())));
        work()
    }
}

/// Installs, once for the process, the function that fails when work should stop.
pub fn install(check: fn() -> Result<()>) {
    _ = CHECK.set(check);
}

/// Only the thread that was called by the host asks it.
pub(super) fn mark_worker_thread() {
    IS_WORKER.set(true);
}

/// Fails if the work should stop. It reads the clock, so call it every few thousand ops and not for each.
pub fn poll() -> Result<()> {
    allocation::check()?;
    if WATCHED.with_borrow(|signal| signal.as_ref().is_some_and(StopSignal::is_set)) {
        return Err(Error::new(ErrorKind::External, "the work was stopped"));
    }
    let Some(check) = CHECK.get().filter(|_| !IS_WORKER.get()) else { return Ok(()) };
    if LAST_CHECK.get().is_some_and(|last| last.elapsed() < INTERVAL) {
        return Ok(());
    }
    LAST_CHECK.set(Some(Instant::now()));
    check()
}

/// [`poll`] for a loop over elements that returns no `Result`: it raises the error by [`unwind`]. Call it for each.
#[inline]
pub fn poll_at_element(index: usize) {
    // A short loop never asks, and the driver's own polls do not wait for thousands of longer ones.
    if index % 1024 == 63 {
        poll().unwrap_or_else(|error| unwind::raise(error));
    }
}
