//! How often a counted loop runs.

use mlirite_core::ir::{Ir, Type, Value};
use mlirite_core::rewrite::Folded;
use mlirite_numeric::ApInt;

use crate::ops::arith::AddIOp;

/// A bound or a step of a loop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Static(i64),
    Value(Value),
}

impl Bound {
    pub fn folded(self, ir: &Ir) -> Folded {
        match self {
            Self::Static(value) => ir.i64_attr(Type::INDEX, value).into(),
            Self::Value(value) => value.into(),
        }
    }

    pub fn constant(self, ir: &Ir) -> Option<ApInt> {
        match self {
            Self::Static(value) => Some(ApInt::from_i64(64, value)),
            Self::Value(value) => ir.as_integer(ir.constant_value(value)?),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TripCount {
    Zero,
    One,
    Several,
    Unknown,
}

impl TripCount {
    pub fn of(ir: &Ir, [lower, upper, step]: [Bound; 3], signed: bool) -> Self {
        if lower == upper {
            return Self::Zero;
        }
        let compare = if signed { ApInt::cmp_signed } else { ApInt::cmp_unsigned };
        let is_positive = |value: &ApInt| compare(value, &ApInt::zero(value.width())).is_gt();
        let distance = match (lower, upper, lower.constant(ir).zip(upper.constant(ir))) {
            (.., Some((lower, upper))) => compare(&lower, &upper).is_lt().then(|| upper.sub(&lower)),
            (Bound::Value(lower), Bound::Value(upper), _) => match offset_from(ir, lower, upper, signed) {
                Some(offset) => Some(offset).filter(is_positive),
                None => return Self::Unknown,
            },
            _ => return Self::Unknown,
        };
        match (distance, step.constant(ir).filter(is_positive)) {
            (None, _) => Self::Zero,
            (Some(distance), Some(step)) if distance.cmp_unsigned(&step).is_le() => Self::One,
            (Some(_), Some(_)) => Self::Several,
            (Some(_), None) => Self::Unknown,
        }
    }
}

/// The constant that is added to `lower`, without wrapping, to give `upper`.
fn offset_from(ir: &Ir, lower: Value, upper: Value, signed: bool) -> Option<ApInt> {
    let sum = ir
        .defining::<AddIOp>(upper)
        .filter(|sum| sum.lhs(ir) == lower && crate::arith::never_wraps(ir, **sum, signed))?;
    Bound::Value(sum.rhs(ir)).constant(ir)
}

/// Whether adding the step to the counter of an `scf.for` may pass the largest number of its type.
pub(super) fn counter_may_wrap(ir: &Ir, control: [Value; 3], signed: bool) -> bool {
    /// No run lasts for this many iterations.
    const ENDLESS: u64 = 1 << 48;
    if control[0] == control[1] {
        return false;
    }
    let [lower, upper, step] = control.map(|value| Bound::Value(value).constant(ir));
    let Some(step) = step else { return true };
    if step.is_one() || step.is_zero() {
        return false;
    }
    let one = ApInt::from_u64(step.width(), 1);
    let largest = if signed { ApInt::signed_max(step.width()) } else { ApInt::all_ones(step.width()) };
    let steps_between = |from: &ApInt, to: &ApInt| to.sub(from).udiv(&step).expect("the step is not zero");
    let compare = if signed { ApInt::cmp_signed } else { ApInt::cmp_unsigned };
    let last = match (lower, upper) {
        (Some(lower), Some(upper)) if compare(&lower, &upper).is_ge() => return false,
        (Some(lower), Some(upper)) => lower.add(&steps_between(&lower, &upper.sub(&one)).mul(&step)),
        (None, Some(upper)) => upper.sub(&one),
        (Some(lower), None) => return steps_between(&lower, &largest).to_u64().is_some_and(|steps| steps < ENDLESS),
        (None, None) => return true,
    };
    steps_between(&last, &largest).is_zero()
}
