//! `memref.collapse_shape`, `memref.expand_shape` and `memref.reshape`.

use mlirite_core::ir::{DYNAMIC, Ir, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::layout::{Strided, layout};
use super::{check_same_space, strided};
use crate::hooks::Hooks;
use crate::ops::memref::{CollapseShapeOp, ExpandShapeOp, ReshapeOp};
use crate::shaped::checks::{may_equal, product};
use crate::shaped::effects::is_static;
use crate::shaped::reshapes::{check_collapse, check_dynamic_reshape, check_expand, fold_reshape, groups};
use crate::shaped::shape_of;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<CollapseShapeOp>()
        .results_named("collapse_shape")
        .verify_signature(verify_collapse)
        .fold(fold_reshape)
        .with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<ExpandShapeOp>()
        .results_named("expand_shape")
        .verify_signature(verify_expand)
        .fold(fold_reshape)
        .with(ConditionallySpeculatable(is_static));
    dialect.hooks::<ReshapeOp>().results_named("reshape").verify_signature(verify_reshape);
}

fn verify_collapse(ir: &Ir, op: CollapseShapeOp) -> Result<()> {
    check_collapse(ir, *op)?;
    let (source, result) = (ir.type_of(op.src(ir)), ir.type_of(op.result(ir)));
    let (shape, strides) = (shape_of(ir, source), strided(ir, *op, source)?.strides);
    let is_contiguous = groups(ir, *op).unwrap_or_default().into_iter().all(|group| {
        let dims: Vec<usize> = group.filter(|dim| shape[*dim] != 1).collect();
        dims.windows(2).all(|pair| may_equal(strides[pair[0]], product([strides[pair[1]], shape[pair[1]]])))
    });
    require!(ir, op, is_contiguous, "invalid source layout map or collapsing non-contiguous dims");
    check_same_space(ir, *op, source, result)
}

fn verify_expand(ir: &Ir, op: ExpandShapeOp) -> Result<()> {
    check_expand(ir, *op)?;
    let (source, result) = (ir.type_of(op.src(ir)), ir.type_of(op.result(ir)));
    let (base, given, shape) = (strided(ir, *op, source)?, strided(ir, *op, result)?, shape_of(ir, result));
    let mut strides = vec![DYNAMIC; shape.len()];
    for (group, &stride) in groups(ir, *op).unwrap_or_default().into_iter().zip(&base.strides) {
        group.rfold(stride, |stride, dim| {
            strides[dim] = stride;
            product([stride, shape[dim]])
        });
    }
    let fits = given.may_equal(&Strided { strides, ..base });
    require!(ir, op, fits, "result type {} does not have the layout of the expanded source", ir.quoted(result));
    check_same_space(ir, *op, source, result)
}

fn verify_reshape(ir: &Ir, op: ReshapeOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.source(ir)), ir.type_of(op.result(ir)));
    for (what, ty) in [("source", source), ("result", result)] {
        require!(ir, op, layout(ir, ty).is_none(), "{what} memref type should have identity affine map");
    }
    check_dynamic_reshape(ir, *op)
}
