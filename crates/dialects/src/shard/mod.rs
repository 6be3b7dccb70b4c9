//! The native behaviour of the `shard` dialect.

mod interfaces;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    crate::shared::attach(dialect);
    interfaces::attach(dialect);
}
