//! Folds and patterns of the comparisons.

use std::cmp::Ordering;

use mlirite_core::ir::{Attr, InsertPoint, Ir, Location, Op, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Fold, FoldHook, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::{ApFloat, ApInt};

use super::cast::integer_range;
use super::elements::{binary, splat, uniform_integer, zip};
use super::integer::extended_operands;
use super::{both_operands, element_width, result_type, source_of};

// A predicate is the set of outcomes for which it holds.
const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;
const ORDERED: u8 = LESS | EQUAL | GREATER;
const UNORDERED: u8 = 8;

/// In the order of the values of `arith.cmpf`'s predicate.
const FLOAT_PREDICATES: [u8; 16] = [
    0,
    EQUAL,
    GREATER,
    GREATER | EQUAL,
    LESS,
    LESS | EQUAL,
    LESS | GREATER,
    ORDERED,
    UNORDERED | EQUAL,
    UNORDERED | GREATER,
    UNORDERED | GREATER | EQUAL,
    UNORDERED | LESS,
    UNORDERED | LESS | EQUAL,
    UNORDERED | LESS | GREATER,
    UNORDERED,
    UNORDERED | ORDERED,
];

fn outcome(order: Option<Ordering>) -> u8 {
    order.map_or(UNORDERED, |order| 1 << (order as i8 + 1))
}

fn predicate_number(ir: &Ir, op: Op) -> usize {
    ir.property(op, "predicate").and_then(|attr| ir.as_i64(attr)).unwrap_or(0) as usize
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct IntegerPredicate {
    outcomes: u8,
    /// Never set for `eq` and `ne`.
    signed: bool,
}

impl IntegerPredicate {
    pub const EQUAL: Self = Self::new(EQUAL, false);
    pub const NOT_EQUAL: Self = Self::new(LESS | GREATER, false);
    pub const SIGNED_LESS: Self = Self::new(LESS, true);

    /// In the order of the values of `arith.cmpi`'s predicate.
    const ALL: [Self; 10] = [
        Self::EQUAL,
        Self::NOT_EQUAL,
        Self::SIGNED_LESS,
        Self::new(LESS | EQUAL, true),
        Self::new(GREATER, true),
        Self::new(GREATER | EQUAL, true),
        Self::new(LESS, false),
        Self::new(LESS | EQUAL, false),
        Self::new(GREATER, false),
        Self::new(GREATER | EQUAL, false),
    ];

    const fn new(outcomes: u8, signed: bool) -> Self {
        Self { outcomes, signed: signed && outcomes != EQUAL && outcomes != LESS | GREATER }
    }

    pub fn of(ir: &Ir, comparison: Op) -> Self {
        Self::ALL[predicate_number(ir, comparison)]
    }

    pub fn inverse(self) -> Self {
        Self::new(self.outcomes ^ ORDERED, self.signed)
    }

    /// The predicate for the operands in the other order.
    fn swapped(self) -> Self {
        Self::new(self.outcomes & EQUAL | (self.outcomes & LESS) << 2 | self.outcomes >> 2, self.signed)
    }

    fn holds(self, a: &ApInt, b: &ApInt) -> bool {
        self.outcomes & outcome(Some(if self.signed { a.cmp_signed(b) } else { a.cmp_unsigned(b) })) != 0
    }

    fn attr(self, ir: &Ir) -> Option<Attr> {
        Self::ALL.iter().position(|it| *it == self).map(|number| ir.i64_attr(Type::I64, number as i64))
    }

    pub fn build(self, rw: &mut Rewriter<'_>, place: (InsertPoint, Location), operands: [Value; 2]) -> Result<Value> {
        let ty = rw.with_element(rw.type_of(operands[0]), Type::I1);
        let comparison = rw.build(place, "arith.cmpi", &operands, &[ty], &[("predicate", self.attr(rw))])?;
        Ok(rw.result(comparison, 0))
    }
}

/// Whether two `arith.cmpi` of the same operands always agree or always differ; `None` if neither.
pub fn predicates_agree(ir: &Ir, first: Op, second: Op) -> Option<bool> {
    let (first, second) = (IntegerPredicate::of(ir, first), IntegerPredicate::of(ir, second));
    (first == second || first == second.inverse()).then_some(first == second)
}

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("arith.cmpi", FoldHook::native(fold_integers));
    dialect.attach_fold("arith.cmpf", fold_floats);
    dialect.attach_patterns("arith.cmpi", &[("arith.narrow-equality", narrow_equality)]);
    dialect.attach_patterns("arith.cmpf", &[("arith.compare-as-integers", compare_as_integers)]);
}

fn fold_integers(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Result<Fold> {
    let (lhs, rhs) = both_operands(ir, op);
    if lhs != rhs && constants == [None, None] {
        return Ok(Fold::Unchanged);
    }
    let (predicate, ty) = (IntegerPredicate::of(ir, op), result_type(ir, op));
    if lhs == rhs {
        return Ok(uniform_integer(ir, ty, (predicate.outcomes & EQUAL != 0).into()).into());
    }
    // A bool that is tested for being true is its own answer.
    let tested = match (predicate, splat::<ApInt>(ir, constants[1])) {
        (IntegerPredicate::NOT_EQUAL, Some(zero)) if zero.is_zero() => {
            let extension = ["arith.extsi", "arith.extui"].into_iter().find_map(|name| source_of(ir, lhs, name));
            Some(extension.map_or(lhs, |(_, source)| source))
        }
        (IntegerPredicate::EQUAL, Some(one)) if one.is_one() => Some(lhs),
        _ => None,
    };
    if let Some(tested) = tested.filter(|tested| ir.type_of(*tested) == ty) {
        return Ok(Fold::to(tested));
    }
    Ok(match constants {
        [Some(_), None] => {
            ir.set_property(op, "predicate", predicate.swapped().attr(ir))?;
            ir.set_operands(op, &[rhs, lhs]);
            Fold::InPlace
        }
        [Some(left), _] if !crate::ub::is_poison(ir, *left) => {
            binary(ir, constants, ty, |a, b| Some(ApInt::from_bool(predicate.holds(a, b)))).into()
        }
        _ => Fold::Unchanged,
    })
}

fn fold_floats(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Attr> {
    constants[0].or(constants[1])?;
    let (outcomes, ty) = (FLOAT_PREDICATES[predicate_number(ir, op)], result_type(ir, op));
    if constants.iter().any(|constant| splat(ir, *constant).is_some_and(ApFloat::is_nan)) {
        return uniform_integer(ir, ty, (outcomes & UNORDERED != 0).into());
    }
    zip(ir, constants, ty, |a: &ApFloat, b| Some(ApInt::from_bool(outcomes & outcome(a.compare(*b)) != 0)))
}

/// Extended values are equal if they were before.
fn narrow_equality(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some((_, inner, sources)) = extended_operands(rw, op) else { return Ok(false) };
    let predicate @ (IntegerPredicate::EQUAL | IntegerPredicate::NOT_EQUAL) = IntegerPredicate::of(rw, op) else {
        return Ok(false);
    };
    let narrow = predicate.build(rw, rw.place_merging(op, inner), sources)?;
    rw.replace_with(op, &[narrow])
}

/// An integer that is converted only to be compared with a constant can be compared as it is.
fn compare_as_integers(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let (lhs, rhs) = both_operands(rw, op);
    let conversions = [("arith.sitofp", true), ("arith.uitofp", false)];
    let converted = conversions.into_iter().find_map(|(name, signed)| Some((source_of(rw, lhs, name)?.1, signed)));
    let Some((integer, signed)) = converted else { return Ok(false) };
    let Some(bound) = rw.constant_value(rhs).and_then(|attr| rw.as_float(attr)) else { return Ok(false) };
    let (outcomes, width) = (FLOAT_PREDICATES[predicate_number(rw, op)], element_width(rw, integer));
    let Some((outcomes, bound)) = integer_comparison(outcomes & ORDERED, bound, width, signed) else {
        return Ok(false);
    };
    let place = rw.place_before(op);
    let result = match outcomes {
        0 | ORDERED => rw.build_constant(place, Attr::bool(outcomes != 0))?,
        _ => {
            let bound = rw.build_constant(place, rw.integer_attr(rw.type_of(integer), &bound))?;
            IntegerPredicate::new(outcomes, signed).build(rw, place, [integer, bound])?
        }
    };
    rw.replace_with(op, &[result])
}

/// The outcomes and the bound of a comparison of integers that agrees with the given one of their floats.
fn integer_comparison(outcomes: u8, bound: ApFloat, width: u32, signed: bool) -> Option<(u8, ApInt)> {
    let format = bound.format();
    let (low, high, is_exact) = integer_range(format, width, signed);
    // How the float of every integer compares, if that is the same for all.
    let fixed = match (low.compare(bound)?, high.compare(bound)?) {
        (Ordering::Greater, _) => Some(GREATER),
        (_, Ordering::Less) => Some(LESS),
        _ => None,
    };
    let holds_if = |outcome: u8| if outcomes & outcome != 0 { ORDERED } else { 0 };
    if let Some(outcome) = fixed {
        return Some((holds_if(outcome), ApInt::zero(width)));
    }
    // Rounding keeps integers apart from a bound that lies where floats are still dense.
    let is_dense = bound.to_int(format.precision().min(width) + 1, true).is_some_and(|it| !it.is_signed_min());
    if !(is_exact || is_dense && format.width() >= 16) {
        return None;
    }
    let whole = bound.to_int(width, signed)?;
    // Where an integer equal to the truncated bound lies, seen from the real one.
    let at_whole = outcome(ApFloat::from_int(format, &whole, signed).0.compare(bound));
    Some((outcomes & !EQUAL | holds_if(at_whole) & EQUAL, whole))
}
