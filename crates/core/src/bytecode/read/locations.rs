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
        let Some((code, fields)) = self.builtin_entry(index)?.filter(|(code, _)| is_location(*code)) else {
            return self.attr_at(index).and_then(|attr| self.as_location(attr, at));
        };
        let location = match self.short_location(code, &fields) {
            Some(location) => location,
            None => self.any_location(code, fields)?,
        };
        match location {
            Location::Interned(attr) if self.ir.attr_extent(attr).depth > MAX_NESTING => return Err(too_deep(*at)),
            Location::Interned(attr) => _ = self.decoded.attrs.set(index, attr),
            Location::Position { .. } if code != attr::POSITION => {
                _ = self.decoded.attrs.set(index, self.ir.location_attr(location))
            }
            Location::Position { .. } => {
                self.decoded.positions.iter_mut().for_each(|all| all.push((index as u32, location)))
            }
        }
        Ok(location)
    }

    /// Most locations are a position, or a name for a location that is decoded already. They need no cursor.
    #[inline(always)]
    fn short_location(&mut self, code: u64, fields: &Fields) -> Option<Location> {
        if code == attr::POSITION {
            let [file, line, column] = self.short_fields(fields)?;
            return Some(Location::Position { file: self.plain_name(file as usize)?, line, column });
        }
        let [name, child] = self.short_fields(fields).filter(|_| code == attr::NAME_LOCATION)?;
        let child = ((child as usize) < self.file.attrs.count).then(|| self.decoded.attrs.get(child as usize))??;
        let (child, name) = (self.ir.as_location(child)?, self.plain_name(name as usize)?);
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
