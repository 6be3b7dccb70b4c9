//! The native behaviour of the `shape` dialect.

mod interfaces;
mod syntax;

use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    syntax::attach(dialect);
    crate::ods_syntax::attach(dialect);
    interfaces::attach(dialect);
}
