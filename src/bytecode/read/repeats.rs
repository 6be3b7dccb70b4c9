//! Recognizing an op that differs from an earlier one only in its operands and location.
//!
//! One lookup then gives its header, and the verifier need not look at it.

use super::properties::{Header, HeaderKey};
use crate::ir::{Id, Type};

/// Few enough to stay near the processor.
const SLOT_BITS: u32 = 10;
/// A small body would not earn back the table. A fuzzer has only small ones.
pub const OPS_BEFORE_REPEATS: u32 = if cfg!(fuzzing) { 4 } else { 256 };

/// An op's header and up to four types. Ids are never 0, which stands for none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signature([u64; 4]);

impl Signature {
    pub const MAX_OPERANDS: usize = 4;

    /// `operand_types` has the id of each type in 32 bits.
    #[inline(always)]
    pub fn new(header: HeaderKey, result: Option<Type>, operand_types: u128) -> Self {
        let pair = |high: u32, low: Option<u32>| u64::from(high) << 32 | u64::from(low.unwrap_or(u32::MAX));
        let result = result.map_or(0, |ty| ty.index() as u32);
        let (name, rest) = (pair(header.name, header.properties), pair(result, header.attributes));
        Self([name, rest, operand_types as u64, (operand_types >> 64) as u64])
    }

    #[inline(always)]
    fn slot(self) -> usize {
        let mix = |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (self.0.into_iter().fold(0, mix) >> (64 - SLOT_BITS)) as usize
    }
}

/// A cache in which each signature has one place, so no input can make it slow.
#[derive(Default)]
pub struct Repeats(Vec<Option<(Signature, Header)>>);

impl Repeats {
    pub fn start(&mut self) {
        self.0.resize(1 << SLOT_BITS, None);
    }

    #[inline(always)]
    pub fn find(&self, signature: Signature) -> Option<Header> {
        let (known, header) = self.0.get(signature.slot())?.as_ref()?;
        (known.0.iter().zip(signature.0).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0).then_some(*header)
    }

    pub fn remember(&mut self, signature: Signature, header: Header) {
        if let Some(slot) = self.0.get_mut(signature.slot()) {
            *slot = Some((signature, header));
        }
    }
}
