//! Folds and patterns of the ops with a second result for the carry or the upper half.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::{Constants, Fold, Folded, NativePattern, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;
use smallvec::smallvec;

use super::compare::IntegerPredicate;
use super::elements::{binary, splat, uniform_integer};
use super::{both_operands, result_type};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_fold("arith.addui_extended", |ir, op, constants| both(add(ir, op, constants)));
    dialect.attach_fold("arith.mulsi_extended", |ir, op, constants| both(multiply(ir, op, constants, true)));
    dialect.attach_fold("arith.mului_extended", |ir, op, constants| both(multiply(ir, op, constants, false)));

    let low_product: (_, NativePattern) = ("arith.drop-high-half", |rw, op| keep_low_half(rw, op, "arith.muli"));
    dialect
        .attach_patterns("arith.addui_extended", &[("arith.drop-carry", |rw, op| keep_low_half(rw, op, "arith.addi"))]);
    dialect.attach_patterns("arith.mulsi_extended", &[("arith.widen-by-one", widen_by_one), low_product]);
    dialect.attach_patterns("arith.mului_extended", &[low_product]);
}

fn both(results: Option<(Folded, Folded)>) -> Fold {
    results.map_or(Fold::Unchanged, |(low, high)| Fold::Replaced(smallvec![low, high]))
}

fn add(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<(Folded, Folded)> {
    let carry_type = ir.type_of(ir.result(op, 1));
    if splat(ir, constants[1]).is_some_and(|addend: ApInt| addend.is_zero()) {
        return Some((ir.operand(op, 0).into(), uniform_integer(ir, carry_type, 0)?.into()));
    }
    let sum = binary(ir, constants, result_type(ir, op), |a: &ApInt, b| Some(a.add(b)))?;
    let carry =
        binary(ir, constants, carry_type, |a: &ApInt, b| Some(ApInt::from_bool(a.add(b).cmp_unsigned(a).is_lt())))?;
    Some((sum.into(), carry.into()))
}

fn multiply(ir: &Ir, op: Op, constants: Constants<'_>, signed: bool) -> Option<(Folded, Folded)> {
    let ((lhs, rhs), ty) = (both_operands(ir, op), result_type(ir, op));
    match splat::<ApInt>(ir, constants[1]) {
        Some(factor) if factor.is_zero() => Some((rhs.into(), rhs.into())),
        Some(factor) if factor.is_one() && !signed => Some((lhs.into(), uniform_integer(ir, ty, 0)?.into())),
        _ => {
            let low = binary(ir, constants, ty, |a: &ApInt, b| Some(a.mul(b)))?;
            Some((low.into(), binary(ir, constants, ty, |a: &ApInt, b| Some(a.mul_high(b, signed)))?.into()))
        }
    }
}

/// With its second result unused, the op is the ordinary one called `name`.
fn keep_low_half(rw: &mut Rewriter<'_>, op: Op, name: &'static str) -> Result<bool> {
    if rw.is_used(rw.result(op, 1)) {
        return Ok(false);
    }
    let operands: [_; 2] = both_operands(rw, op).into();
    let low = rw.build_value(rw.place_before(op), name, &operands, result_type(rw, op))?;
    rw.replace_with(op, &[low, low])
}

/// The upper half of a signed `x * 1` is the sign of `x`.
fn widen_by_one(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let ((value, factor), ty) = (both_operands(rw, op), result_type(rw, op));
    let is_one = splat(rw, rw.constant_value(factor)).is_some_and(|it: ApInt| it.is_one() && !it.is_negative());
    let can_extend = rw.element_or_self(ty).is_signless_integer();
    let Some(zero) = uniform_integer(rw, ty, 0).filter(|_| is_one && can_extend) else { return Ok(false) };
    let place = rw.place_before(op);
    let zero = rw.build_constant(place, zero)?;
    let is_negative = IntegerPredicate::SIGNED_LESS.build(rw, place, [value, zero])?;
    let sign = rw.build_value(place, "arith.extsi", &[is_negative], ty)?;
    rw.replace_with(op, &[value, sign])
}
