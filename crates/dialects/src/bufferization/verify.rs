//! Verifiers of the `bufferization` dialect.

use mlirite_core::ir::{Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{have_compatible_shapes, require};

use crate::shaped::checks::{
    CheckRow, attach_checks, check_inferred, dynamic_count, group_sizes, group_types, have_same_element, result_type,
};
use crate::shaped::shape_of;

const SIGNATURES: [CheckRow; 4] = [
    (&["alloc_tensor"], alloc_tensor),
    (&["dealloc"], dealloc),
    (&["materialize_in_destination"], materialize),
    (&["to_buffer", "to_tensor"], conversion),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, &SIGNATURES, &[]);
}

fn alloc_tensor(ir: &Ir, op: Op) -> Result<()> {
    let ([sizes, copies], [_, copy], result) = (group_sizes(ir, op), group_types(ir, op), result_type(ir, op));
    if copies > 0 {
        require!(ir, op, sizes == 0, "dynamic sizes not needed when copying a tensor");
        require!(ir, op, copy == result, "expected that `copy` and return type match");
    } else {
        let wanted = dynamic_count(shape_of(ir, result));
        require!(ir, op, sizes == wanted, "expected {wanted} dynamic sizes");
    }
    Ok(())
}

fn dealloc(ir: &Ir, op: Op) -> Result<()> {
    let [memrefs, conditions, retained] = group_sizes(ir, op);
    require!(ir, op, memrefs == conditions, "must have the same number of conditions as memrefs to deallocate");
    check_inferred(ir, op, &vec![Type::I1; retained])
}

fn materialize(ir: &Ir, op: Op) -> Result<()> {
    let [source, target] = group_types(ir, op);
    let is_buffer = matches!(ir.ty(target), TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. });
    let has = |flag| ir.property(op, flag).is_some();
    if is_buffer {
        require!(ir, op, ir.results(op).is_empty(), "memref 'dest' implies zero results");
    } else {
        require!(ir, op, ir.result_types(op).eq([target]), "result and 'dest' types must match");
        require!(ir, op, !has("restrict"), "'restrict' is valid only for memref destinations");
    }
    let fault = "'writable' must be specified if and only if the destination is of memref type";
    require!(ir, op, has("writable") == is_buffer, "{fault}");
    require!(ir, op, have_compatible_shapes(ir, [source, target]), "source/destination shapes are incompatible");
    Ok(())
}

/// A dialect's own tensors and buffers are not checked.
fn conversion(ir: &Ir, op: Op) -> Result<()> {
    let ([source], result) = (group_types(ir, op), result_type(ir, op));
    if [source, result].iter().all(|ty| ir.ty(*ty).element().is_some()) {
        require!(ir, op, ir.ty(source).shape() == ir.ty(result).shape(), "shapes do not match");
        require!(ir, op, have_same_element(ir, source, result), "element types do not match");
    }
    Ok(())
}
