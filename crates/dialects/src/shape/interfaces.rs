//! The interfaces of the ops of the `shape` dialect.

use mlirite_core::rewrite::{RegionBranchOp, RegionBranchOpInterface};
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::shape::AssumingOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AssumingOp>().with(RegionBranchOpInterface::of::<AssumingOp>());
}

impl RegionBranchOp for AssumingOp {}
