//! The minimum and the maximum of integers.

use std::cmp::Ordering;

use mlirite_core::rewrite::Folded;
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use super::integer::{Operands, integer_fold};
use crate::hooks::Hooks;
use crate::ops::arith::{MaxSIOp, MaxUIOp, MinSIOp, MinUIOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<MaxSIOp>()
        .fold(integer_fold(|it| fold(it, ApInt::is_signed_max, ApInt::is_signed_min, ApInt::cmp_signed)));
    dialect
        .hooks::<MaxUIOp>()
        .fold(integer_fold(|it| fold(it, ApInt::is_all_ones, ApInt::is_zero, ApInt::cmp_unsigned)));
    dialect
        .hooks::<MinSIOp>()
        .fold(integer_fold(|it| fold(it, ApInt::is_signed_min, ApInt::is_signed_max, |a, b| b.cmp_signed(a))));
    dialect
        .hooks::<MinUIOp>()
        .fold(integer_fold(|it| fold(it, ApInt::is_zero, ApInt::is_all_ones, |a, b| b.cmp_unsigned(a))));
}

/// The greater operand by `order`, in which one value `is_greatest` and one `is_least`.
fn fold(
    it: &Operands<'_>,
    is_greatest: fn(&ApInt) -> bool,
    is_least: fn(&ApInt) -> bool,
    order: fn(&ApInt, &ApInt) -> Ordering,
) -> Option<Folded> {
    if it.lhs == it.rhs || it.right_is(is_greatest) {
        Some(it.rhs.into())
    } else if it.right_is(is_least) {
        Some(it.lhs.into())
    } else {
        it.compute(|a, b| Some(if order(a, b).is_gt() { a } else { b }.clone()))
    }
}
