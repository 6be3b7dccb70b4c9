//! Folds of the binary integer ops, and patterns of the bitwise ones.

use std::cmp::Ordering;

use mlirite_core::ir::{Attr, Ir, Op, Result, Value};
use mlirite_core::rewrite::{Constants, Folded, NativePattern, Rewriter, Speculation};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use super::compare::IntegerPredicate;
use super::elements::{binary, splat, uniform_integer, zip};
use super::flags::{self, NO_SIGNED_WRAP, NO_UNSIGNED_WRAP};
use super::{both_operands, operands_of, result_type, source_of};

/// A binary op that is about to be folded.
struct Operands<'a> {
    ir: &'a Ir,
    op: Op,
    constants: Constants<'a>,
    lhs: Value,
    rhs: Value,
    /// The right operand, if it is a constant scalar or splat.
    right: Option<ApInt>,
}

impl Operands<'_> {
    #[inline]
    fn right_is(&self, test: fn(&ApInt) -> bool) -> bool {
        self.right.as_ref().is_some_and(test)
    }

    #[inline]
    fn compute(&self, compute: impl Fn(&ApInt, &ApInt) -> Option<ApInt>) -> Option<Folded> {
        binary(self.ir, self.constants, result_type(self.ir, self.op), compute).map(Folded::Constant)
    }

    fn constant(&self, value: i64) -> Option<Folded> {
        uniform_integer(self.ir, result_type(self.ir, self.op), value).map(Folded::Constant)
    }

    /// If `value` is `other` combined with something by the commutative op `name`: that something.
    #[inline]
    fn partner(&self, value: Value, name: &str, other: Value) -> Option<Value> {
        let (a, b) = operands_of(self.ir, value, name)?;
        if b == other { Some(a) } else { (a == other).then_some(b) }
    }

    /// If one operand is the complement of the other: the constant of all ones that makes it so.
    fn complement_mask(&self) -> Option<Value> {
        [(self.rhs, self.lhs), (self.lhs, self.rhs)].into_iter().find_map(|(value, other)| {
            let (_, mask) = operands_of(self.ir, value, "arith.xori").filter(|(flipped, _)| *flipped == other)?;
            splat::<ApInt>(self.ir, self.ir.constant_value(mask))?.is_all_ones().then_some(mask)
        })
    }
}

pub(super) fn attach(dialect: &DialectDefinition) {
    let fold = |name, fold: fn(&Operands<'_>) -> Option<Folded>| {
        dialect.attach_fold(name, move |ir, op, constants| {
            let (lhs, rhs) = both_operands(ir, op);
            fold(&Operands { ir, op, constants, lhs, rhs, right: splat(ir, constants[1]) })
        });
    };
    fold("arith.addi", add);
    fold("arith.subi", subtract);
    fold("arith.muli", multiply);
    fold("arith.divui", |it| divide(it, NO_UNSIGNED_WRAP, ApInt::udiv));
    fold("arith.divsi", |it| divide(it, NO_SIGNED_WRAP, ApInt::sdiv));
    fold("arith.ceildivui", |it| divide(it, 0, ApInt::udiv_ceil));
    fold("arith.ceildivsi", |it| divide(it, 0, ceiling_quotient));
    fold("arith.floordivsi", |it| divide(it, 0, ApInt::sdiv_floor));
    fold("arith.remui", |it| remainder(it, ApInt::urem));
    fold("arith.remsi", |it| remainder(it, ApInt::srem));
    fold("arith.andi", and);
    fold("arith.ori", or);
    fold("arith.xori", xor);
    fold("arith.shli", |it| shift(it, ApInt::shl));
    fold("arith.shrui", |it| shift(it, ApInt::lshr));
    fold("arith.shrsi", |it| shift(it, ApInt::ashr));
    fold("arith.maxsi", |it| extreme(it, ApInt::is_signed_max, ApInt::is_signed_min, ApInt::cmp_signed));
    fold("arith.maxui", |it| extreme(it, ApInt::is_all_ones, ApInt::is_zero, ApInt::cmp_unsigned));
    fold("arith.minsi", |it| extreme(it, ApInt::is_signed_min, ApInt::is_signed_max, |a, b| b.cmp_signed(a)));
    fold("arith.minui", |it| extreme(it, ApInt::is_zero, ApInt::is_all_ones, |a, b| b.cmp_unsigned(a)));

    let narrow: (_, NativePattern) = ("arith.narrow-bitwise", narrow_bitwise);
    dialect.attach_patterns("arith.andi", &[narrow]);
    dialect.attach_patterns("arith.ori", &[narrow]);
    dialect.attach_patterns("arith.xori", &[narrow, ("arith.invert-comparison", invert_comparison)]);

    for name in ["arith.divui", "arith.ceildivui", "arith.remui"] {
        dialect.attach_to_op(name, Speculation(|ir, op| divisor(ir, op).is_some_and(|it| !it.is_zero())));
    }
    for name in ["arith.divsi", "arith.ceildivsi", "arith.floordivsi", "arith.remsi"] {
        let is_safe = |ir: &Ir, op| divisor(ir, op).is_some_and(|it| !it.is_zero() && !it.is_all_ones());
        dialect.attach_to_op(name, Speculation(is_safe));
    }
}

fn divisor(ir: &Ir, op: Op) -> Option<ApInt> {
    splat(ir, ir.constant_value(ir.operand(op, 1)))
}

fn add(it: &Operands<'_>) -> Option<Folded> {
    if it.right_is(ApInt::is_zero) {
        return Some(it.lhs.into());
    }
    let restored = [(it.lhs, it.rhs), (it.rhs, it.lhs)].into_iter().find_map(|(difference, other)| {
        operands_of(it.ir, difference, "arith.subi").filter(|(_, subtracted)| *subtracted == other)
    });
    restored.map(|(minuend, _)| minuend.into()).or_else(|| it.compute(|a, b| Some(a.add(b))))
}

fn subtract(it: &Operands<'_>) -> Option<Folded> {
    if it.lhs == it.rhs {
        return it.constant(0);
    }
    if it.right_is(ApInt::is_zero) {
        return Some(it.lhs.into());
    }
    it.partner(it.lhs, "arith.addi", it.rhs).map(Folded::Value).or_else(|| it.compute(|a, b| Some(a.sub(b))))
}

fn multiply(it: &Operands<'_>) -> Option<Folded> {
    match &it.right {
        Some(factor) if factor.is_zero() => Some(it.rhs.into()),
        Some(factor) if factor.is_one() => Some(it.lhs.into()),
        _ => it.compute(|a, b| Some(a.mul(b))),
    }
}

/// The division undoes a multiplication that has the overflow flag `exact`.
fn divide(it: &Operands<'_>, exact: i64, compute: fn(&ApInt, &ApInt) -> Option<ApInt>) -> Option<Folded> {
    if it.right_is(ApInt::is_one) {
        return Some(it.lhs.into());
    }
    let is_exact = it.ir.defining_op(it.lhs).is_some_and(|product| flags::overflow(it.ir, product) & exact != 0);
    it.partner(it.lhs, "arith.muli", it.rhs).filter(|_| is_exact).map(Folded::Value).or_else(|| it.compute(compute))
}

/// MLIR negates the operands to compute it, and so leaves the op where one is the lowest value. Our output follows.
fn ceiling_quotient(a: &ApInt, b: &ApInt) -> Option<ApInt> {
    a.sdiv_ceil(b).filter(|_| a.is_zero() || !(a.is_signed_min() || b.is_signed_min()))
}

fn remainder(it: &Operands<'_>, compute: fn(&ApInt, &ApInt) -> Option<ApInt>) -> Option<Folded> {
    if it.right_is(ApInt::is_one) { it.constant(0) } else { it.compute(compute) }
}

fn and(it: &Operands<'_>) -> Option<Folded> {
    match &it.right {
        Some(mask) if mask.is_zero() => Some(it.rhs.into()),
        Some(mask) if mask.is_all_ones() => Some(it.lhs.into()),
        _ if it.complement_mask().is_some() => it.constant(0),
        _ if it.partner(it.lhs, "arith.andi", it.rhs).is_some() => Some(it.lhs.into()),
        _ if it.partner(it.rhs, "arith.andi", it.lhs).is_some() => Some(it.rhs.into()),
        _ => it.compute(|a, b| Some(a.and(b))),
    }
}

fn or(it: &Operands<'_>) -> Option<Folded> {
    match &it.right {
        Some(mask) if mask.is_zero() => Some(it.lhs.into()),
        Some(mask) if mask.is_all_ones() => Some(it.rhs.into()),
        _ => it.complement_mask().map(Folded::Value).or_else(|| it.compute(|a, b| Some(a.or(b)))),
    }
}

fn xor(it: &Operands<'_>) -> Option<Folded> {
    if it.right_is(ApInt::is_zero) {
        return Some(it.lhs.into());
    }
    if it.lhs == it.rhs {
        return it.constant(0);
    }
    let restored = it.partner(it.lhs, "arith.xori", it.rhs).or_else(|| it.partner(it.rhs, "arith.xori", it.lhs));
    restored.map(Folded::Value).or_else(|| it.compute(|a, b| Some(a.xor(b))))
}

fn shift(it: &Operands<'_>, compute: fn(&ApInt, u32) -> ApInt) -> Option<Folded> {
    if it.right_is(ApInt::is_zero) {
        return Some(it.lhs.into());
    }
    let shifted = |value: &ApInt, amount: &ApInt| Some(compute(value, amount.to_shift_amount()?));
    zip(it.ir, it.constants, result_type(it.ir, it.op), shifted).map(Folded::Constant)
}

/// The greater operand by `order`, in which one value always `wins` and one always `loses`.
fn extreme(
    it: &Operands<'_>,
    wins: fn(&ApInt) -> bool,
    loses: fn(&ApInt) -> bool,
    order: fn(&ApInt, &ApInt) -> Ordering,
) -> Option<Folded> {
    if it.lhs == it.rhs || it.right_is(wins) {
        Some(it.rhs.into())
    } else if it.right_is(loses) {
        Some(it.lhs.into())
    } else {
        it.compute(|a, b| Some(if order(a, b).is_gt() { a } else { b }.clone()))
    }
}

/// The name of the extension that gives both operands of `op` from one type, its first op, and its two sources.
pub(super) fn extended_operands(ir: &Ir, op: Op) -> Option<(&'static str, Op, [Value; 2])> {
    let (lhs, rhs) = both_operands(ir, op);
    let name = ["arith.extui", "arith.extsi"].into_iter().find(|name| ir.defined_by(lhs, name).is_some())?;
    let ((extension, a), (_, b)) = (source_of(ir, lhs, name)?, source_of(ir, rhs, name)?);
    (ir.type_of(a) == ir.type_of(b)).then_some((name, extension, [a, b]))
}

/// `ext(a) & ext(b)` is `ext(a & b)`, and likewise for `|` and `^`.
fn narrow_bitwise(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some((extend, inner, sources)) = extended_operands(rw, op) else { return Ok(false) };
    let name = ["arith.andi", "arith.ori"].into_iter().find(|name| rw.is_a(op, name)).unwrap_or("arith.xori");
    let place = rw.place_merging(op, inner);
    let narrow = rw.build_value(place, name, &sources, rw.type_of(sources[0]))?;
    let wide = rw.build_value(place, extend, &[narrow], result_type(rw, op))?;
    rw.replace_with(op, &[wide])
}

/// `!(a < b)` is `a >= b`.
fn invert_comparison(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    let Some(comparison) = rw.defined_by(lhs, "arith.cmpi").filter(|_| rw.constant_value(rhs) == Some(Attr::TRUE))
    else {
        return Ok(false);
    };
    let inverse = IntegerPredicate::of(rw, comparison).inverse();
    let inverted = inverse.build(rw, rw.place_merging(op, comparison), both_operands(rw, comparison).into())?;
    rw.replace_with(op, &[inverted])
}
