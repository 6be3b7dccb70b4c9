//! Ops that slide a window over a tensor. `convolution` counts its windows in the same way.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check};
use super::elements::Elements;
use super::regions::{check_accumulators, check_reduction, check_region, check_scalar_reducer, inputs, scalar_tensor};
use super::tensors::{Extent, Tensor};
use super::typing::Typing;
use crate::ops::stablehlo::{ReduceWindowOp, SelectAndScatterOp};
use crate::view::List;

pub(super) fn attach(dialect: &DialectDefinition) {
    let usual = Typing::over(Elements::USUAL);
    let reduce = usual.infers_shapes(infer_reduce_window);
    reduce
        .checks(|it| check_reduction(it, &it.list(ReduceWindowOp::WINDOW_DIMENSIONS)))
        .attach(dialect, &[ReduceWindowOp::NAME]);
    let scatter = usual.infers_shapes(infer_select_and_scatter);
    scatter.checks(verify_select_and_scatter).attach(dialect, &[SelectAndScatterOp::NAME]);
}

/// What describes a window besides `window_strides`.
pub(super) struct Window<'a> {
    pub sizes: &'a [i64],
    /// The amounts before and after each dimension, if they are known.
    pub padding: Option<Vec<i64>>,
    /// The names of the properties that dilate the base and the window.
    pub dilations: [&'static str; 2],
}

/// The property `padding` for `rank` dimensions. With no rows it counts as absent.
pub(super) fn padding(it: Checker<'_>, rank: usize) -> Result<Vec<i64>> {
    let Some(given) = it.matrix(ReduceWindowOp::PADDING)? else { return Ok(vec![0; 2 * rank]) };
    let (rows, columns) = (given.rows, given.columns);
    let fits = columns == 2 && [0, rank as i64].contains(&rows);
    check!(it, fits, "expects padding of shape [{rank}x2], but got [{rows}x{columns}]");
    Ok(given.numbers.iter().copied().cycle().chain(std::iter::repeat(0)).take(2 * rank).collect())
}

/// In how many positions the window fits along each dimension of `base`.
pub(super) fn window_counts(it: Checker<'_>, base: &[Extent], window: &Window<'_>) -> Result<Vec<Extent>> {
    let scales = |name| -> Result<List<i64>> {
        let given: List<i64> = it.property(name).unwrap_or_default();
        // JAX has exported a `dynamic_conv` with surplus strides, which jaxlib accepts unless the padding is constant.
        let count = if window.padding.is_none() { given.len().max(base.len()) } else { base.len() };
        let list = if given.is_empty() { List::from_elem(1, count) } else { given };
        check!(it, list.len() == count, "expects {name} to have {count} elements, but it has {}", list.len());
        check!(it, list.iter().all(|scale| *scale > 0), "expects {name} to be positive, but got {list:?}");
        Ok(list)
    };
    let (strides, base_gaps, window_gaps) =
        (scales(ReduceWindowOp::WINDOW_STRIDES)?, scales(window.dilations[0])?, scales(window.dilations[1])?);
    check!(it, window.sizes.iter().all(|size| *size > 0 || *size == DYNAMIC), "expects a window of positive sizes");
    let dilated = |size: i64, gap: i64| if size == 0 { 0 } else { i128::from(size - 1) * i128::from(gap) + 1 };
    let count = |dim: usize| {
        let Some(padding) = window.padding.as_ref().filter(|_| window.sizes[dim] != DYNAMIC) else {
            return Ok(Extent::UNKNOWN);
        };
        base[dim].map(|size| {
            let padded =
                dilated(size, base_gaps[dim]) + i128::from(padding[2 * dim]) + i128::from(padding[2 * dim + 1]);
            let room = padded - dilated(window.sizes[dim], window_gaps[dim]);
            it.size(if room < 0 { 0 } else { room / i128::from(strides[dim]) + 1 })
        })
    };
    let mut counts = Vec::with_capacity(base.len());
    (0..base.len()).try_for_each(|dim| count(dim).map(|count| counts.push(count))).map(|()| counts)
}

fn window_grid(it: Checker<'_>, base: Tensor<'_>) -> Result<Vec<Extent>> {
    let sizes = &it.list_for(ReduceWindowOp::WINDOW_DIMENSIONS, base.rank(), None)?;
    check!(it, !sizes.contains(&DYNAMIC), "expects a window of positive sizes");
    let dilations = [ReduceWindowOp::BASE_DILATIONS, ReduceWindowOp::WINDOW_DILATIONS];
    window_counts(it, &base.extents(), &Window { sizes, padding: Some(padding(it, base.rank())?), dilations })
}

fn infer_reduce_window(it: Checker<'_>) -> Result<Vec<Type>> {
    inputs(it)?.into_iter().map(|input| input.with_extents(&window_grid(it, input)?)).collect()
}

fn infer_select_and_scatter(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand, source, initial] = it.operands();
    it.check_shape("an initial value", initial, &[])?;
    it.check_extents("a source", source, &window_grid(it, operand)?)?;
    it.check_element("a source", source, operand.element)?;
    Ok(vec![operand.ty])
}

fn verify_select_and_scatter(it: Checker<'_>) -> Result<()> {
    let [operand, source, initial] = it.operands();
    check_region(it, 0, &[scalar_tensor(it.ir, operand.element); 2], &[scalar_tensor(it.ir, Type::I1)])?;
    check_scalar_reducer(it, 1, &[initial])?;
    check_accumulators(it, &check_scalar_reducer(it, 1, &[source])?)
}
