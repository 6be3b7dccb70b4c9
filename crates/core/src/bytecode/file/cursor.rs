//! Reading the format's primitives, with errors that name the section and the offset.

use std::fmt::Display;
use std::ops::Range;

use super::window::leading_varint;
use crate::bytecode::codes::{PADDING, Section};
use crate::ir::{Error, ErrorKind, Result};

/// A position in a run of a file's bytes.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The whole file, so that positions are file offsets, and a word can be loaded at the end of the run too.
    data: &'a [u8],
    end: usize,
    position: usize,
    section: Section,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub fn new(file: &'a [u8], range: Range<usize>, section: Section) -> Self {
        Self { data: file, end: range.end, position: range.start, section }
    }

    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    #[inline]
    pub fn rest(&self) -> Range<usize> {
        self.position..self.end
    }

    #[inline(always)]
    pub fn remaining(&self) -> usize {
        self.end - self.position
    }

    #[inline(always)]
    pub fn is_at_end(&self) -> bool {
        self.remaining() == 0
    }

    #[cold]
    pub fn error(self, message: impl Display) -> Error {
        let (section, offset) = (self.section.name(), self.position);
        Error::new(ErrorKind::Bytecode, format!("bad bytecode in the {section} section at offset {offset}: {message}"))
    }

    #[cold]
    fn ends_early(self) -> Error {
        self.error("the data ends early; the file is truncated or damaged")
    }

    #[inline(always)]
    pub fn expect_end(&self) -> Result<()> {
        if self.is_at_end() { Ok(()) } else { Err(self.error("unexpected bytes follow")) }
    }

    #[inline(always)]
    pub fn byte(&mut self) -> Result<u8> {
        self.take(1).map(|byte| self.data[byte.start])
    }

    /// The next eight bytes of the file, if it has as many. They may reach past the run.
    #[inline(always)]
    pub fn peek_word(&self) -> Option<u64> {
        self.peek().map(|bytes| u64::from_le_bytes(*bytes))
    }

    /// Like [`Cursor::peek_word`], for any number of bytes.
    #[inline(always)]
    pub fn peek<const N: usize>(&self) -> Option<&'a [u8; N]> {
        self.data.get(self.position..)?.first_chunk()
    }

    /// Passes over `length` bytes, and says where they are.
    #[inline(always)]
    pub fn take(&mut self, length: u64) -> Result<Range<usize>> {
        if length > self.remaining() as u64 {
            return Err(self.ends_early());
        }
        self.position += length as usize;
        Ok(self.position - length as usize..self.position)
    }

    /// A run of bytes that starts with its length.
    pub fn blob(&mut self) -> Result<Range<usize>> {
        let length = self.varint()?;
        self.take(length)
    }

    #[inline(always)]
    pub fn varint(&mut self) -> Result<u64> {
        match self.data.get(self.position) {
            Some(byte) if byte & 1 == 1 && self.position < self.end => {
                self.position += 1;
                Ok(u64::from(byte >> 1))
            }
            _ => self.varint_of_any_length(),
        }
    }

    #[inline(always)]
    fn varint_of_any_length(&mut self) -> Result<u64> {
        if let Some((value, length)) = self.peek_word().and_then(leading_varint)
            && length <= self.remaining()
        {
            self.position += length;
            Ok(value)
        } else {
            // By value, so that the cursor can stay in registers.
            let (value, position) = self.long_varint()?;
            self.position = position;
            Ok(value)
        }
    }

    /// One of nine bytes, or one at the end of the file, and the position after it.
    #[cold]
    fn long_varint(mut self) -> Result<(u64, usize)> {
        let length = self.data.get(self.position).map_or(1, |first| first.trailing_zeros() + 1);
        let bytes = &self.data[self.take(length.into())?];
        let little_endian = |bytes: &[u8]| bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        Ok((if length == 9 { little_endian(&bytes[1..]) } else { little_endian(bytes) >> length }, self.position))
    }

    pub fn signed(&mut self) -> Result<i64> {
        self.varint().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    #[inline(always)]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.varint().map(|both| (both >> 1, both & 1 == 1))
    }

    #[inline(always)]
    pub fn u32(&mut self) -> Result<u32> {
        self.varint()?.try_into().map_err(|_| self.error("a number does not fit in 32 bits"))
    }

    /// How many things follow, each of at least a byte. It is safe to allocate for that many.
    #[inline(always)]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.varint()?;
        self.check_count(count)
    }

    #[inline(always)]
    pub fn check_count(&self, count: u64) -> Result<usize> {
        if count <= self.remaining() as u64 { Ok(count as usize) } else { Err(self.count_error(count)) }
    }

    #[cold]
    pub fn count_error(self, count: u64) -> Error {
        self.error(format_args!("a count of {count} exceeds the size of the data"))
    }

    /// A position in a table that holds `length` of `what`.
    #[inline(always)]
    pub fn index(&mut self, length: usize, what: &str) -> Result<usize> {
        let index = self.varint()?;
        self.check_index(index, length, what)
    }

    #[inline(always)]
    pub fn check_index(&self, index: u64, length: usize, what: &str) -> Result<usize> {
        if index < length as u64 { Ok(index as usize) } else { Err(self.index_error(index, length, what)) }
    }

    #[cold]
    fn index_error(self, index: u64, length: usize, what: &str) -> Error {
        self.error(format_args!("there is no {what} {index}: there are {length}"))
    }

    pub fn alignment(&mut self) -> Result<u32> {
        let alignment = self.u32()?;
        if alignment.is_power_of_two() { Ok(alignment) } else { Err(self.error("an alignment is no power of two")) }
    }

    pub fn skip_padding(&mut self, alignment: u32) -> Result<()> {
        while !self.position.is_multiple_of(alignment as usize) {
            if self.byte()? != PADDING {
                return Err(self.error("expected padding"));
            }
        }
        Ok(())
    }

    /// Passes over a section, and returns a cursor in it.
    pub fn section(&mut self) -> Result<(Section, Self)> {
        let first = self.byte()?;
        let id = first & !Section::IS_ALIGNED;
        let Some(&section) = Section::BY_ID.get(usize::from(id)) else {
            return Err(self.error(format_args!("unknown section id {id}")));
        };
        let outer = std::mem::replace(&mut self.section, section);
        let length = self.varint()?;
        if first & Section::IS_ALIGNED != 0 {
            let alignment = self.alignment()?;
            self.skip_padding(alignment)?;
        }
        let inner = Self::new(self.data, self.take(length)?, section);
        self.section = outer;
        Ok((section, inner))
    }

    pub fn nested_section(&mut self, expected: Section) -> Result<Self> {
        let start = *self;
        match self.section()? {
            (section, inner) if section == expected => Ok(inner),
            _ => Err(start.error(format_args!("expected a nested {} section", expected.name()))),
        }
    }
}
