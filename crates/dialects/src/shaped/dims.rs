//! `dim` and `rank`, of tensors and of buffers.

use mlirite_core::ir::{Attr, DYNAMIC, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Fold, Folded};
use mlirite_core::verify::require;

use super::casts::cast_source;
use super::checks::group_types;
use super::slices::{Slice, kept_dims};
use super::{integers, operand_groups, shape_of};
use crate::ops::{memref, tensor};

/// `dim`, whose operand must have a dimension to ask for.
pub fn check_dim(ir: &Ir, op: Op) -> Result<()> {
    let [source] = group_types(ir, op);
    let has_dims = ir.ty(source).shape().is_none_or(|shape| !shape.is_empty());
    require!(ir, op, has_dims, "operand #0 must be non-0-ranked or unranked, but got {}", ir.quoted(source));
    Ok(())
}

pub fn fold_rank(ir: &Ir, source: Value) -> Option<Attr> {
    Some(ir.i64_attr(Type::INDEX, ir.ty(ir.type_of(source)).shape()?.len() as i64))
}

pub fn fold_dim(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Fold {
    let source = ir.operand(op, 0);
    let dim = constants[1].and_then(|index| usize::try_from(ir.as_i64(index)?).ok());
    if let Some(size) = dim.and_then(|dim| dim_size(ir, source, dim)) {
        return Fold::to(size);
    }
    // An unranked source says less than the cast.
    match cast_source(ir, source).filter(|inner| !shape_of(ir, ir.type_of(*inner)).is_empty() && dim.is_some()) {
        Some(inner) => {
            ir.set_operand(op, 0, inner);
            Fold::InPlace
        }
        None => Fold::Unchanged,
    }
}

/// The constant in the type of `value`, or the operand that the size was made from.
fn dim_size(ir: &Ir, value: Value, dim: usize) -> Option<Folded> {
    let shape = shape_of(ir, ir.type_of(value));
    if *shape.get(dim)? != DYNAMIC {
        return Some(ir.i64_attr(Type::INDEX, shape[dim]).into());
    }
    let op = ir.defining_op(value).filter(|op| ir.op_info(*op).is_registered())?;
    let [first, second, third] = operand_groups(ir, op);
    let (sizes, dim, operands) = match ir.op_name_text(op) {
        tensor::EmptyOp::NAME | tensor::GenerateOp::NAME | memref::AllocOp::NAME | memref::AllocaOp::NAME => {
            (shape.to_vec(), dim, first)
        }
        tensor::SplatOp::NAME => (shape.to_vec(), dim, second),
        memref::ViewOp::NAME => (shape.to_vec(), dim, third),
        tensor::ExpandShapeOp::NAME | memref::ExpandShapeOp::NAME => {
            (integers(ir, op, tensor::ExpandShapeOp::STATIC_OUTPUT_SHAPE), dim, second)
        }
        tensor::ExtractSliceOp::NAME | memref::SubViewOp::NAME => {
            let sizes = Slice::of(ir, op).sizes;
            let dim = *kept_dims(&sizes, shape)?.get(dim)?;
            (sizes, dim, third)
        }
        _ => return None,
    };
    match *sizes.get(dim)? {
        DYNAMIC => {
            operands.get(sizes[..dim].iter().filter(|size| **size == DYNAMIC).count()).copied().map(Folded::Value)
        }
        size => Some(ir.i64_attr(Type::INDEX, size).into()),
    }
}
