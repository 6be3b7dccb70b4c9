//! Copying the base file's tables with some items left blank. Every item keeps its index, and no reader decodes one
//! that nothing refers to.

use std::ops::Range;

use super::output::{Output, Sink};
use crate::bytecode::file::{EntryCache, EntryTable, File};
use crate::ir::Result;

/// Copies parts of a file, and neighbouring ones as one piece.
struct Copier<'a> {
    file: &'a File,
    out: &'a mut Output,
    pending: Range<usize>,
}

impl<'a> Copier<'a> {
    fn new(file: &'a File, out: &'a mut Output) -> Self {
        Self { file, out, pending: 0..0 }
    }

    fn copy(&mut self, bytes: Range<usize>) {
        if bytes.start != self.pending.end {
            self.flush();
            self.pending.start = bytes.start;
        }
        self.pending.end = bytes.end;
    }

    fn flush(&mut self) -> &mut Output {
        let bytes = std::mem::take(&mut self.pending);
        if !bytes.is_empty() {
            self.out.share(self.file.data.slice(bytes));
        }
        self.out
    }
}

/// A blank attribute or type has no bytes.
pub fn copy_entries(
    file: &File,
    table: &EntryTable,
    is_kept: impl Fn(usize) -> bool,
    sizes: &mut Output,
    data: &mut Output,
) -> Result<()> {
    let (mut copier, mut cache) = (Copier::new(file, data), EntryCache::default());
    for (dialect, indices) in table.groups() {
        sizes.tail.count(dialect);
        sizes.tail.count(indices.len());
        for index in indices {
            let entry = table.find(&file.data, index, &mut cache)?;
            if is_kept(index) {
                sizes.tail.flagged(entry.bytes.len() as u64, entry.is_binary);
                copier.copy(entry.bytes);
            } else {
                sizes.tail.flagged(0, true);
            }
        }
    }
    copier.flush();
    Ok(())
}

/// The lengths, last first, and then the strings. A blank one is empty.
pub fn copy_strings(file: &File, is_kept: impl Fn(usize) -> bool, out: &mut Output) {
    for index in (0..file.string_count()).rev() {
        out.tail.count(if is_kept(index) { file.string(index).len() + 1 } else { 1 });
    }
    copy_runs(file, &file.string_bounds, is_kept, &[0], out);
}

/// A blank entry of properties has no bytes.
pub fn copy_properties(file: &File, is_kept: impl Fn(usize) -> bool, out: &mut Output) {
    let mut blank = Vec::new();
    blank.count(0);
    copy_runs(file, &file.property_bounds, is_kept, &blank, out);
}

fn copy_runs(file: &File, bounds: &[usize], is_kept: impl Fn(usize) -> bool, blank: &[u8], out: &mut Output) {
    let mut copier = Copier::new(file, out);
    for (index, bounds) in bounds.windows(2).enumerate() {
        if is_kept(index) { copier.copy(bounds[0]..bounds[1]) } else { copier.flush().tail.extend_from_slice(blank) }
    }
    copier.flush();
}
