//! Verifiers of the `memref` dialect, but for its views.

use mlirite_core::ir::{AttrKind, DYNAMIC, Ir, Op, Result, SymbolTables, Traits, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{VerifySymbolUses, have_compatible_shapes, require};

use super::layout::layout;
use super::views;
use crate::shaped::checks::{
    CheckRow, attach_checks, body_argument_types, body_terminator, check_alignment, check_dim, check_inferred,
    dynamic_count, group_sizes, group_types, have_same_element, rank, result_type,
};
use crate::shaped::maps::Map;
use crate::shaped::{is_memref, shape_of};

const SIGNATURES: [CheckRow; 20] = [
    (&["alloc", "alloca"], allocation),
    (&["realloc"], realloc),
    (&["assume_alignment"], check_alignment),
    (&["dim"], check_dim),
    (&["copy"], copy),
    (&["load", "prefetch", "generic_atomic_rmw", "dma_wait"], indexed::<0>),
    (&["store", "atomic_rmw"], indexed::<1>),
    (&["dma_start"], dma_start),
    (&["global"], global),
    (&["distinct_objects"], distinct_objects),
    (&["extract_strided_metadata"], views::metadata),
    (&["cast"], views::cast),
    (&["memory_space_cast"], views::memory_space_cast),
    (&["reinterpret_cast"], views::reinterpret_cast),
    (&["collapse_shape"], views::collapse_shape),
    (&["expand_shape"], views::expand_shape),
    (&["reshape"], views::reshape),
    (&["subview"], views::subview),
    (&["transpose"], views::transpose),
    (&["view"], views::view),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(
        dialect,
        &SIGNATURES,
        &[(&["alloca"], stack_scope), (&["generic_atomic_rmw"], atomic_body), (&["alloca_scope"], scope_results)],
    );
    dialect.attach_to_op("memref.get_global", VerifySymbolUses(Box::new(get_global)));
}

fn allocation(ir: &Ir, op: Op) -> Result<()> {
    let ([sizes, symbols], result) = (group_sizes(ir, op), result_type(ir, op));
    let fault = "dimension operand count does not equal memref dynamic dimension count";
    require!(ir, op, sizes == dynamic_count(shape_of(ir, result)), "{fault}");
    let wanted = match layout(ir, result).map(|layout| (layout, ir.attr(layout))) {
        Some((_, AttrKind::Strided { offset, strides })) => dynamic_count(strides) + usize::from(offset == DYNAMIC),
        Some((layout, _)) => Map::of(ir, layout).map_or(symbols, |map| map.symbols),
        None => 0,
    };
    let fault = "symbol operand count does not equal memref symbol count";
    require!(ir, op, symbols == wanted, "{fault}: expected {wanted}, got {symbols}");
    check_alignment(ir, op)
}

fn stack_scope(ir: &Ir, op: Op) -> Result<()> {
    let is_scope = |outer| outer != op && ir.op_info(outer).might_have(Traits::AUTOMATIC_ALLOCATION_SCOPE);
    require!(ir, op, ir.ancestors(op).any(is_scope), "requires an ancestor op with AutomaticAllocationScope trait");
    Ok(())
}

fn scope_results(ir: &Ir, op: Op) -> Result<()> {
    let fits = body_terminator(ir, op).is_none_or(|last| ir.operand_types(last).eq(ir.result_types(op)));
    require!(ir, op, fits, "expects its region to return the types of its results");
    Ok(())
}

fn realloc(ir: &Ir, op: Op) -> Result<()> {
    let ([source], [_, sizes], result) = (group_types(ir, op), group_sizes(ir, op), result_type(ir, op));
    views::check_plain_pair(ir, op, source, result)?;
    require!(ir, op, have_same_element(ir, source, result), "different element types specified for source and result");
    let wanted = dynamic_count(shape_of(ir, result));
    let fault = if sizes < wanted { "missing" } else { "unnecessary" };
    require!(ir, op, sizes == wanted, "{fault} dimension operand for result type {}", ir.quoted(result));
    Ok(())
}

fn copy(ir: &Ir, op: Op) -> Result<()> {
    let [source, target] = group_types(ir, op);
    require!(ir, op, have_same_element(ir, source, target), "requires the same element type for all operands");
    require!(ir, op, have_compatible_shapes(ir, [source, target]), "requires the same shape for all operands");
    Ok(())
}

/// The operand at `MEMREF` is followed by a group with an index for each dimension.
fn indexed<const MEMREF: usize>(ir: &Ir, op: Op) -> Result<()> {
    let (wanted, given) = (rank(ir, group_types::<2>(ir, op)[MEMREF]), group_sizes::<3>(ir, op)[MEMREF + 1]);
    let name = ir.op_info(op).short_name();
    require!(ir, op, given == wanted, "incorrect number of indices for {name}, expected {wanted} but got {given}");
    check_alignment(ir, op)
}

fn dma_start(ir: &Ir, op: Op) -> Result<()> {
    let mut types = ir.operand_types(op);
    for (what, extra) in [("source", 0), ("destination", 1), ("tag", 0)] {
        let memref = types.next().unwrap_or(Type::NONE);
        require!(ir, op, is_memref(ir, memref), "expected {what} to be of memref type");
        let are_indices = (0..rank(ir, memref) + extra).all(|_| types.next() == Some(Type::INDEX));
        require!(ir, op, are_indices, "expected {what} indices to be of index type");
    }
    require!(ir, op, matches!(types.len(), 0 | 2), "incorrect number of operands");
    require!(
        ir,
        op,
        types.all(|ty| ty == Type::INDEX),
        "expected stride and num elements per stride to be of type index"
    );
    Ok(())
}

fn atomic_body(ir: &Ir, op: Op) -> Result<()> {
    let result = result_type(ir, op);
    require!(ir, op, body_argument_types(ir, op) == [result], "expected block argument of the same type result type");
    let yields_result = body_terminator(ir, op).is_some_and(|last| ir.operand_types(last).eq([result]));
    require!(ir, op, yields_result, "types mismatch between yield op and its parent");
    Ok(())
}

fn distinct_objects(ir: &Ir, op: Op) -> Result<()> {
    require!(ir, op, ir.operands(op).len() > 0, "expected at least one operand");
    check_inferred(ir, op, &ir.operand_types(op).collect::<Vec<_>>())
}

fn global_type(ir: &Ir, global: Op) -> Type {
    ir.property(global, "type").and_then(|ty| ir.as_type(ty)).unwrap_or(Type::NONE)
}

fn global(ir: &Ir, op: Op) -> Result<()> {
    let ty = global_type(ir, op);
    let is_static = is_memref(ir, ty) && !shape_of(ir, ty).contains(&DYNAMIC);
    require!(ir, op, is_static, "type should be static shaped memref, but got {}", ir.quoted(ty));
    if let Some(value) = ir.property(op, "initial_value").filter(|value| ir.attr(*value) != AttrKind::Unit) {
        let given = ir.type_of_attr(value).unwrap_or(Type::NONE);
        let fits = have_same_element(ir, given, ty) && ir.ty(given).shape() == ir.ty(ty).shape();
        require!(
            ir,
            op,
            fits,
            "initial value expected to match {}, but was of type {}",
            ir.quoted(ty),
            ir.quoted(given)
        );
    }
    check_alignment(ir, op)
}

fn get_global(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some(reference) = ir.property(op, "name") else { return Ok(()) };
    let global = tables.lookup_from(ir, op, reference).filter(|global| ir.op_name_text(*global) == "memref.global");
    let name = || ir.attr_text(reference);
    let missing = || ir.op_error(op, format_args!("'{}' does not reference a valid global memref", &name()[1..]));
    let (given, wanted) = (result_type(ir, op), global_type(ir, global.ok_or_else(missing)?));
    require!(
        ir,
        op,
        given == wanted,
        "result type {} does not match type {} of the global memref {}",
        ir.quoted(given),
        ir.quoted(wanted),
        name()
    );
    Ok(())
}
