//! The interfaces of the ops of the `memref` dialect.

use mlirite_core::rewrite::{RegionBranchOp, RegionBranchOpInterface};
use mlirite_core::schema::DialectDefinition;

use crate::hooks::Hooks;
use crate::ops::memref::AllocaScopeOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AllocaScopeOp>().with(RegionBranchOpInterface::of::<AllocaScopeOp>());
}

impl RegionBranchOp for AllocaScopeOp {}
