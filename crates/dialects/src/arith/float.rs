//! Float arithmetic.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::{Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::{ApFloat, FloatFormat};

use super::elements::{binary, splat, unary};
use super::flags::has_fast_math;
use super::{both_operands, result_type, source_of};
use crate::hooks::Hooks;
use crate::ops::arith::{
    AddFOp, DivFOp, FastMathFlags, MaxNumFOp, MaximumFOp, MinNumFOp, MinimumFOp, MulFOp, NegFOp, RemFOp, SubFOp,
};

type Compute = fn(ApFloat, ApFloat) -> ApFloat;

/// Whether a right operand leaves the left one as it is.
type IsNeutral = fn(ApFloat) -> bool;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AddFOp>().fold(binary_fold(|a, b| a + b, |it| it.is_zero() && it.is_negative()));
    dialect.hooks::<SubFOp>().fold(binary_fold(|a, b| a - b, |it| it.is_zero() && !it.is_negative()));
    dialect.hooks::<MulFOp>().fold(fold_multiply).patterns(&[("arith.cancel-negations", cancel_negations)]);
    dialect
        .hooks::<DivFOp>()
        .fold(binary_fold(|a, b| a / b, is_one))
        .patterns(&[("arith.cancel-negations", cancel_negations)]);
    dialect.hooks::<RemFOp>().fold(binary_fold(|a, b| a % b, |_| false));
    dialect.hooks::<NegFOp>().fold(fold_negate);
    dialect.hooks::<MaximumFOp>().fold(min_max_fold(ApFloat::maximum, |it| it.is_infinite() && it.is_negative()));
    dialect.hooks::<MinimumFOp>().fold(min_max_fold(ApFloat::minimum, |it| it.is_infinite() && !it.is_negative()));
    dialect.hooks::<MaxNumFOp>().fold(min_max_fold(ApFloat::max_num, ApFloat::is_nan));
    dialect.hooks::<MinNumFOp>().fold(min_max_fold(ApFloat::min_num, ApFloat::is_nan));
}

fn binary_fold(compute: Compute, is_neutral: IsNeutral) -> impl Fn(&Ir, Op, Constants<'_>) -> Option<Folded> {
    move |ir, op, constants| fold(ir, op, constants, compute, is_neutral)
}

fn min_max_fold(compute: Compute, is_neutral: IsNeutral) -> impl Fn(&Ir, Op, Constants<'_>) -> Option<Folded> {
    move |ir, op, constants| match both_operands(ir, op) {
        (lhs, rhs) if lhs == rhs => Some(lhs.into()),
        _ => fold(ir, op, constants, compute, is_neutral),
    }
}

fn is_one(value: ApFloat) -> bool {
    value == ApFloat::from_f64(value.format(), 1.0)
}

fn fold(ir: &Ir, op: Op, constants: Constants<'_>, compute: Compute, is_neutral: IsNeutral) -> Option<Folded> {
    if splat(ir, constants[1]).is_some_and(is_neutral) {
        return Some(ir.operand(op, 0).into());
    }
    let divides = || ir.is_a(op, DivFOp::NAME) || ir.is_a(op, RemFOp::NAME);
    let compute =
        |a: &ApFloat, b: &ApFloat| holds_result(a.format(), || b.is_zero() && divides()).then(|| compute(*a, *b));
    binary(ir, constants, result_type(ir, op), compute).map(Folded::Constant)
}

/// Whether the format can hold any result. `f8E8M0FNU` has no zero or sign, and those under 8 bits have no NaN.
fn holds_result(format: FloatFormat, divides_by_zero: impl Fn() -> bool) -> bool {
    format != FloatFormat::F8E8M0FNU && (format.width() >= 8 || !divides_by_zero())
}

fn fold_multiply(ir: &Ir, op: MulFOp, constants: Constants<'_>) -> Option<Folded> {
    if splat(ir, constants[1]).is_some_and(ApFloat::is_zero)
        && has_fast_math(ir, *op, FastMathFlags::NNAN | FastMathFlags::NSZ)
    {
        return Some(op.rhs(ir).into());
    }
    fold(ir, *op, constants, |a, b| a * b, is_one)
}

fn fold_negate(ir: &Ir, op: NegFOp, constants: Constants<'_>) -> Option<Folded> {
    if let Some((_, original)) = source_of::<NegFOp>(ir, op.operand(ir)) {
        return Some(original.into());
    }
    let negate = |value: &ApFloat| (value.format() != FloatFormat::F8E8M0FNU).then(|| -*value);
    unary(ir, constants, result_type(ir, *op), negate).map(Folded::Constant)
}

/// `-a * -b` is `a * b`, and likewise for a division.
fn cancel_negations(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    let Some(((_, a), (_, b))) = source_of::<NegFOp>(rw, lhs).zip(source_of::<NegFOp>(rw, rhs)) else {
        return Ok(false);
    };
    rw.set_operands(op, &[a, b]);
    Ok(true)
}
