//! Edits of several steps that patterns share: inlining blocks, and rebuilding an op with other results.

use smallvec::SmallVec;

use crate::ir::{Block, InsertPoint, Ir, NewOp, Op, Region, Result, Type, Use, Value};

impl Ir {
    /// Moves the ops of `block` to `point`, with `arguments` in place of its own, and erases it.
    pub fn inline_block(&mut self, block: Block, point: InsertPoint, arguments: &[Value]) -> Result<()> {
        assert_eq!(self.arguments(block).len(), arguments.len(), "one value for each argument");
        for (index, &value) in arguments.iter().enumerate() {
            self.replace_all_uses(self.arguments(block)[index], value);
        }
        if let Some(first) = self.first_op(block) {
            self.move_ops_from(first, point);
        }
        self.erase_blocks(&[block])
    }

    /// Erases the terminator of `block`, and gives its operands.
    pub fn take_terminator(&mut self, block: Block) -> Result<SmallVec<[Value; 4]>> {
        let terminator = self.last_op(block).expect("a verified block has a terminator");
        let operands = self.operands(terminator).collect();
        self.erase_op(terminator)?;
        Ok(operands)
    }

    /// Replaces `op` with the ops of its `block`, and its results with the operands of that block's terminator.
    pub fn replace_with_block(&mut self, op: Op, block: Block, arguments: &[Value]) -> Result<()> {
        let terminator = self.last_op(block).expect("a verified block has a terminator");
        self.inline_block(block, InsertPoint::Before(op), arguments)?;
        let results: SmallVec<[Value; 4]> = self.operands(terminator).collect();
        self.erase_op(terminator)?;
        self.replace_op(op, &results)
    }

    /// Builds a copy of `op` before it, with other result types, and moves the blocks of `op` into it.
    pub fn rebuild_op(&mut self, op: Op, result_types: &[Type]) -> Op {
        let operands: SmallVec<[Value; 4]> = self.operands(op).collect();
        let regions: SmallVec<[Region; 2]> = (0..self.region_count(op)).map(|_| self.create_region()).collect();
        let new = NewOp {
            operands: &operands,
            result_types,
            props: self.op_props(op),
            attributes: self.op_attributes(op),
            regions: &regions,
            ..NewOp::new(self.op_name(op), self.op_location(op))
        };
        let copy = self.build_op(InsertPoint::Before(op), new);
        for (index, &region) in regions.iter().enumerate() {
            self.move_blocks(self.regions(op)[index], region, None);
        }
        copy
    }

    /// Replaces `op` with a copy that has only the results that `keep` marks. The others must be unused.
    pub fn retain_results(&mut self, op: Op, keep: &[bool]) -> Result<Op> {
        let kept: SmallVec<[Value; 4]> = self.results(op).zip(keep).filter(|(_, keep)| **keep).map(|it| it.0).collect();
        let types: SmallVec<[Type; 4]> = kept.iter().map(|result| self.type_of(*result)).collect();
        let copy = self.rebuild_op(op, &types);
        for (old, new) in kept.into_iter().zip(self.results(copy)) {
            self.replace_all_uses(old, new);
        }
        self.erase_op(op)?;
        Ok(copy)
    }

    /// The uses of `value` by the ops that `scope` lists and `contains` recognizes. It takes time in proportion to
    /// the uses or to the scope, whichever is smaller.
    pub fn uses_among(
        &self,
        value: Value,
        mut scope: impl Iterator<Item = Op>,
        contains: impl Fn(Op) -> bool,
    ) -> SmallVec<[Use; 4]> {
        let (mut by_use, mut by_scope) = (SmallVec::new(), SmallVec::new());
        for operand in self.uses(value) {
            let Some(op) = scope.next() else { return by_scope };
            by_scope.extend(self.operand_uses(op).filter(|operand| self.used_value(*operand) == value));
            by_use.extend(contains(self.user(operand)).then_some(operand));
        }
        by_use
    }

    /// The uses of `value` in `region`, at any depth.
    pub fn uses_in_region(&self, value: Value, region: Region) -> SmallVec<[Use; 4]> {
        self.uses_among(value, self.walk_region(region), |user| self.ancestor_in_region(user, region).is_some())
    }

    /// The block of the only edge into `block`.
    pub fn single_predecessor(&self, block: Block) -> Option<Block> {
        let mut predecessors = self.predecessors(block);
        predecessors.next().filter(|_| predecessors.next().is_none())
    }

    /// The op of a block that has exactly one.
    pub fn only_op(&self, block: Block) -> Option<Op> {
        self.first_op(block).filter(|op| self.next_op(*op).is_none())
    }

    /// The values that a registered branch passes to its successor at `index`.
    pub fn passed_values(&self, branch: Op, index: usize) -> Option<SmallVec<[Value; 4]>> {
        Some(self.successor_operands(branch, index)?.map(|operand| self.used_value(operand)).collect())
    }
}
