//! The native behaviour of the `tensor` dialect.

pub(super) mod syntax;
pub(super) mod verify;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    super::shape_folds::attach(dialect);
}
