//! The native behaviour of the `shard` dialect.

mod interfaces;

use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    crate::shared::attach(dialect);
    interfaces::attach(dialect);
}
