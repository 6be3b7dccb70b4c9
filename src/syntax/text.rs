//! Printed text as Python gets it: a `str` that is filled in place, or pieces for a file. Neither is held twice.

use std::ptr::NonNull;

use mlirite_core::ir::Result;
use mlirite_core::ir::memory::fill;
use mlirite_core::text::printer::{FileText, LARGE_TEXT, TextSink};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::output::to_str;
use crate::streams::Caller;

/// The characters of an ASCII string start within this many bytes of its address.
const LARGEST_HEADER: usize = 256;

/// An ASCII string that only this refers to, and whose first `length` bytes are filled.
struct Unfinished {
    object: Py<PyAny>,
    data: NonNull<u8>,
    length: usize,
    capacity: usize,
}

// SAFETY: `data` points into `object`, which nothing else can reach.
unsafe impl Send for Unfinished {}

impl Unfinished {
    /// An empty one, with room for `capacity` bytes.
    fn new(py: Python<'_>, capacity: usize) -> PyResult<Self> {
        // Shorter strings are shared.
        Self::from_string(PyString::new(py, "  ").into_any(), 0, capacity)
    }

    /// The stable ABI has no call that gives the characters of a string, but those of an ASCII one are its UTF-8.
    fn from_string(string: Bound<'_, PyAny>, length: usize, capacity: usize) -> PyResult<Self> {
        let object = resize(string, capacity)?;
        // SAFETY: `object` is a string.
        let data = unsafe { ffi::PyUnicode_AsUTF8AndSize(object.as_ptr(), std::ptr::null_mut()) };
        let data = NonNull::new(data.cast_mut().cast::<u8>()).ok_or_else(|| PyErr::fetch(object.py()))?;
        let is_copy = data.addr().get().wrapping_sub(object.as_ptr().addr()) > LARGEST_HEADER;
        assert!(!is_copy, "this Python does not keep an ASCII string in its object");
        Ok(Self { object: object.unbind(), data, length, capacity })
    }

    fn append(mut self, text: &[u8]) -> PyResult<Self> {
        if self.capacity - self.length < text.len() {
            let capacity = 2 * (self.length + text.len());
            self = Python::attach(|py| Self::from_string(self.object.into_bound(py), self.length, capacity))?;
        }
        // SAFETY: there is room, and `text` cannot lie in a string that nothing else reaches.
        let room = unsafe { std::slice::from_raw_parts_mut(self.data.add(self.length).as_ptr().cast(), text.len()) };
        fill(room, &[text]);
        self.length += text.len();
        Ok(self)
    }

    fn filled(&self) -> &[u8] {
        // SAFETY: that many bytes were written.
        unsafe { std::slice::from_raw_parts(self.data.as_ptr(), self.length) }
    }
}

/// Nothing else may refer to `string`.
fn resize(string: Bound<'_, PyAny>, size: usize) -> PyResult<Bound<'_, PyAny>> {
    let (py, mut raw) = (string.py(), string.into_ptr());
    // SAFETY: `raw` owns a reference to a string before the call and after it. A failure leaves the old one in it.
    let (status, string) =
        unsafe { (ffi::PyUnicode_Resize(&mut raw, size as ffi::Py_ssize_t), Bound::from_owned_ptr(py, raw)) };
    if status == 0 { Ok(string) } else { Err(PyErr::fetch(py)) }
}

/// Growing it takes Python's lock, so the thread that waits for the printer must not hold that.
#[derive(Default)]
pub struct StrSink {
    /// The text while it is small, or if it is not ASCII.
    plain: Vec<u8>,
    large: Option<Unfinished>,
    needs_decoding: bool,
}

impl StrSink {
    /// Drops white space at the end.
    pub fn trim(&mut self) {
        self.large.iter_mut().for_each(|large| large.length = large.filled().trim_ascii_end().len());
        self.plain.truncate(self.plain.trim_ascii_end().len());
    }

    pub fn finish(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let Some(large) = self.large else { return to_str(py, &self.plain).map(Bound::into_any) };
        resize(large.object.into_bound(py), large.length)
    }
}

impl TextSink for StrSink {
    fn append(&mut self, text: &[u8]) -> Result<()> {
        self.needs_decoding |= !text.is_ascii();
        match self.large.take() {
            Some(large) if self.needs_decoding => self.plain = [large.filled(), text].concat(),
            Some(large) => self.large = Some(large.append(text)?),
            None if self.needs_decoding || self.plain.len() + text.len() <= LARGE_TEXT => {
                TextSink::append(&mut self.plain, text)?
            }
            None => {
                let large = Python::attach(|py| Unfinished::new(py, 2 * LARGE_TEXT))?;
                self.large = Some(large.append(&std::mem::take(&mut self.plain))?.append(text)?);
            }
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.plain.clear();
        self.large.iter_mut().for_each(|large| large.length = 0);
    }
}

/// The text of a module for a command to write out.
#[pyclass(frozen, module = "mlirite._core.syntax")]
pub struct Text(pub FileText);

#[pymethods]
impl Text {
    /// Calls `write`, such as that of a buffered binary stream, with each piece.
    fn write_to(&self, write: Bound<'_, PyAny>) -> PyResult<()> {
        Ok(self.0.write_to(&mut Caller(write))?)
    }
}
