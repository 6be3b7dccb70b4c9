//! `loop-invariant-code-motion`: moves harmless ops that need nothing from a loop to just before it.

use super::local::{LocalPass, Worker, run_local};
use super::{Pass, PassContext};
use crate::ir::{HashSet, InsertPoint, Ir, Op, Result, Traits};

pub(super) struct Licm;

impl Pass for Licm {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        run_local(&[self], ir, roots, context.threads)
    }

    fn as_local(&self, _: &Ir) -> Option<&dyn LocalPass> {
        Some(self)
    }
}

impl LocalPass for Licm {
    fn worker(&self, finished: &[Op]) -> Worker<'_> {
        let finished: HashSet<Op> = finished.iter().copied().collect();
        Box::new(move |ir, root| {
            hoist_in(ir, root, &finished);
            Ok(())
        })
    }
}

/// Inner loops come first, so that an op can leave several.
fn hoist_in(ir: &mut Ir, root: Op, finished: &HashSet<Op>) {
    let next = |op: &Op| if finished.contains(op) { ir.next_outside(*op, root) } else { ir.next_in_walk(*op, root) };
    let is_loop = |op: &Op| ir.has_trait(*op, Traits::LOOP_LIKE) && !ir.has_trait(*op, Traits::ISOLATED_FROM_ABOVE);
    let loops: Vec<Op> = std::iter::successors(ir.next_in_walk(root, root), next).filter(is_loop).collect();
    for loop_op in loops.into_iter().rev() {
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
