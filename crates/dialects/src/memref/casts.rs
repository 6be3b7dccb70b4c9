//! `memref.cast`, `memory_space_cast` and `reinterpret_cast`.

use mlirite_core::ir::{DYNAMIC, Ir, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{have_compatible_shapes, require};

use super::layout::{Strided, layout, memory_space};
use super::{check_same_space, strided};
use crate::hooks::Hooks;
use crate::ops::memref::{CastOp, MemorySpaceCastOp, ReinterpretCastOp};
use crate::shaped::casts::{check_cast, fold_cast};
use crate::shaped::checks::{have_same_element, rank, size_text};
use crate::shaped::slices::Slice;
use crate::shaped::{is_memref, shape_of};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<CastOp>()
        .results_named("cast")
        .verify_signature(verify_cast)
        .fold(|ir, op: CastOp, _| fold_cast(ir, *op, op.source(ir)));
    dialect.hooks::<MemorySpaceCastOp>().results_named("memspacecast").verify_signature(verify_memory_space_cast);
    dialect.hooks::<ReinterpretCastOp>().results_named("reinterpret_cast").verify_signature(verify_reinterpret_cast);
}

fn verify_cast(ir: &Ir, op: CastOp) -> Result<()> {
    check_cast(ir, *op, |source, target| {
        // The stride of a dimension of size 1 says nothing.
        let form = |ty| {
            let mut form = Strided::of(ir, ty)?;
            let sizes = form.strides.iter_mut().zip(shape_of(ir, ty));
            sizes.filter(|(_, size)| **size == 1).for_each(|(stride, _)| *stride = DYNAMIC);
            Some(form)
        };
        let layouts_agree = match (is_memref(ir, source), is_memref(ir, target)) {
            (true, true) if layout(ir, source) == layout(ir, target) => true,
            (true, true) => form(source).zip(form(target)).is_some_and(|(left, right)| left.may_equal(&right)),
            (left, right) => left || right,
        };
        layouts_agree
            && have_same_element(ir, source, target)
            && have_compatible_shapes(ir, [source, target])
            && memory_space(ir, source) == memory_space(ir, target)
    })
}

fn verify_memory_space_cast(ir: &Ir, op: MemorySpaceCastOp) -> Result<()> {
    let without_space = |ty| (ir.ty(ty).shape(), ir.element_or_self(ty), layout(ir, ty));
    check_cast(ir, *op, |source, target| without_space(source) == without_space(target))
}

fn verify_reinterpret_cast(ir: &Ir, op: ReinterpretCastOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.source(ir)), ir.type_of(op.result(ir)));
    let slice = Slice::checked(ir, *op, 1, rank(ir, result))?;
    check_same_space(ir, *op, source, result)?;
    require!(ir, op, have_same_element(ir, source, result), "different element types specified for source and result");
    let form = strided(ir, *op, result)?;
    let lists = [
        ("size", &slice.sizes, shape_of(ir, result)),
        ("offset", &slice.offsets, &[form.offset]),
        ("stride", &slice.strides, &form.strides),
    ];
    for (what, wanted, given) in lists {
        for (dim, (&wanted, &given)) in wanted.iter().zip(given).enumerate() {
            let fits = given == DYNAMIC || given == wanted;
            require!(
                ir,
                op,
                fits,
                "expected result type with {what} = {} instead of {given} in dim = {dim}",
                size_text(wanted)
            );
        }
    }
    Ok(())
}
