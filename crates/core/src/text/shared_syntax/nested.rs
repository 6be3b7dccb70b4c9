//! A dialect's attributes inside other syntax, where they go without their names.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::ir::{Attr, AttrKind, Error, ErrorKind, Interner, Result};
use crate::schema::ParametricDefinition;
use crate::text::parser::Parser;
use crate::text::printer::AttrPrinter;

fn definition(parser: &Parser<'_>, name: &str) -> Result<Arc<ParametricDefinition>> {
    let definition = parser.ir.context().lookup_attribute(name)?;
    definition.ok_or_else(|| Error::new(ErrorKind::Definition, format!("the attribute #{name} is not defined")))
}

/// The attribute called `name`, from parameters that are known to fit.
pub fn make(parser: &Parser<'_>, name: &str, parameters: &[Option<Attr>]) -> Result<Attr> {
    let name = parser.ir.parametric_name(&definition(parser, name)?);
    Ok(parser.ir.intern_attr(AttrKind::Dialect { name, parameters }))
}

pub fn parse_stripped(parser: &mut Parser<'_>, name: &str) -> Result<Attr> {
    parser.stripped_attribute(&definition(parser, name)?)
}

/// An array of the attributes called `name`, between two brackets.
pub fn parse_items(parser: &mut Parser<'_>, open: &str, name: &str, close: &str) -> Result<Attr> {
    let (definition, mut items) = (definition(parser, name)?, SmallVec::<[Attr; 8]>::new());
    parser.list(open, close, |parser| parser.stripped_attribute(&definition).map(|item| items.push(item)))?;
    Ok(parser.ir.array_attr(&items))
}

pub fn print_items(printer: &mut AttrPrinter<'_>, open: &str, array: Option<Attr>, close: &str) {
    let items = array.and_then(|array| printer.interner.as_array(array)).unwrap_or_default();
    printer.text(open);
    printer.comma_separated(items, |printer, item| printer.stripped_attribute(*item));
    printer.text(close);
}

/// Empty unless `attr` is a dialect's.
pub fn parameters_of(interner: &Interner, attr: Option<Attr>) -> &[Option<Attr>] {
    match attr.map(|attr| interner.attr(attr)) {
        Some(AttrKind::Dialect { parameters, .. }) => parameters,
        _ => &[],
    }
}

/// Empty unless `array` is an `array<i64>`.
pub fn numbers(interner: &Interner, array: Option<Attr>) -> SmallVec<[i64; 8]> {
    array.and_then(|array| interner.as_i64_array(array)).into_iter().flatten().collect()
}
