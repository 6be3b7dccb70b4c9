//! The fold and the patterns of `arith.select`.

use mlirite_core::ir::{Attr, Blob, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use super::compare::IntegerPredicate;
use super::elements::splat;
use super::{both_operands, operands_of, result_type};

const SELECT: &str = "arith.select";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_fold(SELECT, fold);
    dialect.attach_patterns(
        SELECT,
        &[
            ("arith.select-same-condition", same_condition),
            ("arith.select-negated", negated_condition),
            ("arith.select-zero-or-one", zero_or_one),
        ],
    );
}

fn parts(ir: &Ir, select: Op) -> [Value; 3] {
    [0, 1, 2].map(|index| ir.operand(select, index))
}

fn fold(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let [condition, if_true, if_false] = parts(ir, op);
    let bit = |index: usize| splat::<ApInt>(ir, constants[index]).filter(|it| it.width() == 1).map(|it| it.is_one());
    let is_poison = |index: usize| constants[index].is_some_and(|attr| crate::ub::is_poison(ir, attr));
    Some(Folded::Value(match bit(0) {
        _ if if_true == if_false => if_true,
        Some(true) => if_true,
        Some(false) => if_false,
        None if is_poison(1) => if_false,
        None if is_poison(2) => if_true,
        None if (bit(1), bit(2)) == (Some(true), Some(false)) && ir.type_of(condition) == result_type(ir, op) => {
            condition
        }
        None => match compared_arms(ir, condition, if_true, if_false) {
            Some(IntegerPredicate::EQUAL) => if_false,
            Some(IntegerPredicate::NOT_EQUAL) => if_true,
            _ => return select_elements(ir, constants).map(Folded::Constant),
        },
    }))
}

/// The predicate of `condition`, if it compares the two arms.
fn compared_arms(ir: &Ir, condition: Value, a: Value, b: Value) -> Option<IntegerPredicate> {
    let comparison = ir.defined_by(condition, "arith.cmpi")?;
    [(a, b), (b, a)].contains(&both_operands(ir, comparison)).then(|| IntegerPredicate::of(ir, comparison))
}

fn select_elements(ir: &Ir, constants: Constants<'_>) -> Option<Attr> {
    let (mask, if_true, if_false) =
        (ir.as_dense(constants[0]?)?, ir.as_dense(constants[1]?)?, ir.as_dense(constants[2]?)?);
    let elements =
        (0..mask.count as usize).map(|index| if mask.get(index) == [0] { if_false } else { if_true }.get(index));
    ir.dense_attr(if_true.ty, Blob::new(elements.flatten().copied().collect::<Vec<u8>>()))
}

/// An arm that selects on the same condition is known to take the same side.
fn same_condition(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    for arm in [2, 1] {
        let inner =
            rw.defined_by(rw.operand(op, arm), SELECT).filter(|inner| rw.operand(*inner, 0) == rw.operand(op, 0));
        if let Some(inner) = inner {
            rw.ir.set_operand(op, arm, rw.ir.operand(inner, arm));
            return Ok(true);
        }
    }
    Ok(false)
}

fn negated_condition(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let [condition, if_true, if_false] = parts(rw, op);
    match operands_of(rw, condition, "arith.xori") {
        Some((original, mask)) if rw.constant_value(mask) == Some(Attr::TRUE) && original != condition => {
            rw.set_operands(op, &[original, if_false, if_true]);
            Ok(true)
        }
        _ => Ok(false),
    }
}

/// Choosing between 0 and 1 is the condition or its negation, extended.
fn zero_or_one(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let ([mut bit, if_true, if_false], ty) = (parts(rw, op), result_type(rw, op));
    let number = |value| rw.as_integer(rw.constant_value(value)?)?.to_u64();
    let Some(if_true @ (0 | 1)) = number(if_true).filter(|_| ty.is_signless_integer()) else { return Ok(false) };
    if number(if_false) != Some(1 - if_true) {
        return Ok(false);
    }
    let place = rw.place_before(op);
    if if_true == 0 {
        let mask = rw.build_constant(place, Attr::TRUE)?;
        bit = rw.build_value(place, "arith.xori", &[bit, mask], Type::I1)?;
    }
    if ty != Type::I1 {
        bit = rw.build_value(place, "arith.extui", &[bit], ty)?;
    }
    rw.replace_with(op, &[bit])
}
