//! The text of an op without the names of its values, gathered in one buffer to be hashed and compared.

use std::hash::BuildHasher;

use super::scan::{self, CHUNK};

const MAX_CHUNKS: usize = 16;

pub(super) type Chunk = [u8; CHUNK];

pub(super) struct Outline {
    /// With room for what is written after the longest outline.
    chunks: [Chunk; MAX_CHUNKS + 1],
    len: usize,
    /// Set by [`Outline::finish`].
    pub hash: u64,
    seeds: [u64; 2],
}

impl Default for Outline {
    fn default() -> Self {
        let hasher = foldhash::fast::RandomState::default();
        Self { chunks: [[0; _]; _], len: 0, hash: 0, seeds: [0, 1].map(|index| hasher.hash_one(index)) }
    }
}

impl Outline {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds the first `count` of `bytes`. `None` if it is full.
    #[inline(always)]
    pub fn push(&mut self, bytes: &Chunk, count: usize) -> Option<()> {
        *self.chunks.as_flattened_mut().get_mut(self.len..)?.first_chunk_mut()? = *bytes;
        self.len += count;
        Some(())
    }

    /// Ends it with a number, and fills its last chunk up with zeros. `None` if it is full.
    #[inline(always)]
    pub fn finish(&mut self, last: u64) -> Option<()> {
        // A text may hold zeros too, so a one shows where the filling starts.
        self.push(&bytemuck::cast([last.to_le(), 1u64.to_le(), 0, 0]), 9)?;
        self.push(&[0; CHUNK], 0)?;
        let fold = |first: u64, second: u64| {
            let product = u128::from(first) * u128::from(second ^ self.seeds[1]);
            product as u64 ^ (product >> 64) as u64
        };
        let mut hash = self.seeds[0];
        for chunk in self.chunks() {
            let [a, b, c, d]: [u64; 4] = bytemuck::cast(*chunk);
            hash = fold(a ^ hash, b).wrapping_add(fold(c ^ hash.rotate_left(23), d));
        }
        self.hash = hash;
        Some(())
    }

    #[inline(always)]
    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks[..self.len.div_ceil(CHUNK)]
    }

    #[inline(always)]
    pub fn is(&self, other: &[Chunk]) -> bool {
        scan::are_equal(self.chunks(), other)
    }
}
