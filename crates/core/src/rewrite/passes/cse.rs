//! `cse`: replaces an op with an equivalent one that dominates it, and erases dead ops on the way.

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::local::{LocalPass, Worker, run_where_hooks_allow};
use super::{Pass, PassContext};
use crate::ir::{Block, DominatorTree, HashSet, Ir, Location, Op, Region, Result, Traits, stack};
use crate::rewrite::behaviors::has_only_native_effects;
use crate::rewrite::{Behaviors, Effects};

pub(super) struct Cse;

impl Pass for Cse {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        run_where_hooks_allow(self, ir, roots, context.threads)
    }

    fn as_local(&self, ir: &Ir) -> Option<&dyn LocalPass> {
        has_only_native_effects(ir).then_some(self)
    }
}

impl LocalPass for Cse {
    fn worker(&self, finished: &[Op]) -> Worker<'_> {
        let mut eliminator = Eliminator { finished: finished.iter().copied().collect(), ..Eliminator::default() };
        Box::new(move |ir, root| eliminator.run(ir, root))
    }
}

#[derive(Clone, Copy)]
struct Known {
    op: Op,
    /// Ops are merged only within one epoch: a region has its own unless it is plain control flow, and so has each
    /// stretch of a block without writes, for the ops that read memory or depend on their place.
    epoch: u32,
    /// Half of the hash, so that a large table is a quarter smaller.
    short_hash: u32,
}

impl Known {
    #[inline]
    fn new(ir: &Ir, op: Op, traits: Traits, epoch: u32, seed: &RandomState) -> Self {
        let hash = ir.equivalence_hash(op, traits.contains(Traits::COMMUTATIVE), seed);
        Self { op, epoch, short_hash: (hash as u32).wrapping_add(epoch) }
    }

    #[inline]
    fn hash(&self) -> u64 {
        u64::from(self.short_hash) << 32 | u64::from(self.short_hash)
    }
}

#[derive(Default)]
struct Eliminator {
    behaviors: Behaviors,
    known: HashTable<Known>,
    /// The same entries in the order of their arrival, so that leaving a scope can take its own out.
    arrivals: Vec<Known>,
    seed: RandomState,
    epochs: u32,
    finished: HashSet<Op>,
}

impl Eliminator {
    fn run(&mut self, ir: &mut Ir, root: Op) -> Result<()> {
        (0..ir.region_count(root)).try_for_each(|index| {
            let epoch = self.new_epoch();
            self.visit_region(ir, ir.regions(root)[index], epoch)?;
            self.known.shrink_to(4 * self.known.len() + 1024, Known::hash);
            self.known.clear();
            self.arrivals.clear();
            Ok(())
        })
    }

    fn new_epoch(&mut self) -> u32 {
        self.epochs += 1;
        self.epochs
    }

    fn leave_scope(&mut self, start: usize) {
        for left in self.arrivals.drain(start..) {
            if let Ok(entry) = self.known.find_entry(left.hash(), |known| known.op == left.op) {
                entry.remove();
            }
        }
    }

    fn visit_region(&mut self, ir: &mut Ir, region: Region, epoch: u32) -> Result<()> {
        let Some(entry) = ir.entry_block(region) else { return Ok(()) };
        let is_ordered = ir.has_ssa_dominance(region);
        if ir.single_block(region).is_some() {
            return stack::deeper(|| self.visit_block(ir, entry, epoch, is_ordered));
        }
        let tree = DominatorTree::new(ir, region);
        // Each block, with how many ops its dominators made known.
        let mut pending = vec![(entry, self.arrivals.len())];
        while let Some((block, scope)) = pending.pop().filter(|_| is_ordered) {
            self.leave_scope(scope);
            stack::deeper(|| self.visit_block(ir, block, epoch, true))?;
            pending.extend(tree.children(block).iter().rev().map(|child| (*child, self.arrivals.len())));
        }
        Ok(())
    }

    fn visit_block(&mut self, ir: &mut Ir, block: Block, epoch: u32, is_ordered: bool) -> Result<()> {
        let (mut next, mut memory_epoch, mut has_reads) = (ir.first_op(block), self.new_epoch(), false);
        while let Some(op) = next {
            next = ir.next_op(op);
            let traits = self.behaviors.of(ir, ir.op_name(op)).traits;
            if ir.region_count(op) > 0 && !self.finished.contains(&op) {
                let is_open =
                    self.behaviors.is_plain_control_flow(ir, op) && !traits.contains(Traits::ISOLATED_FROM_ABOVE);
                for index in 0..ir.region_count(op) {
                    let (scope, epoch) = (self.arrivals.len(), if is_open { epoch } else { self.new_epoch() });
                    self.visit_region(ir, ir.regions(op)[index], epoch)?;
                    self.leave_scope(scope);
                }
            }
            if traits.intersects(Traits::TERMINATOR | Traits::SYMBOL) {
                continue;
            }
            let effects = self.behaviors.effects(ir, op, Effects::all())?;
            if effects.intersects(Effects::CHANGES) {
                if std::mem::take(&mut has_reads) {
                    memory_epoch = self.new_epoch();
                }
            } else if self.behaviors.is_needed_by_ancestor(ir, op) {
                continue;
            } else if !ir.has_used_result(op) {
                ir.erase_op(op)?;
            } else if effects.is_empty() {
                self.merge(ir, op, traits, epoch, is_ordered)?;
            } else if is_ordered && !effects.contains(Effects::ALLOCATE) {
                has_reads = true;
                self.merge(ir, op, traits, memory_epoch, is_ordered)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn merge(&mut self, ir: &mut Ir, op: Op, traits: Traits, epoch: u32, is_ordered: bool) -> Result<()> {
        let new = Known::new(ir, op, traits, epoch, &self.seed);
        let is_match =
            |it: &Known| it.short_hash == new.short_hash && it.epoch == epoch && ir.are_equivalent(it.op, op);
        let Some(&Known { op: first, .. }) = self.known.find(new.hash(), is_match) else {
            self.known.insert_unique(new.hash(), new, Known::hash);
            self.arrivals.push(new);
            return Ok(());
        };
        if ir.op_location(first) == Location::UNKNOWN {
            ir.set_op_location(first, ir.op_location(op));
        }
        for (old, new) in ir.results(op).zip(ir.results(first)) {
            ir.pass_name(old, new);
            // In a graph, a known op may use this one, and must go on matching its hash.
            ir.replace_uses_if(old, new, |ir, operand| is_ordered || !self.is_known(ir, ir.user(operand), epoch));
        }
        if ir.has_used_result(op) { Ok(()) } else { ir.erase_op(op) }
    }

    fn is_known(&self, ir: &Ir, op: Op, epoch: u32) -> bool {
        let hash = Known::new(ir, op, ir.op_info(op).traits, epoch, &self.seed).hash();
        self.known.find(hash, |known| known.op == op).is_some()
    }
}
