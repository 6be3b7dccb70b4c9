//! The ops whose syntax no format describes: `constant`, `reduce` and `while`.

use std::sync::Arc;

use mlirite_core::ir::{Block, InsertPoint, Ir, Name, NewOp, Op, Region, Result, Traits, Type, TypeKind};
use mlirite_core::schema::{Arity, DialectDefinition, OpDefinition};
use mlirite_core::text::parser::{OpState, Parser, TrailingLocation};
use mlirite_core::text::printer::{Names, Printer, RegionStyle};
use mlirite_core::text::shared_syntax::assignments::{self, Assignments};
use mlirite_core::text::syntax::{ArgumentNames, CustomSyntax, Repeatable, ValueNames};

use super::attributes::{parse_dimensions, print_dimensions};

const RETURN: &str = "stablehlo.return";
const WITHOUT_ARGUMENTS: RegionStyle = RegionStyle { entry_arguments: false, ..RegionStyle::DEFAULT };

pub(super) fn attach(dialect: &DialectDefinition) {
    name_results(dialect);
    dialect.ops.iter().for_each(|op| _ = op.attachments.attach(Repeatable));
    attach_constant(dialect, "stablehlo.constant");
    dialect.attach_to_op("stablehlo.constant", ValueNames(Box::new(name_constant)));
    dialect.attach_to_op(
        "stablehlo.reduce",
        CustomSyntax { parse: Box::new(parse_reduce), print: Box::new(print_reduce) },
    );
    dialect
        .attach_to_op("stablehlo.while", CustomSyntax { parse: Box::new(parse_while), print: Box::new(print_while) });
    dialect.attach_to_op("stablehlo.while", ArgumentNames(Box::new(name_loop_arguments)));
}

/// Names the results of each op with several result fields, and no regions, after those fields, as TableGen does.
pub fn name_results(dialect: &DialectDefinition) {
    let name = |ir: &Ir, op, names: &mut Names| {
        let fields = ir.definition_of(op).map_or(&[][..], |definition| &definition.results);
        ir.results(op).zip(fields).for_each(|(result, field)| names.set(result, &field.name));
    };
    let has_several = |op: &&Arc<OpDefinition>| op.results.len() > 1 && op.regions.is_empty();
    dialect.ops.iter().filter(has_several).for_each(|op| _ = op.attachments.attach(ValueNames(Box::new(name))));
}

pub fn attach_constant(dialect: &DialectDefinition, op: &str) {
    dialect.attach_to_op(op, CustomSyntax { parse: Box::new(parse_constant), print: Box::new(print_constant) });
}

/// `{attributes} value`; or generic syntax without the quotes, if the result has another type than the value.
fn parse_constant(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if parser.eat("(") {
        parser.expect(")")?;
        if parser.eat("<") {
            parser.optional_attr_dict(state).and_then(|()| parser.expect(">"))?;
        }
        parser.optional_attr_dict(state)?;
        [":", "(", ")", "->"].into_iter().try_for_each(|mark| parser.expect(mark))?;
        return parser.ty().map(|ty| state.result_types.push(ty));
    }
    parser.optional_attr_dict(state)?;
    let (position, value) = (parser.position(), parser.attribute()?);
    let ty = parser.ir.type_of_attr(value).filter(|ty| parser.ir.ty(*ty).shape().is_some());
    state.result_types.push(ty.ok_or_else(|| parser.error(position, "invalid kind of attribute specified"))?);
    parser.set_property(state, "value", value);
    Ok(())
}

fn print_constant(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let value = ir.property(op, "value").filter(|value| ir.result_types(op).eq(ir.type_of_attr(*value)));
    let Some(value) = value else { return printer.generic_op(op) };
    printer.attr_dict(op, &["value"]);
    printer.text(" ");
    printer.attribute(value);
    Ok(())
}

fn name_constant(ir: &Ir, op: Op, names: &mut Names) {
    for result in ir.results(op) {
        names.set(result, if ir.element_or_self(ir.type_of(result)).as_integer().is_some() { "c" } else { "cst" });
    }
}

/// Whether `applies name` can stand for the body of a reduction.
fn can_be_applied(ir: &Ir, name: Name) -> bool {
    let is_binary = ir.op_definition(name).is_some_and(|it| {
        let is_single = it.operands.iter().chain(&it.results).all(|group| group.arity == Arity::Single);
        is_single && (it.operands.len(), it.results.len(), it.regions.len()) == (2, 1, 0)
    });
    is_binary && ir.name(name).dialect() == "stablehlo" && ir.name(name).traits.contains(Traits::COMMUTATIVE)
}

fn scalar_tensor(ir: &Ir, ty: Type) -> Type {
    ir.intern_type(TypeKind::Tensor { shape: &[], element: ir.element_or_self(ty), encoding: None })
}

/// `(%x init: %zero) applies stablehlo.add across dimensions = [0] : types`; or without `applies`, and with
/// `reducer(%a: type, %b: type) {...}` at the end.
fn parse_reduce(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mut operands, mut initial) = (Vec::new(), Vec::new());
    if parser.at("(") {
        parser.comma_separated(|parser| {
            parser.expect("(")?;
            operands.push(parser.operand()?);
            parser.expect_keyword("init").and_then(|()| parser.expect(":"))?;
            initial.push(parser.operand()?);
            parser.expect(")")
        })?;
    }
    operands.append(&mut initial);
    let applied = if parser.eat_keyword("applies") { Some(parse_applied_name(parser)?) } else { None };
    ["across", "dimensions"].into_iter().try_for_each(|word| parser.expect_keyword(word))?;
    parser.expect("=")?;
    let dimensions = parse_dimensions(parser)?;
    parser.set_property(state, "dimensions", dimensions);
    parser.optional_attr_dict(state).and_then(|()| parser.expect(":"))?;
    let (inputs, results) = parser.function_type()?;
    parser.resolve_all(&operands, inputs, state.position, &mut state.operands)?;
    state.result_types.extend(results);
    let body = match (applied, inputs.first()) {
        (Some(name), Some(input)) => applying_body(parser, state, name, scalar_tensor(parser.ir, *input))?,
        (Some(_), None) => return Err(parser.error(state.position, "input types missing in reduce-op function type")),
        (None, _) => parse_reducer(parser)?,
    };
    state.regions.push(body);
    Ok(())
}

fn parse_applied_name(parser: &mut Parser<'_>) -> Result<Name> {
    let (position, word) = (parser.position(), parser.keyword()?);
    let name = parser.op_name(&String::from_utf8_lossy(word))?;
    let message = "expected the inner-op to be a commutative binary-op from the stablehlo dialect";
    if can_be_applied(parser.ir, name) { Ok(name) } else { Err(parser.error(position, message)) }
}

/// The body that `applies name` stands for. All of it has the location of the reduction.
fn applying_body(parser: &mut Parser<'_>, state: &OpState, name: Name, ty: Type) -> Result<Region> {
    let trailing = parser.peek_with(Parser::optional_location)?.unwrap_or(TrailingLocation::Known(state.location));
    let (location, terminator, region) = (trailing.or_unknown(), parser.op_name(RETURN)?, parser.ir.create_region());
    let block = parser.ir.append_block(region);
    let operands = &[(); 2].map(|()| parser.ir.add_argument(block, ty, location));
    let end = InsertPoint::End(block);
    let inner = parser.ir.build_op(end, NewOp { operands, result_types: &[ty], ..NewOp::new(name, location) });
    let last =
        parser.ir.build_op(end, NewOp { operands: &[parser.ir.result(inner, 0)], ..NewOp::new(terminator, location) });
    operands.iter().for_each(|argument| parser.locate_argument_later(*argument, trailing));
    [inner, last].into_iter().for_each(|op| parser.locate_op_later(op, trailing));
    Ok(region)
}

fn parse_reducer(parser: &mut Parser<'_>) -> Result<Region> {
    let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
    parser.expect_keyword("reducer")?;
    while parser.eat("(") {
        firsts.push(parser.typed_argument(false)?);
        parser.expect(",")?;
        seconds.push(parser.typed_argument(false)?);
        parser.expect(")")?;
    }
    parser.region(&[firsts, seconds].concat())
}

/// The op that `applies` would name, if that says all there is in `body`.
fn applied_op(ir: &Ir, reduce: Op, body: Block) -> Option<Op> {
    let (inner, last) = (ir.first_op(body)?, ir.last_op(body)?);
    let scalar = scalar_tensor(ir, ir.operand_types(reduce).next()?);
    let is_bare = |op| ir.op_props(op).is_none() && ir.as_dictionary(ir.op_attributes(op)).is_some_and(<[_]>::is_empty);
    let fits = ir.next_op(inner) == Some(last)
        && can_be_applied(ir, ir.op_name(inner))
        && ir.operands(inner).eq(ir.arguments(body).iter().copied())
        && ir.operand_types(inner).chain(ir.result_types(inner)).eq([scalar; 3])
        && ir.op_name_text(last) == RETURN
        && ir.operands(last).eq(ir.results(inner));
    (fits && is_bare(inner) && is_bare(last)).then_some(inner)
}

fn print_reduce(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let (region, count) = (ir.regions(op)[0], ir.operands(op).len() / 2);
    let Some(body) = ir.entry_block(region).filter(|body| ir.arguments(*body).len() == 2 * count) else {
        return Err(ir.op_error(op, "needs a body with an argument for each operand"));
    };
    printer.comma_separated(0..count, |printer, at| {
        printer.text("(");
        printer.operand(ir.operand(op, at));
        printer.text(" init: ");
        printer.operand(ir.operand(op, count + at));
        printer.text(")");
    });
    let applied = applied_op(ir, op, body);
    if let Some(inner) = applied {
        printer.text(" applies ");
        printer.text(ir.op_name_text(inner));
    }
    printer.text(" across dimensions = ");
    print_dimensions(printer, ir.property(op, "dimensions"));
    printer.attr_dict(op, &["dimensions"]);
    printer.text(" : ");
    printer.functional_type(ir.operand_types(op), ir.result_types(op));
    if applied.is_some() {
        return Ok(());
    }
    printer.newline();
    printer.text(" reducer");
    for at in 0..count {
        printer.text("(");
        printer.comma_separated([at, count + at], |printer, at| printer.region_argument(ir.arguments(body)[at], &[]));
        printer.text(") ");
    }
    printer.text(" ");
    printer.region(region, WITHOUT_ARGUMENTS)
}

/// `(%argument = %initial) : types attributes {...} cond {...} do {...}`.
fn parse_while(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut carried = Assignments::default();
    carried.parse(parser)?;
    if !carried.initial.is_empty() {
        parser.expect(":").and_then(|()| parser.types(&mut state.result_types))?;
    }
    parser.resolve_all(&carried.initial, &state.result_types, state.position, &mut state.operands)?;
    carried.set_types(state.result_types.iter().copied());
    parser.optional_attr_dict_with_keyword(state)?;
    for word in ["cond", "do"] {
        parser.expect_keyword(word)?;
        state.regions.push(parser.region(&carried.arguments)?);
    }
    Ok(())
}

fn print_while(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let entries: Vec<Block> = ir.regions(op).iter().filter_map(|region| ir.entry_block(*region)).collect();
    if entries.len() != 2 || entries.iter().any(|entry| ir.arguments(*entry).len() != ir.operands(op).len()) {
        return Err(ir.op_error(op, "needs two regions with an argument for each operand"));
    }
    assignments::print(printer, "", ir.arguments(entries[1]), ir.operands(op));
    printer.text(if ir.operands(op).len() == 0 { "()" } else { " : " });
    printer.types(ir.operand_types(op));
    printer.attr_dict_with_keyword(op, &[]);
    printer.newline();
    for (word, region) in ["cond ", " do "].into_iter().zip(ir.regions(op)) {
        printer.text(word);
        printer.region(*region, WITHOUT_ARGUMENTS)?;
    }
    Ok(())
}

fn name_loop_arguments(ir: &Ir, region: Region, names: &mut Names) {
    let arguments = ir.entry_block(region).map_or(&[][..], |entry| ir.arguments(entry));
    arguments.iter().for_each(|argument| names.set(*argument, "iterArg"));
}
