//! `tensor.extract` and `tensor.insert`.

use mlirite_core::ir::{Ir, Result, Value};
use mlirite_core::rewrite::{ConditionallySpeculatable, Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::tensor::{ExtractOp, FromElementsOp, InsertOp, SplatOp};
use crate::shaped::casts::cast_source;
use crate::shaped::checks::rank;
use crate::shaped::shape_of;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ExtractOp>()
        .results_named("extracted")
        .verify_signature(verify_extract)
        .fold(fold_extract)
        .patterns::<ExtractOp>(&[("tensor.extract-before-cast", extract_before_cast)])
        .with(ConditionallySpeculatable(|ir, op| is_in_bounds(ir, ir.operands(op))));
    dialect
        .hooks::<InsertOp>()
        .results_named("inserted")
        .verify_signature(verify_insert)
        .with(ConditionallySpeculatable(|ir, op| is_in_bounds(ir, ir.operands(op).skip(1))));
}

fn verify_extract(ir: &Ir, op: ExtractOp) -> Result<()> {
    let (tensor, indices) = (ir.type_of(op.tensor(ir)), op.indices_range(ir).len());
    require!(ir, op, indices == rank(ir, tensor), "incorrect number of indices for extract_element");
    Ok(())
}

fn verify_insert(ir: &Ir, op: InsertOp) -> Result<()> {
    let (tensor, indices) = (ir.type_of(op.dest(ir)), op.indices_range(ir).len());
    require!(ir, op, indices == rank(ir, tensor), "incorrect number of indices");
    Ok(())
}

/// `operands` are a tensor and its indices.
fn is_in_bounds(ir: &Ir, mut operands: impl Iterator<Item = Value>) -> bool {
    let Some(tensor) = operands.next() else { return false };
    let constant = |index| ir.as_i64(ir.constant_value(index)?);
    operands
        .zip(shape_of(ir, ir.type_of(tensor)))
        .all(|(index, size)| constant(index).is_some_and(|at| (0..*size).contains(&at)))
}

/// Where constant `indices` lie among the elements of `tensor`; `None` if that is outside.
fn position(ir: &Ir, tensor: Value, indices: Constants<'_>) -> Option<usize> {
    indices.iter().zip(shape_of(ir, ir.type_of(tensor))).try_fold(0usize, |position, (index, size)| {
        let index = ir.as_i64((*index)?).filter(|index| (0..*size).contains(index))?;
        position.checked_mul(*size as usize)?.checked_add(index as usize)
    })
}

fn fold_extract(ir: &Ir, op: ExtractOp, constants: Constants<'_>) -> Option<Folded> {
    let (tensor, indices) = (op.tensor(ir), &constants[op.indices_range(ir)]);
    if let Some(dense) = constants[0].and_then(|constant| ir.as_dense(constant)) {
        let at = if dense.is_splat() { Some(0) } else { position(ir, tensor, indices) };
        let at = at.filter(|at| (*at as u64) < dense.count && dense.element.is_inline())?;
        let integer = dense.integer(at).map(|value| ir.integer_attr(dense.element, &value));
        return integer.or_else(|| Some(ir.float_attr(dense.float(at)?))).map(Folded::Constant);
    }
    let element = if let Some(source) = ir.defining::<FromElementsOp>(tensor) {
        // Not through `elements`, which would copy them all.
        ir.operand_uses(*source).get(position(ir, tensor, indices)?).map(|it| ir.used_value(it))
    } else if let Some(splat) = ir.defining::<SplatOp>(tensor) {
        Some(splat.input(ir))
    } else {
        ir.defining::<InsertOp>(tensor).filter(|insert| insert.indices(ir) == op.indices(ir)).map(|it| it.scalar(ir))
    };
    element.map(Folded::Value)
}

fn extract_before_cast(rw: &mut Rewriter<'_>, op: ExtractOp) -> Result<bool> {
    let source = cast_source(rw, op.tensor(rw)).filter(|source| rw.ty(rw.type_of(*source)).shape().is_some());
    Ok(source.map(|source| rw.set_operand(*op, 0, source)).is_some())
}
