//! Folds and patterns of the casts.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Fold, FoldHook, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::{ApFloat, ApInt, FloatFormat, Rounding};

use super::elements::{splat, unary};
use super::flags::{self, CONTRACT, NO_UNSIGNED_WRAP, has_fast_math};
use super::{both_operands, element_width, result_type, source_of};

const ZERO_EXTEND: &str = "arith.extui";
const SIGN_EXTEND: &str = "arith.extsi";

pub(super) fn attach(dialect: &DialectDefinition) {
    for (name, signed) in [(ZERO_EXTEND, false), (SIGN_EXTEND, true)] {
        let fold = move |ir: &mut Ir, op, constants: Constants<'_>| match source_of(ir, ir.operand(op, 0), name) {
            Some((_, source)) => Ok(read_directly(ir, op, source)),
            None => Ok(resize(ir, op, constants, signed).into()),
        };
        dialect.attach_to_op(name, FoldHook::native(fold));
    }
    for (name, signed) in [("arith.index_castui", false), ("arith.index_cast", true)] {
        dialect.attach_fold(name, move |ir, op, constants| resize(ir, op, constants, signed));
    }
    for (name, signed) in [("arith.uitofp", false), ("arith.sitofp", true)] {
        dialect.attach_fold(name, move |ir, op, constants| {
            let format = element_format(ir, ir.result(op, 0)).filter(|format| *format != FloatFormat::F8E8M0FNU)?;
            unary(ir, constants, result_type(ir, op), |value| Some(ApFloat::from_int(format, value, signed).0))
        });
    }
    for (name, signed) in [("arith.fptoui", false), ("arith.fptosi", true)] {
        dialect.attach_fold(name, move |ir, op, constants| {
            let width = element_width(ir, ir.result(op, 0));
            unary(ir, constants, result_type(ir, op), |value: &ApFloat| value.to_int(width, signed))
        });
    }
    dialect.attach_to_op("arith.trunci", FoldHook::native(truncate_integer));
    dialect.attach_to_op("arith.truncf", FoldHook::native(|ir, op, constants| Ok(truncate_float(ir, op, constants))));
    dialect.attach_fold("arith.extf", extend_float);
    dialect.attach_fold("arith.bitcast", bitcast);

    dialect.attach_patterns(
        SIGN_EXTEND,
        &[("arith.extend-unsigned", |rw, op| merge_into(rw, op, ZERO_EXTEND, ZERO_EXTEND))],
    );
    dialect.attach_patterns(
        "arith.bitcast",
        &[("arith.merge-bitcasts", |rw, op| merge_into(rw, op, "arith.bitcast", "arith.bitcast"))],
    );
    dialect.attach_patterns(
        "arith.index_cast",
        &[
            ("arith.cancel-index-casts", cancel_index_casts),
            ("arith.index-cast-extends", |rw, op| merge_into(rw, op, SIGN_EXTEND, "arith.index_cast")),
        ],
    );
    dialect.attach_patterns(
        "arith.index_castui",
        &[
            ("arith.cancel-index-casts", cancel_index_casts),
            ("arith.index-cast-extends", |rw, op| merge_into(rw, op, ZERO_EXTEND, "arith.index_castui")),
        ],
    );
    dialect.attach_patterns(
        "arith.trunci",
        &[("arith.extend-less", extend_less), ("arith.take-high-bits", take_high_bits)],
    );
    dialect.attach_patterns("arith.truncf", &[("arith.convert-directly", convert_directly)]);
}

fn element_format(ir: &Ir, value: Value) -> Option<FloatFormat> {
    ir.element_or_self(ir.type_of(value)).as_float()
}

/// Lets the cast `op` skip the cast before it.
fn read_directly(ir: &mut Ir, op: Op, source: Value) -> Fold {
    ir.set_operand(op, 0, source);
    Fold::InPlace
}

fn resize(ir: &Ir, op: Op, constants: Constants<'_>, signed: bool) -> Option<Attr> {
    constants[0]?;
    let width = element_width(ir, ir.result(op, 0));
    unary(ir, constants, result_type(ir, op), |value: &ApInt| Some(value.resize(width, signed)))
}

fn extension_of(ir: &Ir, value: Value) -> Option<(&'static str, Value)> {
    [SIGN_EXTEND, ZERO_EXTEND].into_iter().find_map(|name| Some((name, source_of(ir, value, name)?.1)))
}

fn truncate_integer(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Result<Fold> {
    let (input, result) = (ir.operand(op, 0), ir.result(op, 0));
    if let Some((inner, source)) = source_of(ir, input, "arith.trunci") {
        flags::set_overflow(ir, op, flags::overflow(ir, op) & flags::overflow(ir, inner))?;
        return Ok(read_directly(ir, op, source));
    }
    Ok(match extension_of(ir, input) {
        Some((_, source)) if ir.type_of(source) == ir.type_of(result) => Fold::to(source),
        Some((_, source)) if element_width(ir, source) > element_width(ir, result) => read_directly(ir, op, source),
        _ => resize(ir, op, constants, false).into(),
    })
}

/// Only a conversion that keeps the value, or a NaN's payload, is folded, so no rounding mode matters.
fn convert_exactly(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Attr> {
    let format = element_format(ir, ir.result(op, 0))?;
    unary(ir, constants, result_type(ir, op), |value: &ApFloat| {
        let (converted, is_lossy) = value.convert(format, Rounding::NearestEven);
        (!is_lossy && !value.is_signaling()).then_some(converted)
    })
}

fn truncate_float(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Fold {
    let (input, result) = (ir.operand(op, 0), ir.result(op, 0));
    let is_exact =
        |source| element_format(ir, source).zip(element_format(ir, input)).is_some_and(|(a, b)| a.fits_in(b));
    match source_of(ir, input, "arith.extf").filter(|(_, source)| is_exact(*source)) {
        Some((_, source)) if ir.type_of(source) == ir.type_of(result) => Fold::to(source),
        Some((_, source)) if element_width(ir, source) > element_width(ir, result) => read_directly(ir, op, source),
        _ => convert_exactly(ir, op, constants).into(),
    }
}

fn extend_float(ir: &Ir, op: Op, constants: Constants<'_>) -> Fold {
    match source_of(ir, ir.operand(op, 0), "arith.truncf") {
        Some((inner, source))
            if ir.type_of(source) == result_type(ir, op)
                && [op, inner].iter().all(|it| has_fast_math(ir, *it, CONTRACT)) =>
        {
            Fold::to(source)
        }
        _ => convert_exactly(ir, op, constants).into(),
    }
}

fn bitcast(ir: &Ir, op: Op, constants: Constants<'_>) -> Fold {
    let (input, ty) = (ir.operand(op, 0), result_type(ir, op));
    if ir.type_of(input) == ty {
        return Fold::to(input);
    }
    let Some(constant) = constants[0] else { return Fold::Unchanged };
    let bits = || ir.as_integer(constant).and_then(|it| it.to_u128()).or_else(|| Some(ir.as_float(constant)?.bits()));
    match (ir.as_dense(constant), ty.as_float(), ty.integer_width()) {
        _ if crate::ub::is_poison(ir, constant) => Some(constant),
        (Some(dense), ..) => ir.dense_attr(ty, dense.data.clone()),
        (_, Some(format), _) => bits().map(|bits| ir.float_attr(ApFloat::from_bits(format, bits))),
        (.., width) => bits().zip(width).map(|(bits, width)| ir.integer_attr(ty, &ApInt::from_u128(width, bits))),
    }
    .into()
}

/// Replaces `op`, and the cast called `inner` before it, with one cast called `merged`.
fn merge_into(rw: &mut Rewriter<'_>, op: Op, inner: &str, merged: &'static str) -> Result<bool> {
    let Some((inner, source)) = source_of(rw, rw.operand(op, 0), inner) else { return Ok(false) };
    let cast = rw.build_value(rw.place_merging(op, inner), merged, &[source], result_type(rw, op))?;
    rw.replace_with(op, &[cast])
}

/// A cast there and back changes nothing, unless the type between is narrower.
fn cancel_index_casts(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let between = rw.operand(op, 0);
    match source_of(rw, between, rw.op_name_text(op)) {
        Some((_, source))
            if rw.type_of(source) == result_type(rw, op) && element_width(rw, between) >= element_width(rw, source) =>
        {
            rw.replace_with(op, &[source])
        }
        _ => Ok(false),
    }
}

/// Cutting off only bits that an extension added is a shorter extension.
fn extend_less(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    match extension_of(rw, rw.operand(op, 0)) {
        Some((name, source)) if element_width(rw, source) < element_width(rw, rw.result(op, 0)) => {
            merge_into(rw, op, name, name)
        }
        _ => Ok(false),
    }
}

/// If the bits that a signed shift brings in are all cut off, an unsigned one will do.
fn take_high_bits(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let input = rw.operand(op, 0);
    let Some(shift) = rw.defined_by(input, "arith.shrsi") else { return Ok(false) };
    let operands: [Value; 2] = both_operands(rw, shift).into();
    let cut = element_width(rw, input) - element_width(rw, rw.result(op, 0));
    if splat::<ApInt>(rw, rw.constant_value(operands[1])).and_then(|amount| amount.to_u64()) != Some(cut.into()) {
        return Ok(false);
    }
    let (ty, exact): (Type, _) = (rw.type_of(input), ("isExact", rw.property(shift, "isExact")));
    let unsigned = rw.build(rw.place_merging(op, shift), "arith.shrui", &operands, &[ty], &[exact])?;
    rw.ir.set_operand(op, 0, rw.ir.result(unsigned, 0));
    // A negative result no longer has its sign in the bits that are cut off.
    let overflow = flags::overflow(rw, op) & NO_UNSIGNED_WRAP;
    flags::set_overflow(rw, op, overflow).map(|()| true)
}

/// The extreme integers of `width` bits, as floats; and whether the format holds every integer between them.
pub(super) fn integer_range(format: FloatFormat, width: u32, signed: bool) -> (ApFloat, ApFloat, bool) {
    let min = if signed { ApInt::signed_min(width) } else { ApInt::zero(width) };
    let [(low, is_low_lossy), (high, is_high_lossy)] =
        [&min, &min.not()].map(|it| ApFloat::from_int(format, it, signed));
    (low, high, !is_low_lossy && !is_high_lossy)
}

/// An integer can go straight to the narrow float, unless the wide one rounds it too.
fn convert_directly(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let input = rw.operand(op, 0);
    for (name, signed) in [("arith.sitofp", true), ("arith.uitofp", false)] {
        if let Some((_, source)) = source_of(rw, input, name)
            && rw.property(op, "roundingmode").is_none()
            && element_format(rw, input)
                .is_some_and(|format| integer_range(format, element_width(rw, source), signed).2)
        {
            return merge_into(rw, op, name, name);
        }
    }
    Ok(false)
}
