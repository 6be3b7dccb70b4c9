//! Slicing and padding.

use mlirite_core::ir::{DYNAMIC, Op, Result, Type};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::checker::{Checker, check};
use super::elements::Elements;
use super::tensors::Extent;
use super::typing::Typing;
use crate::hooks::Hooks;
use crate::ops::stablehlo::{DynamicPadOp, DynamicSliceOp, DynamicUpdateSliceOp, PadOp, RealDynamicSliceOp, SliceOp};
use crate::shaped::effects::is_static;

pub(super) fn attach(dialect: &DialectDefinition) {
    let usual = Typing::over(Elements::USUAL);
    usual.infers(infer_slice).attach(dialect, &[SliceOp::NAME]);
    usual.infers(infer_dynamic_slice).attach(dialect, &[DynamicSliceOp::NAME]);
    usual.infers(infer_dynamic_update_slice).attach(dialect, &[DynamicUpdateSliceOp::NAME]);
    usual
        .operands_from(1, Elements::all())
        .checks(verify_real_dynamic_slice)
        .attach(dialect, &[RealDynamicSliceOp::NAME]);
    usual.infers(infer_pad).attach(dialect, &[PadOp::NAME]);
    usual
        .operands_from(2, Elements::all())
        .reads_constants()
        .infers(infer_dynamic_pad)
        .attach(dialect, &[DynamicPadOp::NAME]);
    for name in [DynamicSliceOp::NAME, DynamicUpdateSliceOp::NAME] {
        dialect.hooks_of(name).with(ConditionallySpeculatable(is_static));
    }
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

fn infer_slice(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand] = it.operands();
    let list = |name| it.list_for(name, operand.rank(), None);
    let (starts, limits, strides) =
        (list(SliceOp::START_INDICES)?, list(SliceOp::LIMIT_INDICES)?, list(SliceOp::STRIDES)?);
    let mut extents = operand.extents();
    for (dim, extent) in extents.iter_mut().enumerate() {
        let (start, limit, stride) = (starts[dim], limits[dim], strides[dim]);
        let is_inside = (0..=limit).contains(&start) && extent.limit().is_none_or(|size| limit <= size);
        check!(it, is_inside, "cannot take {start}:{limit} of dimension {dim}");
        check!(it, stride > 0, "expects a positive stride in dimension {dim}, but got {stride}");
        *extent = Extent::of(num_integer::div_ceil(limit - start, stride));
    }
    Ok(vec![operand.with_extents(&extents)?])
}

/// A window of `sizes` fits in the first operand, and the operands from `first_index` on say where it starts.
fn check_window(it: Checker<'_>, sizes: &[i64], first_index: usize) -> Result<()> {
    let operands = it.all_operands();
    let (operand, indices, rank) = (operands[0], &operands[first_index..], operands[0].rank());
    check!(it, indices.len() == rank, "expects {rank} start indices, but got {}", indices.len());
    indices.iter().try_for_each(|index| it.check("start indices", *index, &[], indices[0].element))?;
    check!(it, sizes.len() == rank, "expects a window of rank {rank}, but got one of rank {}", sizes.len());
    for (dim, (&size, &limit)) in sizes.iter().zip(operand.shape).enumerate() {
        check!(
            it,
            limit == DYNAMIC || size <= limit,
            "has a window of size {size}, which does not fit in dimension {dim}"
        );
    }
    Ok(())
}

fn infer_dynamic_slice(it: Checker<'_>) -> Result<Vec<Type>> {
    let sizes = it.list(DynamicSliceOp::SLICE_SIZES);
    check_window(it, &sizes, 1)?;
    Ok(vec![it.operands::<1>()[0].with_extents(&it.fixed_extents(&sizes)?)?])
}

fn infer_dynamic_update_slice(it: Checker<'_>) -> Result<Vec<Type>> {
    let [operand, update] = it.operands();
    check_window(it, update.shape, 2)?;
    it.check_element("an update", update, operand.element)?;
    Ok(vec![operand.ty])
}

/// The schema gives the start indices, the limits and the strides one type.
fn verify_real_dynamic_slice(it: Checker<'_>) -> Result<()> {
    let [operand, starts] = it.operands();
    it.check_shape("start indices", starts, &[operand.rank() as i64])?;
    it.check("a result", it.result(), &vec![DYNAMIC; operand.rank()], operand.element)
}

/// The amounts before, after and between the elements of each dimension are `None` where they are not known.
fn padded(it: Checker<'_>, [low, high, interior]: [Option<Vec<i64>>; 3]) -> Result<Vec<Type>> {
    let [operand, value] = it.operands();
    it.check("a padding value", value, &[], operand.element)?;
    check!(it, interior.iter().flatten().all(|amount| *amount >= 0), "cannot have negative interior padding");
    let (Some(low), Some(high), Some(interior)) = (low, high, interior) else {
        return Ok(vec![operand.with_extents(&vec![Extent::UNKNOWN; operand.rank()])?]);
    };
    let pad = |(dim, extent): (usize, Extent)| {
        let [low, high, interior] = [low[dim], high[dim], interior[dim]].map(i128::from);
        extent.map(|size| it.size(low + i128::from(size) + i128::from((size - 1).max(0)) * interior + high))
    };
    Ok(vec![operand.with_extents(&operand.extents().into_iter().enumerate().map(pad).collect::<Result<Vec<_>>>()?)?])
}

fn infer_pad(it: Checker<'_>) -> Result<Vec<Type>> {
    let list = |name| it.list_for(name, it.operands::<1>()[0].rank(), None).map(Some);
    padded(it, [list(PadOp::EDGE_PADDING_LOW)?, list(PadOp::EDGE_PADDING_HIGH)?, list(PadOp::INTERIOR_PADDING)?])
}

fn infer_dynamic_pad(it: Checker<'_>) -> Result<Vec<Type>> {
    let list = |position| it.numbers_for(position, it.operands::<1>()[0].rank());
    padded(it, [list(2)?, list(3)?, list(4)?])
}
