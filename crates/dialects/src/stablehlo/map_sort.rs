//! `map` and `sort`.

use mlirite_core::ir::{Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check, ranked};
use super::regions::{check_region, scalar_tensor};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{MapOp, SortOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<MapOp>().verify_regions(ranked(verify_map));
    dialect.hooks::<SortOp>().verify_regions(ranked(verify_sort));
}

fn verify_map(it: Checker<'_>, _: MapOp) -> Result<()> {
    let (arguments, result): (Vec<Type>, _) =
        (it.all_operands().iter().map(|input| scalar_tensor(it.ir, input.element)).collect(), it.result());
    check!(it, it.list(MapOp::DIMENSIONS).into_iter().eq(0..result.rank() as i64), "expects all dimensions, in order");
    check_region(it, 0, &arguments, &[scalar_tensor(it.ir, result.element)])
}

fn verify_sort(it: Checker<'_>, _: SortOp) -> Result<()> {
    let inputs = it.all_operands();
    let (rank, dim) =
        (inputs.first().map_or(0, |first| first.rank() as i64), it.integer(SortOp::DIMENSION).unwrap_or(-1));
    check!(it, (-rank..rank).contains(&dim), "expects a dimension in the range [-{rank}, {rank}), but got {dim}");
    let pairs: Vec<Type> = inputs.iter().flat_map(|input| [scalar_tensor(it.ir, input.element); 2]).collect();
    check_region(it, 0, &pairs, &[scalar_tensor(it.ir, Type::I1)])?;
    it.check_result_types(&it.operand_types())
}
