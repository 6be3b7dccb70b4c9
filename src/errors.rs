//! Turns the crate's errors and panics into exceptions. Their classes are in `mlirite._errors`.

use std::borrow::Cow;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Blob, Diagnostic, Error, ErrorKind, OwnedLocation, Result, Severity, SourcePosition, unwind};
use pyo3::exceptions::{PyMemoryError, PyOSError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::values::{PyAttribute, location_object};

/// The text that a module was parsed from.
pub enum Source {
    Text {
        name: String,
        first_line: u32,
        text: Blob,
    },
    /// Read again when an error needs it, so that a module does not keep a large file in memory.
    File {
        name: String,
        path: PathBuf,
    },
}

impl Source {
    fn line(&self, file: &str, line: u32) -> Option<Vec<u8>> {
        let (text, first_line) = match self {
            Self::Text { name, first_line, text } if name == file => (Cow::Borrowed(&**text), *first_line),
            Self::File { name, path } if name == file && path.is_file() => (Cow::Owned(std::fs::read(path).ok()?), 1),
            _ => return None,
        };
        let found = text.split(|byte| *byte == b'\n').nth(line.checked_sub(first_line)? as usize)?;
        Some(found.strip_suffix(b"\r").unwrap_or(found).to_vec())
    }
}

/// Runs `work`, and gives its error or its panic as an exception.
#[inline(always)]
pub fn guard<T>(source: Option<&Source>, work: impl FnOnce() -> Result<T>) -> PyResult<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(error)) => Err(to_exception(error, source)),
        Err(payload) => Err(unwind::to_error(payload).map_or_else(from_panic, |error| to_exception(error, source))),
    }
}

#[cold]
pub fn to_exception(mut error: Error, source: Option<&Source>) -> PyErr {
    if let Some(cause) = error.cause() {
        return match cause.downcast::<PyErr>().map_err(|cause| cause.downcast::<io::Error>()) {
            Ok(exception) if error.diagnostics().is_empty() => with_note(*exception, error.whereabouts(), source),
            Ok(exception) => with_diagnostics(*exception, error.diagnostics(), source),
            Err(Ok(failure)) => (*failure).into(),
            Err(Err(other)) => exception("Error", &other.to_string()),
        };
    }
    let class = match error.kind() {
        ErrorKind::Parse => "ParseError",
        ErrorKind::Bytecode => "BytecodeError",
        ErrorKind::Verify => "VerifyError",
        ErrorKind::Erased => "ErasedError",
        ErrorKind::InUse => "InUseError",
        ErrorKind::Definition => "DefinitionError",
        ErrorKind::Conversion => "ConversionError",
        ErrorKind::Rewrite => "RewriteError",
        ErrorKind::Run => "RunError",
        ErrorKind::Argument => "ArgumentError",
        ErrorKind::External => "Error",
    };
    instantiate(class, |module| diagnostics(module, error.diagnostics(), source))
}

/// A hook's own exception, with a note that says where it was raised.
fn with_note(exception: PyErr, note: Option<Diagnostic>, source: Option<&Source>) -> PyErr {
    let Some(note) = note else { return exception };
    Python::attach(|py| {
        // The exception matters more than a failure to describe it.
        _ = py.import("mlirite._errors").and_then(|module| {
            module.call_method1("add_note", (exception.value(py), diagnostics(&module, &[note], source)?.get_item(0)?))
        });
    });
    exception
}

/// A hook's own exception, with its messages as the crate has placed them.
fn with_diagnostics(exception: PyErr, list: &[Diagnostic], source: Option<&Source>) -> PyErr {
    Python::attach(|py| {
        let placed = py.import("mlirite._errors").and_then(|module| diagnostics(&module, list, source));
        placed.and_then(|placed| exception.value(py).setattr("args", placed)).err().unwrap_or(exception)
    })
}

/// Diagnostics are copied, shown and dropped by recursion. MLIR's notes have none of their own.
const MAX_NOTE_DEPTH: u32 = 16;

/// From a list of Python's `Diagnostic`.
pub fn to_diagnostics(list: &Bound<'_, PyAny>) -> PyResult<Vec<Diagnostic>> {
    to_notes(list, 0)
}

fn to_notes(list: &Bound<'_, PyAny>, depth: u32) -> PyResult<Vec<Diagnostic>> {
    let convert = |item: PyResult<Bound<'_, PyAny>>| {
        if depth > MAX_NOTE_DEPTH {
            return Err(refuse(format!("the notes of a diagnostic nest more than {MAX_NOTE_DEPTH} levels deep")).into());
        }
        let item = item?;
        let (line, column) = (item.getattr("line")?.extract()?, item.getattr("column")?.extract()?);
        let file: Option<String> = item.getattr("file")?.extract()?;
        let name: String = item.getattr("severity")?.extract()?;
        let severity = [Severity::Warning, Severity::Remark, Severity::Note].into_iter().find(|it| it.name() == name);
        Ok(Diagnostic {
            severity: severity.unwrap_or(Severity::Error),
            position: file.map(|file| SourcePosition { file, line, column }),
            location: to_owned_location(&item.getattr("_location")?),
            message: item.getattr("message")?.str()?.to_string_lossy().into_owned(),
            notes: to_notes(&item.getattr("notes")?, depth + 1)?,
        })
    };
    list.try_iter()?.map(convert).collect()
}

fn to_owned_location(object: &Bound<'_, PyAny>) -> Option<OwnedLocation> {
    let attribute = &object.cast::<PyAttribute>().ok()?.get().0;
    Some(OwnedLocation { interner: attribute.home.clone(), location: attribute.home.as_location(attribute.id)? })
}

/// A copy, so that an exception which is kept does not keep the module's constants.
fn to_location_object<'py>(py: Python<'py>, owned: &OwnedLocation) -> PyResult<Bound<'py, PyAny>> {
    let copy = OwnedLocation::copy_of(&owned.interner, owned.location);
    location_object(py, &copy.interner, copy.location)
}

fn diagnostics<'py>(
    module: &Bound<'py, PyModule>,
    list: &[Diagnostic],
    source: Option<&Source>,
) -> PyResult<Bound<'py, PyTuple>> {
    let convert = |it: &Diagnostic| {
        let at = it.position.as_ref();
        let line = at.and_then(|at| source?.line(&at.file, at.line)).map(|line| PyBytes::new(module.py(), &line));
        let (file, row, column) = at.map_or((None, 0, 0), |at| (Some(&at.file), at.line, at.column));
        let notes = diagnostics(module, &it.notes, source)?;
        let location = it.location.as_ref().map(|owned| to_location_object(module.py(), owned)).transpose()?;
        module.call_method1("Diagnostic", (it.severity.name(), &it.message, file, row, column, notes, line, location))
    };
    PyTuple::new(module.py(), list.iter().map(convert).collect::<PyResult<Vec<_>>>()?)
}

fn instantiate(
    class: &str,
    arguments: impl for<'py> FnOnce(&Bound<'py, PyModule>) -> PyResult<Bound<'py, PyTuple>>,
) -> PyErr {
    Python::attach(|py| {
        let instance = py.import("mlirite._errors").and_then(|module| module.call_method1(class, arguments(&module)?));
        instance.map_or_else(|failure| failure, PyErr::from_value)
    })
}

fn exception(class: &str, message: &str) -> PyErr {
    instantiate(class, |module| PyTuple::new(module.py(), [message]))
}

/// The place in the source of the last panic on any thread.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Keeps panics off the terminal, since each becomes an exception. The extension has its own copy of the standard
/// library, so those of other extensions still print.
pub fn silence_panics() {
    std::panic::set_hook(Box::new(|panic| {
        *lock(&LAST_PANIC) = panic.location().map(|place| format!(" ({place})")).unwrap_or_default();
    }));
}

#[cold]
fn from_panic(panic: unwind::Payload) -> PyErr {
    let (message, place) = (unwind::message(&panic).unwrap_or("no reason given"), lock(&LAST_PANIC).clone());
    exception("Error", &format!("internal error in mlirite, please report it: {message}{place}"))
}

#[cold]
pub fn busy() -> PyErr {
    exception("BusyError", "the module is in use by another thread, or by a verifier or printer that is still running")
}

/// A request that makes no sense: `ArgumentError`, which is a `ValueError`.
#[cold]
pub fn refuse(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Argument, message)
}

#[cold]
pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(failure) => failure,
    }
}

/// An integer argument. One that is out of range gives a `ValueError`, like any other wrong value.
pub fn to_number<'py, T: FromPyObjectOwned<'py, Error = PyErr>>(object: &Bound<'py, PyAny>) -> Result<T> {
    object.extract().map_err(|failure: PyErr| match failure.is_instance_of::<PyOverflowError>(object.py()) {
        true => refuse(format!("{object} is out of range")),
        false => failure.into(),
    })
}

/// [`to_number`], for `from_py_with`.
pub fn number<'py, T: FromPyObjectOwned<'py, Error = PyErr>>(object: &Bound<'py, PyAny>) -> PyResult<T> {
    Ok(to_number(object)?)
}

pub fn optional_number(object: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    Ok((!object.is_none()).then(|| to_number(object)).transpose()?)
}

/// The `OSError` that `open` would give, with the file's name.
pub fn file_error(error: io::Error, path: &Path) -> PyErr {
    let error = match error.downcast::<Error>() {
        Ok(interruption) => return interruption.into(),
        Err(error) => error,
    };
    if error.kind() == io::ErrorKind::OutOfMemory {
        return PyMemoryError::new_err(format!("{}: out of memory", path.display()));
    }
    let Some(code) = error.raw_os_error() else {
        let message = format!("{}: {error}", path.display());
        let is_bad_name = error.kind() == io::ErrorKind::InvalidInput;
        return if is_bad_name { refuse(message).into() } else { PyOSError::new_err(message) };
    };
    let message = error.to_string();
    let reason = message.split(" (os error").next().unwrap_or_default().to_owned();
    // On Windows the code is no `errno`. Python derives that from the last argument, which it ignores elsewhere.
    PyOSError::new_err((code, reason, path.as_os_str().to_owned(), code))
}
