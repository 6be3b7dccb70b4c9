//! The one-walk driver: each op is offered to the patterns once, and nothing is folded or erased besides.

use super::apply::Steps;
use super::{Behaviors, PatternSet, Rewriter, Trace};
use crate::ir::{Handle, Ir, Op, Result, interrupt};

/// Tries the patterns on each op that is inside `root` at the start, inner ops first, and says whether any applied.
pub fn apply_patterns_in_one_walk(ir: &mut Ir, root: Op, patterns: &PatternSet, trace: Option<&Trace>) -> Result<bool> {
    ir.load_all(root)?;
    let behaviors = Behaviors::new(patterns.clone());
    let mut rw = Rewriter::new(ir, &behaviors);
    let is_candidate = |op: &Op| *op != root && !rw.behavior(*op).patterns.is_empty();
    let candidates: Vec<Handle<Op>> = rw.walk_post_order(root).filter(is_candidate).map(|op| rw.handle(op)).collect();
    let mut changed = false;
    for batch in candidates.chunks(4096) {
        interrupt::poll()?;
        for &handle in batch {
            let Some(op) = rw.resolve(handle).filter(|op| rw.op_block(*op).is_some()) else { continue };
            if let Some(applied) = rw.rewrite_once(op, Steps { erase_dead: false, fold: None, trace })? {
                let applied = rw.keep_root(root, applied)?;
                rw.commit(applied.savepoint);
                rw.release_constants();
                changed = true;
            }
        }
    }
    Ok(changed)
}
