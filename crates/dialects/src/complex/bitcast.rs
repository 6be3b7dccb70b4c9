//! `complex.bitcast`.

use mlirite_core::ir::{Ir, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::part_type;
use crate::hooks::Hooks;
use crate::ops::arith;
use crate::ops::complex::BitcastOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<BitcastOp>()
        .verify_signature(verify)
        .fold(fold)
        .patterns(&[("complex.merge-bitcasts", merge_bitcasts)]);
}

fn verify(ir: &Ir, op: BitcastOp) -> Result<()> {
    let (from, to) = (ir.type_of(op.operand(ir)), ir.type_of(op.result(ir)));
    if from == to {
        return Ok(());
    }
    let width = |ty: Type| match part_type(ir, ty) {
        Some(part) => part.bit_width().map(|width| 2 * width),
        None => ty.bit_width().filter(|_| ty != Type::INDEX),
    };
    require!(ir, *op, width(from).is_some(), "operand must be int/float/complex");
    require!(ir, *op, width(to).is_some(), "result must be int/float/complex");
    let has_one_complex = part_type(ir, from).is_some() != part_type(ir, to).is_some();
    require!(ir, *op, has_one_complex, "requires that either input or output has a complex type");
    require!(ir, *op, width(from) == width(to), "casting bitwidths do not match");
    Ok(())
}

fn fold(ir: &Ir, op: BitcastOp, _: Constants<'_>) -> Option<Value> {
    Some(op.operand(ir)).filter(|operand| ir.type_of(*operand) == ir.type_of(op.result(ir)))
}

fn merge_bitcasts(rw: &mut Rewriter<'_>, op: BitcastOp) -> Result<bool> {
    let inner = rw.defining::<BitcastOp>(op.operand(rw)).map(|inner| inner.operand(rw));
    let inner = inner.or_else(|| Some(rw.defining::<arith::BitcastOp>(op.operand(rw))?.r#in(rw)));
    let Some(value) = inner.filter(|value| *value != op.operand(rw)) else { return Ok(false) };
    let (from, to) = (rw.type_of(value), rw.type_of(op.result(rw)));
    let is_plain = |ty: Type| ty.is_signless_integer() || ty.as_float().is_some();
    let name = match (part_type(rw, from), part_type(rw, to)) {
        _ if from == to => return rw.replace_with(*op, &[value]),
        (Some(_), None) | (None, Some(_)) => BitcastOp::NAME,
        (None, None) if is_plain(from) && is_plain(to) => arith::BitcastOp::NAME,
        _ => return Ok(false),
    };
    let cast = rw.build_value(rw.place_before(*op), name, &[value], to)?;
    rw.replace_with(*op, &[cast])
}
