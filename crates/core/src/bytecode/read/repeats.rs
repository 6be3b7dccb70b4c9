//! Recognizing an op that differs from an earlier one only in its operands and location.
//!
//! One lookup then gives its header, and the verifier need not look at it.

use super::properties::Header;
use crate::bytecode::codes::has;
use crate::bytecode::file::Window;
use crate::ir::{Id, Type};

/// Few enough to fit the processor's cache.
const MAX_SLOTS: usize = 1 << 11;
/// An op takes about nine bytes, and in a small body one op in four is the first of its kind.
const BYTES_FOR_SLOT: usize = 24;
/// Odd numbers with no pattern, one for each word of a signature.
const FACTORS: [u64; 4] = [0x9E37_79B9_7F4A_7C15, 0xC2B2_AE3D_27D4_EB4F, 0xD6E8_FEB8_6659_FD93, 0xA076_1D64_78BD_642F];
/// A shorter body gains less than the table costs. A fuzzer has only short ones.
const MIN_BYTES: usize = if cfg!(fuzzing) { 1 } else { 512 };
/// The most bytes for an op's name and mask, and for what lies between its location and its operands.
const MAX_OPENING: usize = 4;
const MAX_FIELDS: usize = 12;

/// What comes before the operands of an op that has no regions, successors or orders, and at most one result.
pub struct Head<'a> {
    /// Its bytes, without the location.
    bytes: u128,
    pub location: u64,
    pub operand_count: usize,
    /// Stands at the operands.
    pub rest: Window<'a>,
}

impl<'a> Head<'a> {
    /// Decodes nothing that equal bytes can stand for. `None` for an op of another kind.
    #[inline(always)]
    pub fn read(mut window: Window<'a>) -> Option<Self> {
        let start = window;
        window.skip_likely_byte(true);
        let mask = window.peek_byte();
        window.offset += 1;
        let location_offset = window.offset;
        (is_simple(mask) && location_offset <= MAX_OPENING).then_some(())?;
        let location = window.varint()?;

        // Most of the parts that an op has vary too much for branches.
        let (fields, has_result, has_operands) = (window, mask & has::RESULTS != 0, mask & has::OPERANDS != 0);
        if mask & has::ATTRIBUTES != 0 {
            window.skip_varint(true);
        }
        window.skip_varint(mask & has::PROPERTIES != 0);
        let result_count = short_count(&mut window, has_result);
        window.skip_likely_byte(has_result);
        let operand_count = short_count(&mut window, has_operands);
        let length = window.offset - fields.offset;
        (result_count == usize::from(has_result) && length <= MAX_FIELDS).then_some(())?;
        let bytes = start.peek_bytes(location_offset) << (8 * MAX_FIELDS) | fields.peek_bytes(length);
        Some(Self { bytes, location, operand_count, rest: window })
    }
}

/// Whether an op with this mask ends after its operands.
#[inline(always)]
pub fn is_simple(mask: u8) -> bool {
    mask & !(has::ATTRIBUTES | has::PROPERTIES | has::RESULTS | has::OPERANDS) == 0
}

/// A count of one byte, or 0 unless `is_present`. A longer one gives 128 or more.
#[inline(always)]
fn short_count(window: &mut Window, is_present: bool) -> usize {
    let count = (window.peek_byte() ^ 1).rotate_right(1);
    window.offset += usize::from(is_present);
    std::hint::select_unpredictable(is_present, count.into(), 0)
}

/// A head, and the types of the operands.
#[derive(Clone, Copy)]
pub struct Signature([u64; 4]);

impl Signature {
    #[inline(always)]
    pub fn new<const OPERANDS: usize>(head: &Head, operand_types: [Type; OPERANDS]) -> Self {
        const { assert!(OPERANDS <= 4) };
        let types = operand_types.into_iter().fold(0, |types, ty| types << 32 | ty.index() as u128);
        Self([head.bytes as u64, (head.bytes >> 64) as u64, types as u64, (types >> 64) as u64])
    }

    #[inline(always)]
    fn slot(self, slot_count: usize) -> usize {
        let product = |index: usize| self.0[index].wrapping_mul(FACTORS[index]);
        ((product(0) ^ product(1) ^ product(2) ^ product(3)) >> (64 - MAX_SLOTS.ilog2())) as usize
            & slot_count.wrapping_sub(1)
    }

    /// Equality with one branch.
    #[inline(always)]
    fn matches(&self, other: Self) -> bool {
        let difference = |index: usize| self.0[index] ^ other.0[index];
        difference(0) | difference(1) | difference(2) | difference(3) == 0
    }
}

/// A cache in which each signature has one place, so no input can make it slow.
pub struct Repeats {
    slots: Vec<Option<(Signature, Header, Option<Type>)>>,
    /// Of the op that is being read, if it was looked for in vain.
    missed: Option<Signature>,
}

impl Repeats {
    /// For ops that take `byte_count` bytes.
    pub fn new(byte_count: usize) -> Self {
        let count = (byte_count / BYTES_FOR_SLOT).next_power_of_two().clamp(16, MAX_SLOTS);
        Self { slots: vec![None; if byte_count < MIN_BYTES { 0 } else { count }], missed: None }
    }

    pub fn is_used(&self) -> bool {
        !self.slots.is_empty()
    }

    /// The header and the type of the result.
    #[inline(always)]
    pub fn find(&mut self, signature: Signature) -> Option<(Header, Option<Type>)> {
        match self.slots.get(signature.slot(self.slots.len()))? {
            Some((known, header, result)) if known.matches(signature) => Some((*header, *result)),
            _ => {
                self.missed = Some(signature);
                None
            }
        }
    }

    /// Takes what [`Repeats::find`] should have given for the op that is being read, if it was asked.
    #[inline]
    pub fn explain_miss(&mut self, header: Header, result: Option<Type>) {
        if let Some(signature) = self.missed.take() {
            let slot = signature.slot(self.slots.len());
            self.slots[slot] = Some((signature, header, result));
        }
    }
}
