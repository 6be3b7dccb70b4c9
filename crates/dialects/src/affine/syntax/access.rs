//! Loads, stores, prefetches and DMA: the ops that name a place as `%memref[%i + 1, symbol(%n)]`.

use mlirite_core::ir::{NamedAttr, Op, Result, Type, Value};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::subscripts::{
    Subscript, Values, parse_trailing_indices, parse_types, print_list,
};

use super::maps::{parse_subscripts, print_inline};
use crate::memref::syntax::{parse_memref_type, parse_prefetch_hints, print_prefetch_hints};
use crate::shaped::maps::Map;

const MAP: &str = "map";

/// The attributes with the maps of a DMA's places, in the order of the text. A wait has only the last.
pub const DMA_MAPS: [&str; 3] = ["src_map", "dst_map", "tag_map"];

/// The place's map becomes the op's attribute `name`.
fn parse_place(parser: &mut Parser<'_>, state: &mut OpState, name: &str) -> Result<Subscript> {
    let (base, (value, indices)) = (parser.operand()?, parse_subscripts(parser)?);
    state.attributes.push(NamedAttr { name: parser.ir.intern_str(name), value });
    Ok(Subscript { base, indices })
}

/// Takes the memref and the map's inputs from `operands`, and returns the memref's type.
fn print_place(
    printer: &mut Printer<'_>,
    op: Op,
    name: &str,
    operands: &mut impl Iterator<Item = Value>,
) -> Result<Option<Type>> {
    let (map, base) = (Map::named(printer.ir, op, name), operands.next());
    print_list(printer, " ", "[", base);
    print_inline(printer, map.results, map.dims, &operands.take(map.inputs()).collect::<Values>())?;
    printer.text("]");
    Ok(base.map(|base| printer.ir.type_of(base)))
}

fn moves_vector(op_name: &str) -> bool {
    op_name.starts_with("affine.vector_")
}

/// `: type`, with the type of a vector after it if the op moves one. Returns the types of the memref and the value.
fn parse_signature(parser: &mut Parser<'_>, state: &mut OpState) -> Result<(Type, Type)> {
    parser.optional_attr_dict(state)?;
    let memref = parse_memref_type(parser)?;
    if moves_vector(parser.ir.name_text(state.name)) {
        parser.expect(",")?;
        return Ok((memref, parser.ty()?));
    }
    Ok((memref, parser.ir.element_or_self(memref)))
}

fn print_signature(printer: &mut Printer<'_>, op: Op, memref: Option<Type>, value: Option<Type>) {
    let vector = value.filter(|_| moves_vector(printer.ir.op_name_text(op)));
    printer.attr_dict(op, &[MAP]);
    printer.text(" : ");
    printer.types(memref.into_iter().chain(vector));
}

pub fn parse_load(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (place, (memref, value)) = (parse_place(parser, state, MAP)?, parse_signature(parser, state)?);
    state.result_types.push(value);
    place.add_to(parser, state, memref)
}

pub fn print_load(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let memref = print_place(printer, op, MAP, &mut ir.operands(op))?;
    print_signature(printer, op, memref, ir.result_types(op).next());
    Ok(())
}

pub fn parse_store(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let stored = parser.operand()?;
    parser.expect(",")?;
    let (place, (memref, value)) = (parse_place(parser, state, MAP)?, parse_signature(parser, state)?);
    state.operands.push(parser.resolve(stored, value)?);
    place.add_to(parser, state, memref)
}

pub fn print_store(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let mut operands = ir.operands(op);
    print_list(printer, " ", ",", operands.next());
    let memref = print_place(printer, op, MAP, &mut operands)?;
    print_signature(printer, op, memref, ir.operand_types(op).next());
    Ok(())
}

pub fn parse_prefetch(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (place, ty) = (parse_place(parser, state, MAP)?, parse_prefetch_hints(parser, state)?);
    place.add_to(parser, state, ty)
}

pub fn print_prefetch(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    print_place(printer, op, MAP, &mut printer.ir.operands(op))?;
    print_prefetch_hints(printer, op);
    Ok(())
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

pub fn parse_dma_start(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_dma::<3>(parser, state, &[1, 3])
}

pub fn parse_dma_wait(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parse_dma::<1>(parser, state, &[1])
}

pub fn print_dma(printer: &mut Printer<'_>, op: Op) -> Result<()> {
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
