//! Tables of the names that are in scope: of values, blocks and aliases.
//!
//! Definitions lie on a stack, and those of one hash bucket are chained from newer to older. Leaving a region pops
//! them, with no search and no tombstone. Names that differ only in their last character, as numbered ones mostly do,
//! get neighbouring buckets, so that a table with millions of names is still read in runs.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;

use super::Position;
use super::lexer::{has_dot, prefixed_name_in};

/// A name of up to 8 bytes itself, or the hash of a longer one. The lowest byte is always the last character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

/// Names are ASCII, so a short one never sets this bit.
const IS_HASH: u64 = 1 << 63;

/// One place where a name is written, for the table that made it.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// Where the sigil stands.
    pub position: Position,
    pub(super) key: Key,
}

impl Mention {
    #[inline(always)]
    pub(super) fn has_dot(self, source: &[u8]) -> bool {
        const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
        if self.key.0 & IS_HASH != 0 {
            return has_dot(prefixed_name_in(source, self.position));
        }
        // Only a zero byte borrows, among bytes below 128.
        (self.key.0 ^ (EACH_BYTE * u64::from(b'.'))).wrapping_sub(EACH_BYTE) & (EACH_BYTE << 7) != 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Definition<T> {
    key: Key,
    pub position: Position,
    pub meaning: T,
    /// The height of the stack at the bucket's previous definition; 0 if there is none.
    older: u32,
}

#[derive(Clone)]
pub(super) struct Scope<T> {
    stack: Vec<Definition<T>>,
    /// The height of the stack at each bucket's newest definition. Their number is a power of two, or zero.
    buckets: Vec<u32>,
    /// Definitions up to this height are hidden.
    pub floor: u32,
    hasher: RandomState,
}

#[inline(never)]
fn are_equal(source: &[u8], first: Position, second: Position) -> bool {
    prefixed_name_in(source, first) == prefixed_name_in(source, second)
}

impl<T> Default for Scope<T> {
    fn default() -> Self {
        Self { stack: Vec::new(), buckets: Vec::new(), floor: 0, hasher: Default::default() }
    }
}

impl<T> Scope<T> {
    /// The name that takes `length` bytes of `source` from `position` on: a sigil and at least one more.
    #[inline(always)]
    pub fn mention(&self, source: &[u8], position: Position, length: usize) -> Mention {
        let (text, length) = (&source[position.0 + 1..], length - 1);
        let key = match text.first_chunk() {
            Some(chunk) if length <= 8 => u64::from_be_bytes(*chunk) >> (64 - 8 * length),
            _ if length <= 8 => text[..length].iter().fold(0, |key, byte| key << 8 | u64::from(*byte)),
            _ => self.hasher.hash_one(&text[..length - 1]) << 8 | u64::from(text[length - 1]) | IS_HASH,
        };
        Mention { position, key: Key(key) }
    }

    #[inline(always)]
    fn bucket(&self, Key(key): Key) -> usize {
        ((self.hasher.hash_one(key >> 8) >> 32) + (key & 0xff)) as usize & self.buckets.len().wrapping_sub(1)
    }

    #[inline(always)]
    fn index_of(&self, source: &[u8], name: Mention) -> Option<usize> {
        self.search(source, name, *self.buckets.get(self.bucket(name.key))?)
    }

    /// Follows a bucket's chain down from `height`.
    #[inline(always)]
    fn search(&self, source: &[u8], name: Mention, mut height: u32) -> Option<usize> {
        while height > self.floor {
            let other = &self.stack[height as usize - 1];
            if other.key == name.key && (name.key.0 & IS_HASH == 0 || are_equal(source, other.position, name.position))
            {
                return Some(height as usize - 1);
            }
            height = other.older;
        }
        None
    }

    #[inline(always)]
    pub fn find(&self, source: &[u8], name: Mention) -> Option<&Definition<T>> {
        self.index_of(source, name).map(|index| &self.stack[index])
    }

    /// Like [`Scope::find`], with the height of the stack below the definition.
    #[inline(always)]
    pub fn find_with_height(&self, source: &[u8], name: Mention) -> Option<(&T, u32)> {
        self.index_of(source, name).map(|index| (&self.stack[index].meaning, index as u32))
    }

    pub fn find_or_push(&mut self, source: &[u8], name: Mention, make: impl FnOnce() -> T) -> &mut T {
        let index = self.index_of(source, name).unwrap_or_else(|| {
            self.push(name, make());
            self.stack.len() - 1
        });
        &mut self.stack[index].meaning
    }

    #[inline]
    pub fn push(&mut self, name: Mention, meaning: T) {
        let bucket = self.bucket_with_room(name.key);
        self.push_to(bucket, name, meaning);
    }

    /// Fails with the position of a visible definition of the name.
    #[inline(always)]
    pub fn push_new(&mut self, source: &[u8], name: Mention, meaning: T) -> Result<(), Position> {
        let bucket = self.bucket_with_room(name.key);
        if let Some(index) = self.search(source, name, self.buckets[bucket]) {
            return Err(self.stack[index].position);
        }
        self.push_to(bucket, name, meaning);
        Ok(())
    }

    #[inline(always)]
    fn bucket_with_room(&mut self, key: Key) -> usize {
        if self.stack.len() * self.spread() >= self.buckets.len() {
            self.grow();
        }
        self.bucket(key)
    }

    #[inline(always)]
    fn push_to(&mut self, bucket: usize, Mention { position, key }: Mention, meaning: T) {
        let height = self.height() + 1;
        let older = std::mem::replace(&mut self.buckets[bucket], height);
        self.stack.push(Definition { key, position, meaning, older });
    }

    /// Buckets for each name. A collision costs a mispredicted branch, but a large table must stay dense for the cache.
    #[inline(always)]
    fn spread(&self) -> usize {
        if self.stack.len() < 1024 { 4 } else { 2 }
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; (self.buckets.len() * 4).max(256)];
        self.stack.reserve((self.buckets.len() / 4).min(1024));
        for index in 0..self.stack.len() {
            let bucket = self.bucket(self.stack[index].key);
            self.stack[index].older = std::mem::replace(&mut self.buckets[bucket], index as u32 + 1);
        }
    }

    #[inline]
    pub fn height(&self) -> u32 {
        self.stack.len() as u32
    }

    /// The definitions above the floor, from older to newer.
    pub fn visible(&self) -> &[Definition<T>] {
        &self.stack[self.floor as usize..]
    }

    /// Forgets the definitions above `height`.
    pub fn truncate(&mut self, height: u32) {
        for definition in self.stack[height as usize..].iter().rev() {
            let bucket = self.bucket(definition.key);
            self.buckets[bucket] = definition.older;
        }
        self.stack.truncate(height as usize);
    }
}
