//! The interfaces of the ops of the `bufferization` dialect.

use mlirite_core::rewrite::DestinationStyleOpInterface;
use mlirite_core::schema::{DialectDefinition, OpView};

use crate::hooks::Hooks;
use crate::ops::bufferization::MaterializeInDestinationOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<MaterializeInDestinationOp>()
        .with(DestinationStyleOpInterface(|ir, op| MaterializeInDestinationOp::new_unchecked(op).dest_range(ir)));
}
