//! Patterns of `cf.br`.

use mlirite_core::ir::{InsertPoint, Op, Result, Value};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::DialectDefinition;
use smallvec::SmallVec;

use super::{BRANCH, skip_forwarding_blocks};

const MAX_MOVED_TWICE: usize = 16;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_patterns(BRANCH, &[("cf.join-blocks", join_blocks), ("cf.skip-forwarding", skip_forwarding_blocks)]);
}

/// A block that only this branch leads to continues the branch's own.
fn join_blocks(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let target = rw.successor(op, 0);
    let Some(block) = rw.single_predecessor(target).filter(|block| *block != target) else { return Ok(false) };
    let values: SmallVec<[Value; 4]> = rw.operands(op).collect();
    if values.iter().any(|value| rw.value_block(*value) == Some(target)) {
        return Ok(false);
    }
    // Joining a chain from its end would move the same ops again at each step. The joins before bring this branch back.
    let is_continuation =
        rw.single_predecessor(block).and_then(|it| rw.last_op(it)).is_some_and(|it| rw.is_a(it, BRANCH));
    if is_continuation && rw.block_ops(target).nth(MAX_MOVED_TWICE).is_some() {
        return Ok(false);
    }
    rw.erase_op(op)?;
    rw.inline_block(target, InsertPoint::End(block), &values).map(|()| true)
}
