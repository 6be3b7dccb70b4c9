//! Verifiers of the `vector` dialect.

mod arithmetic;
mod memory;
mod shuffles;

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::shaped::checks::{CheckRow, attach_checks, body_terminator, group_sizes, group_types, rank, result_type};
use crate::shaped::{Lane, Lanes, integers, lanes_of, vector_type};
use crate::tensor::verify::from_elements;

const SIGNATURES: [CheckRow; 29] = [
    (&["bitcast"], shuffles::bitcast),
    (&["broadcast"], shuffles::broadcast),
    (&["shape_cast"], shuffles::shape_cast),
    (&["shuffle"], shuffles::shuffle),
    (&["transpose"], shuffles::transpose),
    (&["extract"], shuffles::extract),
    (&["insert"], shuffles::insert),
    (&["extract_strided_slice"], shuffles::extract_slice),
    (&["insert_strided_slice"], shuffles::insert_slice),
    (&["interleave"], shuffles::interleave),
    (&["deinterleave"], shuffles::deinterleave),
    (&["to_elements"], shuffles::to_elements),
    (&["from_elements"], from_elements),
    (&["contract"], arithmetic::contract),
    (&["outerproduct"], arithmetic::outer_product),
    (&["reduction"], arithmetic::reduction),
    (&["multi_reduction"], arithmetic::multi_reduction),
    (&["scan"], arithmetic::scan),
    (&["load"], memory::load),
    (&["store"], memory::store),
    (&["maskedload", "maskedstore", "expandload", "compressstore"], memory::masked::<2>),
    (&["gather", "scatter"], memory::masked::<3>),
    (&["transfer_read"], memory::transfer_read),
    (&["transfer_write"], memory::transfer_write),
    (&["type_cast"], memory::type_cast),
    (&["scalable.extract"], |ir, op| shuffles::check_aligned(ir, op, result_type(ir, op))),
    (&["scalable.insert"], |ir, op| shuffles::check_aligned(ir, op, group_types::<1>(ir, op)[0])),
    (&["create_mask"], create_mask),
    (&["constant_mask"], constant_mask),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, &SIGNATURES, &[(&["mask"], mask)]);
}

/// None for a scalar.
fn lanes(ir: &Ir, ty: Type) -> Lanes {
    lanes_of(ir, ty).unwrap_or_default()
}

/// The element type of a vector, and any other type itself.
fn scalar_of(ir: &Ir, ty: Type) -> Type {
    if lanes_of(ir, ty).is_some() { ir.element_or_self(ty) } else { ty }
}

/// `ty` has the element type of `model`, in these lanes. No lanes may be a scalar too.
fn check_lanes(ir: &Ir, op: Op, what: &str, ty: Type, wanted: &[Lane], model: Type) -> Result<()> {
    let element = scalar_of(ir, model);
    let fits = lanes(ir, ty)[..] == *wanted && scalar_of(ir, ty) == element;
    let wanted = || if wanted.is_empty() { element } else { vector_type(ir, wanted, element) };
    require!(ir, op, fits, "expected {what} type to be {}, but got {}", ir.quoted(wanted()), ir.quoted(ty));
    Ok(())
}

fn create_mask(ir: &Ir, op: Op) -> Result<()> {
    let fits = ir.operands(op).len() == rank(ir, result_type(ir, op)).max(1);
    require!(ir, op, fits, "must specify an operand for each result vector dimension");
    Ok(())
}

fn constant_mask(ir: &Ir, op: Op) -> Result<()> {
    let (sizes, mut lanes) = (integers(ir, op, "mask_dim_sizes"), lanes(ir, result_type(ir, op)));
    lanes.resize(lanes.len().max(1), (1, false));
    require!(ir, op, sizes.len() == lanes.len(), "must specify array attr of size equal vector result rank");
    for (&size, (limit, is_scalable)) in sizes.iter().zip(lanes) {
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

/// The mask that `op` takes, where one of its vectors tells. The op is not verified yet.
fn expected_mask(ir: &Ir, op: Op) -> Option<Type> {
    let vector = match ir.op_name_text(op) {
        "vector.reduction" | "vector.multi_reduction" => ir.operand_types(op).next(),
        "vector.gather" | "vector.outerproduct" => ir.result_types(op).next(),
        _ => None,
    };
    Some(vector_type(ir, &lanes_of(ir, vector?)?, Type::I1))
}

fn mask(ir: &Ir, op: Op) -> Result<()> {
    let terminator = body_terminator(ir, op).filter(|last| ir.op_name_text(*last) == "vector.yield");
    let terminator = terminator.ok_or_else(|| ir.op_error(op, "expects a terminator within the mask region"))?;
    let yields_results = ir.operand_types(terminator).eq(ir.result_types(op));
    require!(ir, op, yields_results, "expects number of results to match mask region yielded values");
    let Some(masked) = ir.previous_op(terminator) else { return Ok(()) };
    require!(ir, op, ir.previous_op(masked).is_none(), "expects only one operation to mask");
    require!(ir, op, ir.region_count(masked) == 0, "expects a MaskableOpInterface within the mask region");
    let fault =
        "expects all the results from the MaskableOpInterface to match all the values returned by the terminator";
    require!(ir, op, ir.operands(terminator).eq(ir.results(masked)), "{fault}");
    let ([given, passthru], [_, passthrus]) = (group_types(ir, op), group_sizes(ir, op));
    if let Some(wanted) = expected_mask(ir, masked) {
        require!(ir, op, given == wanted, "expects a {} mask for the maskable operation", ir.quoted(wanted));
    }
    require!(ir, op, passthrus == 0 || passthru == result_type(ir, op), "expects passthru type to match result type");
    Ok(())
}
