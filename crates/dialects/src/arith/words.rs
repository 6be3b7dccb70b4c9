//! Computing on large constants in chunks of 64-bit words, which is many times quicker than element by element.

use mlirite_core::ir::{DenseElements, interrupt, unwind};

/// With fewer elements, filling the buffers costs more than it saves.
pub(super) const MIN_FOR_WORDS: usize = 64;

const CHUNK: usize = 512;

/// Combines two chunks word by word, into the first. `None` if some pair has no result.
type Step<'a> = dyn FnMut(&mut [u64], &[u64]) -> Option<()> + 'a;

/// Appends to `out` what `step` makes of the elements of two constants, each in `size` bytes, at most 8.
pub(super) fn zip_words(
    lhs: &DenseElements<'_>,
    rhs: &DenseElements<'_>,
    (out, size): (&mut Vec<u8>, usize),
    step: &mut Step<'_>,
) -> Option<()> {
    let (count, mut left, mut right) = (lhs.count as usize, [0; CHUNK], [0; CHUNK]);
    for start in (0..count).step_by(CHUNK) {
        interrupt::poll().unwrap_or_else(|error| unwind::raise(error));
        let length = CHUNK.min(count - start);
        let (left, right) = (&mut left[..length], &mut right[..length]);
        read(lhs, start, left);
        read(rhs, start, right);
        step(left, right)?;
        write(left, size, out);
    }
    Some(())
}

#[inline(always)]
fn to_word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

/// Calls `work` with `size`, as a constant if it is a common one.
#[inline(always)]
fn with_size(size: usize, mut work: impl FnMut(usize)) {
    match size {
        1 => work(1),
        2 => work(2),
        4 => work(4),
        8 => work(8),
        _ => work(size),
    }
}

fn read(dense: &DenseElements<'_>, start: usize, words: &mut [u64]) {
    if dense.is_splat() {
        return words.fill(to_word(dense.data));
    }
    let data = &dense.data[start * dense.element_size..];
    with_size(
        dense.element_size,
        #[inline(always)]
        |size| words.iter_mut().zip(data.chunks_exact(size)).for_each(|(word, bytes)| *word = to_word(&bytes[..size])),
    );
}

fn write(words: &[u64], size: usize, out: &mut Vec<u8>) {
    let start = out.len();
    out.resize(start + size * words.len(), 0);
    with_size(
        size,
        #[inline(always)]
        |size| {
            for (bytes, word) in out[start..].chunks_exact_mut(size).zip(words) {
                bytes[..size].copy_from_slice(&word.to_le_bytes()[..size]);
            }
        },
    );
}
