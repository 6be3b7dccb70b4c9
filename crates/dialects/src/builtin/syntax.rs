//! Irregular syntax of the `builtin` dialect.

use mlirite_core::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
