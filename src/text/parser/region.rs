//! Regions, blocks and successors.

use std::mem::{replace, take};

use super::errors::text;
use super::{Argument, Parser, Position};
use crate::ir::{Block, HashMap, InsertPoint, Location, MAX_NESTING, NewOp, Op, Region, Result, Traits, Type, Value};
use crate::schema::Arity;

/// The blocks that one region has mentioned, each with its first mention while it is not defined.
#[derive(Default)]
pub(super) struct BlockNames<'a>(HashMap<&'a [u8], (Block, Option<Position>)>);

impl BlockNames<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) fn too_deep() -> String {
    format!("regions are nested more than {MAX_NESTING} levels deep")
}

impl Parser<'_> {
    /// `{ ... }`. If there are `arguments`, they are those of the entry block, which then has no label.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let start = self.position();
        self.expect_in("{", " to begin a region")?;
        if self.region_depth + 1 >= MAX_NESTING {
            self.deepest_region.get_or_insert(start);
            if self.region_depth >= MAX_NESTING {
                return Err(self.plain_error(start, too_deep()));
            }
        }
        let region = self.ir.create_region();
        if !arguments.is_empty() || !self.at("}") {
            let (height, outer_blocks) = (self.values.height(), take(&mut self.blocks));
            self.region_depth += 1;
            let outcome = self.region_body(region, arguments).and_then(|()| self.check_blocks_defined());
            self.region_depth -= 1;
            self.blocks = outer_blocks;
            self.values.truncate(height);
            outcome?;
        }
        self.expect("}")?;
        Ok(region)
    }

    pub fn optional_region(&mut self, arguments: &[Argument]) -> Result<Option<Region>> {
        if self.at("{") { self.region(arguments).map(Some) } else { Ok(None) }
    }

    /// A region that sees no name from outside, so that it may use those names again.
    pub fn isolated_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        let height = self.values.height();
        let outer = (replace(&mut self.values.floor, height), take(&mut self.values.forward));
        let region = self.region(arguments).and_then(|region| self.check_values_defined().map(|()| region));
        (self.values.floor, self.values.forward) = outer;
        region
    }

    fn region_body(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        if !self.at_successor() {
            let entry = self.ir.append_block(region);
            arguments.iter().try_for_each(|argument| self.define_entry_argument(entry, argument))?;
            self.block_body(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.error_here("invalid block name in region with named arguments"));
        }
        while self.at_successor() {
            let block = self.block_header(region)?;
            self.block_body(block)?;
        }
        Ok(())
    }

    fn block_header(&mut self, region: Region) -> Result<Block> {
        let (position, name) = (self.position(), self.prefixed_name()?);
        let (block, mention) = self.blocks.0.entry(name).or_insert_with(|| (self.ir.create_block(), Some(position)));
        let block = *block;
        if mention.take().is_none() {
            return Err(self.plain_error(position, format_args!("redefinition of block '{}'", text(name))));
        }
        self.ir.move_block(block, region, None);
        if self.at("(") {
            self.list("(", ")", |parser| {
                let mut argument = parser.argument_name()?;
                parser.expect_in(":", " and type for SSA operand")?;
                argument.ty = parser.ty()?;
                parser.argument_location(&mut argument)?;
                parser.define_argument(block, &argument)
            })?;
        }
        self.expect_in(":", " after block name")?;
        Ok(block)
    }

    fn block_body(&mut self, block: Block) -> Result<()> {
        while !matches!(self.peek(), b'^' | b'}') {
            self.next_ops(block)?;
        }
        Ok(())
    }

    pub(super) fn check_blocks_defined(&self) -> Result<()> {
        self.report_each(self.blocks.0.values().filter_map(|(_, mention)| *mention), "reference to an undefined block")
    }

    #[inline]
    pub fn at_successor(&self) -> bool {
        self.peek() == b'^'
    }

    /// `^name`, a block of the current region that may be defined later.
    pub fn successor(&mut self) -> Result<Block> {
        if !self.at_successor() {
            return Err(self.wrong_token("expected block name"));
        }
        let (position, name) = (self.position(), self.prefixed_name()?);
        Ok(self.blocks.0.entry(name).or_insert_with(|| (self.ir.create_block(), Some(position))).0)
    }

    pub fn optional_successor(&mut self) -> Result<Option<Block>> {
        if self.at_successor() { self.successor().map(Some) } else { Ok(None) }
    }

    /// The last block of `region`, which gets one if it has none.
    pub fn ensure_block(&mut self, region: Region) -> Block {
        self.ir.last_block(region).unwrap_or_else(|| self.ir.append_block(region))
    }

    /// Ends the last block of `region` with a bare op called `terminator`, unless a terminator ends it already.
    pub fn ensure_terminator(&mut self, region: Region, terminator: &str, location: Location) -> Result<()> {
        let block = self.ensure_block(region);
        if self.ir.last_op(block).is_some_and(|last| self.ir.has_trait(last, Traits::TERMINATOR)) {
            return Ok(());
        }
        self.implied_op(block, terminator, &[], &[], location).map(drop)
    }

    /// Ends `block` with an op that the text only implies. Its properties are the defaults, and its regions are empty
    /// blocks.
    pub fn implied_op(
        &mut self,
        block: Block,
        name: &str,
        operands: &[Value],
        result_types: &[Type],
        location: Location,
    ) -> Result<Op> {
        let name = self.op_name(name)?;
        let (mut props, mut regions) = (None, Vec::new());
        if let Some(definition) = self.interner.op_definition(name) {
            props = self.slot_props(name, definition, &[])?;
            for _ in definition.regions.iter().filter(|group| group.arity == Arity::Single) {
                regions.push(self.ir.create_region());
                self.ensure_block(regions[regions.len() - 1]);
            }
        }
        let new = NewOp { operands, result_types, props, regions: &regions, ..NewOp::new(name, location) };
        Ok(self.ir.build_op(InsertPoint::End(block), new))
    }
}
