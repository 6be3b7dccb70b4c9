//! The interfaces of the ops of the `tensor` dialect.

use mlirite_core::rewrite::DestinationStyleOpInterface;
use mlirite_core::schema::{DialectDefinition, OpView};

use crate::hooks::Hooks;
use crate::ops::tensor::{InsertOp, InsertSliceOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<InsertOp>().with(DestinationStyleOpInterface(|ir, op| InsertOp::new_unchecked(op).dest_range(ir)));
    dialect
        .hooks::<InsertSliceOp>()
        .with(DestinationStyleOpInterface(|ir, op| InsertSliceOp::new_unchecked(op).dest_range(ir)));
}
