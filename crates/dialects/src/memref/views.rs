//! `memref.subview`, `memref.transpose` and `memref.view`.

use mlirite_core::ir::{Ir, Result};
use mlirite_core::rewrite::ConditionallySpeculatable;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::subscripts::print_list;
use mlirite_core::verify::require;

use super::layout::Strided;
use super::{check_plain_pair, check_same_space, parse_memref_type, strided};
use crate::hooks::Hooks;
use crate::ops::memref::{SubViewOp, TransposeOp, ViewOp};
use crate::shaped::checks::{as_permutation, dynamic_count, have_same_element, may_equal, product, rank, sum};
use crate::shaped::effects::is_static;
use crate::shaped::maps::Map;
use crate::shaped::shape_of;
use crate::shaped::slices::{Slice, fold_whole_slice};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<SubViewOp>()
        .results_named("subview")
        .verify_signature(verify_subview)
        .fold(|ir, op: SubViewOp, _| fold_whole_slice(ir, *op, op.source(ir)))
        .with(ConditionallySpeculatable(is_static));
    dialect
        .hooks::<TransposeOp>()
        .syntax(parse_transpose, print_transpose)
        .results_named("transpose")
        .verify_signature(verify_transpose);
    dialect.hooks::<ViewOp>().results_named("view").verify_signature(verify_view);
}

fn verify_subview(ir: &Ir, op: SubViewOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.source(ir)), ir.type_of(op.result(ir)));
    check_same_space(ir, *op, source, result)?;
    let slice = Slice::checked_between(ir, *op, source, result)?;
    let (base, given) = (strided(ir, *op, source)?, strided(ir, *op, result)?);
    let skipped = slice.offsets.iter().zip(&base.strides).map(|(offset, stride)| product([*offset, *stride]));
    let offset = sum(skipped.chain([base.offset]));
    // A dimension of size 1 may be dropped, with its stride.
    let mut kept = shape_of(ir, result).iter().zip(&given.strides).peekable();
    let strides_fit = slice.sizes.iter().enumerate().all(|(dim, size)| {
        let stride = product([base.strides[dim], slice.strides[dim]]);
        kept.next_if(|(kept, given)| *kept == size && may_equal(**given, stride)).is_some() || *size == 1
    });
    let fits = strides_fit && kept.next().is_none() && may_equal(offset, given.offset);
    require!(ir, op, fits, "result type {} does not fit the slice (mismatch of result layout)", ir.quoted(result));
    Ok(())
}

/// `%memref (i, j) -> (j, i) : type to type`.
fn parse_transpose(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (source, permutation) = (parser.operand()?, parser.bare_affine_map()?);
    parser.set_property(state, TransposeOp::PERMUTATION, permutation);
    parser.optional_attr_dict(state)?;
    let ty = parse_memref_type(parser)?;
    state.operands.push(parser.resolve(source, ty)?);
    parser.expect_keyword("to")?;
    parser.ty().map(|ty| state.result_types.push(ty))
}

fn print_transpose(printer: &mut Printer<'_>, op: TransposeOp) -> Result<()> {
    let ir = printer.ir;
    let permutation = Map::inputs_of(ir, op.permutation(ir));
    print_list(printer, " ", " ", ir.operands(*op));
    printer.bare_affine_map(permutation.dims as u32, permutation.symbols as u32, permutation.results);
    printer.attr_dict(*op, &[TransposeOp::PERMUTATION]);
    printer.text(" : ");
    printer.types(ir.operand_types(*op));
    printer.text(" to ");
    printer.types(ir.result_types(*op));
    Ok(())
}

fn verify_transpose(ir: &Ir, op: TransposeOp) -> Result<()> {
    let (source, result) = (ir.type_of(op.r#in(ir)), ir.type_of(op.result(ir)));
    let map = Map::inputs_of(ir, op.permutation(ir));
    let dims: Vec<i64> = map.result_dims(ir).map(|dim| dim.map_or(-1, |dim| dim as i64)).collect();
    let Some(order) = as_permutation(&dims).filter(|order| order.len() == map.dims) else {
        return Err(ir.op_error(*op, "expected a permutation map"));
    };
    require!(ir, op, map.dims == rank(ir, source), "expected a permutation map of same rank as the input");
    let permuted = |list: &[i64]| order.iter().map(|dim| list[*dim]).collect::<Vec<_>>();
    let base = strided(ir, *op, source)?;
    let fits = permuted(shape_of(ir, source)) == shape_of(ir, result)
        && have_same_element(ir, source, result)
        && strided(ir, *op, result)?.may_equal(&Strided { strides: permuted(&base.strides), ..base });
    require!(
        ir,
        op,
        fits,
        "result type {} is not equivalent to the canonical transposed input type",
        ir.quoted(result)
    );
    Ok(())
}

fn verify_view(ir: &Ir, op: ViewOp) -> Result<()> {
    let (source, result, sizes) = (ir.type_of(op.source(ir)), ir.type_of(op.result(ir)), op.sizes_range(ir).len());
    check_plain_pair(ir, *op, source, result)?;
    let fault = "incorrect number of size operands for type";
    require!(ir, op, sizes == dynamic_count(shape_of(ir, result)), "{fault} {}", ir.quoted(result));
    Ok(())
}
