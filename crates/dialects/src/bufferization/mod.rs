//! The native behaviour of the `bufferization` dialect.

mod allocation;
mod conversion;
mod interfaces;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    allocation::attach(dialect);
    conversion::attach(dialect);
    interfaces::attach(dialect);
}
