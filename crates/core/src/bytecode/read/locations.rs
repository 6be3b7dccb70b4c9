//! The binary forms of locations.

use super::decoder::{Decoder, too_deep};
use crate::bytecode::codes::attr;
use crate::bytecode::file::Cursor;
use crate::ir::{Attr, AttrKind, Location, LocationKind, MAX_NESTING, Result, Str};

pub(super) fn is_location(code: u64) -> bool {
    matches!(code, attr::CALL_SITE..=attr::UNKNOWN_LOCATION | attr::RANGE)
}

impl Decoder<'_> {
    #[inline(always)]
    pub(super) fn location(&mut self, cursor: &mut Cursor) -> Result<Location> {
        let index = cursor.index(self.file.attrs.count, "attribute")?;
        self.location_at(index, cursor)
    }

    /// `index` is below the count of attributes, and stands before `at`.
    #[inline(always)]
    pub(super) fn location_at(&mut self, index: usize, at: &Cursor) -> Result<Location> {
        match self.decoded.attrs.get(index) {
            Some(attr) => self.as_location(attr, at),
            None => self.decode_location(index, at),
        }
    }

    #[inline(always)]
    fn as_location(&self, attr: Attr, at: &Cursor) -> Result<Location> {
        match self.ir.as_location(attr) {
            Some(location) => Ok(location),
            // A dialect can define locations of its own.
            None if matches!(self.ir.attr(attr), AttrKind::Encoded(_)) => Ok(Location::Interned(attr)),
            None => Err(at.error("expected a location")),
        }
    }

    /// A plain position, of which nearly every op may have its own, is neither interned nor remembered.
    #[inline(never)]
    fn decode_location(&mut self, index: usize, at: &Cursor) -> Result<Location> {
        match self.builtin_fields(index)? {
            Some((attr::POSITION, mut fields)) => {
                let position = self.position(&mut fields)?;
                if let Some(positions) = &mut self.decoded.positions {
                    positions.push((index as u32, position));
                }
                fields.expect_end().map(|()| position)
            }
            Some((code, fields)) if is_location(code) => self.intern_location(index, code, fields),
            _ => self.attr_at(index).and_then(|attr| self.as_location(attr, at)),
        }
    }

    #[inline(never)]
    fn intern_location(&mut self, index: usize, code: u64, mut fields: Cursor) -> Result<Location> {
        let location = self.nested(fields, |decoder| decoder.location_of(code, &mut fields))?;
        let attr = self.ir.location_attr(location);
        if self.ir.attr_extent(attr).depth > MAX_NESTING {
            return Err(too_deep(fields));
        }
        fields.expect_end()?;
        self.decoded.attrs.set(index, attr);
        Ok(location)
    }

    #[inline(always)]
    fn position(&mut self, cursor: &mut Cursor) -> Result<Location> {
        let at_file = *cursor;
        let file_index = cursor.varint()?;
        let file = match self.decoded.last_file {
            Some((index, file)) if index == file_index => file,
            _ => self.other_file(file_index, at_file)?,
        };
        Ok(Location::Position { file, line: cursor.u32()?, column: cursor.u32()? })
    }

    #[inline(never)]
    fn other_file(&mut self, index: u64, mut cursor: Cursor) -> Result<Str> {
        let file = self.name(&mut cursor)?;
        self.decoded.last_file = Some((index, file));
        Ok(file)
    }

    /// `cursor` stands after `code`.
    #[inline]
    pub(super) fn location_of(&mut self, code: u64, cursor: &mut Cursor) -> Result<Location> {
        match code {
            attr::POSITION => self.position(cursor),
            attr::RANGE => self.range(cursor),
            attr::CALL_SITE => self.call_site(cursor),
            attr::NAME_LOCATION => self.name_location(cursor),
            attr::FUSED | attr::FUSED_WITH_METADATA => self.fused(cursor, code),
            _ => Ok(Location::UNKNOWN),
        }
    }

    fn range(&mut self, cursor: &mut Cursor) -> Result<Location> {
        let file = self.name(cursor)?;
        let [line, column, end_line, end_column] = match *self.list(cursor, |_, cursor| cursor.u32())? {
            [] => [0; 4],
            [line] => [line, 0, line, 0],
            [line, column] => [line, column, line, column],
            [line, column, end_column] => [line, column, line, end_column],
            [line, column, end_line, end_column] => [line, column, end_line, end_column],
            _ => return Err(cursor.error("a range has at most four numbers")),
        };
        Ok(self.ir.intern_location(LocationKind::Range { file, line, column, end_line, end_column }))
    }

    fn call_site(&mut self, cursor: &mut Cursor) -> Result<Location> {
        let (callee, caller) = (self.location(cursor)?, self.location(cursor)?);
        Ok(self.ir.intern_location(LocationKind::CallSite { callee, caller }))
    }

    fn name_location(&mut self, cursor: &mut Cursor) -> Result<Location> {
        let (name, child) = (self.name(cursor)?, self.location(cursor)?);
        Ok(self.ir.intern_location(LocationKind::Name { name, child }))
    }

    fn fused(&mut self, cursor: &mut Cursor, code: u64) -> Result<Location> {
        let locations = self.list(cursor, Self::location)?;
        let metadata = (code == attr::FUSED_WITH_METADATA).then(|| self.attr(cursor)).transpose()?;
        Ok(self.ir.intern_location(LocationKind::Fused { locations: &locations, metadata }))
    }
}
