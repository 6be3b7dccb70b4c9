//! Calling Python from inside a driver: a verifier, a folder, a pattern, a parser.
//!
//! The driver lends its IR back to the module's slot for the length of the call, so the hook's handles work while
//! other threads still get `BusyError`. An exception travels through the driver as an [`Error`], and reaches the
//! caller as itself.

use std::cell::Cell;

use mlirite_core::ir::{Error, Ir, Result, stack};
use pyo3::exceptions::PyRecursionError;
use pyo3::prelude::*;

use super::handle::ToPython;
use super::slot::Slot;

/// How many hooks may run inside one another. Each has a driver's frames below it, which Python does not count.
pub const MAX_DEPTH: usize = 100;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static IS_VERIFYING: Cell<bool> = const { Cell::new(false) };
}

struct DepthGuard;

impl Drop for DepthGuard {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// Runs a hook that sees no module, such as a type rule.
pub fn call<T>(hook: impl for<'py> FnOnce(Python<'py>) -> PyResult<T>) -> Result<T> {
    if DEPTH.get() >= MAX_DEPTH {
        return Err(PyRecursionError::new_err(format!("hooks may call one another at most {MAX_DEPTH} deep")).into());
    }
    DEPTH.set(DEPTH.get() + 1);
    let _guard = DepthGuard;
    stack::deeper(|| Python::attach(hook)).map_err(Error::from)
}

/// Runs a hook that may edit the module. Ids that the caller keeps may be stale afterwards: keep handles.
pub fn call_editing<T>(ir: &mut Ir, hook: impl for<'py> FnOnce(&Bound<'py, Slot>) -> PyResult<T>) -> Result<T> {
    call(|py| {
        let slot = Slot::of(py, ir)?;
        slot.get().lend(ir, || hook(&slot))
    })
}

/// Runs a hook that may only read the module: an edit raises `BusyError`.
pub fn call_reading<T>(ir: &Ir, hook: impl for<'py> FnOnce(&Bound<'py, Slot>) -> PyResult<T>) -> Result<T> {
    call(|py| {
        let slot = Slot::of(py, ir)?;
        slot.get().lend_read_only(ir, || hook(&slot))
    })
}

/// Like [`call_reading`], for a verifier.
pub fn call_verifying(ir: &Ir, hook: impl for<'py> FnOnce(&Bound<'py, Slot>) -> PyResult<()>) -> Result<()> {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            IS_VERIFYING.set(self.0);
        }
    }

    let _restore = Restore(IS_VERIFYING.replace(true));
    call_reading(ir, hook)
}

/// Whether this thread is inside a verifier, which showing an op must then not start again.
pub fn is_verifying() -> bool {
    IS_VERIFYING.get()
}

/// The Python object for an id of the module in `slot`.
pub fn wrap<'py>(slot: &Bound<'py, Slot>, item: impl ToPython) -> PyResult<Bound<'py, PyAny>> {
    slot.get().read(slot.py(), |ir| Ok(item.to_python(slot, ir)?))
}
