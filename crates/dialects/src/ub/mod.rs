//! The native behaviour of the `ub` dialect.

mod rewrite;
mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;
pub(crate) use rewrite::{is_poison, materialize_poison};

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
    rewrite::attach(dialect);
}
