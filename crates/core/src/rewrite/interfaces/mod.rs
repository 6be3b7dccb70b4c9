//! MLIR's op interfaces: what passes ask of an op, so that they need not know its name.
//!
//! What an op's fields tell is a trait: symbol, function, call and branch. The rest is an attachment of its definition,
//! or of one context. A *native* one may be asked on any thread; an *external* one is written in another language, may
//! fail, and keeps the pass on the caller's thread.

mod calls;
mod loops;
mod region_branch;

use std::ops::Range;

pub use calls::{ExternalInliner, FunctionConstant, SymbolOpInterface};
pub use loops::{ExternalLoopRegions, Loop, LoopLikeOpInterface};
pub use region_branch::{
    RegionBranchOp, RegionBranchOpInterface, RegionBranchTerminatorOpInterface, RegionEdge, RegionSuccessor,
    RegionSuccessors,
};

use crate::ir::{Ir, Name, Op, Result, Traits};

/// The positions of the op's inits: the tensors that its results start from, in order, or the buffers that it writes.
#[derive(Clone, Copy)]
pub struct DestinationStyleOpInterface(pub fn(&Ir, Op) -> Range<usize>);

/// Whether this op may run where the program would not have run it. It overrides the traits.
#[derive(Clone, Copy)]
pub struct ConditionallySpeculatable(pub fn(&Ir, Op) -> bool);

/// [`ConditionallySpeculatable`], which it overrides.
#[derive(Clone, Copy)]
pub struct ExternalSpeculation(pub fn(&Ir, Op) -> Result<bool>);

impl Ir {
    /// The `T` of the ops called `name`. One that the context attached comes before the definition's own.
    pub fn interface_of<T: Copy + 'static>(&self, name: Name) -> Option<T> {
        let definition = self.op_definition(name)?;
        self.context().attached_to_op(&definition.name).or_else(|| definition.attachments.get().copied())
    }

    /// Whether `op` itself is speculatable, as far as its traits and the crate state it.
    pub fn is_natively_speculatable(&self, op: Op) -> bool {
        let traits = Traits::ALWAYS_SPECULATABLE | Traits::RECURSIVELY_SPECULATABLE;
        let by_traits = self.op_info(op).traits.intersects(traits);
        self.hook_of(op).map_or(by_traits, |ConditionallySpeculatable(is_safe)| is_safe(self, op))
    }

    /// Whether `root` has no undefined behaviour and always ends, so that running it needlessly does no harm.
    pub fn is_speculatable(&self, root: Op) -> Result<bool> {
        let mut next = Some(root);
        while let Some(op) = next {
            let is_safe = match self.interface_of(self.op_name(op)) {
                Some(ExternalSpeculation(ask)) => ask(self, op)?,
                None => self.is_natively_speculatable(op),
            };
            if !is_safe {
                return Ok(false);
            }
            let covers_contents = self.has_trait(op, Traits::ALWAYS_SPECULATABLE);
            next = if covers_contents { self.next_outside(op, root) } else { self.next_in_walk(op, root) };
        }
        Ok(true)
    }
}
