//! Ops that pass values on unchanged: tuples and `optimization_barrier`.

use mlirite_core::ir::{Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;

use super::checker::Checker;
use super::elements::Elements;
use super::typing::{Typing, infer_operand_types};
use crate::ops::stablehlo::{GetTupleElementOp, OptimizationBarrierOp, TupleOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    let any = Typing::over(Elements::SPECIFIED);
    any.infers(infer_tuple).attach(dialect, &[TupleOp::NAME]);
    any.infers_baseline(infer_tuple_element).attach(dialect, &[GetTupleElementOp::NAME]);
    Typing::over(Elements::USUAL).infers(infer_operand_types).attach(dialect, &[OptimizationBarrierOp::NAME]);
}

fn infer_tuple(it: Checker<'_>) -> Result<Vec<Type>> {
    Ok(vec![it.ir.intern_type(TypeKind::Tuple(it.operand_types))])
}

fn infer_tuple_element(it: Checker<'_>) -> Result<Vec<Type>> {
    let TypeKind::Tuple(elements) = it.ir.ty(it.operand_types[0]) else { return Err(it.error("expects a tuple")) };
    Ok(vec![elements[it.dim(GetTupleElementOp::INDEX, elements.len())?]])
}
