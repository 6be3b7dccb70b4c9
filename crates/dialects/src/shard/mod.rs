//! The native behaviour of the `shard` dialect.

mod interfaces;
mod syntax;
mod verify;

use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    syntax::attach(dialect);
    crate::ods_syntax::attach_result_names(dialect);
    verify::attach(dialect);
    interfaces::attach(dialect);
}
