//! `reconcile-unrealized-casts`: removes the casts that cancel one another, and those that nothing uses.

use super::Values;
use crate::ir::{Ir, Name, Op, Result};
use crate::rewrite::{Pass, PassContext};

pub(super) const CAST: &str = "builtin.unrealized_conversion_cast";

pub struct ReconcileCasts;

impl Pass for ReconcileCasts {
    fn run(&self, ir: &mut Ir, roots: &[Op], _: PassContext<'_>) -> Result<()> {
        let cast = ir.lookup_op_name(CAST)?;
        let casts = roots.iter().flat_map(|root| ir.walk(*root).skip(1)).filter(|op| ir.op_name(*op) == cast);
        let casts: Vec<Op> = casts.collect();
        // The savepoint keeps the slots of erased casts from being reused.
        ir.transaction(|ir| reconcile(ir, cast, &casts))
    }
}

/// Reconciles `casts`, and the other ops called `cast` that this affects. A savepoint must be open.
pub(super) fn reconcile(ir: &mut Ir, cast: Name, casts: &[Op]) -> Result<()> {
    let mut pending: Vec<Op> = casts.iter().rev().copied().collect();
    while let Some(op) = pending.pop() {
        if ir.is_erased(op) {
            continue;
        }
        if ir.has_used_result(op) {
            let Some(origin) = origin(ir, cast, op) else { continue };
            for (result, value) in ir.results(op).zip(origin) {
                pending.extend(ir.users(result).filter(|user| ir.op_name(*user) == cast));
                ir.replace_all_uses(result, value);
            }
        }
        let inputs = ir.operands(op).filter_map(|input| ir.defining_op(input));
        pending.extend(inputs.filter(|input| ir.op_name(*input) == cast));
        ir.erase_op(op)?;
    }
    Ok(())
}

/// The nearest values in the chain of casts above `op` that have its result types.
fn origin(ir: &Ir, cast: Name, op: Op) -> Option<Values> {
    // In a graph region the chain may be a ring, which a walker at half the speed detects.
    let (mut link, mut behind) = (op, op);
    for step in 0.. {
        if ir.operand_types(link).eq(ir.result_types(op)) {
            let values: Values = ir.operands(link).collect();
            return values.iter().all(|value| ir.defining_op(*value) != Some(op)).then_some(values);
        }
        link = feeding_cast(ir, cast, link).filter(|link| *link != behind)?;
        if step % 2 == 1 {
            behind = feeding_cast(ir, cast, behind)?;
        }
    }
    None
}

/// The cast whose results are exactly the operands of `op`.
fn feeding_cast(ir: &Ir, cast: Name, op: Op) -> Option<Op> {
    let above = ir.defining_op(ir.operands(op).next()?)?;
    (ir.op_name(above) == cast && ir.results(above).eq(ir.operands(op))).then_some(above)
}
