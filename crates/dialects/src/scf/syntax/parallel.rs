//! `scf.parallel`, `scf.forall` and its terminator.

use std::iter::repeat_n;

use mlirite_core::ir::{Ir, Op, Result, Traits, Type};
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::assignments::{self, parse_counters, print_counters};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_body, print_region, print_result_types, regions_of};
use mlirite_core::text::shared_syntax::index_list::{self, Index};

/// The properties of `scf.forall` that hold its constant bounds, in the order of its operands.
const STATIC_BOUNDS: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];

/// What is printed before the lower bounds, the upper bounds and the steps.
const BOUND_PREFIXES: [&str; 3] = [" = (", " to (", " step ("];

fn parse_operand_list(parser: &mut Parser<'_>) -> Result<Vec<Operand>> {
    let mut operands = Vec::new();
    parser.list("(", ")", |parser| parser.operand().map(|operand| operands.push(operand)))?;
    Ok(operands)
}

/// `(%i) = (%lower) to (%upper) step (%step) init (%a) -> types {...}`.
pub(super) fn parse_parallel(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let counters = parse_counters(parser)?.arguments;
    let rank = counters.len();
    for keyword in [None, Some("to"), Some("step")] {
        match keyword {
            Some(keyword) => parser.expect_keyword(keyword)?,
            None => parser.expect("=")?,
        }
        let (position, bounds) = (parser.position(), parse_operand_list(parser)?);
        if bounds.len() != rank {
            return Err(parser.error(position, format_args!("expected {rank} operands")));
        }
        parser.resolve_all(&bounds, &vec![Type::INDEX; rank], position, &mut state.operands)?;
    }
    let initial = if parser.eat_keyword("init") { parse_operand_list(parser)? } else { Vec::new() };
    parser.optional_arrow_types(&mut state.result_types)?;
    parse_body(parser, state, &counters, "scf.reduce")?;
    parser.set_segment_sizes(state, &[rank, rank, rank, initial.len()]);
    parser.optional_attr_dict(state)?;
    parser.resolve_all(&initial, &state.result_types, state.position, &mut state.operands)
}

pub(super) fn print_parallel(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], counters) = regions_of(ir, op)?;
    print_counters(printer, counters);
    let mut operands = ir.operands(op);
    for (prefix, range) in BOUND_PREFIXES.into_iter().zip(ir.operand_ranges(op).unwrap_or_default()) {
        printer.text(prefix);
        printer.operands(operands.by_ref().take(range.len()));
        printer.text(")");
    }
    if operands.len() > 0 {
        printer.text(" init (");
        printer.operands(operands);
        printer.text(")");
    }
    printer.optional_arrow_types(ir.result_types(op));
    print_region(printer, body, true)?;
    printer.attr_dict(op, &[]);
    Ok(())
}

/// `(%i) = (lower) to (upper) step (step)` or `(%i) in (upper)`, then `shared_outs(%a = %b) -> (types) {...}`.
pub(super) fn parse_forall(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut list = parse_counters(parser)?;
    let (rank, mut sizes) = (list.arguments.len(), [0; 4]);
    let mut bounds = |parser: &mut Parser<'_>, group: usize| {
        let before = state.operands.len();
        index_list::parse(parser, "(", ")", &mut state.operands)
            .inspect(|_| sizes[group] = state.operands.len() - before)
    };
    let constants = if parser.eat_keyword("in") {
        [vec![0; rank], bounds(parser, 1)?, vec![1; rank]]
    } else {
        let lower = parser.expect("=").and_then(|()| bounds(parser, 0))?;
        let upper = parser.expect_keyword("to").and_then(|()| bounds(parser, 1))?;
        [lower, upper, parser.expect_keyword("step").and_then(|()| bounds(parser, 2))?]
    };
    let position = parser.position();
    if parser.eat_keyword("shared_outs") {
        list.parse(parser)?;
        parser.optional_arrow_types(&mut state.result_types)?;
        parser.resolve_all(&list.initial, &state.result_types, position, &mut state.operands)?;
    }
    sizes[3] = list.initial.len();
    list.set_types(repeat_n(Type::INDEX, rank).chain(state.result_types.iter().copied()));
    parse_body(parser, state, &list.arguments, "scf.forall.in_parallel")?;
    for (property, constants) in STATIC_BOUNDS.into_iter().zip(constants) {
        parser.set_property(state, property, parser.ir.i64_array_attr(&constants));
    }
    parser.set_segment_sizes(state, &sizes);
    parser.optional_attr_dict(state)
}

fn constant_value(ir: &Ir, index: Index) -> Option<i64> {
    match index {
        Index::Static(constant) => Some(constant),
        Index::Dynamic(value) => {
            let op = ir.defining_op(value).filter(|op| ir.has_trait(*op, Traits::CONSTANT_LIKE))?;
            ir.as_i64(ir.property(op, "value")?)
        }
    }
}

pub(super) fn print_forall(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], arguments) = regions_of(ir, op)?;
    let mut operands = ir.operands(op);
    let bounds = STATIC_BOUNDS.map(|property| index_list::indices(ir, ir.property(op, property), &mut operands));
    let [lower, upper, steps] = &bounds;
    let (counters, shared) = arguments.split_at(upper.len().min(arguments.len()));
    print_counters(printer, counters);
    let are_all = |indices: &[Index], value| indices.iter().all(|index| constant_value(ir, *index) == Some(value));
    if are_all(lower, 0) && are_all(steps, 1) {
        index_list::print(printer, " in (", ")", upper);
    } else {
        BOUND_PREFIXES.into_iter().zip(&bounds).for_each(|(prefix, it)| index_list::print(printer, prefix, ")", it));
    }
    assignments::print(printer, " shared_outs", shared, operands);
    print_result_types(printer, op);
    print_body(printer, op, body)?;
    printer.attr_dict(op, &STATIC_BOUNDS);
    Ok(())
}

pub(super) fn parse_in_parallel(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let body = parser.region(&[])?;
    parser.ensure_block(body);
    state.regions.push(body);
    parser.optional_attr_dict(state)
}

pub(super) fn print_in_parallel(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ([body], _) = regions_of(printer.ir, op)?;
    print_region(printer, body, true)?;
    printer.attr_dict(op, &[]);
    Ok(())
}
