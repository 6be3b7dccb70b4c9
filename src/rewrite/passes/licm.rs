//! `loop-invariant-code-motion`: moves harmless ops that need nothing from a loop to just before it.

use super::{Pass, PassContext};
use crate::ir::{InsertPoint, Ir, Op, Result, Traits};

pub(super) struct Licm;

impl Pass for Licm {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        let super::Split { bodies, tables } = super::Split::new(ir, roots);
        ir.edit_in_parallel(&bodies, context.threads, || (), |(), ir, body| Ok(hoist_in(ir, body)))?;
        tables.into_iter().for_each(|table| hoist_in(ir, table));
        Ok(())
    }
}

/// Inner loops come first, so that an op can leave several.
fn hoist_in(ir: &mut Ir, root: Op) {
    let is_loop = |op: &Op| {
        *op != root && ir.has_trait(*op, Traits::LOOP_LIKE) && !ir.has_trait(*op, Traits::ISOLATED_FROM_ABOVE)
    };
    for loop_op in ir.walk_post_order(root).filter(is_loop).collect::<Vec<_>>() {
        let blocks = ir.regions(loop_op).iter().flat_map(|region| ir.blocks(*region));
        for op in blocks.flat_map(|block| ir.block_ops(block)).collect::<Vec<_>>() {
            if is_invariant(ir, op, loop_op) {
                ir.move_op(op, InsertPoint::Before(loop_op));
            }
        }
    }
}

fn is_invariant(ir: &Ir, op: Op, loop_op: Op) -> bool {
    let is_available = |value| !ir.is_defined_inside(value, loop_op) || ir.is_defined_inside(value, op);
    !ir.has_trait(op, Traits::TERMINATOR)
        && ir.walk(op).all(|inner| ir.operands(inner).all(is_available))
        && ir.is_free_of_effects(op)
        && ir.is_speculatable(op)
}
