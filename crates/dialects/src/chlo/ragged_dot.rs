//! `ragged_dot`: a product in which one dimension of the left operand is cut into groups.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use crate::ops::chlo::RaggedDotOp;
use crate::stablehlo::{Checker, Elements, Typing, check, product_extents};

pub(super) fn attach(dialect: &DialectDefinition) {
    Typing::over(Elements::SPECIFIED).infers_shapes(infer).attach(dialect, &[RaggedDotOp::NAME]);
}

fn infer(it: Checker<'_>) -> Result<Vec<Type>> {
    let [left, right, sizes] = it.operands();
    check!(it, left.is_ranked() && right.is_ranked(), "expects ranked operands");
    let [batch, right_batch, summed, right_summed, ragged, grouped] =
        it.parameters(it.attr(RaggedDotOp::RAGGED_DOT_DIMENSION_NUMBERS))?;
    let mut extents = product_extents(it, [&batch, &right_batch], [&summed, &right_summed], [&[], &grouped])?;
    let [ragged] = it.dims("the ragged dimensions", &ragged, left.rank())?[..] else {
        return Err(it.error("expects one ragged dimension"));
    };
    let (ragged, is_free) = (ragged as i64, |dim: &i64| !batch.contains(dim) && !summed.contains(dim));
    let Some(&groups) = sizes.extents().last() else { return Err(it.error("expects group sizes of rank 1 or more")) };
    if sizes.rank() > 1 {
        // The sizes may differ for each index of the batch, and of the dimensions of its kind before the ragged one.
        let kind = if is_free(&ragged) { (0..ragged).filter(is_free).collect() } else { summed.clone() };
        let outer = batch.iter().chain(&kind).take_while(|dim| **dim != ragged).map(|dim| left.shape[*dim as usize]);
        it.check_shape("group sizes", sizes, &outer.chain([DYNAMIC]).collect::<Vec<_>>())?;
    }
    let wanted = usize::from(is_free(&ragged));
    check!(
        it,
        grouped.len() == wanted,
        "expects {wanted} group dimensions in its right operand, but got {}",
        grouped.len()
    );
    if let [dim] = grouped[..] {
        it.check_matching("the numbers of groups", &[groups], &[right.extents()[dim as usize]])?;
    }
    if summed.contains(&ragged) {
        extents.insert(0, groups);
    }
    Ok(vec![left.with_extents(&extents)?])
}
