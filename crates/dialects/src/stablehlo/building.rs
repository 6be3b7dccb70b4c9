//! What the passes that build StableHLO share.

use mlirite_core::ir::{
    Attr, AttrKind, Blob, Error, ErrorKind, InsertPoint, Ir, Location, Result, Signedness, Type, Value,
};
use mlirite_core::rewrite::Rewriter;

use super::elements::real_part;
use super::tensors::{Tensor, plain_tensor};
use crate::ops::{builtin, stablehlo, tensor};
use crate::shaped::is_tensor;
use crate::view::List;

/// More numbers than a shape or a padding has.
const MOST_NUMBERS: i64 = 256;

/// The op that casts between two types which differ in what they say of shapes. StableHLO has none for a tuple, or for
/// an unranked tensor or one that holds no plain numbers.
pub fn cast_op(ir: &Ir, from: Type, to: Type) -> &'static str {
    let is_number = |ty: Type| ty.as_float().is_some() || ty.as_integer().is_some();
    let is_plain = |it: Tensor<'_>| it.is_ranked() && is_number(real_part(ir, it.element));
    match [from, to].into_iter().all(|ty| is_plain(Tensor::new(ir, ty))) {
        true => stablehlo::ConvertOp::NAME,
        false if is_tensor(ir, from) => tensor::CastOp::NAME,
        false => builtin::UnrealizedConversionCastOp::NAME,
    }
}

pub fn dialect_attr(ir: &Ir, name: &str, parameters: &[Attr]) -> Result<Attr> {
    let Some(definition) = ir.context().lookup_attribute(name)? else {
        return Err(Error::new(ErrorKind::Rewrite, format!("cannot build '#{name}': the context does not define it")));
    };
    let parameters = &parameters.iter().copied().map(Some).collect::<Vec<_>>();
    Ok(ir.intern_attr(AttrKind::Dialect { name: ir.parametric_name(&definition), parameters }))
}

/// `value` with the type `ty`, which differs from its own at most in what it says of shapes.
pub fn cast(rw: &mut Rewriter<'_>, place: (InsertPoint, Location), value: Value, ty: Type) -> Result<Value> {
    let own = rw.type_of(value);
    if own == ty { Ok(value) } else { rw.build_value(place, cast_op(rw, own, ty), &[value], ty) }
}

/// Whether `ty` could be that of a size, a shape, or a step in computing one.
pub fn is_shape_like(ir: &Ir, ty: Type) -> bool {
    let tensor = Tensor::new(ir, ty);
    tensor.is_ranked() && tensor.element.integer_width().is_some() && (0..=MOST_NUMBERS).contains(&tensor.count())
}

/// The value of a constant that [is like a shape](is_shape_like).
pub fn shape_constant(ir: &Ir, value: Value) -> Option<Attr> {
    let ty = ir.type_of(value);
    ir.constant_value(value).filter(|attr| ir.as_dense(*attr).is_some_and(|it| it.ty == ty) && is_shape_like(ir, ty))
}

/// The numbers in such a constant.
pub fn constant_numbers(ir: &Ir, value: Value) -> Option<Vec<i64>> {
    let dense = ir.as_dense(shape_constant(ir, value)?)?;
    let is_unsigned = matches!(dense.element.as_integer(), Some((1, _) | (_, Signedness::Unsigned)));
    let number = |at| {
        let number = dense.integer(at)?;
        if is_unsigned { number.to_u64()?.try_into().ok() } else { number.to_i64() }
    };
    (0..dense.count as usize).map(number).collect()
}

pub fn build_constant(rw: &mut Rewriter<'_>, place: (InsertPoint, Location), value: Attr) -> Result<Value> {
    let types: List<Type> = rw.type_of_attr(value).into_iter().collect();
    let op =
        rw.build(place, stablehlo::ConstantOp::NAME, &[], &types, &[(stablehlo::ConstantOp::VALUE, Some(value))])?;
    Ok(rw.result(op, 0))
}

/// A constant of 64-bit integers.
pub fn i64_tensor_attr(ir: &Ir, shape: &[i64], numbers: &[i64]) -> Option<Attr> {
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    ir.dense_attr(plain_tensor(ir, shape, Type::I64), Blob::new(bytes))
}
