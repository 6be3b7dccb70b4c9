//! `cf.br`.

use mlirite_core::ir::{InsertPoint, Result};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::DialectDefinition;

use super::edge::skip_forwarding_blocks;
use crate::hooks::Hooks;
use crate::ops::cf::BranchOp;

const MAX_MOVED_TWICE: usize = 16;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<BranchOp>()
        .patterns::<BranchOp>(&[("cf.join-blocks", join_blocks), ("cf.skip-forwarding", skip_forwarding_blocks)]);
}

/// A block that only this branch leads to continues the branch's own.
fn join_blocks(rw: &mut Rewriter<'_>, op: BranchOp) -> Result<bool> {
    let target = op.dest(rw);
    let Some(block) = rw.single_predecessor(target).filter(|block| *block != target) else { return Ok(false) };
    let values = op.dest_operands(rw);
    if values.iter().any(|value| rw.value_block(*value) == Some(target)) {
        return Ok(false);
    }
    // Joining a chain from its end would move the same ops again at each step. The joins before bring this branch back.
    let is_continuation = rw.single_predecessor(block).and_then(|it| rw.cast::<BranchOp>(rw.last_op(it)?)).is_some();
    if is_continuation && rw.block_ops(target).nth(MAX_MOVED_TWICE).is_some() {
        return Ok(false);
    }
    rw.erase_op(*op)?;
    rw.inline_block(target, InsertPoint::End(block), &values).map(|()| true)
}
