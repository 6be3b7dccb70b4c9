//! The binary forms of locations.

use super::decoder::{Decoder, Fields, too_deep};
use crate::bytecode::codes::attr;
use crate::bytecode::file::Cursor;
use crate::ir::{Attr, AttrKind, Location, LocationKind, MAX_NESTING, Result};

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
        let entry = self.builtin_entry(index)?;
        if let Some((attr::POSITION, fields)) = &entry
            && let Some([file, line, column]) = self.short_fields(fields)
            && let Some(file) = self.plain_name(file as usize)
        {
            return Ok(self.noted(index, Location::Position { file, line, column }));
        }
        match entry {
            Some((code, fields)) if is_location(code) => self.decode_other_location(index, code, fields, at),
            _ => self.dialect_location(index, at),
        }
    }

    #[inline(always)]
    fn noted(&mut self, index: usize, position: Location) -> Location {
        if let Some(positions) = &mut self.decoded.positions {
            positions.push((index as u32, position));
        }
        position
    }

    #[cold]
    fn dialect_location(&mut self, index: usize, at: &Cursor) -> Result<Location> {
        self.attr_at(index).and_then(|attr| self.as_location(attr, at))
    }

    #[inline(never)]
    fn decode_other_location(&mut self, index: usize, code: u64, fields: Fields, at: &Cursor) -> Result<Location> {
        let location = match (code == attr::NAME_LOCATION).then(|| self.short_name_location(&fields)) {
            Some(Some(location)) => location,
            _ if code == attr::POSITION => return self.any_location(code, fields).map(|it| self.noted(index, it)),
            _ => self.any_location(code, fields)?,
        };
        let attr = self.ir.location_attr(location);
        if self.ir.attr_extent(attr).depth > MAX_NESTING {
            return Err(too_deep(*at));
        }
        self.decoded.attrs.set(index, attr);
        Ok(location)
    }

    /// Most locations of a model are a name for a location that is decoded already. That needs no cursor.
    #[inline(always)]
    fn short_name_location(&mut self, fields: &Fields) -> Option<Location> {
        let [name, child] = self.short_fields(fields)?.map(|index| index as usize);
        let child =
            self.ir.as_location(self.decoded.attrs.get(Some(child).filter(|it| *it < self.file.attrs.count)?)?)?;
        let name = self.plain_name(name)?;
        Some(self.ir.intern_location(LocationKind::Name { name, child }))
    }

    #[inline(never)]
    fn any_location(&mut self, code: u64, fields: Fields) -> Result<Location> {
        let mut cursor = self.field_cursor(fields);
        let location = self.nested(cursor, |decoder| decoder.location_of(code, &mut cursor))?;
        cursor.expect_end().map(|()| location)
    }

    /// `cursor` stands after `code`.
    #[inline]
    pub(super) fn location_of(&mut self, code: u64, cursor: &mut Cursor) -> Result<Location> {
        match code {
            attr::POSITION => {
                Ok(Location::Position { file: self.name(cursor)?, line: cursor.u32()?, column: cursor.u32()? })
            }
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
