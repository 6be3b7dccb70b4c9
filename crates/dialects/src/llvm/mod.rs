//! The native behaviour of the `llvm` dialect.

mod expressions;
mod inlining;
pub(crate) mod linkage;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    expressions::attach(dialect);
    inlining::attach(dialect);
    linkage::attach(dialect);
}
