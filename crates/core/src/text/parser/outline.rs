//! The text of an op without the names of its values, gathered in one buffer to be hashed and compared.

use std::hash::BuildHasher;

use super::scan::CHUNK;

const MAX_BYTES: usize = 512;
const WORD: usize = size_of::<u128>();

pub(super) struct Outline {
    /// With room for a whole chunk and a word after the longest outline.
    words: [u128; (MAX_BYTES + 2 * CHUNK) / WORD],
    len: usize,
    seeds: [u64; 2],
}

impl Default for Outline {
    fn default() -> Self {
        let hasher = foldhash::fast::RandomState::default();
        Self { words: [0; _], len: 0, seeds: [0, 1].map(|index| hasher.hash_one(index)) }
    }
}

impl Outline {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds the first `count` of `bytes`. `None` if it is full.
    #[inline(always)]
    pub fn push(&mut self, bytes: &[u8; CHUNK], count: usize) -> Option<()> {
        (self.len <= MAX_BYTES).then_some(())?;
        bytemuck::cast_slice_mut(&mut self.words)[self.len..][..CHUNK].copy_from_slice(bytes);
        self.len += count;
        Some(())
    }

    /// Ends it with a number, and fills its last word up with zeros. `None` if it is full.
    #[inline(always)]
    pub fn finish(&mut self, last: u64) -> Option<()> {
        let mut bytes = [0; CHUNK];
        bytes[..8].copy_from_slice(&last.to_le_bytes());
        // A text may hold zeros too, so a mark shows where the filling starts.
        bytes[8] = 1;
        self.push(&bytes, 9)
    }

    #[inline(always)]
    pub fn words(&self) -> &[u128] {
        &self.words[..self.len.div_ceil(WORD)]
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.words().iter().fold(self.seeds[0], |hash, word| {
            let product = u128::from(*word as u64 ^ hash) * u128::from((word >> 64) as u64 ^ self.seeds[1]);
            product as u64 ^ (product >> 64) as u64
        })
    }

    /// Quicker than `==`, which calls the C library.
    #[inline(always)]
    pub fn is(&self, other: &[u128]) -> bool {
        let words = self.words();
        words.len() == other.len() && words.iter().zip(other).all(|(word, other)| word == other)
    }
}
