//! The IR section: ops, regions, blocks, and the numbers that stand for values.

mod copies;

use std::ops::Range;

use smallvec::SmallVec;

use super::decoder::Decoder;
use super::orders::Orders;
use super::parallel;
use super::properties::HeaderKey;
use super::repeats::{Repeats, is_simple};
use crate::bytecode::codes::{Section, has, version};
use crate::bytecode::file::Cursor;
use crate::ir::{Block, Location, MAX_NESTING, NewOp, Op, Region, Result, Traits, Type, Use, Value, interrupt, stack};

const OPS_BETWEEN_POLLS: u32 = 4096;

pub(super) struct OpReader<'a> {
    decoder: Decoder<'a>,
    is_lazy: bool,
    may_split: bool,
    /// A slot for each value of each open region.
    values: Vec<Slot>,
    /// The slot of value number 0: numbering starts again in an isolated op.
    first_visible: usize,
    /// The first slot inside the innermost op that is isolated by its definition, whatever the file says.
    first_allowed: usize,
    repeats: Repeats,
    /// The blocks of each open region.
    blocks: Vec<Block>,
    orders: Orders,
    /// Each value and block takes a byte at least, which bounds what all the regions together may announce.
    bytes_unclaimed: usize,
    depth: usize,
    op_count: u32,
    result_types: Vec<Type>,
    operands: Vec<Value>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// A placeholder, if it is used before its definition.
    value: Option<Value>,
    /// Its type, while it surely dominates the op that is being read.
    dominating: Option<Type>,
}

/// The part of the reader's stacks that belongs to one region.
struct Scope {
    /// Slots of values that are still to be defined. `None` outside all regions, where results have no number.
    undefined: Option<Range<usize>>,
    blocks: Range<usize>,
    holds_symbols: bool,
}

impl Scope {
    fn next_slot(&self) -> usize {
        self.undefined.as_ref().map_or(0, |undefined| undefined.start)
    }
}

impl<'a> OpReader<'a> {
    pub fn new(decoder: Decoder<'a>, byte_count: usize, is_lazy: bool) -> Self {
        // An upgrade may make ops differ that were read alike.
        let repeats = Repeats::new(if decoder.source.is_upgraded { 0 } else { byte_count });
        Self {
            decoder,
            is_lazy,
            may_split: false,
            values: Vec::new(),
            first_visible: 0,
            first_allowed: 0,
            repeats,
            blocks: Vec::new(),
            orders: Orders::default(),
            bytes_unclaimed: byte_count,
            depth: 0,
            op_count: 0,
            result_types: Vec::new(),
            operands: Vec::new(),
        }
    }

    /// Reads the file's ops into `block`. Of a module that stands alone, the body is read even lazily.
    pub fn read_top_level(mut self, block: Block) -> Result<()> {
        self.may_split = !self.is_lazy;
        let file = self.decoder.file;
        let mut cursor = file.cursor(file.ir.clone(), Section::Ir);
        let mut scope = Scope { undefined: None, blocks: 0..0, holds_symbols: true };
        self.read_block(block, &mut scope, &mut cursor)?;
        cursor.expect_end()
    }

    pub fn read_body(mut self, op: Op, mut cursor: Cursor) -> Result<()> {
        self.depth = self.decoder.ir.ancestors(op).skip(1).count();
        self.read_regions(op, &mut cursor)?;
        cursor.expect_end()
    }

    /// Reads ops that see no values and define none, as one of several threads.
    pub fn read_run(mut self, block: Block, op_count: usize, depth: usize, mut cursor: Cursor) -> Result<()> {
        self.depth = depth;
        let mut scope = Scope { undefined: Some(0..0), blocks: 0..0, holds_symbols: true };
        self.read_ops(block, op_count, &mut scope, &mut cursor)
    }

    fn read_regions(&mut self, op: Op, cursor: &mut Cursor) -> Result<()> {
        if self.depth > MAX_NESTING as usize {
            return Err(cursor.error(format_args!("regions nest more than {MAX_NESTING} levels deep")));
        }
        self.depth += 1;
        let (traits, outer) = (self.decoder.ir.op_info(op).traits, self.first_allowed);
        if traits.contains(Traits::ISOLATED_FROM_ABOVE) {
            self.first_allowed = self.values.len();
        }
        for index in 0..self.decoder.ir.region_count(op) {
            let (region, holds_symbols) = (self.decoder.ir.regions(op)[index], traits.contains(Traits::SYMBOL_TABLE));
            stack::at_level(self.depth as u32, || self.read_region(region, holds_symbols, cursor))?;
        }
        self.first_allowed = outer;
        self.depth -= 1;
        Ok(())
    }

    fn read_region(&mut self, region: Region, holds_symbols: bool, cursor: &mut Cursor) -> Result<()> {
        let block_count = self.claim(cursor)?;
        if block_count == 0 {
            return Ok(());
        }
        let value_count = self.claim(cursor)?;
        let (first_value, first_block, first_order) = (self.values.len(), self.blocks.len(), self.orders.waiting());
        self.values.resize(first_value + value_count, Slot::default());
        self.blocks.extend((0..block_count).map(|_| self.decoder.ir.append_block(region)));
        let (undefined, blocks) = (Some(first_value..self.values.len()), first_block..self.blocks.len());
        let mut scope = Scope { undefined, blocks: blocks.clone(), holds_symbols };
        for index in blocks {
            let start = scope.next_slot();
            self.read_block(self.blocks[index], &mut scope, cursor)?;
            // The entry block dominates all others.
            if index > first_block {
                self.values[start..scope.next_slot()].iter_mut().for_each(|slot| slot.dominating = None);
            }
        }
        if let Some(undefined) = scope.undefined.filter(|it| !it.is_empty()) {
            let is_used = self.values[undefined].iter().any(|slot| slot.value.is_some());
            let fault = if is_used { "a value is used" } else { "a value is announced" };
            return Err(cursor.error(format_args!("{fault} but never defined")));
        }
        self.orders.apply_from(first_order, self.decoder.ir, cursor)?;
        self.values.truncate(first_value);
        self.blocks.truncate(first_block);
        Ok(())
    }

    fn claim(&mut self, cursor: &mut Cursor) -> Result<usize> {
        let count = cursor.count()?;
        self.bytes_unclaimed =
            self.bytes_unclaimed.checked_sub(count).ok_or_else(|| cursor.count_error(count as u64))?;
        Ok(count)
    }

    fn read_block(&mut self, block: Block, scope: &mut Scope, cursor: &mut Cursor) -> Result<()> {
        let (op_count, has_arguments) = cursor.flagged()?;
        if has_arguments {
            self.read_arguments(block, scope, cursor)?;
        }
        let op_count = cursor.check_count(op_count)?;
        let may_split =
            self.may_split && scope.holds_symbols && self.depth > 0 && self.values.len() == self.first_visible;
        if may_split && parallel::read_ops(&mut self.decoder, block, op_count, self.depth, cursor)? {
            return Ok(());
        }
        if scope.holds_symbols {
            self.decoder.decoded.headers.reserve(op_count.min(self.decoder.file.property_count()));
        }
        self.read_ops(block, op_count, scope, cursor)?;
        let Decoder { ir, decoded, .. } = &mut self.decoder;
        if scope.holds_symbols && decoded.positions.is_some() {
            let ops = ir.block_ops(block).map(|op| (ir.op_name(op), ir.op_props(op)));
            decoded.tables.push((ir.handle(block), ops.collect()));
        }
        Ok(())
    }

    fn read_ops(&mut self, block: Block, op_count: usize, scope: &mut Scope, cursor: &mut Cursor) -> Result<()> {
        for _ in 0..op_count {
            if scope.holds_symbols {
                self.decoder.ir.start_segment();
            }
            self.op_count = self.op_count.wrapping_add(1);
            if self.op_count.is_multiple_of(OPS_BETWEEN_POLLS) {
                interrupt::poll()?;
            }
            if self.copy_op(block, scope, cursor)? {
                continue;
            }
            let Some((op, is_isolated)) = self.read_op(block, scope, cursor)? else { continue };
            // An op's results do not dominate its own regions.
            let results = scope.next_slot().saturating_sub(self.decoder.ir.results(op).len())..scope.next_slot();
            self.values[results.clone()].iter_mut().for_each(|slot| slot.dominating = None);
            if is_isolated {
                let is_root = self.depth == 0 && op_count == 1 && self.decoder.ir.op_name_text(op) == "builtin.module";
                self.read_isolated_regions(op, self.is_lazy && !is_root, cursor)?;
            } else {
                self.read_regions(op, cursor)?;
            }
            for (slot, ty) in self.values[results].iter_mut().zip(self.decoder.ir.result_types(op)) {
                slot.dominating = Some(ty);
            }
        }
        Ok(())
    }

    fn read_isolated_regions(&mut self, op: Op, may_wait: bool, cursor: &mut Cursor) -> Result<()> {
        let outer = std::mem::replace(&mut self.first_visible, self.values.len());
        if self.decoder.file.version < version::BODY_SECTIONS {
            self.read_regions(op, cursor)?;
        } else {
            let mut body = cursor.nested_section(Section::Ir)?;
            if may_wait && self.decoder.ir.region_count(op) > 0 {
                self.decoder.ir.defer_body(op, self.decoder.source.id, body.rest());
            } else {
                self.read_regions(op, &mut body)?;
                body.expect_end()?;
            }
        }
        self.first_visible = outer;
        Ok(())
    }

    fn read_arguments(&mut self, block: Block, scope: &mut Scope, cursor: &mut Cursor) -> Result<()> {
        if scope.undefined.is_none() {
            return Err(cursor.error("the top level cannot have arguments"));
        }
        let file = self.decoder.file;
        let count = cursor.count()?;
        for _ in 0..count {
            let is_flagged = file.version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
            let (index, has_location) = if is_flagged { cursor.flagged()? } else { (cursor.varint()?, true) };
            let ty = self.decoder.type_at(cursor.check_index(index, file.types.count, "type")?)?;
            let location = if has_location { self.decoder.location(cursor)? } else { Location::UNKNOWN };
            let argument = self.decoder.ir.add_argument(block, ty, location);
            self.define(argument, ty, scope, cursor)?;
        }
        if file.version >= version::USE_LIST_ORDERS && cursor.byte()? != 0 {
            let orders = self.orders.read(count, cursor)?;
            self.orders.place(orders, |index| self.decoder.ir.arguments(block)[index]);
        }
        Ok(())
    }

    /// Reads an op up to its regions. If those follow, returns it, and whether they are isolated.
    #[inline(never)]
    fn read_op(&mut self, block: Block, scope: &mut Scope, cursor: &mut Cursor) -> Result<Option<(Op, bool)>> {
        let file = self.decoder.file;
        let name = cursor.index(file.op_names.len(), "op name")? as u32;
        let mask = cursor.byte()?;
        let location = self.decoder.location(cursor)?;
        let mut key = HeaderKey { name, properties: None, attributes: None };
        if mask & has::ATTRIBUTES != 0 {
            key.attributes = Some(cursor.index(file.attrs.count, "attribute")? as u32);
        }
        if mask & has::PROPERTIES != 0 {
            key.properties = Some(cursor.index(file.property_count(), "entry of properties")? as u32);
        }
        self.result_types.clear();
        if mask & has::RESULTS != 0 {
            for _ in 0..cursor.count()? {
                self.result_types.push(self.decoder.type_at(cursor.index(file.types.count, "type")?)?);
            }
        }
        let operand_count = if mask & has::OPERANDS != 0 { cursor.count()? } else { 0 };
        self.read_operands(operand_count, cursor)?;

        let header = self.decoder.header(key, *cursor)?;
        self.repeats.explain_miss(header, self.result_types.first().copied());
        let new = NewOp { props: header.props, attributes: header.attributes, ..NewOp::new(header.name, location) };
        if is_simple(mask) {
            self.build(new, block, scope, cursor).map(|_| None)
        } else {
            self.read_structure(new, mask, block, scope, cursor)
        }
    }

    #[inline(always)]
    fn read_operands(&mut self, count: usize, cursor: &mut Cursor) -> Result<()> {
        self.operands.clear();
        for _ in 0..count {
            let index = self.first_visible + cursor.index(self.values.len() - self.first_visible, "value")?;
            let value = &mut self.values[index].value;
            self.operands.push(*value.get_or_insert_with(|| self.decoder.ir.create_placeholder(Type::NONE)));
        }
        Ok(())
    }

    /// The parts that few ops have.
    #[inline(never)]
    fn read_structure(
        &mut self,
        new: NewOp,
        mask: u8,
        block: Block,
        scope: &mut Scope,
        cursor: &mut Cursor,
    ) -> Result<Option<(Op, bool)>> {
        let mut successors = SmallVec::<[Block; 4]>::new();
        if mask & has::SUCCESSORS != 0 {
            for _ in 0..cursor.count()? {
                successors.push(self.blocks[scope.blocks.start + cursor.index(scope.blocks.len(), "block")?]);
            }
        }
        let has_orders = mask & has::USE_LIST_ORDERS != 0 && self.decoder.file.version >= version::USE_LIST_ORDERS;
        let orders = if has_orders { self.orders.read(self.result_types.len(), cursor)? } else { SmallVec::new() };
        let (region_count, is_isolated) = if mask & has::REGIONS != 0 { cursor.flagged()? } else { (0, false) };
        let region_count = cursor.check_count(region_count)?;
        self.bytes_unclaimed =
            self.bytes_unclaimed.checked_sub(region_count).ok_or_else(|| cursor.count_error(region_count as u64))?;
        let regions: SmallVec<[Region; 4]> = (0..region_count).map(|_| self.decoder.ir.create_region()).collect();
        let new = NewOp { successors: &successors, regions: &regions, ..new };
        let op = self.build(new, block, scope, cursor)?;
        self.orders.place(orders, |index| self.decoder.ir.result(op, index));
        Ok((region_count > 0).then_some((op, is_isolated)))
    }

    #[inline(always)]
    fn build(&mut self, new: NewOp, block: Block, scope: &mut Scope, at: &Cursor) -> Result<Op> {
        let new = NewOp { operands: &self.operands, result_types: &self.result_types, ..new };
        let (op, results) = self.decoder.ir.append_op(block, new, false);
        for (index, result) in results.enumerate() {
            self.define(result, self.result_types[index], scope, at)?;
        }
        Ok(op)
    }

    #[inline(always)]
    fn define(&mut self, value: Value, ty: Type, scope: &mut Scope, cursor: &Cursor) -> Result<()> {
        let Some(undefined) = &mut scope.undefined else { return Ok(()) };
        let Some(slot) = undefined.next() else { return Err(cursor.error("a region has more values than announced")) };
        let earlier = std::mem::replace(&mut self.values[slot], Slot { value: Some(value), dominating: Some(ty) });
        if let Some(placeholder) = earlier.value {
            self.resolve(placeholder, value);
        }
        Ok(())
    }

    /// Moves the uses oldest first, so that the use-list is in the order that the format takes as the default.
    #[cold]
    fn resolve(&mut self, placeholder: Value, value: Value) {
        let ir = &mut *self.decoder.ir;
        let uses: SmallVec<[Use; 8]> = ir.uses(placeholder).collect();
        uses.iter().rev().for_each(|operand| ir.set_use(*operand, value));
        ir.resolve_placeholder(placeholder, value);
    }
}
