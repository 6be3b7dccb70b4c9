//! Verifiers of the `cf` dialect.

use crate::schema::DialectDefinition;

pub(super) fn attach(_dialect: &DialectDefinition) {}
