//! How each float format lays out its bits: decoding to an exact value, and rounding one back.

use std::cmp::Ordering;

use super::FloatFormat;

/// Which neighbour stands for a value that a format cannot hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rounding {
    #[default]
    NearestEven,
    Downward,
    Upward,
    TowardZero,
    NearestAway,
}

/// A float without its sign, in no particular format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Magnitude {
    Zero,
    /// `significand * 2^exponent`, where the significand is neither 0 nor wider than 126 bits.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The payload is aligned to the top, so its highest bit is the quiet bit.
    Nan {
        payload: u128,
    },
}

pub(super) const QUIET: u128 = 1 << 127;

/// What a format has besides finite numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// Infinities and NaNs fill the top exponent.
    Ieee,
    /// The largest magnitude is a NaN.
    NanAllOnes,
    /// Negative zero's bits are the only NaN.
    NanNegativeZero,
    None,
}

/// The parameters of a format.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    format: FloatFormat,
    /// Bits of the significand after its leading one.
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

fn ones(count: u32) -> u128 {
    (1 << count) - 1
}

impl FloatFormat {
    #[inline]
    pub(super) const fn encoding(self) -> Encoding {
        let (fraction_bits, bias, specials) = match self {
            Self::F4E2M1FN => (1, 1, Specials::None),
            Self::F6E2M3FN => (3, 1, Specials::None),
            Self::F6E3M2FN => (2, 3, Specials::None),
            Self::F8E3M4 => (4, 3, Specials::Ieee),
            Self::F8E4M3 => (3, 7, Specials::Ieee),
            Self::F8E4M3B11FNUZ => (3, 11, Specials::NanNegativeZero),
            Self::F8E4M3FN => (3, 7, Specials::NanAllOnes),
            Self::F8E4M3FNUZ => (3, 8, Specials::NanNegativeZero),
            Self::F8E5M2 => (2, 15, Specials::Ieee),
            Self::F8E5M2FNUZ => (2, 16, Specials::NanNegativeZero),
            Self::F8E8M0FNU => (0, 127, Specials::NanAllOnes),
            Self::BF16 => (7, 127, Specials::Ieee),
            Self::F16 => (10, 15, Specials::Ieee),
            Self::TF32 => (10, 127, Specials::Ieee),
            Self::F32 => (23, 127, Specials::Ieee),
            Self::F64 => (52, 1023, Specials::Ieee),
            Self::F80 => (63, 16383, Specials::Ieee),
            Self::F128 => (112, 16383, Specials::Ieee),
        };
        Encoding { format: self, fraction_bits, bias, specials }
    }

    /// The bits of a significand, with its leading one.
    pub const fn precision(self) -> u32 {
        self.encoding().fraction_bits + 1
    }

    /// False for the formats in which every pattern of bits is a number.
    pub fn has_nan(self) -> bool {
        self.encoding().specials != Specials::None
    }

    /// False for `f8E8M0FNU`.
    pub fn has_sign(self) -> bool {
        !self.encoding().is_exponent_only()
    }

    /// Whether `other` holds every finite number of this format.
    pub fn fits_in(self, other: Self) -> bool {
        let (source, target) = (self.encoding(), other.encoding());
        [source.pack(false, 1), source.pack(!source.is_exponent_only(), source.largest())].into_iter().all(|extreme| {
            let (negative, magnitude) = source.decode(extreme);
            !target.encode(negative, magnitude, Rounding::NearestEven).1
        }) && self.precision() <= other.precision()
    }
}

impl Encoding {
    /// `f8E8M0FNU` is only an exponent: it has no sign, no zero and no subnormals.
    fn is_exponent_only(self) -> bool {
        self.fraction_bits == 0
    }

    /// The bits of exponent and fraction together.
    fn magnitude_bits(self) -> u32 {
        if self.format == FloatFormat::F80 { 78 } else { self.format.width() - u32::from(!self.is_exponent_only()) }
    }

    /// The magnitude whose exponent is all ones and whose fraction is zero.
    fn top_exponent(self) -> u128 {
        ones(self.magnitude_bits()) & !ones(self.fraction_bits)
    }

    fn largest(self) -> u128 {
        match self.specials {
            Specials::Ieee => self.top_exponent() - 1,
            Specials::NanAllOnes => ones(self.magnitude_bits()) - 1,
            Specials::NanNegativeZero | Specials::None => ones(self.magnitude_bits()),
        }
    }

    /// The sign and the exact value of `bits`.
    #[inline]
    pub(super) fn decode(self, bits: u128) -> (bool, Magnitude) {
        let negative = !self.is_exponent_only() && bits >> (self.format.width() - 1) != 0;
        let fraction = bits & ones(self.fraction_bits);
        let nan = Magnitude::Nan { payload: fraction.checked_shl(128 - self.fraction_bits).unwrap_or(QUIET) };
        let is_f80 = self.format == FloatFormat::F80;
        let field =
            (bits >> (self.fraction_bits + u32::from(is_f80))) & ones(self.magnitude_bits() - self.fraction_bits);
        // Only f80 stores its leading one, and a normal number that lacks it is a NaN.
        let leading_one = if is_f80 { bits >> 63 & 1 != 0 } else { field != 0 || self.is_exponent_only() };
        let magnitude = field << self.fraction_bits | fraction;
        let value = if field != 0 && !leading_one {
            nan
        } else if magnitude > self.largest() {
            if self.specials == Specials::Ieee && fraction == 0 { Magnitude::Infinite } else { nan }
        } else if leading_one || fraction != 0 {
            let field = if self.is_exponent_only() { field } else { field.max(1) };
            Magnitude::Finite {
                significand: u128::from(leading_one) << self.fraction_bits | fraction,
                exponent: field as i32 - self.bias - self.fraction_bits as i32,
            }
        } else if negative && self.specials == Specials::NanNegativeZero {
            return (false, Magnitude::Nan { payload: QUIET });
        } else {
            Magnitude::Zero
        };
        (negative, value)
    }

    /// The bits nearest to a value, and whether they differ from it. A NaN comes out quiet.
    pub(super) fn encode(self, negative: bool, value: Magnitude, rounding: Rounding) -> (u128, bool) {
        let (magnitude, lost) = match value {
            Magnitude::Zero => (0, self.is_exponent_only()),
            Magnitude::Infinite => return (self.beyond_range(negative), self.specials != Specials::Ieee),
            Magnitude::Nan { payload } if self.specials == Specials::Ieee => {
                let fraction = (payload | QUIET) >> (128 - self.fraction_bits);
                (self.top_exponent() | fraction, payload << self.fraction_bits != 0)
            }
            Magnitude::Nan { .. } => return (self.beyond_range(negative), true),
            Magnitude::Finite { significand, exponent } => {
                match self.round(negative, significand, exponent, rounding) {
                    Some(rounded) => rounded,
                    None if rounds_away(rounding, negative, Ordering::Greater, false) => {
                        return (self.beyond_range(negative), true);
                    }
                    None => (self.largest(), true),
                }
            }
        };
        let has_sign = !(self.is_exponent_only() || magnitude == 0 && self.specials == Specials::NanNegativeZero);
        (self.pack(negative && has_sign, magnitude), lost || negative && !has_sign)
    }

    /// What stands for an infinity: itself, or else a NaN, or else the largest number.
    fn beyond_range(self, negative: bool) -> u128 {
        match self.specials {
            Specials::Ieee => self.pack(negative, self.top_exponent()),
            Specials::NanNegativeZero => self.pack(true, 0),
            _ => self.pack(negative && !self.is_exponent_only(), ones(self.magnitude_bits())),
        }
    }

    fn pack(self, negative: bool, mut magnitude: u128) -> u128 {
        if self.format == FloatFormat::F80 {
            let field = magnitude >> 63;
            magnitude = field << 64 | u128::from(field != 0) << 63 | magnitude & ones(63);
        }
        u128::from(negative) << (self.format.width() - 1) | magnitude
    }

    /// The rounded magnitude and whether it is inexact, or `None` if it is too large.
    fn round(self, negative: bool, significand: u128, exponent: i32, rounding: Rounding) -> Option<(u128, bool)> {
        let min_exponent = i32::from(!self.is_exponent_only()) - self.bias;
        let leading_exponent = (exponent + significand.ilog2() as i32).max(min_exponent);
        let binades = (leading_exponent - min_exponent) as u128;
        if binades > self.largest() >> self.fraction_bits {
            return None;
        }
        let excess = leading_exponent - self.fraction_bits as i32 - exponent;
        let dropped = excess.clamp(0, 127) as u32;
        let (mut kept, rest) = (significand >> dropped << (-excess).max(0), significand & ones(dropped));
        if rest != 0 && rounds_away(rounding, negative, rest.cmp(&(1 << (dropped - 1))), kept & 1 != 0) {
            kept += 1;
        }
        // The leading one, and a carry out of it, add themselves to the exponent field.
        let magnitude = ((binades << self.fraction_bits) + kept).saturating_sub(self.is_exponent_only().into());
        (magnitude <= self.largest()).then_some((magnitude, rest != 0))
    }
}

/// Whether an inexact value goes away from zero, given how its remainder compares with a half.
fn rounds_away(rounding: Rounding, negative: bool, remainder: Ordering, odd: bool) -> bool {
    match rounding {
        Rounding::NearestEven => remainder.is_gt() || remainder.is_eq() && odd,
        Rounding::NearestAway => remainder.is_ge(),
        Rounding::Downward => negative,
        Rounding::Upward => !negative,
        Rounding::TowardZero => false,
    }
}
