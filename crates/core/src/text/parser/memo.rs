//! Answers that the parser remembers, because programs repeat themselves and interning takes a lock.

use std::hash::Hash;

use super::{Parser, scan};
use crate::ir::{Attr, HashMap, Name, Props, Result, Type};
use crate::schema::SortedAttributes;

/// A map that forgets everything when it is full, so that it stays in the processor's cache.
pub(super) struct Memo<K, V>(HashMap<K, V>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq, V: Copy> Memo<K, V> {
    const CAPACITY: usize = 3500;

    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).copied()
    }

    pub fn insert(&mut self, key: K, value: V) -> V {
        if self.0.len() >= Self::CAPACITY {
            self.0.clear();
        }
        self.0.reserve(if self.0.is_empty() { 50 } else { 1 });
        self.0.insert(key, value);
        value
    }

    #[inline]
    pub fn get_or_try(&mut self, key: K, compute: impl FnOnce() -> Result<V>) -> Result<V> {
        match self.get(&key) {
            Some(value) => Ok(value),
            None => Ok(self.insert(key, compute()?)),
        }
    }
}

/// The most property slots for which the interned set is remembered.
pub(super) const MEMO_SLOTS: usize = 3;

#[derive(Default)]
pub(super) struct Memos<'a> {
    pub types: Memo<&'a [u8], Type>,
    pub attributes: Memo<&'a [u8], Attr>,
    /// By their text and the type that follows it.
    pub opaque_attributes: Memo<(&'a [u8], Type), Attr>,
    /// By digits, sign and type.
    pub numbers: Memo<(&'a [u8], bool, Type), Attr>,
    pub slot_props: Memo<(Name, [Option<Attr>; MEMO_SLOTS]), Option<Props>>,
    pub sorted_attributes: Memo<(Name, Option<Attr>, Attr), SortedAttributes>,
}

/// Longer text is parsed each time.
const MAX_MEMO_TEXT: usize = 256;

/// Where the first `close` outside quotes stands, if that is on this line. An escaped quote may mislead it.
#[inline(always)]
fn closing(close: u8, text: &[u8]) -> Option<usize> {
    let (mut offset, mut is_quoted) = (0, false);
    loop {
        offset += scan::find([close, b'"', b'\n'], &text[offset..])?;
        match text[offset] {
            b'\n' => return None,
            b'"' => is_quoted = !is_quoted,
            _ if !is_quoted => return Some(offset),
            _ => {}
        }
        offset += 1;
    }
}

impl<'a> Parser<'a> {
    /// Runs `parse`, unless the same text was parsed before. That is noticed if it ends at its first `close`
    /// outside a string.
    #[inline(always)]
    pub(super) fn memoized<V: Copy>(
        &mut self,
        close: u8,
        memo: impl for<'m> Fn(&'m mut Memos<'a>) -> &'m mut Memo<&'a [u8], V>,
        parse: impl FnOnce(&mut Self) -> Result<V>,
    ) -> Result<V> {
        let window = &self.rest()[..self.rest().len().min(MAX_MEMO_TEXT)];
        let Some(last) = closing(close, window) else { return parse(self) };
        let (text, start) = (&window[..=last], self.cursor);
        self.advance(text.len());
        if let Some(value) = memo(&mut self.memos).get(&text) {
            return Ok(value);
        }
        let end = std::mem::replace(&mut self.cursor, start).offset;
        let value = parse(self)?;
        if self.cursor.offset == end {
            memo(&mut self.memos).insert(text, value);
        }
        Ok(value)
    }
}
