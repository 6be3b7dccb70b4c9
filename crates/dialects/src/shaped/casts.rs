//! What the casts of tensors and of buffers share.

use mlirite_core::ir::{Ir, Op, Result, Type, Value};
use mlirite_core::verify::require;

use super::checks::{group_types, result_type};
use crate::ops::{memref, tensor};

/// `is_compatible` decides about the types of the first operand and the result.
pub fn check_cast(ir: &Ir, op: Op, is_compatible: impl Fn(Type, Type) -> bool) -> Result<()> {
    let ([source], target) = (group_types(ir, op), result_type(ir, op));
    let fault = "are cast incompatible";
    let fits = is_compatible(source, target);
    require!(ir, op, fits, "operand type {} and result type {} {fault}", ir.quoted(source), ir.quoted(target));
    Ok(())
}

/// `value`, if it can replace the result of `op`.
pub fn if_of_result_type(ir: &Ir, op: Op, value: Value) -> Option<Value> {
    (ir.type_of(value) == result_type(ir, op)).then_some(value)
}

/// What `value` is a cast of.
pub fn cast_source(ir: &Ir, value: Value) -> Option<Value> {
    let of_tensor = ir.defining::<tensor::CastOp>(value).map(|cast| cast.source(ir));
    let source = of_tensor.or_else(|| ir.defining::<memref::CastOp>(value).map(|cast| cast.source(ir)))?;
    (source != value).then_some(source)
}

/// A cast of `source` that changes nothing, or that undoes the cast before it.
pub fn fold_cast(ir: &Ir, op: Op, source: Value) -> Option<Value> {
    if_of_result_type(ir, op, source).or_else(|| if_of_result_type(ir, op, cast_source(ir, source)?))
}
