//! The native behaviour of the `arith` dialect.

mod rewrite;
mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;
pub(super) use rewrite::{elements, flags, materialize};
pub(crate) use rewrite::{never_wraps, predicates_agree};

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
