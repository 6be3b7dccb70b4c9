//! Following references to symbols, in both directions, and renaming a symbol.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::ir::{AttrKind, ErrorKind, Traits};
use crate::python::errors::{refuse, wrong_type};
use crate::python::handle::ToPython;
use crate::python::input::to_blob;
use crate::python::operation::Operation;
use crate::python::values::convert;
use crate::rewrite::SymbolUses;

type Object<'py> = Bound<'py, PyAny>;

/// Each symbol reference in `op` and the ops inside it, with the op that holds it.
#[pyfunction]
#[pyo3(signature = (op, *, strict=false))]
pub fn symbol_uses<'py>(py: Python<'py>, op: &Operation, strict: bool) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
    op.0.load_all(py)?;
    let slot = op.0.slot.bind(py);
    op.0.read(|ir, root| {
        let (mut uses, mut found) = (SymbolUses::default(), Vec::new());
        for user in ir.walk(root) {
            if strict && ir.may_hide_references(user) {
                let message = "has properties in an unknown encoding, which may refer to symbols";
                return Err(ir.op_error(user, message).with_kind(ErrorKind::Argument));
            }
            for reference in uses.references_in(ir, user) {
                found.push((user.to_python(slot, ir)?, reference.to_python(slot, ir)?));
            }
        }
        Ok(found)
    })
}

/// The symbol that `reference` names, as `user` sees it.
#[pyfunction]
pub fn lookup_symbol<'py>(user: &Operation, reference: &Object<'py>) -> PyResult<Object<'py>> {
    let slot = user.0.slot.bind(reference.py());
    user.0.edit(|ir, index, user| {
        let names = match ir.attr(convert(ir, reference)?) {
            AttrKind::SymbolRef { root, nested } => [&[root], nested].concat(),
            AttrKind::String { value, .. } => vec![value],
            _ => return Err(wrong_type("a SymbolRefAttr or a name", reference).into()),
        };
        let mut found = ir.ancestors(user).find(|op| ir.has_trait(*op, Traits::SYMBOL_TABLE));
        for name in names {
            let Some(table) = found else { break };
            ir.load_body(table)?;
            found = index.symbol(ir, table, name);
        }
        Ok(found.to_python(slot, ir)?)
    })
}

/// The ops of the whole module that refer to `symbol`.
#[pyfunction]
pub fn symbol_users<'py>(py: Python<'py>, symbol: &Operation) -> PyResult<Object<'py>> {
    let users = symbol.0.slot.get().run(py, |ir| ir.symbol_users(symbol.0.id(ir)?))?;
    symbol.0.get(py, |_, _| users)
}

/// Renames `symbol` and updates every reference.
#[pyfunction]
pub fn rename_symbol(symbol: &Operation, name: &Bound<'_, PyString>) -> PyResult<()> {
    let (py, name) = (name.py(), to_blob(name)?);
    symbol.0.slot.get().run(py, |ir| match name.is_empty() {
        true => Err(refuse("a symbol's name cannot be empty")),
        false => ir.rename_symbol(symbol.0.id(ir)?, ir.intern_str(&*name)),
    })
}
