//! Following references to symbols, in both directions, and renaming a symbol.

use mlirite_core::ir::{AttrKind, ErrorKind, HashSet, Ir, Op, Result, Str, Traits};
use mlirite_core::rewrite::{SymbolUserMap, SymbolUses};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{refuse, wrong_type};
use crate::handle::ToPython;
use crate::index::Index;
use crate::input::to_blob;
use crate::operation::Operation;
use crate::values::convert;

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
            if strict && uses.may_hide_references(ir, user) {
                let message = "holds something in an unknown encoding, which may refer to symbols";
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
    let find = |ir: &mut Ir, index: &mut Index, user| {
        let names = match ir.attr(convert(ir, reference)?) {
            AttrKind::SymbolRef { root, nested } => [&[root], nested].concat(),
            AttrKind::String { value, .. } => vec![value],
            _ => return Err(wrong_type("a SymbolRefAttr or a name", reference).into()),
        };
        let tables = ir.ancestors(user).filter(|op| ir.has_trait(*op, Traits::SYMBOL_TABLE));
        let has_name = |table: &Op| ir.unloaded_body(*table).is_some() || index.symbol(ir, *table, names[0]).is_some();
        let mut found = { tables }.find(has_name);
        for name in names {
            let Some(table) = found else { break };
            ir.load_body(table)?;
            found = index.symbol(ir, table, name);
        }
        Ok(found.to_python(slot, ir)?)
    };
    slot.get().loading(slot.py(), || user.0.edit(find))
}

/// Runs `work` with the users of the symbols of the whole module. They are kept for the next call.
fn with_user_map<T>(
    py: Python<'_>,
    symbol: &Operation,
    work: impl FnOnce(&mut Ir, &mut SymbolUserMap, Op, &mut dyn FnMut(&Ir, Op, Str) -> Option<Op>) -> Result<T>,
) -> PyResult<T> {
    symbol.0.edit(|ir, index, symbol| {
        if ir.symbol_name(symbol).is_none() {
            return Err(ir.op_error(symbol, "does not define a symbol").with_kind(ErrorKind::Argument));
        }
        let top = ir.ancestors(symbol).last().unwrap_or(symbol);
        let mut map = match index.symbol_users.take().filter(|map| map.top == ir.handle(top)) {
            Some(map) => map,
            None => py.detach(|| ir.load_all(top)).map(|()| Box::new(SymbolUserMap::new(ir, top)))?,
        };
        let savepoint = ir.savepoint();
        let outcome = work(ir, &mut map, symbol, &mut |ir, table, name| index.symbol(ir, table, name));
        map.follow(ir, ir.changes_since(&savepoint));
        ir.commit(savepoint);
        index.op_named(ir, symbol);
        index.symbol_users = Some(map);
        outcome
    })
}

/// The ops of the whole module that refer to `symbol`, or that may.
#[pyfunction]
pub fn symbol_users<'py>(py: Python<'py>, symbol: &Operation) -> PyResult<Object<'py>> {
    let users = symbol.0.slot.get().loading(py, || {
        with_user_map(py, symbol, |ir, map, symbol, look_up| {
            let (mut users, mut seen) =
                ([map.users(ir, symbol, look_up), map.possible_users(ir)].concat(), HashSet::new());
            users.retain(|user| seen.insert(*user));
            Ok(users)
        })
    })?;
    symbol.0.get(py, |_, _| users)
}

/// Renames `symbol` and updates every reference.
#[pyfunction]
pub fn rename_symbol(symbol: &Operation, name: &Bound<'_, PyString>) -> PyResult<()> {
    let (py, name) = (name.py(), to_blob(name)?);
    with_user_map(py, symbol, |ir, map, symbol, look_up| match name.is_empty() {
        true => Err(refuse("a symbol's name cannot be empty")),
        false => map.rename(ir, symbol, ir.intern_str(&*name), look_up),
    })
}
