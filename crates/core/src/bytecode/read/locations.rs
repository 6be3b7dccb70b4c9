//! The binary forms of locations.

use super::decoder::Decoder;
use crate::bytecode::codes::attr;
use crate::bytecode::file::Cursor;
use crate::ir::{Attr, AttrKind, Location, LocationKind, Result, Str};

impl Decoder<'_> {
    /// The attribute at `index`, if it is a position that was decoded with its neighbours. Most are.
    #[inline(always)]
    pub(super) fn cached_position(&mut self, index: usize) -> Option<Location> {
        self.decoded.position_cache.get(index).map(|position| self.noted(index, position))
    }

    #[inline(always)]
    fn noted(&mut self, index: usize, position: Location) -> Location {
        if let Some(positions) = &mut self.decoded.positions {
            positions.push((index as u32, position));
        }
        position
    }

    /// A plain position, which nearly every op has, is not interned.
    pub(super) fn location(&mut self, cursor: &mut Cursor) -> Result<Location> {
        let index = cursor.index(self.file.attrs.count, "attribute")?;
        if let Some(position) = self.cached_position(index) {
            return Ok(position);
        }
        if self.decoded.attrs.get(index).is_none() {
            let entry = self.file.attrs.find(self.data, index, &mut self.decoded.location_bookmark)?;
            let mut fields = self.entry_cursor(&entry);
            if entry.is_binary && self.file.dialects[entry.dialect].is_builtin && fields.varint()? == attr::POSITION {
                let position = self.position(&mut fields)?;
                fields.expect_end()?;
                if let Location::Position { file: name, .. } = position {
                    self.decoded.position_cache.note_miss(self.file, index, &entry, name);
                }
                return Ok(self.noted(index, position));
            }
        }
        self.interned_location(index, *cursor)
    }

    #[inline(never)]
    fn interned_location(&mut self, index: usize, at: Cursor) -> Result<Location> {
        let attr = self.attr_at(index)?;
        match self.ir.as_location(attr) {
            Some(location) => Ok(location),
            // A dialect can define locations of its own.
            None if matches!(self.ir.attr(attr), AttrKind::Encoded(_)) => Ok(Location::Interned(attr)),
            None => Err(at.error("expected a location")),
        }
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

    pub(super) fn location_attr(&mut self, cursor: &mut Cursor, code: u64) -> Result<Attr> {
        let location = match code {
            attr::POSITION => self.position(cursor),
            attr::RANGE => self.range(cursor),
            attr::CALL_SITE => self.call_site(cursor),
            attr::NAME_LOCATION => self.name_location(cursor),
            attr::FUSED | attr::FUSED_WITH_METADATA => self.fused(cursor, code),
            _ => Ok(Location::UNKNOWN),
        }?;
        Ok(self.ir.location_attr(location))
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
