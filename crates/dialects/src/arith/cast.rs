//! The casts.

use mlirite_core::ir::{Attr, Ir, Op, Result, Type, TypeKind, Value};
use mlirite_core::rewrite::{Constants, Fold, Rewriter};
use mlirite_core::schema::{DialectDefinition, OpView};
use mlirite_core::verify::{have_compatible_shapes, require};
use mlirite_numeric::{ApFloat, ApInt, FloatFormat, Rounding};

use super::elements::{splat, unary};
use super::flags::{self, has_fast_math};
use super::{both_operands, element_width, result_type, source_of};
use crate::hooks::Hooks;
use crate::ops::arith::{
    BitcastOp, ExtFOp, ExtSIOp, ExtUIOp, FPToSIOp, FPToUIOp, FastMathFlags, IndexCastOp, IndexCastUIOp,
    IntegerOverflowFlags, SIToFPOp, ScalingExtFOp, ScalingTruncFOp, ShRSIOp, ShRUIOp, TruncFOp, TruncIOp, UIToFPOp,
};

/// Whether a cast takes one element type to another. Each is of the kind that the op's definition asks for.
type CastRule = fn(Type, Type) -> bool;

const WIDENS: CastRule = |from, to| from.bit_width() < to.bit_width();
const NARROWS: CastRule = |from, to| from.bit_width() > to.bit_width();
const KEEPS_WIDTH: CastRule = |from, to| from.bit_width() == to.bit_width();
const HAS_ONE_INDEX: CastRule = |from, to| (from == Type::INDEX) != (to == Type::INDEX);
const ANY: CastRule = |_, _| true;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ExtUIOp>()
        .verify_signature(verifier(WIDENS))
        .fold_in_place(|ir, op, constants| Ok(fold_extend::<ExtUIOp>(ir, op, constants, false)));
    dialect
        .hooks::<ExtSIOp>()
        .verify_signature(verifier(WIDENS))
        .fold_in_place(|ir, op, constants| Ok(fold_extend::<ExtSIOp>(ir, op, constants, true)))
        .patterns(&[("arith.extend-unsigned", |rw, op: Op| merge_with::<ExtUIOp>(rw, op, ExtUIOp::NAME))]);
    dialect
        .hooks::<TruncIOp>()
        .verify_signature(verifier(NARROWS))
        .fold_in_place(fold_truncate_integer)
        .patterns(&[("arith.extend-less", extend_less), ("arith.take-high-bits", take_high_bits)]);
    dialect
        .hooks::<IndexCastOp>()
        .verify_signature(verifier(HAS_ONE_INDEX))
        .fold(|ir, op, constants| resize(ir, op, constants, true))
        .patterns(&[
            ("arith.cancel-index-casts", cancel_index_casts::<IndexCastOp>),
            ("arith.index-cast-extends", |rw, op| merge_with::<ExtSIOp>(rw, op, IndexCastOp::NAME)),
        ]);
    dialect
        .hooks::<IndexCastUIOp>()
        .verify_signature(verifier(HAS_ONE_INDEX))
        .fold(|ir, op, constants| resize(ir, op, constants, false))
        .patterns(&[
            ("arith.cancel-index-casts", cancel_index_casts::<IndexCastUIOp>),
            ("arith.index-cast-extends", |rw, op| merge_with::<ExtUIOp>(rw, op, IndexCastUIOp::NAME)),
        ]);

    dialect.hooks::<ExtFOp>().verify_signature(verifier(WIDENS)).fold(fold_extend_float);
    dialect
        .hooks::<TruncFOp>()
        .verify_signature(verifier(NARROWS))
        .fold_in_place(|ir, op, constants| Ok(fold_truncate_float(ir, op, constants)))
        .patterns(&[("arith.convert-directly", convert_directly)]);
    dialect.hooks::<ScalingExtFOp>().verify_signature(verifier(WIDENS));
    dialect.hooks::<ScalingTruncFOp>().verify_signature(verifier(NARROWS));

    for (name, signed) in [(UIToFPOp::NAME, false), (SIToFPOp::NAME, true)] {
        dialect
            .hooks_of(name)
            .verify_signature(verifier(ANY))
            .fold(move |ir, op, constants| fold_to_float(ir, op, constants, signed));
    }
    for (name, signed) in [(FPToUIOp::NAME, false), (FPToSIOp::NAME, true)] {
        dialect
            .hooks_of(name)
            .verify_signature(verifier(ANY))
            .fold(move |ir, op, constants| fold_to_integer(ir, op, constants, signed));
    }
    dialect
        .hooks::<BitcastOp>()
        .verify_signature(verifier(KEEPS_WIDTH))
        .fold(fold_bitcast)
        .patterns(&[("arith.merge-bitcasts", |rw, op: Op| merge_with::<BitcastOp>(rw, op, BitcastOp::NAME))]);
}

fn verifier(rule: CastRule) -> impl Fn(&Ir, Op) -> Result<()> {
    move |ir, op| verify(ir, op, rule)
}

fn verify(ir: &Ir, op: Op, rule: CastRule) -> Result<()> {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.type_of(ir.result(op, 0)));
    let tensor_parts = |ty| match ir.ty(ty) {
        TypeKind::Tensor { shape, encoding, .. } => (shape, encoding),
        _ => (&[][..], None),
    };
    let ((from_shape, from_encoding), (to_shape, to_encoding)) = (tensor_parts(from), tensor_parts(to));
    require!(ir, op, from_shape == to_shape, "failed to verify that input and output have the same tensor dimensions");
    // Shapes that differ are for the op's traits to report.
    let fits = from_encoding == to_encoding && rule(ir.element_or_self(from), ir.element_or_self(to));
    require!(
        ir,
        op,
        fits || !have_compatible_shapes(ir, [from, to]),
        "operand type{} {} and result type {} are cast incompatible",
        if ir.operand_uses(op).len() > 1 { "s" } else { "" },
        ir.quoted_list(ir.operand_types(op)),
        ir.quoted(to)
    );
    Ok(())
}

/// An `arith.extui` or `arith.extsi`.
#[derive(Clone, Copy)]
pub(super) struct Extension {
    pub name: &'static str,
    pub op: Op,
    pub source: Value,
}

impl Extension {
    #[inline]
    pub fn defining(ir: &Ir, value: Value) -> Option<Self> {
        let op = ir.defining_op(value)?;
        let name = [ExtUIOp::NAME, ExtSIOp::NAME].into_iter().find(|name| ir.is_a(op, name))?;
        Some(Self { name, op, source: ir.operand(op, 0) }).filter(|it| it.source != value)
    }
}

/// If both operands of `op` are extended in the same way from one type: the left extension, and the two sources.
pub(super) fn extended_operands(ir: &Ir, op: Op) -> Option<(Extension, [Value; 2])> {
    let (lhs, rhs) = both_operands(ir, op);
    let (left, right) = (Extension::defining(ir, lhs)?, Extension::defining(ir, rhs)?);
    let are_alike = left.name == right.name && ir.type_of(left.source) == ir.type_of(right.source);
    are_alike.then_some((left, [left.source, right.source]))
}

/// The `arith.sitofp` or `arith.uitofp` that defines `value`, its operand, and whether it is the signed one.
pub(super) fn converted_integer(ir: &Ir, value: Value) -> Option<(Op, Value, bool)> {
    let signed = source_of::<SIToFPOp>(ir, value).map(|(op, source)| (op, source, true));
    signed.or_else(|| source_of::<UIToFPOp>(ir, value).map(|(op, source)| (op, source, false)))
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

fn fold_extend<V: OpView>(ir: &mut Ir, op: Op, constants: Constants<'_>, signed: bool) -> Fold {
    match source_of::<V>(ir, ir.operand(op, 0)) {
        Some((_, source)) => read_directly(ir, op, source),
        None => resize(ir, op, constants, signed).into(),
    }
}

fn fold_truncate_integer(ir: &mut Ir, op: TruncIOp, constants: Constants<'_>) -> Result<Fold> {
    let (input, result) = (op.r#in(ir), op.out(ir));
    if let Some((inner, source)) = source_of::<TruncIOp>(ir, input) {
        flags::set_overflow(ir, *op, flags::overflow(ir, *op) & flags::overflow(ir, inner))?;
        return Ok(read_directly(ir, *op, source));
    }
    Ok(match Extension::defining(ir, input).map(|it| it.source) {
        Some(source) if ir.type_of(source) == ir.type_of(result) => Fold::to(source),
        Some(source) if element_width(ir, source) > element_width(ir, result) => read_directly(ir, *op, source),
        _ => resize(ir, *op, constants, false).into(),
    })
}

fn fold_to_float(ir: &Ir, op: Op, constants: Constants<'_>, signed: bool) -> Option<Attr> {
    let format = element_format(ir, ir.result(op, 0)).filter(|format| *format != FloatFormat::F8E8M0FNU)?;
    unary(ir, constants, result_type(ir, op), |value| Some(ApFloat::from_int(format, value, signed).0))
}

fn fold_to_integer(ir: &Ir, op: Op, constants: Constants<'_>, signed: bool) -> Option<Attr> {
    let width = element_width(ir, ir.result(op, 0));
    unary(ir, constants, result_type(ir, op), |value: &ApFloat| value.to_int(width, signed))
}

/// Only a conversion that keeps the value, or a NaN's payload, is folded, so no rounding mode matters.
fn convert_exactly(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Attr> {
    let format = element_format(ir, ir.result(op, 0))?;
    unary(ir, constants, result_type(ir, op), |value: &ApFloat| {
        let (converted, is_lossy) = value.convert(format, Rounding::NearestEven);
        (!is_lossy && !value.is_signaling()).then_some(converted)
    })
}

fn fold_truncate_float(ir: &mut Ir, op: TruncFOp, constants: Constants<'_>) -> Fold {
    let (input, result) = (op.r#in(ir), op.out(ir));
    let is_exact =
        |source| element_format(ir, source).zip(element_format(ir, input)).is_some_and(|(a, b)| a.fits_in(b));
    match source_of::<ExtFOp>(ir, input).filter(|(_, source)| is_exact(*source)) {
        Some((_, source)) if ir.type_of(source) == ir.type_of(result) => Fold::to(source),
        Some((_, source)) if element_width(ir, source) > element_width(ir, result) => read_directly(ir, *op, source),
        _ => convert_exactly(ir, *op, constants).into(),
    }
}

fn fold_extend_float(ir: &Ir, op: ExtFOp, constants: Constants<'_>) -> Fold {
    match source_of::<TruncFOp>(ir, op.r#in(ir)) {
        Some((inner, source))
            if ir.type_of(source) == result_type(ir, *op)
                && [*op, inner].iter().all(|it| has_fast_math(ir, *it, FastMathFlags::CONTRACT)) =>
        {
            Fold::to(source)
        }
        _ => convert_exactly(ir, *op, constants).into(),
    }
}

fn fold_bitcast(ir: &Ir, op: BitcastOp, constants: Constants<'_>) -> Fold {
    let (input, ty) = (op.r#in(ir), result_type(ir, *op));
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

/// Replaces `op`, and the cast `inner` of `source` before it, with one cast called `merged`.
fn merge(rw: &mut Rewriter<'_>, op: Op, inner: Op, source: Value, merged: &'static str) -> Result<bool> {
    let cast = rw.build_value(rw.place_merging(op, inner), merged, &[source], result_type(rw, op))?;
    rw.replace_with(op, &[cast])
}

/// Like [`merge`], if the cast before `op` is a `V`.
fn merge_with<V: OpView>(rw: &mut Rewriter<'_>, op: Op, merged: &'static str) -> Result<bool> {
    source_of::<V>(rw, rw.operand(op, 0)).map_or(Ok(false), |(inner, source)| merge(rw, op, inner, source, merged))
}

/// A cast there and back changes nothing, unless the type between is narrower.
fn cancel_index_casts<V: OpView>(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let between = rw.operand(op, 0);
    match source_of::<V>(rw, between) {
        Some((_, source))
            if rw.type_of(source) == result_type(rw, op) && element_width(rw, between) >= element_width(rw, source) =>
        {
            rw.replace_with(op, &[source])
        }
        _ => Ok(false),
    }
}

/// Cutting off only bits that an extension added is a shorter extension.
fn extend_less(rw: &mut Rewriter<'_>, op: TruncIOp) -> Result<bool> {
    match Extension::defining(rw, op.r#in(rw)) {
        Some(Extension { name, op: inner, source }) if element_width(rw, source) < element_width(rw, op.out(rw)) => {
            merge(rw, *op, inner, source, name)
        }
        _ => Ok(false),
    }
}

/// If the bits that a signed shift brings in are all cut off, an unsigned one will do.
fn take_high_bits(rw: &mut Rewriter<'_>, op: TruncIOp) -> Result<bool> {
    let input = op.r#in(rw);
    let Some(shift) = rw.defining::<ShRSIOp>(input) else { return Ok(false) };
    let operands = [shift.lhs(rw), shift.rhs(rw)];
    let cut = element_width(rw, input) - element_width(rw, op.out(rw));
    if splat::<ApInt>(rw, rw.constant_value(operands[1])).and_then(|amount| amount.to_u64()) != Some(cut.into()) {
        return Ok(false);
    }
    let (ty, exact) = (rw.type_of(input), (ShRUIOp::IS_EXACT, shift.is_exact_attr(rw)));
    let unsigned = rw.build(rw.place_merging(*op, *shift), ShRUIOp::NAME, &operands, &[ty], &[exact])?;
    rw.ir.set_operand(*op, 0, rw.ir.result(unsigned, 0));
    // A negative result no longer has its sign in the bits that are cut off.
    let overflow = flags::overflow(rw, *op) & IntegerOverflowFlags::NUW;
    flags::set_overflow(rw, *op, overflow).map(|()| true)
}

/// The extreme integers of `width` bits, as floats; and whether the format holds every integer between them.
pub(super) fn integer_range(format: FloatFormat, width: u32, signed: bool) -> (ApFloat, ApFloat, bool) {
    let min = if signed { ApInt::signed_min(width) } else { ApInt::zero(width) };
    let [(low, is_low_lossy), (high, is_high_lossy)] =
        [&min, &min.not()].map(|it| ApFloat::from_int(format, it, signed));
    (low, high, !is_low_lossy && !is_high_lossy)
}

/// An integer can go straight to the narrow float, unless the wide one rounds it too.
fn convert_directly(rw: &mut Rewriter<'_>, op: TruncFOp) -> Result<bool> {
    let input = op.r#in(rw);
    let Some((inner, source, signed)) = converted_integer(rw, input) else { return Ok(false) };
    let is_exact = |format| integer_range(format, element_width(rw, source), signed).2;
    if op.roundingmode_attr(rw).is_some() || !element_format(rw, input).is_some_and(is_exact) {
        return Ok(false);
    }
    merge(rw, *op, inner, source, if signed { SIToFPOp::NAME } else { UIToFPOp::NAME })
}
