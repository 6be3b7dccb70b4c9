//! Random numbers.

use mlirite_core::ir::Result;
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{RngBitGeneratorOp, RngOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<RngOp>().verify_signature(ranked(verify_rng));
    dialect.hooks::<RngBitGeneratorOp>().verify_signature(ranked(verify_bit_generator));
}

fn verify_rng(it: Checker<'_>, op: RngOp) -> Result<()> {
    let ([low, high, extents], result) = (it.tensors_of([op.a(it.ir), op.b(it.ir), op.shape(it.ir)]), it.result());
    [low, high].into_iter().try_for_each(|bound| it.check("bounds", bound, &[], result.element))?;
    it.check_shape("an operand of extents", extents, &[result.rank() as i64])
}

fn verify_bit_generator(it: Checker<'_>, op: RngBitGeneratorOp) -> Result<()> {
    it.check_shape("an output state", it.result(), it.tensor_of(op.initial_state(it.ir)).shape)
}
