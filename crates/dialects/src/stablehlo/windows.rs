//! Ops that slide a window over a tensor. `convolution` counts its windows in the same way.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check, ranked};
use super::reduce::check_reduction;
use super::regions::{check_reducer, check_region, check_results, scalar_tensor};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{ReduceWindowOp, SelectAndScatterOp};
use crate::shaped::checks::{product, sum};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ReduceWindowOp>().verify_regions(ranked(verify_reduce_window));
    dialect.hooks::<SelectAndScatterOp>().verify_regions(ranked(verify_select_and_scatter));
}

/// The names of the properties that describe a window, other than its size and `padding`.
pub(super) struct WindowProperties {
    pub base_dilations: &'static str,
    pub window_dilations: &'static str,
}

/// In how many positions a window of the sizes `window` fits along each dimension of the shape `base`.
pub(super) fn window_counts(
    it: Checker<'_>,
    base: &[i64],
    window: &[i64],
    names: &WindowProperties,
) -> Result<Vec<i64>> {
    let scales = |name| -> Result<Vec<i64>> {
        let list = it.list_for(name, base.len(), Some(1))?;
        check!(it, list.iter().all(|scale| *scale > 0), "expects {name} to be positive, but got {list:?}");
        Ok(list)
    };
    let (strides, base_gaps, window_gaps) =
        (scales(ReduceWindowOp::WINDOW_STRIDES)?, scales(names.base_dilations)?, scales(names.window_dilations)?);
    check!(it, window.iter().all(|size| *size > 0 || *size == DYNAMIC), "expects a window of positive sizes");
    let padding = it.ir.property(it.op, ReduceWindowOp::PADDING).and_then(|padding| it.ir.as_dense(padding));
    if let Some(padding) = &padding {
        it.check_shape("padding", it.tensor(padding.ty), &[base.len() as i64, 2])?;
    }
    let pad = |at| padding.as_ref().map_or(0, |it| it.integer(at).and_then(|it| it.to_i64()).unwrap_or(DYNAMIC));
    let dilated = |size, gap| if size == 0 { 0 } else { sum([product([sum([size, -1]), gap]), 1]) };
    let count = |dim: usize| {
        let padded = sum([dilated(base[dim], base_gaps[dim]), pad(2 * dim), pad(2 * dim + 1)]);
        match (padded, dilated(window[dim], window_gaps[dim])) {
            (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
            (padded, extent) if extent > padded => 0,
            (padded, extent) => (padded - extent) / strides[dim] + 1,
        }
    };
    Ok((0..base.len()).map(count).collect())
}

fn window_grid(it: Checker<'_>, shape: &[i64], default_size: Option<i64>) -> Result<Vec<i64>> {
    let names = WindowProperties {
        base_dilations: ReduceWindowOp::BASE_DILATIONS,
        window_dilations: ReduceWindowOp::WINDOW_DILATIONS,
    };
    window_counts(it, shape, &it.list_for(ReduceWindowOp::WINDOW_DIMENSIONS, shape.len(), default_size)?, &names)
}

fn verify_reduce_window(it: Checker<'_>, _: ReduceWindowOp) -> Result<()> {
    check_reduction(it, |shape| window_grid(it, shape, None))
}

fn verify_select_and_scatter(it: Checker<'_>, op: SelectAndScatterOp) -> Result<()> {
    let [operand, source, initial] = it.tensors_of([op.operand(it.ir), op.source(it.ir), op.init_value(it.ir)]);
    check_region(it, 0, &[scalar_tensor(it.ir, operand.element); 2], &[scalar_tensor(it.ir, Type::I1)])?;
    it.check_shape("an initial value", initial, &[])?;
    it.check("a source", source, &window_grid(it, operand.shape, Some(1))?, operand.element)?;
    check_reducer(it, 1, &[initial])?;
    check_results(it, operand.shape, &check_reducer(it, 1, &[source])?)
}
