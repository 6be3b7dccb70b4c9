//! The native behaviour of the `affine` dialect.

mod scope;
mod syntax;
mod verify;

pub use syntax::{parse_subscripts, print_subscripts};

use crate::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    syntax::attach(dialect);
    verify::attach(dialect);
}
