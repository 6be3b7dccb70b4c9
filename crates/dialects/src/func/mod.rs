//! The native behaviour of the `func` dialect.

mod calls;
mod function;

use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    function::attach(dialect);
    calls::attach(dialect);
}
