//! What the dialects of tensors, buffers and vectors have in common.

pub mod casts;
pub mod checks;
pub mod constants;
pub mod destination;
pub mod dims;
pub mod edits;
pub mod effects;
pub mod evaluate;
pub mod hooks;
pub mod maps;
pub mod merge_reshapes;
pub mod mixed;
pub mod mixed_slice;
pub mod reshapes;
pub mod slices;

use mlirite_core::ir::{Interner, Ir, Op, Type, TypeKind, Value};
use mlirite_core::text::shared_syntax::subscripts::Values;
use smallvec::SmallVec;

/// The operands of each group, for a hook that several ops share. All are empty if `op` does not fit its definition.
pub fn operand_groups<const N: usize>(ir: &Ir, op: Op) -> [Values; N] {
    let ranges = ir.operand_ranges(op).unwrap_or_default();
    let mut groups = std::array::from_fn(|_| Values::new());
    for (group, range) in groups.iter_mut().zip(&ranges) {
        range.clone().for_each(|at| group.push(ir.operand(op, at)));
    }
    groups
}

/// The sizes of a ranked type; none for any other.
pub fn shape_of(interner: &Interner, ty: Type) -> &[i64] {
    interner.ty(ty).shape().unwrap_or_default()
}

/// Like [`shape_of`], for the type of a value.
pub fn shape(ir: &Ir, value: Value) -> &[i64] {
    shape_of(ir, ir.type_of(value))
}

pub fn is_memref(interner: &Interner, ty: Type) -> bool {
    matches!(interner.ty(ty), TypeKind::MemRef { .. })
}

pub fn is_tensor(interner: &Interner, ty: Type) -> bool {
    matches!(interner.ty(ty), TypeKind::Tensor { .. })
}

/// A dimension of a vector: its size, and whether that is scaled at run time.
pub type VectorDim = (i64, bool);

pub type VectorDims = SmallVec<[VectorDim; 4]>;

/// `None` unless `ty` is a vector.
pub fn as_vector_dims(interner: &Interner, ty: Type) -> Option<VectorDims> {
    let TypeKind::Vector { shape, scalable, .. } = interner.ty(ty) else { return None };
    Some(shape.iter().copied().zip(scalable.iter().copied()).collect())
}

pub fn vector_type(interner: &Interner, dims: &[VectorDim], element: Type) -> Type {
    let (shape, scalable): (Vec<i64>, Vec<bool>) = dims.iter().copied().unzip();
    interner.intern_type(TypeKind::Vector { shape: &shape, scalable: &scalable, element })
}

/// The integers of a property that is a dense array or an array; none if it is absent.
pub fn integers(ir: &Ir, op: Op, property: &str) -> Vec<i64> {
    let Some(attr) = ir.property(op, property) else { return Vec::new() };
    match ir.as_i64_array(attr) {
        Some(values) => values.collect(),
        None => ir.as_array(attr).unwrap_or_default().iter().filter_map(|item| ir.as_i64(*item)).collect(),
    }
}
