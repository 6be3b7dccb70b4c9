//! Folds of the `builtin` dialect.

use mlirite_core::ir::{Ir, Op};
use mlirite_core::rewrite::{Constants, Fold, Folded};
use mlirite_core::schema::DialectDefinition;

const CAST: &str = "builtin.unrealized_conversion_cast";

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_fold(CAST, fold_cast);
}

/// A cast to the same types, or back to those before the previous cast, is its input.
fn fold_cast(ir: &Ir, op: Op, _: Constants<'_>) -> Fold {
    let previous = ir.operands(op).next().and_then(|first| ir.defined_by(first, CAST));
    let previous = previous.filter(|previous| ir.results(*previous).eq(ir.operands(op)));
    match std::iter::once(op).chain(previous).find(|cast| ir.operand_types(*cast).eq(ir.result_types(op))) {
        Some(cast) => Fold::Replaced(ir.operands(cast).map(Folded::Value).collect()),
        None => Fold::Unchanged,
    }
}
