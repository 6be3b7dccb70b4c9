//! `gather` and `scatter`, which describe their windows in the same terms.

use mlirite_core::ir::{DYNAMIC, Op, Result};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, Tensor, check, ranked};
use super::regions::{check_reducer, check_results};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{DynamicGatherOp, GatherOp, ScatterOp};
use crate::shaped::checks::{may_all_equal, may_equal, without};

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [GatherOp::NAME, DynamicGatherOp::NAME] {
        dialect.hooks_of(name).verify_signature(ranked(verify_gather));
    }
    dialect
        .hooks::<ScatterOp>()
        .verify_signature(ranked(verify_scatter))
        .verify_regions(ranked(verify_update_computation));
}

/// How the windows of an operand lie in the tensor that holds them all: a gather's result, or a scatter's updates.
struct Windows {
    /// The dimensions of that tensor which run through a window.
    within: Vec<usize>,
    /// The sizes of its other dimensions.
    batch: Vec<i64>,
    /// The dimensions of the operand that a window leaves out.
    dropped: Vec<usize>,
}

impl Windows {
    fn of(it: Checker<'_>, name: &str, operand: Tensor<'_>, indices: Tensor<'_>) -> Result<Option<Self>> {
        let Some([within, collapsed, batching, index_batching, index_map, index_dim]) = it.parameters(name) else {
            return Ok(None);
        };
        let index_dim = it.dims("index_vector_dim", &index_dim, indices.rank() + 1)?;
        let index_size = index_dim.first().and_then(|dim| indices.shape.get(*dim)).map_or(1, |size| *size);
        let mapped = index_map.len() as i64;
        check!(
            it,
            may_equal(index_size, mapped),
            "has index vectors of size {index_size}, but maps {mapped} dimensions"
        );
        it.dims("the indexed and batching dimensions", &[&index_map[..], &batching].concat(), operand.rank())?;
        let are_sorted = [&within, &collapsed, &batching].iter().all(|dims| dims.is_sorted());
        check!(it, are_sorted, "expects the window, collapsed and batching dimensions to be sorted");
        let dropped =
            it.dims("the collapsed and batching dimensions", &[&collapsed[..], &batching].concat(), operand.rank())?;
        let (rank, covered) = (operand.rank(), within.len() + dropped.len());
        check!(it, rank == covered, "has an operand of rank {rank}, but dimension numbers for {covered}");
        let index_batching = it.dims("the batching dimensions of the indices", &index_batching, indices.rank())?;
        let pair_up = may_all_equal(&operand.sizes(&dropped[collapsed.len()..]), &indices.sizes(&index_batching))
            && !index_batching.iter().any(|dim| index_dim.contains(dim));
        check!(it, pair_up, "expects the batching dimensions of the operand and of the indices to match");
        let batch = without(indices.shape, &index_dim);
        let within = it.dims("the window dimensions", &within, batch.len() + within.len())?;
        Ok(Some(Self { within, batch, dropped }))
    }

    /// The shape of all windows, given a window's size in each dimension of the operand.
    fn shape(&self, sizes: &[i64]) -> Vec<i64> {
        let mut shape = self.batch.clone();
        self.within.iter().zip(without(sizes, &self.dropped)).for_each(|(dim, size)| shape.insert(*dim, size));
        shape
    }
}

fn check_inside(it: Checker<'_>, sizes: &[i64], limits: &[i64]) -> Result<()> {
    for (&size, &limit) in sizes.iter().zip(limits) {
        let fits = size == DYNAMIC || (size >= 0 && (limit == DYNAMIC || size <= limit));
        check!(it, fits, "has a window of size {size}, which does not fit in its dimension of the operand");
    }
    Ok(())
}

fn verify_gather(it: Checker<'_>, _: Op) -> Result<()> {
    let [operand, indices] = it.operands();
    let Some(windows) = Windows::of(it, GatherOp::DIMENSION_NUMBERS, operand, indices)? else { return Ok(()) };
    let dynamic = it.all_operands().get(2).copied();
    dynamic.map_or(Ok(()), |sizes| it.check_shape("slice sizes", sizes, &[operand.rank() as i64]))?;
    let sizes = it.list_for(GatherOp::SLICE_SIZES, operand.rank(), dynamic.map(|_| DYNAMIC))?;
    check_inside(it, &sizes, operand.shape)?;
    check!(
        it,
        windows.dropped.iter().all(|dim| sizes[*dim] <= 1),
        "can only collapse a dimension whose slice size is 1"
    );
    it.check_result(&windows.shape(&sizes), operand.element)
}

fn verify_scatter(it: Checker<'_>, _: ScatterOp) -> Result<()> {
    let operands = it.all_operands();
    let (count, results) = (operands.len() / 2, it.ir.results(it.op).len());
    check!(it, count > 0 && results == count, "expects a result for each of at least one input");
    let (inputs, indices, updates) = (&operands[..count], operands[count], &operands[count + 1..]);
    let Some(windows) = Windows::of(it, ScatterOp::SCATTER_DIMENSION_NUMBERS, inputs[0], indices)? else {
        return Ok(());
    };
    for ((input, update), result) in inputs.iter().zip(updates).zip(it.ir.result_types(it.op)) {
        it.check_shape("inputs", *input, inputs[0].shape)?;
        it.check_shape("updates", *update, &windows.shape(&vec![DYNAMIC; input.rank()]))?;
        it.check_shape("updates", *update, updates[0].shape)?;
        check_inside(it, &update.sizes(&windows.within), &without(input.shape, &windows.dropped))?;
        it.check_shape("a result", it.tensor(result), input.shape)?;
    }
    Ok(())
}

fn verify_update_computation(it: Checker<'_>, _: ScatterOp) -> Result<()> {
    let operands = it.all_operands();
    let count = operands.len() / 2;
    check_reducer(it, 0, &operands[count + 1..])?;
    check_results(it, operands[0].shape, &check_reducer(it, 0, &operands[..count])?)
}
