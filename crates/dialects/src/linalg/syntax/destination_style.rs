//! `linalg.map`, `reduce`, `transpose` and `broadcast`, which have a result for each tensor among their outputs.

use mlirite_core::ir::{Attr, InsertPoint, Ir, NewOp, Op, Result, Type, Value};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, enum_case, print_entries};

use super::body::Body;
use super::{parse_ins_and_outs, print_ins_and_outs};
use crate::shaped::{integers, is_tensor};

const DIMENSIONS: &str = "dimensions";

/// `ins(...) outs(...) list = [1, 0] {attributes}`.
fn parse_operands(parser: &mut Parser<'_>, state: &mut OpState, list: Option<&str>) -> Result<()> {
    let [inputs, outputs] = parse_ins_and_outs(parser, state)?;
    if outputs == 0 {
        return Err(parser.error(parser.position(), "expected 'outs'"));
    }
    let types = state.operands[inputs..].iter().map(|output| parser.ir.type_of(*output));
    state.result_types.extend(types.filter(|ty| is_tensor(parser.ir, *ty)));
    if let Some(list) = list {
        parser.expect_keyword(list)?;
        parser.expect("=")?;
        let mut values = Vec::new();
        parser.list("[", "]", |parser| parser.integer().map(|value| values.push(value)))?;
        parser.set_property(state, list, parser.ir.i64_array_attr(&values));
    }
    parser.optional_attr_dict(state)
}

fn print_operands(printer: &mut Printer<'_>, op: Op, list: Option<&str>) {
    print_ins_and_outs(printer, op);
    if let Some(list) = list {
        printer.text([" ", list, " = ["].concat());
        printer.comma_separated(integers(printer.ir, op, list), |printer, value| printer.integer(value));
        printer.text("] ");
    }
    printer.attr_dict(op, list.as_slice());
}

/// The operands of the one op that a short form names, from the body's `arguments`.
type PayloadOperands = fn(arguments: &[Value]) -> Vec<Value>;

fn inputs_only(arguments: &[Value]) -> Vec<Value> {
    arguments.split_last().map_or(&[][..], |(_, inputs)| inputs).to_vec()
}

fn output_first(arguments: &[Value]) -> Vec<Value> {
    arguments.last().copied().into_iter().chain(inputs_only(arguments)).collect()
}

/// Either `{ op.name {attributes} }` before the operands, or `(%arguments) {...}` after them.
fn parse_with_body(
    parser: &mut Parser<'_>,
    state: &mut OpState,
    list: Option<&str>,
    payload_operands: PayloadOperands,
) -> Result<()> {
    if !parser.eat("{") {
        parse_operands(parser, state, list)?;
        let mut arguments = Vec::new();
        parser.list("(", ")", |parser| parser.typed_argument(true).map(|argument| arguments.push(argument)))?;
        return parser.region(&arguments).map(|body| state.regions.push(body));
    }
    let (position, word) = (parser.position(), parser.keyword()?);
    let (name, attributes) = (parser.op_name(&String::from_utf8_lossy(word))?, parser.optional_dictionary()?);
    let (name, props, attributes) =
        parser.ir.sort_attributes(name, None, attributes).map_err(|error| parser.locate(position, error))?;
    parser.expect("}")?;
    parse_operands(parser, state, list)?;
    let mut body = Body::new(parser, &state.operands);
    body.location = state.location;
    let operands = &payload_operands(&body.arguments);
    let (block, output, ir) = (body.block, body.arguments[body.arguments.len() - 1], body.ir());
    let result_types: &[Type] = &[ir.type_of(output)];
    let new = NewOp { operands, result_types, props, attributes, ..NewOp::new(name, state.location) };
    let payload = ir.build_op(InsertPoint::End(block), new);
    let result = ir.result(payload, 0);
    body.finish(&[result]).map(|region| state.regions.push(region))
}

/// The op that the body consists of, if the short form can stand for it.
fn payload_of(ir: &Ir, op: Op, payload_operands: PayloadOperands) -> Option<Op> {
    let block = ir.single_block(*ir.regions(op).first()?)?;
    let (payload, terminator) = (ir.first_op(block)?, ir.last_op(block)?);
    let is_plain = ir.next_op(payload) == Some(terminator)
        && ir.regions(payload).is_empty()
        && ir.operands(payload).len() > 0
        && ir.operands(payload).eq(payload_operands(ir.arguments(block)))
        && ir.results(payload).len() == 1
        && ir.operands(terminator).eq(ir.results(payload));
    is_plain.then_some(payload)
}

fn print_with_body(
    printer: &mut Printer<'_>,
    op: Op,
    list: Option<&str>,
    payload_operands: PayloadOperands,
) -> Result<()> {
    let ir = printer.ir;
    if let Some(payload) = payload_of(ir, op, payload_operands) {
        let is_default = |name: &[u8], value: Attr| name == b"fastmath" && enum_case(ir, value) == Some("none");
        let mut entries = entries_of(ir, payload, &[]);
        entries.retain(|&(name, value)| !is_default(name, value));
        printer.text([" { ", ir.op_name_text(payload)].concat());
        print_entries(printer, &entries);
        printer.text(" }");
        print_operands(printer, op, list);
        return Ok(());
    }
    let ([body], arguments) = regions_of(ir, op)?;
    print_operands(printer, op, list);
    printer.indent();
    printer.newline();
    printer.text("(");
    printer.comma_separated(arguments, |printer, argument| printer.region_argument(*argument, &[]));
    printer.text(")");
    let outcome = print_region(printer, body, true);
    printer.dedent();
    outcome
}

pub fn parse_map(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_with_body(parser, state, None, inputs_only)
}

pub fn print_map(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    print_with_body(printer, op, None, inputs_only)
}

pub fn parse_reduce(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_with_body(parser, state, Some(DIMENSIONS), output_first)
}

pub fn print_reduce(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    print_with_body(printer, op, Some(DIMENSIONS), output_first)
}

fn movement_list(op_name: &str) -> &'static str {
    if op_name == "linalg.transpose" { "permutation" } else { DIMENSIONS }
}

/// A transpose or a broadcast, whose body yields its input.
pub fn parse_movement(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_operands(parser, state, Some(movement_list(parser.ir.name_text(state.name))))?;
    let mut body = Body::new(parser, &state.operands);
    body.location = state.location;
    let input = body.arguments[0];
    body.finish(&[input]).map(|region| state.regions.push(region))
}

pub fn print_movement(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    print_operands(printer, op, Some(movement_list(printer.ir.op_name_text(op))));
    Ok(())
}
