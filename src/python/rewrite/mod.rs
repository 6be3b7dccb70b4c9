//! Folding, patterns and passes.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::handle::Ref;
use crate::ir::Op;
use crate::rewrite::{PassRegistry, Pipeline, RunOptions};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(passes, module)?)
}

/// The name and the summary of each pass.
#[pyfunction]
fn passes() -> Vec<(String, String)> {
    PassRegistry::builtin().passes().map(|(name, summary)| (name.into(), summary.into())).collect()
}

/// `Operation.run_passes`.
pub fn run_passes(
    op: &Ref<Op>,
    pipeline: &Bound<'_, PyAny>,
    verify: bool,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<()> {
    if let Some((keyword, _)) = options.and_then(|options| options.iter().next()) {
        return Err(PyTypeError::new_err(format!("run_passes() got an unexpected keyword argument '{keyword}'")));
    }
    let (py, slot) = (pipeline.py(), op.slot.get());
    let pipeline = Pipeline::parse(pipeline.extract()?, &PassRegistry::builtin())?;
    op.load_all(py)?;
    slot.run(py, |ir| {
        let op = op.id(ir)?;
        if verify {
            slot.verify(ir, op)?;
        }
        pipeline.run(ir, op, &mut RunOptions { verify, ..Default::default() })
    })
}
