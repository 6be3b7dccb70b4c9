//! Finding the bytes of an attribute or a type.
//!
//! The file gives only lengths, and nearly every op has an entry for its location. So the index is sparse: it takes a
//! quarter of a byte an entry, and a [`Bookmark`] makes reading entries in order cost no search.

use std::ops::Range;

use super::Cursor;
use crate::bytecode::codes::Section;
use crate::ir::Result;

const CHECKPOINT_INTERVAL: usize = 64;

#[derive(Default)]
pub struct EntryTable {
    pub count: usize,
    /// This table's part of each of the two sections that attributes and types share.
    pub sizes: Range<usize>,
    pub data: Range<usize>,
    groups: Vec<Group>,
    /// Offsets of an entry's size and data.
    checkpoints: Vec<(usize, usize)>,
}

/// Consecutive entries of one dialect.
struct Group {
    indices: Range<usize>,
    dialect: usize,
    first_checkpoint: usize,
}

/// Where the entries after the last one found lie.
#[derive(Clone, Default)]
pub struct Bookmark {
    indices: Range<usize>,
    dialect: usize,
    size_offset: usize,
    data_offset: usize,
}

pub struct Entry {
    pub dialect: usize,
    pub is_binary: bool,
    pub bytes: Range<usize>,
}

impl EntryTable {
    /// Indexes the next `count` entries, and leaves both cursors after them.
    pub fn new(count: usize, dialect_count: usize, sizes: &mut Cursor, data: &mut Cursor) -> Result<Self> {
        let (first_size, first_data) = (sizes.position(), data.position());
        let (mut groups, mut checkpoints, mut start) = (Vec::new(), Vec::new(), 0);
        while start < count {
            let dialect = sizes.index(dialect_count, "dialect")?;
            let end = start + sizes.count()?;
            if end > count {
                return Err(sizes.error("there are more entries than announced"));
            }
            groups.push(Group { indices: start..end, dialect, first_checkpoint: checkpoints.len() });
            for index in (start..end).step_by(CHECKPOINT_INTERVAL) {
                checkpoints.push((sizes.position(), data.position()));
                data.take(total_length(sizes, CHECKPOINT_INTERVAL.min(end - index))?)?;
            }
            start = end;
        }
        Ok(Self { count, sizes: first_size..sizes.position(), data: first_data..data.position(), groups, checkpoints })
    }

    /// The entry at `index`, which is below the count.
    #[inline(always)]
    pub fn find(&self, file: &[u8], index: usize, bookmark: &mut Bookmark) -> Result<Entry> {
        if index != bookmark.indices.start || bookmark.indices.is_empty() {
            self.seek(file, index, bookmark)?;
        }
        let mut sizes = Cursor::new(file, bookmark.size_offset..self.sizes.end, Section::EntrySizes);
        let (length, is_binary) = sizes.flagged()?;
        let bytes = Cursor::new(file, bookmark.data_offset..self.data.end, Section::EntryData).take(length)?;
        (bookmark.indices.start, bookmark.size_offset, bookmark.data_offset) = (index + 1, sizes.position(), bytes.end);
        Ok(Entry { dialect: bookmark.dialect, is_binary, bytes })
    }

    #[inline(never)]
    fn seek(&self, file: &[u8], index: usize, bookmark: &mut Bookmark) -> Result<()> {
        let group = &self.groups[self.groups.partition_point(|group| group.indices.end <= index)];
        let within = index - group.indices.start;
        let (size_offset, data_offset) = self.checkpoints[group.first_checkpoint + within / CHECKPOINT_INTERVAL];
        let mut sizes = Cursor::new(file, size_offset..self.sizes.end, Section::EntrySizes);
        let mut data = Cursor::new(file, data_offset..self.data.end, Section::EntryData);
        data.take(total_length(&mut sizes, within % CHECKPOINT_INTERVAL)?)?;
        let (size_offset, data_offset) = (sizes.position(), data.position());
        *bookmark = Bookmark { indices: index..group.indices.end, dialect: group.dialect, size_offset, data_offset };
        Ok(())
    }
}

/// The sum of the next `count` lengths. Most take one byte, and eight of those are added at once.
fn total_length(sizes: &mut Cursor, mut count: usize) -> Result<u64> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
    let mut total = 0u64;
    if count == CHECKPOINT_INTERVAL
        && let Some(bytes) = sizes.peek::<CHECKPOINT_INTERVAL>()
        && bytes.iter().fold(1, |all, byte| all & byte) == 1
    {
        // The compiler turns this and the test above into a few vector instructions.
        return sizes.take(count as u64).map(|_| bytes.iter().map(|byte| u16::from(byte >> 2)).sum::<u16>().into());
    }
    while count > 0 {
        let (taken, length) = match sizes.peek_word() {
            Some(word) if word & EACH_BYTE == EACH_BYTE => {
                let taken = count.min(8);
                let lengths = (word >> 2 & (EACH_BYTE * 0x3F)) << (8 * (8 - taken));
                let pairs = (lengths + (lengths >> 8)) & (EACH_PAIR * 0xFF);
                sizes.take(taken as u64)?;
                (taken, pairs.wrapping_mul(EACH_PAIR) >> 48)
            }
            _ => (1, sizes.flagged()?.0),
        };
        total = total.saturating_add(length);
        count -= taken;
    }
    Ok(total)
}
