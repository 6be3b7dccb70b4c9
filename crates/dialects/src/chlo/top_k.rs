//! `top_k`.

use mlirite_core::ir::{Result, Type};
use mlirite_core::schema::DialectDefinition;

use crate::ops::chlo::TopKOp;
use crate::stablehlo::{Checker, Elements, Extent, Typing, check};

pub(super) fn attach(dialect: &DialectDefinition) {
    Typing::over(Elements::SPECIFIED).infers_baseline(infer).attach(dialect, &[TopKOp::NAME]);
}

fn infer(it: Checker<'_>) -> Result<Vec<Type>> {
    let ([operand], count) = (it.operands(), it.integer(TopKOp::K).unwrap_or_default());
    check!(it, count >= 0, "cannot take a negative number of elements");
    if !operand.is_ranked() {
        return Ok(vec![operand.ty, operand.with_element(Type::I32)]);
    }
    let mut extents = operand.extents();
    let Some(last) = extents.last_mut() else { return Err(it.error("expects an operand of rank 1 or more")) };
    check!(it, last.limit().is_none_or(|size| count <= size), "cannot take {count} elements of a smaller dimension");
    *last = Extent::of(count);
    Ok(vec![operand.with_extents(&extents)?, operand.with(&extents, Type::I32)?])
}
