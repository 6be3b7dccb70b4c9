//! The native behaviour of the `bufferization` dialect.

mod syntax;
mod verify;

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}
