//! What running an op may do, and so whether it can be dropped, merged or moved.

use super::Speculation;
use crate::ir::{Ir, Op, Traits};

const EFFECTS: Traits =
    Traits::READS_MEMORY.union(Traits::WRITES_MEMORY).union(Traits::ALLOCATES_MEMORY).union(Traits::FREES_MEMORY);

/// The effects of an op itself. One that says nothing about them may have any.
#[inline]
fn own_effects(traits: Traits) -> Traits {
    let is_known = traits.intersects(EFFECTS | Traits::NO_MEMORY_EFFECT | Traits::RECURSIVE_MEMORY_EFFECTS);
    if is_known { traits & EFFECTS } else { EFFECTS }
}

impl Ir {
    /// Whether `op`, with what it runs, may have one of the memory effects `effects`.
    #[inline(always)]
    pub fn may_have_effect(&self, op: Op, effects: Traits) -> bool {
        let traits = self.op_info(op).traits;
        own_effects(traits).intersects(effects)
            || traits.contains(Traits::RECURSIVE_MEMORY_EFFECTS) && self.contents_may_have_effect(op, effects)
    }

    fn contents_may_have_effect(&self, root: Op, effects: Traits) -> bool {
        let mut next = self.next_in_walk(root, root);
        while let Some(op) = next {
            let traits = self.op_info(op).traits;
            if own_effects(traits).intersects(effects) {
                return true;
            }
            let runs_contents = traits.contains(Traits::RECURSIVE_MEMORY_EFFECTS);
            next = if runs_contents { self.next_in_walk(op, root) } else { self.next_outside(op, root) };
        }
        false
    }

    #[inline]
    pub fn is_free_of_effects(&self, op: Op) -> bool {
        !self.may_have_effect(op, EFFECTS)
    }

    /// Whether nothing but its results gives `op` a reason to run.
    #[inline(always)]
    pub fn is_removable(&self, op: Op) -> bool {
        !self.op_info(op).traits.intersects(Traits::TERMINATOR | Traits::SYMBOL)
            && !self.may_have_effect(op, Traits::WRITES_MEMORY | Traits::FREES_MEMORY)
    }

    #[inline(always)]
    pub fn is_trivially_dead(&self, op: Op) -> bool {
        !self.has_used_result(op) && self.is_removable(op)
    }

    /// Whether `root` has no undefined behaviour and always ends, so that running it needlessly does no harm.
    pub fn is_speculatable(&self, root: Op) -> bool {
        let mut next = Some(root);
        while let Some(op) = next {
            let traits = self.op_info(op).traits;
            let by_traits = traits.intersects(Traits::ALWAYS_SPECULATABLE | Traits::RECURSIVELY_SPECULATABLE);
            if !self.hook_of(op).map_or(by_traits, |Speculation(is_safe)| is_safe(self, op)) {
                return false;
            }
            let covers_contents = traits.contains(Traits::ALWAYS_SPECULATABLE);
            next = if covers_contents { self.next_outside(op, root) } else { self.next_in_walk(op, root) };
        }
        true
    }
}
