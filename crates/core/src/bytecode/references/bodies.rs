//! The references in the IR section.

use std::ops::Range;

use super::{Item, Reached, Scanner};
use crate::bytecode::codes::{Section, has, version};
use crate::bytecode::file::Cursor;
use crate::ir::{MAX_NESTING, Result, stack};

impl Scanner<'_> {
    /// Adds what the file's ops refer to.
    pub fn reach_from_ops(&mut self, reached: &mut Reached) -> Result<()> {
        let mut cursor = self.file.cursor(self.file.ir.clone(), Section::Ir);
        BodyScanner { scanner: self, reached, depth: 0 }.block(&mut cursor)
    }

    /// Adds what the `region_count` regions in `bytes` refer to.
    pub fn reach_from_body(&mut self, reached: &mut Reached, bytes: Range<usize>, region_count: usize) -> Result<()> {
        let mut cursor = self.file.cursor(bytes, Section::Ir);
        BodyScanner { scanner: self, reached, depth: 0 }.regions(region_count as u64, &mut cursor)?;
        cursor.expect_end()
    }
}

struct BodyScanner<'a, 'f> {
    scanner: &'a mut Scanner<'f>,
    reached: &'a mut Reached,
    depth: u32,
}

impl BodyScanner<'_, '_> {
    #[inline(always)]
    fn note(&mut self, item: Item) -> Result<()> {
        if self.reached.items.contains(item) { Ok(()) } else { self.scanner.reach(self.reached, [item]) }
    }

    #[inline(always)]
    fn attr(&mut self, cursor: &mut Cursor) -> Result<()> {
        self.note(Item::Attr(cursor.index(self.scanner.file.attrs.count, "attribute")?))
    }

    #[inline(always)]
    fn ty(&mut self, index: u64, at: &Cursor) -> Result<()> {
        self.note(Item::Type(at.check_index(index, self.scanner.file.types.count, "type")?))
    }

    fn regions(&mut self, count: u64, cursor: &mut Cursor) -> Result<()> {
        if self.depth > MAX_NESTING {
            return Err(cursor.error(format_args!("regions nest more than {MAX_NESTING} levels deep")));
        }
        self.depth += 1;
        for _ in 0..count {
            let block_count = cursor.count()?;
            skip_varints(cursor, u64::from(block_count > 0))?;
            stack::at_level(self.depth, || (0..block_count).try_for_each(|_| self.block(cursor)))?;
        }
        self.depth -= 1;
        Ok(())
    }

    fn block(&mut self, cursor: &mut Cursor) -> Result<()> {
        let (op_count, has_arguments) = cursor.flagged()?;
        if has_arguments {
            let (count, file_version) = (cursor.count()?, self.scanner.file.version);
            for _ in 0..count {
                let is_flagged = file_version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
                let (ty, has_location) = if is_flagged { cursor.flagged()? } else { (cursor.varint()?, true) };
                self.ty(ty, cursor)?;
                if has_location {
                    self.attr(cursor)?;
                }
            }
            if file_version >= version::USE_LIST_ORDERS && cursor.byte()? != 0 {
                skip_orders(cursor, count)?;
            }
        }
        (0..op_count).try_for_each(|_| self.op(cursor))
    }

    fn op(&mut self, cursor: &mut Cursor) -> Result<()> {
        let file = self.scanner.file;
        let (name, mask) = (cursor.index(file.op_names.len(), "op name")?, cursor.byte()?);
        self.note(Item::OpName(name))?;
        self.attr(cursor)?;
        if mask & has::ATTRIBUTES != 0 {
            self.attr(cursor)?;
        }
        if mask & has::PROPERTIES != 0 {
            let entry = cursor.index(file.property_count(), "entry of properties")?;
            self.note(Item::Properties { op_name: name as u32, entry: entry as u32 })?;
        }
        let result_count = if mask & has::RESULTS != 0 { cursor.count()? } else { 0 };
        for _ in 0..result_count {
            self.ty(cursor.varint()?, cursor)?;
        }
        for _ in 0..(mask & (has::OPERANDS | has::SUCCESSORS)).count_ones() {
            let count = cursor.varint()?;
            skip_varints(cursor, count)?;
        }
        if mask & has::USE_LIST_ORDERS != 0 && file.version >= version::USE_LIST_ORDERS {
            skip_orders(cursor, result_count)?;
        }
        match if mask & has::REGIONS != 0 { cursor.flagged()? } else { (0, false) } {
            (0, _) => Ok(()),
            (count, true) if file.version >= version::BODY_SECTIONS => {
                let mut body = cursor.nested_section(Section::Ir)?;
                self.regions(count, &mut body).and_then(|()| body.expect_end())
            }
            (count, _) => self.regions(count, cursor),
        }
    }
}

#[inline(always)]
fn skip_varints(cursor: &mut Cursor, count: u64) -> Result<()> {
    (0..count).try_for_each(|_| cursor.varint().map(drop))
}

/// Passes over the use-list orders of some of `value_count` values.
fn skip_orders(cursor: &mut Cursor, value_count: usize) -> Result<()> {
    for _ in 0..if value_count == 1 { 1 } else { cursor.count()? } {
        skip_varints(cursor, u64::from(value_count != 1))?;
        let (length, _) = cursor.flagged()?;
        skip_varints(cursor, length)?;
    }
    Ok(())
}
