//! The native behaviour of the `builtin` dialect.

mod rewrite;
mod syntax;
mod verify;

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
