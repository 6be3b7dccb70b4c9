//! The `stablehlo` dialect, and the syntax that `chlo` and `sdy` share with it.

mod attributes;
mod convolution;
mod directives;
mod op_types;
mod ops;
mod verify;

pub(super) use attributes::{attach_fields, tighten_enums};
use mlirite_core::schema::DialectDefinition;
pub(super) use ops::{attach_constant, name_results};

pub(super) fn attach(dialect: &DialectDefinition) {
    attributes::attach(dialect);
    ops::attach(dialect);
    verify::attach(dialect);
    dialect.attach_directives(|| {
        [op_types::directives(), directives::all(), convolution::directives()].into_iter().flatten()
    });
}
