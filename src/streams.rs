//! Pipes and terminals, which can keep a program waiting for ever. Python's calls on them end at Ctrl-C; Rust's retry.

use std::io::{self, Write};
use std::path::Path;

use pyo3::prelude::*;

use super::files::is_windows_device;

/// The most bytes to copy into one Python object.
const PIECE_SIZE: usize = 128 << 10;

pub fn is_stream(path: &Path) -> bool {
    is_windows_device(path) || path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

pub fn read<'py>(py: Python<'py>, path: &Path) -> PyResult<Bound<'py, PyAny>> {
    with_open(py, path, "rb", |stream| stream.call_method0("readall"))
}

pub fn write(py: Python<'_>, path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> PyResult<()> {
    with_open(py, path, "wb", |stream| Ok(write(&mut Caller(stream.getattr("write")?))?))
}

/// The stream has no buffer, so closing it does not wait.
fn with_open<'py, T>(
    py: Python<'py>,
    path: &Path,
    mode: &str,
    work: impl FnOnce(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<T> {
    let stream = py.import("io")?.call_method1("FileIO", (path.as_os_str(), mode))?;
    let outcome = work(&stream);
    stream.call_method0("close").and(outcome)
}

/// The `write` method of a binary stream.
pub struct Caller<'py>(pub Bound<'py, PyAny>);

impl Write for Caller<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(PIECE_SIZE)];
        // A signal may have cut the last piece short.
        self.0.py().check_signals().and_then(|()| self.0.call1((piece,))?.extract()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
