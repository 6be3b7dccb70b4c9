//! `(%argument = %initial, ...)`: region arguments with the values that they start from.

use smallvec::SmallVec;

use crate::ir::{Result, Type, Value};
use crate::text::parser::{Argument, Operand, Parser};
use crate::text::printer::Printer;

#[derive(Default)]
pub struct Assignments {
    pub arguments: SmallVec<[Argument; 4]>,
    pub initial: SmallVec<[Operand; 4]>,
}

impl Assignments {
    /// Appends to both lists.
    pub fn parse(&mut self, parser: &mut Parser<'_>) -> Result<()> {
        parser.list("(", ")", |parser| {
            self.arguments.push(parser.argument()?);
            parser.expect("=")?;
            parser.operand().map(|operand| self.initial.push(operand))
        })
    }

    /// Gives the arguments their types, in order.
    pub fn set_types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.ty = ty);
    }
}

/// Prints nothing, not even `prefix`, for no arguments.
pub fn print(printer: &mut Printer<'_>, prefix: &str, arguments: &[Value], initial: impl Iterator<Item = Value>) {
    if arguments.is_empty() {
        return;
    }
    printer.text(prefix);
    printer.text("(");
    printer.comma_separated(arguments.iter().zip(initial), |printer, (argument, initial)| {
        printer.operand(*argument);
        printer.text(" = ");
        printer.operand(initial);
    });
    printer.text(")");
}
