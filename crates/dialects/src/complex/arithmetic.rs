//! Arithmetic on complex numbers.
//!
//! Identities that fail for infinities, NaNs or signed zeros, such as `(a - b) + b = a`, need the fast-math flags that
//! rule those out. MLIR applies them regardless.

use mlirite_core::ir::{Attr, Ir, Op, Value};
use mlirite_core::rewrite::Constants;
use mlirite_core::schema::{DialectDefinition, OpView};
use mlirite_numeric::ApFloat;

use super::parts_of;
use crate::arith::flags::has_fast_math;
use crate::hooks::Hooks;
use crate::ops::arith::FastMathFlags;
use crate::ops::complex::{AddOp, ConjOp, DivOp, ExpOp, LogOp, MulOp, NegOp, SubOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AddOp>().fold(fold_add);
    dialect.hooks::<SubOp>().fold(fold_subtract);
    dialect.hooks::<MulOp>().fold(without_one);
    dialect.hooks::<DivOp>().fold(without_one);
    dialect.hooks::<NegOp>().fold(|ir, op, _| cancel_inverse::<NegOp>(ir, op, FastMathFlags::empty()));
    dialect.hooks::<ConjOp>().fold(|ir, op, _| cancel_inverse::<ConjOp>(ir, op, FastMathFlags::empty()));
    dialect.hooks::<ExpOp>().fold(|ir, op, _| cancel_inverse::<LogOp>(ir, op, FastMathFlags::FAST));
    dialect.hooks::<LogOp>().fold(|ir, op, _| cancel_inverse::<ExpOp>(ir, op, FastMathFlags::FAST));
}

fn fold_add(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Value> {
    without_zero(ir, op, constants, true).or_else(|| (0..2).find_map(|position| cancelled::<SubOp>(ir, op, position)))
}

fn fold_subtract(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Value> {
    without_zero(ir, op, constants, false).or_else(|| cancelled::<AddOp>(ir, op, 0))
}

/// `op(V(z))` is `z`, if `op` has the fast-math flags `needed`.
fn cancel_inverse<V: OpView>(ir: &Ir, op: Op, needed: FastMathFlags) -> Option<Value> {
    let inner = ir.defining::<V>(ir.operand(op, 0))?;
    has_fast_math(ir, op, needed).then(|| ir.operand(inner.into(), 0))
}

fn floats(ir: &Ir, constant: Option<Attr>) -> Option<[ApFloat; 2]> {
    let [real, imaginary] = parts_of(ir, constant?)?;
    Some([ir.as_float(real)?, ir.as_float(imaginary)?])
}

/// The left operand, if the right one is the neutral zero. That is -0 if `is_negative`, else +0.
fn without_zero(ir: &Ir, op: Op, constants: Constants<'_>, is_negative: bool) -> Option<Value> {
    let has_right_sign =
        |zero: &ApFloat| zero.is_negative() == is_negative || has_fast_math(ir, op, FastMathFlags::NSZ);
    floats(ir, constants[1])?.iter().all(|part| part.is_zero() && has_right_sign(part)).then(|| ir.operand(op, 0))
}

fn without_one(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Value> {
    let [real, imaginary] = floats(ir, constants[1])?;
    let is_one = real == ApFloat::from_f64(real.format(), 1.0) && imaginary.is_zero();
    (is_one && has_fast_math(ir, op, FastMathFlags::NNAN | FastMathFlags::NINF | FastMathFlags::NSZ))
        .then(|| ir.operand(op, 0))
}

/// `a`, if the operand of `op` at `position` is `V(a, b)` and its other operand is `b`.
fn cancelled<V: OpView>(ir: &Ir, op: Op, position: usize) -> Option<Value> {
    let inner =
        ir.defining::<V>(ir.operand(op, position)).filter(|_| has_fast_math(ir, op, FastMathFlags::FAST))?.into();
    (ir.operand(inner, 1) == ir.operand(op, 1 - position)).then(|| ir.operand(inner, 0))
}
