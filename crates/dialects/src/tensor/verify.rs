//! Verifiers of the `tensor` dialect.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::{have_compatible_shapes, require};

use crate::shaped::checks::{
    CheckRow, attach_checks, body_argument_types, body_terminator, check_cast, check_dim, dynamic_count, group_sizes,
    group_types, have_same_element, may_all_equal, may_equal, rank, result_type, shape_text, sum, without,
};
use crate::shaped::slices::{Slice, check_list};
use crate::shaped::{integers, reshapes, shape_of};

const SIGNATURES: [CheckRow; 16] = [
    (&["bitcast"], bitcast),
    (&["cast"], cast),
    (&["collapse_shape"], reshapes::check_collapse),
    (&["expand_shape"], reshapes::check_expand),
    (&["reshape"], reshape),
    (&["dim"], check_dim),
    (&["concat"], concat),
    (&["empty", "generate", "splat"], dynamic_sizes),
    (&["extract"], extract),
    (&["insert"], insert),
    (&["from_elements"], from_elements),
    (&["extract_slice"], extract_slice),
    (&["insert_slice", "parallel_insert_slice"], insert_slice),
    (&["pad"], pad),
    (&["gather"], gather),
    (&["scatter"], scatter),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, &SIGNATURES, &[(&["generate", "pad"], element_body)]);
}

fn bitcast(ir: &Ir, op: Op) -> Result<()> {
    let width = |ty| ir.element_or_self(ty).bit_width();
    check_cast(ir, op, |source, target| width(source) == width(target) && have_compatible_shapes(ir, [source, target]))
}

fn cast(ir: &Ir, op: Op) -> Result<()> {
    check_cast(ir, op, |source, target| {
        have_same_element(ir, source, target) && have_compatible_shapes(ir, [source, target])
    })
}

fn reshape(ir: &Ir, op: Op) -> Result<()> {
    let [source] = group_types(ir, op);
    let counts = ir.element_count(source).zip(ir.element_count(result_type(ir, op)));
    let fault = "source and destination tensor should have the same number of elements";
    require!(ir, op, counts.is_none_or(|(before, after)| before == after), "{fault}");
    reshapes::check_dynamic_reshape(ir, op)
}

fn concat(ir: &Ir, op: Op) -> Result<()> {
    let (inputs, result) = (ir.operand_types(op), result_type(ir, op));
    let shape = shape_of(ir, result);
    require!(ir, op, inputs.len() > 0, "requires at least one input");
    let has_rank = inputs.clone().all(|input| rank(ir, input) == shape.len());
    require!(ir, op, has_rank, "rank of concatenated inputs must match result rank");
    let has_element = inputs.clone().all(|input| have_same_element(ir, input, result));
    require!(ir, op, has_element, "inputs and result element type must match");
    let axis = ir.property(op, "dim").and_then(|dim| ir.as_i64(dim)).unwrap_or_default() as usize;
    require!(ir, op, axis < shape.len(), "concatenation dim must be less than the tensor rank");
    let mut inferred = Vec::new();
    for dim in 0..shape.len() {
        let sizes = inputs.clone().map(|input| shape_of(ir, input)[dim]);
        let size = if dim == axis { sum(sizes.clone()) } else { sizes.clone().max().unwrap_or(DYNAMIC) };
        let agrees = dim == axis || sizes.clone().all(|other| may_equal(size, other));
        require!(ir, op, agrees, "static concatenation size mismatch along non-concatenated dimension {dim}");
        inferred.push(size);
    }
    check_result_shape(ir, op, &inferred, may_all_equal(&inferred, shape))
}

fn check_result_shape(ir: &Ir, op: Op, inferred: &[i64], fits: bool) -> Result<()> {
    let result = result_type(ir, op);
    require!(
        ir,
        op,
        fits,
        "result type {} does not match the inferred shape {}",
        ir.quoted(result),
        shape_text(inferred)
    );
    Ok(())
}

/// The last group of operands has the dynamic sizes of the result.
fn dynamic_sizes(ir: &Ir, op: Op) -> Result<()> {
    let given = ir.operand_ranges(op).and_then(|ranges| ranges.last().map(|last| last.len())).unwrap_or_default();
    let wanted = dynamic_count(shape_of(ir, result_type(ir, op)));
    require!(ir, op, given == wanted, "incorrect number of dynamic sizes, has {given}, expected {wanted}");
    Ok(())
}

fn extract(ir: &Ir, op: Op) -> Result<()> {
    let ([tensor], [_, indices]) = (group_types(ir, op), group_sizes(ir, op));
    require!(ir, op, indices == rank(ir, tensor), "incorrect number of indices for extract_element");
    Ok(())
}

fn insert(ir: &Ir, op: Op) -> Result<()> {
    let ([_, tensor], [_, _, indices]) = (group_types(ir, op), group_sizes(ir, op));
    require!(ir, op, indices == rank(ir, tensor), "incorrect number of indices");
    Ok(())
}

/// There is an operand for each element of the result.
pub fn from_elements(ir: &Ir, op: Op) -> Result<()> {
    let (result, mut operands) = (result_type(ir, op), ir.operand_types(op));
    let fits =
        ir.element_count(result) == Some(operands.len() as u64) && operands.all(|ty| ty == ir.element_or_self(result));
    require!(ir, op, fits, "failed to verify that operand types match result element type");
    Ok(())
}

fn extract_slice(ir: &Ir, op: Op) -> Result<()> {
    let [source] = group_types(ir, op);
    Slice::checked_between(ir, op, source, result_type(ir, op)).map(drop)
}

fn insert_slice(ir: &Ir, op: Op) -> Result<()> {
    let [source, target] = group_types(ir, op);
    Slice::checked_between(ir, op, target, source).map(drop)
}

fn pad(ir: &Ir, op: Op) -> Result<()> {
    let ([source], result) = (group_types(ir, op), result_type(ir, op));
    let (shape, low, high) = (shape_of(ir, source), integers(ir, op, "static_low"), integers(ir, op, "static_high"));
    check_list(ir, op, "low", shape.len(), &low, "low")?;
    check_list(ir, op, "high", shape.len(), &high, "high")?;
    let inferred: Vec<i64> = (0..shape.len()).map(|dim| sum([shape[dim], low[dim], high[dim]])).collect();
    let mut sizes = inferred.iter().zip(shape_of(ir, result));
    let fits = rank(ir, result) == shape.len() && sizes.all(|(known, size)| *known == DYNAMIC || known == size);
    check_result_shape(ir, op, &inferred, fits)
}

/// A body that computes an element of the result from its indices.
fn element_body(ir: &Ir, op: Op) -> Result<()> {
    let (result, arguments) = (result_type(ir, op), body_argument_types(ir, op));
    require!(ir, op, arguments.len() == rank(ir, result), "must have one body argument per input dimension");
    require!(ir, op, arguments.iter().all(|ty| *ty == Type::INDEX), "all body arguments must be index");
    let yields_element =
        body_terminator(ir, op).is_some_and(|it| ir.operand_types(it).eq([ir.element_or_self(result)]));
    require!(ir, op, yields_element, "body must be terminated with a `yield` operation of the tensor element type");
    Ok(())
}

/// `part` holds what `indices` pick along the dimensions in the property `list` of `whole`.
fn check_picked(ir: &Ir, op: Op, list: &str, [whole, indices, part]: [Type; 3]) -> Result<()> {
    let (dims, shape) = (integers(ir, op, list), shape_of(ir, whole));
    require!(ir, op, !dims.is_empty(), "{list} must be non-empty");
    require!(ir, op, dims.is_sorted_by(|left, right| left < right), "{list} values must be strictly increasing");
    let are_in_range = dims.iter().all(|dim| (0..shape.len() as i64).contains(dim));
    require!(ir, op, are_in_range, "{list} value must be non-negative and smaller than the rank");
    let batch = shape_of(ir, indices).split_last().filter(|(last, _)| **last == dims.len() as i64);
    let Some((_, batch)) = batch else {
        return Err(ir.op_error(op, format_args!("{list} length must match the size of last dimension of indices")));
    };
    let (dims, mut kept): (Vec<usize>, _) = (dims.iter().map(|dim| *dim as usize).collect(), shape.to_vec());
    dims.iter().for_each(|dim| kept[*dim] = 1);
    let (full, reduced) = ([batch, &kept].concat(), [batch, &without(shape, &dims)].concat());
    let fits = have_same_element(ir, whole, part) && [&full[..], &reduced].contains(&shape_of(ir, part));
    let (full, reduced) = (shape_text(&full), shape_text(&reduced));
    require!(
        ir,
        op,
        fits,
        "type mismatch: expected {full} or its rank-reduced variant {reduced} (got: {})",
        ir.quoted(part)
    );
    Ok(())
}

fn gather(ir: &Ir, op: Op) -> Result<()> {
    let [source, indices] = group_types(ir, op);
    check_picked(ir, op, "gather_dims", [source, indices, result_type(ir, op)])
}

fn scatter(ir: &Ir, op: Op) -> Result<()> {
    let [source, target, indices] = group_types(ir, op);
    require!(ir, op, ir.property(op, "unique").is_some(), "requires 'unique' attribute to be set");
    check_picked(ir, op, "scatter_dims", [target, indices, source])
}
