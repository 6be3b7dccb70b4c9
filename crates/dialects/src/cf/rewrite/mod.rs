//! Patterns of the `cf` dialect.

mod branch;
mod conditional;
mod switch;

use mlirite_core::ir::{Attr, Block, HashSet, InsertPoint, Ir, NewOp, Op, Result, Value, ValueOwner};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::DialectDefinition;
use smallvec::SmallVec;

const BRANCH: &str = "cf.br";

const LONG_CHAIN: usize = 16;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_patterns("cf.assert", &[("cf.assert-true", erase_true_assertion)]);
    branch::attach(dialect);
    conditional::attach(dialect);
    switch::attach(dialect);
}

fn erase_true_assertion(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.constant_value(rw.operand(op, 0)) == Some(Attr::TRUE) { rw.replace_with(op, &[]) } else { Ok(false) }
}

/// A successor, with the values passed to it.
#[derive(Clone, PartialEq, Eq)]
struct Edge {
    target: Block,
    values: SmallVec<[Value; 4]>,
}

impl Edge {
    fn all(ir: &Ir, branch: Op) -> SmallVec<[Self; 2]> {
        let passed = ir.all_successor_operands(branch).unwrap_or_default();
        let values = |uses: Option<_>| uses.into_iter().flatten().map(|operand| ir.used_value(operand)).collect();
        ir.successors(branch).zip(passed).map(|(target, uses)| Self { target, values: values(uses) }).collect()
    }

    /// Where the edge leads if it skips the blocks that only branch on. `None` if there is none, or they form a cycle.
    fn shortcut(&self, ir: &Ir) -> Option<Self> {
        let next_branch = |block| ir.only_op(block).filter(|op| ir.is_a(*op, BRANCH));
        let (mut edge, mut seen, mut can_skip) = (self.clone(), HashSet::new(), true);
        let mut block = self.target;
        while let Some(branch) = next_branch(block) {
            if !seen.insert(block) {
                return None;
            }
            can_skip &= ir.arguments(block).iter().all(|argument| ir.users(*argument).all(|user| user == branch));
            if can_skip {
                let resolve = |value| match ir.owner(value) {
                    ValueOwner::Argument(owner, index) if owner == block => edge.values[index],
                    _ => value,
                };
                edge = Self { target: ir.successor(branch, 0), values: ir.operands(branch).map(resolve).collect() };
            }
            block = ir.successor(branch, 0);
        }
        (edge.target != self.target).then_some(edge)
    }

    /// Replaces the terminator `op` with a plain branch along this edge.
    fn replace(&self, rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
        let prototype = rw.prototype(BRANCH, rw.op_location(op))?;
        rw.build_op(InsertPoint::Before(op), NewOp { operands: &self.values, successors: &[self.target], ..prototype });
        rw.replace_with(op, &[])
    }
}

/// Lets each edge of `op` skip the blocks that only branch on.
fn skip_forwarding_blocks(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (mut changed, mut passed) = (false, Vec::new());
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
    let next_branch = |block| rw.only_op(block).filter(|op| *op != from && rw.is_a(*op, BRANCH));
    let chain = std::iter::successors(next_branch(first), |branch| next_branch(rw.successor(*branch, 0)));
    if chain.clone().nth(LONG_CHAIN).is_none() {
        return;
    }
    let mut seen = HashSet::new();
    let Some(chain) = chain.map(|branch| seen.insert(branch).then_some(branch)).collect::<Option<Vec<Op>>>() else {
        return;
    };
    for branch in chain.into_iter().rev() {
        if let Some(shortcut) = Edge::all(rw, branch).first().and_then(|edge| edge.shortcut(rw)) {
            rw.set_successor(branch, 0, shortcut.target);
            rw.set_operands(branch, &shortcut.values);
        }
    }
}

/// If the block of `op` is reached only from a branch of the same kind on the same value: that branch, and the
/// position of the edge. The value must not be one that the block itself defines anew.
fn deciding_branch(ir: &Ir, op: Op) -> Option<(Op, usize)> {
    let (block, value) = (ir.op_block(op)?, ir.operand(op, 0));
    ir.single_predecessor(block).filter(|_| ir.value_block(value) != Some(block))?;
    let is_same = |branch| branch != op && ir.op_name(branch) == ir.op_name(op) && ir.operand(branch, 0) == value;
    ir.incoming_edges(block).next().filter(|(branch, _)| is_same(*branch))
}
