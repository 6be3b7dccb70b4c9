//! The `irdl` dialect, and the checks of the dialects that it describes.

mod bases;
mod check;
mod constraints;
mod definitions;
mod lists;
mod rules;

use mlirite_core::ir::{Attr, Error, ErrorKind, Interner, Ir, Op, Result, Str, SymbolTables};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::nested::parameters_of;
pub use rules::Rules;

use crate::children::children;
use crate::ops::irdl::{DialectOp, Variadicity};
use crate::view::Property;

pub(super) fn attach(dialect: &DialectDefinition) {
    constraints::attach(dialect);
    definitions::attach(dialect);
    lists::attach(dialect);
    dialect.attach_directives(|| definitions::directives().into_iter().chain(lists::directives()));
}

fn misused() -> Error {
    Error::new(ErrorKind::Definition, "a directive of the irdl dialect is given the wrong arguments")
}

fn check_name(ir: &Ir, op: Op, name: &[u8], label: &str) -> Result<()> {
    let problem = |(index, byte): (usize, &u8)| match byte {
        b'_' if index == 0 || name[index - 1] == b'_' => Some("should not contain leading or double underscores"),
        b'A'..=b'Z' => Some("should not contain uppercase letters"),
        b'_' | b'a'..=b'z' | b'0'..=b'9' => None,
        _ => Some("must contain only lowercase letters, digits and underscores"),
    };
    match name.iter().enumerate().find_map(problem).or(name.is_empty().then_some("is empty")) {
        Some(problem) => Err(ir.plain_error(op, format!("name of {label} {problem}"))),
        None => Ok(()),
    }
}

fn strings(interner: &Interner, array: Option<Attr>) -> Vec<Str> {
    let items = array.and_then(|array| interner.as_array(array)).unwrap_or_default();
    items.iter().filter_map(|item| interner.as_string(*item)).collect()
}

/// The items of an `#irdl.variadicity_array`.
fn variadicities(ir: &Ir, array: Option<Attr>) -> Vec<Variadicity> {
    let items = parameters_of(ir, array).first().and_then(|items| ir.as_array((*items)?)).unwrap_or_default();
    items.iter().filter_map(|item| Variadicity::read(ir, *item)).collect()
}

fn child(ir: &Ir, definition: Op, name: &str) -> Option<Op> {
    children(ir, definition, 0).find(|op| ir.is_a(*op, name))
}

/// The op that `user` names by `reference`, which starts with a dialect's name.
fn referenced(ir: &Ir, user: Op, reference: Attr, tables: &mut SymbolTables) -> Option<Op> {
    let dialect = ir.ancestors(user).find(|op| ir.is_a(*op, DialectOp::NAME))?;
    tables.lookup_from(ir, ir.parent_op(dialect)?, reference)
}
