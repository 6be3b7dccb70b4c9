//! Ops that work on each element by itself. Their traits have compared the shapes.

use mlirite_core::ir::{Result, Type, TypeKind};

use super::{Row, Subject, need};

#[rustfmt::skip]
const UNIFORM: &[&str] = &[
    "add", "and", "count_leading_zeros", "divide", "maximum", "minimum", "multiply", "negate", "not", "or", "popcnt",
    "power", "remainder", "shift_left", "shift_right_arithmetic", "shift_right_logical", "sign", "subtract", "xor",
];

#[rustfmt::skip]
const INEXACT: &[&str] = &[
    "atan2", "cbrt", "ceil", "cosine", "exponential", "exponential_minus_one", "floor", "log", "log_plus_one",
    "logistic", "reduce_precision", "round_nearest_afz", "round_nearest_even", "rsqrt", "sine", "sqrt", "tan", "tanh",
];

pub(super) const ROWS: &[Row] = &[
    (UNIFORM, |it| check_operands(it, it.result().element)),
    (INEXACT, |it| check_inexact(it).and_then(|()| check_operands(it, it.result().element))),
    (&["is_finite"], check_inexact),
    (&["rng"], rng),
    (&["rng_bit_generator"], |it| it.check_shape("an output state", it.result(), it.operands::<1>()[0].shape)),
    (&["abs", "real", "imag"], |it| {
        it.check_element("a result", it.result(), it.real_part(it.operands::<1>()[0].element))
    }),
    (&["complex"], |it| check_operands(it, it.real_part(it.result().element))),
    (&["compare"], |it| check_operands(it, it.operands::<1>()[0].element)),
    (&["select"], select),
    (&["clamp"], clamp),
    (&["bitcast_convert"], bitcast),
];

fn check_operands(it: Subject<'_>, element: Type) -> Result<()> {
    it.all_operands().into_iter().try_for_each(|operand| it.check_element("operands", operand, element))
}

/// The schema lets integers in, since it cannot tell them from the storage of quantized types.
fn check_inexact(it: Subject<'_>) -> Result<()> {
    let element = it.operands::<1>()[0].element;
    need!(it, element.integer_width().is_none(), "cannot take elements of the integer type {}", it.ir.quoted(element));
    Ok(())
}

fn rng(it: Subject<'_>) -> Result<()> {
    let ([low, high, extents], result) = (it.operands(), it.result());
    [low, high].into_iter().try_for_each(|bound| it.check("bounds", bound, &[], result.element))?;
    it.check_shape("an operand of extents", extents, &[result.rank() as i64])
}

fn select(it: Subject<'_>) -> Result<()> {
    let [condition, on_true, on_false] = it.operands();
    if condition.rank() > 0 {
        it.check_shape("a scalar predicate, or one", condition, on_true.shape)?;
    }
    it.check("on_false", on_false, on_true.shape, on_true.element)?;
    [on_true, on_false].iter().try_for_each(|choice| it.check_result(choice.shape, choice.element))
}

fn clamp(it: Subject<'_>) -> Result<()> {
    let [low, operand, high] = it.operands();
    for bound in [low, high].into_iter().filter(|bound| bound.rank() > 0) {
        it.check_shape("a scalar bound, or one", bound, operand.shape)?;
    }
    check_operands(it, operand.element)?;
    it.check_result(operand.shape, operand.element)
}

/// The side with the narrower elements has one more dimension, which holds the pieces.
fn bitcast(it: Subject<'_>) -> Result<()> {
    let ([operand], result) = (it.operands(), it.result());
    let is_complex = |element| matches!(it.ir.ty(element), TypeKind::Complex(_));
    need!(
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
    need!(it, low > 0 && high % low == 0, "cannot split {high} bits into pieces of {low}");
    it.check_shape(what, narrow, &[wide.shape, &[i64::from(high / low)]].concat())
}
