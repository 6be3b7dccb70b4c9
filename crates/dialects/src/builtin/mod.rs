//! The native behaviour of the `builtin` dialect.

mod rewrite;
mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
