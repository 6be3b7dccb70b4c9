//! What the folds of the binary integer ops share.

use mlirite_core::ir::{Ir, Op, Value};
use mlirite_core::rewrite::{Constants, Folded};
use mlirite_core::schema::OpView;
use mlirite_numeric::ApInt;

use super::elements::{binary, splat, uniform_integer};
use super::{both_operands, operands_of, result_type};

/// Makes a fold hook of a function of [`Operands`].
pub(super) fn integer_fold(
    fold: impl Fn(&Operands<'_>) -> Option<Folded>,
) -> impl Fn(&Ir, Op, Constants<'_>) -> Option<Folded> {
    move |ir, op, constants| {
        let (lhs, rhs) = both_operands(ir, op);
        fold(&Operands { ir, op, constants, lhs, rhs, right: splat(ir, constants[1]) })
    }
}

/// A binary op that is about to be folded.
pub(super) struct Operands<'a> {
    pub ir: &'a Ir,
    pub op: Op,
    pub constants: Constants<'a>,
    pub lhs: Value,
    pub rhs: Value,
    /// The right operand, if it is a constant scalar or splat.
    pub right: Option<ApInt>,
}

impl Operands<'_> {
    #[inline]
    pub fn right_is(&self, test: fn(&ApInt) -> bool) -> bool {
        self.right.as_ref().is_some_and(test)
    }

    #[inline]
    pub fn compute(&self, compute: impl Fn(&ApInt, &ApInt) -> Option<ApInt>) -> Option<Folded> {
        binary(self.ir, self.constants, result_type(self.ir, self.op), compute).map(Folded::Constant)
    }

    pub fn constant(&self, value: i64) -> Option<Folded> {
        uniform_integer(self.ir, result_type(self.ir, self.op), value).map(Folded::Constant)
    }

    /// If the commutative op `V` defines `value` and has `known` as one operand: its other one.
    #[inline]
    pub fn other_operand<V: OpView>(&self, value: Value, known: Value) -> Option<Value> {
        let (a, b) = operands_of::<V>(self.ir, value)?;
        if b == known { Some(a) } else { (a == known).then_some(b) }
    }
}
