//! Verifiers of the `linalg` dialect.

mod body;
mod relayout;
mod structured;
mod winograd;

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::dictionaries::enum_case;
use mlirite_core::verify::{Verify, VerifyRegions, first_mismatch, have_compatible_shapes, require};

use super::named::{self, Computation, NamedOp};
use super::scalar_type;
use crate::shaped::checks::{
    CheckRow, as_permutation, attach_checks, body_argument_types, distinct_dims, group_types, rank, shape_text, without,
};
use crate::shaped::{integers, is_tensor, operand_groups, shape_of};

const SIGNATURES: [CheckRow; 10] = [
    (&["map"], map),
    (&["reduce"], reduce),
    (&["transpose"], transpose),
    (&["broadcast"], broadcast),
    (&["softmax"], softmax),
    (&["pack"], relayout::pack),
    (&["unpack"], relayout::unpack),
    (&["winograd_filter_transform"], winograd::filter),
    (&["winograd_input_transform"], winograd::input),
    (&["winograd_output_transform"], winograd::output),
];

const SURROUNDINGS: [CheckRow; 4] = [
    (&["generic", "elementwise"], structured::with_given_maps),
    (&["map", "reduce", "transpose", "broadcast"], check_body),
    (&["index"], index),
    (&["yield"], yield_op),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, &SIGNATURES, &SURROUNDINGS);
    for op in &dialect.ops {
        if let Some(named) = op.name.strip_prefix("linalg.").and_then(NamedOp::of) {
            op.attachments.attach(Verify(Box::new(move |ir, op| structured::named(ir, op, named))));
            op.attachments
                .attach(VerifyRegions(Box::new(move |ir, op| body::check_implied(ir, op, named.computation))));
        }
    }
    for name in ["linalg.broadcast", "linalg.transpose"] {
        dialect.attach_to_op(name, VerifyRegions(Box::new(|ir, op| body::check_implied(ir, op, Computation::Fill))));
    }
    dialect.attach_to_op("linalg.elementwise", VerifyRegions(Box::new(elementwise_body)));
}

fn elementwise_body(ir: &Ir, op: Op) -> Result<()> {
    let computation = ir.property(op, "kind").and_then(|kind| enum_case(ir, kind)).and_then(named::function);
    computation.map_or(Ok(()), |computation| body::check_implied(ir, op, computation))
}

fn output_types(ir: &Ir, op: Op) -> Vec<Type> {
    let [_, outputs] = operand_groups(ir, op);
    outputs.iter().map(|output| ir.type_of(*output)).collect()
}

/// A result for each tensor among the outputs, and an argument of the body for each operand.
fn check_body(ir: &Ir, op: Op) -> Result<()> {
    let tensors: Vec<Type> = output_types(ir, op).into_iter().filter(|ty| is_tensor(ir, *ty)).collect();
    let (results, wanted) = (ir.results(op).len(), tensors.len());
    let rule = "to be equal to the number of output tensors";
    require!(ir, op, results == wanted, "expected the number of tensor results ({results}) {rule} ({wanted})");
    if let Some((at, output, result)) = first_mismatch(tensors, ir.result_types(op)) {
        let (output, result) = (ir.quoted(output), ir.quoted(result));
        let message =
            format!("expected type of output #{at} ({output}) to match type of corresponding result ({result})");
        return Err(ir.op_error(op, message));
    }
    let arguments = body_argument_types(ir, op);
    let fault = "expected as many non-induction variable region arguments as the number of input/output operands";
    require!(ir, op, arguments.len() == ir.operands(op).len(), "{fault}");
    let Some((at, given, wanted)) = first_mismatch(arguments, ir.operand_types(op).map(|ty| scalar_type(ir, ty)))
    else {
        return Ok(());
    };
    let (given, wanted, rule) =
        (ir.quoted(given), ir.quoted(wanted), "element or self type of the corresponding operand");
    Err(ir.op_error(op, format_args!("expected type of bb argument #{at} ({given}) to match {rule} ({wanted})")))
}

fn check_shape(ir: &Ir, op: Op, what: &str, ty: Type, wanted: &[i64]) -> Result<()> {
    let fits = shape_of(ir, ty) == wanted;
    require!(ir, op, fits, "expected {what} of shape {}, but got {}", shape_text(wanted), ir.quoted(ty));
    Ok(())
}

fn map(ir: &Ir, op: Op) -> Result<()> {
    let [_, output] = group_types(ir, op);
    ir.operand_types(op).try_for_each(|ty| check_shape(ir, op, "input", ty, shape_of(ir, output)))
}

fn dimensions(ir: &Ir, op: Op, rank: usize) -> Result<Vec<usize>> {
    let fault = || ir.op_error(op, format_args!("dimensions should be distinct and in the range [0, {rank})"));
    distinct_dims(&integers(ir, op, "dimensions"), rank).ok_or_else(fault)
}

fn reduce(ir: &Ir, op: Op) -> Result<()> {
    let ([inputs, _], [input]) = (operand_groups(ir, op), group_types(ir, op));
    let shape = shape_of(ir, input);
    inputs.iter().try_for_each(|other| check_shape(ir, op, "input", ir.type_of(*other), shape))?;
    let reduced = without(shape, &dimensions(ir, op, shape.len())?);
    output_types(ir, op).into_iter().try_for_each(|output| check_shape(ir, op, "init", output, &reduced))
}

fn transpose(ir: &Ir, op: Op) -> Result<()> {
    let [input, output] = group_types(ir, op);
    let order =
        as_permutation(&integers(ir, op, "permutation")).ok_or_else(|| ir.op_error(op, "permutation is not valid"))?;
    let (shape, size) = (shape_of(ir, input), order.len());
    require!(
        ir,
        op,
        size == shape.len(),
        "size of permutation {size} does not match the argument rank {}",
        shape.len()
    );
    check_shape(ir, op, "init", output, &order.iter().map(|dim| shape[*dim]).collect::<Vec<_>>())
}

fn broadcast(ir: &Ir, op: Op) -> Result<()> {
    let [input, output] = group_types(ir, op);
    check_shape(ir, op, "input", input, &without(shape_of(ir, output), &dimensions(ir, op, rank(ir, output))?))
}

fn dimension_property(ir: &Ir, op: Op, name: &str) -> usize {
    ir.property(op, name).and_then(|dim| ir.as_i64(dim)).unwrap_or_default() as usize
}

fn softmax(ir: &Ir, op: Op) -> Result<()> {
    let [input, output] = group_types(ir, op);
    require!(ir, op, have_compatible_shapes(ir, [input, output]), "incompatible output shape");
    require!(ir, op, dimension_property(ir, op, "dimension") < rank(ir, input), "incorrect dimension specified");
    let gives_output = ir.result_types(op).eq(is_tensor(ir, output).then_some(output));
    require!(ir, op, gives_output, "expected a result only for a tensor, of its type");
    Ok(())
}

/// The `linalg` op around `op`. Other dialects' ops may have the same interface, so those give `None`.
fn linalg_parent(ir: &Ir, op: Op) -> Result<Option<Op>> {
    let Some(parent) = ir.parent_op(op) else { return Ok(None) };
    let dialect = ir.op_info(parent).dialect();
    let is_foreign = !matches!(dialect, "affine" | "builtin" | "func" | "memref" | "scf" | "tensor" | "vector");
    require!(ir, op, is_foreign, "expected parent op with LinalgOp interface");
    Ok((dialect == "linalg").then_some(parent))
}

fn index(ir: &Ir, op: Op) -> Result<()> {
    let loops_of = |parent| match ir.op_info(parent).short_name() {
        "map" | "reduce" => ir.operand_types(parent).next().map(|first| rank(ir, first)),
        _ => ir.as_array(ir.property(parent, "iterator_types")?).map(<[_]>::len),
    };
    let Some(loops) = linalg_parent(ir, op)?.and_then(loops_of) else { return Ok(()) };
    let (dim, rule) = (dimension_property(ir, op, "dim"), "to be lower than the number of loops");
    require!(ir, op, dim < loops, "expected dim ({dim}) {rule} ({loops}) of the enclosing LinalgOp");
    Ok(())
}

fn yield_op(ir: &Ir, op: Op) -> Result<()> {
    let Some(outputs) = linalg_parent(ir, op)?.map(|parent| output_types(ir, parent)) else { return Ok(()) };
    let (given, wanted) = (ir.operands(op).len(), outputs.len());
    let rule = "to match the number of inits / outs operands of the enclosing LinalgOp";
    require!(ir, op, given == wanted, "expected number of yield values ({given}) {rule} ({wanted})");
    let Some((at, given, wanted)) = first_mismatch(ir.operand_types(op), outputs.iter().map(|ty| scalar_type(ir, *ty)))
    else {
        return Ok(());
    };
    let (given, wanted, rule) =
        (ir.quoted(given), ir.quoted(wanted), "the element type of the enclosing linalg.generic op");
    Err(ir.op_error(op, format_args!("type of yield operand {} ({given}) doesn't match {rule} ({wanted})", at + 1)))
}
