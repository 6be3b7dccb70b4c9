//! Custom syntax: chooses between a definition's own functions and its declarative format.

use super::parser::{OpState, Parser};
use super::printer::Printer;
use crate::ir::{Attr, Op, Result};
use crate::schema::{OpDefinition, ParametricDefinition};

pub type ParseOp = dyn Fn(&mut Parser<'_>, &mut OpState) -> Result<()> + Send + Sync;
pub type PrintOp = dyn Fn(&mut Printer<'_>, Op) -> Result<()> + Send + Sync;

/// An attachment of an op whose syntax no format describes. Both functions start after the op's name.
pub struct CustomSyntax {
    pub parse: Box<ParseOp>,
    pub print: Box<PrintOp>,
}

/// Parses what follows the name of an op in custom form.
pub fn parse_op(_parser: &mut Parser<'_>, _definition: &OpDefinition, _state: &mut OpState) -> Result<()> {
    todo!()
}

/// Parses what follows the name of a dialect's type or attribute.
pub fn parse_parameters(_parser: &mut Parser<'_>, _definition: &ParametricDefinition) -> Result<Vec<Option<Attr>>> {
    todo!()
}
