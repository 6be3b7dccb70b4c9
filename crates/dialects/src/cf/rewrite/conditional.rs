//! Patterns of `cf.cond_br`.

use mlirite_core::ir::{Attr, Ir, Op, Result};
use mlirite_core::rewrite::{Constants, Rewriter, TakenSuccessor};
use mlirite_core::schema::DialectDefinition;

use super::{Edge, deciding_branch, skip_forwarding_blocks};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("cf.cond_br", TakenSuccessor(taken));
    dialect.attach_patterns(
        "cf.cond_br",
        &[
            ("cf.constant-condition", |rw, op| take(rw, op, taken(rw, op, &[rw.constant_value(rw.operand(op, 0))]))),
            ("cf.skip-forwarding", skip_forwarding_blocks),
            ("cf.same-successor", same_successor),
            ("cf.decided-condition", |rw, op| take(rw, op, deciding_branch(rw, op).map(|(_, edge)| edge))),
            ("cf.propagate-condition", propagate_condition),
            ("cf.avoid-unreachable", avoid_unreachable),
        ],
    );
}

fn taken(_: &Ir, _: Op, constants: Constants<'_>) -> Option<usize> {
    [Attr::TRUE, Attr::FALSE].iter().position(|truth| constants[0] == Some(*truth))
}

fn take(rw: &mut Rewriter<'_>, op: Op, edge: Option<usize>) -> Result<bool> {
    edge.map_or(Ok(false), |edge| Edge::all(rw, op)[edge].replace(rw, op))
}

/// With one target for both sides, the condition only selects the values.
fn same_successor(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.successor(op, 0) != rw.successor(op, 1) {
        return Ok(false);
    }
    let mut edges = Edge::all(rw, op);
    let [if_true, if_false] = &mut *edges else { return Ok(false) };
    if if_true != if_false && rw.incoming_edges(if_true.target).any(|(branch, _)| branch != op) {
        return Ok(false);
    }
    for (value, other) in if_true.values.iter_mut().zip(&if_false.values).filter(|(value, other)| *value != *other) {
        let operands = [rw.operand(op, 0), *value, *other];
        *value = rw.build_value(rw.place_before(op), "arith.select", &operands, rw.type_of(*other))?;
    }
    if_true.replace(rw, op)
}

/// In a block that only one side leads to, the condition is known.
fn propagate_condition(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (condition, mut changed) = (rw.operand(op, 0), false);
    for (edge, truth) in [Attr::TRUE, Attr::FALSE].into_iter().enumerate() {
        let block = rw.successor(op, edge);
        if rw.single_predecessor(block).is_none() || rw.value_block(condition) == Some(block) {
            continue;
        }
        let uses = rw.uses_among(condition, rw.block_ops(block), |user| rw.op_block(user) == Some(block));
        if !uses.is_empty() {
            let constant = rw.build_constant(rw.place_before(op), truth)?;
            uses.into_iter().for_each(|operand| rw.set_use(operand, constant));
            changed = true;
        }
    }
    Ok(changed)
}

fn avoid_unreachable(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let is_unreachable = |block| rw.only_op(block).is_some_and(|only| rw.is_a(only, "ub.unreachable"));
    let other = rw.successors(op).position(is_unreachable).map(|edge| 1 - edge);
    take(rw, op, other)
}
