//! `reduce`.

use mlirite_core::ir::{Block, InsertPoint, Ir, Name, NewOp, Op, Region, Result, Traits, Type};
use mlirite_core::schema::{Arity, DialectDefinition};
use mlirite_core::text::parser::{OpState, Parser, TrailingLocation, Types};
use mlirite_core::text::printer::Printer;

use super::attributes::{parse_dimensions, print_dimensions};
use super::checker::Checker;
use super::elements::Elements;
use super::regions::{WITHOUT_ARGUMENTS, check_reduction, inputs, scalar_tensor};
use super::typing::Typing;
use crate::hooks::Hooks;
use crate::ops::stablehlo::{ReduceOp, ReturnOp};
use crate::shaped::checks::without;
use crate::view::List;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ReduceOp>().syntax(parse, print);
    Typing::over(Elements::USUAL)
        .infers_shapes(infer)
        .infers_without_regions()
        .checks(verify)
        .attach(dialect, &[ReduceOp::NAME]);
}

/// Whether `applies name` can stand for the body of a reduction.
fn can_be_applied(ir: &Ir, name: Name) -> bool {
    let is_binary = ir.op_definition(name).is_some_and(|it| {
        let is_single = it.operands.iter().chain(&it.results).all(|group| group.arity == Arity::Single);
        is_single && (it.operands.len(), it.results.len(), it.regions.len()) == (2, 1, 0)
    });
    is_binary && ir.name(name).dialect() == "stablehlo" && ir.name(name).traits.contains(Traits::COMMUTATIVE)
}

/// `(%x init: %zero) applies stablehlo.add across dimensions = [0] : types`; or without `applies`, and with
/// `reducer(%a: type, %b: type) {...}` at the end.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mut operands, mut initial) = (List::new(), List::new());
    if parser.at("(") {
        parser.comma_separated(|parser| {
            parser.expect("(")?;
            operands.push(parser.operand()?);
            parser.expect_keyword("init").and_then(|()| parser.expect(":"))?;
            initial.push(parser.operand()?);
            parser.expect(")")
        })?;
    }
    operands.extend_from_slice(&initial);
    let applied = if parser.eat_keyword("applies") { Some(parse_applied_name(parser)?) } else { None };
    ["across", "dimensions"].into_iter().try_for_each(|word| parser.expect_keyword(word))?;
    parser.expect("=")?;
    let dimensions = parse_dimensions(parser)?;
    parser.set_property(state, ReduceOp::DIMENSIONS, dimensions);
    parser.optional_attr_dict(state).and_then(|()| parser.expect(":"))?;
    let mut types = Types::new();
    let first_result = parser.functional_type(&mut types)?;
    let (inputs, results) = types.split_at(first_result);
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
    let (location, terminator, region) =
        (trailing.or_unknown(), parser.op_name(ReturnOp::NAME)?, parser.ir.create_region());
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

/// The op that `applies` would name, if `body` holds nothing that the short form would lose.
fn applied_op(ir: &Ir, reduce: Op, body: Block) -> Option<Op> {
    let (inner, last) = (ir.first_op(body)?, ir.last_op(body)?);
    let scalar = scalar_tensor(ir, ir.operand_types(reduce).next()?);
    let is_bare = |op| ir.op_props(op).is_none() && ir.as_dictionary(ir.op_attributes(op)).is_some_and(<[_]>::is_empty);
    let fits = ir.next_op(inner) == Some(last)
        && can_be_applied(ir, ir.op_name(inner))
        && ir.operands(inner).eq(ir.arguments(body).iter().copied())
        && ir.operand_types(inner).chain(ir.result_types(inner)).eq([scalar; 3])
        && ir.op_name_text(last) == ReturnOp::NAME
        && ir.operands(last).eq(ir.results(inner));
    (fits && is_bare(inner) && is_bare(last)).then_some(inner)
}

fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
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
    print_dimensions(printer, ir.property(op, ReduceOp::DIMENSIONS));
    printer.attr_dict(op, &[ReduceOp::DIMENSIONS]);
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

fn infer(it: Checker<'_>) -> Result<Vec<Type>> {
    let inputs = inputs(it)?;
    let dims = it.dims(ReduceOp::DIMENSIONS, &it.list(ReduceOp::DIMENSIONS), inputs[0].rank())?;
    inputs.iter().map(|input| input.with_extents(&without(&input.extents(), &dims))).collect()
}

fn verify(it: Checker<'_>) -> Result<()> {
    check_reduction(it, it.result().shape)
}
