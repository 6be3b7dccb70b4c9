//! Ops through which the processes of a program exchange tensors.

use mlirite_core::ir::{DYNAMIC, Op, Result};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, Tensor, check, ranked};
use super::regions::check_reducer;
use crate::hooks::Hooks;
use crate::ops::stablehlo::{
    AllGatherOp, AllReduceOp, AllToAllOp, CollectiveBroadcastOp, CollectivePermuteOp, ReduceScatterOp,
};
use crate::shaped::checks::product;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AllGatherOp>().verify_signature(ranked(verify_all_gather));
    dialect
        .hooks::<AllReduceOp>()
        .verify_signature(ranked(verify_all_reduce))
        .verify_regions(ranked(verify_computation));
    dialect
        .hooks::<ReduceScatterOp>()
        .verify_signature(ranked(verify_reduce_scatter))
        .verify_regions(ranked(verify_computation));
    dialect.hooks::<AllToAllOp>().verify_signature(ranked(verify_all_to_all));
    for name in [CollectiveBroadcastOp::NAME, CollectivePermuteOp::NAME] {
        dialect.hooks_of(name).verify_signature(ranked(verify_same_types));
    }
}

/// No process is in two groups. An id of -1 pads a short group.
fn check_groups(it: Checker<'_>) -> Result<()> {
    let Some(groups) = it.ir.property(it.op, AllReduceOp::REPLICA_GROUPS).and_then(|ids| it.ir.as_dense(ids)) else {
        return Ok(());
    };
    let shape = it.tensor(groups.ty).shape;
    check!(it, shape.len() == 2, "expects replica groups of rank 2");
    // Two ids of a splat show all that its others would.
    let count = product(shape.iter().copied()).min(if groups.is_splat() { 2 } else { i64::MAX }) as usize;
    let mut ids: Vec<i64> = (0..count).filter_map(|at| groups.integer(at)?.to_i64()).filter(|id| *id != -1).collect();
    ids.sort_unstable();
    let are_distinct = ids.first().is_none_or(|least| *least >= 0) && ids.is_sorted_by(|left, right| left < right);
    check!(it, are_distinct, "expects the ids in replica groups to be distinct and not negative");
    Ok(())
}

fn check_shapes(it: Checker<'_>, shape_for: impl Fn(Tensor<'_>) -> Result<Vec<i64>>) -> Result<()> {
    let inputs = it.all_operands();
    check!(it, inputs.len() == it.ir.results(it.op).len(), "requires the same number of operands and results");
    let mut pairs = inputs.into_iter().zip(it.ir.result_types(it.op));
    pairs.try_for_each(|(input, result)| it.check_shape("a result", it.tensor(result), &shape_for(input)?))
}

/// Each result has the elements of its operand.
fn check_exchange(it: Checker<'_>, shape_for: impl Fn(Tensor<'_>) -> Result<Vec<i64>>) -> Result<()> {
    check_groups(it)?;
    check_shapes(it, shape_for)?;
    let mut pairs = it.all_operands().into_iter().zip(it.ir.result_types(it.op));
    pairs.try_for_each(|(input, result)| it.check_element("a result", it.tensor(result), input.element))
}

/// The shape of `input` with any size in the dimension that the property `name` gives.
fn resized(it: Checker<'_>, input: Tensor<'_>, name: &str) -> Result<Vec<i64>> {
    let mut shape = input.shape.to_vec();
    shape[it.dim(name, input.rank())?] = DYNAMIC;
    Ok(shape)
}

fn verify_all_gather(it: Checker<'_>, _: AllGatherOp) -> Result<()> {
    check_exchange(it, |input| resized(it, input, AllGatherOp::ALL_GATHER_DIM))
}

fn verify_all_reduce(it: Checker<'_>, _: AllReduceOp) -> Result<()> {
    check_groups(it)?;
    check_shapes(it, |input| Ok(input.shape.to_vec()))
}

fn verify_reduce_scatter(it: Checker<'_>, op: ReduceScatterOp) -> Result<()> {
    check_groups(it)?;
    check_shapes(it, |input| resized(it, input, ReduceScatterOp::SCATTER_DIMENSION))?;
    let dim = it.dim(ReduceScatterOp::SCATTER_DIMENSION, it.result().rank())?;
    let (whole, part) = (it.tensor_of(op.operand(it.ir)).shape[dim], it.result().shape[dim]);
    let divides = whole == DYNAMIC || part == DYNAMIC || (part > 0 && whole % part == 0);
    check!(it, divides, "cannot scatter a dimension of size {whole} into parts of size {part}");
    Ok(())
}

fn verify_computation(it: Checker<'_>, _: Op) -> Result<()> {
    it.all_operands().iter().try_for_each(|input| check_reducer(it, 0, &[*input]).map(drop))
}

fn verify_all_to_all(it: Checker<'_>, _: AllToAllOp) -> Result<()> {
    check_exchange(it, |input| all_to_all_shape(it, input))
}

fn all_to_all_shape(it: Checker<'_>, input: Tensor<'_>) -> Result<Vec<i64>> {
    let (split, joined) =
        (it.dim(AllToAllOp::SPLIT_DIMENSION, input.rank())?, it.dim(AllToAllOp::CONCAT_DIMENSION, input.rank())?);
    let (count, mut shape) = (it.integer(AllToAllOp::SPLIT_COUNT).unwrap_or(1), input.shape.to_vec());
    let divides = count > 0 && (shape[split] == DYNAMIC || shape[split] % count == 0);
    check!(it, divides, "cannot split dimension {split} into {count} parts");
    if shape[split] != DYNAMIC {
        shape[split] /= count;
    }
    shape[joined] = product([shape[joined], count]);
    Ok(shape)
}

fn verify_same_types(it: Checker<'_>, _: Op) -> Result<()> {
    check_exchange(it, |input| Ok(input.shape.to_vec()))
}
