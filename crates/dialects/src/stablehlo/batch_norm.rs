//! Batch normalization.

use mlirite_core::ir::{Op, Result};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{BatchNormGradOp, BatchNormInferenceOp, BatchNormTrainingOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    for name in [BatchNormGradOp::NAME, BatchNormInferenceOp::NAME, BatchNormTrainingOp::NAME] {
        dialect.hooks_of(name).verify_signature(ranked(verify_batch_norm));
    }
}

/// The first operand, the first result and a gradient have one shape. All else has a number for each feature.
fn verify_batch_norm(it: Checker<'_>, _: Op) -> Result<()> {
    let (mut operands, [data]) = (it.all_operands(), it.operands());
    let features = [data.shape[it.dim(BatchNormTrainingOp::FEATURE_INDEX, data.rank())?]];
    if let Some(gradient) = operands.pop_if(|_| it.ir.is_a(it.op, BatchNormGradOp::NAME)) {
        it.check("a gradient", gradient, data.shape, data.element)?;
    }
    let statistics = it.ir.result_types(it.op).skip(1).map(|ty| it.tensor(ty));
    operands
        .into_iter()
        .skip(1)
        .chain(statistics)
        .try_for_each(|vector| it.check("statistics", vector, &features, data.element))?;
    it.check_result(data.shape, data.element)
}
