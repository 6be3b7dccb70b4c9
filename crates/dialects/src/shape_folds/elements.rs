//! Tensors made from elements, and elements taken from tensors.

use mlirite_core::ir::validity::may_fold;
use mlirite_core::ir::{Attr, Blob, Ir, Op, Result, Value};
use mlirite_core::rewrite::{Constants, Folded, Rewriter};
use mlirite_core::schema::DialectDefinition;

use super::{result_type, uncast};
use crate::shaped::shape_of;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_fold("tensor.extract", fold_extract);
    dialect.attach_fold("tensor.splat", |ir, op, constants| of_elements(ir, op, &constants[..1]));
    dialect.attach_fold("tensor.from_elements", of_elements);
    dialect.attach_patterns("tensor.extract", &[("tensor.extract-before-cast", extract_before_cast)]);
}

/// The constant result of `op` that has these `elements`, or this one throughout.
fn of_elements(ir: &Ir, op: Op, elements: Constants<'_>) -> Option<Attr> {
    let (ty, mut bytes) = (result_type(ir, op), Vec::new());
    may_fold(ir.element_or_self(ty), elements.len()).then_some(())?;
    for element in elements {
        let element = element.filter(|element| ir.type_of_attr(*element) == Some(ir.element_or_self(ty)))?;
        ir.write_dense_element(element, &mut bytes)?;
    }
    ir.element_count(ty).and_then(|_| ir.dense_attr(ty, Blob::new(bytes)))
}

/// Where constant `indices` lie among the elements of `tensor`; `None` if that is outside.
fn position(ir: &Ir, tensor: Value, indices: Constants<'_>) -> Option<usize> {
    indices.iter().zip(shape_of(ir, ir.type_of(tensor))).try_fold(0usize, |position, (index, size)| {
        let index = ir.as_i64((*index)?).filter(|index| (0..*size).contains(index))?;
        position.checked_mul(*size as usize)?.checked_add(index as usize)
    })
}

fn fold_extract(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let (tensor, indices) = (ir.operand(op, 0), &constants[1..]);
    if let Some(dense) = constants[0].and_then(|constant| ir.as_dense(constant)) {
        let at = if dense.is_splat() { Some(0) } else { position(ir, tensor, indices) };
        let at = at.filter(|at| (*at as u64) < dense.count && dense.element.is_inline())?;
        let integer = dense.integer(at).map(|value| ir.integer_attr(dense.element, &value));
        return integer.or_else(|| Some(ir.float_attr(dense.float(at)?))).map(Folded::Constant);
    }
    let source = ir.defining_op(tensor)?;
    let element = match ir.op_name_text(source) {
        "tensor.from_elements" => {
            ir.operand_uses(source).get(position(ir, tensor, indices)?).map(|it| ir.used_value(it))
        }
        "tensor.splat" => ir.operands(source).next(),
        "tensor.insert" if ir.operands(source).skip(2).eq(ir.operands(op).skip(1)) => ir.operands(source).next(),
        _ => None,
    };
    element.map(Folded::Value)
}

fn extract_before_cast(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let source = uncast(rw, rw.operand(op, 0)).filter(|source| rw.ty(rw.type_of(*source)).shape().is_some());
    Ok(source.map(|source| rw.set_operand(op, 0, source)).is_some())
}
