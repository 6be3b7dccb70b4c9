//! `reduce`, and the ops that reduce over windows.

use mlirite_core::interpret::{Body, Compiler, Frame, Kernel};
use mlirite_core::ir::Result;
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{Array, Element, Padding, Window};
use mlirite_numeric::ensure;

use super::custom_call::called_body;
use super::folding::{check_reduction, order_matters};
use super::indexing::scatter;
use super::quantized::Reducer;
use super::{common_shape, each, numbers_for, rank_of, sizes, windows, windows_of};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{CustomCallOp, ReduceOp, ReduceWindowOp, SelectAndScatterOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ReduceOp>().evaluate(|compiler, op| {
        let ir = compiler.ir;
        let (reducer, mut dims) =
            (Reducer::new(compiler, op.body(ir), ir.operand_types(*op))?, sizes(op.dimensions(ir))?);
        dims.sort_unstable();
        Ok(Kernel::of_arrays(move |frame, operands| {
            let operands = reducer.widen(frame, operands)?;
            let (inputs, initial) = operands.split_at(operands.len() / 2);
            reduce(frame, &reducer, inputs, &dims, initial)
        }))
    });
    dialect.hooks::<ReduceWindowOp>().evaluate(|compiler, op| {
        let ir = compiler.ir;
        let reducer = Reducer::new(compiler, op.body(ir), ir.operand_types(*op))?;
        let lists = [
            op.window_dimensions_attr(ir),
            op.window_strides_attr(ir),
            op.base_dilations_attr(ir),
            op.window_dilations_attr(ir),
        ];
        let windows = windows(compiler, rank_of(ir, *op, 0), lists, op.padding_attr(ir))?;
        Ok(Kernel::of_arrays(move |frame, operands| {
            let operands = reducer.widen(frame, operands)?;
            let (inputs, initial) = operands.split_at(operands.len() / 2);
            reduce_window(frame, &reducer, inputs, &windows, initial)
        }))
    });
    dialect.hooks::<SelectAndScatterOp>().evaluate(|compiler, op| {
        let ir = compiler.ir;
        let select = compiler.element_region(op.select(ir))?;
        let reducer = Reducer::new(compiler, op.scatter(ir), ir.operand_types(*op).skip(1))?;
        let lists = [op.window_dimensions_attr(ir), op.window_strides_attr(ir), None, None];
        let windows = windows(compiler, rank_of(ir, *op, 0), lists, op.padding_attr(ir))?;
        Ok(Kernel::of_arrays(move |frame, mut operands| {
            let (operand, rest) = (operands.remove(0), reducer.widen(frame, operands)?);
            let targets = select_in_windows(frame, &select, &operand, &windows, rest[0].shape())?;
            scatter(frame, &reducer, vec![rest[1].splat(operand.shape())?], &targets, &rest[..1])
        }))
    });
}

/// What JAX exports for windows of symbolic sizes. The reducer is a function, and five operands describe the windows.
pub(super) fn dynamic_reduce_window(compiler: &mut Compiler<'_>, op: CustomCallOp) -> Result<Kernel> {
    let (ir, count) = (compiler.ir, compiler.ir.results(*op).len());
    let body = called_body(compiler, op)?;
    let reducer = Reducer::new(compiler, body, ir.operand_types(*op))?;
    let are_scalars = || (count..2 * count).all(|at| rank_of(ir, *op, at) == 0);
    let fits =
        count > 0 && ir.operand_uses(*op).len() == 2 * count + 5 && reducer.body.result_elements()?.len() == count;
    ensure!(fits && are_scalars(), "expects an input and a scalar for each result, and five lists");
    Ok(Kernel::of_arrays(move |frame, mut operands| {
        let (lists, rank) = (operands.split_off(2 * count), operands[0].rank());
        let [sizes, strides, gaps, dilations] = [0, 1, 2, 3].map(|at| numbers_for(&lists[at], rank));
        let windows = windows_of(rank, &[sizes?, strides?, gaps?, dilations?], &numbers_for(&lists[4], 2 * rank)?)?;
        let operands = reducer.widen(frame, operands)?;
        reduce_window(frame, &reducer, &operands[..count], &windows, &operands[count..])
    }))
}

/// `dims` are in order.
fn reduce(
    frame: &mut Frame<'_, '_>,
    reducer: &Reducer,
    inputs: &[Array],
    dims: &[usize],
    initial: &[Array],
) -> Result<Vec<Array>> {
    let shape = common_shape(inputs)?;
    if let Some(operator) = reducer.body.operator()
        && let Some(result) = inputs[0].reduce(operator, dims, &initial[0], frame.workers())
    {
        return Ok(vec![result?]);
    }
    if shape.contains(&0) {
        let kept = inputs[0].sizes(&inputs[0].other_dims(dims));
        return each(initial, |value| value.splat(&kept));
    }
    // Neighbours are combined, so that the elements stay in order for a body that is not commutative.
    let mut arrays = inputs.to_vec();
    for &dim in dims.iter().rev() {
        while let size @ 2.. = arrays[0].shape()[dim] {
            let every_other = |start| each(&arrays, |array| array.clone().slice(dim, start, size / 2, 2));
            let pairs = reducer.combine(frame, every_other(0)?, every_other(1)?)?;
            let with_last = |(pairs, array): (Array, &Array)| match size % 2 {
                0 => Ok(pairs),
                _ => Array::concatenate(&[pairs, array.clone().slice(dim, size - 1, 1, 1)?], dim),
            };
            arrays = pairs.into_iter().zip(&arrays).map(with_last).collect::<Result<_, _>>()?;
        }
        arrays = each(&arrays, |array| array.index(dim, 0))?;
    }
    let results = reducer.combine(frame, initial.to_vec(), arrays)?;
    check_reduction(frame, reducer, (inputs, initial), dims, &results).map(|()| results)
}

fn reduce_window(
    frame: &mut Frame<'_, '_>,
    reducer: &Reducer,
    inputs: &[Array],
    windows: &[Window],
    initial: &[Array],
) -> Result<Vec<Array>> {
    let shape = common_shape(inputs)?;
    // A scan pads with another number of initial values, which is harmless if two of them combine to one.
    if let Some((dim, is_forward)) = as_scan(windows, &shape).filter(|_| !order_matters(&reducer.body)) {
        let doubled = reducer.combine(frame, initial.to_vec(), initial.to_vec())?;
        if doubled.iter().zip(initial).all(|(twice, once)| twice.is_identical(once) == Ok(true)) {
            return scan(frame, reducer, inputs, (dim, is_forward), initial);
        }
    }
    let views = inputs.iter().zip(initial).map(|(input, fill)| input.windows(windows, fill));
    reduce(
        frame,
        reducer,
        &views.collect::<Result<Vec<_>, _>>()?,
        &(shape.len()..2 * shape.len()).collect::<Vec<_>>(),
        initial,
    )
}

/// The dimension along which each window holds all the elements up to one, or from it. That is how JAX writes `cumsum`.
fn as_scan(windows: &[Window], shape: &[usize]) -> Option<(usize, bool)> {
    let mut sliding = windows.iter().enumerate().filter(|(_, window)| **window != Window::POINT);
    let (Some((dim, window)), None) = (sliding.next(), sliding.next()) else { return None };
    let edge = shape[dim] as i64 - 1;
    let is = |low, high| {
        *window == Window { size: shape[dim], padding: Padding { low, high, interior: 0 }, ..Window::POINT }
    };
    (is(edge, 0) || is(0, edge)).then(|| (dim, is(edge, 0)))
}

/// Each round doubles the number of elements that a result holds.
fn scan(
    frame: &mut Frame<'_, '_>,
    reducer: &Reducer,
    inputs: &[Array],
    (dim, is_forward): (usize, bool),
    initial: &[Array],
) -> Result<Vec<Array>> {
    let (mut arrays, size) = (inputs.to_vec(), inputs[0].shape()[dim]);
    for distance in (0..).map(|round| 1usize << round).take_while(|distance| *distance < size) {
        let part = |start, count| each(&arrays, |array| array.clone().slice(dim, start, count, 1));
        let done = part(if is_forward { 0 } else { size - distance }, distance)?;
        let combined = reducer.combine(frame, part(0, size - distance)?, part(distance, size - distance)?)?;
        let join = |(done, new)| Array::concatenate(&if is_forward { [done, new] } else { [new, done] }, dim);
        arrays = done.into_iter().zip(combined).map(join).collect::<Result<_, _>>()?;
    }
    reducer.combine(frame, initial.to_vec(), arrays)
}

/// The row-major position of the element that `select` picks in each window. It never picks padding.
fn select_in_windows(
    frame: &mut Frame<'_, '_>,
    select: &Body,
    operand: &Array,
    windows: &[Window],
    grid: &[usize],
) -> Result<Vec<Option<usize>>> {
    let outside = Array::from_lanes(Element::I64, &[], &[-1i64])?;
    let positions = Array::iota(operand.len())?.reshape(operand.shape())?.windows(windows, &outside)?;
    let (places, window) = positions.shape().split_at(operand.rank());
    ensure!(places == grid, "has a source of the shape {grid:?} for {places:?} windows");
    let (values, mut picked) = (operand.clone().for_indexing()?, outside.splat(grid)?.to_lanes::<i64>()?);
    for number in 0..if positions.is_empty() || operand.is_empty() { 0 } else { window.iter().product() } {
        let (mut view, mut rest) = (positions.clone(), number);
        for (dim, size) in window.iter().enumerate().rev() {
            (view, rest) = (view.index(operand.rank() + dim, rest % size)?, rest / size);
        }
        let candidates = view.to_lanes::<i64>()?;
        let at = |positions: &[i64]| values.take(&positions.iter().map(|it| *it.max(&0) as usize).collect::<Vec<_>>());
        let keeps = frame.map(select, vec![at(&picked)?, at(&candidates)?])?[0].to_lanes::<i64>()?;
        for ((picked, candidate), keeps) in picked.iter_mut().zip(candidates).zip(keeps) {
            *picked = if candidate >= 0 && (*picked < 0 || keeps == 0) { candidate } else { *picked };
        }
    }
    Ok(picked.into_iter().map(|position| usize::try_from(position).ok()).collect())
}
