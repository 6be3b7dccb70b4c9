//! `uniform_quantize` and `uniform_dequantize`, and what other ops demand of quantized tensors.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check};
use super::elements::{Elements, is_unreadable, quantized};
use super::tensors::Tensor;
use super::typing::Typing;
use crate::ops::stablehlo::{UniformDequantizeOp, UniformQuantizeOp};
use crate::quant::Quantized;
use crate::shaped::checks::{may_equal, product};

pub(super) fn attach(dialect: &DialectDefinition) {
    let quantize = Typing::over(Elements::FLOAT | Elements::QUANTIZED).results(Elements::QUANTIZED);
    quantize.checks(verify_quantize).attach(dialect, &[UniformQuantizeOp::NAME]);
    let dequantize = Typing::over(Elements::QUANTIZED).results(Elements::FLOAT);
    dequantize.infers(infer_dequantize).attach(dialect, &[UniformDequantizeOp::NAME]);
}

/// The float type that the elements stand for.
fn expressed(it: Checker<'_>, tensor: Tensor<'_>) -> Type {
    quantized(it.ir, tensor.element).map_or(tensor.element, |parts| parts.expressed)
}

fn check_expressed(it: Checker<'_>, tensors: &[Tensor<'_>]) -> Result<()> {
    let types: Vec<_> = tensors.iter().map(|tensor| expressed(it, *tensor)).collect();
    let fits = types.iter().all(|ty| *ty == types[0]) || types.iter().any(|ty| is_unreadable(it.ir, *ty));
    check!(it, fits, "expects its tensors to express one type, but they express {}", it.ir.quoted_list(types));
    Ok(())
}

fn verify_quantize(it: Checker<'_>) -> Result<()> {
    check_expressed(it, &[it.operands::<1>()[0], it.result()])
}

fn infer_dequantize(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand] = it.operands();
    Ok(vec![operand.with_element(expressed(it, operand))])
}

/// The two operands and the result, with their quantized parts; `None` if none is quantized, or one cannot be read.
fn sides(it: Checker<'_>) -> Option<([Tensor<'_>; 3], [Option<Quantized>; 3])> {
    let [left, right] = it.operands();
    let tensors = [left, right, it.result()];
    tensors.iter().find(|tensor| !tensor.element.is_inline())?;
    let parts = tensors.map(|tensor| quantized(it.ir, tensor.element));
    let are_readable = !tensors.iter().any(|tensor| is_unreadable(it.ir, tensor.element));
    (are_readable && parts.iter().any(Option::is_some)).then_some((tensors, parts))
}

/// Unlike other elementwise ops, `add` mixes tensors that are quantized as a whole with those that have an axis.
pub(super) fn verify_add(it: Checker<'_>) -> Result<()> {
    let Some((tensors, parts)) = sides(it) else {
        let element = it.result().element;
        return it.operands::<2>().into_iter().try_for_each(|side| it.check_element("operands", side, element));
    };
    let [Some(left), Some(right), Some(result)] = parts else {
        return Err(it.error("expects all of its tensors to be quantized, or none"));
    };
    let storage = |side: &Quantized| (side.storage.ty, side.storage.is_signed);
    let fits = storage(&left) == storage(&right) && storage(&left) == storage(&result);
    check!(it, fits, "expects its tensors to have one storage type");
    let fits = left.axis.or(right.axis) == result.axis && right.axis.or(left.axis) == result.axis;
    check!(it, fits, "expects its result to have the quantized dimension of its operands");
    check_expressed(it, &tensors)
}

/// For a dot product or a convolution: the right side is quantized, and the others both are or both are not.
/// `check_axes` gets the right side, and the result if that is quantized.
pub(super) fn check_product(
    it: Checker<'_>,
    check_axes: impl FnOnce(&Quantized, Option<&Quantized>) -> Result<()>,
) -> Result<()> {
    let Some((tensors, parts)) = sides(it) else { return Ok(()) };
    match &parts {
        [None, Some(right), None] => check_axes(right, None)?,
        [Some(left), Some(right), Some(result)] => {
            check!(it, left.storage.ty == right.storage.ty, "expects its operands to have one storage type");
            let fits = right.axis.is_some() || result.axis.is_none();
            check!(it, fits, "can have a quantized dimension in its result only with one in its right operand");
            check_axes(right, Some(result))?;
        }
        _ => return Err(it.error("expects either all of its tensors to be quantized, or only the right operand")),
    }
    check_expressed(it, &tensors)
}

/// The elements of `operand` once dimension `order[n]` has become dimension `n`.
pub(super) fn transposed_element(it: Checker<'_>, operand: Tensor<'_>, order: &[usize]) -> Type {
    let moved = || {
        let parts = quantized(it.ir, operand.element)?;
        let axis = order.iter().position(|dim| Some(*dim as i64) == parts.axis)? as i64;
        if parts.axis == Some(axis) { None } else { Quantized { axis: Some(axis), ..parts }.to_type(it.ir) }
    };
    moved().unwrap_or(operand.element)
}

/// For an op that only moves elements: checks those of the result. Gives both sides' parts if they have an axis.
fn check_moved(it: Checker<'_>) -> Result<Option<[(usize, Quantized); 2]>> {
    let ([operand], result) = (it.operands(), it.result());
    if operand.element == result.element && result.element.is_inline() {
        return Ok(None);
    }
    let per_axis =
        |side: Tensor<'_>| quantized(it.ir, side.element).and_then(|parts| Some((parts.axis? as usize, parts)));
    match per_axis(operand).zip(per_axis(result)) {
        Some(sides) => it.check_baseline("a result", result, operand.element).map(|()| Some(sides.into())),
        None => it.check_element("a result", result, operand.element).map(|()| None),
    }
}

/// Each element of a reshaped tensor keeps its scale and its zero point.
pub(super) fn check_reshaped_elements(it: Checker<'_>) -> Result<()> {
    let Some([(from, before), (to, after)]) = check_moved(it)? else { return Ok(()) };
    let (operand, result) = (it.operands::<1>()[0].shape, it.result().shape);
    let outer = |shape: &[i64]| product(shape.iter().copied());
    let fits = may_equal(operand[from], result[to]) && may_equal(outer(&operand[..from]), outer(&result[..to]));
    check!(it, fits, "cannot split or merge the quantized dimension, or move elements across it");
    check!(it, before.parameters().eq(after.parameters()), "cannot change scales or zero points");
    Ok(())
}

/// Likewise for a tensor whose dimension `n` becomes dimension `dims[n]` of the result.
pub(super) fn check_broadcast_elements(it: Checker<'_>, dims: &[usize]) -> Result<()> {
    let Some([(from, before), (to, after)]) = check_moved(it)? else { return Ok(()) };
    check!(it, dims[from] == to, "expects {} as the quantized dimension of its result, but got {to}", dims[from]);
    let is_dynamic = it.operands::<1>()[0].shape[from] == DYNAMIC;
    let are_kept = is_dynamic || before.parameters().cycle().zip(after.parameters()).all(|(old, new)| old == new);
    check!(it, are_kept, "cannot change scales or zero points");
    Ok(())
}
