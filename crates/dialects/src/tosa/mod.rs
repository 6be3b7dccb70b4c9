//! The irregular syntax of the `tosa` dialect.

mod control_flow;
mod enum_keywords;
mod variable;

use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    crate::shared::attach_result_names(dialect);
    control_flow::attach(dialect);
    enum_keywords::attach(dialect);
    variable::attach(dialect);
}
