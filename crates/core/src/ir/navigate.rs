//! Reading ops, regions, blocks and values, and stepping between them. Constant time unless a method says otherwise.

use std::iter::successors;

use super::storage::OpData;
use super::{Attr, Block, Ir, Location, Name, NameInfo, Op, Props, Region, Span, Traits, Type, Use, Value, ValueOwner};

/// A copy of what an op holds, for a loop over all ops that would otherwise look each one up many times.
#[derive(Clone, Copy)]
pub struct OpFields {
    pub name: Name,
    pub location: Location,
    pub props: Option<Props>,
    pub attributes: Attr,
    pub operands: Span<Use>,
    pub results: Span<Value>,
    pub next: Option<Op>,
    /// If false, it has neither regions nor successors.
    pub has_structure: bool,
    /// See [`Ir::append_op`].
    pub is_repeat: bool,
}

/// Operations.
impl Ir {
    #[inline(always)]
    pub fn op_fields(&self, op: Op) -> OpFields {
        let OpData { name, location, props, attributes, operands, results, next, structure, is_repeat, .. } =
            self.ops[op];
        OpFields {
            name,
            location,
            props,
            attributes,
            operands,
            results,
            next,
            has_structure: structure.is_some(),
            is_repeat,
        }
    }

    #[inline]
    pub fn op_name(&self, op: Op) -> Name {
        self.ops[op].name
    }

    #[inline]
    pub fn op_info(&self, op: Op) -> &NameInfo {
        self.name(self.op_name(op))
    }

    #[inline]
    pub fn op_name_text(&self, op: Op) -> &str {
        &self.op_info(op).text
    }

    /// Whether `op` has all of `traits`.
    #[inline]
    pub fn has_trait(&self, op: Op, traits: Traits) -> bool {
        self.op_info(op).traits.contains(traits)
    }

    #[inline]
    pub fn op_location(&self, op: Op) -> Location {
        self.ops[op].location
    }

    #[inline]
    pub fn op_props(&self, op: Op) -> Option<Props> {
        self.ops[op].props
    }

    /// The dictionary of discardable attributes.
    #[inline]
    pub fn op_attributes(&self, op: Op) -> Attr {
        self.ops[op].attributes
    }

    #[inline]
    pub fn operand_uses(&self, op: Op) -> Span<Use> {
        self.ops[op].operands
    }

    #[inline]
    pub fn operands(&self, op: Op) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        self.operand_uses(op).map(|operand| self.used_value(operand))
    }

    #[inline]
    pub fn operand(&self, op: Op, index: usize) -> Value {
        self.used_value(self.operand_uses(op).at(index))
    }

    #[inline]
    pub fn operand_types(&self, op: Op) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.operands(op).map(|value| self.type_of(value))
    }

    #[inline]
    pub fn results(&self, op: Op) -> Span<Value> {
        self.ops[op].results
    }

    #[inline]
    pub fn result(&self, op: Op, index: usize) -> Value {
        self.results(op).at(index)
    }

    #[inline]
    pub fn result_types(&self, op: Op) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.results(op).map(|value| self.type_of(value))
    }

    #[inline]
    pub(super) fn successor_uses(&self, op: Op) -> Span<Use> {
        self.ops[op].structure.map_or(Span::EMPTY, |structure| self.structures[structure].successors)
    }

    #[inline]
    pub fn successors(&self, op: Op) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        self.successor_uses(op).map(|edge| self.edge_target(edge))
    }

    pub fn successor(&self, op: Op, index: usize) -> Block {
        self.edge_target(self.successor_uses(op).at(index))
    }

    fn edge_target(&self, edge: Use) -> Block {
        match self.owner(self.used_value(edge)) {
            ValueOwner::Argument(block, _) => block,
            _ => unreachable!("a successor uses a block's label"),
        }
    }

    /// The regions of `op`. Panics if its body is not loaded, so that it never looks empty.
    #[inline]
    pub fn regions(&self, op: Op) -> &[Region] {
        let Some(structure) = self.ops[op].structure else { return &[] };
        let structure = &self.structures[structure];
        assert!(structure.body.is_none(), "the body of a lazy op was read before it was loaded");
        &structure.regions
    }

    /// The regions of `op`, which are empty if its body is not loaded.
    #[inline]
    pub fn loaded_regions(&self, op: Op) -> &[Region] {
        self.ops[op].structure.map_or(&[], |structure| &self.structures[structure].regions)
    }

    #[inline]
    pub fn region_count(&self, op: Op) -> usize {
        self.loaded_regions(op).len()
    }

    #[inline]
    pub fn next_op(&self, op: Op) -> Option<Op> {
        self.ops[op].next
    }

    /// The first op from `next` on that is not a repeat with a name that `may_skip`, and how many come before it.
    /// [`Ir::append_op`] says what a repeat is.
    #[inline(always)]
    pub fn skip_repeats(&self, mut next: Option<Op>, may_skip: impl Fn(Name) -> bool) -> (Option<Op>, usize) {
        let mut count = 0;
        while let Some(data) = next.map(|op| &self.ops[op]).filter(|data| data.is_repeat && may_skip(data.name)) {
            (next, count) = (data.next, count + 1);
        }
        (next, count)
    }

    #[inline]
    pub fn previous_op(&self, op: Op) -> Option<Op> {
        self.ops[op].previous
    }

    #[inline]
    pub fn op_block(&self, op: Op) -> Option<Block> {
        self.ops[op].parent
    }

    #[inline]
    pub fn op_region(&self, op: Op) -> Option<Region> {
        self.block_region(self.op_block(op)?)
    }

    #[inline]
    pub fn parent_op(&self, op: Op) -> Option<Op> {
        self.block_op(self.op_block(op)?)
    }

    /// `op` and the ops around it, innermost first.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = Op> {
        successors(Some(op), |op| self.parent_op(*op))
    }

    /// Whether `op` is `ancestor` or lies inside it. Linear in the depth.
    pub fn is_within(&self, op: Op, ancestor: Op) -> bool {
        self.ancestors(op).any(|op| op == ancestor)
    }

    /// Whether `op`, or an op inside it, uses a result of `op`. Only a graph region allows that.
    pub fn uses_own_result(&self, op: Op) -> bool {
        self.op_region(op).is_some_and(|region| !self.has_ssa_dominance(region))
            && self.results(op).flat_map(|result| self.users(result)).any(|user| self.is_within(user, op))
    }

    /// `op`, or the op around it, that lies directly in `region`. Linear in the depth.
    pub fn ancestor_in_region(&self, op: Op, region: Region) -> Option<Op> {
        self.ancestors(op).find(|op| self.op_region(*op) == Some(region))
    }
}

/// Regions and blocks.
impl Ir {
    #[inline]
    pub fn region_op(&self, region: Region) -> Option<Op> {
        self.regions[region].parent
    }

    /// The position of `region` among its op's regions.
    #[inline]
    pub fn region_index(&self, region: Region) -> usize {
        self.regions[region].index as usize
    }

    #[inline]
    pub fn entry_block(&self, region: Region) -> Option<Block> {
        self.regions[region].first
    }

    #[inline]
    pub fn last_block(&self, region: Region) -> Option<Block> {
        self.regions[region].last
    }

    /// The block of a region that has exactly one.
    #[inline]
    pub fn single_block(&self, region: Region) -> Option<Block> {
        self.entry_block(region).filter(|entry| Some(*entry) == self.last_block(region))
    }

    #[inline]
    pub fn blocks(&self, region: Region) -> impl Iterator<Item = Block> + Clone {
        successors(self.entry_block(region), |block| self.next_block(*block))
    }

    #[inline]
    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].next
    }

    #[inline]
    pub fn previous_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].previous
    }

    #[inline]
    pub fn block_region(&self, block: Block) -> Option<Region> {
        self.blocks[block].parent
    }

    #[inline]
    pub fn block_op(&self, block: Block) -> Option<Op> {
        self.region_op(self.block_region(block)?)
    }

    #[inline]
    pub fn first_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].first
    }

    #[inline]
    pub fn last_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].last
    }

    #[inline]
    pub fn block_ops(&self, block: Block) -> impl Iterator<Item = Op> + Clone {
        successors(self.first_op(block), |op| self.next_op(*op))
    }

    #[inline]
    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.blocks[block].arguments
    }

    pub fn argument_types(&self, block: Block) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.arguments(block).iter().map(|value| self.type_of(*value))
    }

    /// The successors of the last op of `block`.
    pub fn block_successors(&self, block: Block) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        self.last_op(block).map_or(Span::EMPTY, |op| self.successor_uses(op)).map(|edge| self.edge_target(edge))
    }

    /// Each op that branches to `block`, with the position of `block` among its successors; newest first.
    pub fn incoming_edges(&self, block: Block) -> impl Iterator<Item = (Op, usize)> + Clone {
        let first = self.blocks[block].label.and_then(|label| self.first_use(label));
        successors(first, |edge| self.next_use(*edge)).map(|edge| {
            let branch = self.user(edge);
            (branch, super::Id::index(edge) - self.successor_uses(branch).start as usize)
        })
    }

    /// The blocks that branch to `block`, one for each edge.
    pub fn predecessors(&self, block: Block) -> impl Iterator<Item = Block> + Clone {
        self.incoming_edges(block).filter_map(|(branch, _)| self.op_block(branch))
    }
}

/// Values.
impl Ir {
    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        self.values[value].ty
    }

    #[inline]
    pub fn owner(&self, value: Value) -> ValueOwner {
        self.values[value].owner()
    }

    #[inline]
    pub fn defining_op(&self, value: Value) -> Option<Op> {
        match self.owner(value) {
            ValueOwner::Result(op, _) => Some(op),
            _ => None,
        }
    }

    /// The block in which `value` is defined.
    #[inline]
    pub fn value_block(&self, value: Value) -> Option<Block> {
        match self.owner(value) {
            ValueOwner::Result(op, _) => self.op_block(op),
            ValueOwner::Argument(block, _) => Some(block),
            ValueOwner::Placeholder | ValueOwner::Erased => None,
        }
    }

    pub fn value_location(&self, value: Value) -> Location {
        match self.owner(value) {
            ValueOwner::Result(op, _) => self.op_location(op),
            ValueOwner::Argument(block, index) => self.blocks[block].argument_locations[index],
            ValueOwner::Placeholder | ValueOwner::Erased => Location::UNKNOWN,
        }
    }

    /// Whether `value` is defined in one of the regions of `op`, at any depth.
    pub fn is_defined_inside(&self, value: Value, op: Op) -> bool {
        self.value_block(value).and_then(|block| self.block_op(block)).is_some_and(|inner| self.is_within(inner, op))
    }
}
