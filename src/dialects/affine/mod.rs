//! The native behaviour of the `affine` dialect.

mod inlining;
mod scope;
mod syntax;
mod verify;

pub(super) use inlining::has_valid_inputs;
pub use syntax::{parse_subscripts, print_subscripts};

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}
