//! Folds and patterns of the ops of `tensor` and `memref` that ask for a shape, change it, or pick an element.

mod elements;

use mlirite_core::ir::{Attr, DYNAMIC, Ir, Op, Result, Type, TypeKind, Value};
use mlirite_core::rewrite::{ConstantMaterializer, Constants, Fold, FoldHook, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;

use super::shaped::reshapes::groups;
use super::shaped::slices::{Slice, kept_dims};
use super::shaped::{integers, operand_groups, shape_of};

const RESHAPES: [&str; 4] =
    ["memref.collapse_shape", "memref.expand_shape", "tensor.collapse_shape", "tensor.expand_shape"];

/// For either dialect.
pub(super) fn attach(dialect: &DialectDefinition) {
    let name = |op: &str| format!("{}.{op}", dialect.name);
    dialect.attachments.attach(ConstantMaterializer::native(super::arith::materialize));
    dialect.attach_to_op(&name("dim"), FoldHook::native(|ir, op, constants| Ok(fold_dim(ir, op, constants))));
    dialect.attach_fold(&name("rank"), |ir, op, _| {
        Some(ir.i64_attr(Type::INDEX, ir.ty(ir.type_of(ir.operand(op, 0))).shape()?.len() as i64))
    });
    dialect.attach_fold(&name("cast"), |ir, op, _| {
        like_result(ir, op, ir.operand(op, 0)).or_else(|| like_result(ir, op, uncast(ir, ir.operand(op, 0))?))
    });
    for reshape in RESHAPES {
        dialect.attach_fold(reshape, fold_reshape);
    }
    for slice in ["tensor.extract_slice", "memref.subview"] {
        dialect.attach_fold(slice, |ir, op, _| {
            let source = like_result(ir, op, ir.operand(op, 0))?;
            Slice::of(ir, op).is_whole(shape_of(ir, ir.type_of(source))).then_some(source)
        });
    }
    dialect.attach_fold("tensor.reshape", |ir, op, constants| reshaped_constant(ir, op, constants[0]));
    dialect.attach_patterns("tensor.cast", &[("tensor.merge-casts", merge_casts)]);
    elements::attach(dialect);
}

fn result_type(ir: &Ir, op: Op) -> Type {
    ir.type_of(ir.result(op, 0))
}

fn like_result(ir: &Ir, op: Op, value: Value) -> Option<Value> {
    (ir.type_of(value) == result_type(ir, op)).then_some(value)
}

/// What `value` is a cast of.
fn uncast(ir: &Ir, value: Value) -> Option<Value> {
    let cast = ir.defined_by(value, "tensor.cast").or_else(|| ir.defined_by(value, "memref.cast"))?;
    Some(ir.operand(cast, 0)).filter(|source| *source != value)
}

fn fold_dim(ir: &mut Ir, op: Op, constants: Constants<'_>) -> Fold {
    let source = ir.operand(op, 0);
    let dim = constants[1].and_then(|index| usize::try_from(ir.as_i64(index)?).ok());
    if let Some(size) = dim.and_then(|dim| size_of(ir, source, dim)) {
        return Fold::to(size);
    }
    // An unranked source says less than the cast.
    match uncast(ir, source).filter(|inner| !shape_of(ir, ir.type_of(*inner)).is_empty() && dim.is_some()) {
        Some(inner) => {
            ir.set_operand(op, 0, inner);
            Fold::InPlace
        }
        None => Fold::Unchanged,
    }
}

/// The constant in the type of `value`, or the operand that the size was made from.
fn size_of(ir: &Ir, value: Value, dim: usize) -> Option<Folded> {
    let shape = shape_of(ir, ir.type_of(value));
    if *shape.get(dim)? != DYNAMIC {
        return Some(ir.i64_attr(Type::INDEX, shape[dim]).into());
    }
    let op = ir.defining_op(value)?;
    let [first, second, third] = operand_groups(ir, op);
    let (sizes, dim, operands) = match ir.op_name_text(op) {
        "tensor.empty" | "tensor.generate" | "memref.alloc" | "memref.alloca" => (shape.to_vec(), dim, first),
        "tensor.splat" => (shape.to_vec(), dim, second),
        "memref.view" => (shape.to_vec(), dim, third),
        "tensor.expand_shape" | "memref.expand_shape" => (integers(ir, op, "static_output_shape"), dim, second),
        "tensor.extract_slice" | "memref.subview" => {
            let sizes = Slice::of(ir, op).sizes;
            let dim = *kept_dims(&sizes, shape)?.get(dim)?;
            (sizes, dim, third)
        }
        _ => return None,
    };
    match *sizes.get(dim)? {
        DYNAMIC => {
            operands.get(sizes[..dim].iter().filter(|size| **size == DYNAMIC).count()).copied().map(Folded::Value)
        }
        size => Some(ir.i64_attr(Type::INDEX, size).into()),
    }
}

fn reshaped_constant(ir: &Ir, op: Op, constant: Option<Attr>) -> Option<Attr> {
    let (dense, ty) = (ir.as_dense(constant?)?, result_type(ir, op));
    (ir.element_count(ty)? == dense.count).then(|| ir.dense_attr(ty, dense.data.clone()))?
}

fn fold_reshape(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let source = like_result(ir, op, ir.operand(op, 0)).or_else(|| undone_reshape(ir, op));
    source.map(Folded::Value).or_else(|| reshaped_constant(ir, op, constants[0]).map(Folded::Constant))
}

/// The source of the reshape before `op`, if `op` gives that shape back.
fn undone_reshape(ir: &Ir, op: Op) -> Option<Value> {
    let is_reshape = |op: &Op| RESHAPES.contains(&ir.op_name_text(*op));
    let inner = ir.defining_op(ir.operand(op, 0)).filter(is_reshape)?;
    let source = like_result(ir, op, ir.operand(inner, 0))?;
    let shape = shape_of(ir, ir.type_of(source));
    let has_one_unknown = |sizes: &[i64]| sizes.iter().filter(|size| matches!(**size, DYNAMIC | 0)).count() <= 1;
    let is_expansion = ir.op_name_text(op).ends_with("expand_shape");
    // Two unknown sizes might share their product in another way.
    let is_settled = has_one_unknown(shape)
        || ir.property(op, "reassociation") == ir.property(inner, "reassociation")
            && (!is_expansion || groups(ir, op).ok()?.into_iter().all(|it| shape.get(it).is_some_and(has_one_unknown)));
    is_settled.then_some(source)
}

/// Two casts to one, unless the type between them asserts a size that neither end does.
fn merge_casts(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some(source) = uncast(rw, rw.operand(op, 0)) else { return Ok(false) };
    let types = [rw.type_of(source), rw.type_of(rw.operand(op, 0)), result_type(rw, op)];
    let has_encoding = |ty| matches!(rw.ty(ty), TypeKind::Tensor { encoding: Some(_), .. });
    let [from, between, to] = types.map(|ty| rw.ty(ty).shape());
    let is_compatible = from.zip(to).is_none_or(|(from, to)| {
        from.len() == to.len() && from.iter().zip(to).all(|(a, b)| a == b || *a == DYNAMIC || *b == DYNAMIC)
    });
    let is_implied = between.is_none_or(|between| {
        let is_at_an_end = |(dim, size)| [from, to].iter().flatten().any(|end| end.get(dim) == Some(size));
        from.or(to).is_some() && between.iter().enumerate().filter(|(_, size)| **size != DYNAMIC).all(is_at_an_end)
    });
    if !(is_compatible && is_implied) || types.into_iter().any(has_encoding) {
        return Ok(false);
    }
    let cast = rw.build_value(rw.place_before(op), "tensor.cast", &[source], types[2])?;
    rw.replace_with(op, &[cast])
}
