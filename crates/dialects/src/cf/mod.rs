//! The native behaviour of the `cf` dialect.

mod rewrite;
mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
