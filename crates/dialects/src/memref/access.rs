//! Ops that read or write elements: loads, stores, atomic updates, prefetches and copies.

use std::ops::Range;

use mlirite_core::ir::{Attr, Ir, Op, Result, Type, Value};
use mlirite_core::rewrite::{Constants, Effects, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::bodies::regions_of;
use mlirite_core::text::shared_syntax::subscripts::Subscript;
use mlirite_core::verify::{have_compatible_shapes, require};

use super::parse_memref_type;
use crate::hooks::Hooks;
use crate::ops::affine::AffinePrefetchOp;
use crate::ops::memref::{AtomicRMWOp, CopyOp, GenericAtomicRMWOp, LoadOp, PrefetchOp, StoreOp};
use crate::shaped::casts::{fold_buffer_casts, fold_casts, fold_target_casts, more_static_source};
use crate::shaped::checks::{body_argument_types, body_terminator, check_alignment, have_same_element, rank};
use crate::shaped::shape_of;

pub(super) fn attach(dialect: &DialectDefinition) {
    let fold_buffers = |ir: &mut Ir, op: Op, _: Constants<'_>| Ok(fold_buffer_casts(ir, op));
    let fold_after_value = |ir: &mut Ir, op: Op, _: Constants<'_>| Ok(fold_target_casts(ir, op));
    dialect
        .hooks::<LoadOp>()
        .verify_signature(|ir, op: LoadOp| check_indices(ir, *op, op.memref(ir), op.indices_range(ir)))
        .fold_in_place(fold_buffers);
    dialect
        .hooks::<StoreOp>()
        .verify_signature(|ir, op: StoreOp| check_indices(ir, *op, op.memref(ir), op.indices_range(ir)))
        .fold_in_place(fold_after_value);
    dialect.hooks::<AtomicRMWOp>().verify_signature(verify_atomic).fold_in_place(fold_after_value);
    dialect
        .hooks::<GenericAtomicRMWOp>()
        .syntax(parse_generic_atomic, print_generic_atomic)
        .verify_signature(|ir, op: GenericAtomicRMWOp| check_indices(ir, *op, op.memref(ir), op.indices_range(ir)))
        .verify(verify_atomic_body);
    dialect
        .hooks::<PrefetchOp>()
        .syntax(parse_prefetch, print_prefetch)
        .verify_signature(verify_prefetch)
        .fold_in_place(fold_buffers);
    dialect
        .hooks::<CopyOp>()
        .verify_signature(verify_copy)
        .fold_in_place(|ir, op: Op, _| Ok(fold_casts(ir, op, 0, more_static_source)))
        .patterns(&[("memref.idle-copy", erase_idle_copy)]);
}

/// There is an index for each dimension of `memref`.
pub fn check_indices(ir: &Ir, op: Op, memref: Value, indices: Range<usize>) -> Result<()> {
    let (wanted, given) = (rank(ir, ir.type_of(memref)), indices.len());
    let name = ir.op_info(op).short_name();
    require!(ir, op, given == wanted, "incorrect number of indices for {name}, expected {wanted} but got {given}");
    check_alignment(ir, op)
}

fn verify_atomic(ir: &Ir, op: AtomicRMWOp) -> Result<()> {
    let (kind, ty) = (op.kind(ir).keyword(), ir.type_of(op.value(ir)));
    let (fits, wanted) = match kind.ends_with('f') {
        true => (ty.as_float().is_some(), "a floating-point"),
        false => (kind == "assign" || ty.as_integer().is_some(), "an integer"),
    };
    require!(ir, op, fits, "with kind '{kind}' expects {wanted} type");
    check_indices(ir, *op, op.memref(ir), op.indices_range(ir))
}

/// `%memref[%i] : type {...}`.
fn parse_generic_atomic(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (place, ty) = (Subscript::parse(parser)?, parse_memref_type(parser)?);
    place.add_to(parser, state, ty)?;
    state.result_types.push(parser.ir.element_or_self(ty));
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict(state)
}

fn print_generic_atomic(printer: &mut Printer<'_>, op: GenericAtomicRMWOp) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, *op)?;
    printer.text(" ");
    Subscript::print(printer, ir.operands(*op));
    printer.text(" : ");
    printer.types([ir.type_of(op.memref(ir))]);
    printer.text(" ");
    printer.region(body, RegionStyle::DEFAULT)?;
    printer.attr_dict(*op, &[]);
    Ok(())
}

fn verify_atomic_body(ir: &Ir, op: GenericAtomicRMWOp) -> Result<()> {
    let result = ir.type_of(op.result(ir));
    require!(ir, op, body_argument_types(ir, *op) == [result], "expected block argument of the same type result type");
    let yields_result = body_terminator(ir, *op).is_some_and(|last| ir.operand_types(last).eq([result]));
    require!(ir, op, yields_result, "types mismatch between yield op and its parent");
    let states_effects =
        |inner: &Op| ![Effects::empty(), Effects::MEMORY].contains(&Effects::of_traits(ir.op_info(*inner).traits));
    let fault = "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects";
    ir.walk_loaded(*op).skip(1).find(states_effects).map_or(Ok(()), |inner| Err(ir.plain_error(inner, fault)))
}

/// `, read, locality<3>, data : type`, after the subscripts of a prefetch, here and in `affine`. Returns the type.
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
    choice(parser, state, PrefetchOp::IS_WRITE, "rw specifier has to be 'read' or 'write'", ["read", "write"])?;
    parser.expect(",")?;
    parser.expect_keyword("locality")?;
    parser.expect("<")?;
    let locality = parser.typed_attribute(Some(Type::I32))?;
    parser.set_property(state, PrefetchOp::LOCALITY_HINT, locality);
    parser.expect(">")?;
    choice(parser, state, PrefetchOp::IS_DATA_CACHE, "cache type has to be 'data' or 'instr'", ["instr", "data"])?;
    parser.optional_attr_dict(state)?;
    parse_memref_type(parser)
}

pub fn print_prefetch_hints(printer: &mut Printer<'_>, op: Op) {
    let ir = printer.ir;
    let is_set = |property| ir.property(op, property) == Some(Attr::TRUE);
    printer.text(if is_set(PrefetchOp::IS_WRITE) { ", write, locality<" } else { ", read, locality<" });
    printer.integer(ir.property(op, PrefetchOp::LOCALITY_HINT).and_then(|hint| ir.as_i64(hint)).unwrap_or_default());
    printer.text(if is_set(PrefetchOp::IS_DATA_CACHE) { ">, data" } else { ">, instr" });
    printer.attr_dict(
        op,
        &[PrefetchOp::IS_WRITE, PrefetchOp::LOCALITY_HINT, PrefetchOp::IS_DATA_CACHE, AffinePrefetchOp::MAP],
    );
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1));
}

fn parse_prefetch(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (place, ty) = (Subscript::parse(parser)?, parse_prefetch_hints(parser, state)?);
    place.add_to(parser, state, ty)
}

fn print_prefetch(printer: &mut Printer<'_>, op: PrefetchOp) -> Result<()> {
    printer.text(" ");
    Subscript::print(printer, printer.ir.operands(*op));
    print_prefetch_hints(printer, *op);
    Ok(())
}

fn verify_prefetch(ir: &Ir, op: PrefetchOp) -> Result<()> {
    require!(ir, op, (0..=3).contains(&op.locality_hint(ir)), "attribute 'localityHint' must be between 0 and 3");
    check_indices(ir, *op, op.memref(ir), op.indices_range(ir))
}

fn verify_copy(ir: &Ir, op: CopyOp) -> Result<()> {
    let (source, target) = (ir.type_of(op.source(ir)), ir.type_of(op.target(ir)));
    require!(ir, op, have_same_element(ir, source, target), "requires the same element type for all operands");
    require!(ir, op, have_compatible_shapes(ir, [source, target]), "requires the same shape for all operands");
    Ok(())
}

/// A copy of a buffer to itself, or of no elements.
fn erase_idle_copy(rw: &mut Rewriter<'_>, op: CopyOp) -> Result<bool> {
    let is_idle = op.source(rw) == op.target(rw) || rw.operand_types(*op).any(|ty| shape_of(rw, ty).contains(&0));
    Ok(is_idle && rw.erase_op(*op).map(|()| true)?)
}
