//! The native behaviour of the `arith` dialect.

mod rewrite;
mod syntax;
mod verify;

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
