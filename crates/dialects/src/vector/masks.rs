//! `vector.create_mask`, `constant_mask` and `mask`.

use mlirite_core::ir::{Ir, Op, Result, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::regions_of;
use mlirite_core::text::shared_syntax::subscripts::{parse_trailing_operand, print_list};
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use super::products::contraction_mask;
use super::transfer::mask_type;
use super::vector_dims;
use crate::hooks::Hooks;
use crate::ops::vector::{
    ConstantMaskOp, ContractionOp, CreateMaskOp, GatherOp, MaskOp, MultiDimReductionOp, OuterProductOp, ReductionOp,
    TransferReadOp, TransferWriteOp, YieldOp,
};
use crate::shaped::checks::{body_terminator, rank, result_type};
use crate::shaped::maps::Map;
use crate::shaped::vector_type;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<CreateMaskOp>().verify_signature(verify_create_mask);
    dialect.hooks::<ConstantMaskOp>().verify_signature(verify_constant_mask);
    dialect
        .hooks::<MaskOp>()
        .syntax(parse_mask, print_mask)
        .with(UnreadableSyntax(is_unreadable))
        .verify(verify_mask)
        .verify_regions(verify_masked_op);
}

fn verify_create_mask(ir: &Ir, op: CreateMaskOp) -> Result<()> {
    let fits = ir.operands(*op).len() == rank(ir, ir.type_of(op.result(ir))).max(1);
    require!(ir, op, fits, "must specify an operand for each result vector dimension");
    Ok(())
}

fn verify_constant_mask(ir: &Ir, op: ConstantMaskOp) -> Result<()> {
    let (sizes, mut dims) = (op.mask_dim_sizes(ir), vector_dims(ir, ir.type_of(op.result(ir))));
    dims.resize(dims.len().max(1), (1, false));
    require!(ir, op, sizes.len() == dims.len(), "must specify array attr of size equal vector result rank");
    for (&size, (limit, is_scalable)) in sizes.iter().zip(dims) {
        require!(
            ir,
            op,
            (0..=limit).contains(&size),
            "array attr of size out of bounds of vector result dimension size"
        );
        let is_uniform = size == 0 || size == limit;
        require!(ir, op, !is_scalable || is_uniform, "only supports 'none set' or 'all set' scalable dimensions");
    }
    let fault = "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim";
    require!(ir, op, !sizes.contains(&0) || sizes.iter().all(|size| *size == 0), "{fault}");
    Ok(())
}

/// `%mask, %passthru { op } : type -> types`.
fn parse_mask(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mask, passthru, body) = (parser.operand()?, parse_trailing_operand(parser)?, parser.region(&[])?);
    state.regions.push(body);
    let block = parser.ensure_block(body);
    let last = parser.ir.last_op(block);
    if last.is_none_or(|last| !parser.ir.is_a(last, YieldOp::NAME)) {
        let masked = last.filter(|_| last == parser.ir.first_op(block));
        let results: Vec<Value> = masked.into_iter().flat_map(|masked| parser.ir.results(masked)).collect();
        parser.implied_op(block, YieldOp::NAME, &results, &[], state.location)?;
    }
    parser.optional_attr_dict(state)?;
    let ty = parser.colon_type()?;
    parser.optional_arrow_types(&mut state.result_types)?;
    state.operands.push(parser.resolve(mask, ty)?);
    match (passthru, state.result_types.first()) {
        (None, _) => Ok(()),
        (Some(passthru), Some(ty)) => parser.resolve(passthru, *ty).map(|value| state.operands.push(value)),
        (Some(_), None) => Err(parser.error(state.position, "expects a result if passthru operand is provided")),
    }
}

/// The text gives a passthru the type of the first result, which the verifier asks only if an op is masked.
fn is_unreadable(ir: &Ir, op: Op) -> bool {
    ir.operand_types(op).nth(1).is_some_and(|passthru| ir.result_types(op).next() != Some(passthru))
}

fn print_mask(printer: &mut Printer<'_>, op: MaskOp) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, *op)?;
    print_list(printer, " ", " { ", ir.operands(*op));
    if let Some(masked) = ir.entry_block(body).and_then(|block| ir.first_op(block)) {
        if !ir.regions(masked).is_empty() {
            return Err(ir.op_error(*op, "expects a MaskableOpInterface within the mask region"));
        }
        printer.op_from_name(masked)?;
    }
    printer.text(" }");
    printer.attr_dict(*op, &[]);
    printer.text(" : ");
    printer.types([ir.type_of(op.mask(ir))]);
    printer.optional_arrow_types(ir.result_types(*op));
    Ok(())
}

/// Whether ops of this name say what a mask means for them.
pub fn is_maskable(name: &str) -> bool {
    matches!(
        name,
        ContractionOp::NAME
            | GatherOp::NAME
            | MultiDimReductionOp::NAME
            | OuterProductOp::NAME
            | ReductionOp::NAME
            | TransferReadOp::NAME
            | TransferWriteOp::NAME
    )
}

/// The mask that a verified op takes, if it is maskable.
fn expected_mask(ir: &Ir, op: Op) -> Option<Type> {
    let name = Some(ir.op_name_text(op)).filter(|name| is_maskable(name) && ir.is_a(op, name))?;
    let vector = match name {
        ReductionOp::NAME | MultiDimReductionOp::NAME | TransferWriteOp::NAME => ir.type_of(ir.operand(op, 0)),
        _ => result_type(ir, op),
    };
    Some(match name {
        ContractionOp::NAME => contraction_mask(ir, ir.cast(op)?),
        TransferReadOp::NAME | TransferWriteOp::NAME => {
            mask_type(ir, vector, Map::named(ir, op, TransferReadOp::PERMUTATION_MAP))
        }
        _ => vector_type(ir, &vector_dims(ir, vector), Type::I1),
    })
}

fn verify_mask(ir: &Ir, op: MaskOp) -> Result<()> {
    require!(ir, op, rank(ir, ir.type_of(op.mask(ir))) > 0, "expected a mask of rank 1 or more");
    let terminator = body_terminator(ir, *op).filter(|last| ir.is_a(*last, YieldOp::NAME));
    let terminator = terminator.ok_or_else(|| ir.op_error(*op, "expects a terminator within the mask region"))?;
    let yields_results = ir.operand_types(terminator).eq(ir.result_types(*op));
    require!(ir, op, yields_results, "expects number of results to match mask region yielded values");
    let Some(masked) = ir.previous_op(terminator) else { return Ok(()) };
    require!(ir, op, ir.previous_op(masked).is_none(), "expects only one operation to mask");
    require!(ir, op, ir.region_count(masked) == 0, "expects a MaskableOpInterface within the mask region");
    let fault =
        "expects all the results from the MaskableOpInterface to match all the values returned by the terminator";
    require!(ir, op, ir.operands(terminator).eq(ir.results(masked)), "{fault}");
    let fits = op.passthru(ir).is_none_or(|it| Some(ir.type_of(it)) == ir.result_types(*op).next());
    require!(ir, op, fits, "expects passthru type to match result type");
    Ok(())
}

/// MLIR 22 refuses an op that is not maskable, which earlier releases took.
fn verify_masked_op(ir: &Ir, op: MaskOp) -> Result<()> {
    let masked = body_terminator(ir, *op).and_then(|terminator| ir.previous_op(terminator));
    let Some((masked, wanted)) = masked.and_then(|masked| Some((masked, expected_mask(ir, masked)?))) else {
        return Ok(());
    };
    let fits = ir.type_of(op.mask(ir)) == wanted;
    require!(ir, op, fits, "expects a {} mask for the maskable operation", ir.quoted(wanted));
    let fits = op.passthru(ir).is_none() || ir.is_a(masked, TransferReadOp::NAME);
    require!(ir, op, fits, "doesn't expect a passthru argument for this maskable operation");
    Ok(())
}
