//! The names of values that are in scope.
//!
//! Definitions lie on a stack, and those of one hash bucket are chained from newer to older. Leaving a region pops
//! them, with no search and no tombstone.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;

use super::Position;
use crate::ir::{HashMap, Id, Value};

/// A name of up to 8 bytes itself, or the hash of a longer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NameKey(u64);

/// Names are ASCII, so a short one never sets this bit.
const IS_HASH: u64 = 1 << 63;

/// One name for `count` values with consecutive ids.
#[derive(Clone, Copy)]
pub(super) struct Definition {
    key: NameKey,
    pub position: Position,
    first: Value,
    count: u32,
    /// The height of the stack at the bucket's previous definition; 0 if there is none.
    older: u32,
}

impl Definition {
    #[inline]
    pub fn value(&self, number: u32) -> Option<Value> {
        (number < self.count).then(|| Value::from_index(self.first.index() + number as usize))
    }
}

pub(super) struct ValueNames<'a> {
    stack: Vec<Definition>,
    /// The height of the stack at each bucket's newest definition. Their number is a power of two.
    buckets: Vec<u32>,
    /// Definitions up to this height are hidden by an isolated region.
    pub floor: u32,
    hasher: RandomState,
    /// The placeholder and the first use of each name and result number that is not defined yet.
    pub forward: HashMap<(&'a [u8], u32), (Value, Position)>,
}

impl Default for ValueNames<'_> {
    fn default() -> Self {
        Self { stack: Vec::new(), buckets: vec![0; 64], floor: 0, hasher: Default::default(), forward: HashMap::new() }
    }
}

impl ValueNames<'_> {
    /// The key of the name that takes the first `length` bytes of `text`, which are at least one.
    #[inline(always)]
    pub fn key(&self, text: &[u8], length: usize) -> NameKey {
        NameKey(match text.first_chunk() {
            Some(chunk) if length <= 8 => u64::from_le_bytes(*chunk) & u64::MAX >> (64 - 8 * length),
            _ if length <= 8 => text[..length].iter().rfold(0, |key, byte| key << 8 | u64::from(*byte)),
            _ => self.hasher.hash_one(&text[..length]) | IS_HASH,
        })
    }

    #[inline(always)]
    fn bucket(&self, key: NameKey) -> usize {
        (self.hasher.hash_one(key.0) >> 32) as usize & (self.buckets.len() - 1)
    }

    /// `is_same` is asked whether a long name with this key, defined at some position, is the one sought.
    #[inline(always)]
    pub fn find(&self, key: NameKey, is_same: impl Fn(Position) -> bool) -> Option<&Definition> {
        let mut height = self.buckets[self.bucket(key)];
        while height > self.floor {
            let definition = &self.stack[height as usize - 1];
            if definition.key == key && (key.0 & IS_HASH == 0 || is_same(definition.position)) {
                return Some(definition);
            }
            height = definition.older;
        }
        None
    }

    #[inline(always)]
    pub fn push(&mut self, key: NameKey, position: Position, first: Value, count: u32) {
        if self.stack.len() * 2 >= self.buckets.len() {
            self.grow();
        }
        let (bucket, height) = (self.bucket(key), self.height() + 1);
        let older = std::mem::replace(&mut self.buckets[bucket], height);
        self.stack.push(Definition { key, position, first, count, older });
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; self.buckets.len() * 4];
        for index in 0..self.stack.len() {
            let bucket = self.bucket(self.stack[index].key);
            self.stack[index].older = std::mem::replace(&mut self.buckets[bucket], index as u32 + 1);
        }
    }

    #[inline]
    pub fn height(&self) -> u32 {
        self.stack.len() as u32
    }

    /// Whether any name is defined or awaited here.
    pub fn has_visible_names(&self) -> bool {
        self.height() > self.floor || !self.forward.is_empty()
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
