//! Random numbers.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check};
use super::elements::Elements;
use super::tensors::plain_tensor;
use super::typing::Typing;
use crate::ops::stablehlo::{RngBitGeneratorOp, RngDistribution, RngOp};

/// Far more dimensions than any tensor has. The type of a shape could claim any number.
const MAX_RANK: i64 = 1 << 16;

pub(super) fn attach(dialect: &DialectDefinition) {
    let plain = Elements::INTEGER | Elements::FLOAT;
    let rng = Typing::over(plain | Elements::BOOLEAN).operands_from(2, Elements::all());
    rng.reads_constants().infers(infer_rng).attach(dialect, &[RngOp::NAME]);
    Typing::over(plain).checks(verify_bit_generator).attach(dialect, &[RngBitGeneratorOp::NAME]);
}

fn infer_rng(it: Checker<'_>) -> Result<Vec<Type>> {
    let [first, second, shape] = it.operands();
    [first, second].into_iter().try_for_each(|bound| it.check("bounds", bound, &[], first.element))?;
    let is_normal = it.property(RngOp::RNG_DISTRIBUTION) == Some(RngDistribution::Normal);
    check!(it, !is_normal || first.element.as_float().is_some(), "can draw only floats from a normal distribution");
    let &[rank @ 0..=MAX_RANK] = shape.shape else {
        return Err(it.error("expects a shape operand with a number for each dimension"));
    };
    Ok(vec![match it.constant(2) {
        Some(sizes) => first.with_extents(&it.fixed_extents(&sizes)?)?,
        None => plain_tensor(it.ir, &vec![DYNAMIC; rank as usize], first.element),
    }])
}

fn verify_bit_generator(it: Checker<'_>) -> Result<()> {
    let [state] = it.operands();
    it.check("an output state", it.result(), state.shape, state.element)?;
    it.check_static("an output", it.tensor(it.result_types[1]))
}
