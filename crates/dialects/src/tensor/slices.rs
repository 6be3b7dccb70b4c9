//! `tensor.extract_slice`, `tensor.insert_slice` and `tensor.parallel_insert_slice`.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::tensor::{ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp};
use crate::shaped::checks::group_types;
use crate::shaped::effects::is_static;
use crate::shaped::slices::{Slice, fold_whole_slice};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ExtractSliceOp>()
        .results_named("extracted_slice")
        .verify_signature(verify_extract_slice)
        .fold(|ir, op: ExtractSliceOp, _| fold_whole_slice(ir, *op, op.source(ir)))
        .with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<InsertSliceOp>()
        .results_named("inserted_slice")
        .verify_signature(verify_insert_slice)
        .with(ConditionallySpeculatable(is_static));
    dialect.hooks::<ParallelInsertSliceOp>().verify_signature(verify_insert_slice);
}

fn verify_extract_slice(ir: &Ir, op: ExtractSliceOp) -> Result<()> {
    let source = ir.type_of(op.source(ir));
    Slice::checked_between(ir, *op, source, ir.type_of(op.result(ir))).map(drop)
}

fn verify_insert_slice(ir: &Ir, op: Op) -> Result<()> {
    let [source, target] = group_types(ir, op);
    Slice::checked_between(ir, op, target, source).map(drop)
}
