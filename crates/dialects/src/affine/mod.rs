//! The native behaviour of the `affine` dialect.

mod inlining;
mod scope;
mod syntax;
mod verify;

pub(super) use inlining::has_valid_inputs;
use mlirite_core::schema::DialectDefinition;
pub use syntax::{parse_subscripts, print_subscripts};

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}
