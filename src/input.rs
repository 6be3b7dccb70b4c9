//! Reading modules, types and attributes from files, strings and bytes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mlirite_core::bytecode::{self, ReadOptions};
use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Blob, Interner, Ir, Op, Result};
use mlirite_core::text::{self, ParseOptions};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyBytes, PyMemoryView, PyString};

use super::artifact::{self, Artifact};
use super::context::Context;
use super::errors::{Source, file_error, guard, number, to_exception, wrong_type};
use super::handle::ToPython;
use super::slot::Slot;
use super::streams;
use super::values::{Bytes, attribute_object, type_object};

/// A module keeps a source string up to this size, so that later errors can show its lines.
const KEPT_SOURCE_SIZE: usize = 1 << 20;

/// The bytes of a string or of a bytes-like object. Only a mutable one is copied.
pub fn to_blob(source: &Bound<'_, PyAny>) -> PyResult<Blob> {
    if let Ok(text) = source.cast::<PyString>() {
        return match PyBackedStr::try_from(text.clone()) {
            Ok(text) => Ok(Blob::new(text)),
            Err(_) => to_blob(&text.call_method1("encode", ("utf-8", "surrogateescape"))?),
        };
    }
    if let Ok(bytes) = source.cast::<PyBytes>() {
        return Ok(Blob::new(PyBackedBytes::from(bytes.clone())));
    }
    if let Ok(bytes) = source.cast::<Bytes>() {
        bytes.get().0.check_source()?;
        return Ok(bytes.get().0.clone());
    }
    let view = PyMemoryView::from(source).map_err(|_| wrong_type("a string or a bytes-like object", source))?;
    to_blob(&view.call_method0("tobytes")?)
}

pub struct Request<'a> {
    data: Blob,
    name: &'a str,
    first_line: u32,
    verify: bool,
    lazy: bool,
    keep_names: bool,
}

impl<'a> Request<'a> {
    pub fn whole_file(data: Blob, name: &'a str) -> Self {
        Self { data, name, first_line: 1, verify: true, lazy: false, keep_names: false }
    }

    pub fn decode(&self, ir: &mut Ir, allow_unregistered_dialects: bool) -> Result<Op> {
        let Self { name: file_name, first_line, verify, lazy, .. } = *self;
        if bytecode::is_bytecode(&self.data) {
            let options = ReadOptions { file_name, allow_unregistered_dialects, lazy, verify_bodies: verify };
            bytecode::read(ir, self.data.clone(), &options)
        } else {
            let options = ParseOptions {
                file_name,
                first_line,
                allow_unregistered_dialects,
                will_verify: verify,
                keep_other_spellings: !verify,
                keep_names: self.keep_names,
                identity_of: None,
            };
            text::parse_module(ir, &self.data, &options)
        }
    }

    fn source(&self) -> Option<Source> {
        let text = || Source::Text { name: self.name.into(), first_line: self.first_line, text: self.data.clone() };
        (!bytecode::is_bytecode(&self.data)).then(text)
    }

    /// `kept` is where later errors find their lines.
    fn run<'py>(
        self,
        context: &Bound<'py, Context>,
        kept: Option<Source>,
        artifact: Option<Artifact>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (slot, allows_unregistered) = (Slot::new(context)?, context.get().allow_unregistered_dialects);
        let shared = slot.get();
        let outcome = shared.run(context.py(), |ir| {
            let verified = |ir: &Ir, op| if self.verify { shared.verify_as_read(ir, op).map(|()| op) } else { Ok(op) };
            Ok(self.decode(ir, allows_unregistered).and_then(|op| verified(ir, op)))
        })?;
        let module = outcome.map_err(|error| to_exception(error, self.source().as_ref()))?;
        if let Some(source) = kept {
            _ = shared.source.set(source);
        }
        *lock(&shared.artifact) = artifact;
        shared.read(context.py(), |ir| Ok(module.to_python(&slot, ir)?))
    }
}

pub fn file_contents(py: Python<'_>, path: &Path, may_map: bool) -> PyResult<Blob> {
    if streams::is_stream(path) {
        return to_blob(&streams::read(py, path)?);
    }
    let open = || if may_map { Blob::map_file(path) } else { Blob::read_file(path) };
    py.detach(open).map_err(|error| file_error(error, path))
}

/// The contents of a file. For a large one this is quicker than Python's own reading.
#[pyfunction(name = "_read_file")]
pub fn read_file(py: Python<'_>, path: PathBuf) -> PyResult<Bytes> {
    file_contents(py, &path, false).map(Bytes)
}

/// Reads a module from a file of text or bytecode.
#[pyfunction]
#[pyo3(signature = (path, *, context=None, dialects=None, verify=true, lazy=false, mmap=true, keep_names=false))]
#[allow(clippy::too_many_arguments, clippy::fn_params_excessive_bools, reason = "they are Python's keywords")]
pub fn load<'py>(
    py: Python<'py>,
    path: PathBuf,
    context: Option<Bound<'py, Context>>,
    dialects: Option<&Bound<'py, PyAny>>,
    verify: bool,
    lazy: bool,
    mmap: bool,
    keep_names: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let context = Context::choose(py, context, dialects)?;
    let data = file_contents(py, &path, lazy && mmap)?;
    let name = path.to_string_lossy();
    let (data, artifact) = guard(None, || artifact::open(data, &name))?;
    let kept = (!bytecode::is_bytecode(&data)).then(|| Source::File { name: name.to_string(), path: path.clone() });
    Request { data, name: &name, first_line: 1, verify, lazy, keep_names }.run(&context, kept, artifact)
}

/// Reads a module from text or bytecode in memory.
#[pyfunction]
#[pyo3(signature = (source, *, context=None, dialects=None, verify=true, lazy=false, name=None, first_line=1, keep_names=false))]
#[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn parse<'py>(
    source: &Bound<'py, PyAny>,
    context: Option<Bound<'py, Context>>,
    dialects: Option<&Bound<'py, PyAny>>,
    verify: bool,
    lazy: bool,
    name: Option<&str>,
    #[pyo3(from_py_with = number)] first_line: u32,
    keep_names: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let context = Context::choose(source.py(), context, dialects)?;
    let data = to_blob(source).map_err(|failure| match source.hasattr("__fspath__") {
        Ok(true) => PyTypeError::new_err("parse() takes the text or the bytes themselves; use load() for a path"),
        _ => failure,
    })?;
    let (data, artifact) = guard(None, || artifact::open(data, name.unwrap_or("<bytes>")))?;
    let name = name.unwrap_or(if bytecode::is_bytecode(&data) { "<bytes>" } else { "<string>" });
    let request = Request { data, name, first_line, verify, lazy, keep_names };
    let kept = request.source().filter(|_| request.data.len() <= KEPT_SOURCE_SIZE);
    request.run(&context, kept, artifact)
}

fn parse_alone<'py, T>(
    text: &Bound<'py, PyAny>,
    context: &Bound<'py, Context>,
    parse: fn(&mut Ir, &[u8], &ParseOptions<'_>) -> Result<T>,
    wrap: fn(Python<'py>, &Arc<Interner>, T) -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (text, slot) = (to_blob(text)?, Slot::new(context)?);
    let allow_unregistered_dialects = context.get().allow_unregistered_dialects;
    let options = ParseOptions { allow_unregistered_dialects, ..Default::default() };
    _ = slot.get().source.set(Source::Text { name: options.file_name.into(), first_line: 1, text: text.clone() });
    slot.get()
        .edit(slot.py(), |ir| Ok(parse(ir, &text, &options).map(|parsed| wrap(context.py(), ir.interner(), parsed))??))
}

/// The type that `text` spells.
#[pyfunction]
#[pyo3(signature = (text, *, context=None, dialects=None))]
pub fn parse_type<'py>(
    text: &Bound<'py, PyAny>,
    context: Option<Bound<'py, Context>>,
    dialects: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    parse_alone(text, &Context::choose(text.py(), context, dialects)?, text::parse_type, type_object)
}

/// The attribute that `text` spells.
#[pyfunction]
#[pyo3(signature = (text, *, context=None, dialects=None))]
pub fn parse_attribute<'py>(
    text: &Bound<'py, PyAny>,
    context: Option<Bound<'py, Context>>,
    dialects: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    parse_alone(text, &Context::choose(text.py(), context, dialects)?, text::parse_attribute, attribute_object)
}
