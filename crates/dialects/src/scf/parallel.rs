//! `scf.parallel`, and the `scf.reduce` that ends it.

use mlirite_core::ir::{Ir, Op, Region, Result, Type, Value};
use mlirite_core::rewrite::{LoopLikeOpInterface, RegionBranchOp, RegionBranchOpInterface, RegionSuccessors, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::assignments::{parse_counters, print_counters};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_region, regions_of};
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::{first_mismatch, require};

use super::edges::check_terminator;
use super::nest::{self, BOUND_PREFIXES, Nest, body, is_malformed, trivial_dimensions};
use super::{Values, block_of};
use crate::hooks::Hooks;
use crate::ops::scf::{ParallelOp, ReduceOp, ReduceReturnOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<ParallelOp>()
        .syntax(parse, print)
        .with(UnreadableSyntax(is_unreadable))
        .verify(verify)
        .with(RegionBranchOpInterface::of::<ParallelOp>())
        .with(LoopLikeOpInterface { parts: nest::parts, counts_in_any_integer: false })
        .patterns::<Op>(&[("scf.trivial-dimensions", trivial_dimensions), ("scf.merge-nested-parallel", merge_nested)]);
    dialect.hooks::<ReduceOp>().verify_regions(verify_reduce);
    dialect.hooks::<ReduceReturnOp>().verify(verify_return);
}

impl RegionBranchOp for ParallelOp {
    fn successor_regions(self, ir: &Ir, _: Option<Region>) -> RegionSuccessors {
        nest::successor_regions(self.region(ir))
    }
}

fn parse_operand_list(parser: &mut Parser<'_>) -> Result<Vec<Operand>> {
    let mut operands = Vec::new();
    parser.list("(", ")", |parser| parser.operand().map(|operand| operands.push(operand)))?;
    Ok(operands)
}

/// `(%i) = (%lower) to (%upper) step (%step) init (%a) -> types {...}`.
fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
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
    parse_body(parser, state, &counters, ReduceOp::NAME)?;
    parser.set_segment_sizes(state, &[rank, rank, rank, initial.len()]);
    parser.optional_attr_dict(state)?;
    parser.resolve_all(&initial, &state.result_types, state.position, &mut state.operands)
}

/// The syntax has one count for the bounds and the steps, and takes the types of the initial values from the results.
fn is_unreadable(ir: &Ir, op: Op) -> bool {
    ir.operand_ranges(op).is_none_or(|groups| {
        let rank = groups[0].len();
        groups[1..3].iter().any(|it| it.len() != rank) || !ir.operand_types(op).skip(3 * rank).eq(ir.result_types(op))
    })
}

fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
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

fn verify(ir: &Ir, parallel: ParallelOp) -> Result<()> {
    let op = *parallel;
    let (steps, inits, block) = (parallel.step(ir), parallel.init_vals(ir), body(ir, op));
    let (rank, arguments) = (steps.len(), ir.arguments(block).len());
    require!(ir, op, rank > 0, "needs at least one tuple element for lowerBound, upperBound and step");
    let constant = |step: &Value| ir.as_i64(ir.constant_value(*step)?);
    let are_positive = steps.iter().all(|step| constant(step).is_none_or(|step| step > 0));
    require!(ir, op, are_positive, "constant step operand must be positive");
    require!(
        ir,
        op,
        arguments == rank,
        "expects the same number of induction variables: {arguments} as bound and step values: {rank}"
    );
    let are_indices = ir.argument_types(block).all(|ty| ty == Type::INDEX);
    require!(ir, op, are_indices, "expects arguments for the induction variable to be of index type");
    let last = *check_terminator::<ReduceOp>(ir, op, parallel.region(ir), "body")?;
    let results = ir.results(op).len();
    for (noun, count) in [("reductions", ir.region_count(last)), ("initial values", inits.len())] {
        require!(
            ir,
            op,
            results == count,
            "expects number of results: {results} to be the same as number of {noun}: {count}"
        );
    }
    let mismatch = first_mismatch(ir.operand_types(last), ir.result_types(op));
    if let Some((at, operand, result)) = mismatch.filter(|_| ir.operand_uses(last).len() == results) {
        let (operand, result) = (ir.quoted(operand), ir.quoted(result));
        let message = format!(
            "expects type of {at}-th reduction operand: {operand} to be the same as the {at}-th result type: {result}"
        );
        return Err(ir.op_error(last, message));
    }
    Ok(())
}

fn verify_reduce(ir: &Ir, op: Op) -> Result<()> {
    let (regions, operands) = (ir.region_count(op), ir.operand_uses(op).len());
    require!(
        ir,
        op,
        regions == operands,
        "expects number of reduction regions: {regions} to be the same as number of reduction operands: {operands}"
    );
    for (at, ty) in ir.operand_types(op).enumerate() {
        let block = block_of(ir, ir.regions(op)[at]);
        let fits = ir.argument_types(block).eq([ty, ty]);
        require!(
            ir,
            op,
            fits,
            "expected two block arguments with type {} in the {at}-th reduction region",
            ir.quoted(ty)
        );
        let returns = ir.last_op(block).and_then(|last| ir.cast::<ReduceReturnOp>(last)).is_some();
        require!(ir, op, returns, "reduction bodies must be terminated with an 'scf.reduce.return' op");
    }
    Ok(())
}

fn verify_return(ir: &Ir, op: Op) -> Result<()> {
    let Some(wanted) = ir.op_block(op).and_then(|block| ir.argument_types(block).next()) else { return Ok(()) };
    require!(
        ir,
        op,
        ir.operand_types(op).eq([wanted]),
        "must have type {} (the type of the reduction inputs)",
        ir.quoted(wanted)
    );
    Ok(())
}

/// A loop that holds nothing but another, whose bounds do not depend on it, is one loop with all their dimensions.
fn merge_nested(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let block = body(rw, op);
    let is_sole_loop = |inner: &Op| rw.cast::<ParallelOp>(*inner).is_some() && rw.next_op(*inner) == rw.last_op(block);
    let Some(inner) = rw.first_op(block).filter(is_sole_loop) else { return Ok(false) };
    let reduces = [op, inner].iter().any(|it| !rw.results(*it).is_empty());
    if reduces
        || is_malformed(rw, op)
        || is_malformed(rw, inner)
        || rw.operands(inner).any(|value| rw.value_block(value) == Some(block))
    {
        return Ok(false);
    }
    let (mut nest, inner_block) = (Nest::of(rw, op), body(rw, inner));
    nest.dimensions.extend(Nest::of(rw, inner).dimensions);
    nest.write(rw, op)?;
    let counters = Values::from_slice(rw.arguments(inner_block));
    let counters: Values =
        counters.into_iter().map(|it| rw.ir.add_argument(block, Type::INDEX, rw.ir.value_location(it))).collect();
    rw.replace_with_block(inner, inner_block, &counters).map(|()| true)
}
