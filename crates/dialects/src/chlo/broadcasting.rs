//! The elementwise ops that first broadcast their operands to one shape.

use mlirite_core::ir::{DYNAMIC, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;

use crate::ops::chlo::{
    BroadcastAddOp, BroadcastAndOp, BroadcastAtan2Op, BroadcastCompareOp, BroadcastComplexOp, BroadcastDivOp,
    BroadcastMaxOp, BroadcastMinOp, BroadcastMulOp, BroadcastNextAfterOp, BroadcastOrOp, BroadcastPolygammaOp,
    BroadcastPowOp, BroadcastRemOp, BroadcastSelectOp, BroadcastShiftLeftOp, BroadcastShiftRightArithmeticOp,
    BroadcastShiftRightLogicalOp, BroadcastSubOp, BroadcastXorOp, BroadcastZetaOp,
};
use crate::shaped::checks::shape_text;
use crate::stablehlo::{Checker, Elements, Extent, Tensor, Typing, check, complex_of};

/// The operands and the result have one element type.
#[rustfmt::skip]
const UNIFORM: &[&str] = &[
    BroadcastAddOp::NAME, BroadcastAndOp::NAME, BroadcastAtan2Op::NAME, BroadcastDivOp::NAME, BroadcastMaxOp::NAME,
    BroadcastMinOp::NAME, BroadcastMulOp::NAME, BroadcastNextAfterOp::NAME, BroadcastOrOp::NAME,
    BroadcastPolygammaOp::NAME, BroadcastPowOp::NAME, BroadcastRemOp::NAME, BroadcastSelectOp::NAME,
    BroadcastShiftLeftOp::NAME, BroadcastShiftRightArithmeticOp::NAME, BroadcastShiftRightLogicalOp::NAME,
    BroadcastSubOp::NAME, BroadcastXorOp::NAME, BroadcastZetaOp::NAME,
];

pub(super) fn attach(dialect: &DialectDefinition) {
    let any = Typing::over(Elements::SPECIFIED);
    any.infers_baseline(|it| infer(it, |element| element)).attach(dialect, UNIFORM);
    any.infers(|it| infer(it, |_| Type::I1)).attach(dialect, &[BroadcastCompareOp::NAME]);
    any.infers(|it| infer(it, |part| complex_of(it.ir, part))).attach(dialect, &[BroadcastComplexOp::NAME]);
}

/// `result_element` gets the element type of the last two operands.
fn infer(it: Checker<'_>, result_element: impl Fn(Type) -> Type) -> Result<Vec<Type>> {
    let operands = it.all_operands();
    let (left, right) = (operands[operands.len() - 2], operands[operands.len() - 1]);
    it.check_baseline("operands", right, left.element)?;
    let element = result_element(left.element);
    if !operands.iter().all(|operand| operand.is_ranked()) {
        return Ok(vec![it.ir.intern_type(TypeKind::UnrankedTensor { element })]);
    }
    // Of two operands of one rank, `broadcast_dimensions` places the left one.
    let widest = operands.iter().enumerate().max_by_key(|(_, operand)| operand.rank()).map_or(0, |(at, _)| at);
    let mut extents = operands[widest].extents();
    for (_, operand) in operands.iter().enumerate().filter(|(at, _)| *at != widest) {
        for (dim, extent) in placement(it, *operand, extents.len())?.into_iter().zip(operand.extents()) {
            extents[dim] = broadcast(extents[dim], extent).ok_or_else(|| {
                let shapes: Vec<_> = operands.iter().map(|it| format!("[{}]", shape_text(it.shape))).collect();
                it.error(format_args!("cannot broadcast {} to one shape", shapes.join(" and ")))
            })?;
        }
    }
    Ok(vec![operands[widest].with(&extents, element)?])
}

/// Which of the result's `rank` dimensions those of `operand` become. By default they are the last, as in NumPy.
fn placement(it: Checker<'_>, operand: Tensor<'_>, rank: usize) -> Result<Vec<usize>> {
    let (name, count) = (BroadcastAddOp::BROADCAST_DIMENSIONS, operand.rank());
    let given = it.list(name);
    // Between operands of one rank, jaxlib ignores a list of the wrong length.
    if given.is_empty() || (count == rank && given.len() != count) {
        return Ok((rank - count..rank).collect());
    }
    check!(it, given.len() == count, "expects {name} to have {count} elements, but it has {}", given.len());
    it.dims(name, &given, rank)
}

/// A dynamic size may turn out to be 1.
fn broadcast(left: Extent, right: Extent) -> Option<Extent> {
    match (left.size, right.size) {
        (1, _) => Some(right),
        (_, 1) => Some(left),
        (DYNAMIC, DYNAMIC) => Some(Extent::at_most(left.limit().zip(right.limit()).map_or(DYNAMIC, |(a, b)| a.max(b)))),
        (DYNAMIC, _) => Some(right),
        (_, DYNAMIC) => Some(left),
        _ => left.merge(right),
    }
}
