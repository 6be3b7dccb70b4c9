//! Lets the host stop long work, as Python does for Ctrl-C.

use std::cell::Cell;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::Result;

/// Asking the host may mean waiting for its lock, so it is not asked more often than this.
const INTERVAL: Duration = Duration::from_millis(50);

static CHECK: OnceLock<fn() -> Result<()>> = OnceLock::new();

thread_local! {
    static LAST_CHECK: Cell<Option<Instant>> = const { Cell::new(None) };
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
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
    let Some(check) = CHECK.get().filter(|_| !IS_WORKER.get()) else { return Ok(()) };
    if LAST_CHECK.get().is_some_and(|last| last.elapsed() < INTERVAL) {
        return Ok(());
    }
    LAST_CHECK.set(Some(Instant::now()));
    check()
}
