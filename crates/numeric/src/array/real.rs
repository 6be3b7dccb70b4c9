//! Functions of real numbers that `libm` lacks, and forms of its hottest ones that vectorize.

use std::f64::consts::PI;

use libm::{erf, erfc, exp, log, pow, tan, tgamma};

use super::element::{decode, encode};
use crate::FloatFormat;

/// B(2), B(4) and so on.
const BERNOULLI: [f64; 9] =
    [1. / 6., -1. / 30., 1. / 42., -1. / 30., 5. / 66., -691. / 2730., 7. / 6., -3617. / 510., 43867. / 798.];

/// The coefficients start with the highest.
#[inline(always)]
fn polynomial<const N: usize>(x: f32, coefficients: [f32; N]) -> f32 {
    let mut sum = coefficients[0];
    for coefficient in &coefficients[1..] {
        sum = sum * x + coefficient;
    }
    sum
}

/// Within two units of the last place.
#[inline(always)]
pub fn exp_f32(x: f32) -> f32 {
    // Adding this leaves the nearest integer in the low bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    // ln 2 in two parts. The first is short, so that its multiples are exact.
    const LN_2: [f32; 2] = [355. / 512., (std::f64::consts::LN_2 - 355. / 512.) as f32];
    let x = x.clamp(-104., 89.);
    let shifted = x * std::f32::consts::LOG2_E + ROUNDER;
    let (whole, power) = (shifted - ROUNDER, shifted.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32);
    let rest = x - whole * LN_2[0] - whole * LN_2[1];
    let taylor = polynomial(rest, [1. / 5040., 1. / 720., 1. / 120., 1. / 24., 1. / 6., 0.5, 1., 1.]);
    // In two steps, since the power alone may be out of range.
    let two_to = |power: i32| f32::from_bits((power.wrapping_add(127) as u32) << 23);
    taylor * two_to(power >> 1) * two_to(power - (power >> 1))
}

/// Within three units of the last place.
#[inline(always)]
pub fn tanh_f32(x: f32) -> f32 {
    const TAYLOR: [f32; 8] = [
        6_404_582. / 10_854_718_875.,
        -929_569. / 638_512_875.,
        21_844. / 6_081_075.,
        -1382. / 155_925.,
        62. / 2835.,
        -17. / 315.,
        2. / 15.,
        -1. / 3.,
    ];
    let (size, square) = (x.abs(), x * x);
    let (near, far) = (size + size * square * polynomial(square, TAYLOR), 1. - 2. / (exp_f32(2. * size) + 1.));
    (if size < 0.55 { near } else { far }).copysign(x)
}

/// IEEE 754's `maximum` and `minimum`: a NaN wins, and the zeros differ.
pub trait Extremes {
    fn larger(self, other: Self) -> Self;
    fn smaller(self, other: Self) -> Self;
}

macro_rules! extremes {
    ($($float:ty),+) => {$(
        impl Extremes for $float {
            #[inline(always)]
            fn larger(self, other: Self) -> Self {
                let (one, two) = (if self > other { self } else { other }, if other > self { other } else { self });
                if self.is_nan() | other.is_nan() { self + other } else { Self::from_bits(one.to_bits() & two.to_bits()) }
            }

            #[inline(always)]
            fn smaller(self, other: Self) -> Self {
                let (one, two) = (if self < other { self } else { other }, if other < self { other } else { self });
                if self.is_nan() | other.is_nan() { self + other } else { Self::from_bits(one.to_bits() | two.to_bits()) }
            }
        }
    )+};
}
extremes!(f32, f64);

/// A zero and a NaN stay as they are.
pub fn sign(x: f64) -> f64 {
    if x == 0. || x.is_nan() { x } else { x.signum() }
}

pub fn logistic(x: f64) -> f64 {
    (if x < 0. { exp(x) } else { 1. }) / (1. + exp(-x.abs()))
}

pub fn erf_inv(y: f64) -> f64 {
    let size = y.abs();
    if size >= 1. || y.is_nan() {
        return if size == 1. { f64::INFINITY.copysign(y) } else { f64::NAN };
    }
    // Winitzki's approximation is good to a few parts in a thousand, and each step of Halley's triples the digits.
    let log_rest = libm::log1p(-size) + libm::log1p(size);
    let middle = 2. / (PI * 0.147) + log_rest / 2.;
    let mut x =
        if size < 0.1 { size * PI.sqrt() / 2. } else { ((middle * middle - log_rest / 0.147).sqrt() - middle).sqrt() };
    for _ in 0..3 {
        let excess = if size < 0.5 { erf(x) - size } else { 1. - size - erfc(x) };
        let step = excess * PI.sqrt() / 2. * exp(x * x);
        x -= step / (1. + x * step);
    }
    x.copysign(y)
}

pub fn digamma(mut x: f64) -> f64 {
    if x <= 0. {
        return if x == x.floor() { f64::NAN } else { digamma(1. - x) - PI / tan(PI * (x - x.round())) };
    }
    let mut sum = 0.;
    while x < 10. {
        (sum, x) = (sum - 1. / x, x + 1.);
    }
    let tail = (1..).zip(BERNOULLI).map(|(k, number)| number / f64::from(2 * k) * pow(x, f64::from(-2 * k)));
    sum + log(x) - 0.5 / x - tail.sum::<f64>()
}

/// Hurwitz's function, by the formula of Euler and Maclaurin.
pub fn zeta(s: f64, q: f64) -> f64 {
    if s <= 1. {
        return if s == 1. { f64::INFINITY } else { f64::NAN };
    }
    if q <= 0. {
        let (fraction, is_even) = (q - q.floor(), s % 2. == 0.);
        if s != s.floor() || fraction == 0. {
            return if is_even { f64::INFINITY } else { f64::NAN };
        }
        let below_zero = zeta(s, q.ceil() - q) - zeta(s, 1. - q);
        return zeta(s, fraction) + if is_even { below_zero } else { -below_zero };
    }
    let (head, end) = ((0..12).map(|k| pow(q + f64::from(k), -s)).sum::<f64>(), q + 12.);
    let last = pow(end, -s);
    if last == 0. {
        return head + pow(end, 1. - s) / (s - 1.);
    }
    let (mut sum, mut factor) = (head + last * (end / (s - 1.) + 0.5), last * s / end / 2.);
    for (k, number) in (1..).map(|k| f64::from(2 * k)).zip(BERNOULLI) {
        sum += number * factor;
        factor *= (s + k - 1.) * (s + k) / ((k + 1.) * (k + 2.) * end * end);
    }
    sum
}

pub fn polygamma(n: f64, x: f64) -> f64 {
    match n {
        0. => digamma(x),
        _ if n < 0. || n != n.floor() => f64::NAN,
        _ => (if n % 2. == 0. { -1. } else { 1. }) * tgamma(n + 1.) * zeta(n + 1., x),
    }
}

/// The modified Bessel function of order one, times `exp(-|x|)`.
pub fn bessel_i1e(x: f64) -> f64 {
    let size = x.abs();
    let series =
        |terms: i32, ratio: &dyn Fn(f64) -> f64| (1..=terms).rev().fold(1., |sum, k| 1. + sum * ratio(k.into()));
    if size < 20. {
        return x / 2. * series(45, &|k| size * size / (4. * k * (k + 1.))) * exp(-size);
    }
    (series(30, &|k| ((2. * k - 1.) * (2. * k - 1.) - 4.) / (8. * k * size)) / (2. * PI * size).sqrt()).copysign(x)
}

/// The neighbour of `x` in `format`, on the side of `target`.
pub fn next_after(format: FloatFormat, x: f64, target: f64) -> f64 {
    if x == target || x.is_nan() || target.is_nan() {
        return if x.is_nan() { x } else { target };
    }
    let (bits, side) = (encode(format, x.abs()), if x == 0. { target } else { x });
    decode(format, if (target > x) == (side > 0.) { bits + 1 } else { bits.saturating_sub(1) }).copysign(side)
}

/// `x` of `format`, rounded to fewer bits. What is too small for a normal number of that exponent becomes zero.
pub fn reduce_precision(format: FloatFormat, exponent_bits: u32, mantissa_bits: u32, x: f64) -> f64 {
    let own_mantissa = format.precision() - 1;
    let own_exponent = format.width() - own_mantissa - u32::from(format.has_sign());
    // Without a mantissa there is no NaN.
    let mut size = if x.is_nan() && mantissa_bits == 0 { f64::INFINITY } else { x.abs() };
    if mantissa_bits < own_mantissa && size.is_finite() {
        let (dropped, bits) = (own_mantissa - mantissa_bits, encode(format, size));
        let rounded = (bits + (1 << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped << dropped;
        size = if rounded >> (own_exponent + own_mantissa) == 0 { decode(format, rounded) } else { f64::INFINITY };
    }
    if exponent_bits < own_exponent {
        let bias = (1 << exponent_bits.saturating_sub(1)) - 1;
        size = match size {
            _ if size >= libm::ldexp(1., bias + 1) => f64::INFINITY,
            _ if size < libm::ldexp(1., 1 - bias) => 0.,
            _ => size,
        };
    }
    size.copysign(x)
}
