//! Finding the bytes of an attribute or a type.
//!
//! The file gives only lengths, and nearly every op has an entry for its location. So the index that opening makes is
//! sparse, and an [`EntryCache`] works out the entries of a page when one of them is first asked for.

use std::ops::Range;

use super::Cursor;
use crate::bytecode::codes::Section;
use crate::ir::Result;

const PAGE: usize = 64;
/// Enough for all the entries of most models, in less than a megabyte.
const MAX_CACHED_PAGES: usize = 1024;

#[derive(Default)]
pub struct EntryTable {
    pub count: usize,
    /// This table's part of each of the two sections that attributes and types share.
    pub sizes: Range<usize>,
    pub data: Range<usize>,
    groups: Vec<Group>,
    /// For each page, the offsets of its first entry's size and data.
    page_starts: Vec<(usize, usize)>,
}

/// Consecutive entries of one dialect.
struct Group {
    indices: Range<usize>,
    dialect: usize,
    first_size: usize,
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
        let (mut groups, mut page_starts, mut index) = (Vec::new(), Vec::with_capacity(count.div_ceil(PAGE)), 0);
        while index < count {
            let dialect = sizes.index(dialect_count, "dialect")?;
            let end = index + sizes.count()?;
            if end > count {
                return Err(sizes.error("there are more entries than announced"));
            }
            groups.push(Group { indices: index..end, dialect, first_size: sizes.position() });
            while index < end {
                if index.is_multiple_of(PAGE) {
                    page_starts.push((sizes.position(), data.position()));
                }
                let taken = (PAGE - index % PAGE).min(end - index);
                let length = match sizes.peek().filter(|_| taken == PAGE).and_then(sum_of_short) {
                    Some(length) => sizes.take(PAGE as u64).map(|_| length)?,
                    None => total_length(sizes, taken)?,
                };
                data.take(length)?;
                index += taken;
            }
        }
        Ok(Self { count, sizes: first_size..sizes.position(), data: first_data..data.position(), groups, page_starts })
    }

    /// The dialect and the indices of each run of entries.
    pub fn groups(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.groups.iter().map(|group| (group.dialect, group.indices.clone()))
    }

    /// The entry at `index`, which is below the count. `cache` serves this table alone.
    #[inline(always)]
    pub fn find(&self, file: &[u8], index: usize, cache: &mut EntryCache) -> Result<Entry> {
        let (number, place) = (index / PAGE, index % PAGE);
        let page = match cache.0.get(number % MAX_CACHED_PAGES) {
            Some(Some(page)) if page.number == number => &**page,
            _ => self.read_page(file, number, cache)?,
        };
        let (form, bytes) = (page.forms[place] as usize, page.bounds[place]..page.bounds[place + 1]);
        Ok(Entry { dialect: form >> 1, is_binary: form & 1 == 1, bytes })
    }

    #[inline(never)]
    fn read_page<'c>(&self, file: &[u8], number: usize, cache: &'c mut EntryCache) -> Result<&'c Page> {
        cache.0.resize_with(self.page_starts.len().min(MAX_CACHED_PAGES), || None);
        let slot = &mut cache.0[number % MAX_CACHED_PAGES];
        let mut page = slot.take().unwrap_or_else(|| Box::new(Page { number, bounds: [0; _], forms: [0; _] }));
        let (indices, (first_size, first_data)) = (number * PAGE..(number + 1) * PAGE, self.page_starts[number]);
        let mut data = Cursor::new(file, first_data..self.data.end, Section::EntryData);
        let groups = &self.groups[self.groups.partition_point(|group| group.indices.end <= indices.start)..];
        (page.number, page.bounds[0]) = (number, first_data);
        for group in groups.iter().take_while(|group| group.indices.start < indices.end) {
            let mut sizes = Cursor::new(file, group.first_size.max(first_size)..self.sizes.end, Section::EntrySizes);
            let places =
                group.indices.start.saturating_sub(indices.start)..(group.indices.end - indices.start).min(PAGE);
            for (form, bound) in page.forms[places.clone()].iter_mut().zip(&mut page.bounds[1..][places]) {
                let (length, is_binary) = sizes.flagged()?;
                (*form, *bound) = ((group.dialect as u32) << 1 | u32::from(is_binary), data.take(length)?.end);
            }
        }
        Ok(slot.insert(page))
    }
}

/// The pages of one table that were used last. Each has one place.
#[derive(Default)]
pub struct EntryCache(Vec<Option<Box<Page>>>);

struct Page {
    number: usize,
    /// Where each entry starts, and where the last ends.
    bounds: [usize; PAGE + 1],
    /// Each entry's dialect, above a bit that says whether it is binary.
    forms: [u32; PAGE],
}

/// The sum of these lengths, if each takes one byte.
#[inline(always)]
fn sum_of_short(lengths: &[u8; PAGE]) -> Option<u64> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bytecode::write::Sink;

    #[test]
    fn entries_are_found_in_any_order_across_groups_and_pages() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut file, mut entries, mut data_size) = (Vec::new(), Vec::new(), 0);
        while entries.len() < (MAX_CACHED_PAGES + 100) * PAGE {
            let (dialect, count) = (random.usize(..5), [0, 1, PAGE, random.usize(..300)][random.usize(..4)]);
            file.count(dialect);
            file.count(count);
            for _ in 0..count {
                let (length, is_binary) = (if random.u8(..) == 0 { 500 } else { random.usize(..9) }, random.bool());
                file.flagged(length as u64, is_binary);
                entries.push((dialect, is_binary, data_size..data_size + length));
                data_size += length;
            }
        }
        let start = file.len();
        file.resize(start + data_size, 0);
        let mut sizes = Cursor::new(&file, 0..start, Section::EntrySizes);
        let mut data = Cursor::new(&file, start..file.len(), Section::EntryData);
        let table = EntryTable::new(entries.len(), 5, &mut sizes, &mut data).unwrap();
        let mut cache = EntryCache::default();
        for index in (0..entries.len()).chain((0..5000).map(|_| random.usize(..entries.len()))) {
            let Entry { dialect, is_binary, bytes } = table.find(&file, index, &mut cache).unwrap();
            assert_eq!((dialect, is_binary, bytes.start - start..bytes.end - start), entries[index]);
        }
    }
}
