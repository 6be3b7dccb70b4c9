//! The `ptr` dialect.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::syntax::MissingTypes;
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::ptr::{
    AtomicOrdering, FromPtrOp, GatherOp, LoadOp, MaskedLoadOp, MaskedStoreOp, PtrAddOp, ScatterOp, StoreOp, ToPtrOp,
};

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [GatherOp::NAME, MaskedLoadOp::NAME, MaskedStoreOp::NAME, ScatterOp::NAME] {
        dialect.hooks_of(name).verify_signature(verify_alignment);
    }
    dialect.hooks::<LoadOp>().verify_signature(|ir, op: LoadOp| check_access(ir, *op, op.ordering(ir)));
    dialect.hooks::<StoreOp>().verify_signature(|ir, op: StoreOp| check_access(ir, *op, op.ordering(ir)));
    for name in [FromPtrOp::NAME, ToPtrOp::NAME] {
        dialect.hooks_of(name).verify_signature(verify_cast);
    }
    let fill = MissingTypes(Box::new(|p, _, types, _| {
        types[2] = types[0].iter().zip(&types[1]).map(|(base, offset)| sum_type(p.ir, *base, *offset)).collect();
        Ok(())
    }));
    dialect.hooks::<PtrAddOp>().with(fill).verify_signature(verify_sum);
    crate::pointer_access::attach(dialect);
    crate::ods_syntax::attach(dialect);
}

fn alignment(ir: &Ir, op: Op) -> Option<i64> {
    ir.as_i64(*ir.as_array(ir.property(op, LoadOp::ALIGNMENT)?)?.first()?)
}

fn verify_alignment(ir: &Ir, op: Op) -> Result<()> {
    let fits = match ir.property(op, LoadOp::ALIGNMENT).and_then(|it| ir.as_array(it)).unwrap_or_default() {
        [] => true,
        [_] => alignment(ir, op).is_some_and(|it| it > 0 && it.count_ones() == 1),
        _ => false,
    };
    require!(ir, op, fits, "alignment must be a positive power of 2");
    Ok(())
}

fn check_access(ir: &Ir, op: Op, ordering: AtomicOrdering) -> Result<()> {
    crate::pointer_access::check_ordering(ir, op, ordering.keyword(), alignment(ir, op).is_some())?;
    verify_alignment(ir, op)
}

fn verify_cast(ir: &Ir, op: Op) -> Result<()> {
    let types = [ir.operand(op, 0), ir.result(op, 0)].map(|it| ir.ty(ir.type_of(it)));
    let is_pointer =
        |kind: &TypeKind| matches!(*kind, TypeKind::Dialect { name, .. } if ir.name_text(name) == "ptr.ptr");
    require!(ir, op, !types.iter().all(is_pointer), "cannot cast between two '!ptr.ptr'");
    // Another dialect's type may be like a pointer too.
    let spaces: [Option<Option<Attr>>; 2] = types.map(|kind| match kind {
        TypeKind::Dialect { parameters: &[space], .. } if is_pointer(&kind) => Some(space),
        TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_) => None,
        TypeKind::MemRef { memory_space, .. } | TypeKind::UnrankedMemRef { memory_space, .. } => Some(memory_space),
        _ => Some(None),
    });
    let fits = spaces.contains(&None) || spaces[0] == spaces[1];
    require!(ir, op, fits, "expected the input and output to have the same memory space");
    Ok(())
}

/// One pointer with many offsets gives many pointers.
fn sum_type(ir: &Ir, base: Type, offset: Type) -> Type {
    if ir.element_or_self(base) == base { ir.with_element(offset, base) } else { base }
}

fn verify_sum(ir: &Ir, op: PtrAddOp) -> Result<()> {
    let [base, offset, result] = [op.base(ir), op.offset(ir), op.result(ir)].map(|it| ir.type_of(it));
    let fits = ir.element_or_self(offset) == offset || ir.with_element(offset, ir.element_or_self(base)) == result;
    require!(ir, *op, fits && result == sum_type(ir, base, offset), "base, offset and result must have one shape");
    Ok(())
}
