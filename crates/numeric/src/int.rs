//! Fixed-width integers: representation, conversions and text.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive};
use smallvec::{SmallVec, smallvec};

/// A two's-complement integer of a fixed width, which may be 0. It has no sign of its own: each
/// operation says how it reads the bits. Up to 64 bits nothing is allocated.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ApInt {
    width: u32,
    bits: Bits,
}

/// The value read as unsigned. It is `Narrow` exactly when the width is at most 64.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Bits {
    Narrow(u64),
    Wide(Box<BigUint>),
}

#[inline]
fn low_mask(width: u32) -> u64 {
    u64::MAX.checked_shr(64 - width).unwrap_or(0)
}

impl ApInt {
    /// The low `width` bits of `value`, zero-extended.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        if width <= 64 {
            Self { width, bits: Bits::Narrow(value & low_mask(width)) }
        } else {
            Self::from_biguint(width, value.into())
        }
    }

    /// The low `width` bits of `value`, sign-extended.
    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        if width <= 64 { Self::from_u64(width, value as u64) } else { Self::from_bigint(width, &value.into()) }
    }

    /// The low `width` bits of `value`, zero-extended.
    pub fn from_u128(width: u32, value: u128) -> Self {
        Self::from_words(width, &[value as u64, (value >> 64) as u64])
    }

    /// An `i1`.
    #[inline]
    pub fn from_bool(value: bool) -> Self {
        Self::from_u64(1, value.into())
    }

    /// The low `width` bits of little-endian `words`, zero-extended.
    #[inline]
    pub fn from_words(width: u32, words: &[u64]) -> Self {
        if width <= 64 {
            return Self::from_u64(width, words.first().copied().unwrap_or(0));
        }
        let halves = words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        Self::from_biguint(width, BigUint::new(halves.collect()))
    }

    /// The low `width` bits of little-endian `bytes`, zero-extended.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        if width > 64 {
            return Self::from_biguint(width, BigUint::from_bytes_le(bytes));
        }
        Self::from_u64(width, bytes.iter().take(8).rev().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }

    /// `value` modulo 2 to the `width`.
    pub fn from_biguint(width: u32, mut value: BigUint) -> Self {
        if width <= 64 {
            return Self::from_u64(width, value.iter_u64_digits().next().unwrap_or(0));
        }
        if value.bits() > u64::from(width) {
            value &= (BigUint::one() << width) - 1u8;
        }
        Self { width, bits: Bits::Wide(Box::new(value)) }
    }

    /// `value` modulo 2 to the `width`.
    pub fn from_bigint(width: u32, value: &BigInt) -> Self {
        let magnitude = Self::from_biguint(width, value.magnitude().clone());
        if value.sign() != num_bigint::Sign::Minus {
            return magnitude;
        }
        Self::from_biguint(width, (BigUint::one() << width) - magnitude.to_biguint())
    }

    /// Reads the decimal or `0x` literal that follows an optional minus sign, or gives `None` if it
    /// is malformed or out of range. A positive literal may use the top bit unless the type is
    /// `signed` (`siN` and `index`). As in MLIR, `-0` is out of range.
    pub fn parse_literal(width: u32, literal: &[u8], negative: bool, signed: bool) -> Option<Self> {
        let (digits, radix) = literal.strip_prefix(b"0x").map_or((literal, 10), |digits| (digits, 16));
        if digits.is_empty() {
            return None;
        }
        let mut values = digits.iter().map(|&digit| char::from(digit).to_digit(radix));
        let magnitude = if width <= 64 {
            let value =
                values.try_fold(0u64, |sum, digit| sum.checked_mul(radix.into())?.checked_add(digit?.into()))?;
            (value <= low_mask(width)).then(|| Self::from_u64(width, value))?
        } else {
            // Every digit is worth three bits or more, so a hopeless literal is never converted.
            let significant = digits.iter().skip_while(|&&digit| digit == b'0').count();
            if significant > width as usize / 3 + 1 || !values.all(|digit| digit.is_some()) {
                return None;
            }
            let value = BigUint::parse_bytes(digits, radix)?;
            (value.bits() <= width.into()).then(|| Self::from_biguint(width, value))?
        };
        if negative {
            Some(magnitude.neg()).filter(Self::is_negative)
        } else {
            Some(magnitude).filter(|value| !(signed && value.is_negative()))
        }
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The zero-extended value as `max(1, ceil(width / 64))` little-endian words.
    #[inline]
    pub fn words(&self) -> SmallVec<[u64; 2]> {
        match &self.bits {
            Bits::Narrow(word) => smallvec![*word],
            Bits::Wide(value) => {
                value.iter_u64_digits().chain(std::iter::repeat(0)).take(self.width.div_ceil(64) as usize).collect()
            }
        }
    }

    /// Appends the zero-extended value as `ceil(width / 8)` little-endian bytes.
    #[inline]
    pub fn write_le_bytes(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.width.div_ceil(8) as usize;
        match &self.bits {
            Bits::Narrow(word) => out.extend_from_slice(&word.to_le_bytes()),
            Bits::Wide(value) => out.extend_from_slice(&value.to_bytes_le()),
        }
        out.resize(end, 0);
    }

    /// The bits, if the width is at most 64.
    #[inline]
    pub(super) fn narrow(&self) -> Option<u64> {
        match self.bits {
            Bits::Narrow(word) => Some(word),
            Bits::Wide(_) => None,
        }
    }

    /// The value read as unsigned, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match &self.bits {
            Bits::Narrow(word) => Some(*word),
            Bits::Wide(value) => value.to_u64(),
        }
    }

    /// The value read as signed, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.bits {
            Bits::Narrow(word) => Some((word.wrapping_shl(64 - self.width) as i64).wrapping_shr(64 - self.width)),
            Bits::Wide(_) => self.to_bigint().to_i64(),
        }
    }

    /// The value read as unsigned, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        match &self.bits {
            Bits::Narrow(word) => Some((*word).into()),
            Bits::Wide(value) => value.to_u128(),
        }
    }

    /// The value read as unsigned.
    pub fn to_biguint(&self) -> BigUint {
        match &self.bits {
            Bits::Narrow(word) => (*word).into(),
            Bits::Wide(value) => (**value).clone(),
        }
    }

    /// The value read as signed.
    pub fn to_bigint(&self) -> BigInt {
        let unsigned = BigInt::from(self.to_biguint());
        if self.is_negative() { unsigned - (BigInt::one() << self.width) } else { unsigned }
    }

    /// Whether the top bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.bits {
            Bits::Narrow(word) => self.width > 0 && word >> (self.width - 1) != 0,
            Bits::Wide(value) => value.bits() == u64::from(self.width),
        }
    }

    /// Appends the value, read as signed, in decimal.
    #[inline]
    pub fn write_signed(&self, out: &mut Vec<u8>) {
        match self.to_i64() {
            Some(value) => out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes()),
            None => out.extend_from_slice(self.to_bigint().to_string().as_bytes()),
        }
    }

    /// Appends the value, read as unsigned, in decimal.
    #[inline]
    pub fn write_unsigned(&self, out: &mut Vec<u8>) {
        match self.to_u64() {
            Some(value) => out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes()),
            None => out.extend_from_slice(self.to_biguint().to_string().as_bytes()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reprint(width: u32, text: &str, signed: bool) -> Option<String> {
        let digits = text.trim_start_matches('-');
        let mut out = Vec::new();
        ApInt::parse_literal(width, digits.as_bytes(), digits != text, signed)?.write_signed(&mut out);
        String::from_utf8(out).ok()
    }

    #[test]
    fn literals_are_range_checked() {
        let most_negative = i128::MIN.to_string();
        for (width, text, expected) in [
            (8, "255", Some("-1")),
            (8, "256", None),
            (8, "-128", Some("-128")),
            (8, "-129", None),
            (8, "-0", None),
            (8, "0x7f", Some("127")),
            (0, "0", Some("0")),
            (0, "1", None),
            (64, "18446744073709551616", None),
            (65, "0x1FFFFFFFFFFFFFFFF", Some("-1")),
            (65, "0x20000000000000000", None),
            (65, "1_0", None),
            (128, &most_negative, Some(&most_negative)),
        ] {
            assert_eq!(reprint(width, text, false).as_deref(), expected, "{text} : i{width}");
        }
        assert_eq!(reprint(8, "128", true), None);
    }

    #[test]
    fn words_and_bytes_round_trip() {
        for width in [0, 1, 7, 63, 64, 65, 128, 200] {
            for value in [0, 1, -1, -77, i64::MIN] {
                let value = ApInt::from_i64(width, value);
                assert_eq!(value.words().len(), width.div_ceil(64).max(1) as usize);
                assert_eq!(ApInt::from_words(width, &value.words()), value);
                assert_eq!(ApInt::from_bigint(width, &value.to_bigint()), value);
                let mut bytes = Vec::new();
                value.write_le_bytes(&mut bytes);
                assert_eq!(bytes.len(), width.div_ceil(8) as usize);
                assert_eq!(ApInt::from_le_bytes(width, &bytes), value);
            }
        }
    }
}
