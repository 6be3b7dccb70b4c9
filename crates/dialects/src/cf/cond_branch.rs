//! `cf.cond_br`.

use mlirite_core::ir::{Attr, Ir, Result};
use mlirite_core::rewrite::{Rewriter, TakenSuccessor};
use mlirite_core::schema::DialectDefinition;

use super::edge::{Edge, deciding_branch, skip_forwarding_blocks, take};
use crate::arith::build_constant;
use crate::hooks::Hooks;
use crate::ops::arith::SelectOp;
use crate::ops::cf::CondBranchOp;
use crate::ops::ub::UnreachableOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<CondBranchOp>()
        .verify(verify_weights)
        .with(TakenSuccessor(|_, _, constants| taken(constants[0])))
        .patterns::<CondBranchOp>(&[
        ("cf.constant-condition", constant_condition),
        ("cf.skip-forwarding", skip_forwarding_blocks),
        ("cf.same-successor", same_successor),
        ("cf.decided-condition", decided_condition),
        ("cf.propagate-condition", propagate_condition),
        ("cf.avoid-unreachable", avoid_unreachable),
    ]);
}

fn verify_weights(ir: &Ir, op: CondBranchOp) -> Result<()> {
    let weights = op.branch_weights(ir).unwrap_or_default();
    let message = match (weights.len(), ir.successors(*op).len()) {
        (0, _) => return Ok(()),
        (given, wanted) if given != wanted => {
            format!("expects number of branch weights to match number of successors: {given} vs {wanted}")
        }
        _ if weights.iter().all(|weight| *weight == 0) => "branch weights cannot all be zero".into(),
        _ => return Ok(()),
    };
    Err(ir.plain_error(*op, message))
}

fn taken(condition: Option<Attr>) -> Option<usize> {
    [Attr::TRUE, Attr::FALSE].iter().position(|truth| condition == Some(*truth))
}

fn constant_condition(rw: &mut Rewriter<'_>, op: CondBranchOp) -> Result<bool> {
    take(rw, *op, taken(rw.constant_value(op.condition(rw))))
}

fn decided_condition(rw: &mut Rewriter<'_>, op: CondBranchOp) -> Result<bool> {
    take(rw, *op, deciding_branch(rw, op, CondBranchOp::condition).map(|(_, edge)| edge))
}

/// With one target for both sides, the condition only selects the values.
fn same_successor(rw: &mut Rewriter<'_>, cond: CondBranchOp) -> Result<bool> {
    let op = *cond;
    if cond.true_dest(rw) != cond.false_dest(rw) {
        return Ok(false);
    }
    let mut edges = Edge::all(rw, op);
    let [if_true, if_false] = &mut *edges else { return Ok(false) };
    if if_true != if_false && rw.incoming_edges(if_true.target).any(|(branch, _)| branch != op) {
        return Ok(false);
    }
    for (value, other) in if_true.values.iter_mut().zip(&if_false.values).filter(|(value, other)| *value != *other) {
        let operands = [cond.condition(rw), *value, *other];
        *value = rw.build_value(rw.place_before(op), SelectOp::NAME, &operands, rw.type_of(*other))?;
    }
    if_true.replace(rw, op)
}

/// In a block that only one side leads to, the condition is known.
fn propagate_condition(rw: &mut Rewriter<'_>, cond: CondBranchOp) -> Result<bool> {
    let (condition, mut changed) = (cond.condition(rw), false);
    for (block, truth) in [(cond.true_dest(rw), Attr::TRUE), (cond.false_dest(rw), Attr::FALSE)] {
        if rw.single_predecessor(block).is_none() || rw.value_block(condition) == Some(block) {
            continue;
        }
        let uses = rw.uses_among(condition, rw.block_ops(block), |user| rw.op_block(user) == Some(block));
        if !uses.is_empty() {
            let constant = build_constant(rw, rw.place_before(*cond), truth)?;
            uses.into_iter().for_each(|operand| rw.set_use(operand, constant));
            changed = true;
        }
    }
    Ok(changed)
}

fn avoid_unreachable(rw: &mut Rewriter<'_>, cond: CondBranchOp) -> Result<bool> {
    let is_unreachable = |block| rw.only_op(block).and_then(|only| rw.cast::<UnreachableOp>(only)).is_some();
    let other = rw.successors(*cond).position(is_unreachable).map(|edge| 1 - edge);
    take(rw, *cond, other)
}
