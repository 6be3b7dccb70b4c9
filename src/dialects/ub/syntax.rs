//! Irregular syntax of the `ub` dialect.

use crate::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
