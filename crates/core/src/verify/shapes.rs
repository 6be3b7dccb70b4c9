//! The traits that relate the types and shapes of all operands and results.

use std::mem::discriminant;

use smallvec::SmallVec;

use super::require;
use super::signature::check_inferred;
use crate::ir::{Attr, DYNAMIC, Interner, Ir, Op, Result, Traits, Type, TypeKind};

/// Whether no type is shaped, or all are and could have one shape at run time.
pub fn have_compatible_shapes(interner: &Interner, types: impl IntoIterator<Item = Type>) -> bool {
    let (mut first, mut known) = (None, None::<SmallVec<[i64; 6]>>);
    types.into_iter().map(|ty| interner.ty(ty)).all(|kind| {
        let is_scalable = matches!(kind, TypeKind::Vector { scalable, .. } if scalable.contains(&true));
        let sort = (kind.element().is_some(), is_scalable);
        *first.get_or_insert(sort) == sort
            && kind.shape().is_none_or(|shape| merge_shape(known.get_or_insert_with(|| shape.into()), shape))
    })
}

/// Fills the dynamic sizes of `known` from `shape`, unless the two disagree.
fn merge_shape(known: &mut [i64], shape: &[i64]) -> bool {
    known.len() == shape.len()
        && known.iter_mut().zip(shape).all(|(known, &size)| {
            if *known == DYNAMIC {
                *known = size;
            }
            size == DYNAMIC || size == *known
        })
}

pub(super) fn check_traits(ir: &Ir, op: Op, traits: Traits) -> Result<()> {
    let (operands, results) = (ir.operand_types(op), ir.result_types(op));
    let same =
        Traits::SAME_OPERANDS_AND_RESULT_TYPE | Traits::SAME_OPERANDS_AND_RESULT_SHAPE | Traits::SAME_TYPE_OPERANDS;
    let has_one_type = || {
        let first = results.clone().next().filter(|_| operands.len() > 0);
        first.is_some_and(|first| operands.clone().all(|ty| ty == first) && results.clone().all(|ty| ty == first))
    };
    if !traits.intersects(same | Traits::ELEMENTWISE) || has_one_type() {
        return Ok(());
    }
    if traits.intersects(Traits::SAME_OPERANDS_AND_RESULT_TYPE | Traits::SAME_OPERANDS_AND_RESULT_SHAPE) {
        require!(ir, op, operands.len() > 0, "expected 1 or more operands, but found 0");
        require!(ir, op, results.len() > 0, "expected 1 or more results");
    }
    if traits.contains(Traits::SAME_TYPE_OPERANDS) {
        let are_same = operands.clone().zip(operands.clone().skip(1)).all(|(one, next)| one == next);
        require!(ir, op, are_same, "requires all operands to have the same type");
    }
    if traits.contains(Traits::SAME_OPERANDS_AND_RESULT_TYPE) {
        check_same_type(ir, op)?;
    }
    if traits.contains(Traits::SAME_OPERANDS_AND_RESULT_SHAPE) {
        let fits = have_compatible_shapes(ir, operands.chain(results));
        require!(ir, op, fits, "requires the same shape for all operands and results");
    }
    if traits.contains(Traits::ELEMENTWISE) {
        check_elementwise(ir, op)?;
    }
    if traits.contains(Traits::SAME_OPERANDS_AND_RESULT_TYPE) {
        check_inferred(ir, op, &SmallVec::<[_; 2]>::from_elem(ir.type_of(ir.operand(op, 0)), ir.results(op).len()))?;
    }
    Ok(())
}

fn encoding(ir: &Ir, ty: Type) -> Option<Option<Attr>> {
    if let TypeKind::Tensor { encoding, .. } = ir.ty(ty) { Some(encoding) } else { None }
}

/// Shapes need only be compatible here.
fn check_same_type(ir: &Ir, op: Op) -> Result<()> {
    let first = ir.type_of(ir.result(op, 0));
    for ty in ir.result_types(op).chain(ir.operand_types(op)).filter(|ty| *ty != first) {
        let fits = ir.element_or_self(ty) == ir.element_or_self(first) && have_compatible_shapes(ir, [ty, first]);
        require!(ir, op, fits, "requires the same type for all operands and results");
        let fits =
            encoding(ir, first).flatten().is_none_or(|wanted| encoding(ir, ty).is_none_or(|it| it == Some(wanted)));
        require!(ir, op, fits, "requires the same encoding for all operands and results");
    }
    Ok(())
}

fn check_elementwise(ir: &Ir, op: Op) -> Result<()> {
    let is_mappable = |ty: &Type| {
        matches!(ir.ty(*ty), TypeKind::Vector { .. } | TypeKind::Tensor { .. } | TypeKind::UnrankedTensor { .. })
    };
    let (operands, results) = (ir.operand_types(op).filter(is_mappable), ir.result_types(op).filter(is_mappable));
    let count = results.clone().count();
    let Some(first) = operands.clone().next() else {
        require!(ir, op, count == 0, "if a result is non-scalar, then at least one operand must be non-scalar");
        return Ok(());
    };
    require!(ir, op, count > 0, "if an operand is non-scalar, then there must be at least one non-scalar result");
    require!(ir, op, count == ir.results(op).len(), "if an operand is non-scalar, then all results must be non-scalar");
    let all = operands.chain(results);
    let fits = all.clone().all(|ty| discriminant(&ir.ty(ty)) == discriminant(&ir.ty(first)))
        && have_compatible_shapes(ir, all);
    require!(ir, op, fits, "all non-scalar operands/results must have the same shape and base type");
    Ok(())
}
