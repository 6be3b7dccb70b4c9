//! Irregular syntax of the `ub` dialect.

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
