//! How much of each bundled dialect is implemented, for the manual's table.

use mlirite_core::ir::Traits;
use mlirite_core::rewrite::FoldHook;
use mlirite_core::text::syntax::op_syntax;
use mlirite_dialects::Bundled;
use pyo3::prelude::*;

use crate::context::Context;

/// For each op of each bundled dialect: its name, whether it has custom syntax, and whether it folds.
#[pyfunction]
pub fn bundled_ops(context: &Context) -> PyResult<Vec<(String, bool, bool)>> {
    let mut rows = Vec::new();
    for name in Bundled::names() {
        for op in context.definitions.dialect(name)?.iter().flat_map(|dialect| &dialect.ops) {
            let folds = op.attachments.get::<FoldHook>().is_some() || op.traits.contains(Traits::CONSTANT_LIKE);
            rows.push((op.name.clone(), op_syntax(op)?.is_some(), folds));
        }
    }
    Ok(rows)
}
