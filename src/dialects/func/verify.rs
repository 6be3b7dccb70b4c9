//! Verifiers of the `func` dialect.

use crate::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
