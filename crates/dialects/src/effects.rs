//! Speculation that depends on an op's operands.

use mlirite_core::rewrite::Speculation;
use mlirite_core::schema::DialectDefinition;

use super::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in ["stablehlo.broadcast", "stablehlo.dot", "stablehlo.dynamic_slice", "stablehlo.dynamic_update_slice"] {
        dialect.attach_to_op(name, Speculation(is_static));
    }
}
