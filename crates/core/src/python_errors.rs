//! Lets `?` convert between [`Error`] and Python's exceptions. Rust allows that only in the crate of one of the two.

use std::sync::OnceLock;

use pyo3::PyErr;

use crate::ir::Error;

/// The extension sets it as it is imported, since it has the classes of the exceptions.
pub static TO_EXCEPTION: OnceLock<fn(Error) -> PyErr> = OnceLock::new();

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        TO_EXCEPTION.get().expect("the extension is imported")(error)
    }
}

impl From<PyErr> for Error {
    fn from(exception: PyErr) -> Self {
        Self::external(exception)
    }
}
