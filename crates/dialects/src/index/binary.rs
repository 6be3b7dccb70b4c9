//! The binary ops.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::rewrite::{Canonicalizations, Constants, Folded, Pattern, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use super::{as_index, narrow};
use crate::hooks::Hooks;
use crate::ops::index::{
    AddOp, AndOp, CeilDivSOp, CeilDivUOp, ConstantOp, DivSOp, DivUOp, FloorDivSOp, MaxSOp, MaxUOp, MinSOp, MinUOp,
    MulOp, OrOp, RemSOp, RemUOp, ShlOp, ShrSOp, ShrUOp, SubOp, XOrOp,
};

type Compute = fn(&ApInt, &ApInt) -> Option<ApInt>;

const ASSOCIATIVE: [(&str, Compute); 9] = [
    (AddOp::NAME, |a, b| Some(a.add(b))),
    (MulOp::NAME, |a, b| Some(a.mul(b))),
    (AndOp::NAME, |a, b| Some(a.and(b))),
    (OrOp::NAME, |a, b| Some(a.or(b))),
    (XOrOp::NAME, |a, b| Some(a.xor(b))),
    (MaxSOp::NAME, |a, b| Some(if a.cmp_signed(b).is_gt() { a } else { b }.clone())),
    (MaxUOp::NAME, |a, b| Some(if a.cmp_unsigned(b).is_gt() { a } else { b }.clone())),
    (MinSOp::NAME, |a, b| Some(if a.cmp_signed(b).is_lt() { a } else { b }.clone())),
    (MinUOp::NAME, |a, b| Some(if a.cmp_unsigned(b).is_lt() { a } else { b }.clone())),
];

const OTHERS: [(&str, Compute); 11] = [
    (SubOp::NAME, |a, b| Some(a.sub(b))),
    (DivSOp::NAME, ApInt::sdiv),
    (DivUOp::NAME, ApInt::udiv),
    (CeilDivSOp::NAME, ApInt::sdiv_ceil),
    (CeilDivUOp::NAME, ApInt::udiv_ceil),
    (FloorDivSOp::NAME, ApInt::sdiv_floor),
    (RemSOp::NAME, ApInt::srem),
    (RemUOp::NAME, ApInt::urem),
    (ShlOp::NAME, |a, b| Some(a.shl(b.to_shift_amount()?))),
    (ShrSOp::NAME, |a, b| Some(a.ashr(b.to_shift_amount()?))),
    (ShrUOp::NAME, |a, b| Some(a.lshr(b.to_shift_amount()?))),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    let with_fold =
        |name, compute: Compute| dialect.hooks_of(name).fold(move |ir, op, constants| fold(ir, op, constants, compute));
    for (name, compute) in ASSOCIATIVE {
        let pattern =
            Pattern::native("index.merge-constants", name, move |rw, op| merge_constants(rw, op, name, compute));
        with_fold(name, compute).with(Canonicalizations(vec![pattern]));
    }
    for (name, compute) in OTHERS {
        with_fold(name, compute);
    }
}

/// The 64-bit result, if its low half is the 32-bit one.
fn at_both_widths(lhs: &ApInt, rhs: &ApInt, compute: Compute) -> Option<ApInt> {
    compute(lhs, rhs).filter(|wide| compute(&narrow(lhs), &narrow(rhs)) == Some(narrow(wide)))
}

fn fold(ir: &Ir, op: Op, constants: Constants<'_>, compute: Compute) -> Option<Folded> {
    let rhs = as_index(ir, constants[1])?;
    if let Some(lhs) = as_index(ir, constants[0]) {
        return Some(ir.integer_attr(Type::INDEX, &at_both_widths(&lhs, &rhs, compute)?).into());
    }
    let kept = match ir.op_name_text(op) {
        AddOp::NAME | SubOp::NAME if rhs.is_zero() => 0,
        MulOp::NAME if rhs.is_one() => 0,
        MulOp::NAME if rhs.is_zero() => 1,
        _ => return None,
    };
    Some(ir.operand(op, kept).into())
}

/// `(x op a) op b` to `x op (a op b)`, for constants `a` and `b`.
fn merge_constants(rw: &mut Rewriter<'_>, op: Op, name: &'static str, compute: Compute) -> Result<bool> {
    let inner = rw.defining_op(rw.operand(op, 0));
    let Some(inner) = inner.filter(|inner| *inner != op && rw.is_a(*inner, name)) else { return Ok(false) };
    let constant = |op| as_index(rw, rw.constant_value(rw.operand(op, 1)));
    let merged = constant(inner).zip(constant(op)).and_then(|(a, b)| at_both_widths(&a, &b, compute));
    let Some(merged) = merged.map(|merged| rw.integer_attr(Type::INDEX, &merged)) else { return Ok(false) };
    let (place, rest) = (rw.place_before(op), rw.operand(inner, 0));
    let constant = rw.build(place, ConstantOp::NAME, &[], &[Type::INDEX], &[(ConstantOp::VALUE, Some(merged))])?;
    let value = rw.build_value(place, name, &[rest, rw.result(constant, 0)], Type::INDEX)?;
    rw.replace_with(op, &[value])
}
