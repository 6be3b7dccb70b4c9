//! The native behaviour of the `arith` dialect.

mod rewrite;
mod syntax;
mod verify;

pub(super) use rewrite::{elements, flags, materialize};

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
