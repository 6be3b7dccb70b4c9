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
        let (mut groups, mut checkpoints, mut start) =
            (Vec::new(), Vec::with_capacity(count / CHECKPOINT_INTERVAL + 8), 0);
        while start < count {
            let dialect = sizes.index(dialect_count, "dialect")?;
            let end = start + sizes.count()?;
            if end > count {
                return Err(sizes.error("there are more entries than announced"));
            }
            groups.push(Group { indices: start..end, dialect, first_checkpoint: checkpoints.len() });
            for index in (start..end).step_by(CHECKPOINT_INTERVAL) {
                checkpoints.push((sizes.position(), data.position()));
                let length = match sizes.peek().filter(|_| end - index >= CHECKPOINT_INTERVAL).and_then(sum_of_short) {
                    Some(length) => sizes.take(CHECKPOINT_INTERVAL as u64).map(|_| length)?,
                    None => total_length(sizes, CHECKPOINT_INTERVAL.min(end - index))?,
                };
                data.take(length)?;
            }
            start = end;
        }
        Ok(Self { count, sizes: first_size..sizes.position(), data: first_data..data.position(), groups, checkpoints })
    }

    /// The dialect and the indices of each run of entries.
    pub fn groups(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.groups.iter().map(|group| (group.dialect, group.indices.clone()))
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

    /// The entries from `first` on, up to one of another dialect or one whose size takes more than a byte.
    #[inline(always)]
    pub fn short_entries<'a>(&self, file: &'a [u8], first: usize) -> impl Iterator<Item = Entry> + use<'a> {
        let mut at = Bookmark::default();
        let count = self.seek(file, first, &mut at).map_or(0, |()| at.indices.len());
        let (dialect, mut start, end) = (at.dialect, at.data_offset, self.data.end);
        file[at.size_offset..self.sizes.end].iter().take(count).map_while(move |size| {
            let bytes = start..start + usize::from(size >> 2);
            start = bytes.end;
            (size & 1 == 1 && bytes.end <= end).then_some(Entry { dialect, is_binary: size & 2 != 0, bytes })
        })
    }

    #[inline(never)]
    fn seek(&self, file: &[u8], index: usize, bookmark: &mut Bookmark) -> Result<()> {
        if !bookmark.indices.contains(&index) || index - bookmark.indices.start > CHECKPOINT_INTERVAL / 2 {
            *bookmark = self.checkpoint_before(index);
        }
        let mut sizes = Cursor::new(file, bookmark.size_offset..self.sizes.end, Section::EntrySizes);
        let mut data = Cursor::new(file, bookmark.data_offset..self.data.end, Section::EntryData);
        data.take(total_length(&mut sizes, index - bookmark.indices.start)?)?;
        (bookmark.indices.start, bookmark.size_offset, bookmark.data_offset) =
            (index, sizes.position(), data.position());
        Ok(())
    }

    fn checkpoint_before(&self, index: usize) -> Bookmark {
        let group = &self.groups[self.groups.partition_point(|group| group.indices.end <= index)];
        let within = index - group.indices.start;
        let (size_offset, data_offset) = self.checkpoints[group.first_checkpoint + within / CHECKPOINT_INTERVAL];
        let indices = index - within % CHECKPOINT_INTERVAL..group.indices.end;
        Bookmark { indices, dialect: group.dialect, size_offset, data_offset }
    }
}

/// The sum of these lengths, if each takes one byte.
#[inline(always)]
fn sum_of_short(lengths: &[u8; CHECKPOINT_INTERVAL]) -> Option<u64> {
    // Four lengths of six bits fit in a byte, so the compiler can add sixteen at a time.
    let (mut all, mut sums) = ([1; 16], [0; 16]);
    for chunk in lengths.as_chunks::<16>().0 {
        for lane in 0..16 {
            all[lane] &= chunk[lane];
            sums[lane] += chunk[lane] >> 2;
        }
    }
    (all == [1; 16]).then(|| sums.into_iter().map(u32::from).sum::<u32>().into())
}

/// The sum of the next `count` lengths. Most take one byte, and eight of those are added at once.
fn total_length(sizes: &mut Cursor, mut count: usize) -> Result<u64> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
    let mut total = 0u64;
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
