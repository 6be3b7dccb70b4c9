//! Limits on the time and the memory of a run, since a valid program may loop for ever or ask for any array.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use mlirite_core::ir::allocation::Allocator;
use mlirite_core::ir::{Error, ErrorKind, interrupt};

const LONGEST_RUN: Duration = Duration::from_millis(50);
const LARGEST_ARRAY: usize = 4 << 20;

thread_local! {
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// A run stops where it would for Ctrl-C, so one that never asks is a finding.
pub fn install() {
    interrupt::install(|| match DEADLINE.get().is_some_and(|deadline| Instant::now() > deadline) {
        true => Err(Error::new(ErrorKind::External, "the run takes too long")),
        false => Ok(()),
    });
}

pub fn limited<T>(run: impl FnOnce() -> T) -> T {
    struct Lift;
    impl Drop for Lift {
        fn drop(&mut self) {
            DEADLINE.set(None);
        }
    }
    let _lift = Lift;
    DEADLINE.set(Some(Instant::now() + LONGEST_RUN));
    run()
}

/// The extension's allocator, which refuses a run's large arrays. They are what it asks to have zeroed.
struct Limited;

#[global_allocator]
static ALLOCATOR: Limited = Limited;

// SAFETY: each method passes its arguments on, or reports a failure.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that the other allocator asks for.
        unsafe { Allocator.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let is_refused = layout.size() > LARGEST_ARRAY && DEADLINE.get().is_some();
        // SAFETY: as in `alloc`.
        if is_refused { null_mut() } else { unsafe { Allocator.alloc_zeroed(layout) } }
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`.
        unsafe { Allocator.realloc(old, layout, size) }
    }

    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { Allocator.dealloc(old, layout) }
    }
}
