//! The regions of loops and conditionals, whose arguments and terminators custom syntax may leave out.

use crate::ir::{Attr, Ir, Op, Region, Result, Value};
use crate::text::parser::{Argument, OpState, Parser};
use crate::text::printer::{Printer, RegionStyle};

/// Reads the op's next region, whose `terminator` may be left out.
pub fn parse_body(
    parser: &mut Parser<'_>,
    state: &mut OpState,
    arguments: &[Argument],
    terminator: &str,
) -> Result<()> {
    let region = parser.region(arguments)?;
    state.regions.push(region);
    parser.ensure_terminator(region, terminator, state.location)
}

/// Prints a region whose arguments the op has shown. An op without results leaves out a bare terminator.
pub fn print_body(printer: &mut Printer<'_>, op: Op, region: Region) -> Result<()> {
    let ir = printer.ir;
    let terminator = ir.last_block(region).and_then(|block| ir.last_op(block));
    let is_bare = |it| ir.op_attributes(it) == Attr::EMPTY_DICTIONARY && ir.walk(it).nth(1).is_none();
    print_region(printer, region, !terminator.is_none_or(is_bare) || !ir.results(op).is_empty())
}

/// Prints a space, and a region without the label of its entry block.
pub fn print_region(printer: &mut Printer<'_>, region: Region, terminators: bool) -> Result<()> {
    printer.text(" ");
    printer.region(region, RegionStyle { entry_arguments: false, terminators, ..RegionStyle::DEFAULT })
}

/// The regions of `op`, and the arguments of the first.
pub fn regions_of<const N: usize>(ir: &Ir, op: Op) -> Result<([Region; N], &[Value])> {
    let regions: [Region; N] =
        ir.regions(op).try_into().map_err(|_| ir.op_error(op, format_args!("requires {N} regions")))?;
    Ok((regions, ir.entry_block(regions[0]).map_or(&[], |entry| ir.arguments(entry))))
}

/// ` -> (types)`, always in brackets, or nothing for an op without results.
pub fn print_result_types(printer: &mut Printer<'_>, op: Op) {
    let ir = printer.ir;
    if !ir.results(op).is_empty() {
        printer.text(" -> (");
        printer.types(ir.result_types(op));
        printer.text(")");
    }
}

/// `-> types {...} else {...} {attributes}`, which follows a condition.
pub fn parse_branches(parser: &mut Parser<'_>, state: &mut OpState, terminator: &str) -> Result<()> {
    parser.optional_arrow_types(&mut state.result_types)?;
    parse_body(parser, state, &[], terminator)?;
    if parser.eat_keyword("else") {
        parse_body(parser, state, &[], terminator)?;
    } else {
        state.regions.push(parser.ir.create_region());
    }
    parser.optional_attr_dict(state)
}

/// ` {...} else {...}`.
pub fn print_branches(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ([then, otherwise], _) = regions_of(printer.ir, op)?;
    print_body(printer, op, then)?;
    if printer.ir.entry_block(otherwise).is_none() {
        return Ok(());
    }
    printer.text(" else");
    print_body(printer, op, otherwise)
}
