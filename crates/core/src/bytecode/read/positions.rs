//! Decoding `file:line:column` entries in batches.
//!
//! Nearly every op has one of its own. Writers list those of a function together, though not in the order of its ops.

use crate::bytecode::file::{Entry, File, leading_varint};
use crate::ir::{Location, Str};

const BATCH: usize = 64;
/// Enough for a function of some thousand ops.
const KEPT_BATCHES: usize = 64;

/// In place of a line and a column, for an entry of another kind, of another source file, or with very large numbers.
const UNUSUAL: [u32; 2] = [u32::MAX; 2];

struct Batch {
    number: usize,
    file: Str,
    places: [[u32; 2]; BATCH],
}

#[derive(Default)]
pub struct PositionCache {
    batches: Vec<Option<Box<Batch>>>,
    last_missed: Option<usize>,
}

impl PositionCache {
    /// The attribute at `index`, if it is a position and at hand.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Location> {
        let batch = self.batches.get(index / BATCH % KEPT_BATCHES)?.as_ref()?;
        let [line, column] = batch.places[index % BATCH];
        (batch.number == index / BATCH && line != UNUSUAL[0]).then_some(Location::Position {
            file: batch.file,
            line,
            column,
        })
    }

    /// Hears that the position at `index`, in the source `name`, was not at hand. Only two misses in a row fetch a batch,
    /// so that scattered positions cost nothing more.
    pub fn note_miss(&mut self, file: &File, index: usize, entry: &Entry, name: Str) {
        let number = index / BATCH;
        if self.last_missed.replace(number) != Some(number) {
            return;
        }
        self.batches.resize_with(KEPT_BATCHES, || None);
        let slot = &mut self.batches[number % KEPT_BATCHES];
        if slot.as_ref().is_none_or(|batch| batch.number != number) {
            let batch = slot.insert(Box::new(Batch { number, file: name, places: [UNUSUAL; BATCH] }));
            decode_like(entry, file, number * BATCH, &mut batch.places);
        }
    }
}

/// Fills `places` from the entries from `first` on that open as `model` does, with its code and its source file.
fn decode_like(model: &Entry, file: &File, first: usize, places: &mut [[u32; 2]; BATCH]) -> Option<()> {
    let data: &[u8] = &file.data;
    let word_at = |offset: usize| Some(u64::from_le_bytes(*data.get(offset..)?.first_chunk()?));
    let model_word = word_at(model.bytes.start)?;
    let (_, code_length) = leading_varint(model_word).filter(|(_, length)| *length == 1)?;
    let (_, name_length) = leading_varint(model_word >> 8).filter(|(_, length)| *length < 8)?;
    let opening = code_length + name_length;
    let opening_bits = u64::MAX >> (64 - 8 * opening);
    for (place, entry) in places.iter_mut().zip(file.attrs.short_entries(data, first)) {
        let is_alike = (word_at(entry.bytes.start)? ^ model_word) & opening_bits == 0;
        if is_alike
            && entry.is_binary
            && entry.dialect == model.dialect
            && let Some((numbers, length)) = two_numbers(word_at(entry.bytes.start + opening)?)
            && entry.bytes.start + opening + length == entry.bytes.end
        {
            *place = numbers;
        }
    }
    Some(())
}

/// Two varints of at most four bytes each, and their length.
#[inline(always)]
fn two_numbers(word: u64) -> Option<([u32; 2], usize)> {
    let short = |word: u64| (word & 0b1111 != 0).then(|| leading_varint(word))?;
    let (first, first_length) = short(word)?;
    let (second, second_length) = short(word >> (8 * first_length))?;
    Some(([first as u32, second as u32], first_length + second_length))
}
