//! Moving ops and blocks, and changing their fields. Operands are in `uses`, erasing in `erase`.

use std::mem::replace;

use super::{Attr, Block, Change, InsertPoint, Ir, Location, Name, Op, Props, Region, Span, Type, Value, ValueOwner};

/// The gap that appending leaves between the order numbers of two ops.
const ORDER_STRIDE: u32 = 64;

impl Ir {
    /// The block of `point`, and the op that follows it. Panics on a point beside an op that is in no block.
    #[inline]
    pub fn locate(&self, point: InsertPoint) -> (Block, Option<Op>) {
        let block_of = |op| self.op_block(op).expect("an insertion point beside an op in a block");
        match point {
            InsertPoint::Before(op) => (block_of(op), Some(op)),
            InsertPoint::After(op) => (block_of(op), self.next_op(op)),
            InsertPoint::Start(block) => (block, self.first_op(block)),
            InsertPoint::End(block) => (block, None),
        }
    }

    /// Puts `op` at `point`, which must not lie inside it, taking it out of its block if it has one.
    #[inline]
    pub fn move_op(&mut self, op: Op, point: InsertPoint) {
        let (block, next) = self.locate(point);
        if next != Some(op) {
            self.detach_op(op);
            self.link_op(op, block, next);
            self.log.record(Change::OpInserted(op));
        }
    }

    /// Takes `op` out of its block, if it has one. It keeps its operands and its uses.
    #[inline]
    pub fn detach_op(&mut self, op: Op) {
        if let Some(block) = self.op_block(op) {
            self.log.record(Change::OpRemoved { op, block, next: self.next_op(op) });
            self.unlink_op(op);
        }
    }

    /// Moves `first` and the ops after it in its block to `point`, in another block.
    pub fn move_ops_from(&mut self, first: Op, point: InsertPoint) {
        let (block, before) = self.locate(point);
        assert_ne!(self.op_block(first), Some(block), "ops are moved to another block");
        let mut next = Some(first);
        while let Some(op) = next {
            next = self.next_op(op);
            self.move_op(op, before.map_or(InsertPoint::End(block), InsertPoint::Before));
        }
    }

    /// Moves `op` and the ops after it to a new block that follows theirs.
    pub fn split_block_before(&mut self, op: Op) -> Block {
        let (block, _) = self.locate(InsertPoint::Before(op));
        let tail = self.create_block();
        if let Some(region) = self.block_region(block) {
            self.move_block(tail, region, self.next_block(block));
        }
        self.move_ops_from(op, InsertPoint::End(tail));
        tail
    }

    /// Puts `block` in `region` before the block `next`, or at the end, taking it out of its region if it has one.
    pub fn move_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        if next != Some(block) {
            assert!(next.is_none_or(|next| self.block_region(next) == Some(region)), "a block of another region");
            self.detach_block(block);
            self.link_block(block, region, next);
            self.log.record(Change::BlockInserted(block));
        }
    }

    pub fn detach_block(&mut self, block: Block) {
        if let Some(region) = self.block_region(block) {
            self.log.record(Change::BlockRemoved { block, region, next: self.next_block(block) });
            self.unlink_block(block);
        }
    }

    /// Moves all blocks of `source` to another region, before the block `next` or to the end.
    pub fn move_blocks(&mut self, source: Region, target: Region, next: Option<Block>) {
        assert_ne!(source, target, "blocks are moved to another region");
        while let Some(block) = self.entry_block(source) {
            self.move_block(block, target, next);
        }
    }

    #[inline]
    pub fn set_props(&mut self, op: Op, props: Option<Props>) {
        let old = replace(&mut self.ops[op].props, props);
        self.note_op_changed(op);
        self.log.record(Change::PropsSet { op, old });
    }

    /// Makes `op` an op of another name, with the same operands, results and regions. Handles to it go stale, as if it
    /// had been replaced, and handles to what it holds stay.
    pub fn convert_op(&mut self, op: Op, name: Name, props: Option<Props>) {
        let (old, generation) = (replace(&mut self.ops[op].name, name), self.ops.generation(op));
        self.ops.make_stale(Span::single(op));
        self.log.record(Change::NameSet { op, old, generation });
        self.set_props(op, props);
    }

    /// Replaces the dictionary of discardable attributes.
    pub fn set_attributes(&mut self, op: Op, dictionary: Attr) {
        let old = replace(&mut self.ops[op].attributes, dictionary);
        self.note_op_changed(op);
        self.log.record(Change::AttributesSet { op, old });
    }

    #[inline]
    pub fn set_op_location(&mut self, op: Op, location: Location) {
        let old = replace(&mut self.ops[op].location, location);
        self.log.record(Change::OpLocationSet { op, old });
    }

    pub fn set_argument_location(&mut self, argument: Value, location: Location) {
        let old = replace(self.argument_location_mut(argument), location);
        self.log.record(Change::ArgumentLocationSet { argument, old });
    }

    pub fn set_type(&mut self, value: Value, ty: Type) {
        let old = replace(&mut self.values[value].ty, ty);
        self.log.record(Change::TypeSet { value, old });
    }

    pub(super) fn argument_location_mut(&mut self, argument: Value) -> &mut Location {
        let ValueOwner::Argument(block, index) = self.owner(argument) else { panic!("not a block argument") };
        &mut self.blocks[block].argument_locations[index]
    }

    #[inline]
    pub(super) fn link_op(&mut self, op: Op, block: Block, next: Option<Op>) {
        let (previous, order) = self.make_room(op, block, next);
        let data = &mut self.ops[op];
        (data.parent, data.previous, data.next) = (Some(block), previous, next);
        *data.order.get_mut() = order;
        if data.structure.is_some() {
            self.note_branch_moved(Some(op), block);
        }
    }

    /// Points the neighbours at `op`, and gives the op before it and its order number.
    #[inline(always)]
    pub(super) fn make_room(&mut self, op: Op, block: Block, next: Option<Op>) -> (Option<Op>, u32) {
        let (previous, above) = match next {
            Some(next) => (self.ops[next].previous.replace(op), *self.ops[next].order.get_mut()),
            None => (None, u32::MAX),
        };
        let data = self.note_ops_changed(block);
        let previous = if next.is_some() { previous } else { data.last.replace(op) };
        let is_in_order = *data.order_credit.get_mut() > 0;
        let (below, follows_structure) = match previous {
            Some(previous) => {
                let data = &mut self.ops[previous];
                data.next = Some(op);
                (*data.order.get_mut(), data.structure.is_some())
            }
            None => {
                data.first = Some(op);
                (0, false)
            }
        };
        let step = (above.saturating_sub(below) / 2).min(ORDER_STRIDE);
        // The branches of a block are those of its last op.
        if next.is_none() && follows_structure {
            self.note_branch_moved(previous, block);
        }
        (previous, if step == 0 && is_in_order { self.open_gap(block, previous, next) } else { below + step })
    }

    #[inline]
    pub(super) fn unlink_op(&mut self, op: Op) {
        let data = &mut self.ops[op];
        let (block, previous, next) = (data.parent.take(), data.previous.take(), data.next.take());
        let block = block.expect("an op in a block");
        match previous {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
        self.note_ops_changed(block);
        if next.is_none() {
            [Some(op), previous].into_iter().for_each(|last| self.note_branch_moved(last, block));
        }
    }

    pub(super) fn link_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        let previous = match next {
            Some(next) => self.blocks[next].previous.replace(block),
            None => self.regions[region].last.replace(block),
        };
        match previous {
            Some(previous) => self.blocks[previous].next = Some(block),
            None => self.regions[region].first = Some(block),
        }
        self.note_blocks_changed(region);
        let data = &mut self.blocks[block];
        (data.parent, data.previous, data.next) = (Some(region), previous, next);
    }

    pub(super) fn unlink_block(&mut self, block: Block) {
        let data = &mut self.blocks[block];
        let (region, previous, next) = (data.parent.take(), data.previous.take(), data.next.take());
        let region = region.expect("a block in a region");
        self.note_blocks_changed(region);
        match previous {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }
}
