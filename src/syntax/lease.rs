//! Lends something on the stack to a Python object, which may outlive it.

use std::ptr::NonNull;
use std::sync::Mutex;
use std::thread::{self, ThreadId};

use mlirite_core::ir::threads::lock;
use pyo3::prelude::*;

use crate::errors::refuse;

struct Address(NonNull<()>);

// SAFETY: it is followed only on the thread that made it.
unsafe impl Send for Address {}

/// Empty once it has ended, and while its target is in use.
pub struct Lease {
    target: Mutex<Option<Address>>,
    thread: ThreadId,
}

/// Puts its content back in the lease when it is dropped, also on a panic.
struct Restore<'l>(&'l Lease, Option<Address>);

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        *lock(&self.0.target) = self.1.take();
    }
}

impl Lease {
    pub fn new() -> Self {
        Self { target: Mutex::new(None), thread: thread::current().id() }
    }

    /// Lends `target` while `hook` runs.
    pub fn lend<T, R>(&self, target: &mut T, hook: impl FnOnce() -> R) -> R {
        *lock(&self.target) = Some(Address(NonNull::from(target).cast()));
        let _end = Restore(self, None);
        hook()
    }

    /// `noun` is what the user calls the holder of the lease.
    ///
    /// # Safety
    /// `T` must be the type that was lent, but for lifetimes, of which `work` must not assume anything.
    pub unsafe fn with<T, R>(&self, noun: &str, work: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        let taken = (thread::current().id() == self.thread).then(|| lock(&self.target).take()).flatten();
        let Some(Address(address)) = taken else {
            return Err(refuse(format!("a {noun} works only in the hook that it was given to, while that runs")).into());
        };
        let _put_back = Restore(self, Some(Address(address)));
        // SAFETY: `lend` holds the borrow unused, further up this thread's stack, and taking the address out of the
        // lease made this its only user.
        work(unsafe { address.cast().as_mut() })
    }
}
