//! `linalg.map`, `reduce`, `transpose` and `broadcast`, which have a result for each tensor among their outputs.

use mlirite_core::ir::{Attr, InsertPoint, Ir, NewOp, Op, Result, Type, Value};
use mlirite_core::rewrite::MemoryEffects;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer, is_keyword};
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, enum_case, print_entries};
use mlirite_core::verify::require;

use super::body::Body;
use super::body_check::check_implied;
use super::named::Computation;
use super::operands::{
    check_body, memory_effects, name_arguments, output_types, parse_ins_and_outs, print_ins_and_outs,
};
use crate::hooks::Hooks;
use crate::ops::linalg::{BroadcastOp, MapOp, ReduceOp, TransposeOp, YieldOp};
use crate::shaped::checks::{as_permutation, distinct_dims, shape_text, without};
use crate::shaped::{integers, is_tensor, shape_of};

pub(super) fn attach(dialect: &DialectDefinition) {
    let name_inits = |ir: &Ir, region, names: &mut Names| name_arguments(ir, region, names, "init");
    let yields_input = |ir: &Ir, op: Op| check_implied(ir, op, Computation::Fill);
    dialect
        .hooks::<MapOp>()
        .syntax(parse_map, print_map)
        .results_named("mapped")
        .argument_names(name_inits)
        .verify_signature(verify_map);
    dialect
        .hooks::<ReduceOp>()
        .syntax(parse_reduce, print_reduce)
        .results_named("reduced")
        .argument_names(name_inits)
        .verify_signature(verify_reduce);
    dialect
        .hooks::<TransposeOp>()
        .syntax(parse_without_body, print_without_body)
        .results_named("transposed")
        .verify_signature(verify_transpose)
        .verify_regions(yields_input);
    dialect
        .hooks::<BroadcastOp>()
        .syntax(parse_without_body, print_without_body)
        .results_named("broadcasted")
        .verify_signature(verify_broadcast)
        .verify_regions(yields_input);
    for name in [MapOp::NAME, ReduceOp::NAME, TransposeOp::NAME, BroadcastOp::NAME] {
        dialect.hooks_of(name).verify(check_body).with(MemoryEffects::native(memory_effects));
    }
}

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
    // The short form has no place for a property that we do not know, and such a property makes its op unregistered.
    let is_plain = (ir.op_info(payload).is_registered() || ir.op_props(payload).is_none())
        && is_keyword(ir.op_name_text(payload).as_bytes())
        && native_properties(ir, payload).all(|(_, is_default)| is_default)
        && ir.is_a(terminator, YieldOp::NAME)
        && ir.next_op(payload) == Some(terminator)
        && ir.regions(payload).is_empty()
        && ir.operands(payload).len() > 0
        && ir.operands(payload).eq(payload_operands(ir.arguments(block)))
        && ir.results(payload).len() == 1
        && ir.operands(terminator).eq(ir.results(payload));
    is_plain.then_some(payload)
}

/// The properties of `op` that MLIR does not read from a dictionary, and whether each has its default.
fn native_properties(ir: &Ir, op: Op) -> impl Iterator<Item = (&str, bool)> {
    ir.definition_of(op).into_iter().flat_map(move |definition| {
        definition.native_properties.iter().map(move |native| {
            let defaults = ir.props_with_defaults(definition, &[]).ok().flatten();
            (native.name.as_str(), ir.property(op, &native.name) == definition.property_in(ir, defaults, &native.name))
        })
    })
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
        let mut entries = entries_of(ir, payload, &native_properties(ir, payload).map(|it| it.0).collect::<Vec<_>>());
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

fn check_shape(ir: &Ir, op: Op, what: &str, ty: Type, wanted: &[i64]) -> Result<()> {
    let fits = shape_of(ir, ty) == wanted;
    require!(ir, op, fits, "expected {what} of shape {}, but got {}", shape_text(wanted), ir.quoted(ty));
    Ok(())
}

fn checked_dimensions(ir: &Ir, op: Op, dimensions: &[i64], rank: usize) -> Result<Vec<usize>> {
    let fault = || ir.op_error(op, format_args!("dimensions should be distinct and in the range [0, {rank})"));
    distinct_dims(dimensions, rank).ok_or_else(fault)
}

fn parse_map(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_with_body(parser, state, None, inputs_only)
}

fn print_map(printer: &mut Printer<'_>, op: MapOp) -> Result<()> {
    print_with_body(printer, *op, None, inputs_only)
}

fn verify_map(ir: &Ir, op: MapOp) -> Result<()> {
    let output = ir.type_of(op.init(ir));
    ir.operand_types(*op).try_for_each(|ty| check_shape(ir, *op, "input", ty, shape_of(ir, output)))
}

fn parse_reduce(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_with_body(parser, state, Some(ReduceOp::DIMENSIONS), output_first)
}

fn print_reduce(printer: &mut Printer<'_>, op: ReduceOp) -> Result<()> {
    print_with_body(printer, *op, Some(ReduceOp::DIMENSIONS), output_first)
}

fn verify_reduce(ir: &Ir, op: ReduceOp) -> Result<()> {
    let inputs = op.inputs(ir);
    let shape = inputs.first().map_or(&[][..], |input| shape_of(ir, ir.type_of(*input)));
    inputs.iter().try_for_each(|other| check_shape(ir, *op, "input", ir.type_of(*other), shape))?;
    let reduced = without(shape, &checked_dimensions(ir, *op, &op.dimensions(ir), shape.len())?);
    output_types(ir, *op).into_iter().try_for_each(|output| check_shape(ir, *op, "init", output, &reduced))
}

fn list_property(op_name: &str) -> &'static str {
    if op_name == TransposeOp::NAME { TransposeOp::PERMUTATION } else { BroadcastOp::DIMENSIONS }
}

/// A transpose or a broadcast, whose body yields its input.
fn parse_without_body(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_operands(parser, state, Some(list_property(parser.ir.name_text(state.name))))?;
    let mut body = Body::new(parser, &state.operands);
    body.location = state.location;
    let input = body.arguments[0];
    body.finish(&[input]).map(|region| state.regions.push(region))
}

fn print_without_body(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    print_operands(printer, op, Some(list_property(printer.ir.op_name_text(op))));
    Ok(())
}

fn verify_transpose(ir: &Ir, op: TransposeOp) -> Result<()> {
    let (input, output) = (ir.type_of(op.input(ir)), ir.type_of(op.init(ir)));
    let order = as_permutation(&op.permutation(ir)).ok_or_else(|| ir.op_error(*op, "permutation is not valid"))?;
    let (shape, size) = (shape_of(ir, input), order.len());
    require!(
        ir,
        op,
        size == shape.len(),
        "size of permutation {size} does not match the argument rank {}",
        shape.len()
    );
    check_shape(ir, *op, "init", output, &order.iter().map(|dim| shape[*dim]).collect::<Vec<_>>())
}

fn verify_broadcast(ir: &Ir, op: BroadcastOp) -> Result<()> {
    let shape = shape_of(ir, ir.type_of(op.init(ir)));
    let added = checked_dimensions(ir, *op, &op.dimensions(ir), shape.len())?;
    check_shape(ir, *op, "input", ir.type_of(op.input(ir)), &without(shape, &added))
}
