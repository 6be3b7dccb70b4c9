//! The native behaviour of the `memref` dialect.

pub(super) mod layout;
pub(super) mod syntax;
mod verify;
mod views;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    super::shape_folds::attach(dialect);
}
