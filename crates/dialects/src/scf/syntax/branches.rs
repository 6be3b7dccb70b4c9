//! `scf.if`, `scf.execute_region`, and the cases of `scf.index_switch`.

use mlirite_core::ir::{Attr, Op, Result, Type};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{
    parse_branches, print_branches, print_region, print_result_types, regions_of,
};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Parsed, Printed};

use super::YIELD;

const NO_INLINE: &str = "no_inline";

/// `%condition -> (types) {...} else {...}`.
pub(super) fn parse_if(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let condition = parser.operand()?;
    state.operands.push(parser.resolve(condition, Type::I1)?);
    parse_branches(parser, state, YIELD)
}

pub(super) fn print_if(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    printer.text(" ");
    printer.operands(ir.operands(op));
    print_result_types(printer, op);
    print_branches(printer, op)?;
    printer.attr_dict(op, &[]);
    Ok(())
}

/// `-> types no_inline {...}`.
pub(super) fn parse_execute_region(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.optional_arrow_types(&mut state.result_types)?;
    if parser.eat_keyword(NO_INLINE) {
        parser.set_property(state, NO_INLINE, Attr::UNIT);
    }
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict(state)
}

pub(super) fn print_execute_region(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, op)?;
    printer.optional_arrow_types(ir.result_types(op));
    if ir.property(op, NO_INLINE).is_some() {
        printer.text(" no_inline");
    }
    print_region(printer, body, true)?;
    printer.attr_dict(op, &[NO_INLINE]);
    Ok(())
}

const CASES: &str = "SwitchCases";

/// `case 1 {...} case 2 {...}`.
pub(super) fn parse_cases(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Attribute(cases), Parsed::Regions(regions)] = arguments else { return Err(misused(CASES)) };
    let mut values = Vec::new();
    while parser.eat_keyword("case") {
        values.push(parser.integer()?);
        regions.push(parser.region(&[])?);
    }
    *cases = Some(parser.ir.i64_array_attr(&values));
    Ok(())
}

pub(super) fn print_cases(printer: &mut Printer<'_>, _op: Op, arguments: &[Printed]) -> Result<()> {
    let [Printed::Attribute(cases), Printed::Regions(regions)] = arguments else { return Err(misused(CASES)) };
    let ir = printer.ir;
    for (value, region) in cases.and_then(|cases| ir.as_i64_array(cases)).into_iter().flatten().zip(regions) {
        printer.newline();
        printer.text("case ");
        printer.integer(value);
        print_region(printer, *region, true)?;
    }
    Ok(())
}
