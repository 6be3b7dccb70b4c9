//! `gather` and `scatter`, which describe their windows in the same terms.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check};
use super::elements::Elements;
use super::regions::{check_accumulators, check_same_shapes, check_scalar_reducer, inputs};
use super::tensors::{Extent, Tensor};
use super::typing::Typing;
use crate::ops::stablehlo::{DynamicGatherOp, GatherOp, ScatterOp, TorchIndexSelectOp};
use crate::shaped::checks::{may_all_equal, may_equal, picked, without};

pub(super) fn attach(dialect: &DialectDefinition) {
    let usual = Typing::over(Elements::USUAL);
    usual.attach(dialect, &[TorchIndexSelectOp::NAME]);
    usual.infers(infer_gather).attach(dialect, &[GatherOp::NAME]);
    usual.reads_constants().infers_baseline(infer_gather).attach(dialect, &[DynamicGatherOp::NAME]);
    let scatter = usual.operands_from(1, Elements::all()).operands_from(2, Elements::USUAL);
    scatter.infers_shapes(infer_scatter).checks(verify_update_computation).attach(dialect, &[ScatterOp::NAME]);
}

/// How the windows of an operand lie in the tensor that holds them all: a gather's result, or a scatter's updates.
struct Windows {
    /// The dimensions of that tensor which run through a window.
    within: Vec<usize>,
    /// The extents of its other dimensions.
    batch: Vec<Extent>,
    /// The dimensions of the operand that a window leaves out.
    dropped: Vec<usize>,
}

impl Windows {
    fn of(it: Checker<'_>, name: &str, operand: Tensor<'_>, indices: Tensor<'_>) -> Result<Self> {
        let [within, collapsed, batching, index_batching, index_map, index_dim] = it.parameters(it.attr(name))?;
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
        let pair_up =
            may_all_equal(&picked(operand.shape, &dropped[collapsed.len()..]), &picked(indices.shape, &index_batching))
                && !index_batching.iter().any(|dim| index_dim.contains(dim));
        check!(it, pair_up, "expects the batching dimensions of the operand and of the indices to match");
        let batch = without(&indices.extents(), &index_dim);
        let within = it.dims("the window dimensions", &within, batch.len() + within.len())?;
        Ok(Self { within, batch, dropped })
    }

    /// The extents of all windows, given a window's in each dimension of the operand.
    fn extents(&self, window: &[Extent]) -> Vec<Extent> {
        let mut all = self.batch.clone();
        self.within.iter().zip(without(window, &self.dropped)).for_each(|(dim, extent)| all.insert(*dim, extent));
        all
    }
}

fn check_inside(it: Checker<'_>, sizes: &[i64], limits: &[i64]) -> Result<()> {
    for (&size, &limit) in sizes.iter().zip(limits) {
        let fits = limit == DYNAMIC || size <= limit;
        check!(it, fits, "has a window of size {size}, which does not fit in its dimension of the operand");
    }
    Ok(())
}

fn infer_gather(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand, indices] = it.operands();
    let (windows, rank) = (Windows::of(it, GatherOp::DIMENSION_NUMBERS, operand, indices)?, operand.rank());
    let sizes = match it.is(GatherOp::NAME) {
        true => Some(it.list_for(GatherOp::SLICE_SIZES, rank, None)?),
        false => it.numbers_for(2, rank)?,
    };
    let mut window = vec![Extent::UNKNOWN; rank];
    if let Some(sizes) = sizes {
        window = it.fixed_extents(&sizes)?;
        check_inside(it, &sizes, operand.shape)?;
        let fits = windows.dropped.iter().all(|dim| sizes[*dim] <= 1);
        check!(it, fits, "can only collapse a dimension whose slice size is 1");
    }
    Ok(vec![indices.with(&windows.extents(&window), operand.element)?])
}

fn infer_scatter(it: Checker<'_>) -> Result<Vec<Type>> {
    let (inputs, operands) = (inputs(it)?, it.all_operands());
    let (indices, updates) = (operands[inputs.len()], &operands[inputs.len() + 1..]);
    check_same_shapes(it, "updates", updates)?;
    for (input, update) in inputs.iter().zip(updates) {
        let windows = Windows::of(it, ScatterOp::SCATTER_DIMENSION_NUMBERS, *input, indices)?;
        it.check_extents("updates", *update, &windows.extents(&vec![Extent::UNKNOWN; input.rank()]))?;
        check_inside(it, &picked(update.shape, &windows.within), &without(input.shape, &windows.dropped))?;
    }
    Ok(inputs.iter().map(|input| input.ty).collect())
}

fn verify_update_computation(it: Checker<'_>) -> Result<()> {
    let operands = it.all_operands();
    let count = operands.len() / 2;
    check_scalar_reducer(it, 0, &operands[count + 1..])?;
    check_accumulators(it, &check_scalar_reducer(it, 0, &operands[..count])?)
}
