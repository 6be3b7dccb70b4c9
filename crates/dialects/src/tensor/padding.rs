//! Ops that extend a tensor: `tensor.concat` and `tensor.pad`.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::creation::verify_element_body;
use crate::hooks::Hooks;
use crate::ops::tensor::{ConcatOp, PadOp};
use crate::shaped::checks::{have_same_element, may_all_equal, may_equal, rank, result_type, shape_text, sum};
use crate::shaped::effects::is_static;
use crate::shaped::shape_of;
use crate::shaped::slices::check_list;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ConcatOp>()
        .results_named("concat")
        .verify_signature(verify_concat)
        .with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<PadOp>()
        .results_named("padded")
        .verify_signature(verify_pad)
        .verify(verify_element_body)
        .with(ConditionallySpeculatable(is_static));
}

fn check_result_shape(ir: &Ir, op: Op, inferred: &[i64], fits: bool) -> Result<()> {
    let result = result_type(ir, op);
    require!(
        ir,
        op,
        fits,
        "result type {} does not match the inferred shape {}",
        ir.quoted(result),
        shape_text(inferred)
    );
    Ok(())
}

fn verify_concat(ir: &Ir, op: ConcatOp) -> Result<()> {
    let (inputs, result) = (ir.operand_types(*op), ir.type_of(op.result(ir)));
    let shape = shape_of(ir, result);
    require!(ir, op, inputs.len() > 0, "requires at least one input");
    let has_rank = inputs.clone().all(|input| rank(ir, input) == shape.len());
    require!(ir, op, has_rank, "rank of concatenated inputs must match result rank");
    let has_element = inputs.clone().all(|input| have_same_element(ir, input, result));
    require!(ir, op, has_element, "inputs and result element type must match");
    let axis = op.dim(ir) as usize;
    require!(ir, op, axis < shape.len(), "concatenation dim must be less than the tensor rank");
    let mut inferred = Vec::new();
    for dim in 0..shape.len() {
        let sizes = inputs.clone().map(|input| shape_of(ir, input)[dim]);
        let size = if dim == axis { sum(sizes.clone()) } else { sizes.clone().max().unwrap_or(DYNAMIC) };
        let agrees = dim == axis || sizes.clone().all(|other| may_equal(size, other));
        require!(ir, op, agrees, "static concatenation size mismatch along non-concatenated dimension {dim}");
        inferred.push(size);
    }
    check_result_shape(ir, *op, &inferred, may_all_equal(&inferred, shape))
}

fn verify_pad(ir: &Ir, op: PadOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.source(ir)), ir.type_of(op.result(ir)));
    let (shape, low, high) = (shape_of(ir, source), op.static_low(ir), op.static_high(ir));
    check_list(ir, *op, "low", shape.len(), &low, op.low_range(ir).len())?;
    check_list(ir, *op, "high", shape.len(), &high, op.high_range(ir).len())?;
    let inferred: Vec<i64> = (0..shape.len()).map(|dim| sum([shape[dim], low[dim], high[dim]])).collect();
    let mut sizes = inferred.iter().zip(shape_of(ir, result));
    let fits = rank(ir, result) == shape.len() && sizes.all(|(known, size)| *known == DYNAMIC || known == size);
    check_result_shape(ir, *op, &inferred, fits)
}
