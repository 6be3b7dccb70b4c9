//! `memref.alloc`, `alloca`, `realloc` and `alloca_scope`.

use mlirite_core::ir::{AttrKind, DYNAMIC, Ir, Op, Result, Traits};
use mlirite_core::rewrite::Inlinable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_region, print_result_types, regions_of};
use mlirite_core::verify::require;

use super::check_plain_pair;
use super::layout::layout;
use crate::hooks::Hooks;
use crate::ops::memref::{AllocOp, AllocaOp, AllocaScopeOp, AllocaScopeReturnOp, ReallocOp};
use crate::shaped::checks::{
    body_terminator, check_alignment, dynamic_count, group_sizes, have_same_element, result_type,
};
use crate::shaped::effects::gives_unranked_memref;
use crate::shaped::maps::Map;
use crate::shaped::shape_of;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<AllocOp>().results_named("alloc").verify_signature(verify_allocation);
    dialect.hooks::<AllocaOp>().results_named("alloca").verify_signature(verify_allocation).verify(verify_alloca_place);
    dialect.hooks::<ReallocOp>().verify_signature(verify_realloc);
    dialect.hooks::<AllocaScopeOp>().syntax(parse_alloca_scope, print_alloca_scope).verify(verify_alloca_scope);
}

/// Only an `alloca_scope` frees stack before the function returns. Loops have the trait, but not once they are lowered.
pub(super) fn inlinable(ir: &Ir, op: Op) -> Inlinable {
    let takes_stack = ir.is_a(op, AllocaOp::NAME) || gives_unranked_memref(ir, op);
    let is_freed = || ir.ancestors(op).any(|outer| ir.is_a(outer, AllocaScopeOp::NAME));
    if takes_stack && !is_freed() { Inlinable::OncePerCall } else { Inlinable::Anywhere }
}

fn verify_allocation(ir: &Ir, op: Op) -> Result<()> {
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

fn verify_alloca_place(ir: &Ir, op: Op) -> Result<()> {
    let is_scope = |outer| outer != op && ir.op_info(outer).might_have(Traits::AUTOMATIC_ALLOCATION_SCOPE);
    require!(ir, op, ir.ancestors(op).any(is_scope), "requires an ancestor op with AutomaticAllocationScope trait");
    Ok(())
}

fn verify_realloc(ir: &Ir, op: ReallocOp) -> Result<()> {
    let (source, sizes, result) =
        (ir.type_of(op.source(ir)), op.dynamic_result_size_range(ir).len(), ir.type_of(op.result(ir)));
    check_plain_pair(ir, *op, source, result)?;
    require!(ir, op, have_same_element(ir, source, result), "different element types specified for source and result");
    let wanted = dynamic_count(shape_of(ir, result));
    let fault = if sizes < wanted { "missing" } else { "unnecessary" };
    require!(ir, op, sizes == wanted, "{fault} dimension operand for result type {}", ir.quoted(result));
    Ok(())
}

/// `-> (types) {...}`.
fn parse_alloca_scope(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.optional_arrow_types(&mut state.result_types)?;
    parse_body(parser, state, &[], AllocaScopeReturnOp::NAME)?;
    parser.optional_attr_dict(state)
}

fn print_alloca_scope(printer: &mut Printer<'_>, op: AllocaScopeOp) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, *op)?;
    printer.text(" ");
    print_result_types(printer, *op);
    print_region(printer, body, !ir.results(*op).is_empty())?;
    printer.attr_dict(*op, &[]);
    Ok(())
}

fn verify_alloca_scope(ir: &Ir, op: AllocaScopeOp) -> Result<()> {
    let fits = body_terminator(ir, *op).is_none_or(|last| ir.operand_types(last).eq(ir.result_types(*op)));
    require!(ir, op, fits, "expects its region to return the types of its results");
    Ok(())
}
