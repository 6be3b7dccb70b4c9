//! `%base[%i, %j]`, and other lists of `index` operands.

use smallvec::SmallVec;

use crate::ir::{Result, Type, Value};
use crate::text::parser::{OpState, Operand, Parser};
use crate::text::printer::Printer;

pub type Values = SmallVec<[Value; 4]>;

pub fn parse_index(parser: &mut Parser<'_>) -> Result<Value> {
    parser.operand().and_then(|operand| parser.resolve(operand, Type::INDEX))
}

pub fn parse_indices(parser: &mut Parser<'_>, open: &str, close: &str) -> Result<Values> {
    let mut indices = Values::new();
    parser.list(open, close, |parser| parse_index(parser).map(|index| indices.push(index)))?;
    Ok(indices)
}

/// Any number of `, %index`.
pub fn parse_trailing_indices(parser: &mut Parser<'_>) -> Result<Values> {
    let mut indices = Values::new();
    while parser.eat(",") && parser.at_operand() {
        indices.push(parse_index(parser)?);
    }
    Ok(indices)
}

/// `, %operand`, if a comma comes next.
pub fn parse_trailing_operand(parser: &mut Parser<'_>) -> Result<Option<Operand>> {
    parser.eat(",").then(|| parser.operand()).transpose()
}

/// Exactly `N` types after a colon.
pub fn parse_types<const N: usize>(parser: &mut Parser<'_>, fault: &str) -> Result<[Type; N]> {
    let (position, mut types) = (parser.position(), SmallVec::<[Type; N]>::new());
    parser.expect(":")?;
    parser.types(&mut types)?;
    types.into_inner().map_err(|_| parser.error(position, fault))
}

pub fn print_list(printer: &mut Printer<'_>, open: &str, close: &str, values: impl IntoIterator<Item = Value>) {
    printer.text(open);
    printer.operands(values);
    printer.text(close);
}

/// An operand with its indices. Its type comes later in the text.
pub struct Subscript {
    pub base: Operand,
    pub indices: Values,
}

impl Subscript {
    pub fn parse(parser: &mut Parser<'_>) -> Result<Self> {
        Ok(Self { base: parser.operand()?, indices: parse_indices(parser, "[", "]")? })
    }

    /// Appends the base, which has the type `ty`, and then the indices to the op's operands.
    pub fn add_to(&self, parser: &mut Parser<'_>, state: &mut OpState, ty: Type) -> Result<()> {
        state.operands.push(parser.resolve(self.base, ty)?);
        state.operands.extend_from_slice(&self.indices);
        Ok(())
    }

    /// The first of `operands` is the base.
    pub fn print(printer: &mut Printer<'_>, operands: impl IntoIterator<Item = Value>) {
        let mut operands = operands.into_iter();
        printer.operands(operands.next());
        print_list(printer, "[", "]", operands);
    }
}
