//! State that the GIL guards, for paths so hot that a lock would show.

use std::cell::RefCell;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

/// A free-threaded Python turns the GIL on for good when it loads the module, unless the user has forbidden that.
pub fn require_gil(py: Python<'_>) -> PyResult<()> {
    if py.version_info() >= (3, 13) && !py.import("sys")?.call_method0("_is_gil_enabled")?.is_truthy()? {
        return Err(PyImportError::new_err("mlirite needs the GIL; run Python without PYTHON_GIL=0 and -X gil=0"));
    }
    Ok(())
}

/// Python code may let another thread run, so a borrow that spans such code can make that thread's fail.
#[derive(Default)]
pub struct UnderGil<T>(RefCell<T>);

// SAFETY: the cell is reached only with proof that the GIL is held, and [`require_gil`] has checked that there is one.
unsafe impl<T: Send> Sync for UnderGil<T> {}

impl<T> UnderGil<T> {
    pub fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    #[inline]
    pub fn get<'a>(&'a self, _: Python<'a>) -> &'a RefCell<T> {
        &self.0
    }

    /// Shows the contents to the collector, which holds the GIL, unless they are being changed.
    pub fn traverse(
        &self,
        visit: &PyVisit<'_>,
        show: impl FnOnce(&T, &PyVisit<'_>) -> Result<(), PyTraverseError>,
    ) -> Result<(), PyTraverseError> {
        self.0.try_borrow().map_or(Ok(()), |contents| show(&contents, visit))
    }
}
