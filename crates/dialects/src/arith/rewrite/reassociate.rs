//! Patterns that gather the constants of nested additions, subtractions and multiplications.

use mlirite_core::ir::{Ir, Op, Result, Value};
use mlirite_core::rewrite::{NativePattern, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use super::elements::{splat, uniform_integer};
use super::flags::{self, NO_SIGNED_WRAP, NO_UNSIGNED_WRAP};
use super::{both_operands, operands_of, result_type};

const ADD: &str = "arith.addi";
const SUBTRACT: &str = "arith.subi";
const MULTIPLY: &str = "arith.muli";

pub(super) fn attach(dialect: &DialectDefinition) {
    let offsets: (_, NativePattern) = ("arith.merge-offsets", merge_offsets);
    dialect.attach_patterns(ADD, &[offsets, ("arith.add-negated", add_negated)]);
    dialect.attach_patterns(SUBTRACT, &[offsets, ("arith.cancel-minuend", cancel_minuend)]);
    dialect.attach_patterns(MULTIPLY, &[("arith.merge-factors", merge_factors)]);
}

/// An op that adds a scalar constant to a value, or subtracts one of the two from the other.
struct Offset {
    value: Value,
    constant: ApInt,
    negates_value: bool,
    negates_constant: bool,
}

impl Offset {
    #[inline]
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let subtracts = ir.is_a(op, SUBTRACT);
        if !subtracts && !ir.is_a(op, ADD) {
            return None;
        }
        let (lhs, rhs) = both_operands(ir, op);
        match scalar(ir, rhs) {
            Some(constant) => Some(Self { value: lhs, constant, negates_value: false, negates_constant: subtracts }),
            None if subtracts => {
                Some(Self { value: rhs, constant: scalar(ir, lhs)?, negates_value: true, negates_constant: false })
            }
            None => None,
        }
    }
}

#[inline]
fn scalar(ir: &Ir, value: Value) -> Option<ApInt> {
    ir.as_integer(ir.constant_value(value)?)
}

/// `compute(a, b)`, and those of the overflow flags `wanted` under which that does not wrap.
fn combine(a: &ApInt, b: &ApInt, compute: fn(&ApInt, &ApInt) -> ApInt, wanted: i64) -> (ApInt, i64) {
    let (result, width) = (compute(a, b), 2 * a.width() + 1);
    let is_exact = |signed| compute(&a.resize(width, signed), &b.resize(width, signed)) == result.resize(width, signed);
    let kept = [NO_SIGNED_WRAP, NO_UNSIGNED_WRAP].into_iter().filter(|flag| wanted & flag != 0);
    let kept = kept.filter(|flag| is_exact(*flag == NO_SIGNED_WRAP)).sum();
    (result, kept)
}

fn replace(
    rw: &mut Rewriter<'_>,
    op: Op,
    inner: Op,
    name: &'static str,
    operands: [Value; 2],
    overflow: i64,
) -> Result<bool> {
    let new = rw.build(rw.place_merging(op, inner), name, &operands, &[result_type(rw, op)], &[])?;
    flags::set_overflow(rw, new, overflow)?;
    rw.replace_with_op(op, new)
}

/// `(x + 1) - 3` is `x + -2`, and so on for each way to nest two offsets.
fn merge_offsets(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some(outer) = Offset::of(rw, op) else { return Ok(false) };
    let Some(source) = rw.defining_op(outer.value).filter(|source| *source != op) else { return Ok(false) };
    let Some(inner) = Offset::of(rw, source) else { return Ok(false) };

    let negates_value = outer.negates_value != inner.negates_value;
    let negates_inner = outer.negates_value != inner.negates_constant;
    let shared = flags::overflow(rw, op) & flags::overflow(rw, source);
    let (constant, overflow) = match (negates_inner, outer.negates_constant) {
        (false, false) | (true, true) => combine(&inner.constant, &outer.constant, ApInt::add, shared),
        // MLIR keeps no flags for `(x + a) - b`.
        (false, true) => combine(&inner.constant, &outer.constant, ApInt::sub, if negates_value { shared } else { 0 }),
        (true, false) => combine(&outer.constant, &inner.constant, ApInt::sub, shared),
    };
    let constant = rw.build_constant(rw.place_before(op), rw.integer_attr(result_type(rw, op), &constant))?;
    let (name, operands) = match (negates_value, negates_inner && outer.negates_constant) {
        (true, _) => (SUBTRACT, [constant, inner.value]),
        (false, true) => (SUBTRACT, [inner.value, constant]),
        (false, false) => (ADD, [inner.value, constant]),
    };
    replace(rw, op, source, name, operands, overflow)
}

/// `(x * 2) * 3` is `x * 6`.
fn merge_factors(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    let Some(inner) = rw.defined_by(lhs, MULTIPLY).filter(|inner| *inner != op) else { return Ok(false) };
    let (value, factor) = both_operands(rw, inner);
    let Some((a, b)) = scalar(rw, factor).zip(scalar(rw, rhs)) else { return Ok(false) };
    let (product, overflow) = combine(&a, &b, ApInt::mul, flags::overflow(rw, op) & flags::overflow(rw, inner));
    let product = rw.build_constant(rw.place_before(op), rw.integer_attr(result_type(rw, op), &product))?;
    replace(rw, op, inner, MULTIPLY, [value, product], overflow)
}

/// `x + y * -1` is `x - y`.
fn add_negated(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    for (kept, product) in [(lhs, rhs), (rhs, lhs)] {
        if let Some(inner) = rw.defined_by(product, MULTIPLY)
            && let (negated, factor) = both_operands(rw, inner)
            && splat(rw, rw.constant_value(factor)).is_some_and(|factor: ApInt| factor.is_all_ones())
        {
            return replace(rw, op, inner, SUBTRACT, [kept, negated], 0);
        }
    }
    Ok(false)
}

/// `(x - y) - x` is `0 - y`.
fn cancel_minuend(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    let Some((_, negated)) = operands_of(rw, lhs, SUBTRACT).filter(|(minuend, _)| *minuend == rhs) else {
        return Ok(false);
    };
    let Some((inner, zero)) = rw.defining_op(lhs).zip(uniform_integer(rw, result_type(rw, op), 0)) else {
        return Ok(false);
    };
    if inner == op {
        return Ok(false);
    }
    let zero = rw.build_constant(rw.place_before(op), zero)?;
    replace(rw, op, inner, SUBTRACT, [zero, negated], flags::overflow(rw, op) & flags::overflow(rw, inner))
}
