//! Custom syntax: the attachments that give it, and the choice between a definition's own functions and its format.

use super::parser::{OpState, Parser};
use super::printer::{AttrPrinter, Names, Printer};
use crate::ir::{Attr, Ir, Op, Region, Result};
use crate::schema::{OpDefinition, ParametricDefinition};

pub type ParseOp = dyn Fn(&mut Parser<'_>, &mut OpState) -> Result<()> + Send + Sync;
pub type PrintOp = dyn Fn(&mut Printer<'_>, Op) -> Result<()> + Send + Sync;
pub type NameValues<Owner> = dyn Fn(&Ir, Owner, &mut Names) + Send + Sync;

/// An attachment of an op whose syntax no format describes. Both functions start after the op's name.
pub struct CustomSyntax {
    pub parse: Box<ParseOp>,
    pub print: Box<PrintOp>,
}

/// An attachment of an op that names its results in custom syntax, such as `%c0_i32`.
pub struct ValueNames(pub Box<NameValues<Op>>);

/// An attachment of an op that names the arguments of the blocks in each of its regions.
pub struct ArgumentNames(pub Box<NameValues<Region>>);

/// The custom syntax of an op.
#[derive(Clone, Copy)]
pub struct OpSyntax<'d>(&'d CustomSyntax);

/// `None` if the op has only generic syntax.
pub fn op_syntax(definition: &OpDefinition) -> Result<Option<OpSyntax<'_>>> {
    Ok(definition.attachments.get().map(OpSyntax))
}

impl OpSyntax<'_> {
    /// Parses what follows the op's name.
    pub fn parse(self, parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        (self.0.parse)(parser, state)
    }

    pub(super) fn print(self, printer: &mut Printer<'_>, op: Op) -> Result<()> {
        (self.0.print)(printer, op)
    }

    pub(super) fn can_print(self, ir: &Ir, op: Op) -> bool {
        ir.operand_ranges(op).is_some()
    }

    pub(super) fn is_repeatable(self) -> bool {
        false
    }
}

/// Parses what follows the name of a dialect's type or attribute.
pub fn parse_parameters(_parser: &mut Parser<'_>, _definition: &ParametricDefinition) -> Result<Vec<Option<Attr>>> {
    todo!()
}

pub(super) fn print_parameters(_: &mut AttrPrinter<'_>, _: &ParametricDefinition, _: &[Option<Attr>]) -> Result<()> {
    todo!()
}
