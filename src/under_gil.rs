//! State that the GIL guards, for paths so hot that a lock would show.

use std::cell::RefCell;

use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

/// Python code may let another thread run, so a borrow that spans such code can make that thread's fail.
#[derive(Default)]
pub struct UnderGil<T>(RefCell<T>);

// SAFETY: the cell is reached only with proof that the GIL is held, and the module declares that it needs the GIL.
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
