//! `tensor.bitcast` and `tensor.cast`.

use mlirite_core::ir::{DYNAMIC, Ir, Result, TypeKind};
use mlirite_core::rewrite::{ConditionallySpeculatable, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::have_compatible_shapes;

use crate::hooks::Hooks;
use crate::ops::tensor::{BitcastOp, CastOp};
use crate::shaped::casts::{cast_source, check_cast, fold_cast};
use crate::shaped::checks::{have_same_element, may_all_equal};
use crate::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<BitcastOp>().verify_signature(verify_bitcast).with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<CastOp>()
        .results_named("cast")
        .verify_signature(verify_cast)
        .fold(|ir, op: CastOp, _| fold_cast(ir, *op, op.source(ir)))
        .patterns::<CastOp>(&[("tensor.merge-casts", merge_casts)])
        .with(ConditionallySpeculatable(is_static));
}

fn verify_bitcast(ir: &Ir, op: BitcastOp) -> Result<()> {
    let width = |ty| ir.element_or_self(ty).bit_width();
    check_cast(ir, *op, |source, target| width(source) == width(target) && have_compatible_shapes(ir, [source, target]))
}

fn verify_cast(ir: &Ir, op: CastOp) -> Result<()> {
    check_cast(ir, *op, |source, target| {
        have_same_element(ir, source, target) && have_compatible_shapes(ir, [source, target])
    })
}

/// Two casts to one, unless the type between them asserts a size that neither end does.
fn merge_casts(rw: &mut Rewriter<'_>, op: CastOp) -> Result<bool> {
    let Some(source) = cast_source(rw, op.source(rw)) else { return Ok(false) };
    let types = [rw.type_of(source), rw.type_of(op.source(rw)), rw.type_of(op.dest(rw))];
    let has_encoding = |ty| matches!(rw.ty(ty), TypeKind::Tensor { encoding: Some(_), .. });
    let [from, between, to] = types.map(|ty| rw.ty(ty).shape());
    let is_compatible = from.zip(to).is_none_or(|(from, to)| may_all_equal(from, to));
    let is_implied = between.is_none_or(|between| {
        let is_at_an_end = |(dim, size)| [from, to].iter().flatten().any(|end| end.get(dim) == Some(size));
        from.or(to).is_some() && between.iter().enumerate().filter(|(_, size)| **size != DYNAMIC).all(is_at_an_end)
    });
    if !(is_compatible && is_implied) || types.into_iter().any(has_encoding) {
        return Ok(false);
    }
    let cast = rw.build_value(rw.place_before(*op), CastOp::NAME, &[source], types[2])?;
    rw.replace_with(*op, &[cast])
}
