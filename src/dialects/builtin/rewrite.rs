//! Folds and patterns of the `builtin` dialect.

use crate::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
