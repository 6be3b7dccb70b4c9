//! The interfaces of the ops of the `vector` dialect.

use mlirite_core::rewrite::DestinationStyleOpInterface;
use mlirite_core::schema::{DialectDefinition, OpView};

use crate::hooks::Hooks;
use crate::ops::vector::{TransferReadOp, TransferWriteOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<TransferReadOp>().with(DestinationStyleOpInterface(|_, _| 0..0));
    dialect
        .hooks::<TransferWriteOp>()
        .with(DestinationStyleOpInterface(|ir, op| TransferWriteOp::new_unchecked(op).base_range(ir)));
}
