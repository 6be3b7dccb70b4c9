//! Ops that read and write buffers and tensors.

use mlirite_core::ir::{AffineExprKind, HashSet, Ir, Op, Result, Type};
use mlirite_core::verify::require;

use super::lanes;
use crate::memref::layout::{Strided, memory_space};
use crate::shaped::checks::{
    check_alignment, group_sizes, group_types, have_same_element, product, rank, result_type, source_and_result,
};
use crate::shaped::maps::Map;
use crate::shaped::{is_tensor, shape_of};
use crate::vector::syntax::mask_type;

fn check_indices(ir: &Ir, op: Op, base: Type, indices: usize) -> Result<()> {
    require!(ir, op, indices == rank(ir, base), "requires {} indices", rank(ir, base));
    check_alignment(ir, op)
}

fn check_contiguous(ir: &Ir, op: Op, base: Type, vector: Type, indices: usize) -> Result<()> {
    let has_unit_stride = Strided::of(ir, base).is_some_and(|form| form.strides.last().is_none_or(|last| *last == 1));
    let is_single = lanes(ir, vector).iter().all(|lane| *lane == (1, false));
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

pub fn load(ir: &Ir, op: Op) -> Result<()> {
    let ([base], [_, indices]) = (group_types(ir, op), group_sizes(ir, op));
    check_contiguous(ir, op, base, result_type(ir, op), indices)
}

pub fn store(ir: &Ir, op: Op) -> Result<()> {
    let ([vector, base], [_, _, indices]) = (group_types(ir, op), group_sizes(ir, op));
    check_contiguous(ir, op, base, vector, indices)
}

/// The operand group at `MASK` is followed by the vector to store, or by the one that fills the gaps of a load.
pub fn masked<const MASK: usize>(ir: &Ir, op: Op) -> Result<()> {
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

fn check_transfer(ir: &Ir, op: Op, [base, vector, mask]: [Type; 3], indices: usize, may_broadcast: bool) -> Result<()> {
    check_indices(ir, op, base, indices)?;
    let bits = |ty| {
        Some(product([shape_of(ir, ty).last().map_or(1, |size| *size), ir.element_or_self(ty).bit_width()?.into()]))
    };
    let fits = bits(vector).zip(bits(ir.element_or_self(base))).is_none_or(|(row, unit)| unit == 0 || row % unit == 0);
    let fault = "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth";
    require!(ir, op, fits, "{fault} of the source element type");
    let map = Map::named(ir, op, "permutation_map");
    let fits = map.results.len() + rank(ir, ir.element_or_self(base)) == rank(ir, vector);
    require!(ir, op, fits, "requires a permutation_map with result dims of the same rank as the vector type");
    require!(ir, op, map.symbols == 0, "requires permutation_map without symbols");
    let fault = "requires a permutation_map with input dims of the same rank as the source type";
    require!(ir, op, map.dims == rank(ir, base), "{fault}");
    let mut seen = HashSet::new();
    for expr in map.results {
        let fits = match ir.affine_expr(*expr) {
            AffineExprKind::Dim(dim) => seen.insert(dim),
            other => other == AffineExprKind::Constant(0) && (may_broadcast || map.dims == 0),
        };
        require!(ir, op, fits, "requires a projected permutation_map, with broadcast dimensions only in a read");
    }
    let flags = ir.property(op, "in_bounds").and_then(|flags| ir.as_array(flags)).unwrap_or_default();
    require!(
        ir,
        op,
        flags.len() == map.results.len(),
        "expects the in_bounds attr of same rank as permutation_map results"
    );
    if mask != Type::NONE {
        let (inferred, given) = (mask_type(ir, vector, map), mask);
        let fits = inferred == given;
        require!(
            ir,
            op,
            fits,
            "inferred mask type ({}) and mask operand type ({}) don't match",
            ir.quoted(inferred),
            ir.quoted(given)
        );
    }
    Ok(())
}

/// A buffer as one whose elements are vectors that span its last dimensions.
pub fn type_cast(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    let flat = |ty| {
        ([shape_of(ir, ty), shape_of(ir, ir.element_or_self(ty))].concat(), ir.element_or_self(ir.element_or_self(ty)))
    };
    let (before, after) = (flat(source), flat(result));
    require!(ir, op, memory_space(ir, source) == memory_space(ir, result), "expects result in same memory space");
    require!(ir, op, before.1 == after.1, "expects result and operand with same underlying scalar type");
    require!(
        ir,
        op,
        before.0 == after.0,
        "expects concatenated result and operand shapes to be equal: {}",
        ir.quoted(result)
    );
    Ok(())
}

pub fn transfer_read(ir: &Ir, op: Op) -> Result<()> {
    let ([base, _, padding, mask], [_, indices]) = (group_types(ir, op), group_sizes(ir, op));
    require!(
        ir,
        op,
        padding == ir.element_or_self(base),
        "requires formal padding and source of the same elemental type"
    );
    check_transfer(ir, op, [base, result_type(ir, op), mask], indices, true)
}

pub fn transfer_write(ir: &Ir, op: Op) -> Result<()> {
    let ([vector, base, _, mask], [_, _, indices]) = (group_types(ir, op), group_sizes(ir, op));
    require!(
        ir,
        op,
        ir.result_types(op).eq(is_tensor(ir, base).then_some(base)),
        "expected a result only for a tensor, of its type"
    );
    check_transfer(ir, op, [base, vector, mask], indices, false)
}
