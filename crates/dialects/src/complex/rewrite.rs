//! Folds and patterns of the `complex` dialect.
//!
//! Identities that fail for infinities, NaNs or signed zeros, such as `(a - b) + b = a`, need the fast-math flags that
//! rule those out. MLIR applies them regardless.

use mlirite_core::ir::{Attr, InsertPoint, Ir, Location, Op, Result, Type, Value};
use mlirite_core::rewrite::{ConstantMaterializer, Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApFloat;

use super::{number_type, part_type, parts};
use crate::arith::flags::{FAST, NO_INFINITIES, NO_NANS, NO_SIGNED_ZEROS, has_fast_math};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(materialize));
    dialect.attach_fold("complex.create", |ir, op, _| reassembled(ir, op));
    dialect.attach_fold("complex.re", |ir, op, constants| part(ir, op, constants, 0));
    dialect.attach_fold("complex.im", |ir, op, constants| part(ir, op, constants, 1));
    dialect
        .attach_fold("complex.add", |ir, op, constants| without_zero(ir, op, constants, true).or_else(|| add(ir, op)));
    dialect
        .attach_fold("complex.sub", |ir, op, constants| without_zero(ir, op, constants, false).or_else(|| sub(ir, op)));
    dialect.attach_fold("complex.mul", without_one);
    dialect.attach_fold("complex.div", without_one);
    for (name, inverse, flags) in [
        ("complex.neg", "complex.neg", 0),
        ("complex.conj", "complex.conj", 0),
        ("complex.exp", "complex.log", FAST),
        ("complex.log", "complex.exp", FAST),
    ] {
        dialect.attach_fold(name, move |ir, op, _| source(ir, op, inverse).filter(|_| has_fast_math(ir, op, flags)));
    }
    dialect.attach_fold("complex.bitcast", |ir, op, _| {
        Some(ir.operand(op, 0)).filter(|operand| ir.type_of(*operand) == ir.type_of(ir.result(op, 0)))
    });
    dialect.attach_patterns("complex.bitcast", &[("complex.merge-bitcasts", merge_bitcasts)]);
    dialect.attach_patterns("complex.re", &[("complex.negate-part", |rw, op| negate_part(rw, op, 0))]);
    dialect.attach_patterns("complex.im", &[("complex.negate-part", |rw, op| negate_part(rw, op, 1))]);
}

fn materialize(
    rw: &mut Rewriter<'_>,
    point: InsertPoint,
    value: Attr,
    ty: Type,
    at: Location,
) -> Result<Option<Value>> {
    match parts(rw, value) {
        Some(parts) if parts.map(|part| number_type(rw, part)) == [part_type(rw, ty); 2] => {
            let constant = rw.build((point, at), "complex.constant", &[], &[ty], &[("value", Some(value))])?;
            Ok(Some(rw.result(constant, 0)))
        }
        None if number_type(rw, value) == Some(ty) => rw.build_constant((point, at), value).map(Some),
        _ => Ok(None),
    }
}

/// The first operand of the op called `name` that defines the first operand of `op`.
fn source(ir: &Ir, op: Op, name: &str) -> Option<Value> {
    ir.defined_by(ir.operand(op, 0), name).map(|inner| ir.operand(inner, 0))
}

fn reassembled(ir: &Ir, op: Op) -> Option<Value> {
    let imaginary = ir.defined_by(ir.operand(op, 1), "complex.im")?;
    source(ir, op, "complex.re").filter(|whole| *whole == ir.operand(imaginary, 0))
}

fn part(ir: &Ir, op: Op, constants: Constants<'_>, position: usize) -> Option<Folded> {
    match constants[0].and_then(|constant| parts(ir, constant)) {
        Some(parts) => Some(parts[position].into()),
        None => Some(ir.operand(ir.defined_by(ir.operand(op, 0), "complex.create")?, position).into()),
    }
}

fn floats(ir: &Ir, constant: Option<Attr>) -> Option<[ApFloat; 2]> {
    let [real, imaginary] = parts(ir, constant?)?;
    Some([ir.as_float(real)?, ir.as_float(imaginary)?])
}

/// The left operand, if the right one is a zero that changes nothing: one that `is_negative`.
fn without_zero(ir: &Ir, op: Op, constants: Constants<'_>, is_negative: bool) -> Option<Value> {
    let has_right_sign = |zero: &ApFloat| zero.is_negative() == is_negative || has_fast_math(ir, op, NO_SIGNED_ZEROS);
    floats(ir, constants[1])?.iter().all(|part| part.is_zero() && has_right_sign(part)).then(|| ir.operand(op, 0))
}

fn without_one(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Value> {
    let [real, imaginary] = floats(ir, constants[1])?;
    let is_one = real == ApFloat::from_f64(real.format(), 1.0) && imaginary.is_zero();
    (is_one && has_fast_math(ir, op, NO_NANS | NO_INFINITIES | NO_SIGNED_ZEROS)).then(|| ir.operand(op, 0))
}

/// `a`, if the operand of `op` at `position` is `name(a, b)` and its other operand is `b`.
fn cancelled(ir: &Ir, op: Op, position: usize, name: &str) -> Option<Value> {
    let inner = ir.defined_by(ir.operand(op, position), name).filter(|_| has_fast_math(ir, op, FAST))?;
    (ir.operand(inner, 1) == ir.operand(op, 1 - position)).then(|| ir.operand(inner, 0))
}

fn add(ir: &Ir, op: Op) -> Option<Value> {
    (0..2).find_map(|position| cancelled(ir, op, position, "complex.sub"))
}

fn sub(ir: &Ir, op: Op) -> Option<Value> {
    cancelled(ir, op, 0, "complex.add")
}

fn merge_bitcasts(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let inner = source(rw, op, "complex.bitcast").or_else(|| source(rw, op, "arith.bitcast"));
    let Some(value) = inner.filter(|value| *value != rw.operand(op, 0)) else { return Ok(false) };
    let (from, to) = (rw.type_of(value), rw.type_of(rw.result(op, 0)));
    let is_plain = |ty: Type| ty.is_signless_integer() || ty.as_float().is_some();
    let name = match (part_type(rw, from), part_type(rw, to)) {
        _ if from == to => return rw.replace_with(op, &[value]),
        (Some(_), None) | (None, Some(_)) => "complex.bitcast",
        (None, None) if is_plain(from) && is_plain(to) => "arith.bitcast",
        _ => return Ok(false),
    };
    let cast = rw.build_value(rw.place_before(op), name, &[value], to)?;
    rw.replace_with(op, &[cast])
}

/// A part of `-create(a, b)` to `-a` or `-b`.
fn negate_part(rw: &mut Rewriter<'_>, op: Op, position: usize) -> Result<bool> {
    let created = source(rw, op, "complex.neg").and_then(|whole| rw.defined_by(whole, "complex.create"));
    let Some(part) = created.map(|created| rw.operand(created, position)) else { return Ok(false) };
    let negated = rw.build_value(rw.place_before(op), "arith.negf", &[part], rw.type_of(part))?;
    rw.replace_with(op, &[negated])
}
