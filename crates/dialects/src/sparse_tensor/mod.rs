//! The native behaviour of the `sparse_tensor` dialect.

mod encoding;
mod iteration;

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    encoding::attach(dialect);
    iteration::attach(dialect);
    crate::ods_syntax::attach_result_names(dialect);
}
