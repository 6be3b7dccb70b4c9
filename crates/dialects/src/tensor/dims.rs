//! `tensor.dim` and `tensor.rank`.

use mlirite_core::ir::Op;
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::tensor::{DimOp, RankOp};
use crate::shaped::dims::{check_dim, fold_dim, fold_rank};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<DimOp>()
        .results_named("dim")
        .verify_signature(check_dim)
        .fold_in_place(|ir, op: Op, constants| Ok(fold_dim(ir, op, constants)));
    dialect.hooks::<RankOp>().results_named("rank").fold(|ir, op: RankOp, _| fold_rank(ir, op.tensor(ir)));
}
