//! Folds of the `math` dialect. Its definitions say all the rest.

use mlirite_core::rewrite::ConstantMaterializer;
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::{ApFloat, ApInt, FloatFormat};

use super::arith::elements::{Element, binary, unary};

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

const ALL: f64 = f64::NEG_INFINITY;
const FUNCTIONS: [Function; 22] = [
    ("math.acos", f64::acos, f32::acos, ALL),
    ("math.acosh", |x| libm::acosh(x), |x| libm::acoshf(x), ALL),
    ("math.asin", f64::asin, f32::asin, ALL),
    ("math.asinh", |x| libm::asinh(x), |x| libm::asinhf(x), ALL),
    ("math.atan", f64::atan, f32::atan, ALL),
    ("math.atanh", |x| libm::atanh(x), |x| libm::atanhf(x), ALL),
    ("math.cos", f64::cos, f32::cos, ALL),
    ("math.cosh", f64::cosh, f32::cosh, ALL),
    ("math.erf", |x| libm::erf(x), |x| libm::erff(x), ALL),
    ("math.erfc", |x| libm::erfc(x), |x| libm::erfcf(x), ALL),
    ("math.exp", f64::exp, f32::exp, ALL),
    ("math.exp2", f64::exp2, f32::exp2, ALL),
    ("math.expm1", f64::exp_m1, f32::exp_m1, ALL),
    ("math.log", f64::ln, f32::ln, 0.0),
    ("math.log10", f64::log10, f32::log10, 0.0),
    ("math.log1p", f64::ln_1p, f32::ln_1p, -1.0),
    ("math.log2", f64::log2, f32::log2, 0.0),
    ("math.sin", f64::sin, f32::sin, ALL),
    ("math.sinh", f64::sinh, f32::sinh, ALL),
    ("math.sqrt", f64::sqrt, f32::sqrt, 0.0),
    ("math.tan", f64::tan, f32::tan, ALL),
    ("math.tanh", f64::tanh, f32::tanh, ALL),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(super::arith::materialize));
    for (name, double, single, least) in FUNCTIONS {
        attach_unary(dialect, name, move |x: &ApFloat| {
            let is_outside = x.to_f64().total_cmp(&least).is_lt() && least != ALL;
            natively(*x, *x, |x, _| double(x), |x, _| single(x)).filter(|_| !is_outside)
        });
    }
    attach_binary(dialect, "math.powf", |x: &ApFloat, y| natively(*x, *y, f64::powf, f32::powf));
    attach_binary(dialect, "math.atan2", |y: &ApFloat, x| natively(*y, *x, f64::atan2, f32::atan2));
    attach_exact_floats(dialect);
    attach_integers(dialect);
}

fn attach_unary<T, R>(
    dialect: &DialectDefinition,
    name: &str,
    compute: impl Fn(&T) -> Option<R> + Send + Sync + 'static,
) where
    T: Element,
    R: Element,
{
    dialect.attach_fold(name, move |ir, op, constants| unary(ir, constants, ir.type_of(ir.result(op, 0)), &compute));
}

fn attach_binary<T: Element + 'static>(dialect: &DialectDefinition, name: &str, compute: fn(&T, &T) -> Option<T>) {
    dialect.attach_fold(name, move |ir, op, constants| binary(ir, constants, ir.type_of(ir.result(op, 0)), compute));
}

/// `None` for a format that the machine has no functions for.
fn natively(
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
    attach_unary(dialect, "math.absf", |x: &ApFloat| Some(if x.is_negative() { -*x } else { *x }));
    attach_binary(dialect, "math.copysign", |x: &ApFloat, sign| {
        Some(if x.is_negative() == sign.is_negative() { *x } else { -*x })
    });
    let roundings: [(_, Rounding); 5] = [
        ("math.ceil", f64::ceil),
        ("math.floor", f64::floor),
        ("math.round", f64::round),
        ("math.roundeven", f64::round_ties_even),
        ("math.trunc", f64::trunc),
    ];
    for (name, round) in roundings {
        attach_unary(dialect, name, move |x: &ApFloat| {
            let rounded = round(x.to_f64());
            let stored = ApFloat::from_f64(x.format(), rounded);
            (x.format().width() <= 64 && (x.is_nan() || stored.to_f64() == rounded)).then_some(stored)
        });
    }
    attach_unary(dialect, "math.isnan", |x: &ApFloat| Some(ApInt::from_bool(x.is_nan())));
    attach_unary(dialect, "math.isinf", |x: &ApFloat| Some(ApInt::from_bool(x.is_infinite())));
    attach_unary(dialect, "math.isfinite", |x: &ApFloat| Some(ApInt::from_bool(!x.is_nan() && !x.is_infinite())));
    attach_unary(dialect, "math.isnormal", |x: &ApFloat| {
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
    attach_unary(dialect, "math.absi", |x: &ApInt| Some(if x.is_negative() { x.neg() } else { x.clone() }));
    let counts: [(_, BitCount); 3] = [
        ("math.ctlz", |x| u64::from(x.width()) - x.to_biguint().bits()),
        ("math.cttz", |x| x.to_biguint().trailing_zeros().unwrap_or(x.width().into())),
        ("math.ctpop", |x| x.to_biguint().count_ones()),
    ];
    for (name, count) in counts {
        attach_unary(dialect, name, move |x: &ApInt| Some(ApInt::from_u64(x.width(), count(x))));
    }
    attach_binary(dialect, "math.ipowi", power);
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
