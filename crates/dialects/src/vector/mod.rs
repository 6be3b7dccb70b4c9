//! The native behaviour of the `vector` dialect.

mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}
