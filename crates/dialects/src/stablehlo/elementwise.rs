//! Ops that work on each element by itself. Their traits compare the shapes.

use mlirite_core::ir::{Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::checker::{Checker, check, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{
    AbsOp, AddOp, AndOp, Atan2Op, BitcastConvertOp, CbrtOp, CeilOp, ClampOp, ClzOp, CompareOp, ComplexOp, CosineOp,
    DivOp, ExpOp, Expm1Op, FloorOp, ImagOp, IsFiniteOp, Log1pOp, LogOp, LogisticOp, MaxOp, MinOp, MulOp, NegOp, NotOp,
    OrOp, PopulationCountOp, PowOp, RealOp, ReducePrecisionOp, RemOp, RoundNearestEvenOp, RoundOp, RsqrtOp, SelectOp,
    ShiftLeftOp, ShiftRightArithmeticOp, ShiftRightLogicalOp, SignOp, SineOp, SqrtOp, SubtractOp, TanOp, TanhOp, XorOp,
};

/// The operands and the result have one element type.
#[rustfmt::skip]
const UNIFORM: &[&str] = &[
    AddOp::NAME, AndOp::NAME, ClzOp::NAME, DivOp::NAME, MaxOp::NAME, MinOp::NAME, MulOp::NAME, NegOp::NAME,
    NotOp::NAME, OrOp::NAME, PopulationCountOp::NAME, PowOp::NAME, RemOp::NAME, ShiftLeftOp::NAME,
    ShiftRightArithmeticOp::NAME, ShiftRightLogicalOp::NAME, SignOp::NAME, SubtractOp::NAME, XorOp::NAME,
];

/// Likewise, and it is not an integer type.
#[rustfmt::skip]
const INEXACT: &[&str] = &[
    Atan2Op::NAME, CbrtOp::NAME, CeilOp::NAME, CosineOp::NAME, ExpOp::NAME, Expm1Op::NAME, FloorOp::NAME, LogOp::NAME,
    Log1pOp::NAME, LogisticOp::NAME, ReducePrecisionOp::NAME, RoundOp::NAME, RoundNearestEvenOp::NAME, RsqrtOp::NAME,
    SineOp::NAME, SqrtOp::NAME, TanOp::NAME, TanhOp::NAME,
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in UNIFORM {
        dialect.hooks_of(name).verify_signature(ranked(verify_uniform));
    }
    for name in INEXACT {
        dialect.hooks_of(name).verify_signature(ranked(verify_inexact));
    }
    for name in [AbsOp::NAME, RealOp::NAME, ImagOp::NAME] {
        dialect.hooks_of(name).verify_signature(ranked(verify_real_result));
    }
    dialect.hooks::<IsFiniteOp>().verify_signature(ranked(verify_is_finite));
    dialect.hooks::<ComplexOp>().verify_signature(ranked(verify_complex));
    dialect.hooks::<CompareOp>().verify_signature(ranked(verify_compare));
    dialect.hooks::<SelectOp>().verify_signature(ranked(verify_select));
    dialect.hooks::<ClampOp>().verify_signature(ranked(verify_clamp));
    dialect.hooks::<BitcastConvertOp>().verify_signature(ranked(verify_bitcast));
}

pub(super) fn directives() -> Vec<Directive> {
    vec![Directive::new("ExponentMantissa", parse_float_format, print_float_format)]
}

fn check_operands(it: Checker<'_>, element: Type) -> Result<()> {
    it.all_operands().into_iter().try_for_each(|operand| it.check_element("operands", operand, element))
}

/// The schema lets integers in, since it cannot tell them from the storage of quantized types.
fn check_inexact(it: Checker<'_>) -> Result<()> {
    let element = it.operands::<1>()[0].element;
    check!(it, element.integer_width().is_none(), "cannot take elements of the integer type {}", it.ir.quoted(element));
    Ok(())
}

fn verify_uniform(it: Checker<'_>, _: Op) -> Result<()> {
    check_operands(it, it.result().element)
}

fn verify_inexact(it: Checker<'_>, _: Op) -> Result<()> {
    check_inexact(it)?;
    check_operands(it, it.result().element)
}

fn verify_real_result(it: Checker<'_>, _: Op) -> Result<()> {
    let [operand] = it.operands();
    it.check_element("a result", it.result(), it.real_part(operand.element))
}

fn verify_is_finite(it: Checker<'_>, _: IsFiniteOp) -> Result<()> {
    check_inexact(it)
}

fn verify_complex(it: Checker<'_>, _: ComplexOp) -> Result<()> {
    check_operands(it, it.real_part(it.result().element))
}

fn verify_compare(it: Checker<'_>, op: CompareOp) -> Result<()> {
    check_operands(it, it.tensor_of(op.lhs(it.ir)).element)
}

fn verify_select(it: Checker<'_>, op: SelectOp) -> Result<()> {
    let [condition, on_true, on_false] = it.tensors_of([op.pred(it.ir), op.on_true(it.ir), op.on_false(it.ir)]);
    if condition.rank() > 0 {
        it.check_shape("a scalar predicate, or one", condition, on_true.shape)?;
    }
    it.check("on_false", on_false, on_true.shape, on_true.element)?;
    [on_true, on_false].iter().try_for_each(|choice| it.check_result(choice.shape, choice.element))
}

fn verify_clamp(it: Checker<'_>, op: ClampOp) -> Result<()> {
    let [low, operand, high] = it.tensors_of([op.min(it.ir), op.operand(it.ir), op.max(it.ir)]);
    for bound in [low, high].into_iter().filter(|bound| bound.rank() > 0) {
        it.check_shape("a scalar bound, or one", bound, operand.shape)?;
    }
    check_operands(it, operand.element)?;
    it.check_result(operand.shape, operand.element)
}

/// The side with the narrower elements has one more dimension, which holds the pieces.
fn verify_bitcast(it: Checker<'_>, op: BitcastConvertOp) -> Result<()> {
    let (operand, result) = (it.tensor_of(op.operand(it.ir)), it.result());
    let is_complex = |element| matches!(it.ir.ty(element), TypeKind::Complex(_));
    check!(
        it,
        is_complex(operand.element) == is_complex(result.element),
        "cannot convert between real and complex types"
    );
    let [Some(from), Some(to)] = [operand, result].map(|side| it.real_part(side.element).bit_width()) else {
        return Ok(());
    };
    if from == to {
        return it.check_shape("a result", result, operand.shape);
    }
    let (wide, narrow, what) = if from > to { (operand, result, "a result") } else { (result, operand, "an operand") };
    let (high, low) = (from.max(to), from.min(to));
    check!(it, low > 0 && high % low == 0, "cannot split {high} bits into pieces of {low}");
    it.check_shape(what, narrow, &[wide.shape, &[i64::from(high / low)]].concat())
}

/// `e5m10`, in `reduce_precision`.
fn parse_float_format(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let (position, word) = (parser.position(), String::from_utf8_lossy(parser.keyword()?));
    let bits = |digits: &str| Some(parser.ir.i64_attr(Type::I32, digits.parse::<i32>().ok()?.into()));
    let halves = word.strip_prefix('e').and_then(|rest| rest.split_once('m'));
    let Some((exponent, mantissa)) = halves.and_then(|(exponent, mantissa)| bits(exponent).zip(bits(mantissa))) else {
        return Err(parser.error(position, format_args!("expected exponent mantissa in format e#m#, saw {word}")));
    };
    arguments.clone_from_slice(&[exponent.into(), mantissa.into()]);
    Ok(())
}

fn print_float_format(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    for (letter, bits) in ["e", "m"].into_iter().zip(arguments.iter().filter_map(Printed::attribute)) {
        printer.text(letter);
        printer.attribute_without_type(bits);
    }
    Ok(())
}
