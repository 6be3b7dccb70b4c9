//! Ops that reshape, reorder, repeat or join tensors, and those that get or set a size.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check};
use super::elements::Elements;
use super::quantization::{check_broadcast_elements, check_reshaped_elements, transposed_element};
use super::tensors::{Extent, plain_tensor};
use super::typing::Typing;
use crate::hooks::Hooks;
use crate::ops::stablehlo::{
    BroadcastInDimOp, BroadcastOp, ConcatenateOp, DynamicBroadcastInDimOp, DynamicReshapeOp, GetDimensionSizeOp,
    ReshapeOp, ReverseOp, SetDimensionSizeOp, TransposeOp,
};
use crate::shaped::checks::{may_equal, picked, product, size_text};
use crate::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    let (usual, any) = (Typing::over(Elements::USUAL), Typing::over(Elements::SPECIFIED));
    let dynamic = any.operands_from(1, Elements::all()).reads_constants();
    any.checks(verify_reshape).attach(dialect, &[ReshapeOp::NAME]);
    dynamic.checks(|it| check_reshape(it, &it.result_shape_from(1)?)).attach(dialect, &[DynamicReshapeOp::NAME]);
    any.infers(infer_transpose).attach(dialect, &[TransposeOp::NAME]);
    usual.infers(infer_reverse).attach(dialect, &[ReverseOp::NAME]);
    usual.infers(infer_broadcast).attach(dialect, &[BroadcastOp::NAME]);
    any.checks(verify_broadcast_in_dim).attach(dialect, &[BroadcastInDimOp::NAME]);
    dynamic.checks(verify_dynamic_broadcast_in_dim).attach(dialect, &[DynamicBroadcastInDimOp::NAME]);
    usual.infers(infer_concatenate).attach(dialect, &[ConcatenateOp::NAME]);
    any.infers(infer_get_dimension_size).attach(dialect, &[GetDimensionSizeOp::NAME]);
    usual.reads_constants().infers_baseline(infer_set_dimension_size).attach(dialect, &[SetDimensionSizeOp::NAME]);
    dialect.hooks::<BroadcastOp>().with(ConditionallySpeculatable(is_static));
}

/// With no operand for its shape, an op can work out the size of one bounded dimension at most.
fn check_result_is_settled(it: Checker<'_>) -> Result<()> {
    if it.result().is_static() {
        return Ok(());
    }
    let extents = it.result().extents();
    let mut dynamic = extents.iter().filter(|extent| extent.size == DYNAMIC);
    let fits = dynamic.next().is_none_or(|first| first.bound != DYNAMIC) && dynamic.next().is_none();
    let rule = "a result that is static but for one bounded dimension at most";
    check!(it, fits, "expects {rule}, but got [{}]", Extent::list_text(&extents));
    Ok(())
}

fn check_reshape(it: Checker<'_>, shape: &[i64]) -> Result<()> {
    let [operand] = it.operands();
    let (before, after) = (operand.count(), product(shape.iter().copied()));
    let fits = before == after || !operand.is_static() || shape.contains(&DYNAMIC);
    check!(it, fits, "has {} elements in its result, but {} in its operand", count_text(after), count_text(before));
    check_reshaped_elements(it)
}

fn count_text(count: i64) -> String {
    if count == DYNAMIC { "too many".into() } else { count.to_string() }
}

fn verify_reshape(it: Checker<'_>) -> Result<()> {
    check_result_is_settled(it)?;
    check_reshape(it, it.result().shape)
}

fn infer_transpose(it: Checker<'_>) -> Result<Vec<Type>> {
    let ([operand], name) = (it.operands(), TransposeOp::PERMUTATION);
    let order = it.dims_for(name, operand.rank(), operand.rank())?;
    Ok(vec![operand.with(&picked(&operand.extents(), &order), transposed_element(it, operand, &order))?])
}

fn infer_reverse(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand] = it.operands();
    it.dims(ReverseOp::DIMENSIONS, &it.list(ReverseOp::DIMENSIONS), operand.rank()).map(|_| vec![operand.ty])
}

fn infer_broadcast(it: Checker<'_>) -> Result<Vec<Type>> {
    let ([operand], leading) = (it.operands(), it.fixed_extents(&it.list(BroadcastOp::BROADCAST_SIZES))?);
    Ok(vec![operand.with_extents(&[leading, operand.extents()].concat())?])
}

/// `can_be` says whether a size of the operand other than 1 can be one of `shape`, the result's.
fn check_broadcast(it: Checker<'_>, shape: &[i64], can_be: fn(i64, i64) -> bool) -> Result<()> {
    let ([operand], name) = (it.operands(), BroadcastInDimOp::BROADCAST_DIMENSIONS);
    let dims = it.dims_for(name, operand.rank(), shape.len())?;
    for (at, (&from, to)) in operand.shape.iter().zip(dims.iter().map(|dim| shape[*dim])).enumerate() {
        let fits = from == 1 || can_be(from, to);
        check!(it, fits, "cannot broadcast dimension {at} from size {from} to size {}", size_text(to));
    }
    check_broadcast_elements(it, &dims)
}

fn verify_broadcast_in_dim(it: Checker<'_>) -> Result<()> {
    check_result_is_settled(it)?;
    check_broadcast(it, it.result().shape, |from, to| from == DYNAMIC || from == to)
}

fn verify_dynamic_broadcast_in_dim(it: Checker<'_>) -> Result<()> {
    let names =
        [DynamicBroadcastInDimOp::KNOWN_EXPANDING_DIMENSIONS, DynamicBroadcastInDimOp::KNOWN_NONEXPANDING_DIMENSIONS];
    let known = names.map(|name| it.list(name)).concat();
    it.dims("the dimensions that are known to expand or not to", &known, it.operands::<1>()[0].rank())?;
    check_broadcast(it, &it.result_shape_from(1)?, may_equal)
}

fn infer_concatenate(it: Checker<'_>) -> Result<Vec<Type>> {
    let inputs = it.all_operands();
    let Some(&first) = inputs.first() else { return Err(it.error("expected 1 or more operands, but found 0")) };
    let (axis, mut extents) = (it.dim(ConcatenateOp::DIMENSION, first.rank())?, first.extents());
    let (mut total, mut is_static) = (Some(0), true);
    for input in inputs {
        it.check_element("inputs", input, first.element)?;
        extents[axis] = Extent::UNKNOWN;
        extents = it.check_extents("inputs", input, &extents)?;
        total = total.zip(extents[axis].limit()).map(|(total, more)| total + i128::from(more));
        is_static &= extents[axis].size != DYNAMIC;
    }
    let total = total.map_or(Ok(DYNAMIC), |total| it.size(total))?;
    extents[axis] = if is_static { Extent::of(total) } else { Extent::at_most(total) };
    Ok(vec![first.with_extents(&extents)?])
}

fn infer_get_dimension_size(it: Checker<'_>) -> Result<Vec<Type>> {
    it.dim(GetDimensionSizeOp::DIMENSION, it.operands::<1>()[0].rank())?;
    Ok(vec![plain_tensor(it.ir, &[], Type::I32)])
}

/// The old size becomes a bound, unless the new one is known to reach it.
fn infer_set_dimension_size(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand, size] = it.operands();
    it.check_shape("a size", size, &[])?;
    let (dim, mut extents) = (it.dim(SetDimensionSizeOp::DIMENSION, operand.rank())?, operand.extents());
    let limit = extents[dim].limit().unwrap_or(DYNAMIC);
    extents[dim] = if it.constant(1) == Some(vec![limit]) { Extent::of(limit) } else { Extent::at_most(limit) };
    Ok(vec![operand.with_extents(&extents)?])
}
