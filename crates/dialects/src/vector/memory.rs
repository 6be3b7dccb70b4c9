//! Loads and stores, plain and masked.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::vector_dims;
use crate::hooks::Hooks;
use crate::memref::layout::Strided;
use crate::ops::vector::{
    CompressStoreOp, ExpandLoadOp, GatherOp, LoadOp, MaskedLoadOp, MaskedStoreOp, ScatterOp, StoreOp,
};
use crate::shaped::checks::{check_alignment, group_sizes, group_types, have_same_element, rank};
use crate::shaped::{is_tensor, shape_of};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<LoadOp>().verify_signature(verify_load);
    dialect.hooks::<StoreOp>().verify_signature(verify_store);
    for name in [MaskedLoadOp::NAME, MaskedStoreOp::NAME, ExpandLoadOp::NAME, CompressStoreOp::NAME] {
        dialect.hooks_of(name).verify_signature(verify_masked::<2>);
    }
    for name in [GatherOp::NAME, ScatterOp::NAME] {
        dialect.hooks_of(name).verify_signature(verify_masked::<3>);
    }
}

pub fn check_indices(ir: &Ir, op: Op, base: Type, indices: usize) -> Result<()> {
    require!(ir, op, indices == rank(ir, base), "requires {} indices", rank(ir, base));
    check_alignment(ir, op)
}

fn check_contiguous(ir: &Ir, op: Op, base: Type, vector: Type, indices: usize) -> Result<()> {
    let has_unit_stride = Strided::of(ir, base).is_some_and(|form| form.strides.last().is_none_or(|last| *last == 1));
    let is_single = vector_dims(ir, vector).iter().all(|dim| *dim == (1, false));
    require!(ir, op, has_unit_stride || is_single, "most minor memref dim must have unit stride");
    let element = ir.element_or_self(base);
    require!(
        ir,
        op,
        element == vector || element == ir.element_or_self(vector),
        "base and vector element types should match"
    );
    check_indices(ir, op, base, indices)
}

fn verify_load(ir: &Ir, op: LoadOp) -> Result<()> {
    let (base, indices) = (ir.type_of(op.base(ir)), op.indices_range(ir).len());
    check_contiguous(ir, *op, base, ir.type_of(op.result(ir)), indices)
}

fn verify_store(ir: &Ir, op: StoreOp) -> Result<()> {
    let (vector, base, indices) =
        (ir.type_of(op.value_to_store(ir)), ir.type_of(op.base(ir)), op.indices_range(ir).len());
    check_contiguous(ir, *op, base, vector, indices)
}

/// The operand group at `MASK` is followed by the vector to store, or by the one that fills the gaps of a load.
fn verify_masked<const MASK: usize>(ir: &Ir, op: Op) -> Result<()> {
    let (types, [_, indices]): ([Type; 5], _) = (group_types(ir, op), group_sizes(ir, op));
    let (base, vector) = (types[0], types[MASK + 1]);
    require!(ir, op, have_same_element(ir, base, vector), "base and vector element type should match");
    check_indices(ir, op, base, indices)?;
    let fits = types[2..=MASK].iter().all(|ty| shape_of(ir, *ty) == shape_of(ir, vector));
    require!(ir, op, fits, "expected vector shape to match mask and indices shape");
    let fits = ir.result_types(op).all(|result| result == vector || result == base && is_tensor(ir, base));
    require!(ir, op, fits, "expected pass_thru of same type as result type");
    Ok(())
}
