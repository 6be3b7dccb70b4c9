//! `affine.dma_start` and `affine.dma_wait`.

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::subscripts::{parse_trailing_indices, parse_types, print_list};
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use super::access::{check_place, parse_place, print_place};
use crate::hooks::Hooks;
use crate::ops::affine::{AffineDmaStartOp, AffineDmaWaitOp};
use crate::shaped::maps::Map;

/// The attributes with the maps of a DMA's places, in the order of the text. A wait has only the last.
pub const DMA_MAPS: [&str; 3] = ["src_map", "dst_map", "tag_map"];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AffineDmaStartOp>().syntax(parse_start, print).with(UnreadableSyntax(has_odd_size)).verify(verify);
    dialect.hooks::<AffineDmaWaitOp>().syntax(parse_wait, print).with(UnreadableSyntax(has_odd_size)).verify(verify);
}

/// MLIR does not verify that the count and the strides are indices, but its syntax takes them for such.
fn has_odd_size(ir: &Ir, op: Op) -> bool {
    let maps = DMA_MAPS.into_iter().filter_map(|name| Map::of(ir, ir.attribute(op, name)?));
    ir.operand_types(op).skip(maps.map(|map| 1 + map.inputs()).sum()).any(|ty| ty != Type::INDEX)
}

/// The places, and then `, %count, %stride, %per_stride : types`.
fn parse_dma<const N: usize>(parser: &mut Parser<'_>, state: &mut OpState, counts: &[usize]) -> Result<()> {
    let mut places = Vec::new();
    for name in &DMA_MAPS[DMA_MAPS.len() - N..] {
        if !places.is_empty() {
            parser.expect(",")?;
        }
        places.push(parse_place(parser, state, name)?);
    }
    let sizes = parse_trailing_indices(parser)?;
    if !counts.contains(&sizes.len()) {
        return Err(parser.error(state.position, "expected an element count, and two stride related operands or none"));
    }
    parser.optional_attr_dict(state)?;
    let types: [Type; N] = parse_types(parser, "expected a type for each memref")?;
    places.iter().zip(types).try_for_each(|(place, ty)| place.add_to(parser, state, ty))?;
    state.operands.extend(sizes);
    Ok(())
}

fn parse_start(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_dma::<3>(parser, state, &[1, 3])
}

fn parse_wait(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_dma::<1>(parser, state, &[1])
}

fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let (mut operands, mut types) = (ir.operands(op), Vec::new());
    for name in DMA_MAPS.into_iter().filter(|name| ir.attribute(op, name).is_some()) {
        types.extend(print_place(printer, op, name, &mut operands)?);
        printer.text(",");
    }
    print_list(printer, " ", "", operands);
    printer.attr_dict(op, &DMA_MAPS);
    printer.text(" : ");
    printer.types(types);
    Ok(())
}

fn verify(ir: &Ir, op: Op) -> Result<()> {
    let (mut operands, is_wait) = (ir.operands(op), ir.op_name_text(op) == AffineDmaWaitOp::NAME);
    for name in &DMA_MAPS[if is_wait { 2 } else { 0 }..] {
        require!(
            ir,
            op,
            ir.attribute(op, name).is_some_and(|map| Map::of(ir, map).is_some()),
            "requires attribute '{name}'"
        );
        check_place(ir, op, name, &mut operands)?;
    }
    require!(ir, op, operands.len() == 1 || operands.len() == 3 && !is_wait, "incorrect number of operands");
    Ok(())
}
