//! Checks that ops of several dialects make.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result, Type};
use mlirite_core::verify::require;

use super::shape_of;

/// The type of the first operand of each group; `none` for an empty group.
pub fn group_types<const N: usize>(ir: &Ir, op: Op) -> [Type; N] {
    super::operand_groups(ir, op).map(|group| group.first().map_or(Type::NONE, |first| ir.type_of(*first)))
}

pub fn group_sizes<const N: usize>(ir: &Ir, op: Op) -> [usize; N] {
    super::operand_groups(ir, op).map(|group| group.len())
}

/// The type of the first result; `none` if there is none.
pub fn result_type(ir: &Ir, op: Op) -> Type {
    ir.result_types(op).next().unwrap_or(Type::NONE)
}

pub fn rank(ir: &Ir, ty: Type) -> usize {
    shape_of(ir, ty).len()
}

pub fn dynamic_count(sizes: &[i64]) -> usize {
    sizes.iter().filter(|size| **size == DYNAMIC).count()
}

/// Whether two sizes, strides or offsets can be equal at run time.
pub fn may_equal(left: i64, right: i64) -> bool {
    left == right || left == DYNAMIC || right == DYNAMIC
}

pub fn may_all_equal(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(left, right)| may_equal(*left, *right))
}

/// The sum, which is dynamic if a term is or if it overflows.
pub fn sum(terms: impl IntoIterator<Item = i64>) -> i64 {
    terms.into_iter().try_fold(0i64, |sum, term| sum.checked_add(term).filter(|_| term != DYNAMIC)).unwrap_or(DYNAMIC)
}

/// Like [`sum`], but zero if a factor is.
pub fn product(factors: impl IntoIterator<Item = i64>) -> i64 {
    factors.into_iter().fold(1, |product, factor| match (product, factor) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => product.checked_mul(factor).unwrap_or(DYNAMIC),
    })
}

pub fn size_text(size: i64) -> String {
    if size == DYNAMIC { "dynamic".into() } else { size.to_string() }
}

/// `2x?`.
pub fn shape_text(shape: &[i64]) -> String {
    shape.iter().map(|size| if *size == DYNAMIC { "?".into() } else { size.to_string() }).collect::<Vec<_>>().join("x")
}

/// `dims` as positions, if each is below `rank` and none repeats.
pub fn distinct_dims(dims: &[i64], rank: usize) -> Option<Vec<usize>> {
    let mut is_taken = smallvec::SmallVec::<[bool; 16]>::from_elem(false, rank);
    let take = |dim: &i64| is_taken.get_mut(*dim as usize).is_some_and(|it| !std::mem::replace(it, true));
    dims.iter().all(take).then(|| dims.iter().map(|dim| *dim as usize).collect())
}

pub fn as_permutation(dims: &[i64]) -> Option<Vec<usize>> {
    distinct_dims(dims, dims.len())
}

/// The permutation that undoes `order`.
pub fn inverse(order: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; order.len()];
    order.iter().enumerate().for_each(|(position, dim)| inverse[*dim] = position);
    inverse
}

/// `items` without those at `positions`.
pub fn without<T: Copy>(items: &[T], positions: &[usize]) -> Vec<T> {
    items.iter().enumerate().filter(|(at, _)| !positions.contains(at)).map(|(_, item)| *item).collect()
}

/// Those of `items` at `positions`, in that order.
pub fn picked<T: Copy>(items: &[T], positions: &[usize]) -> Vec<T> {
    positions.iter().map(|at| items[*at]).collect()
}

pub fn have_same_element(ir: &Ir, left: Type, right: Type) -> bool {
    ir.element_or_self(left) == ir.element_or_self(right)
}

/// The op's `alignment`, if it has one, is a power of two.
pub fn check_alignment(ir: &Ir, op: Op) -> Result<()> {
    let alignment = ir.property(op, "alignment").and_then(|alignment| ir.as_i64(alignment));
    require!(ir, op, alignment.is_none_or(|it| it > 0 && it.count_ones() == 1), "alignment must be power of 2");
    Ok(())
}

/// The types of the arguments of the op's first block.
pub fn body_argument_types(ir: &Ir, op: Op) -> Vec<Type> {
    let block = ir.regions(op).first().and_then(|region| ir.entry_block(*region));
    block.map_or_else(Vec::new, |block| ir.argument_types(block).collect())
}

/// The last op of the op's first block.
pub fn body_terminator(ir: &Ir, op: Op) -> Option<Op> {
    ir.last_op(ir.entry_block(*ir.regions(op).first()?)?)
}
