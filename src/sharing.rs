//! How threads read one lazy module together.
//!
//! Loading a body edits the module, although the program only reads. So a load waits for the other threads' reads to end,
//! and their reads wait for the load. Nothing waits for an edit, and a thread that is inside a module waits for nothing,
//! which rules out a deadlock.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

const SHORTEST_SLEEP: Duration = Duration::from_micros(20);
const LONGEST_SLEEP: Duration = Duration::from_millis(2);

/// How long to wait for a short read that has called into Python. It may be this thread's own, which never ends.
const PATIENCE: Duration = Duration::from_secs(2);

thread_local! {
    /// How many activities this thread is in, on any module.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone, Copy)]
pub enum Activity {
    /// A long read, without the GIL.
    Inspecting,
    WaitingToLoad,
    Loading,
}

/// How many threads are in each [`Activity`] on one module. The GIL guards the counts.
#[derive(Default)]
pub struct Activities {
    counts: [AtomicU32; 3],
    /// Whose threads they count. After a fork, those threads are gone.
    process: AtomicU32,
}

/// Ends an activity, also on a panic.
pub struct Ongoing<'a>(&'a AtomicU32);

impl Drop for Ongoing<'_> {
    fn drop(&mut self) {
        self.0.store(self.0.load(Relaxed).saturating_sub(1), Relaxed);
        DEPTH.set(DEPTH.get() - 1);
    }
}

impl Activities {
    pub fn begin(&self, activity: Activity) -> Ongoing<'_> {
        let process = std::process::id();
        if self.process.swap(process, Relaxed) != process {
            self.counts.iter().for_each(|count| count.store(0, Relaxed));
        }
        self.counts[activity as usize].fetch_add(1, Relaxed);
        DEPTH.set(DEPTH.get() + 1);
        Ongoing(&self.counts[activity as usize])
    }

    pub fn has(&self, activity: Activity) -> bool {
        self.counts[activity as usize].load(Relaxed) > 0 && self.process.load(Relaxed) == std::process::id()
    }

    pub fn is_thread_in_any() -> bool {
        DEPTH.get() > 0
    }

    /// Lets other threads run while `is_blocked`. It gives up if none of them inspects or loads for a while.
    pub fn wait_while(&self, py: Python<'_>, is_blocked: impl Fn() -> bool) -> PyResult<()> {
        let (mut sleep, mut last_active) = (SHORTEST_SLEEP, Instant::now());
        while is_blocked() {
            if self.has(Activity::Inspecting) || self.has(Activity::Loading) {
                last_active = Instant::now();
            } else if last_active.elapsed() > PATIENCE {
                break;
            }
            py.detach(|| std::thread::sleep(sleep));
            py.check_signals()?;
            sleep = LONGEST_SLEEP.min(2 * sleep);
        }
        Ok(())
    }
}
