//! The `index` dialect. An index has 32 or 64 bits, so each fold and pattern must hold for both.

mod binary;
mod cast;
mod compare;
mod constant;

use mlirite_core::ir::{Attr, Ir};
use mlirite_core::rewrite::ConstantMaterializer;
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

use crate::DEFAULT_INLINER;

const NARROW: u32 = 32;
const WIDE: u32 = 64;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.attachments.attach(ConstantMaterializer::native(constant::materialize));
    binary::attach(dialect);
    cast::attach(dialect);
    compare::attach(dialect);
    constant::attach(dialect);
}

fn as_index(ir: &Ir, constant: Option<Attr>) -> Option<ApInt> {
    ir.as_integer(constant?).filter(|value| value.width() == WIDE)
}

fn narrow(value: &ApInt) -> ApInt {
    value.resize(NARROW, false)
}
