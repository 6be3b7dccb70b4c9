//! Declarative assembly formats, in the language of MLIR's ODS: compiled once, then interpreted to parse and to print.

mod literal;
mod op;
mod parametric;
mod spelling;
mod start;
mod tree;

pub use literal::is_punctuation;
pub(super) use op::OpFormat;
pub(super) use parametric::ParametricFormat;

use crate::ir::{Error, ErrorKind, Result};
use crate::schema::{Attachments, DialectDefinition, OpDefinition, ParametricDefinition};

/// What is wrong with a format, in words for its author.
type Mistake = String;

/// Fails, naming the definition and the field, if a format of `dialect` is malformed or ambiguous, or leaves out
/// something that could then not be read back. Directives and other hooks must be attached by now.
pub fn check(dialect: &DialectDefinition) -> Result<()> {
    dialect.ops.iter().try_for_each(|op| check_op(op))?;
    dialect.types.iter().chain(&dialect.attributes).try_for_each(|definition| check_parametric(definition))
}

pub fn check_op(definition: &OpDefinition) -> Result<()> {
    let outcome = OpFormat::of(definition)?.map_or(Ok(()), |format| format.check(definition));
    outcome.map_err(|mistake| definition_error(&definition.name, &mistake))
}

pub fn check_parametric(definition: &ParametricDefinition) -> Result<()> {
    ParametricFormat::of(definition)?.check(definition)
}

/// The format of the definition called `name`, which is compiled on first use and then kept in its `attachments`.
fn compiled<'d, F: Send + Sync + 'static>(
    name: &str,
    attachments: &'d Attachments,
    compile: impl FnOnce() -> Result<F, Mistake>,
) -> Result<&'d F> {
    attachments.get_or_attach(compile).as_ref().map_err(|mistake| definition_error(name, mistake))
}

fn definition_error(name: &str, mistake: &str) -> Error {
    Error::new(ErrorKind::Definition, format!("syntax of '{name}': {mistake}"))
}

fn missing_directive(directive: &str) -> Mistake {
    format!("custom<{directive}> has no functions to parse and print it")
}
