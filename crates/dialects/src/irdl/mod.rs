//! The native behaviour of the `irdl` dialect, and the checks of the dialects that it describes.

mod bases;
mod check;
mod rules;
mod syntax;
mod verify;

use mlirite_core::ir::{Attr, Interner, Ir, Op, Str, SymbolTables};
use mlirite_core::schema::{Arity, DialectDefinition};
use mlirite_core::text::shared_syntax::nested::parameters_of;
pub use rules::Rules;

/// In the order of their numbers in `#irdl.variadicity`.
const ARITIES: [(&str, Arity); 3] =
    [("single", Arity::Single), ("optional", Arity::Optional), ("variadic", Arity::Variadic)];

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}

fn strings(interner: &Interner, array: Option<Attr>) -> Vec<Str> {
    let items = array.and_then(|array| interner.as_array(array)).unwrap_or_default();
    items.iter().filter_map(|item| interner.as_string(*item)).collect()
}

/// The items of an `#irdl.variadicity_array`.
fn arities(interner: &Interner, array: Option<Attr>) -> Vec<(&'static str, Arity)> {
    let only = |attr| *parameters_of(interner, attr).first()?;
    let items = only(array).and_then(|items| interner.as_array(items)).unwrap_or_default();
    items.iter().filter_map(|item| ARITIES.get(interner.as_i64(only(Some(*item))?)? as usize).copied()).collect()
}

fn body(ir: &Ir, definition: Op) -> impl Iterator<Item = Op> {
    ir.loaded_regions(definition).iter().flat_map(|region| ir.blocks(*region)).flat_map(|block| ir.block_ops(block))
}

fn child(ir: &Ir, definition: Op, name: &str) -> Option<Op> {
    body(ir, definition).find(|op| ir.is_a(*op, name))
}

/// The op that `user` names by `reference`, which starts with a dialect's name.
fn referenced(ir: &Ir, user: Op, reference: Attr, tables: &mut SymbolTables) -> Option<Op> {
    let dialect = ir.ancestors(user).find(|op| ir.is_a(*op, "irdl.dialect"))?;
    tables.lookup_from(ir, ir.parent_op(dialect)?, reference)
}
