//! Ops that work on each element by itself.

use mlirite_core::ir::{Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::checker::{Checker, check};
use super::elements::{Elements, bit_width, complex_of, quantized, real_part};
use super::quantization::verify_add;
use super::tensors::Tensor;
use super::typing::Typing;
use crate::ops::stablehlo::{
    AbsOp, AddOp, AndOp, Atan2Op, BitcastConvertOp, CbrtOp, CeilOp, ClampOp, ClzOp, CompareOp, ComplexOp, ConvertOp,
    CosineOp, DivOp, ExpOp, Expm1Op, FloorOp, ImagOp, IsFiniteOp, Log1pOp, LogOp, LogisticOp, MaxOp, MinOp, MulOp,
    NegOp, NotOp, OrOp, PopulationCountOp, PowOp, RealOp, ReducePrecisionOp, RemOp, RoundNearestEvenOp, RoundOp,
    RsqrtOp, SelectOp, ShiftLeftOp, ShiftRightArithmeticOp, ShiftRightLogicalOp, SignOp, SineOp, SqrtOp, SubtractOp,
    TanOp, TanhOp, XorOp,
};

/// The ops whose operands and result have one type, by the elements that they take.
#[rustfmt::skip]
const UNIFORM: &[(Elements, &[&str])] = &[
    (Elements::USUAL, &[MaxOp::NAME, MinOp::NAME, MulOp::NAME]),
    (Elements::NUMBER, &[DivOp::NAME, NegOp::NAME, PowOp::NAME, RemOp::NAME, SubtractOp::NAME]),
    (WITH_SIGN, &[SignOp::NAME]),
    (Elements::INTEGER.union(Elements::BOOLEAN), &[AndOp::NAME, NotOp::NAME, OrOp::NAME, XorOp::NAME]),
    (Elements::INTEGER, &[
        ClzOp::NAME, PopulationCountOp::NAME, ShiftLeftOp::NAME, ShiftRightArithmeticOp::NAME, ShiftRightLogicalOp::NAME,
    ]),
    (Elements::REAL, &[CeilOp::NAME, FloorOp::NAME, RoundOp::NAME, RoundNearestEvenOp::NAME]),
    (Elements::INEXACT, &[
        Atan2Op::NAME, CbrtOp::NAME, CosineOp::NAME, ExpOp::NAME, Expm1Op::NAME, LogOp::NAME, Log1pOp::NAME,
        LogisticOp::NAME, RsqrtOp::NAME, SineOp::NAME, SqrtOp::NAME, TanOp::NAME, TanhOp::NAME,
    ]),
];
const WITH_SIGN: Elements = Elements::INEXACT.union(Elements::SIGNED);

pub(super) fn attach(dialect: &DialectDefinition) {
    for (elements, names) in UNIFORM {
        Typing::over(*elements).infers_baseline(infer_uniform).attach(dialect, names);
    }
    let (any, usual, real) =
        (Typing::over(Elements::SPECIFIED), Typing::over(Elements::USUAL), Typing::over(Elements::REAL));
    let parts = Typing::over(Elements::FLOAT | Elements::COMPLEX);
    any.infers_shapes(infer_add).checks(verify_add).attach(dialect, &[AddOp::NAME]);
    any.checks(verify_bitcast).attach(dialect, &[BitcastConvertOp::NAME]);
    usual.infers(infer_predicate).attach(dialect, &[CompareOp::NAME]);
    usual.infers_baseline(infer_select).attach(dialect, &[SelectOp::NAME]);
    usual.infers_baseline(infer_clamp).attach(dialect, &[ClampOp::NAME]);
    real.results(Elements::BOOLEAN).infers(infer_predicate).attach(dialect, &[IsFiniteOp::NAME]);
    real.infers_baseline(infer_uniform).checks(verify_format).attach(dialect, &[ReducePrecisionOp::NAME]);
    parts.infers(infer_real).attach(dialect, &[RealOp::NAME, ImagOp::NAME]);
    parts.infers(infer_complex).attach(dialect, &[ComplexOp::NAME]);
    Typing::over(WITH_SIGN).infers_baseline(infer_real).attach(dialect, &[AbsOp::NAME]);
    Typing::over(Elements::USUAL - Elements::QUANTIZED).attach(dialect, &[ConvertOp::NAME]);
}

pub(super) fn directives() -> Vec<Directive> {
    vec![Directive::new("ExponentMantissa", parse_float_format, print_float_format)]
}

/// The first ranked one of `tensors`, which have one shape, with all that the others say of it.
fn most_static<'a>(it: Checker<'a>, what: &str, tensors: &[Tensor<'a>]) -> Result<Tensor<'a>> {
    let ranked = || tensors.iter().filter(|tensor| tensor.is_ranked());
    let first = *ranked().next().unwrap_or(&tensors[0]);
    if ranked().all(|tensor| tensor.ty == first.ty) {
        return Ok(first);
    }
    let extents = ranked().try_fold(first.extents(), |known, tensor| it.check_extents(what, *tensor, &known))?;
    first.with_extents(&extents).map(|ty| it.tensor(ty))
}

/// The type that all operands have.
fn common_operand(it: Checker<'_>) -> Result<Tensor<'_>> {
    if it.operand_types.iter().all(|ty| *ty == it.operand_types[0]) {
        return Ok(it.tensor(it.operand_types[0]));
    }
    let operands = it.all_operands();
    operands.iter().try_for_each(|operand| it.check_baseline("operands", *operand, operands[0].element))?;
    most_static(it, "operands", &operands)
}

pub fn infer_uniform(it: Checker<'_>) -> Result<Vec<Type>> {
    Ok(vec![common_operand(it)?.ty])
}

pub fn infer_predicate(it: Checker<'_>) -> Result<Vec<Type>> {
    Ok(vec![common_operand(it)?.with_element(Type::I1)])
}

fn infer_add(it: Checker<'_>) -> Result<Vec<Type>> {
    let [left, right] = it.operands();
    let axis = |side: Tensor<'_>| quantized(it.ir, side.element).map(|parts| parts.axis);
    let element = match (axis(left), axis(right)) {
        (Some(None), Some(Some(_))) => right.element,
        (Some(_), Some(_)) => left.element,
        _ => it.check_element("operands", right, left.element).map(|()| left.element)?,
    };
    Ok(vec![most_static(it, "operands", &[left, right])?.with_element(element)])
}

fn infer_real(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand] = it.operands();
    Ok(vec![operand.with_element(real_part(it.ir, operand.element))])
}

fn infer_complex(it: Checker<'_>) -> Result<Vec<Type>> {
    let parts = common_operand(it)?;
    Ok(vec![parts.with_element(complex_of(it.ir, parts.element))])
}

fn infer_select(it: Checker<'_>) -> Result<Vec<Type>> {
    let [condition, on_true, on_false] = it.operands();
    it.check_baseline("on_false", on_false, on_true.element)?;
    let choice = most_static(it, "on_false", &[on_true, on_false])?;
    if condition.rank() > 0 {
        it.check_shape("a scalar predicate, or one", condition, on_true.shape)?;
    }
    Ok(vec![choice.ty])
}

fn infer_clamp(it: Checker<'_>) -> Result<Vec<Type>> {
    let [low, operand, high] = it.operands();
    for bound in [low, high] {
        it.check_baseline("operands", bound, operand.element)?;
        if bound.rank() > 0 {
            it.check_shape("a scalar bound, or one", bound, operand.shape)?;
        }
    }
    Ok(vec![operand.ty])
}

fn verify_format(it: Checker<'_>) -> Result<()> {
    let [exponent, mantissa] =
        [ReducePrecisionOp::EXPONENT_BITS, ReducePrecisionOp::MANTISSA_BITS].map(|name| it.integer(name));
    check!(it, exponent > Some(0) && mantissa >= Some(0), "expects at least 1 exponent bit and 0 mantissa bits");
    Ok(())
}

/// The side with the narrower elements has one more dimension, which holds the pieces.
fn verify_bitcast(it: Checker<'_>) -> Result<()> {
    let ([operand], result) = (it.operands(), it.result());
    let is_real = |side: Tensor<'_>| real_part(it.ir, side.element) == side.element;
    check!(it, is_real(operand) == is_real(result), "cannot convert between real and complex types");
    let [Some(from), Some(to)] = [operand, result].map(|side| bit_width(it.ir, side.element)) else { return Ok(()) };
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
