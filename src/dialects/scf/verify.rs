//! Verifiers of the `scf` dialect.

use crate::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
