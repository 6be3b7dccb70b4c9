//! `vector.transfer_read` and `vector.transfer_write`.

use mlirite_core::ir::{Attr, Interner, Op, Result, Type, Value};
use mlirite_core::text::parser::{OpState, Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::subscripts::{Subscript, parse_trailing_operand, parse_types, print_list};

use crate::shaped::maps::{Map, projection};
use crate::shaped::{Lanes, is_memref, is_tensor, lanes_of, operand_groups, shape_of, vector_type};

const PERMUTATION: &str = "permutation_map";
const IN_BOUNDS: &str = "in_bounds";

/// A mask has the vector's dimensions in the order of the source's, without those that are broadcast.
pub fn mask_type(interner: &Interner, vector: Type, permutation: Map<'_>) -> Type {
    let lanes = permutation.result_dims(interner).zip(lanes_of(interner, vector).unwrap_or_default());
    let mut lanes: Vec<_> = lanes.filter_map(|(dim, lane)| Some((dim?, lane))).collect();
    lanes.sort_by_key(|(dim, _)| *dim);
    let mut lanes: Lanes = lanes.into_iter().map(|(_, lane)| lane).collect();
    lanes.resize(lanes.len().max(1), (1, false));
    vector_type(interner, &lanes, Type::I1)
}

/// The map onto the last dimensions of `source`; `None` if it has too few.
fn default_permutation(interner: &Interner, source: Type, vector: Type) -> Option<Attr> {
    let (rank, lanes) = (shape_of(interner, source).len(), shape_of(interner, vector));
    if rank == 0 && lanes == [1] {
        return Some(interner.intern_attr(Map { results: &[interner.affine_constant(0)], ..Map::default() }.kind()));
    }
    let moved = lanes.len().checked_sub(shape_of(interner, interner.element_or_self(source)).len())?;
    Some(projection(interner, rank, rank.checked_sub(moved)?..rank))
}

/// Fills in the properties that the text left out, and resolves the mask, which is the last operand.
fn finish(
    parser: &mut Parser<'_>,
    state: &mut OpState,
    [source, vector]: [Type; 2],
    mask: Option<Operand>,
) -> Result<()> {
    let (interner, position) = (parser.interner(), state.position);
    if !is_memref(interner, source) && !is_tensor(interner, source) {
        return Err(parser.error(position, "requires memref or ranked tensor type"));
    }
    if lanes_of(interner, vector).is_none() {
        return Err(parser.error(position, "requires vector type"));
    }
    if parser.given_property(state, PERMUTATION).is_none() {
        let fault = "expected a custom permutation_map when rank(source) != rank(destination)";
        let map = default_permutation(interner, source, vector).ok_or_else(|| parser.error(position, fault))?;
        parser.set_property(state, PERMUTATION, map);
    }
    let map = parser.given_property(state, PERMUTATION).and_then(|map| Map::of(interner, map)).unwrap_or_default();
    if parser.given_property(state, IN_BOUNDS).is_none() {
        parser.set_property(state, IN_BOUNDS, interner.array_attr(&vec![Attr::FALSE; map.results.len()]));
    }
    let Some(mask) = mask else { return Ok(()) };
    if lanes_of(interner, interner.element_or_self(source)).is_some() {
        return Err(parser.error(mask.position, "does not support masks with vector element type"));
    }
    if shape_of(interner, vector).len() != map.results.len() {
        let fault = "expected the same rank for the vector and the results of the permutation map";
        return Err(parser.error(position, fault));
    }
    parser.resolve(mask, mask_type(interner, vector, map)).map(|mask| state.operands.push(mask))
}

/// The operands after the place, the attributes that are not at their defaults, and `types`.
fn print_rest(printer: &mut Printer<'_>, op: Op, trailing: &[Value], types: impl Iterator<Item = Type>) {
    let ir = printer.ir;
    if !trailing.is_empty() {
        print_list(printer, ", ", "", trailing.iter().copied());
    }
    let in_bounds = ir.property(op, IN_BOUNDS).and_then(|flags| ir.as_array(flags)).unwrap_or_default();
    let mut elided = Vec::new();
    elided.extend(Map::named(ir, op, PERMUTATION).is_minor_identity(ir).then_some(PERMUTATION));
    elided.extend((!in_bounds.contains(&Attr::TRUE)).then_some(IN_BOUNDS));
    printer.attr_dict(op, &elided);
    printer.text(" : ");
    printer.types(types);
}

/// `%source[%i], %padding, %mask : source type, vector type`.
pub fn parse_read(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let place = Subscript::parse(parser)?;
    parser.expect(",")?;
    let (padding, mask) = (parser.operand()?, parse_trailing_operand(parser)?);
    parser.optional_attr_dict(state)?;
    let [source, vector] = parse_types(parser, "requires two types")?;
    place.add_to(parser, state, source)?;
    state.operands.push(parser.resolve(padding, parser.ir.element_or_self(source))?);
    state.result_types.push(vector);
    parser.set_segment_sizes(state, &[1, place.indices.len(), 1, mask.iter().len()]);
    finish(parser, state, [source, vector], mask)
}

pub fn print_read(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let [source, indices, mut trailing, mask] = operand_groups(ir, op);
    trailing.extend(mask);
    printer.text(" ");
    Subscript::print(printer, source.into_iter().chain(indices));
    print_rest(printer, op, &trailing, ir.operand_types(op).take(1).chain(ir.result_types(op)));
    Ok(())
}

/// `%vector, %target[%i], %mask : vector type, target type`.
pub fn parse_write(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let value = parser.operand()?;
    parser.expect(",")?;
    let (place, mask) = (Subscript::parse(parser)?, parse_trailing_operand(parser)?);
    parser.optional_attr_dict(state)?;
    let [vector, target] = parse_types(parser, "requires two types")?;
    state.operands.push(parser.resolve(value, vector)?);
    place.add_to(parser, state, target)?;
    state.result_types.extend(is_tensor(parser.ir, target).then_some(target));
    parser.set_segment_sizes(state, &[1, 1, place.indices.len(), mask.iter().len()]);
    finish(parser, state, [target, vector], mask)
}

pub fn print_write(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let [value, target, indices, mask] = operand_groups(ir, op);
    print_list(printer, " ", ", ", value);
    Subscript::print(printer, target.into_iter().chain(indices));
    print_rest(printer, op, &mask, ir.operand_types(op).take(2));
    Ok(())
}
