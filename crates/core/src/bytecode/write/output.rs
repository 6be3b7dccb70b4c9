//! The format's primitives, and a file in pieces, so that large constants are never copied on their way out.

use std::io;
use std::mem::MaybeUninit;

use crate::bytecode::codes::{PADDING, Section};
use crate::ir::{Blob, Result, memory, threads};

/// Shorter runs of bytes are copied.
const SMALLEST_PIECE: usize = 1024;

pub trait Sink {
    fn varint(&mut self, value: u64);

    #[inline(always)]
    fn count(&mut self, count: usize) {
        self.varint(count as u64);
    }

    #[inline(always)]
    fn flagged(&mut self, value: u64, flag: bool) {
        self.varint(value << 1 | u64::from(flag));
    }

    fn signed(&mut self, value: i64) {
        self.varint((value << 1 ^ value >> 63) as u64);
    }
}

impl Sink for Vec<u8> {
    #[inline(always)]
    fn varint(&mut self, value: u64) {
        if value < 0x80 {
            return self.push((value as u8) << 1 | 1);
        }
        if value < 1 << 14 {
            return self.extend_from_slice(&((value << 2 | 2) as u16).to_le_bytes());
        }
        push_long(self, value);
    }
}

fn push_long(out: &mut Vec<u8>, value: u64) {
    let length = (u64::BITS - value.leading_zeros()).div_ceil(7) as usize;
    if length > 8 {
        out.push(0);
        return out.extend_from_slice(&value.to_le_bytes());
    }
    // A copy of fixed size needs no call.
    let end = out.len() + length;
    out.extend_from_slice(&((value << 1 | 1) << (length - 1)).to_le_bytes());
    out.truncate(end);
}

/// [`Sink::count`] without a branch between one byte and two, for numbers that are as likely to need either.
#[inline(always)]
pub fn push_scattered(out: &mut Vec<u8>, number: usize) {
    if number >= 1 << 14 {
        return out.count(number);
    }
    let is_long = usize::from(number >= 0x80);
    let end = out.len() + 1 + is_long;
    out.extend_from_slice(&(((number << 1 | 1) << is_long) as u16).to_le_bytes());
    out.truncate(end);
}

/// An encoded file. It borrows nothing from its module.
#[derive(Default)]
pub struct Output {
    pieces: Vec<Blob>,
    size_of_pieces: usize,
    /// What follows the pieces.
    pub(super) tail: Vec<u8>,
}

impl Output {
    pub fn size(&self) -> usize {
        self.size_of_pieces + self.tail.len()
    }

    pub fn write_to(&self, sink: &mut impl io::Write) -> io::Result<()> {
        self.pieces.iter().try_for_each(|piece| sink.write_all(piece))?;
        sink.write_all(&self.tail)
    }

    /// Fills all of `room`, which has the file's size, unless it is interrupted.
    pub fn copy_to(&self, mut room: &mut [MaybeUninit<u8>]) -> Result<()> {
        assert_eq!(room.len(), self.size());
        let thread_count = if room.len() > memory::BYTES_BEFORE_THREADS { threads::available() } else { 1 };
        let pieces = self.pieces.iter().map(|piece| &**piece).chain([&*self.tail]);
        let parts: Vec<&[u8]> = pieces.flat_map(|piece| piece.chunks(memory::STEP)).collect();
        // Short parts go together, so that the system provides their memory at once.
        let (mut steps, mut first, mut size) = (Vec::new(), 0, 0);
        for (part, end) in parts.iter().zip(1..) {
            size += part.len();
            if size >= memory::STEP || end == parts.len() {
                let step = room.split_off_mut(..std::mem::take(&mut size)).expect("the sizes are equal");
                steps.push((step, &parts[std::mem::replace(&mut first, end)..end]));
            }
        }
        let copy = |(): &mut (), (room, parts)| {
            memory::fill(room, parts);
            Ok(())
        };
        threads::map(steps, thread_count, || (), copy).map(drop)
    }

    pub(super) fn share(&mut self, bytes: Blob) {
        if bytes.len() < SMALLEST_PIECE {
            return self.tail.extend_from_slice(&bytes);
        }
        self.size_of_pieces = self.size() + bytes.len();
        self.pieces.extend([Blob::new(std::mem::take(&mut self.tail)), bytes]);
    }

    pub(super) fn append(&mut self, other: Self) {
        other.pieces.into_iter().for_each(|piece| self.share(piece));
        if other.tail.len() < SMALLEST_PIECE {
            self.tail.extend_from_slice(&other.tail)
        } else {
            self.share(Blob::new(other.tail))
        }
    }

    pub(super) fn pad(&mut self, alignment: u32) {
        let count = self.size().next_multiple_of(alignment as usize) - self.size();
        self.tail.resize(self.tail.len() + count, PADDING);
    }

    pub(super) fn section(&mut self, section: Section, content: Self) {
        self.aligned_section(section, content, 1);
    }

    pub(super) fn aligned_section(&mut self, section: Section, content: Self, alignment: u32) {
        self.tail.push(section as u8 | if alignment > 1 { Section::IS_ALIGNED } else { 0 });
        self.tail.count(content.size());
        if alignment > 1 {
            self.tail.varint(alignment.into());
            self.pad(alignment);
        }
        self.append(content);
    }
}

impl From<Vec<u8>> for Output {
    fn from(tail: Vec<u8>) -> Self {
        Self { tail, ..Self::default() }
    }
}
