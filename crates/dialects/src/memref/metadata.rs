//! Ops that tell or promise something about a buffer, and touch no element.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Names;
use mlirite_core::text::syntax::MissingTypes;
use mlirite_core::verify::{check_inferred, require};

use super::layout::memory_space;
use crate::hooks::Hooks;
use crate::ops::memref::{
    AssumeAlignmentOp, DimOp, DistinctObjectsOp, ExtractAlignedPointerAsIndexOp, ExtractStridedMetadataOp, RankOp,
};
use crate::shaped::checks::{check_alignment, rank};
use crate::shaped::dims::{check_dim, fold_dim, fold_rank};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<DimOp>()
        .results_named("dim")
        .verify_signature(check_dim)
        .fold_in_place(|ir, op: Op, constants| Ok(fold_dim(ir, op, constants)));
    dialect.hooks::<RankOp>().fold(|ir, op: RankOp, _| fold_rank(ir, op.memref(ir)));
    dialect.hooks::<ExtractAlignedPointerAsIndexOp>().results_named("intptr");
    dialect.hooks::<ExtractStridedMetadataOp>().result_names(name_metadata).verify_signature(verify_metadata);
    dialect.hooks::<AssumeAlignmentOp>().results_named("assume_align").verify_signature(check_alignment);
    dialect
        .hooks::<DistinctObjectsOp>()
        .with(MissingTypes(Box::new(same_as_operands)))
        .verify_signature(verify_distinct_objects);
}

fn name_metadata(ir: &Ir, op: Op, names: &mut Names) {
    let groups =
        ir.result_ranges(op).unwrap_or_default().into_iter().zip(["base_buffer", "offset", "sizes", "strides"]);
    groups.filter(|(range, _)| !range.is_empty()).for_each(|(range, word)| names.set(ir.result(op, range.start), word));
}

/// The base buffer, the offset, and a size and a stride for each dimension.
fn verify_metadata(ir: &Ir, op: ExtractStridedMetadataOp) -> Result<()> {
    let source = ir.type_of(op.source(ir));
    let mut types = vec![Type::INDEX; 2 + 2 * rank(ir, source)];
    types[0] = ir.memref_type(Some(&[]), ir.element_or_self(source), None, memory_space(ir, source));
    check_inferred(ir, *op, &types)
}

fn same_as_operands(_: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], _: &[usize]) -> Result<()> {
    types[1] = types[0].clone();
    Ok(())
}

fn verify_distinct_objects(ir: &Ir, op: DistinctObjectsOp) -> Result<()> {
    require!(ir, op, ir.operands(*op).len() > 0, "expected at least one operand");
    check_inferred(ir, *op, &ir.operand_types(*op).collect::<Vec<_>>())
}
