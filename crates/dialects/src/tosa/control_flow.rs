//! `tosa.cond_if` and `tosa.while_loop`.

use mlirite_core::ir::{Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::assignments;
use mlirite_core::text::shared_syntax::assignments::Assignments;
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};

use crate::hooks::Hooks;
use crate::ops::tosa::{IfOp, WhileOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<IfOp>().syntax(parse_if, print_if);
    dialect.hooks::<WhileOp>().syntax(parse_while, print_while);
}

fn optional_assignments(parser: &mut Parser<'_>) -> Result<Assignments> {
    let mut list = Assignments::default();
    if parser.at("(") {
        list.parse(parser)?;
    }
    Ok(list)
}

/// `(inputs) -> results`, where the inputs are the types of `list`.
fn parse_signature(parser: &mut Parser<'_>, state: &mut OpState, list: &mut Assignments) -> Result<()> {
    let (position, (inputs, results)) = (parser.position(), parser.function_type()?);
    list.set_types(inputs.iter().copied());
    state.result_types.extend(results);
    parser.resolve_all(&list.initial, inputs, position, &mut state.operands)
}

/// `%condition (%a = %x) : type (inputs) -> results {...} else {...}`. Each region declares its own arguments.
fn parse_if(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (condition, mut list) = (parser.operand()?, optional_assignments(parser)?);
    let ty = parser.colon_type()?;
    state.operands.push(parser.resolve(condition, ty)?);
    if parser.at("(") || !list.initial.is_empty() {
        parse_signature(parser, state, &mut list)?;
    } else {
        parser.optional_arrow_types(&mut state.result_types)?;
    }
    state.regions.push(parser.region(&[])?);
    state.regions.push(if parser.eat_keyword("else") { parser.region(&[])? } else { parser.ir.create_region() });
    parser.optional_attr_dict(state)
}

fn print_if(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([then, otherwise], arguments) = regions_of(ir, op)?;
    printer.text(" ");
    printer.operand(ir.operand(op, 0));
    assignments::print(printer, " ", arguments, ir.operands(op).skip(1));
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1));
    if ir.operands(op).len() > 1 {
        printer.text(" ");
        printer.functional_type(ir.operand_types(op).skip(1), ir.result_types(op));
    } else {
        printer.optional_arrow_types(ir.result_types(op));
    }
    printer.text(" ");
    printer.region(then, RegionStyle::DEFAULT)?;
    if ir.entry_block(otherwise).is_some() {
        printer.text(" else ");
        printer.region(otherwise, RegionStyle::DEFAULT)?;
    }
    printer.attr_dict(op, &[]);
    Ok(())
}

/// `(%a = %x) : (inputs) -> results {...} do {...} attributes {...}`.
fn parse_while(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut list = optional_assignments(parser)?;
    parser.expect(":")?;
    parse_signature(parser, state, &mut list)?;
    state.regions.push(parser.region(&list.arguments)?);
    parser.expect_keyword("do")?;
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict_with_keyword(state)
}

fn print_while(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([condition, body], arguments) = regions_of(ir, op)?;
    assignments::print(printer, " ", arguments, ir.operands(op));
    printer.text(" : ");
    printer.functional_type(ir.operand_types(op), ir.result_types(op));
    print_region(printer, condition, true)?;
    printer.text(" do ");
    printer.region(body, RegionStyle::DEFAULT)?;
    printer.attr_dict_with_keyword(op, &[]);
    Ok(())
}
