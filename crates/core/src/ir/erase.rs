//! Erasing. It fails, and changes nothing, while something that stays uses what would go.
//!
//! Under a savepoint an erased entity is a tombstone that can still be read; its slot is freed when the outermost
//! savepoint is committed.

use super::{Block, Change, Error, ErrorKind, Ir, Op, Region, Result, Value};

/// Everything that goes in one erasure.
#[derive(Default)]
struct Doomed {
    ops: Vec<Op>,
    blocks: Vec<Block>,
    regions: Vec<Region>,
}

impl Ir {
    /// Erases `op` and everything in it. A body that is not loaded stays unread.
    #[inline]
    pub fn erase_op(&mut self, op: Op) -> Result<()> {
        if self.ops[op].structure.is_some() || self.has_used_result(op) {
            self.erase_all(Doomed { ops: vec![op], ..Doomed::default() })
        } else {
            self.detach_op(op);
            self.operand_uses(op).for_each(|operand| self.drop_use(operand));
            self.ops[op].is_erased = true;
            self.retire(Change::OpErased(op));
            Ok(())
        }
    }

    /// Gives the uses of the results of `op` to `values`, and erases it.
    #[inline]
    pub fn replace_op(&mut self, op: Op, values: &[Value]) -> Result<()> {
        assert_eq!(self.results(op).len(), values.len(), "one replacement for each result");
        for (result, &value) in self.results(op).zip(values) {
            self.replace_all_uses(result, value);
        }
        self.erase_op(op)
    }

    /// Erases ops together, so they may use one another. None may be named twice or lie inside another.
    pub fn erase_ops(&mut self, ops: &[Op]) -> Result<()> {
        self.erase_all(Doomed { ops: ops.to_vec(), ..Doomed::default() })
    }

    /// Erases blocks together, so they may use and branch to one another. None may lie inside another.
    pub fn erase_blocks(&mut self, blocks: &[Block]) -> Result<()> {
        self.erase_all(Doomed { blocks: blocks.to_vec(), ..Doomed::default() })
    }

    /// Erases a region that no op has taken.
    pub fn erase_region(&mut self, region: Region) -> Result<()> {
        assert!(self.region_op(region).is_none(), "a region goes with its op");
        self.erase_all(Doomed { regions: vec![region], ..Doomed::default() })
    }

    /// Linear in the arguments after `index`.
    pub fn erase_argument(&mut self, block: Block, index: usize) -> Result<()> {
        if let Some(user) = self.users(self.arguments(block)[index]).next() {
            return Err(self.in_use_error(self.arguments(block)[index], user));
        }
        let (argument, location) = self.unlink_argument(block, index);
        self.retire(Change::ArgumentErased { block, index: index as u32, argument, location });
        Ok(())
    }

    fn erase_all(&mut self, mut doomed: Doomed) -> Result<()> {
        let (top_ops, top_blocks) = (doomed.ops.len(), doomed.blocks.len());
        self.add_contents(&mut doomed);
        self.mark(&doomed, true);
        if let Some((value, user)) = self.surviving_use(&doomed) {
            self.mark(&doomed, false);
            return Err(self.in_use_error(value, user));
        }
        doomed.ops[..top_ops].iter().for_each(|op| self.detach_op(*op));
        doomed.blocks[..top_blocks].iter().for_each(|block| self.detach_block(*block));
        for &op in &doomed.ops {
            self.operand_uses(op).chain(self.successor_uses(op)).for_each(|operand| self.drop_use(operand));
        }
        doomed.ops.into_iter().for_each(|op| self.retire(Change::OpErased(op)));
        doomed.blocks.into_iter().for_each(|block| self.retire(Change::BlockErased(block)));
        doomed.regions.into_iter().for_each(|region| self.retire(Change::RegionErased(region)));
        Ok(())
    }

    fn add_contents(&self, Doomed { ops, blocks, regions }: &mut Doomed) {
        let (mut next_op, mut next_region, mut next_block) = (0, 0, 0);
        while next_op < ops.len() || next_region < regions.len() || next_block < blocks.len() {
            regions.extend(ops[next_op..].iter().flat_map(|op| self.loaded_regions(*op)));
            next_op = ops.len();
            blocks.extend(regions[next_region..].iter().flat_map(|region| self.blocks(*region)));
            next_region = regions.len();
            ops.extend(blocks[next_block..].iter().flat_map(|block| self.block_ops(*block)));
            next_block = blocks.len();
        }
    }

    fn mark(&mut self, doomed: &Doomed, is_erased: bool) {
        doomed.ops.iter().for_each(|op| self.ops[*op].is_erased = is_erased);
        doomed.blocks.iter().for_each(|block| self.blocks[*block].is_erased = is_erased);
        doomed.regions.iter().for_each(|region| self.regions[*region].is_erased = is_erased);
    }

    fn surviving_use(&self, doomed: &Doomed) -> Option<(Value, Op)> {
        let blocks = doomed.blocks.iter().map(|block| &self.blocks[*block]);
        let block_values = blocks.flat_map(|block| block.arguments.iter().copied().chain(block.label));
        let mut values = doomed.ops.iter().flat_map(|op| self.results(*op)).chain(block_values);
        values.find_map(|value| Some((value, self.users(value).find(|user| !self.is_erased(*user))?)))
    }

    #[cold]
    fn in_use_error(&self, value: Value, user: Op) -> Error {
        let is_label = self.value_block(value).is_some_and(|block| self.blocks[block].label == Some(value));
        let user_name = self.op_name_text(user);
        let (position, message) = match self.defining_op(value) {
            Some(op) => {
                let name = self.op_name_text(op);
                (self.op_position(op), format!("cannot erase '{name}': '{user_name}' still uses its result"))
            }
            None if is_label => {
                (self.op_position(user), format!("cannot erase a block that '{user_name}' branches to"))
            }
            None => (
                self.origin(self.value_location(value)),
                format!("cannot erase a block argument that '{user_name}' still uses"),
            ),
        };
        Error::new(ErrorKind::InUse, message).at(position).with_note(self.op_position(user), "used here")
    }
}
