//! The `ub` dialect has no rule that its definitions do not state.

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
