//! Slicing and padding.

use mlirite_core::ir::{DYNAMIC, Op, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::checker::{Checker, check, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{DynamicPadOp, DynamicSliceOp, DynamicUpdateSliceOp, PadOp, RealDynamicSliceOp, SliceOp};
use crate::shaped::checks::{product, sum};
use crate::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<SliceOp>().verify_signature(ranked(verify_slice));
    dialect
        .hooks::<DynamicSliceOp>()
        .verify_signature(ranked(verify_dynamic_slice))
        .with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<DynamicUpdateSliceOp>()
        .verify_signature(ranked(verify_dynamic_update_slice))
        .with(ConditionallySpeculatable(is_static));
    dialect.hooks::<RealDynamicSliceOp>().verify_signature(ranked(verify_dynamic_extents));
    dialect.hooks::<PadOp>().verify_signature(ranked(verify_pad));
    dialect.hooks::<DynamicPadOp>().verify_signature(ranked(verify_dynamic_pad));
}

pub(super) fn directives() -> Vec<Directive> {
    vec![Directive::new("SliceRanges", parse_ranges, print_ranges)]
}

/// `[start:limit, start:limit:stride]`.
fn parse_ranges(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let mut lists = [Vec::new(), Vec::new(), Vec::new()];
    parser.list("[", "]", |parser| {
        lists[0].push(parser.integer()?);
        parser.expect(":")?;
        lists[1].push(parser.integer()?);
        lists[2].push(if parser.eat(":") { parser.integer()? } else { 1 });
        Ok(())
    })?;
    arguments.clone_from_slice(&lists.map(|list| parser.ir.i64_array_attr(&list).into()));
    Ok(())
}

fn print_ranges(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let [starts, limits, strides] = [0, 1, 2].map(|at| numbers(printer.ir, arguments[at].attribute()));
    if starts.len() != limits.len() || starts.len() != strides.len() {
        return Err(printer.ir.op_error(op, "needs as many start indices as limits and strides"));
    }
    printer.text("[");
    printer.comma_separated(0..starts.len(), |printer, at| {
        printer.integer(starts[at]);
        printer.text(":");
        printer.integer(limits[at]);
        if strides[at] != 1 {
            printer.text(":");
            printer.integer(strides[at]);
        }
    });
    printer.text("]");
    Ok(())
}

fn verify_slice(it: Checker<'_>, op: SliceOp) -> Result<()> {
    let operand = it.tensor_of(op.operand(it.ir));
    let list = |name| it.list_for(name, operand.rank(), None);
    let (starts, limits, strides) =
        (list(SliceOp::START_INDICES)?, list(SliceOp::LIMIT_INDICES)?, list(SliceOp::STRIDES)?);
    let mut shape = Vec::new();
    for (dim, &size) in operand.shape.iter().enumerate() {
        let (start, limit, stride) = (starts[dim], limits[dim], strides[dim]);
        let is_inside = (0..=limit).contains(&start) && (size == DYNAMIC || limit <= size);
        check!(it, is_inside, "cannot take {start}:{limit} of dimension {dim}");
        check!(it, stride > 0, "expects a positive stride in dimension {dim}, but got {stride}");
        shape.push(num_integer::div_ceil(limit - start, stride));
    }
    it.check_result(&shape, operand.element)
}

/// A window of `sizes` fits in the first operand, and the operands from `first_index` on say where it starts.
fn check_window(it: Checker<'_>, sizes: &[i64], first_index: usize) -> Result<()> {
    let operands = it.all_operands();
    let (operand, indices, rank) = (operands[0], &operands[first_index..], operands[0].rank());
    check!(it, indices.len() == rank, "expects {rank} start indices, but got {}", indices.len());
    indices.iter().try_for_each(|index| it.check("start indices", *index, &[], indices[0].element))?;
    check!(it, sizes.len() == rank, "expects a window of rank {rank}, but got one of rank {}", sizes.len());
    for (dim, (&size, &limit)) in sizes.iter().zip(operand.shape).enumerate() {
        let fits = size == DYNAMIC || (size >= 0 && (limit == DYNAMIC || size <= limit));
        check!(it, fits, "has a window of size {size}, which does not fit in dimension {dim}");
    }
    Ok(())
}

fn verify_dynamic_slice(it: Checker<'_>, op: DynamicSliceOp) -> Result<()> {
    let sizes = it.list(DynamicSliceOp::SLICE_SIZES);
    check_window(it, &sizes, op.start_indices_range(it.ir).start)?;
    it.check_result(&sizes, it.tensor_of(op.operand(it.ir)).element)
}

fn verify_dynamic_update_slice(it: Checker<'_>, op: DynamicUpdateSliceOp) -> Result<()> {
    let [operand, update] = it.tensors_of([op.operand(it.ir), op.update(it.ir)]);
    check_window(it, update.shape, op.start_indices_range(it.ir).start)?;
    it.check_element("an update", update, operand.element)?;
    it.check_result(operand.shape, operand.element)
}

/// The last three operands have a number for each dimension.
fn verify_dynamic_extents(it: Checker<'_>, _: Op) -> Result<()> {
    let operands = it.all_operands();
    it.check_result(&vec![DYNAMIC; operands[0].rank()], operands[0].element)?;
    operands.iter().rev().take(3).try_for_each(|extents| it.check_extents(*extents))
}

fn verify_pad(it: Checker<'_>, op: PadOp) -> Result<()> {
    let [operand, value] = it.tensors_of([op.operand(it.ir), op.padding_value(it.ir)]);
    it.check("a padding value", value, &[], operand.element)?;
    let list = |name| it.list_for(name, operand.rank(), None);
    let (low, high, interior) =
        (list(PadOp::EDGE_PADDING_LOW)?, list(PadOp::EDGE_PADDING_HIGH)?, list(PadOp::INTERIOR_PADDING)?);
    let mut shape = Vec::new();
    for (dim, &size) in operand.shape.iter().enumerate() {
        check!(it, interior[dim] >= 0, "cannot have negative interior padding");
        let padded = sum([size, low[dim], high[dim], product([sum([size, -1]).max(0), interior[dim]])]);
        check!(it, padded >= 0 || padded == DYNAMIC, "pads dimension {dim} to the negative size {padded}");
        shape.push(padded);
    }
    it.check_result(&shape, operand.element)
}

fn verify_dynamic_pad(it: Checker<'_>, op: DynamicPadOp) -> Result<()> {
    verify_dynamic_extents(it, *op)?;
    it.check_element("a padding value", it.tensor_of(op.padding_value(it.ir)), it.result().element)
}
