//! Making ops, regions, blocks and arguments.

use std::sync::atomic::AtomicU32;

use smallvec::SmallVec;

use super::storage::{BlockData, OpData, RegionData, StructureData, ValueData};
use super::{Attr, Block, Change, Ir, Location, Name, Op, Props, Region, Span, Type, Value, ValueOwner};

/// Everything that an op is made from. Start from [`NewOp::new`] with struct update syntax.
#[derive(Clone, Copy, Debug)]
pub struct NewOp<'a> {
    pub name: Name,
    pub location: Location,
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
    pub props: Option<Props>,
    /// A dictionary.
    pub attributes: Attr,
    pub successors: &'a [Block],
    /// Regions that have no op yet. The new op takes them.
    pub regions: &'a [Region],
}

impl NewOp<'_> {
    #[inline]
    pub fn new(name: Name, location: Location) -> Self {
        let attributes = Attr::EMPTY_DICTIONARY;
        Self {
            name,
            location,
            operands: &[],
            result_types: &[],
            props: None,
            attributes,
            successors: &[],
            regions: &[],
        }
    }
}

/// A place between ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsertPoint {
    Before(Op),
    After(Op),
    Start(Block),
    End(Block),
}

impl Ir {
    /// Makes an op that is in no block. Nothing is checked or filled in: that is the `schema` layer's work.
    pub fn create_op(&mut self, new: NewOp<'_>) -> Op {
        let (op, data) = self.new_op(new);
        self.ops[op] = data;
        op
    }

    /// For readers: makes an op at the end of `block`, and gives it with its results.
    ///
    /// `is_repeat` promises that it has no regions or successors, that its operands dominate it within its isolated op,
    /// and that an earlier op had the same name, properties, attributes and types. No edit keeps that up to date.
    #[inline(always)]
    pub fn append_op(&mut self, block: Block, new: NewOp<'_>, is_repeat: bool) -> (Op, Span<Value>) {
        let (op, data) = self.new_op(new);
        let (previous, order) = self.make_room(op, block, None);
        self.ops[op] = OpData { parent: Some(block), previous, order: order.into(), is_repeat, ..data };
        if data.structure.is_some() {
            self.note_branch_moved(Some(op), block);
        }
        self.log.record(Change::OpInserted(op));
        (op, data.results)
    }

    /// The caller stores the record.
    #[inline(always)]
    fn new_op(&mut self, new: NewOp<'_>) -> (Op, OpData) {
        let op = self.ops.allocate(1).at(0);
        let results = self.values.allocate(new.result_types.len());
        for (index, (result, &ty)) in results.zip(new.result_types).enumerate() {
            self.values[result] = ValueData::new(ty, ValueOwner::Result(op, index));
        }
        let operands = self.new_uses(op, new.operands);
        let has_structure = !new.regions.is_empty() || !new.successors.is_empty();
        let structure = has_structure.then(|| self.new_structure(op, new.regions, new.successors));
        let data = OpData {
            name: new.name,
            parent: None,
            previous: None,
            next: None,
            order: AtomicU32::new(0),
            operands,
            results,
            location: new.location,
            props: new.props,
            attributes: new.attributes,
            structure,
            is_erased: false,
            is_repeat: false,
        };
        self.ops_in_segment += 1;
        self.log.record(Change::OpCreated(op));
        (op, data)
    }

    fn new_structure(&mut self, op: Op, regions: &[Region], successors: &[Block]) -> super::storage::Structure {
        for (&region, index) in regions.iter().zip(0..) {
            let data = &mut self.regions[region];
            assert!(data.parent.is_none(), "a region belongs to one op");
            (data.parent, data.index) = (Some(op), index);
        }
        let successors = if successors.is_empty() { Span::EMPTY } else { self.new_edges(op, successors) };
        self.structures.push(StructureData { regions: SmallVec::from_slice(regions), successors, body: None })
    }

    /// Makes an op at `point`.
    #[inline]
    pub fn build_op(&mut self, point: InsertPoint, new: NewOp<'_>) -> Op {
        let op = self.create_op(new);
        let (block, next) = self.locate(point);
        self.link_op(op, block, next);
        self.log.record(Change::OpInserted(op));
        op
    }

    /// Makes an empty region, to be given to a new op.
    pub fn create_region(&mut self) -> Region {
        let region = self.regions.push(RegionData::default());
        self.log.record(Change::RegionCreated(region));
        region
    }

    /// Makes an empty block that is in no region.
    pub fn create_block(&mut self) -> Block {
        let block =
            self.blocks.push(BlockData { order_credit: super::order::NO_CREDIT.into(), ..BlockData::default() });
        self.log.record(Change::BlockCreated(block));
        block
    }

    /// Makes an empty block at the end of `region`.
    pub fn append_block(&mut self, region: Region) -> Block {
        let block = self.create_block();
        self.move_block(block, region, None);
        block
    }

    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let data = &mut self.blocks[block];
        let index = data.arguments.len();
        let value = self.values.push(ValueData::new(ty, ValueOwner::Argument(block, index)));
        data.arguments.push(value);
        data.argument_locations.push(location);
        self.log.record(Change::ArgumentAdded { block, index: index as u32 });
        value
    }

    /// Linear in the arguments after `index`.
    pub fn insert_argument(&mut self, block: Block, index: usize, ty: Type, location: Location) -> Value {
        assert!(index <= self.arguments(block).len(), "no argument position {index}");
        let value = self.values.push(ValueData::new(ty, ValueOwner::Erased));
        self.link_argument(block, index, value, location);
        self.log.record(Change::ArgumentAdded { block, index: index as u32 });
        value
    }

    /// A value for ops to use until its definition is read. It must end in [`Ir::resolve_placeholder`].
    pub fn create_placeholder(&mut self, ty: Type) -> Value {
        let value = self.values.push(ValueData::new(ty, ValueOwner::Placeholder));
        self.log.record(Change::PlaceholderCreated(value));
        value
    }

    /// Gives the uses of `placeholder` to `value`, and erases it.
    pub fn resolve_placeholder(&mut self, placeholder: Value, value: Value) {
        assert_eq!(self.owner(placeholder), ValueOwner::Placeholder);
        self.replace_all_uses(placeholder, value);
        self.values[placeholder].set_owner(ValueOwner::Erased);
        self.retire(Change::PlaceholderResolved(placeholder));
    }

    pub(super) fn link_argument(&mut self, block: Block, index: usize, value: Value, location: Location) {
        self.blocks[block].arguments.insert(index, value);
        self.blocks[block].argument_locations.insert(index, location);
        self.number_arguments(block, index);
    }

    pub(super) fn unlink_argument(&mut self, block: Block, index: usize) -> (Value, Location) {
        let value = self.blocks[block].arguments.remove(index);
        self.values[value].set_owner(ValueOwner::Erased);
        self.number_arguments(block, index);
        (value, self.blocks[block].argument_locations.remove(index))
    }

    /// Puts `order`, which are different arguments of `block`, first. The others follow in any order. Linear in `order`.
    pub fn reorder_arguments(&mut self, block: Block, order: &[Value]) {
        for (to, &argument) in order.iter().enumerate() {
            let ValueOwner::Argument(_, from) = self.owner(argument) else { panic!("not a block argument") };
            if from != to {
                self.swap_arguments(block, from, to);
                self.log.record(Change::ArgumentsSwapped(block, from as u32, to as u32));
            }
        }
    }

    pub(super) fn swap_arguments(&mut self, block: Block, first: usize, second: usize) {
        let data = &mut self.blocks[block];
        data.arguments.swap(first, second);
        data.argument_locations.swap(first, second);
        for index in [first, second] {
            self.values[data.arguments[index]].set_owner(ValueOwner::Argument(block, index));
        }
    }

    fn number_arguments(&mut self, block: Block, from: usize) {
        for (index, &value) in self.blocks[block].arguments.iter().enumerate().skip(from) {
            self.values[value].set_owner(ValueOwner::Argument(block, index));
        }
    }
}
