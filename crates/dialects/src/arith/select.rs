//! `arith.select`.

use mlirite_core::ir::{Attr, Blob, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::Repeatable;
use mlirite_core::verify::require;
use mlirite_numeric::ApInt;
use smallvec::SmallVec;

use super::constant::build_constant;
use super::elements::splat;
use super::{operands_of, result_type};
use crate::hooks::Hooks;
use crate::ops::arith::{CmpIOp, CmpIPredicate, ExtUIOp, SelectOp, XOrIOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<SelectOp>().syntax(parse, print).with(Repeatable).verify_signature(verify).fold(fold).patterns(&[
        ("arith.select-same-condition", same_condition),
        ("arith.select-negated", negated_condition),
        ("arith.select-zero-or-one", zero_or_one),
    ]);
}

/// `%condition, %a, %b : type`, with the condition's type before that if it is not `i1`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (position, mut operands) = (parser.position(), SmallVec::<[_; 3]>::new());
    parser.operands(&mut operands)?;
    if operands.len() != 3 {
        return Err(parser.error(position, "expected 3 operands"));
    }
    parser.optional_attr_dict(state)?;
    let first = parser.colon_type()?;
    let (condition, result) = if parser.eat(",") { (first, parser.ty()?) } else { (Type::I1, first) };
    state.result_types.push(result);
    parser.resolve_all(&operands, &[condition, result, result], state.position, &mut state.operands)
}

fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.operands(ir.operands(op));
    printer.attr_dict(op, &[]);
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1).filter(|condition| *condition != Type::I1).chain(ir.result_types(op)));
    Ok(())
}

fn verify(ir: &Ir, op: SelectOp) -> Result<()> {
    let (condition, result) = (ir.type_of(op.condition(ir)), ir.type_of(op.result(ir)));
    if condition == Type::I1 {
        return Ok(());
    }
    let fits = ir.ty(result).element().is_some() && ir.ty(condition).shape() == ir.ty(result).shape();
    require!(ir, *op, fits, "failed to verify that condition is signless i1 or has matching shape");
    let wanted = ir.with_element(result, Type::I1);
    require!(
        ir,
        *op,
        condition == wanted,
        "expected condition type to have the same shape as the result type, expected {}, but got {}",
        ir.quoted(wanted),
        ir.quoted(condition)
    );
    Ok(())
}

fn fold(ir: &Ir, op: SelectOp, constants: Constants<'_>) -> Option<Folded> {
    let (condition, if_true, if_false) = (op.condition(ir), op.true_value(ir), op.false_value(ir));
    let bit = |index: usize| splat::<ApInt>(ir, constants[index]).filter(|it| it.width() == 1).map(|it| it.is_one());
    let is_poison = |index: usize| constants[index].is_some_and(|attr| crate::ub::is_poison(ir, attr));
    Some(Folded::Value(match bit(0) {
        _ if if_true == if_false => if_true,
        Some(true) => if_true,
        Some(false) => if_false,
        None if is_poison(1) => if_false,
        None if is_poison(2) => if_true,
        None if (bit(1), bit(2)) == (Some(true), Some(false)) && ir.type_of(condition) == result_type(ir, *op) => {
            condition
        }
        None => match predicate_between(ir, condition, if_true, if_false) {
            Some(CmpIPredicate::Eq) => if_false,
            Some(CmpIPredicate::Ne) => if_true,
            _ => return select_elements(ir, constants).map(Folded::Constant),
        },
    }))
}

/// The predicate of `condition`, if it compares `a` and `b` in either order.
fn predicate_between(ir: &Ir, condition: Value, a: Value, b: Value) -> Option<CmpIPredicate> {
    let comparison = ir.defining::<CmpIOp>(condition)?;
    [(a, b), (b, a)].contains(&(comparison.lhs(ir), comparison.rhs(ir))).then(|| comparison.predicate(ir))
}

fn select_elements(ir: &Ir, constants: Constants<'_>) -> Option<Attr> {
    let (mask, if_true, if_false) =
        (ir.as_dense(constants[0]?)?, ir.as_dense(constants[1]?)?, ir.as_dense(constants[2]?)?);
    let elements =
        (0..mask.count as usize).map(|index| if mask.get(index) == [0] { if_false } else { if_true }.get(index));
    ir.dense_attr(if_true.ty, Blob::new(elements.flatten().copied().collect::<Vec<u8>>()))
}

/// `select(c, a, select(c, b, d))` is `select(c, a, d)`, and likewise for the true value.
fn same_condition(rw: &mut Rewriter<'_>, op: SelectOp) -> Result<bool> {
    for position in [op.false_value_range(rw).start, op.true_value_range(rw).start] {
        let inner = rw.defining::<SelectOp>(rw.operand(*op, position));
        if let Some(inner) = inner.filter(|inner| inner.condition(rw) == op.condition(rw)) {
            rw.ir.set_operand(*op, position, rw.ir.operand(*inner, position));
            return Ok(true);
        }
    }
    Ok(false)
}

/// `select(!c, a, b)` is `select(c, b, a)`.
fn negated_condition(rw: &mut Rewriter<'_>, op: SelectOp) -> Result<bool> {
    let condition = op.condition(rw);
    match operands_of::<XOrIOp>(rw, condition) {
        Some((original, mask)) if rw.constant_value(mask) == Some(Attr::TRUE) && original != condition => {
            let operands = [original, op.false_value(rw), op.true_value(rw)];
            rw.set_operands(*op, &operands);
            Ok(true)
        }
        _ => Ok(false),
    }
}

/// Choosing between 0 and 1 is the condition or its negation, extended.
fn zero_or_one(rw: &mut Rewriter<'_>, op: SelectOp) -> Result<bool> {
    let (mut bit, ty) = (op.condition(rw), rw.type_of(op.result(rw)));
    let number = |value| rw.as_integer(rw.constant_value(value)?)?.to_u64();
    let Some(if_true @ (0 | 1)) = number(op.true_value(rw)).filter(|_| ty.is_signless_integer()) else {
        return Ok(false);
    };
    if number(op.false_value(rw)) != Some(1 - if_true) {
        return Ok(false);
    }
    let place = rw.place_before(*op);
    if if_true == 0 {
        let mask = build_constant(rw, place, Attr::TRUE)?;
        bit = rw.build_value(place, XOrIOp::NAME, &[bit, mask], Type::I1)?;
    }
    if ty != Type::I1 {
        bit = rw.build_value(place, ExtUIOp::NAME, &[bit], ty)?;
    }
    rw.replace_with(*op, &[bit])
}
