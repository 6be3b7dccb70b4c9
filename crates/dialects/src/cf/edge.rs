//! The edges of any branch, and the blocks that they can skip.

use mlirite_core::ir::{Block, HashSet, InsertPoint, Ir, NewOp, Op, Result, Value, ValueOwner};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::OpView;
use smallvec::SmallVec;

use crate::ops::cf::BranchOp;

const LONG_CHAIN: usize = 16;

/// A successor, with the values passed to it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Edge {
    pub target: Block,
    pub values: SmallVec<[Value; 4]>,
}

impl Edge {
    pub fn all(ir: &Ir, branch: Op) -> SmallVec<[Self; 2]> {
        let passed = ir.all_successor_operands(branch).unwrap_or_default();
        let values = |uses: Option<_>| uses.into_iter().flatten().map(|operand| ir.used_value(operand)).collect();
        ir.successors(branch).zip(passed).map(|(target, uses)| Self { target, values: values(uses) }).collect()
    }

    /// Where the edge leads if it skips the blocks that only branch on. `None` if there is none, or they form a cycle.
    fn shortcut(&self, ir: &Ir) -> Option<Self> {
        let (mut edge, mut seen, mut can_skip) = (self.clone(), HashSet::new(), true);
        let mut block = self.target;
        while let Some(branch) = only_branch(ir, block) {
            if !seen.insert(block) {
                return None;
            }
            can_skip &= ir.arguments(block).iter().all(|argument| ir.users(*argument).all(|user| user == *branch));
            if can_skip {
                let resolve = |value| match ir.owner(value) {
                    ValueOwner::Argument(owner, index) if owner == block => edge.values[index],
                    _ => value,
                };
                edge = Self { target: branch.dest(ir), values: ir.operands(*branch).map(resolve).collect() };
            }
            block = branch.dest(ir);
        }
        (edge.target != self.target).then_some(edge)
    }

    /// Replaces the terminator `op` with a plain branch along this edge.
    pub fn replace(&self, rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
        let prototype = rw.prototype(BranchOp::NAME, rw.op_location(op))?;
        rw.build_op(InsertPoint::Before(op), NewOp { operands: &self.values, successors: &[self.target], ..prototype });
        rw.replace_with(op, &[])
    }
}

fn only_branch(ir: &Ir, block: Block) -> Option<BranchOp> {
    ir.cast(ir.only_op(block)?)
}

/// Lets each edge of `op` skip the blocks that only branch on.
pub(super) fn skip_forwarding_blocks<V: OpView>(rw: &mut Rewriter<'_>, op: V) -> Result<bool> {
    let (op, mut changed, mut passed) = (op.into(), false, Vec::new());
    for (index, edge) in Edge::all(rw, op).iter().enumerate() {
        shorten_chain(rw, op, edge.target);
        if let Some(shortcut) = edge.shortcut(rw) {
            rw.set_successor(op, index, shortcut.target);
            if shortcut.values != edge.values {
                passed.push((index, shortcut.values));
            }
            changed = true;
        }
    }
    if !passed.is_empty() {
        rw.set_successor_operands(op, &passed);
    }
    Ok(changed)
}

/// Lets the blocks of a long chain that only branch on skip to its end, the last first. Otherwise each branch into the
/// chain would follow all of it.
fn shorten_chain(rw: &mut Rewriter<'_>, from: Op, first: Block) {
    let next_branch = |block| only_branch(rw, block).filter(|op| **op != from);
    let chain = std::iter::successors(next_branch(first), |branch| next_branch(branch.dest(rw)));
    if chain.clone().nth(LONG_CHAIN).is_none() {
        return;
    }
    let mut seen = HashSet::new();
    let Some(chain) = chain.map(|branch| seen.insert(*branch).then_some(*branch)).collect::<Option<Vec<Op>>>() else {
        return;
    };
    for branch in chain.into_iter().rev() {
        if let Some(shortcut) = Edge::all(rw, branch).first().and_then(|edge| edge.shortcut(rw)) {
            rw.set_successor(branch, 0, shortcut.target);
            rw.set_operands(branch, &shortcut.values);
        }
    }
}

/// If the block of `op` is reached only from a branch of the same kind with the same `tested` value: that branch, and
/// the position of the edge. The value must not be one that the block itself defines anew.
pub(super) fn deciding_branch<V: OpView>(ir: &Ir, op: V, tested: fn(V, &Ir) -> Value) -> Option<(V, usize)> {
    let (block, value) = (ir.op_block(op.into())?, tested(op, ir));
    ir.single_predecessor(block).filter(|_| ir.value_block(value) != Some(block))?;
    let (branch, edge) = ir.incoming_edges(block).next().filter(|(branch, _)| *branch != op.into())?;
    ir.cast(branch).filter(|branch| tested(*branch, ir) == value).map(|branch| (branch, edge))
}

/// Replaces `op` with a plain branch along the edge at this position, if there is one.
pub(super) fn take(rw: &mut Rewriter<'_>, op: Op, edge: Option<usize>) -> Result<bool> {
    edge.map_or(Ok(false), |edge| Edge::all(rw, op)[edge].replace(rw, op))
}
