//! Ops through which the processes of a program exchange tensors.

use mlirite_core::ir::{DYNAMIC, Result};

use super::{Row, Subject, Tensor, need};
use crate::shaped::checks::product;

pub(super) const ROWS: &[Row] = &[
    (&["all_gather"], |it| exchange(it, |input| resized(it, input, "all_gather_dim"))),
    (&["reduce_scatter"], reduce_scatter),
    (&["all_to_all"], |it| exchange(it, |input| all_to_all(it, input))),
    (&["all_reduce"], |it| check_groups(it).and_then(|()| check_shapes(it, |input| Ok(input.shape.to_vec())))),
    (&["collective_broadcast", "collective_permute"], |it| exchange(it, |input| Ok(input.shape.to_vec()))),
];

/// No process is in two groups. An id of -1 pads a short group.
fn check_groups(it: Subject<'_>) -> Result<()> {
    let Some(groups) = it.ir.property(it.op, "replica_groups").and_then(|ids| it.ir.as_dense(ids)) else {
        return Ok(());
    };
    let shape = it.tensor(groups.ty).shape;
    need!(it, shape.len() == 2, "expects replica groups of rank 2");
    // Two ids of a splat show all that its others would.
    let count = product(shape.iter().copied()).min(if groups.is_splat() { 2 } else { i64::MAX }) as usize;
    let mut ids: Vec<i64> = (0..count).filter_map(|at| groups.integer(at)?.to_i64()).filter(|id| *id != -1).collect();
    ids.sort_unstable();
    let are_distinct = ids.first().is_none_or(|least| *least >= 0) && ids.is_sorted_by(|left, right| left < right);
    need!(it, are_distinct, "expects the ids in replica groups to be distinct and not negative");
    Ok(())
}

fn check_shapes(it: Subject<'_>, shape_for: impl Fn(Tensor<'_>) -> Result<Vec<i64>>) -> Result<()> {
    let inputs = it.all_operands();
    need!(it, inputs.len() == it.ir.results(it.op).len(), "requires the same number of operands and results");
    let mut pairs = inputs.into_iter().zip(it.ir.result_types(it.op));
    pairs.try_for_each(|(input, result)| it.check_shape("a result", it.tensor(result), &shape_for(input)?))
}

/// Each result has the elements of its operand.
fn exchange(it: Subject<'_>, shape_for: impl Fn(Tensor<'_>) -> Result<Vec<i64>>) -> Result<()> {
    check_groups(it)?;
    check_shapes(it, shape_for)?;
    let mut pairs = it.all_operands().into_iter().zip(it.ir.result_types(it.op));
    pairs.try_for_each(|(input, result)| it.check_element("a result", it.tensor(result), input.element))
}

/// The shape of `input` with any size in the dimension that the property `name` gives.
fn resized(it: Subject<'_>, input: Tensor<'_>, name: &str) -> Result<Vec<i64>> {
    let mut shape = input.shape.to_vec();
    shape[it.dim(name, input.rank())?] = DYNAMIC;
    Ok(shape)
}

fn reduce_scatter(it: Subject<'_>) -> Result<()> {
    check_groups(it)?;
    check_shapes(it, |input| resized(it, input, "scatter_dimension"))?;
    let dim = it.dim("scatter_dimension", it.result().rank())?;
    let (whole, part) = (it.operands::<1>()[0].shape[dim], it.result().shape[dim]);
    let divides = whole == DYNAMIC || part == DYNAMIC || (part > 0 && whole % part == 0);
    need!(it, divides, "cannot scatter a dimension of size {whole} into parts of size {part}");
    Ok(())
}

fn all_to_all(it: Subject<'_>, input: Tensor<'_>) -> Result<Vec<i64>> {
    let (split, joined) = (it.dim("split_dimension", input.rank())?, it.dim("concat_dimension", input.rank())?);
    let (count, mut shape) = (it.integer("split_count").unwrap_or(1), input.shape.to_vec());
    let divides = count > 0 && (shape[split] == DYNAMIC || shape[split] % count == 0);
    need!(it, divides, "cannot split dimension {split} into {count} parts");
    if shape[split] != DYNAMIC {
        shape[split] /= count;
    }
    shape[joined] = product([shape[joined], count]);
    Ok(shape)
}
