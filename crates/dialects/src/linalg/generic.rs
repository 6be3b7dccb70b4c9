//! `linalg.generic`, and the ops that stand in a body: `linalg.index` and `linalg.yield`.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::{MemoryEffects, NamesSymbols};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::bodies::regions_of;
use mlirite_core::text::shared_syntax::dictionaries::{entries_of, parse_iterator_types, print_entries, print_leading};
use mlirite_core::text::shared_syntax::subscripts::print_list;
use mlirite_core::verify::{first_mismatch, require};

use super::indexing::verify_with_given_maps;
use super::operands::{
    memory_effects, name_arguments, output_types, parse_ins_and_outs, parse_typed_operands, print_ins_and_outs,
};
use super::scalar_type;
use crate::hooks::Hooks;
use crate::ops::linalg::{GenericOp, IndexOp, MapOp, ReduceOp, YieldOp};
use crate::shaped::checks::rank;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<GenericOp>()
        .syntax(parse_generic, print_generic)
        .argument_names(|ir, region, names| name_arguments(ir, region, names, "out"))
        .verify(verify_with_given_maps)
        .with(MemoryEffects::native(memory_effects))
        .with(NamesSymbols(&[GenericOp::LIBRARY_CALL]));
    dialect.hooks::<IndexOp>().verify(verify_index);
    dialect.hooks::<YieldOp>().syntax(parse_yield, print_yield).verify(verify_yield);
}

/// `{indexing_maps = ..., iterator_types = ...} ins(...) outs(...) attrs = {...} {...} -> types`.
fn parse_generic(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.attr_dict(state)?;
    parse_iterator_types(parser, state, "linalg.iterator_type")?;
    let counts = parse_ins_and_outs(parser, state)?;
    parser.set_segment_sizes(state, &counts);
    if parser.eat_keyword("attrs") {
        parser.expect("=")?;
        parser.optional_attr_dict(state)?;
    }
    state.regions.push(parser.region(&[])?);
    parser.optional_arrow_types(&mut state.result_types)
}

fn print_generic(printer: &mut Printer<'_>, op: GenericOp) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, *op)?;
    let leading = [GenericOp::DOC, GenericOp::INDEXING_MAPS, GenericOp::ITERATOR_TYPES, GenericOp::LIBRARY_CALL];
    let others = print_leading(printer, entries_of(ir, *op, &[]), &leading);
    print_ins_and_outs(printer, *op);
    printer.text(if others.is_empty() { "" } else { " attrs = " });
    print_entries(printer, &others);
    printer.text(" ");
    printer.region(body, RegionStyle::DEFAULT)?;
    printer.optional_arrow_types(ir.result_types(*op));
    Ok(())
}

/// The `linalg` op around `op`. Other dialects' ops may have the same interface, so those give `None`.
/// So does an op that is unregistered for a property that we do not know.
fn linalg_parent(ir: &Ir, op: Op) -> Result<Option<Op>> {
    let Some(parent) = ir.parent_op(op) else { return Ok(None) };
    let dialect = ir.op_info(parent).dialect();
    let is_foreign = !matches!(dialect, "affine" | "builtin" | "func" | "memref" | "scf" | "tensor" | "vector");
    require!(ir, op, is_foreign, "expected parent op with LinalgOp interface");
    Ok((dialect == "linalg" && ir.op_info(parent).is_registered()).then_some(parent))
}

fn verify_index(ir: &Ir, op: IndexOp) -> Result<()> {
    let loops_of = |parent| match ir.op_name_text(parent) {
        MapOp::NAME | ReduceOp::NAME => ir.operand_types(parent).next().map(|first| rank(ir, first)),
        _ => ir.as_array(ir.property(parent, GenericOp::ITERATOR_TYPES)?).map(<[_]>::len),
    };
    let Some(loops) = linalg_parent(ir, *op)?.and_then(loops_of) else { return Ok(()) };
    let (dim, rule) = (op.dim(ir) as usize, "to be lower than the number of loops");
    require!(ir, op, dim < loops, "expected dim ({dim}) {rule} ({loops}) of the enclosing LinalgOp");
    Ok(())
}

fn parse_yield(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_typed_operands(parser, state).map(drop)
}

fn print_yield(printer: &mut Printer<'_>, op: YieldOp) -> Result<()> {
    let ir = printer.ir;
    let has_operands = ir.operands(*op).len() > 0;
    print_list(printer, if has_operands { " " } else { "" }, "", ir.operands(*op));
    printer.attr_dict(*op, &[]);
    printer.text(if has_operands { " : " } else { "" });
    printer.types(ir.operand_types(*op));
    Ok(())
}

fn verify_yield(ir: &Ir, op: YieldOp) -> Result<()> {
    let Some(outputs) = linalg_parent(ir, *op)?.map(|parent| output_types(ir, parent)) else { return Ok(()) };
    let (given, wanted) = (ir.operands(*op).len(), outputs.len());
    let rule = "to match the number of inits / outs operands of the enclosing LinalgOp";
    require!(ir, op, given == wanted, "expected number of yield values ({given}) {rule} ({wanted})");
    let Some((at, given, wanted)) =
        first_mismatch(ir.operand_types(*op), outputs.iter().map(|ty| scalar_type(ir, *ty)))
    else {
        return Ok(());
    };
    let (given, wanted, rule) =
        (ir.quoted(given), ir.quoted(wanted), "the element type of the enclosing linalg.generic op");
    Err(ir.op_error(*op, format_args!("type of yield operand {} ({given}) doesn't match {rule} ({wanted})", at + 1)))
}
