//! `loop-invariant-code-motion`: moves harmless ops that need nothing from a loop to just before it.

use super::local::{LocalPass, Worker, run_where_hooks_allow};
use super::{Pass, PassContext};
use crate::ir::{HashSet, InsertPoint, Ir, Op, Result, Traits};
use crate::rewrite::behaviors::has_only_native_effects;
use crate::rewrite::{Behaviors, Effects, ExternalLoopRegions, ExternalSpeculation};

pub(super) struct Licm;

impl Pass for Licm {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        run_where_hooks_allow(self, ir, roots, context.threads)
    }

    fn as_local(&self, ir: &Ir) -> Option<&dyn LocalPass> {
        let is_external = |name| {
            ir.interface_of::<ExternalLoopRegions>(name).is_some()
                || ir.interface_of::<ExternalSpeculation>(name).is_some()
        };
        (has_only_native_effects(ir) && !ir.names().any(|(name, _)| is_external(name))).then_some(self)
    }
}

impl LocalPass for Licm {
    fn worker(&self, finished: &[Op]) -> Worker<'_> {
        let (finished, behaviors) = (finished.iter().copied().collect(), Behaviors::default());
        Box::new(move |ir, root| hoist_in(ir, &behaviors, root, &finished))
    }
}

/// Inner loops come first, so that an op can leave several.
fn hoist_in(ir: &mut Ir, behaviors: &Behaviors, root: Op, finished: &HashSet<Op>) -> Result<()> {
    let next = |op: &Op| if finished.contains(op) { ir.next_outside(*op, root) } else { ir.next_in_walk(*op, root) };
    let is_loop = |op: &Op| {
        let traits = ir.op_info(*op).traits;
        ir.region_count(*op) > 0
            && (traits.contains(Traits::LOOP_LIKE) || ir.interface_of::<ExternalLoopRegions>(ir.op_name(*op)).is_some())
            && !traits.intersects(Traits::ISOLATED_FROM_ABOVE | Traits::GOVERNS_NESTED_OPS)
    };
    let loops: Vec<Op> = std::iter::successors(ir.next_in_walk(root, root), next).filter(is_loop).collect();
    for loop_op in loops.into_iter().rev() {
        let regions = match ir.interface_of(ir.op_name(loop_op)) {
            Some(ExternalLoopRegions(ask)) => ask(ir, loop_op)?,
            None => ir.regions(loop_op).to_vec(),
        };
        let blocks = regions.iter().flat_map(|region| ir.blocks(*region));
        for op in blocks.flat_map(|block| ir.block_ops(block)).collect::<Vec<_>>() {
            if is_invariant(ir, op, loop_op)
                && ir.is_speculatable(op)?
                && behaviors.effects(ir, op, Effects::all())?.is_empty()
            {
                ir.move_op(op, InsertPoint::Before(loop_op));
            }
        }
    }
    Ok(())
}

fn is_invariant(ir: &Ir, op: Op, loop_op: Op) -> bool {
    let is_available = |value| !ir.is_defined_inside(value, loop_op) || ir.is_defined_inside(value, op);
    !ir.op_info(op).traits.intersects(Traits::TERMINATOR | Traits::SYMBOL)
        && ir.walk(op).all(|inner| ir.operands(inner).all(is_available))
}
