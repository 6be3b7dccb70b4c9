//! Folds and patterns of the `arith` dialect. Each result is one that the original op could have had.

mod cast;
mod compare;
pub(crate) mod elements;
pub(crate) mod flags;
mod float;
mod integer;
mod reassociate;
mod select;
mod wide;
mod words;

pub use compare::predicates_agree;
pub use flags::never_wraps;
use mlirite_core::ir::{Attr, AttrKind, InsertPoint, Ir, Location, Op, Result, Type, Value};
use mlirite_core::rewrite::{ConstantMaterializer, LocalRules, Rewriter};
use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(materialize));
    dialect.attachments.attach(LocalRules);
    cast::attach(dialect);
    compare::attach(dialect);
    float::attach(dialect);
    integer::attach(dialect);
    reassociate::attach(dialect);
    select::attach(dialect);
    wide::attach(dialect);
}

pub(crate) fn materialize(
    rw: &mut Rewriter<'_>,
    point: InsertPoint,
    value: Attr,
    ty: Type,
    at: Location,
) -> Result<Option<Value>> {
    let has_sign = rw.element_or_self(ty).as_integer().is_some() && !rw.element_or_self(ty).is_signless_integer();
    match rw.attr(value) {
        AttrKind::Dialect { .. } => crate::ub::materialize_poison(rw, point, value, ty, at),
        AttrKind::String { .. } | AttrKind::Opaque { .. } => Ok(None),
        _ if has_sign || rw.type_of_attr(value) != Some(ty) => Ok(None),
        _ => rw.build_constant((point, at), value).map(Some),
    }
}

#[inline]
fn result_type(ir: &Ir, op: Op) -> Type {
    ir.type_of(ir.result(op, 0))
}

#[inline]
fn both_operands(ir: &Ir, op: Op) -> (Value, Value) {
    (ir.operand(op, 0), ir.operand(op, 1))
}

/// The operands of the binary op called `name` that defines `value`.
#[inline]
fn operands_of(ir: &Ir, value: Value, name: &str) -> Option<(Value, Value)> {
    ir.defined_by(value, name).map(|op| both_operands(ir, op))
}

/// The op called `name` that defines `value`, with its first operand.
#[inline]
fn source_of(ir: &Ir, value: Value, name: &str) -> Option<(Op, Value)> {
    ir.defined_by(value, name).map(|op| (op, ir.operand(op, 0))).filter(|(_, source)| *source != value)
}

/// The width of the integers, indices or floats of a value.
fn element_width(ir: &Ir, value: Value) -> u32 {
    ir.element_or_self(ir.type_of(value)).bit_width().unwrap_or(0)
}
