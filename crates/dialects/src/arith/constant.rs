//! `arith.constant`.

use mlirite_core::bytecode::StableLayout;
use mlirite_core::ir::{Attr, AttrKind, InsertPoint, Ir, Location, Result, Signedness, Type, TypeKind, Value};
use mlirite_core::rewrite::Rewriter;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::printer::Names;
use mlirite_core::verify::require;
use mlirite_numeric::ApInt;
use smallvec::SmallVec;

use crate::hooks::Hooks;
use crate::ops::arith::ConstantOp;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<ConstantOp>().with(StableLayout).result_names(name_result).verify_signature(verify);
}

/// Builds an `arith.constant`. `value` must have a type.
pub fn build_constant(rw: &mut Rewriter<'_>, place: (InsertPoint, Location), value: Attr) -> Result<Value> {
    let ty = rw.type_of_attr(value).expect("a typed attribute");
    let constant = rw.build(place, ConstantOp::NAME, &[], &[ty], &[(ConstantOp::VALUE, Some(value))])?;
    Ok(rw.result(constant, 0))
}

pub fn materialize(
    rw: &mut Rewriter<'_>,
    point: InsertPoint,
    value: Attr,
    ty: Type,
    at: Location,
) -> Result<Option<Value>> {
    let has_sign = rw.element_or_self(ty).as_integer().is_some() && !rw.element_or_self(ty).is_signless_integer();
    match rw.attr(value) {
        AttrKind::Dialect { .. } => crate::ub::materialize_poison(rw, point, value, ty, at),
        AttrKind::String { .. } | AttrKind::Opaque { .. } => Ok(None),
        _ if has_sign || rw.type_of_attr(value) != Some(ty) => Ok(None),
        _ => build_constant(rw, (point, at), value).map(Some),
    }
}

/// `%true`, `%c4` for an index, `%c4_i32`, and `%cst` for all else.
fn name_result(ir: &Ir, op: ConstantOp, names: &mut Names) {
    let Some((result, value)) = ir.results(*op).next().zip(op.value_attr(ir)) else { return };
    let (AttrKind::Integer { ty, .. }, Some(value)) = (ir.attr(value), ir.as_integer(value)) else {
        return names.set(result, "cst");
    };
    if ty.integer_width() == Some(1) {
        return names.set(result, if value.is_zero() { "false" } else { "true" });
    }
    let mut name = constant_name(&value);
    if let Some((width, signedness)) = ty.as_integer() {
        name.extend_from_slice(match signedness {
            Signedness::Signless => b"_i",
            Signedness::Signed => b"_si",
            Signedness::Unsigned => b"_ui",
        });
        name.extend_from_slice(itoa::Buffer::new().format(width).as_bytes());
    }
    names.set(result, name);
}

pub(super) fn constant_name(value: &ApInt) -> SmallVec<[u8; 32]> {
    let mut name = SmallVec::from_slice(b"c");
    match value.to_i64() {
        Some(small) => name.extend_from_slice(itoa::Buffer::new().format(small).as_bytes()),
        None => name.extend_from_slice(value.to_bigint().to_string().as_bytes()),
    }
    name
}

fn verify(ir: &Ir, op: ConstantOp) -> Result<()> {
    let (ty, Some(value)) = (ir.type_of(op.result(ir)), op.value_attr(ir)) else { return Ok(()) };
    require!(ir, *op, ty.as_integer().is_none() || ty.is_signless_integer(), "integer return type must be signless");
    let is_splat = match ir.attr(value) {
        AttrKind::Integer { .. } | AttrKind::Float { .. } | AttrKind::Encoded(_) => return Ok(()),
        AttrKind::Dense { .. } => ir.as_dense(value).is_some_and(|elements| elements.is_splat()),
        AttrKind::DenseStrings { values, .. } => values.len() == 1,
        AttrKind::DenseResource { .. } | AttrKind::Sparse { .. } => false,
        _ => return Err(ir.op_error(*op, "value must be an integer, float, or elements attribute")),
    };
    let is_scalable = matches!(ir.ty(ty), TypeKind::Vector { scalable, .. } if scalable.contains(&true));
    // The misspelling is MLIR's, and tests of diagnostics match it.
    let message = "intializing scalable vectors with elements attribute is not supported unless it's a vector splat";
    require!(ir, *op, is_splat || !is_scalable, "{message}");
    Ok(())
}
