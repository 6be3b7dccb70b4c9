//! The irregular syntax and the verifiers of the `tosa` dialect.

mod checker;
mod control_flow;
mod elements;
mod enum_keywords;
mod layout;
mod products;
mod shapes;
mod variable;
mod windows;

use mlirite_core::schema::DialectDefinition;

use crate::DEFAULT_INLINER;
use crate::parametrics::{first_broken, verify_parameters};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    crate::ods_syntax::attach_result_names(dialect);
    let checks =
        [elements::CHECKS, layout::CHECKS, products::CHECKS, shapes::CHECKS, windows::CHECKS, control_flow::CHECKS];
    checker::attach(dialect, &checks.concat());
    verify_parameters(dialect, "tosa.shape", |ir, parameters| {
        first_broken([(ir.as_i64(parameters[0]?)? >= 0, "invalid rank (must be >= 0)")])
    });
    control_flow::attach(dialect);
    enum_keywords::attach(dialect);
    variable::attach(dialect);
}
