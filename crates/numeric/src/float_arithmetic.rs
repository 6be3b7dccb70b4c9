//! Arithmetic on floats of one format, rounded to nearest and the same on every machine.

use std::cmp::Ordering;

use rustc_apfloat::Float;
use rustc_apfloat::ieee::{Quad, X87DoubleExtended};

use super::float_encoding::Magnitude;
use super::{ApFloat, FloatFormat, Rounding};

#[derive(Clone, Copy)]
enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

impl Operator {
    fn in_software<F: Float>(self, a: ApFloat, b: ApFloat) -> ApFloat {
        let (x, y) = (F::from_bits(a.bits()), F::from_bits(b.bits()));
        let result = match self {
            Self::Add => x + y,
            Self::Sub => x - y,
            Self::Mul => x * y,
            Self::Div => x / y,
            Self::Rem => x.c_fmod(y),
        };
        ApFloat::from_bits(a.format(), result.value.to_bits())
    }

    /// An `f64` has over twice the precision of each narrower format, so rounding twice is harmless.
    fn in_hardware(self, a: ApFloat, b: ApFloat) -> ApFloat {
        let (x, y) = (a.to_f64(), b.to_f64());
        let result = match self {
            Self::Add => x + y,
            Self::Sub => x - y,
            Self::Mul => x * y,
            Self::Div => x / y,
            Self::Rem => x % y,
        };
        if !result.is_nan() {
            return ApFloat::from_f64(a.format(), result);
        }
        // Machines disagree on which NaN comes out.
        [a, b].into_iter().find(|value| value.is_nan()).map_or(ApFloat::nan(a.format()), ApFloat::quieted)
    }

    fn apply(self, a: ApFloat, b: ApFloat) -> ApFloat {
        match a.format() {
            FloatFormat::F80 => self.in_software::<X87DoubleExtended>(a, b),
            FloatFormat::F128 => self.in_software::<Quad>(a, b),
            _ => self.in_hardware(a, b),
        }
    }
}

impl std::ops::Add for ApFloat {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Operator::Add.apply(self, other)
    }
}

impl std::ops::Sub for ApFloat {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Operator::Sub.apply(self, other)
    }
}

impl std::ops::Mul for ApFloat {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Operator::Mul.apply(self, other)
    }
}

impl std::ops::Div for ApFloat {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Operator::Div.apply(self, other)
    }
}

/// C's `fmod`: the result has the sign of the dividend.
impl std::ops::Rem for ApFloat {
    type Output = Self;
    fn rem(self, other: Self) -> Self {
        Operator::Rem.apply(self, other)
    }
}

/// Flips the sign, where the format has a value of the other sign.
impl std::ops::Neg for ApFloat {
    type Output = Self;
    fn neg(self) -> Self {
        let flipped = Self::from_bits(self.format(), self.bits() ^ 1 << (self.format().width() - 1));
        if flipped.is_negative() == self.is_negative() { self } else { flipped }
    }
}

impl ApFloat {
    fn quieted(self) -> Self {
        let (negative, magnitude) = self.decode();
        Self::encode(self.format(), negative, magnitude, Rounding::NearestEven).0
    }

    /// Whether this is a NaN that arithmetic turns into another.
    pub fn is_signaling(self) -> bool {
        matches!(self.decode().1, Magnitude::Nan { .. }) && self.quieted() != self
    }

    /// Orders two values, or gives `None` if one is a NaN. The zeros are equal.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        if self.format().width() <= 64 {
            return self.to_f64().partial_cmp(&other.to_f64());
        }
        let quad = |value: Self| Quad::from_bits(value.convert(FloatFormat::F128, Rounding::NearestEven).0.bits());
        quad(self).partial_cmp(&quad(other))
    }

    /// The operand that lies to the `wanted` side, with -0 below +0, or else the first NaN, quieted.
    fn extreme(self, other: Self, wanted: Ordering) -> Self {
        match other.compare(self) {
            Some(order) if order.then(self.is_negative().cmp(&other.is_negative())) == wanted => other,
            Some(_) => self,
            None if self.is_nan() => self.quieted(),
            None => other.quieted(),
        }
    }

    /// Like `extreme`, but a quiet NaN yields to the other operand.
    fn extreme_number(self, other: Self, wanted: Ordering) -> Self {
        match [self, other].into_iter().find(|value| value.is_signaling()) {
            Some(signaling) => signaling.quieted(),
            None if self.is_nan() => other,
            None if other.is_nan() => self,
            None => self.extreme(other, wanted),
        }
    }

    /// The smaller value; a NaN wins.
    pub fn minimum(self, other: Self) -> Self {
        self.extreme(other, Ordering::Less)
    }

    /// The larger value; a NaN wins.
    pub fn maximum(self, other: Self) -> Self {
        self.extreme(other, Ordering::Greater)
    }

    /// The smaller value; a quiet NaN loses.
    pub fn min_num(self, other: Self) -> Self {
        self.extreme_number(other, Ordering::Less)
    }

    /// The larger value; a quiet NaN loses.
    pub fn max_num(self, other: Self) -> Self {
        self.extreme_number(other, Ordering::Greater)
    }
}

#[cfg(test)]
mod tests {
    use rustc_apfloat::ieee::{BFloat, Float8E4M3FN, Float8E5M2, Half, Single};

    use super::*;

    fn agrees_with_software<F: Float>(format: FloatFormat) {
        let mut rng = fastrand::Rng::with_seed(7);
        let mut next = || ApFloat::from_bits(format, rng.u32(..).into());
        for _ in 0..5000 {
            let (a, b) = (next(), next());
            for operator in [Operator::Add, Operator::Sub, Operator::Mul, Operator::Div] {
                assert_eq!(operator.apply(a, b), operator.in_software::<F>(a, b), "{a:?} {b:?}");
            }
        }
    }

    #[test]
    fn hardware_arithmetic_is_bit_exact() {
        agrees_with_software::<Float8E5M2>(FloatFormat::F8E5M2);
        agrees_with_software::<Float8E4M3FN>(FloatFormat::F8E4M3FN);
        agrees_with_software::<BFloat>(FloatFormat::BF16);
        agrees_with_software::<Half>(FloatFormat::F16);
        agrees_with_software::<Single>(FloatFormat::F32);
    }

    #[test]
    fn extremes_order_zeros_and_treat_nans_by_kind() {
        let float = |value| ApFloat::from_f64(FloatFormat::F32, value);
        let nan = ApFloat::nan(FloatFormat::F32);
        assert_eq!(float(0.0).minimum(float(-0.0)), float(-0.0));
        assert_eq!(float(-0.0).maximum(float(0.0)), float(0.0));
        assert_eq!(float(1.0).maximum(nan), nan);
        assert_eq!(nan.max_num(float(1.0)), float(1.0));
    }
}
