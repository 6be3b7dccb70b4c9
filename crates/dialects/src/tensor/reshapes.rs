//! `tensor.collapse_shape`, `tensor.expand_shape` and `tensor.reshape`.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::tensor::{CollapseShapeOp, ExpandShapeOp, ReshapeOp};
use crate::shaped::effects::is_static;
use crate::shaped::reshapes::{check_collapse, check_dynamic_reshape, check_expand, fold_reshape, reshaped_constant};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<CollapseShapeOp>().results_named("collapsed").verify_signature(check_collapse).fold(fold_reshape);
    dialect
        .hooks::<ExpandShapeOp>()
        .results_named("expanded")
        .verify_signature(check_expand)
        .fold(fold_reshape)
        .with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<ReshapeOp>()
        .results_named("reshape")
        .verify_signature(verify_reshape)
        .fold(|ir, op: Op, constants| reshaped_constant(ir, op, constants[0]));
}

fn verify_reshape(ir: &Ir, op: ReshapeOp) -> Result<()> {
    let source = ir.type_of(op.source(ir));
    let counts = ir.element_count(source).zip(ir.element_count(ir.type_of(op.result(ir))));
    let fault = "source and destination tensor should have the same number of elements";
    require!(ir, op, counts.is_none_or(|(before, after)| before == after), "{fault}");
    check_dynamic_reshape(ir, *op)
}
