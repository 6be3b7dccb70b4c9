//! What `mlirite.diff` needs from the core.

use std::sync::Arc;

use mlirite_core::ir::comparison::{self, Part};
use mlirite_core::ir::{Id, Interner};
use pyo3::prelude::*;

use super::errors::guard;
use super::operation::Operation;
use super::values::{PyAttribute, PyIrType};

#[pyclass(module = "mlirite._core.graph")]
#[derive(Default)]
pub struct Comparison(comparison::Comparison);

fn to_part<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<(&'a Arc<Interner>, Part)> {
    if let Ok(ty) = value.cast::<PyIrType>() {
        return Ok((&ty.get().0.home, Part::Type(ty.get().0.id)));
    }
    let attr = &value.cast::<PyAttribute>()?.get().0;
    Ok((&attr.home, Part::Attr(attr.id)))
}

#[pymethods]
impl Comparison {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn key(&mut self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        let (home, part) = to_part(value)?;
        Ok(match guard(None, || self.0.key(home, part))? {
            Part::Type(ty) => ty.index(),
            Part::Attr(attr) => attr.index(),
        })
    }

    fn pair_distincts(&mut self, old: &Bound<'_, PyAny>, new: &Bound<'_, PyAny>) -> PyResult<bool> {
        let (old, new) = (to_part(old)?, to_part(new)?);
        guard(None, || Ok(self.0.pair_distincts(old, new)))
    }

    fn holds_encoded(&mut self, py: Python<'_>, op: &Operation) -> PyResult<bool> {
        op.0.load_all(py)?;
        op.0.read(|ir, op| self.0.holds_encoded(ir, op))
    }
}
