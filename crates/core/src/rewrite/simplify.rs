//! Region simplification: erasing unreachable blocks, and ops and block arguments that only keep each other alive.

use smallvec::SmallVec;

use super::Behaviors;
use crate::ir::{Block, HashMap, HashSet, Ir, Op, Region, Result, Span, Traits, Use, Value, ValueOwner};
use crate::schema::SuccessorOperands;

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
    Simplifier { ir, behaviors: &Behaviors::default(), root, is_finished: &|_| false }.run(level)?;
    Ok(ir.revision() != revision)
}

pub(super) struct Simplifier<'a> {
    pub ir: &'a mut Ir,
    pub behaviors: &'a Behaviors,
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
        let regions = parents
            .filter(|op| !self.ir.has_trait(*op, Traits::GOVERNS_NESTED_OPS))
            .flat_map(|op| self.ir.regions(op))
            .copied();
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
        let (ops, arguments, passed, pending) = Default::default();
        let mut liveness = Liveness { ir: self.ir, ops, arguments, passed, pending };
        for op in self.ops() {
            if !self.behaviors.is_removable(self.ir, op)? {
                liveness.mark_op(op);
            }
        }
        let regions = self.regions();
        let inner_blocks = || regions.iter().flat_map(|region| self.ir.blocks(*region).skip(1));
        // The arguments of a block stay if some branch to it does not say which operands it passes.
        for block in inner_blocks().filter(|block| !self.ir.arguments(*block).is_empty()) {
            if self.ir.incoming_operands(block, &mut liveness.passed).is_none() {
                liveness.pending.extend(self.ir.arguments(block));
            }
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
        self.ir.retain_passed_values(&trimmed);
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
    passed: SuccessorOperands,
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
        for operand in (0..ir.successors(op).len()).filter_map(|index| self.passed.get(ir, op, index)).flatten() {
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
                    let passed =
                        ir.incoming_edges(block).filter_map(|(branch, edge)| self.passed.get(ir, branch, edge));
                    self.pending
                        .extend(passed.filter_map(|uses| uses.get(index)).map(|operand| ir.used_value(operand)));
                }
                _ => {}
            }
        }
    }
}

impl Ir {
    /// What each branch to `block` passes; `None` if one does not say, or does not pass one value for each argument.
    pub(super) fn incoming_operands(&self, block: Block, passed: &mut SuccessorOperands) -> Option<Vec<Span<Use>>> {
        let fits = |uses: &Span<Use>| uses.len() == self.arguments(block).len();
        self.incoming_edges(block).map(|(branch, edge)| passed.get(self, branch, edge).filter(fits)).collect()
    }

    /// Makes the branches to each block pass values only for the arguments that are marked.
    pub(super) fn retain_passed_values(&mut self, blocks: &[(Block, Vec<bool>)]) {
        let blocks = blocks.iter().filter(|(_, keep)| keep.contains(&false)).map(|(block, keep)| (*block, keep));
        self.change_passed_values(blocks, |keep, values| {
            let mut keep = keep.iter();
            values.retain(|_| keep.next() == Some(&true));
        });
    }

    /// Lets `change` edit what is passed along each edge into the `blocks`. Each branch is rewritten once.
    pub(super) fn change_passed_values<T>(
        &mut self,
        blocks: impl Iterator<Item = (Block, T)>,
        change: impl Fn(&T, &mut Vec<Value>),
    ) {
        let (mut passed, mut branches) = (SuccessorOperands::default(), Vec::new());
        let mut changes = HashMap::<Op, Vec<(usize, Vec<Value>)>>::new();
        for (block, data) in blocks {
            for (branch, edge) in self.incoming_edges(block) {
                let mut values =
                    passed.get(self, branch, edge).into_iter().flatten().map(|it| self.used_value(it)).collect();
                change(&data, &mut values);
                branches.extend((!changes.contains_key(&branch)).then_some(branch));
                changes.entry(branch).or_default().push((edge, values));
            }
        }
        branches.into_iter().for_each(|branch| self.set_successor_operands(branch, &changes[&branch]));
    }

    /// Erases the arguments of `block` that `keep` does not mark. They must be unused.
    pub fn retain_arguments(&mut self, block: Block, keep: &[bool]) -> Result<()> {
        if !keep.contains(&false) {
            return Ok(());
        }
        // Erasing from the end renumbers no other argument.
        let is_kept = |(index, _): &(usize, &Value)| keep.get(*index) != Some(&false);
        let kept: Vec<Value> = self.arguments(block).iter().enumerate().filter(is_kept).map(|it| *it.1).collect();
        self.reorder_arguments(block, &kept);
        (kept.len()..self.arguments(block).len()).rev().try_for_each(|index| self.erase_argument(block, index))
    }
}
