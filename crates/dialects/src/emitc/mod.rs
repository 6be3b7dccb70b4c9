//! The native behaviour of the `emitc` dialect.

mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    crate::ods_syntax::attach_functions_and_names(dialect);
}
