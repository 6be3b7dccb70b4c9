//! Printed text as Python gets it: a `str` that is filled in place, or pieces for a file. Neither is held twice.

use std::ptr::NonNull;

use mlirite_core::ir::Result;
use mlirite_core::ir::memory::fill;
use mlirite_core::text::printer::{FileText, LARGE_TEXT, TextSink};
use pyo3::ffi;
use pyo3::prelude::*;

use crate::output::to_str;
use crate::streams::Caller;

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
    /// Gives `previous`, or a new string, room for `capacity` bytes.
    fn resized(py: Python<'_>, previous: Option<Self>, capacity: usize) -> PyResult<Self> {
        let (length, size) = (previous.as_ref().map_or(0, |it| it.length), capacity as ffi::Py_ssize_t);
        // SAFETY: `raw` is the only reference to a string, as resizing requires. A failure leaves the old one in it.
        let (object, data) = unsafe {
            let is_new = previous.is_none();
            let mut raw = previous.map_or_else(|| ffi::PyUnicode_New(size, 127), |it| it.object.into_ptr());
            let has_room = is_new || ffi::PyUnicode_Resize(&mut raw, size) == 0;
            let object = Bound::from_owned_ptr_or_err(py, raw)?;
            (object, NonNull::new(ffi::PyUnicode_1BYTE_DATA(raw)).filter(|_| has_room))
        };
        Ok(Self { object: object.unbind(), data: data.ok_or_else(|| PyErr::fetch(py))?, length, capacity })
    }

    fn append(mut self, text: &[u8]) -> PyResult<Self> {
        if self.capacity - self.length < text.len() {
            let capacity = 2 * (self.length + text.len());
            self = Python::attach(|py| Self::resized(py, Some(self), capacity))?;
        }
        // SAFETY: there is room, and `text` cannot lie in a string that nothing else reaches.
        fill(unsafe { std::slice::from_raw_parts_mut(self.data.add(self.length).as_ptr().cast(), text.len()) }, text);
        self.length += text.len();
        Ok(self)
    }

    fn filled(&self) -> &[u8] {
        // SAFETY: that many bytes were written.
        unsafe { std::slice::from_raw_parts(self.data.as_ptr(), self.length) }
    }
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
        let length = large.length;
        Unfinished::resized(py, Some(large), length).map(|done| done.object.into_bound(py))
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
                let large = Python::attach(|py| Unfinished::resized(py, None, 2 * LARGE_TEXT))?;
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
