//! Ops that pass values on unchanged: tuples and `optimization_barrier`.

use mlirite_core::ir::{Result, TypeKind};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{GetTupleElementOp, OptimizationBarrierOp, TupleOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<TupleOp>().verify_signature(ranked(verify_tuple));
    dialect.hooks::<GetTupleElementOp>().verify_signature(ranked(verify_tuple_element));
    dialect.hooks::<OptimizationBarrierOp>().verify_signature(ranked(verify_barrier));
}

fn verify_tuple(it: Checker<'_>, _: TupleOp) -> Result<()> {
    it.check_result_types(&[it.ir.intern_type(TypeKind::Tuple(&it.operand_types()))])
}

fn verify_tuple_element(it: Checker<'_>, op: GetTupleElementOp) -> Result<()> {
    let TypeKind::Tuple(elements) = it.ir.ty(it.ir.type_of(op.operand(it.ir))) else { return Ok(()) };
    it.check_result_types(&[elements[it.dim(GetTupleElementOp::INDEX, elements.len())?]])
}

fn verify_barrier(it: Checker<'_>, _: OptimizationBarrierOp) -> Result<()> {
    it.check_result_types(&it.operand_types())
}
