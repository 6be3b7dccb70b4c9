//! `tosa.cond_if` and `tosa.while_loop`.

use mlirite_core::ir::{Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::assignments;
use mlirite_core::text::shared_syntax::assignments::Assignments;
use mlirite_core::text::shared_syntax::bodies::regions_of;
use mlirite_core::verify::have_compatible_shapes;

use super::checker::{Checker, Checks};
use crate::fields::check;
use crate::hooks::Hooks;
use crate::ops::tosa::{IfOp, WhileOp, YieldOp};
use crate::scf::while_loop;

pub(super) const CHECKS: Checks = &[("cond_if", "", verify_if), ("while_loop", "", verify_while)];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<IfOp>().syntax(parse_if, print_if);
    dialect.hooks::<WhileOp>().syntax(while_loop::parse, while_loop::print);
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

/// The types of a region's arguments, and those that it yields.
fn region_types(it: &Checker<'_>, region: usize) -> (Vec<Type>, Option<Vec<Type>>) {
    let (ir, entry) = (it.ir, it.ir.entry_block(it.ir.regions(it.op)[region]));
    let last = entry.and_then(|entry| ir.last_op(entry)).filter(|last| ir.is_a(*last, YieldOp::NAME));
    (
        entry.into_iter().flat_map(|entry| ir.argument_types(entry)).collect(),
        last.map(|last| ir.operand_types(last).collect()),
    )
}

fn require_alike(it: &Checker<'_>, given: &[Type], what: &str, field: &str) -> Result<()> {
    let wanted = it.types(field);
    check!(it, given.len() == wanted.len(), "require same number of values in {what} and '{field}'");
    for (&given, wanted) in given.iter().zip(wanted) {
        let fits = it.ir.element_or_self(given) == it.ir.element_or_self(wanted);
        check!(it, fits, "require same element type for {what} and '{field}'");
        check!(it, have_compatible_shapes(it.ir, [given, wanted]), "require same shapes for {what} and '{field}'");
    }
    Ok(())
}

fn require_one_element(it: &Checker<'_>, ty: Type, what: &str) -> Result<()> {
    let fits = it.ir.element_count(ty).is_none_or(|count| count == 1);
    check!(it, fits, "{what} must be a size 1 tensor, got {}", it.ir.quoted(ty));
    Ok(())
}

fn verify_if(it: &Checker<'_>) -> Result<()> {
    for (region, name) in ["then_graph", "else_graph"].into_iter().enumerate() {
        let (arguments, yielded) = region_types(it, region);
        require_alike(it, &arguments, &format!("'{name}' arguments"), "input_list")?;
        yielded.map_or(Ok(()), |types| require_alike(it, &types, &format!("'{name}' results"), "output_list"))?;
    }
    require_one_element(it, it.ty("condition"), "'condition'")
}

fn verify_while(it: &Checker<'_>) -> Result<()> {
    let ((tested, condition), (carried, next)) = (region_types(it, 0), region_types(it, 1));
    require_alike(it, &it.types("input_list"), "'input_list'", "output_list")?;
    require_alike(it, &tested, "'cond_graph' arguments", "input_list")?;
    require_alike(it, &carried, "'body_graph' arguments", "input_list")?;
    next.map_or(Ok(()), |types| require_alike(it, &types, "'body_graph' results", "input_list"))?;
    let Some(condition) = condition else { return Ok(()) };
    check!(it, condition.len() == 1, "require 'cond_graph' only have one result");
    let is_boolean = it.ir.element_or_self(condition[0]).integer_width() == Some(1);
    check!(it, is_boolean, "'cond_graph' result must be a boolean tensor, got {}", it.ir.quoted(condition[0]));
    require_one_element(it, condition[0], "'cond_graph' result")
}
