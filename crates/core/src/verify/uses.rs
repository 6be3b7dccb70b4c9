//! Isolation and dominance, for the few uses that the walk could not clear by itself.

use crate::ir::{Block, Dominance, Ir, Op, Region, Result, ValueOwner};

/// An operand that may be out of reach. It is judged later, because MLIR reports other faults first.
#[derive(Clone, Copy)]
pub(super) struct DeferredUse {
    pub op: Op,
    pub operand: usize,
}

fn is_in_region(ir: &Ir, inner: Region, outer: Region) -> bool {
    inner == outer || ir.region_op(inner).is_some_and(|op| ir.ancestor_in_region(op, outer).is_some())
}

pub(super) fn check_isolation(ir: &Ir, DeferredUse { op, operand }: DeferredUse, isolated: Op) -> Result<()> {
    let Some(home) = ir.value_block(ir.operand(op, operand)).and_then(|block| ir.block_region(block)) else {
        return Err(ir.plain_error(op, "operation's operand is unlinked"));
    };
    let outermost = ir.ancestors(op).find(|op| ir.parent_op(*op) == Some(isolated));
    if outermost.and_then(|op| ir.op_region(op)).is_some_and(|limit| is_in_region(ir, home, limit)) {
        return Ok(());
    }
    let error = ir.op_error(op, "using value defined outside the region");
    Err(error.with_note(ir.op_position(isolated), "required by region isolation constraints"))
}

pub(super) fn check_dominance(
    ir: &Ir,
    DeferredUse { op, operand }: DeferredUse,
    dominance: &mut Dominance,
) -> Result<()> {
    let value = ir.operand(op, operand);
    let Some(block) = ir.op_block(op).filter(|block| dominance.is_reachable(ir, *block)) else { return Ok(()) };
    if dominance.value_dominates(ir, value, op) {
        return Ok(());
    }
    let error = ir.plain_error(op, format!("operand #{operand} does not dominate this use"));
    Err(match ir.owner(value) {
        ValueOwner::Result(definer, _) => {
            let place = match ir.op_block(definer) {
                Some(home) if home == block => "in the same block",
                home => relation(ir, home, block).unwrap_or("is neither in a parent nor in a child region"),
            };
            error.with_note(ir.op_position(definer), format!("operand defined here (op {place})"))
        }
        ValueOwner::Argument(home, _) => {
            let position = ir.block_op(home).map(|owner| ir.op_position(owner)).unwrap_or_default();
            let Some(number) = ir.block_region(home).and_then(|region| ir.blocks(region).position(|it| it == home))
            else {
                return Err(error.with_note(position, "operand defined as a block argument (block without parent)"));
            };
            let place = relation(ir, Some(home), block).unwrap_or("neither in a parent nor in a child region");
            error.with_note(position, format!("operand defined as a block argument (block #{number} {place})"))
        }
        ValueOwner::Placeholder | ValueOwner::Erased => error,
    })
}

/// Where `home` lies as seen from `user`, unless their regions are unrelated.
fn relation(ir: &Ir, home: Option<Block>, user: Block) -> Option<&'static str> {
    let (home, user) = (ir.block_region(home?)?, ir.block_region(user)?);
    match (is_in_region(ir, user, home), is_in_region(ir, home, user)) {
        (true, true) => Some("in the same region"),
        (true, false) => Some("in a parent region"),
        (false, true) => Some("in a child region"),
        (false, false) => None,
    }
}
