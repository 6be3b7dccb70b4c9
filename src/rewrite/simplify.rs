//! Region simplification: erasing unreachable blocks, and ops and block arguments that only keep each other alive.

use smallvec::SmallVec;

use crate::ir::{Block, HashSet, Ir, Op, Region, Result, Use, Value, ValueOwner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionSimplification {
    Disabled,
    /// Erases unreachable blocks, dead ops and dead block arguments.
    Normal,
    /// Also merges blocks that differ only in their operands, and drops arguments that always get one value.
    Aggressive,
}

impl RegionSimplification {
    /// Each level with its name in options.
    pub const NAMED: [(&str, Self); 3] =
        [("disabled", Self::Disabled), ("normal", Self::Normal), ("aggressive", Self::Aggressive)];
}

/// Simplifies the regions in `root`, and says whether anything changed.
pub fn simplify_regions(ir: &mut Ir, root: Op, level: RegionSimplification) -> Result<bool> {
    ir.load_all(root)?;
    let revision = ir.revision();
    Simplifier { ir, root, is_finished: &|_| false }.run(level)?;
    Ok(ir.revision() != revision)
}

pub(super) struct Simplifier<'a> {
    pub ir: &'a mut Ir,
    pub root: Op,
    /// Isolated ops whose bodies are to be left alone.
    pub is_finished: &'a dyn Fn(Op) -> bool,
}

impl Simplifier<'_> {
    pub fn run(&mut self, level: RegionSimplification) -> Result<()> {
        if level == RegionSimplification::Disabled {
            return Ok(());
        }
        self.erase_unreachable_blocks()?;
        self.erase_dead_code()?;
        if level == RegionSimplification::Aggressive {
            // Inner regions come first, since merging erases whole blocks.
            for region in self.regions().into_iter().rev() {
                self.ir.merge_identical_blocks(region)?;
                self.ir.drop_redundant_arguments(region)?;
            }
        }
        Ok(())
    }

    fn next_in_walk(&self, op: Op) -> Option<Op> {
        match op != self.root && (self.is_finished)(op) {
            true => self.ir.next_outside(op, self.root),
            false => self.ir.next_in_walk(op, self.root),
        }
    }

    fn ops(&self) -> impl Iterator<Item = Op> {
        std::iter::successors(self.next_in_walk(self.root), |op| self.next_in_walk(*op))
    }

    /// The regions that have several blocks, each before those inside it.
    fn regions(&self) -> Vec<Region> {
        let parents = std::iter::once(self.root).chain(self.ops().filter(|op| !(self.is_finished)(*op)));
        let regions = parents.flat_map(|op| self.ir.regions(op)).copied();
        regions.filter(|region| self.ir.entry_block(*region) != self.ir.last_block(*region)).collect()
    }

    pub fn erase_unreachable_blocks(&mut self) -> Result<()> {
        for region in self.regions().into_iter().rev() {
            let mut pending: Vec<Block> = self.ir.entry_block(region).into_iter().collect();
            let mut reached: HashSet<Block> = pending.iter().copied().collect();
            while let Some(block) = pending.pop() {
                pending.extend(self.ir.block_successors(block).filter(|successor| reached.insert(*successor)));
            }
            let unreachable: Vec<Block> = self.ir.blocks(region).filter(|block| !reached.contains(block)).collect();
            self.ir.erase_blocks(&unreachable)?;
        }
        Ok(())
    }

    fn erase_dead_code(&mut self) -> Result<()> {
        let mut liveness =
            Liveness { ir: self.ir, ops: HashSet::new(), arguments: HashSet::new(), pending: Vec::new() };
        self.ops().filter(|op| !self.ir.is_removable(*op)).for_each(|op| liveness.mark_op(op));
        let regions = self.regions();
        let inner_blocks = || regions.iter().flat_map(|region| self.ir.blocks(*region).skip(1));
        // The arguments of a block stay if some branch to it does not say which operands it passes.
        for block in inner_blocks().filter(|block| !self.ir.has_known_branches(*block)) {
            liveness.pending.extend(self.ir.arguments(block));
        }
        liveness.propagate();
        let Liveness { ops: live_ops, arguments: live_arguments, .. } = liveness;

        let (mut dead_ops, mut next) = (Vec::new(), self.next_in_walk(self.root));
        while let Some(op) = next {
            let is_live = live_ops.contains(&op);
            dead_ops.extend((!is_live).then_some(op));
            next = if is_live { self.next_in_walk(op) } else { self.ir.next_outside(op, self.root) };
        }
        let keeps = |block| self.ir.arguments(block).iter().map(|argument| live_arguments.contains(argument)).collect();
        let trimmed: Vec<(Block, Vec<bool>)> = inner_blocks().map(|block| (block, keeps(block))).collect();
        trimmed.iter().for_each(|(block, keep)| self.ir.retain_passed_values(*block, keep));
        let handles: Vec<_> = trimmed.iter().map(|(block, _)| self.ir.handle(*block)).collect();
        self.ir.erase_ops(&dead_ops)?;
        for (handle, (_, keep)) in handles.into_iter().zip(&trimmed) {
            self.ir.resolve(handle).map_or(Ok(()), |block| self.ir.retain_arguments(block, keep))?;
        }
        Ok(())
    }
}

struct Liveness<'a> {
    ir: &'a Ir,
    ops: HashSet<Op>,
    arguments: HashSet<Value>,
    /// Values that were found to be needed.
    pending: Vec<Value>,
}

impl Liveness<'_> {
    /// What a branch passes on is needed only if the argument that takes it is.
    fn mark_op(&mut self, op: Op) {
        if !self.ops.insert(op) {
            return;
        }
        let ir = self.ir;
        let mut is_passed_on = SmallVec::<[bool; 16]>::from_elem(false, ir.operand_uses(op).len());
        for operand in (0..ir.successors(op).len()).filter_map(|index| ir.successor_operands(op, index)).flatten() {
            is_passed_on[ir.operand_index(operand)] = true;
        }
        self.pending.extend(ir.operands(op).zip(is_passed_on).filter(|(_, is_passed)| !is_passed).map(|it| it.0));
    }

    fn propagate(&mut self) {
        let ir = self.ir;
        while let Some(value) = self.pending.pop() {
            match ir.owner(value) {
                ValueOwner::Result(op, _) => self.mark_op(op),
                ValueOwner::Argument(block, index) if self.arguments.insert(value) => {
                    self.pending.extend(ir.incoming_uses(block, index).map(|operand| ir.used_value(operand)));
                }
                _ => {}
            }
        }
    }
}

impl Ir {
    /// Whether each branch to `block` says which of its operands it passes, and passes one for each argument.
    pub(super) fn has_known_branches(&self, block: Block) -> bool {
        self.incoming_edges(block).all(|(branch, edge)| {
            self.successor_operands(branch, edge).is_some_and(|passed| passed.len() == self.arguments(block).len())
        })
    }

    /// The operands that known branches pass to an argument of `block`.
    pub(super) fn incoming_uses(&self, block: Block, argument: usize) -> impl Iterator<Item = Use> {
        self.incoming_edges(block)
            .filter_map(move |(branch, edge)| self.successor_operands(branch, edge)?.get(argument))
    }

    /// Makes the branches to `block` pass values only for the arguments that `keep` marks.
    pub(super) fn retain_passed_values(&mut self, block: Block, keep: &[bool]) {
        if keep.contains(&false) {
            for (branch, edge) in self.incoming_edges(block).collect::<Vec<_>>() {
                let passed = self.passed_values(branch, edge).unwrap_or_default();
                let kept: Vec<Value> = passed.into_iter().zip(keep).filter(|(_, keep)| **keep).map(|it| it.0).collect();
                self.set_successor_operands(branch, edge, &kept);
            }
        }
    }

    /// Erases the arguments of `block` that `keep` does not mark. They must be unused.
    pub fn retain_arguments(&mut self, block: Block, keep: &[bool]) -> Result<()> {
        (0..keep.len()).rev().filter(|index| !keep[*index]).try_for_each(|index| self.erase_argument(block, index))
    }
}
