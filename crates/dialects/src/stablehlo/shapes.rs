//! Ops that reshape, reorder, repeat or join tensors, and those that get or set a size.

use mlirite_core::ir::{DYNAMIC, Op, Result, Type};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{
    BroadcastInDimOp, BroadcastOp, ConcatenateOp, DynamicBroadcastInDimOp, DynamicReshapeOp, GetDimensionSizeOp,
    ReshapeOp, ReverseOp, SetDimensionSizeOp, TransposeOp,
};
use crate::shaped::checks::{may_equal, product, sum};
use crate::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ReshapeOp>().verify_signature(ranked(verify_reshape));
    dialect.hooks::<DynamicReshapeOp>().verify_signature(ranked(verify_dynamic_reshape));
    dialect.hooks::<TransposeOp>().verify_signature(ranked(verify_transpose));
    dialect.hooks::<ReverseOp>().verify_signature(ranked(verify_reverse));
    dialect
        .hooks::<BroadcastOp>()
        .verify_signature(ranked(verify_broadcast))
        .with(ConditionallySpeculatable(is_static));
    dialect.hooks::<BroadcastInDimOp>().verify_signature(ranked(verify_broadcast_in_dim));
    dialect.hooks::<DynamicBroadcastInDimOp>().verify_signature(ranked(verify_dynamic_broadcast_in_dim));
    dialect.hooks::<ConcatenateOp>().verify_signature(ranked(verify_concatenate));
    dialect.hooks::<GetDimensionSizeOp>().verify_signature(ranked(verify_get_dimension_size));
    dialect.hooks::<SetDimensionSizeOp>().verify_signature(ranked(verify_set_dimension_size));
}

fn verify_reshape(it: Checker<'_>, _: Op) -> Result<()> {
    let ([operand], result) = (it.operands(), it.result());
    let [before, after] = [operand, result].map(|side| product(side.shape.iter().copied()));
    check!(it, may_equal(before, after), "has {after} elements in its result, but {before} in its operand");
    it.check_element("a result", result, operand.element)
}

fn verify_dynamic_reshape(it: Checker<'_>, op: DynamicReshapeOp) -> Result<()> {
    it.check_extents(it.tensor_of(op.output_shape(it.ir)))?;
    verify_reshape(it, *op)
}

fn verify_transpose(it: Checker<'_>, op: TransposeOp) -> Result<()> {
    let operand = it.tensor_of(op.operand(it.ir));
    let order = it.dims(
        TransposeOp::PERMUTATION,
        &it.list_for(TransposeOp::PERMUTATION, operand.rank(), None)?,
        operand.rank(),
    )?;
    it.check_result(&operand.sizes(&order), operand.element)
}

fn verify_reverse(it: Checker<'_>, op: ReverseOp) -> Result<()> {
    let operand = it.tensor_of(op.operand(it.ir));
    it.dims(ReverseOp::DIMENSIONS, &it.list(ReverseOp::DIMENSIONS), operand.rank())?;
    it.check_result(operand.shape, operand.element)
}

fn verify_broadcast(it: Checker<'_>, op: BroadcastOp) -> Result<()> {
    let (operand, sizes) = (it.tensor_of(op.operand(it.ir)), it.list(BroadcastOp::BROADCAST_SIZES));
    check!(it, sizes.iter().all(|size| *size >= 0), "cannot broadcast to a negative size");
    it.check_result(&[&sizes, operand.shape].concat(), operand.element)
}

fn verify_broadcast_in_dim(it: Checker<'_>, _: Op) -> Result<()> {
    let ([operand], result, name) = (it.operands(), it.result(), BroadcastInDimOp::BROADCAST_DIMENSIONS);
    let dims = it.dims(name, &it.list_for(name, operand.rank(), None)?, result.rank())?;
    for (at, (&from, to)) in operand.shape.iter().zip(result.sizes(&dims)).enumerate() {
        check!(it, from == 1 || may_equal(from, to), "cannot broadcast dimension {at} from size {from} to size {to}");
    }
    it.check_element("a result", result, operand.element)
}

fn verify_dynamic_broadcast_in_dim(it: Checker<'_>, op: DynamicBroadcastInDimOp) -> Result<()> {
    it.check_extents(it.tensor_of(op.output_dimensions(it.ir)))?;
    verify_broadcast_in_dim(it, *op)
}

fn verify_concatenate(it: Checker<'_>, _: ConcatenateOp) -> Result<()> {
    let (inputs, result) = (it.all_operands(), it.result());
    check!(it, !inputs.is_empty(), "expected 1 or more operands, but found 0");
    let (axis, mut shape) = (it.dim(ConcatenateOp::DIMENSION, result.rank())?, result.shape.to_vec());
    shape[axis] = DYNAMIC;
    for input in &inputs {
        it.check("inputs", *input, &shape, result.element)?;
        shape.iter_mut().zip(input.shape).for_each(|(known, size)| *known = (*known).max(*size));
        shape[axis] = DYNAMIC;
    }
    shape[axis] = sum(inputs.iter().map(|input| input.shape[axis]));
    it.check_shape("a result", result, &shape)
}

fn verify_get_dimension_size(it: Checker<'_>, op: GetDimensionSizeOp) -> Result<()> {
    it.dim(GetDimensionSizeOp::DIMENSION, it.tensor_of(op.operand(it.ir)).rank())?;
    it.check_result(&[], Type::I32)
}

fn verify_set_dimension_size(it: Checker<'_>, op: SetDimensionSizeOp) -> Result<()> {
    it.dim(SetDimensionSizeOp::DIMENSION, it.tensor_of(op.operand(it.ir)).rank()).map(drop)
}
