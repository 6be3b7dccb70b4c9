//! The native behaviour of the `spirv` dialect.

mod arithmetic;
mod enums;
mod memory;
mod structure;
mod types;
mod values;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    types::attach(dialect);
    arithmetic::attach(dialect);
    memory::attach(dialect);
    structure::attach(dialect);
    values::attach(dialect);
    crate::ods_syntax::attach_result_names(dialect);
}
