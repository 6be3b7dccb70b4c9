//! What `OperationName` and the interfaces ask about one op.

use mlirite_core::rewrite::{Behaviors, Fold, Folded, Rewriter};
use mlirite_core::verify::{verify_op, verify_regions};
use mlirite_dialects::Bundled;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::refuse;
use crate::hooks::wrap;
use crate::operation::Operation;
use crate::values::PyAttribute;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

#[pyfunction]
pub fn is_bundled(name: &str) -> bool {
    Bundled::names().any(|bundled| bundled == name)
}

#[pyfunction]
pub fn verify_alone(op: &Operation, regions: bool) -> PyResult<()> {
    op.0.load_body()?;
    op.0.read(if regions { verify_regions } else { verify_op })
}

#[pyfunction]
pub fn successor_operands<'py>(py: Python<'py>, op: &Operation, index: usize) -> Object<'py> {
    op.0.get(py, |ir, op| {
        ir.successor_operands(op, index).into_iter().flatten().map(|it| ir.used_value(it)).collect::<Vec<_>>()
    })
}

#[pyfunction]
pub fn fold<'py>(op: Bound<'py, Operation>, constants: Vec<Option<Bound<'py, PyAttribute>>>) -> Object<'py> {
    let (py, handle) = (op.py(), &op.get().0);
    let slot = handle.slot.bind(py);
    handle.load_all(py)?;
    let fold = slot.get().edit(slot.py(), |ir| {
        let (op, behaviors) = (handle.id(ir)?, Behaviors::default());
        // Folds count on valid operands, and on constants of the same types.
        verify_op(ir, op)?;
        let (wanted, given) = (ir.operands(op).len(), constants.len());
        if given != wanted {
            return Err(refuse(format!(
                "'{}' has {wanted} operands, but {given} constants were given",
                ir.op_name_text(op)
            )));
        }
        let mut attrs = Vec::new();
        for (constant, ty) in constants.iter().zip(ir.operand_types(op)) {
            let attr = constant.as_ref().map(|it| it.get().0.intern(ir)).transpose()?;
            if attr.and_then(|it| ir.type_of_attr(it)).is_some_and(|it| it != ty) && ir.element_or_self(ty).is_inline()
            {
                return Err(refuse(format!(
                    "constant #{} is not of its operand's type {}",
                    attrs.len(),
                    ir.quoted(ty)
                )));
            }
            attrs.push(attr);
        }
        Rewriter::new(ir, &behaviors).fold_with(op, &attrs)
    })?;
    let item = |folded: &Folded| match *folded {
        Folded::Value(value) => wrap(slot, value),
        Folded::Constant(attr) => wrap(slot, attr),
    };
    match fold {
        Fold::Unchanged => Ok(py.None().into_bound(py)),
        Fold::InPlace => Ok(op.clone().into_any()),
        Fold::Replaced(results) if results.len() == 1 => item(&results[0]),
        Fold::Replaced(results) => {
            Ok(PyTuple::new(py, results.iter().map(item).collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
    }
}
