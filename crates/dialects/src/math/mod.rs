//! The folds of the `math` dialect. Its syntax and its checks come from its schema.

use mlirite_core::ir::Op;
use mlirite_core::rewrite::ConstantMaterializer;
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::{ApFloat, ApInt, FloatFormat};

use crate::DEFAULT_INLINER;
use crate::arith::elements::{Element, binary, unary};
use crate::hooks::Hooks;
use crate::ops::math::{
    AbsFOp, AbsIOp, AcosOp, AcoshOp, AsinOp, AsinhOp, Atan2Op, AtanOp, AtanhOp, CeilOp, CopySignOp, CosOp, CoshOp,
    CountLeadingZerosOp, CountTrailingZerosOp, CtPopOp, ErfOp, ErfcOp, Exp2Op, ExpM1Op, ExpOp, FloorOp, IPowIOp,
    IsFiniteOp, IsInfOp, IsNaNOp, IsNormalOp, Log1pOp, Log2Op, Log10Op, LogOp, PowFOp, RoundEvenOp, RoundOp, SinOp,
    SinhOp, SqrtOp, TanOp, TanhOp, TruncOp,
};

/// The C library's functions, as MLIR uses them. Rust has no `erf`, and its inverse hyperbolics round differently.
mod libm {
    macro_rules! declare {
        ($($double:ident $single:ident),*) => {
            // SAFETY: these are C99's signatures, and each function takes any number and touches nothing but `errno`.
            unsafe extern "C" {
                $(pub safe fn $double(x: f64) -> f64; pub safe fn $single(x: f32) -> f32;)*
            }
        };
    }
    declare!(acosh acoshf, asinh asinhf, atanh atanhf, erf erff, erfc erfcf);
}

/// A function in both precisions, and the least argument for which it is folded.
type Function = (&'static str, fn(f64) -> f64, fn(f32) -> f32, f64);
type Rounding = fn(f64) -> f64;
type BitCount = fn(&ApInt) -> u64;

const UNBOUNDED: f64 = f64::NEG_INFINITY;
const FUNCTIONS: [Function; 22] = [
    (AcosOp::NAME, f64::acos, f32::acos, UNBOUNDED),
    (AcoshOp::NAME, |x| libm::acosh(x), |x| libm::acoshf(x), UNBOUNDED),
    (AsinOp::NAME, f64::asin, f32::asin, UNBOUNDED),
    (AsinhOp::NAME, |x| libm::asinh(x), |x| libm::asinhf(x), UNBOUNDED),
    (AtanOp::NAME, f64::atan, f32::atan, UNBOUNDED),
    (AtanhOp::NAME, |x| libm::atanh(x), |x| libm::atanhf(x), UNBOUNDED),
    (CosOp::NAME, f64::cos, f32::cos, UNBOUNDED),
    (CoshOp::NAME, f64::cosh, f32::cosh, UNBOUNDED),
    (ErfOp::NAME, |x| libm::erf(x), |x| libm::erff(x), UNBOUNDED),
    (ErfcOp::NAME, |x| libm::erfc(x), |x| libm::erfcf(x), UNBOUNDED),
    (ExpOp::NAME, f64::exp, f32::exp, UNBOUNDED),
    (Exp2Op::NAME, f64::exp2, f32::exp2, UNBOUNDED),
    (ExpM1Op::NAME, f64::exp_m1, f32::exp_m1, UNBOUNDED),
    (LogOp::NAME, f64::ln, f32::ln, 0.0),
    (Log10Op::NAME, f64::log10, f32::log10, 0.0),
    (Log1pOp::NAME, f64::ln_1p, f32::ln_1p, -1.0),
    (Log2Op::NAME, f64::log2, f32::log2, 0.0),
    (SinOp::NAME, f64::sin, f32::sin, UNBOUNDED),
    (SinhOp::NAME, f64::sinh, f32::sinh, UNBOUNDED),
    (SqrtOp::NAME, f64::sqrt, f32::sqrt, 0.0),
    (TanOp::NAME, f64::tan, f32::tan, UNBOUNDED),
    (TanhOp::NAME, f64::tanh, f32::tanh, UNBOUNDED),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.attachments.attach(ConstantMaterializer::native(crate::arith::materialize));
    for (name, double, single, least) in FUNCTIONS {
        fold_unary(dialect, name, move |x: &ApFloat| {
            let is_outside = x.to_f64().total_cmp(&least).is_lt() && least != UNBOUNDED;
            with_host_floats(*x, *x, |x, _| double(x), |x, _| single(x)).filter(|_| !is_outside)
        });
    }
    fold_binary(dialect, PowFOp::NAME, |x: &ApFloat, y| with_host_floats(*x, *y, f64::powf, f32::powf));
    fold_binary(dialect, Atan2Op::NAME, |y: &ApFloat, x| with_host_floats(*y, *x, f64::atan2, f32::atan2));
    attach_exact_floats(dialect);
    attach_integers(dialect);
}

fn fold_unary<T, R>(dialect: &DialectDefinition, name: &str, compute: impl Fn(&T) -> Option<R> + Send + Sync + 'static)
where
    T: Element,
    R: Element,
{
    dialect
        .hooks_of(name)
        .fold(move |ir, op: Op, constants| unary(ir, constants, ir.type_of(ir.result(op, 0)), &compute));
}

fn fold_binary<T: Element + 'static>(dialect: &DialectDefinition, name: &str, compute: fn(&T, &T) -> Option<T>) {
    dialect
        .hooks_of(name)
        .fold(move |ir, op: Op, constants| binary(ir, constants, ir.type_of(ir.result(op, 0)), compute));
}

/// Computes with the host's functions. `None` for a format other than `f32` and `f64`.
fn with_host_floats(
    x: ApFloat,
    y: ApFloat,
    double: impl Fn(f64, f64) -> f64,
    single: impl Fn(f32, f32) -> f32,
) -> Option<ApFloat> {
    let narrow = |value: ApFloat| f32::from_bits(value.bits() as u32);
    let bits = match x.format() {
        FloatFormat::F64 => double(x.to_f64(), y.to_f64()).to_bits().into(),
        FloatFormat::F32 => single(narrow(x), narrow(y)).to_bits().into(),
        _ => return None,
    };
    Some(ApFloat::from_bits(x.format(), bits))
}

/// Ops whose results need no rounding, in any format.
fn attach_exact_floats(dialect: &DialectDefinition) {
    fold_unary(dialect, AbsFOp::NAME, |x: &ApFloat| Some(if x.is_negative() { -*x } else { *x }));
    fold_binary(dialect, CopySignOp::NAME, |x: &ApFloat, sign| {
        Some(if x.is_negative() == sign.is_negative() { *x } else { -*x })
    });
    let roundings: [(_, Rounding); 5] = [
        (CeilOp::NAME, f64::ceil),
        (FloorOp::NAME, f64::floor),
        (RoundOp::NAME, f64::round),
        (RoundEvenOp::NAME, f64::round_ties_even),
        (TruncOp::NAME, f64::trunc),
    ];
    for (name, round) in roundings {
        fold_unary(dialect, name, move |x: &ApFloat| {
            let rounded = round(x.to_f64());
            let stored = ApFloat::from_f64(x.format(), rounded);
            (x.format().width() <= 64 && (x.is_nan() || stored.to_f64() == rounded)).then_some(stored)
        });
    }
    fold_unary(dialect, IsNaNOp::NAME, |x: &ApFloat| Some(ApInt::from_bool(x.is_nan())));
    fold_unary(dialect, IsInfOp::NAME, |x: &ApFloat| Some(ApInt::from_bool(x.is_infinite())));
    fold_unary(dialect, IsFiniteOp::NAME, |x: &ApFloat| Some(ApInt::from_bool(!x.is_nan() && !x.is_infinite())));
    fold_unary(dialect, IsNormalOp::NAME, |x: &ApFloat| {
        let least = match x.format() {
            FloatFormat::F16 => 2f64.powi(-14),
            FloatFormat::BF16 | FloatFormat::TF32 | FloatFormat::F32 => f32::MIN_POSITIVE.into(),
            FloatFormat::F64 => f64::MIN_POSITIVE,
            _ => return None,
        };
        Some(ApInt::from_bool((least..f64::INFINITY).contains(&x.to_f64().abs())))
    });
}

fn attach_integers(dialect: &DialectDefinition) {
    fold_unary(dialect, AbsIOp::NAME, |x: &ApInt| Some(if x.is_negative() { x.neg() } else { x.clone() }));
    let counts: [(_, BitCount); 3] = [
        (CountLeadingZerosOp::NAME, |x| u64::from(x.width()) - x.to_biguint().bits()),
        (CountTrailingZerosOp::NAME, |x| x.to_biguint().trailing_zeros().unwrap_or(x.width().into())),
        (CtPopOp::NAME, |x| x.to_biguint().count_ones()),
    ];
    for (name, count) in counts {
        fold_unary(dialect, name, move |x: &ApInt| Some(ApInt::from_u64(x.width(), count(x))));
    }
    fold_binary(dialect, IPowIOp::NAME, power);
}

/// The exponent is signed, and a negative power is rounded towards zero.
fn power(base: &ApInt, exponent: &ApInt) -> Option<ApInt> {
    let (one, bits) = (ApInt::from_u64(base.width(), 1), exponent.to_biguint());
    if exponent.is_negative() {
        let whole = if bits.bit(0) { base.clone() } else { one };
        let is_unit = base.is_one() || base.is_all_ones();
        return (!base.is_zero()).then(|| if is_unit { whole } else { ApInt::zero(base.width()) });
    }
    // Each bit of the exponent takes a multiplication at the full width.
    (bits.bits() <= 128).then(|| {
        (0..bits.bits()).rev().fold(one, |product, bit| {
            let square = product.mul(&product);
            if bits.bit(bit) { square.mul(base) } else { square }
        })
    })
}
