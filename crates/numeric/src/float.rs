//! Floats of any format: representation, classification and conversions.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::float_encoding::{Magnitude, QUIET};
use super::{ApInt, FloatFormat, Rounding};

/// A float of a given format. Equality and hashing go by bits; see [`ApFloat::compare`] for values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ApFloat {
    format: FloatFormat,
    bits: u128,
}

impl ApFloat {
    /// The float with these bits; those beyond the format's width are ignored.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Self {
        Self { format, bits: bits & (u128::MAX >> (128 - format.width())) }
    }

    /// The float whose bits are the little-endian `bytes`.
    #[inline]
    pub fn from_le_bytes(format: FloatFormat, bytes: &[u8]) -> Self {
        Self::from_bits(format, bytes.iter().take(16).rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }

    /// The nearest float to `value`.
    #[inline]
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        match format {
            FloatFormat::F32 if !value.is_nan() => Self { format, bits: (value as f32).to_bits().into() },
            _ => {
                Self { format: FloatFormat::F64, bits: value.to_bits().into() }.convert(format, Rounding::NearestEven).0
            }
        }
    }

    /// Like [`ApFloat::from_f64`]. `None` for a NaN or a negative number in a format that has none.
    #[inline]
    pub fn checked_from_f64(format: FloatFormat, value: f64) -> Option<Self> {
        let has_kind = if value.is_nan() { format.has_nan() } else { value >= 0.0 || format.has_sign() };
        has_kind.then(|| Self::from_f64(format, value))
    }

    /// The nearest float to an integer, and whether it is inexact.
    pub fn from_int(format: FloatFormat, value: &ApInt, signed: bool) -> (Self, bool) {
        let negative = signed && value.is_negative();
        let absolute = if negative { value.neg() } else { value.clone() };
        let magnitude = match absolute.to_u64() {
            Some(0) => Magnitude::Zero,
            Some(small) => Magnitude::Finite { significand: small.into(), exponent: 0 },
            None => {
                // Bits far below any format's precision matter only as a sticky bit.
                let absolute = absolute.to_biguint();
                let dropped = absolute.bits().saturating_sub(120);
                let sticky = absolute.trailing_zeros().is_some_and(|zeros| zeros < dropped);
                let top = (absolute >> dropped).to_u128().unwrap_or(0);
                Magnitude::Finite { significand: top | u128::from(sticky), exponent: dropped as i32 }
            }
        };
        Self::encode(format, negative, magnitude, Rounding::NearestEven)
    }

    /// The nearest float to a fraction. `None` if `denominator` is zero.
    pub fn from_ratio(format: FloatFormat, negative: bool, numerator: &BigUint, denominator: &BigUint) -> Option<Self> {
        // The quotient gets more bits than any format has, and its last one tells whether something is left.
        let shift = 120 + denominator.bits() as i64 - numerator.bits() as i64;
        let (numerator, denominator) = (numerator << shift.max(0), denominator << (-shift).max(0));
        let quotient = (denominator != BigUint::ZERO).then(|| &numerator / &denominator)?;
        let magnitude = match quotient.to_u128()? {
            0 => Magnitude::Zero,
            bits => Magnitude::Finite {
                significand: bits | u128::from(quotient * denominator != numerator),
                exponent: (-shift).clamp(-1 << 20, 1 << 20) as i32,
            },
        };
        Some(Self::encode(format, negative, magnitude, Rounding::NearestEven).0)
    }

    /// A positive quiet NaN, or the largest number in a format that has no NaN.
    pub fn nan(format: FloatFormat) -> Self {
        Self::encode(format, false, Magnitude::Nan { payload: QUIET }, Rounding::NearestEven).0
    }

    pub(super) fn encode(format: FloatFormat, negative: bool, value: Magnitude, rounding: Rounding) -> (Self, bool) {
        let (bits, lost) = format.encoding().encode(negative, value, rounding);
        (Self { format, bits }, lost)
    }

    #[inline]
    pub(super) fn decode(self) -> (bool, Magnitude) {
        self.format.encoding().decode(self.bits)
    }

    /// The format.
    #[inline]
    pub fn format(self) -> FloatFormat {
        self.format
    }

    /// The bits, zero-extended.
    #[inline]
    pub fn bits(self) -> u128 {
        self.bits
    }

    /// Appends the bits as `ceil(width / 8)` little-endian bytes.
    #[inline]
    pub fn write_le_bytes(self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.bits.to_le_bytes()[..self.format.width().div_ceil(8) as usize]);
    }

    /// The value in another format, and whether information was lost.
    #[inline]
    pub fn convert(self, format: FloatFormat, rounding: Rounding) -> (Self, bool) {
        if format == self.format {
            return (self, false);
        }
        let (negative, magnitude) = self.decode();
        Self::encode(format, negative, magnitude, rounding)
    }

    /// The nearest `f64`, which is exact except from `f80` and `f128`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match f32::from_bits(self.bits as u32) {
            single if self.format == FloatFormat::F32 && !single.is_nan() => single.into(),
            _ => f64::from_bits(self.convert(FloatFormat::F64, Rounding::NearestEven).0.bits as u64),
        }
    }

    /// The value rounded toward zero, or `None` if it is not finite or does not fit.
    pub fn to_int(self, width: u32, signed: bool) -> Option<ApInt> {
        let (negative, magnitude) = self.decode();
        if (1..=64).contains(&width) && self.format.width() <= 64 {
            // Each bound is a power of two, and so exact.
            let (whole, count) = (self.to_f64().trunc(), (1u128 << width) as f64);
            let range = if signed { -count / 2.0..count / 2. } else { 0.0..count };
            return range
                .contains(&whole)
                .then(|| ApInt::from_u64(width, if negative { whole as i64 as u64 } else { whole as u64 }));
        }
        let absolute = BigInt::from(match magnitude {
            Magnitude::Zero => BigUint::ZERO,
            Magnitude::Finite { significand, exponent } => {
                BigUint::from(significand) << exponent.max(0) >> (-exponent).max(0)
            }
            Magnitude::Infinite | Magnitude::Nan { .. } => return None,
        });
        let exact = if negative { -absolute } else { absolute };
        let wrapped = ApInt::from_bigint(width, &exact);
        (exact == if signed { wrapped.to_bigint() } else { wrapped.to_biguint().into() }).then_some(wrapped)
    }

    /// Whether the sign is set, also on a zero or a NaN.
    pub fn is_negative(self) -> bool {
        self.decode().0
    }

    /// Whether this is a zero of either sign.
    pub fn is_zero(self) -> bool {
        self.decode().1 == Magnitude::Zero
    }

    /// Whether this is an infinity of either sign.
    pub fn is_infinite(self) -> bool {
        self.decode().1 == Magnitude::Infinite
    }

    /// Whether this is finite, and neither zero nor subnormal.
    pub fn is_normal(self) -> bool {
        matches!(self.decode().1, Magnitude::Finite { significand, .. } if significand >> (self.format.precision() - 1) != 0)
    }

    /// Whether this is a NaN.
    pub fn is_nan(self) -> bool {
        matches!(self.decode().1, Magnitude::Nan { .. })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_small_float_survives_a_trip_through_wider_formats() {
        for format in FloatFormat::ALL.into_iter().filter(|format| format.width() <= 16) {
            for value in (0..1 << format.width()).map(|bits| ApFloat::from_bits(format, bits)) {
                for wide in [FloatFormat::F32, FloatFormat::F80, FloatFormat::F128] {
                    let (widened, lost) = value.convert(wide, Rounding::TowardZero);
                    let back = widened.convert(format, Rounding::Upward);
                    assert!(!lost && (back == (value, false) || value.is_nan() && back.0.is_nan()), "{value:?}");
                }
            }
        }
    }

    #[test]
    fn narrowing_rounds_as_the_hardware_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..50_000 {
            let bits = rng.u64(..);
            let double = ApFloat::from_bits(FloatFormat::F64, bits.into());
            if !double.is_nan() {
                let single = double.convert(FloatFormat::F32, Rounding::NearestEven).0;
                assert_eq!(single.bits(), u128::from((f64::from_bits(bits) as f32).to_bits()));
            }
            let from_int = ApFloat::from_int(FloatFormat::F32, &ApInt::from_u64(64, bits), true).0;
            assert_eq!(from_int.bits(), u128::from((bits as i64 as f32).to_bits()));
        }
    }

    #[test]
    fn formats_without_infinities_overflow_in_their_own_way() {
        let bits = |format, value| ApFloat::from_f64(format, value).bits();
        assert_eq!(bits(FloatFormat::F4E2M1FN, 1e10), 0x7);
        assert_eq!(bits(FloatFormat::F8E4M3FN, 464.0), 0x7E);
        assert_eq!(bits(FloatFormat::F8E4M3FN, -465.0), 0xFF);
        assert_eq!(bits(FloatFormat::F8E4M3FNUZ, 1e10), 0x80);
        assert_eq!(bits(FloatFormat::F8E4M3FNUZ, -0.0), 0);
        assert_eq!(bits(FloatFormat::F8E8M0FNU, 3.0), 129);
        assert_eq!(bits(FloatFormat::F8E8M0FNU, 0.0), 0);
    }

    #[test]
    fn conversion_to_integers_checks_the_range() {
        let convert = |value, signed| ApFloat::from_f64(FloatFormat::F32, value).to_int(8, signed)?.to_i64();
        assert_eq!(convert(-128.9, true), Some(-128));
        assert_eq!(convert(128.0, true), None);
        assert_eq!(convert(-0.9, false), Some(0));
        assert_eq!(convert(-1.0, false), None);
    }
}
