//! `complex.create`, `complex.re` and `complex.im`.

use mlirite_core::ir::{Ir, Op, Result, Value};
use mlirite_core::rewrite::{Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;

use super::parts_of;
use crate::hooks::Hooks;
use crate::ops::arith::NegFOp;
use crate::ops::complex::{CreateOp, ImOp, NegOp, ReOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<CreateOp>().fold(fold_create);
    dialect
        .hooks::<ReOp>()
        .fold(|ir, op, constants| fold_part(ir, op, constants, 0))
        .patterns(&[("complex.negate-part", |rw, op: Op| negate_part(rw, op, 0))]);
    dialect
        .hooks::<ImOp>()
        .fold(|ir, op, constants| fold_part(ir, op, constants, 1))
        .patterns(&[("complex.negate-part", |rw, op: Op| negate_part(rw, op, 1))]);
}

/// `create(re(z), im(z))` is `z`.
fn fold_create(ir: &Ir, op: CreateOp, _: Constants<'_>) -> Option<Value> {
    let (real, imaginary) = (ir.defining::<ReOp>(op.real(ir))?, ir.defining::<ImOp>(op.imaginary(ir))?);
    Some(real.complex(ir)).filter(|whole| *whole == imaginary.complex(ir))
}

/// `position` is 0 for the real part and 1 for the imaginary one.
fn fold_part(ir: &Ir, op: Op, constants: Constants<'_>, position: usize) -> Option<Folded> {
    match constants[0].and_then(|constant| parts_of(ir, constant)) {
        Some(parts) => Some(parts[position].into()),
        None => Some(ir.operand(*ir.defining::<CreateOp>(ir.operand(op, 0))?, position).into()),
    }
}

/// A part of `-create(a, b)` to `-a` or `-b`.
fn negate_part(rw: &mut Rewriter<'_>, op: Op, position: usize) -> Result<bool> {
    let created = rw.defining::<NegOp>(rw.operand(op, 0)).and_then(|neg| rw.defining::<CreateOp>(neg.complex(rw)));
    let Some(part) = created.map(|created| rw.operand(*created, position)) else { return Ok(false) };
    let negated = rw.build_value(rw.place_before(op), NegFOp::NAME, &[part], rw.type_of(part))?;
    rw.replace_with(op, &[negated])
}
