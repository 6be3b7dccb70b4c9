//! `scf.for` and `scf.while`.

use std::iter::once;

use mlirite_core::ir::{Attr, Op, Result, Type};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::assignments::{self, Assignments};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_body, print_region, print_result_types, regions_of};

use super::YIELD;

const IS_UNSIGNED: &str = "unsignedCmp";

/// `unsigned %i = %lower to %upper step %step iter_args(%a = %b) -> (types) : type {...}`.
pub(super) fn parse_for(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if parser.eat_keyword("unsigned") {
        parser.set_property(state, IS_UNSIGNED, Attr::UNIT);
    }
    let mut carried = Assignments::default();
    carried.arguments.push(parser.argument()?);
    parser.expect("=")?;
    let lower = parser.operand()?;
    parser.expect_keyword("to")?;
    let upper = parser.operand()?;
    parser.expect_keyword("step")?;
    let step = parser.operand()?;
    if parser.eat_keyword("iter_args") {
        carried.parse(parser)?;
        parser.arrow_types(&mut state.result_types)?;
    }
    if carried.initial.len() != state.result_types.len() {
        return Err(parser.error(state.position, "mismatch in number of loop-carried values and defined values"));
    }
    let counter = if parser.eat(":") { parser.ty()? } else { Type::INDEX };
    carried.set_types(once(counter).chain(state.result_types.iter().copied()));
    parse_body(parser, state, &carried.arguments, YIELD)?;
    parser.resolve_all(&[lower, upper, step], &[counter; 3], state.position, &mut state.operands)?;
    parser.resolve_all(&carried.initial, &state.result_types, state.position, &mut state.operands)?;
    parser.optional_attr_dict(state)
}

pub(super) fn print_for(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], &[counter, ref carried @ ..]) = regions_of(ir, op)? else {
        return Err(ir.op_error(op, "expected body to have an induction variable"));
    };
    printer.text(if ir.property(op, IS_UNSIGNED).is_some() { " unsigned " } else { " " });
    printer.operand(counter);
    let mut operands = ir.operands(op);
    for (separator, operand) in [" = ", " to ", " step "].into_iter().zip(&mut operands) {
        printer.text(separator);
        printer.operand(operand);
    }
    assignments::print(printer, " iter_args", carried, operands);
    print_result_types(printer, op);
    if ir.type_of(counter) != Type::INDEX {
        printer.text("  : ");
        printer.ty(ir.type_of(counter));
    }
    print_body(printer, op, body)?;
    printer.attr_dict(op, &[IS_UNSIGNED]);
    Ok(())
}

/// `(%a = %b) : (types) -> types {...} do {...} attributes {...}`.
pub(super) fn parse_while(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut carried = Assignments::default();
    if parser.at("(") {
        carried.parse(parser)?;
    }
    let position = parser.position();
    parser.expect(":")?;
    let (inputs, results) = parser.function_type()?;
    if inputs.len() != carried.initial.len() {
        let counts = format!("expected {} got {}", carried.initial.len(), inputs.len());
        return Err(parser.error(position, format_args!("expected as many input types as operands ({counts})")));
    }
    state.result_types.extend_from_slice(results);
    parser.resolve_all(&carried.initial, inputs, position, &mut state.operands)?;
    carried.set_types(inputs.iter().copied());
    state.regions.push(parser.region(&carried.arguments)?);
    parser.expect_keyword("do")?;
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict_with_keyword(state)
}

pub(super) fn print_while(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([before, after], carried) = regions_of(ir, op)?;
    assignments::print(printer, " ", carried, ir.operands(op));
    printer.text(" : ");
    printer.functional_type(ir.operand_types(op), ir.result_types(op));
    print_region(printer, before, true)?;
    printer.text(" do ");
    printer.region(after, RegionStyle::DEFAULT)?;
    printer.attr_dict_with_keyword(op, &[]);
    Ok(())
}
