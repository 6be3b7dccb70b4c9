//! Effects and speculation that depend on an op's operands, for the ops whose signatures cannot state them.

use mlirite_core::ir::{
    AffineExpr, AffineExprKind, AffineOperator, AttrKind, DYNAMIC, HashSet, Ir, Op, TypeKind, Value,
};
use mlirite_core::rewrite::{EffectInstance, EffectInstances, Effects, MemoryEffects, Speculation};
use mlirite_core::schema::DialectDefinition;

use super::shaped::effects::is_static;
use super::shaped::maps::Map;
use super::shaped::{integers, operand_groups, shape_of};

/// These can only go wrong on a size, a bound or an index that the verifier does not see.
const SAFE_IF_STATIC: [&str; 16] = [
    "memref.collapse_shape",
    "memref.expand_shape",
    "memref.subview",
    "stablehlo.broadcast",
    "stablehlo.dot",
    "stablehlo.dynamic_slice",
    "stablehlo.dynamic_update_slice",
    "tensor.bitcast",
    "tensor.cast",
    "tensor.concat",
    "tensor.empty",
    "tensor.expand_shape",
    "tensor.extract_slice",
    "tensor.insert_slice",
    "tensor.pad",
    "tensor.splat",
];

pub(super) fn attach(dialect: &DialectDefinition) {
    let speculate = |name, is_safe| dialect.attach_to_op(name, Speculation(is_safe));
    SAFE_IF_STATIC.into_iter().for_each(|name| speculate(name, is_static));
    for name in ["affine.apply", "affine.if", "affine.max", "affine.min", "affine.parallel"] {
        speculate(name, divides_safely);
    }
    speculate("affine.delinearize_index", |ir, op| !integers(ir, op, "static_basis").contains(&DYNAMIC));
    speculate("tensor.extract", |ir, op| is_in_bounds(ir, ir.operands(op)));
    speculate("tensor.insert", |ir, op| is_in_bounds(ir, ir.operands(op).skip(1)));

    let read = |ir: &Ir, op| on_buffers(ir, ir.operands(op), |_| Effects::READ);
    dialect.attach_to_op("vector.transfer_read", MemoryEffects::native(read));
    let write = |ir: &Ir, op| on_buffers(ir, ir.operands(op), |_| Effects::WRITE);
    dialect.attach_to_op("vector.transfer_write", MemoryEffects::native(write));
    if dialect.name == "linalg" {
        for op in dialect.ops.iter().filter(|op| !op.regions.is_empty() || op.name == "linalg.softmax") {
            op.attachments.attach(MemoryEffects::native(of_linalg_op));
        }
    }
}

/// The `effects` on each of `values` that is a buffer, by its position. Tensors are values, and have none.
fn on_buffers(ir: &Ir, values: impl Iterator<Item = Value>, effects: impl Fn(usize) -> Effects) -> EffectInstances {
    let effects_on = |(position, value): (usize, Value)| match ir.ty(ir.type_of(value)) {
        TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. } => {
            Some(EffectInstance { effects: effects(position), value: Some(value) })
        }
        // A dialect's own shaped type may be a buffer too.
        TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_) => {
            Some(EffectInstance { effects: Effects::READ | Effects::WRITE, value: Some(value) })
        }
        _ => None,
    };
    values.enumerate().filter_map(effects_on).collect()
}

/// It reads its inputs and writes its outputs. It reads an output too if the body uses its elements.
fn of_linalg_op(ir: &Ir, op: Op) -> EffectInstances {
    // It may be lowered to a call of that function.
    if ir.property(op, "library_call").is_some() && ir.results(op).is_empty() {
        return [EffectInstance { effects: Effects::MEMORY, value: None }].into_iter().collect();
    }
    let [inputs] = operand_groups(ir, op);
    let body = ir.regions(op).first().and_then(|body| ir.entry_block(*body));
    let is_used = |position| body.is_none_or(|body| ir.arguments(body).get(position).is_none_or(|it| ir.is_used(*it)));
    on_buffers(ir, ir.operands(op), |position| match position < inputs.len() {
        true => Effects::READ,
        false if is_used(position) => Effects::READ | Effects::WRITE,
        false => Effects::WRITE,
    })
}

/// `operands` are a tensor and its indices.
fn is_in_bounds(ir: &Ir, mut operands: impl Iterator<Item = Value>) -> bool {
    let Some(tensor) = operands.next() else { return false };
    let constant = |index| ir.as_i64(ir.constant_value(index)?);
    operands
        .zip(shape_of(ir, ir.type_of(tensor)))
        .all(|(index, size)| constant(index).is_some_and(|at| (0..*size).contains(&at)))
}

/// Whether each divisor in the op's maps and sets is a positive constant.
fn divides_safely(ir: &Ir, op: Op) -> bool {
    let expressions = |attr| match ir.attr(attr) {
        AttrKind::IntegerSet { constraints, .. } => constraints.iter().map(|(expr, _)| *expr).collect(),
        _ => Map::of(ir, attr).unwrap_or_default().results.to_vec(),
    };
    let mut pending: Vec<AffineExpr> =
        ir.slots(ir.op_props(op)).iter().flatten().copied().flat_map(expressions).collect();
    let mut seen = HashSet::new();
    while let Some(expr) = pending.pop() {
        let AffineExprKind::Binary(operator, left, right) = ir.affine_expr(expr) else { continue };
        let divides = !matches!(operator, AffineOperator::Add | AffineOperator::Mul);
        if divides && !matches!(ir.affine_expr(right), AffineExprKind::Constant(1..)) {
            return false;
        }
        pending.extend([left, right].into_iter().filter(|part| seen.insert(*part)));
    }
    true
}
