//! Constants, and the ops that work on each element of tensors of one shape.

use mlirite_core::ir::{Result, Type};
use mlirite_core::schema::DialectDefinition;

use crate::ops::chlo::{
    AcosOp, AcoshOp, AsinAcosKernelOp, AsinOp, AsinhOp, AtanOp, AtanhOp, BesselI1eOp, ConjOp, ConstantLikeOp,
    ConstantOp, CoshOp, DigammaOp, ErfInvOp, ErfOp, ErfcOp, IsInfOp, IsNegInfOp, IsPosInfOp, LgammaOp, MulhiOp,
    NextAfterOp, PolygammaOp, SinhOp, SquareOp, TanOp, ZetaOp,
};
use crate::stablehlo::{Checker, Elements, Typing, constant_typing, infer_predicate, infer_uniform};

/// The operands and the result have one type. The schema says which elements each takes.
#[rustfmt::skip]
const UNIFORM: &[&str] = &[
    AcosOp::NAME, AcoshOp::NAME, AsinAcosKernelOp::NAME, AsinOp::NAME, AsinhOp::NAME, AtanOp::NAME, AtanhOp::NAME,
    BesselI1eOp::NAME, ConjOp::NAME, CoshOp::NAME, DigammaOp::NAME, ErfInvOp::NAME, ErfOp::NAME, ErfcOp::NAME,
    LgammaOp::NAME, NextAfterOp::NAME, PolygammaOp::NAME, SinhOp::NAME, SquareOp::NAME, TanOp::NAME, ZetaOp::NAME,
];

pub(super) fn attach(dialect: &DialectDefinition) {
    let any = Typing::over(Elements::SPECIFIED);
    any.infers_baseline(infer_uniform).attach(dialect, UNIFORM);
    Typing::over(Elements::INTEGER).infers(infer_uniform).attach(dialect, &[MulhiOp::NAME]);
    any.infers(infer_predicate).attach(dialect, &[IsInfOp::NAME, IsNegInfOp::NAME, IsPosInfOp::NAME]);
    any.infers(infer_constant_like).attach(dialect, &[ConstantLikeOp::NAME]);
    constant_typing().attach(dialect, &[ConstantOp::NAME]);
}

fn infer_constant_like(it: Checker<'_>) -> Result<Vec<Type>> {
    let element = it.attr(ConstantLikeOp::VALUE).and_then(|value| it.ir.type_of_attr(value));
    let element = element.filter(|ty| it.ir.element_or_self(*ty) == *ty);
    let element = element.ok_or_else(|| it.error("expects its value to be one number"))?;
    Ok(vec![it.operands::<1>()[0].with_element(element)])
}
