//! Making the diagnostics that Python code emits. `mlirite._rewrite.diagnostics` hands them to the handlers.

use mlirite_core::ir::ErrorKind;
use pyo3::prelude::*;

use crate::errors::to_exception;
use crate::operation::Operation;
use crate::values::to_location;

type Object<'py> = Bound<'py, PyAny>;

/// A diagnostic at `op`, or at a `location` in its module, with its line of source.
#[pyfunction]
#[pyo3(name = "_diagnostic", signature = (op, severity, message, location=None))]
pub fn diagnostic<'py>(
    py: Python<'py>,
    op: &Operation,
    severity: &str,
    message: &str,
    location: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let error = op.0.read(|ir, op| {
        let location = location.map_or(Ok(ir.op_location(op)), |location| to_location(ir, location))?;
        Ok(ir.error_at(ErrorKind::Verify, location, message))
    })?;
    let diagnostic = to_exception(error, op.0.slot.get().source.get()).value(py).getattr("diagnostics")?.get_item(0)?;
    diagnostic.setattr("severity", severity)?;
    Ok(diagnostic)
}

pub fn emit<'py>(
    op: &Bound<'py, Operation>,
    severity: &str,
    message: &str,
    notes: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    op.py().import("mlirite._rewrite.diagnostics")?.call_method1("emit", (op, severity, message, notes))
}
