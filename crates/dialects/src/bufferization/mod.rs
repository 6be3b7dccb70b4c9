//! The native behaviour of the `bufferization` dialect.

mod allocation;
mod conversion;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    allocation::attach(dialect);
    conversion::attach(dialect);
}
