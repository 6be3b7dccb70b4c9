//! Errors that leave code which returns no `Result`, such as a fold: Ctrl-C, and a failed allocation.
//!
//! They travel like a panic, but run no panic hook. Whoever catches panics turns them back into the [`Error`].

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::{Error, Result};

pub type Payload = Box<dyn Any + Send>;

#[cold]
pub fn raise(error: Error) -> ! {
    resume_unwind(Box::new(error))
}

/// The error that `payload` stands for, or the payload again if it is that of a real panic.
#[cold]
pub fn to_error(payload: Payload) -> Result<Error, Payload> {
    // This is how the standard library, the arena and pyo3 say that they got no memory.
    if matches!(message(&payload), Some("capacity overflow" | "out of memory" | "PyObject pointer is null")) {
        return Ok(Error::out_of_memory());
    }
    payload.downcast().map(|error| *error)
}

pub fn message(payload: &Payload) -> Option<&str> {
    payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str))
}

/// Runs `work`, and returns what it raises. A real panic goes on.
#[inline(always)]
pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|payload| Err(to_error(payload).unwrap_or_else(|panic| resume_unwind(panic))))
}
