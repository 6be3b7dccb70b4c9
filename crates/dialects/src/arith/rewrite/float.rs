//! Folds and patterns of float arithmetic.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::{Constants, Folded, NativePattern, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::{ApFloat, FloatFormat};

use super::elements::{binary, splat, unary};
use super::flags::{NO_NANS, NO_SIGNED_ZEROS, has_fast_math};
use super::{both_operands, result_type, source_of};

type Compute = fn(ApFloat, ApFloat) -> ApFloat;
/// Whether a right operand leaves the left one as it is.
type IsNeutral = fn(ApFloat) -> bool;

pub(super) fn attach(dialect: &DialectDefinition) {
    let arithmetic: [(_, Compute, IsNeutral); 4] = [
        ("arith.addf", |a, b| a + b, |it| it.is_zero() && it.is_negative()),
        ("arith.subf", |a, b| a - b, |it| it.is_zero() && !it.is_negative()),
        ("arith.divf", |a, b| a / b, is_one),
        ("arith.remf", |a, b| a % b, |_| false),
    ];
    for (name, compute, is_neutral) in arithmetic {
        dialect.attach_fold(name, move |ir, op, constants| fold(ir, op, constants, compute, is_neutral));
    }
    let extremes: [(_, Compute, IsNeutral); 4] = [
        ("arith.maximumf", ApFloat::maximum, |it| it.is_infinite() && it.is_negative()),
        ("arith.minimumf", ApFloat::minimum, |it| it.is_infinite() && !it.is_negative()),
        ("arith.maxnumf", ApFloat::max_num, ApFloat::is_nan),
        ("arith.minnumf", ApFloat::min_num, ApFloat::is_nan),
    ];
    for (name, compute, is_neutral) in extremes {
        dialect.attach_fold(name, move |ir, op, constants| match both_operands(ir, op) {
            (lhs, rhs) if lhs == rhs => Some(lhs.into()),
            _ => fold(ir, op, constants, compute, is_neutral),
        });
    }
    dialect.attach_fold("arith.mulf", multiply);
    dialect.attach_fold("arith.negf", negate);

    let cancel: (_, NativePattern) = ("arith.cancel-negations", cancel_negations);
    dialect.attach_patterns("arith.mulf", &[cancel]);
    dialect.attach_patterns("arith.divf", &[cancel]);
}

fn is_one(value: ApFloat) -> bool {
    value == ApFloat::from_f64(value.format(), 1.0)
}

fn fold(ir: &Ir, op: Op, constants: Constants<'_>, compute: Compute, is_neutral: IsNeutral) -> Option<Folded> {
    if splat(ir, constants[1]).is_some_and(is_neutral) {
        return Some(ir.operand(op, 0).into());
    }
    let divides = || ir.is_a(op, "arith.divf") || ir.is_a(op, "arith.remf");
    let compute =
        |a: &ApFloat, b: &ApFloat| is_closed(a.format(), || b.is_zero() && divides()).then(|| compute(*a, *b));
    binary(ir, constants, result_type(ir, op), compute).map(Folded::Constant)
}

/// Whether the format can hold whatever an op gives: one format has no zero and no sign, and some have no NaN.
fn is_closed(format: FloatFormat, divides_by_zero: impl Fn() -> bool) -> bool {
    format != FloatFormat::F8E8M0FNU && (format.width() >= 8 || !divides_by_zero())
}

fn multiply(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    if splat(ir, constants[1]).is_some_and(ApFloat::is_zero) && has_fast_math(ir, op, NO_NANS | NO_SIGNED_ZEROS) {
        return Some(ir.operand(op, 1).into());
    }
    fold(ir, op, constants, |a, b| a * b, is_one)
}

fn negate(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    if let Some((_, original)) = source_of(ir, ir.operand(op, 0), "arith.negf") {
        return Some(original.into());
    }
    let negate = |value: &ApFloat| (value.format() != FloatFormat::F8E8M0FNU).then(|| -*value);
    unary(ir, constants, result_type(ir, op), negate).map(Folded::Constant)
}

/// `-a * -b` is `a * b`, and likewise for a division.
fn cancel_negations(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    let Some(((_, a), (_, b))) = source_of(rw, lhs, "arith.negf").zip(source_of(rw, rhs, "arith.negf")) else {
        return Ok(false);
    };
    rw.set_operands(op, &[a, b]);
    Ok(true)
}
