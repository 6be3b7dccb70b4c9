//! The text of an op without the names of its values, as words that are hashed while they are read.

use std::hash::BuildHasher;

const MAX_WORDS: usize = 64;

pub(super) struct Outline {
    words: [u64; MAX_WORDS],
    len: usize,
    pub hash: u64,
    seed: u64,
}

impl Default for Outline {
    fn default() -> Self {
        Self { words: [0; MAX_WORDS], len: 0, hash: 0, seed: foldhash::fast::RandomState::default().hash_one(0) }
    }
}

impl Outline {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.len, self.hash) = (0, self.seed);
    }

    /// `None` if it is full.
    #[inline(always)]
    pub fn push(&mut self, word: u64) -> Option<()> {
        *self.words.get_mut(self.len)? = word;
        let product = u128::from(self.hash ^ word) * 0x9E37_79B9_7F4A_7C15;
        (self.len, self.hash) = (self.len + 1, product as u64 ^ (product >> 64) as u64);
        Some(())
    }

    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words[..self.len]
    }

    /// Quicker than `==`, which calls the C library.
    #[inline(always)]
    pub fn is(&self, other: &[u64]) -> bool {
        self.len == other.len() && self.words().iter().zip(other).all(|(word, other)| word == other)
    }
}
