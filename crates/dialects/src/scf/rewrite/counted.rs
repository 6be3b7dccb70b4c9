//! Patterns of `scf.for`, and the trip counts of all counted loops.

use mlirite_core::ir::{Ir, Op, Result, Value};
use mlirite_core::rewrite::{Channel, RegionFlow, Rewriter, Speculation};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use super::{Values, body, channels, terminator, yielded};

/// The lower bound, the upper bound and the step come before the initial values.
const CONTROL_OPERANDS: usize = 3;

pub(super) fn attach(dialect: &DialectDefinition) {
    let flow = RegionFlow { channels: carried_values, may_run: |_, _, _, _| true };
    channels::attach(dialect, "scf.for", flow, &[("scf.trivial-loop", trivial_loop)]);
    // With a larger step the counter could wrap around, and the loop never end.
    let ends = |ir: &Ir, op| Bound::Value(ir.operand(op, 2)).constant(ir).is_some_and(|step| step.is_one());
    dialect.attach_to_op("scf.for", Speculation(ends));
}

fn carried_values(ir: &Ir, op: Op) -> Vec<Channel> {
    let block = body(ir, op, 0);
    let sources = ir.operand_uses(op).skip(CONTROL_OPERANDS).zip(ir.operand_uses(terminator(ir, block)));
    let targets = ir.arguments(block)[1..].iter().copied().zip(ir.results(op));
    let channel = |(sources, targets)| Channel {
        sources: <[_; 2]>::from(sources).into(),
        targets: <[_; 2]>::from(targets).into(),
    };
    sources.zip(targets).map(channel).collect()
}

/// A bound or a step of a loop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Static(i64),
    Value(Value),
}

impl Bound {
    pub fn constant(self, ir: &Ir) -> Option<ApInt> {
        match self {
            Self::Static(value) => Some(ApInt::from_i64(64, value)),
            Self::Value(value) => ir.as_integer(ir.constant_value(value)?),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trips {
    Zero,
    One,
    Several,
    Unknown,
}

impl Trips {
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
        .defined_by(upper, "arith.addi")
        .filter(|sum| ir.operand(*sum, 0) == lower && crate::arith::never_wraps(ir, *sum, signed))?;
    Bound::Value(ir.operand(sum, 1)).constant(ir)
}

/// A loop that runs at most once, or that only yields values from outside, needs no loop.
fn trivial_loop(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let control = [0, 1, 2].map(|index| Bound::Value(rw.operand(op, index)));
    let (block, initial): (_, Values) = (body(rw, op, 0), rw.operands(op).skip(CONTROL_OPERANDS).collect());
    match Trips::of(rw, control, rw.property(op, "unsignedCmp").is_none()) {
        Trips::Zero => rw.replace_with(op, &initial),
        Trips::One => {
            let arguments: Values = rw.operands(op).take(1).chain(initial).collect();
            rw.replace_with_block(op, block, &arguments).map(|()| true)
        }
        Trips::Several if rw.only_op(block).is_some() => {
            let values = yielded(rw, block);
            if values.iter().any(|value| rw.value_block(*value) == Some(block)) {
                Ok(false)
            } else {
                rw.replace_with(op, &values)
            }
        }
        Trips::Several | Trips::Unknown => Ok(false),
    }
}
