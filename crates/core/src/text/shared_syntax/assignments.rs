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

/// `(%i, %j)`, as the first arguments of the body.
pub fn parse_counters(parser: &mut Parser<'_>) -> Result<Assignments> {
    let mut list = Assignments::default();
    parser.list("(", ")", |parser| parser.argument().map(|argument| list.arguments.push(argument)))?;
    list.set_types(std::iter::repeat(Type::INDEX));
    Ok(list)
}

pub fn print_counters(printer: &mut Printer<'_>, counters: &[Value]) {
    printer.text(" (");
    printer.operands(counters.iter().copied());
    printer.text(")");
}
