//! Irregular syntax of the `memref` dialect, and the names of its results.

use mlirite_core::ir::{Attr, AttrKind, DYNAMIC, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Names, Printer, RegionStyle};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_region, print_result_types, regions_of};
use mlirite_core::text::shared_syntax::index_list;
use mlirite_core::text::shared_syntax::subscripts::{
    Subscript, parse_index, parse_trailing_indices, parse_types, print_list,
};
use mlirite_core::text::shared_syntax::tables::{SyntaxRow, attach_syntaxes, mark_repeatable, misused, name_results};
use mlirite_core::text::syntax::{Directive, MissingTypes, Parsed, Printed, ValueNames};

use crate::shaped::maps::Map;
use crate::shaped::{is_memref, shape_of};

const SYNTAXES: [SyntaxRow; 5] = [
    ("memref.alloca_scope", parse_alloca_scope, print_alloca_scope),
    ("memref.dma_start", parse_dma_start, print_dma_start),
    ("memref.generic_atomic_rmw", parse_atomic_region, print_atomic_region),
    ("memref.prefetch", parse_prefetch, print_prefetch),
    ("memref.transpose", parse_transpose, print_transpose),
];

const RESULT_NAMES: [(&str, &str); 14] = [
    ("alloc", "alloc"),
    ("alloca", "alloca"),
    ("assume_alignment", "assume_align"),
    ("cast", "cast"),
    ("collapse_shape", "collapse_shape"),
    ("dim", "dim"),
    ("expand_shape", "expand_shape"),
    ("extract_aligned_pointer_as_index", "intptr"),
    ("memory_space_cast", "memspacecast"),
    ("reinterpret_cast", "reinterpret_cast"),
    ("reshape", "reshape"),
    ("subview", "subview"),
    ("transpose", "transpose"),
    ("view", "view"),
];

const GLOBAL: &str = "GlobalMemrefOpTypeAndInitialValue";

pub(super) fn attach(dialect: &DialectDefinition) {
    mark_repeatable(dialect);
    attach_syntaxes(dialect, &SYNTAXES);
    name_results(dialect, &RESULT_NAMES);
    dialect.attach_directives(|| [index_list::directive("[", "]"), Directive::new(GLOBAL, parse_global, print_global)]);
    dialect.attach_to_op("memref.extract_strided_metadata", ValueNames(Box::new(name_metadata)));
    dialect.attach_to_op("memref.distinct_objects", MissingTypes(Box::new(same_as_operands)));
}

fn same_as_operands(_: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], _: &[usize]) -> Result<()> {
    types[1] = types[0].clone();
    Ok(())
}

fn name_metadata(ir: &Ir, op: Op, names: &mut Names) {
    let groups =
        ir.result_ranges(op).unwrap_or_default().into_iter().zip(["base_buffer", "offset", "sizes", "strides"]);
    groups.filter(|(range, _)| !range.is_empty()).for_each(|(range, word)| names.set(ir.result(op, range.start), word));
}

/// `: type`, for a ranked memref.
pub fn parse_memref_type(parser: &mut Parser<'_>) -> Result<Type> {
    parser.expect(":")?;
    let (position, ty) = (parser.position(), parser.ty()?);
    if is_memref(parser.ir, ty) {
        return Ok(ty);
    }
    let found = parser.quoted(ty);
    Err(parser.error(position, format!("invalid kind of type specified: expected builtin.memref, but found {found}")))
}

/// `type`, `type = uninitialized` or `type = elements`.
fn parse_global(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Attribute(type_attr), Parsed::Attribute(value)] = arguments else { return Err(misused(GLOBAL)) };
    let (interner, position, ty) = (parser.interner(), parser.position(), parser.ty()?);
    let (shape, element) = (shape_of(interner, ty), interner.element_or_self(ty));
    if !is_memref(interner, ty) || shape.contains(&DYNAMIC) {
        let found = parser.quoted(ty);
        return Err(parser.error(position, format!("type should be static shaped memref, but got {found}")));
    }
    *type_attr = Some(interner.type_attr(ty));
    if !parser.eat("=") {
        return Ok(());
    }
    if parser.eat_keyword("uninitialized") {
        *value = Some(Attr::UNIT);
        return Ok(());
    }
    let tensor = parser.checked_type(position, TypeKind::Tensor { shape, element, encoding: None })?;
    match interner.attr(*value.insert(parser.typed_attribute(Some(tensor))?)) {
        AttrKind::Dense { .. } | AttrKind::DenseStrings { .. } | AttrKind::DenseResource { .. } => Ok(()),
        AttrKind::Sparse { .. } => Ok(()),
        _ => Err(parser.error(position, "initial value should be a unit or elements attribute")),
    }
}

fn print_global(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let [Printed::Attribute(Some(ty)), Printed::Attribute(value)] = arguments else { return Err(misused(GLOBAL)) };
    printer.attribute(*ty);
    match *value {
        None => {}
        Some(Attr::UNIT) => printer.text(" = uninitialized"),
        Some(value) => {
            printer.text(" = ");
            printer.attribute_without_type(value);
        }
    }
    Ok(())
}

/// `-> (types) {...}`.
fn parse_alloca_scope(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.optional_arrow_types(&mut state.result_types)?;
    parse_body(parser, state, &[], "memref.alloca_scope.return")?;
    parser.optional_attr_dict(state)
}

fn print_alloca_scope(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, op)?;
    printer.text(" ");
    print_result_types(printer, op);
    print_region(printer, body, !ir.results(op).is_empty())?;
    printer.attr_dict(op, &[]);
    Ok(())
}

/// `%source[%i], %target[%j], %count, %tag[%k], %stride, %per_stride : types`.
fn parse_dma_start(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let source = Subscript::parse(parser)?;
    let target = parser.expect(",").and_then(|()| Subscript::parse(parser))?;
    let count = parser.expect(",").and_then(|()| parse_index(parser))?;
    let tag = parser.expect(",").and_then(|()| Subscript::parse(parser))?;
    let strides = parse_trailing_indices(parser)?;
    if !matches!(strides.len(), 0 | 2) {
        return Err(parser.error(state.position, "expected two stride related operands"));
    }
    parser.optional_attr_dict(state)?;
    let types: [Type; 3] = parse_types(parser, "fewer/more types expected")?;
    source.add_to(parser, state, types[0])?;
    target.add_to(parser, state, types[1])?;
    state.operands.push(count);
    tag.add_to(parser, state, types[2])?;
    state.operands.extend(strides);
    Ok(())
}

fn print_dma_start(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let (mut operands, mut types) = (ir.operands(op).peekable(), Vec::new());
    while let Some(&next) = operands.peek() {
        printer.text(if types.is_empty() { " " } else { ", " });
        if is_memref(ir, ir.type_of(next)) {
            types.push(ir.type_of(next));
            Subscript::print(printer, operands.by_ref().take(1 + shape_of(ir, ir.type_of(next)).len()));
        } else {
            printer.operands(operands.next());
        }
    }
    printer.attr_dict(op, &[]);
    printer.text(" : ");
    printer.types(types);
    Ok(())
}

/// `%memref[%i] : type {...}`.
fn parse_atomic_region(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (place, ty) = (Subscript::parse(parser)?, parse_memref_type(parser)?);
    place.add_to(parser, state, ty)?;
    state.result_types.push(parser.ir.element_or_self(ty));
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict(state)
}

fn print_atomic_region(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, op)?;
    printer.text(" ");
    Subscript::print(printer, ir.operands(op));
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1));
    printer.text(" ");
    printer.region(body, RegionStyle::DEFAULT)?;
    printer.attr_dict(op, &[]);
    Ok(())
}

/// `, read, locality<3>, data : type`, which follows the place of a prefetch. Returns the type.
pub fn parse_prefetch_hints(parser: &mut Parser<'_>, state: &mut OpState) -> Result<Type> {
    let choice = |parser: &mut Parser<'_>, state: &mut OpState, property, what: &str, [no, yes]: [&str; 2]| {
        parser.expect(",")?;
        let is_set = parser.eat_keyword(yes);
        if !is_set && !parser.eat_keyword(no) {
            return Err(parser.error(state.position, what));
        }
        parser.set_property(state, property, Attr::bool(is_set));
        Ok(())
    };
    choice(parser, state, "isWrite", "rw specifier has to be 'read' or 'write'", ["read", "write"])?;
    parser.expect(",")?;
    parser.expect_keyword("locality")?;
    parser.expect("<")?;
    let locality = parser.typed_attribute(Some(Type::I32))?;
    parser.set_property(state, "localityHint", locality);
    parser.expect(">")?;
    choice(parser, state, "isDataCache", "cache type has to be 'data' or 'instr'", ["instr", "data"])?;
    parser.optional_attr_dict(state)?;
    parse_memref_type(parser)
}

pub fn print_prefetch_hints(printer: &mut Printer<'_>, op: Op) {
    let ir = printer.ir;
    let is_set = |property| ir.property(op, property) == Some(Attr::TRUE);
    printer.text(if is_set("isWrite") { ", write, locality<" } else { ", read, locality<" });
    printer.integer(ir.property(op, "localityHint").and_then(|hint| ir.as_i64(hint)).unwrap_or_default());
    printer.text(if is_set("isDataCache") { ">, data" } else { ">, instr" });
    printer.attr_dict(op, &["isWrite", "localityHint", "isDataCache", "map"]);
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1));
}

fn parse_prefetch(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (place, ty) = (Subscript::parse(parser)?, parse_prefetch_hints(parser, state)?);
    place.add_to(parser, state, ty)
}

fn print_prefetch(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    printer.text(" ");
    Subscript::print(printer, printer.ir.operands(op));
    print_prefetch_hints(printer, op);
    Ok(())
}

/// `%memref (i, j) -> (j, i) : type to type`.
fn parse_transpose(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (source, permutation) = (parser.operand()?, parser.bare_affine_map()?);
    parser.set_property(state, "permutation", permutation);
    parser.optional_attr_dict(state)?;
    let ty = parse_memref_type(parser)?;
    state.operands.push(parser.resolve(source, ty)?);
    parser.expect_keyword("to")?;
    parser.ty().map(|ty| state.result_types.push(ty))
}

fn print_transpose(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let permutation = Map::named(ir, op, "permutation");
    print_list(printer, " ", " ", ir.operands(op));
    printer.bare_affine_map(permutation.dims as u32, permutation.symbols as u32, permutation.results);
    printer.attr_dict(op, &["permutation"]);
    printer.text(" : ");
    printer.types(ir.operand_types(op));
    printer.text(" to ");
    printer.types(ir.result_types(op));
    Ok(())
}
