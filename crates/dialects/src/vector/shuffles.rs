//! Ops that reorder elements: `shuffle`, `transpose`, `interleave` and `deinterleave`.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::syntax::MissingTypes;
use mlirite_core::verify::require;

use super::{POISON, check_same_element, check_vector_dims, vector_dims};
use crate::hooks::Hooks;
use crate::ops::vector::{DeinterleaveOp, InterleaveOp, ShuffleOp, TransposeOp};
use crate::shaped::checks::{as_permutation, rank};
use crate::shaped::{VectorDims, as_vector_dims, vector_type};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ShuffleOp>().with(MissingTypes(Box::new(shuffle_result))).verify_signature(verify_shuffle);
    dialect.hooks::<TransposeOp>().verify_signature(verify_transpose);
    dialect.hooks::<InterleaveOp>().verify_signature(verify_interleave);
    dialect.hooks::<DeinterleaveOp>().results_named("res1 res2").verify_signature(verify_deinterleave);
}

/// Like the first operand, with a leading dimension as long as the mask.
fn shuffle_result(parser: &mut Parser<'_>, state: &OpState, types: &mut [Vec<Type>], _: &[usize]) -> Result<()> {
    let (ir, first) = (&*parser.ir, types[3].first().copied().unwrap_or(Type::NONE));
    let length =
        parser.given_property(state, ShuffleOp::MASK).and_then(|mask| ir.as_i64_array(mask)).map_or(0, |it| it.len());
    let Some(mut dims) = as_vector_dims(ir, first).filter(|_| length > 0) else {
        return Err(parser.error(state.position, "expected vector operands and a mask that is not empty"));
    };
    dims.resize(dims.len().max(1), (1, false));
    dims[0] = (length as i64, false);
    types[2] = vec![vector_type(ir, &dims, ir.element_or_self(first))];
    Ok(())
}

fn verify_shuffle(ir: &Ir, op: ShuffleOp) -> Result<()> {
    let (left, right, mask) = (ir.type_of(op.v1(ir)), ir.type_of(op.v2(ir)), op.mask(ir));
    check_same_element(ir, *op, left, right)?;
    require!(ir, op, rank(ir, left) == rank(ir, right), "rank mismatch");
    require!(ir, op, !mask.is_empty(), "invalid mask length");
    let split =
        |ty| vector_dims(ir, ty).split_first().map_or((1, VectorDims::new()), |(first, rest)| (first.0, rest.into()));
    let ((left_rows, mut row), (right_rows, right_row)) = (split(left), split(right));
    require!(ir, op, row == right_row, "dimension mismatch");
    let outside = mask.iter().position(|index| !(POISON..left_rows.saturating_add(right_rows)).contains(index));
    require!(ir, op, outside.is_none(), "mask index #{} out of range", outside.unwrap_or_default() + 1);
    row.insert(0, (mask.len() as i64, false));
    check_vector_dims(ir, *op, "result", ir.type_of(op.vector(ir)), &row, left)
}

fn verify_transpose(ir: &Ir, op: TransposeOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.vector(ir)), ir.type_of(op.result(ir)));
    let (from, order) = (vector_dims(ir, source), op.permutation(ir));
    require!(ir, op, order.len() == from.len(), "transposition length mismatch: {}", order.len());
    let order =
        as_permutation(&order).ok_or_else(|| ir.op_error(*op, "transposition index out of range or repeated"))?;
    check_vector_dims(ir, *op, "result", result, &order.iter().map(|dim| from[*dim]).collect::<VectorDims>(), source)
}

/// `whole` is like `half`, with a last dimension that is twice as long.
fn check_doubled(ir: &Ir, op: Op, what: &str, half: Type, whole: Type) -> Result<()> {
    let mut doubled = vector_dims(ir, half);
    let (size, is_scalable) = doubled.pop().unwrap_or((1, false));
    doubled.push((size.saturating_mul(2), is_scalable));
    check_vector_dims(ir, op, what, whole, &doubled, half)
}

fn verify_interleave(ir: &Ir, op: InterleaveOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.lhs(ir)), ir.type_of(op.result(ir)));
    check_doubled(ir, *op, "result", source, result)
}

fn verify_deinterleave(ir: &Ir, op: DeinterleaveOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.source(ir)), ir.type_of(op.res1(ir)));
    check_doubled(ir, *op, "source", result, source)
}
