//! Ops between tensors and buffers: `to_buffer`, `to_tensor` and `materialize_in_destination`.

use mlirite_core::ir::{Ir, Op, Result, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{have_compatible_shapes, require};

use crate::hooks::Hooks;
use crate::ops::bufferization::{MaterializeInDestinationOp, ToBufferOp, ToTensorOp};
use crate::shaped::checks::{group_types, have_same_element, result_type};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<MaterializeInDestinationOp>().verify_signature(verify_materialize);
    for name in [ToBufferOp::NAME, ToTensorOp::NAME] {
        dialect.hooks_of(name).verify_signature(verify_conversion);
    }
}

fn verify_materialize(ir: &Ir, op: MaterializeInDestinationOp) -> Result<()> {
    let (source, target) = (ir.type_of(op.source(ir)), ir.type_of(op.dest(ir)));
    let is_buffer = matches!(ir.ty(target), TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. });

    if is_buffer {
        require!(ir, op, ir.results(*op).is_empty(), "memref 'dest' implies zero results");
    } else {
        require!(ir, op, ir.result_types(*op).eq([target]), "result and 'dest' types must match");
        require!(ir, op, !op.restrict(ir), "'restrict' is valid only for memref destinations");
    }
    let fault = "'writable' must be specified if and only if the destination is of memref type";
    require!(ir, op, op.writable(ir) == is_buffer, "{fault}");
    require!(ir, op, have_compatible_shapes(ir, [source, target]), "source/destination shapes are incompatible");
    Ok(())
}

/// A dialect's own tensors and buffers are not checked.
fn verify_conversion(ir: &Ir, op: Op) -> Result<()> {
    let ([source], result) = (group_types(ir, op), result_type(ir, op));
    if [source, result].iter().all(|ty| ir.ty(*ty).element().is_some()) {
        require!(ir, op, ir.ty(source).shape() == ir.ty(result).shape(), "shapes do not match");
        require!(ir, op, have_same_element(ir, source, result), "element types do not match");
    }
    Ok(())
}
