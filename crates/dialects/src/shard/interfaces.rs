//! The interfaces of the ops of the `shard` dialect.

use mlirite_core::rewrite::DestinationStyleOpInterface;
use mlirite_core::schema::{DialectDefinition, OpView};

use crate::hooks::Hooks;
use crate::ops::shard::UpdateHaloOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<UpdateHaloOp>()
        .with(DestinationStyleOpInterface(|ir, op| UpdateHaloOp::new_unchecked(op).destination_range(ir)));
}
