//! Small parts of the syntax of many dialects.

use crate::ir::{Error, ErrorKind};
use crate::schema::DialectDefinition;
use crate::text::syntax::Repeatable;

/// For a dialect whose ops, unless they have regions, print from nothing but themselves.
pub fn mark_repeatable(dialect: &DialectDefinition) {
    dialect.ops.iter().for_each(|op| _ = op.attachments.attach(Repeatable));
}

pub fn misused(directive: &str) -> Error {
    Error::new(ErrorKind::Definition, format!("custom<{directive}> is given the wrong arguments"))
}
