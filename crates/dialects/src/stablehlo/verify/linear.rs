//! Products, convolutions and the other ops of linear algebra.

use mlirite_core::ir::{DYNAMIC, Result, TypeKind};
use mlirite_core::text::shared_syntax::dictionaries::enum_case;

use super::{Row, Subject, Tensor, need};
use crate::shaped::checks::{may_all_equal, may_equal, product, shape_text, sum, without};

pub(super) const ROWS: &[Row] = &[
    (&["dot"], dot),
    (&["dot_general"], dot_general),
    (&["convolution"], convolution),
    (&["cholesky"], cholesky),
    (&["triangular_solve"], triangular_solve),
    (&["fft"], fft),
    (&["batch_norm_grad", "batch_norm_inference", "batch_norm_training"], batch_norm),
];

fn check_precisions(it: Subject<'_>) -> Result<()> {
    let count = it.ir.property(it.op, "precision_config").and_then(|list| it.ir.as_array(list)).map_or(0, <[_]>::len);
    need!(it, count <= 2, "expects at most 2 precisions, but got {count}");
    Ok(())
}

fn check_matching(it: Subject<'_>, what: &str, left: &[i64], right: &[i64]) -> Result<()> {
    let fits = may_all_equal(left, right);
    need!(it, fits, "expects {what} to match, but got [{}] and [{}]", shape_text(left), shape_text(right));
    Ok(())
}

fn dot(it: Subject<'_>) -> Result<()> {
    let [left, right] = it.operands();
    let ([outer @ .., inner], [other_inner, other_outer @ ..], ..=2) =
        (left.shape, right.shape, left.rank().max(right.rank()))
    else {
        return Err(it.ir.op_error(it.op, "expects operands of rank 1 or 2"));
    };
    check_precisions(it)?;
    check_matching(it, "the contracting dimensions", &[*inner], &[*other_inner])?;
    it.check_shape("a result", it.result(), &[outer, other_outer].concat())
}

fn dot_general(it: Subject<'_>) -> Result<()> {
    let Some([left_batch, right_batch, left_sum, right_sum]) = it.parameters("dot_dimension_numbers") else {
        return Ok(());
    };
    let split = |side: Tensor<'_>, batch: Vec<i64>, summed: Vec<i64>| -> Result<[Vec<i64>; 3]> {
        let dims = it.dims("the batching and contracting dimensions", &[&batch[..], &summed].concat(), side.rank())?;
        Ok([side.sizes(&dims[..batch.len()]), side.sizes(&dims[batch.len()..]), without(side.shape, &dims)])
    };
    let [left, right] = it.operands();
    let ([batch, summed, free], other) = (split(left, left_batch, left_sum)?, split(right, right_batch, right_sum)?);
    check_precisions(it)?;
    check_matching(it, "the batching dimensions", &batch, &other[0])?;
    check_matching(it, "the contracting dimensions", &summed, &other[1])?;
    it.check_shape("a result", it.result(), &[&batch[..], &free, &other[2]].concat())
}

/// The names of the properties that describe a window, other than its size and `padding`.
pub(super) struct WindowNames {
    pub base_dilations: &'static str,
    pub window_dilations: &'static str,
}

/// How many places a window of the sizes `window` takes along each of the dimensions `base`.
pub(super) fn window_counts(it: Subject<'_>, base: &[i64], window: &[i64], names: &WindowNames) -> Result<Vec<i64>> {
    let scales = |name| -> Result<Vec<i64>> {
        let list = it.list_for(name, base.len(), Some(1))?;
        need!(it, list.iter().all(|scale| *scale > 0), "expects {name} to be positive, but got {list:?}");
        Ok(list)
    };
    let (strides, base_gaps, window_gaps) =
        (scales("window_strides")?, scales(names.base_dilations)?, scales(names.window_dilations)?);
    need!(it, window.iter().all(|size| *size > 0 || *size == DYNAMIC), "expects a window of positive sizes");
    let padding = it.ir.property(it.op, "padding").and_then(|padding| it.ir.as_dense(padding));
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

fn convolution(it: Subject<'_>) -> Result<()> {
    let Some(numbers) = it.parameters::<9>("dimension_numbers") else { return Ok(()) };
    let ([input, kernel], result) = (it.operands(), it.result());
    // Each in the order: batch or input feature, feature or output feature, and the spatial dimensions.
    let ordered = |what, tensor: Tensor<'_>, numbers: &[Vec<i64>]| -> Result<Vec<i64>> {
        let dims = it.dims(&format!("the dimension numbers of the {what}"), &numbers.concat(), tensor.rank())?;
        let (rank, fits) = (dims.len(), dims.len() == tensor.rank() && dims.len() == input.rank());
        need!(it, fits, "expects an input, a kernel and a result of rank {rank}");
        Ok(tensor.sizes(&dims))
    };
    let (input, kernel) = (ordered("input", input, &numbers[..3])?, ordered("kernel", kernel, &numbers[3..6])?);
    let given = ordered("result", result, &numbers[6..])?;
    let [batches, features] = ["batch_group_count", "feature_group_count"].map(|name| it.integer(name).unwrap_or(1));
    need!(it, batches.min(features) == 1, "expects positive group counts, of which at most one is above 1");
    let share = |what, size: i64, groups: i64| -> Result<i64> {
        need!(it, size == DYNAMIC || size % groups == 0, "cannot split {what} of size {size} into {groups} groups");
        Ok(if size == DYNAMIC { size } else { size / groups })
    };
    share("the kernel's output features", kernel[1], batches.max(features))?;
    check_matching(it, "the input features of a group", &[share("input features", input[1], features)?], &kernel[..1])?;
    check_precisions(it)?;
    let names = WindowNames { base_dilations: "lhs_dilation", window_dilations: "rhs_dilation" };
    let spatial = window_counts(it, &input[2..], &kernel[2..], &names)?;
    let wanted = [&[share("a batch", input[0], batches)?, kernel[1]], &spatial[..]].concat();
    check_matching(it, "the result's batch, feature and spatial sizes and the inferred ones", &given, &wanted)
}

/// The batch dimensions and the side of a batch of square matrices.
fn squares<'a>(it: Subject<'_>, matrices: Tensor<'a>) -> Result<(&'a [i64], i64)> {
    match matrices.shape {
        [batch @ .., rows, columns] if may_equal(*rows, *columns) => Ok((batch, *rows)),
        shape => Err(it.ir.op_error(it.op, format!("expects square matrices, but got [{}]", shape_text(shape)))),
    }
}

fn cholesky(it: Subject<'_>) -> Result<()> {
    let [matrices] = it.operands();
    squares(it, matrices)?;
    it.check_result(matrices.shape, matrices.element)
}

fn triangular_solve(it: Subject<'_>) -> Result<()> {
    let [matrices, sides] = it.operands();
    let (batch, size) = squares(it, matrices)?;
    let last = if it.integer("left_side") == Some(0) { [DYNAMIC, size] } else { [size, DYNAMIC] };
    it.check("right-hand sides", sides, &[batch, &last].concat(), matrices.element)?;
    it.check_result(sides.shape, sides.element)
}

fn fft(it: Subject<'_>) -> Result<()> {
    let ([operand], result, lengths) = (it.operands(), it.result(), it.list("fft_length"));
    let fits = (1..=operand.rank().min(3)).contains(&lengths.len());
    need!(it, fits, "expects 1 to 3 lengths, and no more than the operand has dimensions");
    let complex = |element| it.ir.intern_type(TypeKind::Complex(it.real_part(element)));
    let (real, spectrum) = match it.ir.property(it.op, "fft_type").and_then(|kind| enum_case(it.ir, kind)) {
        Some("RFFT") => (operand, result),
        Some("IRFFT") => (result, operand),
        _ => {
            it.check_element("an operand", operand, complex(operand.element))?;
            return it.check_result(operand.shape, operand.element);
        }
    };
    let mut shape = [&operand.shape[..operand.rank() - lengths.len()], &lengths].concat();
    it.check("a real side", real, &shape, it.real_part(spectrum.element))?;
    if let Some(last) = shape.last_mut().filter(|last| **last > 0) {
        *last = *last / 2 + 1;
    }
    it.check("a complex side", spectrum, &shape, complex(real.element))
}

/// The first operand, the first result and a gradient have one shape. All else has a number for each feature.
fn batch_norm(it: Subject<'_>) -> Result<()> {
    let (mut operands, [data]) = (it.all_operands(), it.operands());
    let features = [data.shape[it.dim("feature_index", data.rank())?]];
    if let Some(gradient) = operands.pop_if(|_| it.ir.op_info(it.op).short_name() == "batch_norm_grad") {
        it.check("a gradient", gradient, data.shape, data.element)?;
    }
    let statistics = it.ir.result_types(it.op).skip(1).map(|ty| it.tensor(ty));
    operands
        .into_iter()
        .skip(1)
        .chain(statistics)
        .try_for_each(|vector| it.check("statistics", vector, &features, data.element))?;
    it.check_result(data.shape, data.element)
}
