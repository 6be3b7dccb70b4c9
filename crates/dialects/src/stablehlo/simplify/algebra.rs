//! Identities of elementwise ops. `x + 0.0`, `x * 0.0` and `x - x` are none for floats, and nothing quantized has any.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Signedness, Type, Value};
use mlirite_core::rewrite::{Constants, Folded};

use super::constants::{bits_of, filled, has_sign, zeros};
use super::rules::{Recipe, Rules};
use super::{element, is_annotated, is_number, producer, result_type};
use crate::ops::stablehlo::*;

bitflags::bitflags! {
    /// What the one number of a splat is.
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Is: u8 {
        const INTEGER = 1;
        /// The zero of integers is both.
        const PLUS_ZERO = 1 << 1;
        const MINUS_ZERO = 1 << 2;
        const ONE = 1 << 3;
        const ALL_BITS = 1 << 4;
        const LOWEST = 1 << 5;
        const HIGHEST = 1 << 6;

        const INTEGER_ZERO = Self::INTEGER.bits() | Self::PLUS_ZERO.bits();
    }
}

impl Is {
    #[inline(always)]
    fn of(ir: &Ir, value: Value, constant: Option<Attr>) -> Self {
        constant.map_or(Self::empty(), |constant| Self::of_constant(ir, value, constant))
    }

    fn of_constant(ir: &Ir, value: Value, constant: Attr) -> Self {
        let splat = ir.as_dense(constant).filter(|it| it.is_splat() && it.data.check_source().is_ok());
        let Some(splat) = splat.filter(|it| it.element == element(ir, value)) else { return Self::empty() };
        let all = |facts: [(Self, bool); 6]| facts.into_iter().filter(|fact| fact.1).map(|fact| fact.0).collect();
        match (splat.element.as_integer(), splat.float(0).filter(|_| splat.element_size <= 8)) {
            (Some((width @ 1..=64, signedness)), _) => {
                let (bits, ones) = (bits_of(splat.get(0)), u64::MAX >> (64 - width));
                let lowest = if width == 1 || signedness == Signedness::Unsigned { 0 } else { 1 << (width - 1) };
                all([
                    (Self::INTEGER, true),
                    (Self::PLUS_ZERO | Self::MINUS_ZERO, bits == 0),
                    (Self::ONE, bits == 1),
                    (Self::ALL_BITS, bits == ones),
                    (Self::LOWEST, bits == lowest),
                    (Self::HIGHEST, bits == ones ^ lowest),
                ])
            }
            (_, Some(number)) => match number.to_f64() {
                0. if number.is_negative() => Self::MINUS_ZERO,
                0. => Self::PLUS_ZERO,
                1. => Self::ONE,
                f64::NEG_INFINITY => Self::LOWEST,
                f64::INFINITY => Self::HIGHEST,
                _ => Self::empty(),
            },
            _ => Self::empty(),
        }
    }
}

/// What an op gives for two equal operands.
#[derive(Clone, Copy)]
enum OfEquals {
    Unknown,
    Same,
    ZeroIfIntegers,
}

/// An op, the right operand that makes it give its left one, and the one that it gives itself.
const BINARY: [(&str, Is, Option<Is>, OfEquals); 14] = [
    (AddOp::NAME, Is::MINUS_ZERO, None, OfEquals::Unknown),
    (AndOp::NAME, Is::ALL_BITS, Some(Is::INTEGER_ZERO), OfEquals::Same),
    (DivOp::NAME, Is::ONE, None, OfEquals::Unknown),
    (MaxOp::NAME, Is::LOWEST, Some(Is::HIGHEST.union(Is::INTEGER)), OfEquals::Same),
    (MinOp::NAME, Is::HIGHEST, Some(Is::LOWEST.union(Is::INTEGER)), OfEquals::Same),
    (MulOp::NAME, Is::ONE, Some(Is::INTEGER_ZERO), OfEquals::Unknown),
    (OrOp::NAME, Is::INTEGER_ZERO, Some(Is::ALL_BITS), OfEquals::Same),
    (PowOp::NAME, Is::ONE, None, OfEquals::Unknown),
    (RemOp::NAME, Is::INTEGER_ZERO, None, OfEquals::Unknown),
    (ShiftLeftOp::NAME, Is::INTEGER_ZERO, None, OfEquals::Unknown),
    (ShiftRightArithmeticOp::NAME, Is::INTEGER_ZERO, None, OfEquals::Unknown),
    (ShiftRightLogicalOp::NAME, Is::INTEGER_ZERO, None, OfEquals::Unknown),
    (SubtractOp::NAME, Is::PLUS_ZERO, None, OfEquals::ZeroIfIntegers),
    (XorOp::NAME, Is::INTEGER_ZERO, None, OfEquals::ZeroIfIntegers),
];

/// On integers, they are commutative and associative.
pub(super) const ASSOCIATIVE: [&str; 7] =
    [AddOp::NAME, AndOp::NAME, MaxOp::NAME, MinOp::NAME, MulOp::NAME, OrOp::NAME, XorOp::NAME];

const ROUNDINGS: [&str; 4] = [CeilOp::NAME, FloorOp::NAME, RoundOp::NAME, RoundNearestEvenOp::NAME];

pub(super) fn add(rules: &mut Rules) {
    for (name, neutral, absorbing, of_equals) in BINARY {
        rules.fold_of(name, move |ir, op, constants| {
            let (left, right) = (ir.operand(op, 0), ir.operand(op, 1));
            let number = Is::of(ir, right, constants[1]);
            match of_equals {
                _ if number.contains(neutral) => Some(Folded::Value(left)),
                _ if absorbing.is_some_and(|it| number.contains(it)) => Some(right.into()),
                OfEquals::Same if left == right && is_number(ir, element(ir, left)) => Some(left.into()),
                OfEquals::ZeroIfIntegers if left == right && has_integers(ir, left) => zeros(ir, op).map(Into::into),
                _ => None,
            }
        });
    }
    rules.fold(|ir, op: RemOp, it| {
        Is::of(ir, op.rhs(ir), it[1]).contains(Is::INTEGER | Is::ONE).then(|| zeros(ir, *op))?
    });
    rules.fold(add_of_difference);
    rules.fold(difference_of_sum);
    for name in ASSOCIATIVE {
        rules.replace_of(name, "merge-constant-operands", move |ir, op| merge_constants(ir, op, name));
    }

    for name in [NegOp::NAME, NotOp::NAME] {
        rules.fold_of(name, move |ir, op, _| Some(ir.operand(inner_of(ir, op, &[name])?, 0)));
    }
    for name in [AbsOp::NAME, SignOp::NAME] {
        rules.fold_of(name, move |ir, op, _| {
            inner_of(ir, op, &[name]).map(|_| ir.operand(op, 0)).filter(|it| element(ir, *it).is_inline())
        });
    }
    for name in ROUNDINGS {
        rules.fold_of(name, |ir, op, _| inner_of(ir, op, &ROUNDINGS).map(|_| ir.operand(op, 0)));
    }

    rules.fold(compare);
    rules.replace("compare-with-constant-on-right", swap_comparison);
    rules.fold(select);
    rules.replace("select-on-negation", |ir, op: SelectOp| {
        let test = producer::<NotOp>(ir, op.pred(ir))?.operand(ir);
        let has_one_type = ir.type_of(op.on_true(ir)) == ir.type_of(op.on_false(ir));
        (has_one_type && ir.type_of(test) == ir.type_of(op.pred(ir)))
            .then(|| Recipe::new(SelectOp::NAME, &[test, op.on_false(ir), op.on_true(ir)]))
    });
    rules.fold(|ir, op: ClampOp, constants| {
        let (low, high) = (Is::of(ir, op.min(ir), constants[0]), Is::of(ir, op.max(ir), constants[2]));
        (low.contains(Is::LOWEST) && high.contains(Is::HIGHEST)).then(|| op.operand(ir))
    });
}

/// Whether the op of this name gives `x` for `x` and the constant `value`.
pub(super) fn is_neutral(ir: &Ir, name: &str, value: Value) -> bool {
    BINARY.iter().any(|row| row.0 == name && Is::of(ir, value, ir.constant_value(value)).contains(row.1))
}

fn has_integers(ir: &Ir, value: Value) -> bool {
    element(ir, value).as_integer().is_some()
}

/// The op that defines the first operand of `op`, if it has one of these names.
fn inner_of(ir: &Ir, op: Op, names: &[&str]) -> Option<Op> {
    let inner = ir.defining_op(ir.operand(op, 0)).filter(|inner| names.iter().any(|name| ir.is_a(*inner, name)))?;
    (!is_annotated(ir, inner) && has_sign(ir, ir.operand(op, 0))).then_some(inner)
}

/// `(x - y) + y`.
fn add_of_difference(ir: &Ir, op: AddOp, _: Constants<'_>) -> Option<Value> {
    let cancel = |left, right| producer::<SubtractOp>(ir, left).filter(|it| it.rhs(ir) == right).map(|it| it.lhs(ir));
    has_integers(ir, op.lhs(ir)).then(|| cancel(op.lhs(ir), op.rhs(ir)).or_else(|| cancel(op.rhs(ir), op.lhs(ir))))?
}

/// `(x + y) - y`.
fn difference_of_sum(ir: &Ir, op: SubtractOp, _: Constants<'_>) -> Option<Value> {
    let sum = producer::<AddOp>(ir, op.lhs(ir)).filter(|_| has_integers(ir, op.lhs(ir)))?;
    [(sum.lhs(ir), sum.rhs(ir)), (sum.rhs(ir), sum.lhs(ir))].into_iter().find(|it| it.1 == op.rhs(ir)).map(|it| it.0)
}

/// `(x + 1) + 2` is `x + (1 + 2)`.
fn merge_constants(ir: &Ir, op: Op, name: &'static str) -> Option<Recipe> {
    let splat = |op| Some(ir.operand(op, 1)).filter(|it| Is::of(ir, *it, ir.constant_value(*it)).contains(Is::INTEGER));
    ir.defining_op(ir.operand(op, 0)).filter(|inner| ir.op_name(*inner) == ir.op_name(op))?;
    let (second, inner) = (splat(op)?, inner_of(ir, op, &[name])?);
    let (x, first, ty) = (ir.operand(inner, 0), splat(inner)?, result_type(ir, op));
    let is_gain = ir.has_one_use(ir.result(inner, 0)) && ir.constant_value(x).is_none();
    (is_gain && [x, first, second].iter().all(|it| ir.type_of(*it) == ty))
        .then(|| Recipe::new(name, &[x]).with_operand(Recipe::new(name, &[first, second]), ty))
}

fn compare(ir: &Ir, op: CompareOp, constants: Constants<'_>) -> Option<Attr> {
    use ComparisonDirection::{Eq, Ge, Gt, Le, Lt, Ne};
    let (left, right) = (op.lhs(ir), op.rhs(ir));
    (left == right || constants[1].is_some()).then_some(())?;
    let (number, is_real) = (Is::of(ir, right, constants[1]), element(ir, left).is_inline());
    let is_total = has_integers(ir, left) || is_real && op.compare_type(ir) == Some(ComparisonType::Totalorder);
    let holds = match op.comparison_direction(ir) {
        Lt | Gt if left == right && is_real => false,
        Ne if left == right && is_total => false,
        Eq | Le | Ge if left == right && is_total => true,
        direction @ (Lt | Ge) if number.contains(Is::INTEGER | Is::LOWEST) => direction == Ge,
        direction @ (Gt | Le) if number.contains(Is::INTEGER | Is::HIGHEST) => direction == Le,
        _ => return None,
    };
    filled(ir, *op, holds.into())
}

fn swap_comparison(ir: &Ir, op: CompareOp) -> Option<Recipe> {
    use ComparisonDirection::{Ge, Gt, Le, Lt};
    (ir.constant_value(op.lhs(ir)).is_some() && ir.constant_value(op.rhs(ir)).is_none()).then_some(())?;
    let mirrored = match op.comparison_direction(ir) {
        Lt => Gt,
        Gt => Lt,
        Le => Ge,
        Ge => Le,
        symmetric => symmetric,
    };
    let AttrKind::Dialect { name, parameters: &[Some(old)] } = ir.attr(op.comparison_direction_attr(ir)?) else {
        return None;
    };
    let parameters = &[Some(ir.i64_attr(ir.type_of_attr(old).unwrap_or(Type::I32), mirrored as i64))];
    let recipe = Recipe::new(CompareOp::NAME, &[op.rhs(ir), op.lhs(ir)]);
    let recipe = recipe.with(CompareOp::COMPARISON_DIRECTION, ir.intern_attr(AttrKind::Dialect { name, parameters }));
    Some(recipe.with(CompareOp::COMPARE_TYPE, op.compare_type_attr(ir)))
}

fn select(ir: &Ir, op: SelectOp, constants: Constants<'_>) -> Option<Value> {
    let (test, on_true, on_false) = (op.pred(ir), op.on_true(ir), op.on_false(ir));
    let is = |position, value, wanted| Is::of(ir, value, constants[position]).contains(wanted);
    match () {
        () if !is_number(ir, element(ir, on_true)) => None,
        () if on_true == on_false || is(0, test, Is::ONE) => Some(on_true),
        () if is(0, test, Is::INTEGER_ZERO) => Some(on_false),
        () => (is(1, on_true, Is::ALL_BITS) && is(2, on_false, Is::INTEGER_ZERO)).then_some(test),
    }
}
