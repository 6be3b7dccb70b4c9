//! `convolution` and `dynamic_conv`.

use mlirite_core::ir::{Attr, AttrKind, DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::nested::parameters_of;
use smallvec::{SmallVec, smallvec};

use super::checker::{Checker, check};
use super::dot::check_precisions;
use super::elements::{Elements, quantized};
use super::quantization::check_product;
use super::tensors::{Extent, plain_tensor};
use super::typing::Typing;
use super::windows::{Window, padding, window_counts};
use crate::ops::stablehlo::{ConvolutionOp, DynamicConvOp};
use crate::shaped::checks::picked;

pub(super) fn attach(dialect: &DialectDefinition) {
    let usual = Typing::over(Elements::USUAL).infers_shapes(infer).checks(verify_quantization);
    usual.operands_from(1, Elements::SPECIFIED).results(Elements::SPECIFIED).attach(dialect, &[ConvolutionOp::NAME]);
    usual.reads_constants().attach(dialect, &[DynamicConvOp::NAME]);
}

/// For the input, the kernel and the result: the batch or input feature dimension, the feature or output feature
/// dimension, and the spatial dimensions.
fn layouts(it: Checker<'_>, rank: usize) -> Result<[Vec<usize>; 3]> {
    let numbers = parameters_of(it.ir, it.attr(ConvolutionOp::DIMENSION_NUMBERS));
    let unreadable = || it.error("has an attribute whose numbers cannot be read");
    let (&[input, kernel, result], []) = numbers.as_chunks() else { return Err(unreadable()) };
    let layout = |what, [first, second, spatial]: [Option<Attr>; 3]| {
        let numbers = || {
            let mut numbers: SmallVec<[i64; 8]> = smallvec![it.ir.as_i64(first?)?, it.ir.as_i64(second?)?];
            it.ir.as_i64_array(spatial?)?.for_each(|dim| numbers.push(dim));
            Some(numbers)
        };
        let dims = it.dims(what, &numbers().ok_or_else(unreadable)?, rank)?;
        check!(it, dims.len() == rank, "expects {what} to name all {rank} dimensions");
        Ok(dims)
    };
    Ok([
        layout("the dimension numbers of the input", input)?,
        layout("the dimension numbers of the kernel", kernel)?,
        layout("the dimension numbers of the result", result)?,
    ])
}

fn infer(it: Checker<'_>) -> Result<Vec<Type>> {
    let [lhs, rhs] = it.operands();
    let rank = lhs.rank();
    check!(it, rhs.rank() == rank, "expects a kernel of rank {rank}, but got one of rank {}", rhs.rank());
    if quantized(it.ir, rhs.element).is_none() {
        it.check_element("a kernel", rhs, lhs.element)?;
    }
    let [input_dims, kernel_dims, result_dims] = layouts(it, rank)?;
    let (input, kernel) = (picked(lhs.shape, &input_dims), picked(rhs.shape, &kernel_dims));
    let [batches, features] = [ConvolutionOp::BATCH_GROUP_COUNT, ConvolutionOp::FEATURE_GROUP_COUNT]
        .map(|name| it.integer(name).unwrap_or(1));
    check!(it, batches.min(features) == 1, "expects positive group counts, of which at most one is above 1");
    let share = |what, size: i64, groups: i64| -> Result<Extent> {
        check!(it, size == DYNAMIC || size % groups == 0, "cannot split {what} of size {size} into {groups} groups");
        Extent::of(size).map(|size| Ok(size / groups))
    };
    share("the kernel's output features", kernel[1], batches.max(features))?;
    let per_group = share("input features", input[1], features)?;
    it.check_matching("the input features of a group", &[per_group], &[Extent::of(kernel[0])])?;
    check_precisions(it)?;
    let leading = [share("a batch", input[0], batches)?, Extent::of(kernel[1])];
    let mut shape = vec![DYNAMIC; rank];
    for (dim, extent) in result_dims.into_iter().zip(leading.into_iter().chain(spatial(it, &input[2..], &kernel[2..])?))
    {
        shape[dim] = extent.size;
    }
    Ok(vec![plain_tensor(it.ir, &shape, lhs.element)])
}

/// The spatial extents of the result.
fn spatial(it: Checker<'_>, input: &[i64], sizes: &[i64]) -> Result<Vec<Extent>> {
    let count = input.len();
    if let Some(AttrKind::DenseArray { data, .. }) =
        it.attr(ConvolutionOp::WINDOW_REVERSAL).map(|attr| it.ir.attr(attr))
    {
        let given = data.len();
        check!(
            it,
            given == 0 || given == count,
            "expects window_reversal to have {count} elements, but it has {given}"
        );
    }
    let padding = match it.operand_types.get(2).map(|ty| it.tensor(*ty)) {
        Some(amounts) => {
            it.check_shape("padding", amounts, &[count as i64, 2])?;
            it.check_static("padding", amounts).map(|()| it.constant(2))?
        }
        None => Some(padding(it, count)?),
    };
    let window = Window { sizes, padding, dilations: [ConvolutionOp::LHS_DILATION, ConvolutionOp::RHS_DILATION] };
    window_counts(it, &input.iter().copied().map(Extent::of).collect::<Vec<_>>(), &window)
}

fn verify_quantization(it: Checker<'_>) -> Result<()> {
    check_product(it, |kernel, result| {
        let [_, kernel_dims, result_dims] = layouts(it, it.result().rank())?;
        let fits = kernel.axis.is_none_or(|axis| axis == kernel_dims[1] as i64)
            && result.and_then(|result| result.axis).is_none_or(|axis| axis == result_dims[1] as i64);
        check!(it, fits, "can have only the output features as a quantized dimension");
        Ok(())
    })
}
