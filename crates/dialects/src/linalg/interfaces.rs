//! The interfaces of the ops of the `linalg` dialect.

use std::ops::Range;

use mlirite_core::ir::{Ir, Op};
use mlirite_core::rewrite::DestinationStyleOpInterface;
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::linalg::{IndexOp, YieldOp};
use crate::view::group;

pub(super) fn attach(dialect: &DialectDefinition) {
    for op in dialect.ops.iter().filter(|op| ![IndexOp::NAME, YieldOp::NAME].contains(&&*op.name)) {
        dialect.hooks_of(&op.name).with(DestinationStyleOpInterface(inits));
    }
}

/// Under one name or another, each op has its inits as its second group of operands.
fn inits(ir: &Ir, op: Op) -> Range<usize> {
    group(ir.operand_ranges(op), 1)
}
