//! Irregular syntax of the `vector` dialect, and the types that its formats leave out.

mod products;
mod transfer;

use mlirite_core::ir::{Op, Result, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::bodies::regions_of;
use mlirite_core::text::shared_syntax::index_list;
use mlirite_core::text::shared_syntax::subscripts::{parse_trailing_operand, print_list};
use mlirite_core::text::shared_syntax::tables::{SyntaxRow, attach_syntaxes, mark_repeatable, name_results};
use mlirite_core::text::syntax::MissingTypes;
pub(super) use transfer::mask_type;

use crate::shaped::{lanes_of, vector_type};
use crate::tensor::syntax::element_types;

const YIELD: &str = "vector.yield";

const BYTES_PER_RESULT: u64 = 16;

const SYNTAXES: [SyntaxRow; 5] = [
    ("vector.contract", products::parse_contract, products::print_contract),
    ("vector.outerproduct", products::parse_outer_product, products::print_outer_product),
    ("vector.transfer_read", transfer::parse_read, transfer::print_read),
    ("vector.transfer_write", transfer::parse_write, transfer::print_write),
    ("vector.mask", parse_mask, print_mask),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    mark_repeatable(dialect);
    attach_syntaxes(dialect, &SYNTAXES);
    name_results(dialect, &[("deinterleave", "res1 res2"), ("scan", "dest accumulated_value"), ("vscale", "vscale")]);
    dialect.attach_directives(|| [index_list::directive("[", "]")]);
    dialect.attach_to_op("vector.from_elements", MissingTypes(Box::new(element_types)));
    dialect.attach_to_op("vector.to_elements", MissingTypes(Box::new(scalar_results)));
    dialect.attach_to_op("vector.reduction", MissingTypes(Box::new(accumulator_type)));
    dialect.attach_to_op("vector.shuffle", MissingTypes(Box::new(shuffle_result)));
}

fn accumulator_type(_: &mut Parser<'_>, _: &OpState, types: &mut [Vec<Type>], counts: &[usize]) -> Result<()> {
    types[1] = types[2].repeat(counts[1]);
    Ok(())
}

/// A result for each element of the only operand.
fn scalar_results(parser: &mut Parser<'_>, state: &OpState, types: &mut [Vec<Type>], _: &[usize]) -> Result<()> {
    let source = types[0][0];
    let Some(count) = parser.ir.element_count(source) else {
        return Err(parser.error(state.position, "expected a vector"));
    };
    parser.allow_expansion(state.position, count.saturating_mul(BYTES_PER_RESULT))?;
    types[1] = vec![parser.ir.element_or_self(source); count as usize];
    Ok(())
}

/// Like the first operand, with a leading dimension as long as the mask.
fn shuffle_result(parser: &mut Parser<'_>, state: &OpState, types: &mut [Vec<Type>], _: &[usize]) -> Result<()> {
    let (ir, first) = (&*parser.ir, types[3].first().copied().unwrap_or(Type::NONE));
    let length = parser.given_property(state, "mask").and_then(|mask| ir.as_i64_array(mask)).map_or(0, |it| it.len());
    let Some(mut lanes) = lanes_of(ir, first).filter(|_| length > 0) else {
        return Err(parser.error(state.position, "expected vector operands and a mask that is not empty"));
    };
    lanes.resize(lanes.len().max(1), (1, false));
    lanes[0] = (length as i64, false);
    types[2] = vec![vector_type(ir, &lanes, ir.element_or_self(first))];
    Ok(())
}

/// `%mask, %passthru { op } : type -> types`.
fn parse_mask(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mask, passthru, body) = (parser.operand()?, parse_trailing_operand(parser)?, parser.region(&[])?);
    state.regions.push(body);
    let block = parser.ensure_block(body);
    let last = parser.ir.last_op(block);
    if last.is_none_or(|last| parser.ir.op_name_text(last) != YIELD) {
        let masked = last.filter(|_| last == parser.ir.first_op(block));
        let results: Vec<Value> = masked.into_iter().flat_map(|masked| parser.ir.results(masked)).collect();
        parser.implied_op(block, YIELD, &results, &[], state.location)?;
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

fn print_mask(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([body], _) = regions_of(ir, op)?;
    print_list(printer, " ", " { ", ir.operands(op));
    if let Some(masked) = ir.entry_block(body).and_then(|block| ir.first_op(block)) {
        if !ir.regions(masked).is_empty() {
            return Err(ir.op_error(op, "expects a MaskableOpInterface within the mask region"));
        }
        printer.op_from_name(masked)?;
    }
    printer.text(" }");
    printer.attr_dict(op, &[]);
    printer.text(" : ");
    printer.types(ir.operand_types(op).take(1));
    printer.optional_arrow_types(ir.result_types(op));
    Ok(())
}
