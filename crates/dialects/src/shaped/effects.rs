//! Effects and speculation that depend on an op's operands.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Type, TypeKind};

use super::shape_of;

/// The speculation of an op that can only go wrong on a size, a bound or an index that the verifier does not see.
pub fn is_static(ir: &Ir, op: Op) -> bool {
    let is_known = |ty: Type| match ir.ty(ty) {
        TypeKind::Index | TypeKind::UnrankedTensor { .. } | TypeKind::UnrankedMemRef { .. } => false,
        _ => !shape_of(ir, ty).contains(&DYNAMIC),
    };
    ir.operand_types(op).chain(ir.result_types(op)).all(is_known)
}
