//! Batch normalization.

use mlirite_core::ir::{Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::Checker;
use super::elements::Elements;
use super::typing::Typing;
use crate::ops::stablehlo::{BatchNormGradOp, BatchNormInferenceOp, BatchNormTrainingOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    let names = [BatchNormGradOp::NAME, BatchNormInferenceOp::NAME, BatchNormTrainingOp::NAME];
    Typing::over(Elements::REAL).infers_baseline(infer_batch_norm).attach(dialect, &names);
}

/// The first operand, the first result and a gradient have one shape. All else has a number for each feature.
fn infer_batch_norm(it: Checker<'_>) -> Result<Vec<Type>> {
    let (mut operands, [data]) = (it.all_operands(), it.operands());
    operands.iter().try_for_each(|operand| it.check_baseline("operands", *operand, data.element))?;
    if let Some(gradient) = operands.pop_if(|_| it.is(BatchNormGradOp::NAME)) {
        it.check_shape("a gradient", gradient, data.shape)?;
    }
    let features = [data.extents()[it.dim(BatchNormTrainingOp::FEATURE_INDEX, data.rank())?]];
    operands[1..]
        .iter()
        .try_fold(features.to_vec(), |known, vector| it.check_extents("statistics", *vector, &known))?;
    let statistics = data.with_extents(&features)?;
    Ok(if it.is(BatchNormInferenceOp::NAME) { vec![data.ty] } else { vec![data.ty, statistics, statistics] })
}
