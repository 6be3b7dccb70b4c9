//! The verifiers of a dialect that was loaded from IRDL. `mlirite.irdl` makes them the hooks of its definitions.

use mlirite_core::ir::{Interner, Result, SymbolTables};
use mlirite_dialects::irdl;
use pyo3::prelude::*;

use super::errors::guard;
use super::operation::Operation;
use super::values::convert;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Rules>()
}

#[pyclass(frozen, module = "mlirite._core.irdl")]
struct Rules(irdl::Rules);

#[pymethods]
impl Rules {
    /// The rules of each of `definitions`, which are in `root`.
    #[staticmethod]
    fn compile(root: &Operation, definitions: Vec<Bound<'_, Operation>>) -> PyResult<Vec<Self>> {
        let mut tables = SymbolTables::default();
        root.0.read(|ir, _| {
            let ops = definitions.iter().map(|definition| definition.get().0.id_in(&root.0.slot, ir));
            ops.map(|op| irdl::Rules::new(ir, op?, &mut tables).map(Self)).collect()
        })
    }

    fn verify_op(&self, op: &Operation) -> PyResult<()> {
        op.0.read(|ir, op| self.0.check_op(ir, op))
    }

    fn verify_parameters(&self, parameters: Vec<Bound<'_, PyAny>>) -> PyResult<()> {
        let interner = Interner::default();
        guard(None, || {
            let parameters: Vec<_> = parameters.iter().map(|it| convert(&interner, it)).collect::<Result<_>>()?;
            self.0.check_parameters(&interner, &parameters)
        })
    }
}
