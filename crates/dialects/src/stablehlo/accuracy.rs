//! The attributes that say how exactly an op must compute.

use mlirite_core::ir::{Attr, AttrKind, Ir, Op, Result, Type};
use mlirite_core::schema::{DialectDefinition, OpDefinition, VerifySpelledParameters};
use mlirite_numeric::FloatFormat;

use crate::ops::stablehlo::{DotGeneralOp, ExpOp, ResultAccuracyMode};
use crate::parametrics::{attribute, ensure};
use crate::view::Property;

pub(super) fn attach(dialect: &DialectDefinition) {
    let attach = |name, verify| _ = attribute(dialect, name).attachments.attach(VerifySpelledParameters(verify));
    attach("stablehlo.result_accuracy", Box::new(verify_accuracy));
    attach("stablehlo.dot_algorithm", Box::new(verify_algorithm));
}

pub(super) fn applies_to(op: &OpDefinition) -> bool {
    [ExpOp::RESULT_ACCURACY, DotGeneralOp::ALGORITHM].iter().any(|name| op.property_slot(name).is_some())
}

pub(super) fn verify(ir: &Ir, op: Op) -> Result<()> {
    let parameters = |name| match ir.property(op, name).map(|attr| ir.attr(attr)) {
        Some(AttrKind::Dialect { parameters, .. }) => parameters,
        _ => &[],
    };
    verify_accuracy(ir, parameters(ExpOp::RESULT_ACCURACY))?;
    verify_algorithm(ir, parameters(DotGeneralOp::ALGORITHM))
}

fn verify_accuracy(ir: &Ir, parameters: &[Option<Attr>]) -> Result<()> {
    let &[Some(atol), Some(rtol), Some(ulps), Some(mode)] = parameters else { return Ok(()) };
    let real = |attr| ir.as_float(attr).map_or(0.0, |number| number.to_f64());
    let tolerances = [real(atol), real(rtol), ir.as_i64(ulps).unwrap_or(0) as f64];
    ensure(tolerances.iter().all(|it| it.is_sign_positive()), || {
        "a result accuracy cannot have a negative tolerance".into()
    })?;
    let takes_tolerances = ResultAccuracyMode::read(ir, mode).is_none_or(|it| it == ResultAccuracyMode::Tolerance);
    ensure(takes_tolerances || tolerances == [0.0; 3], || {
        "a result accuracy has tolerances only in the mode TOLERANCE".into()
    })
}

fn verify_algorithm(ir: &Ir, parameters: &[Option<Attr>]) -> Result<()> {
    use FloatFormat::{BF16, F8E8M0FNU, F16, F32, F64, TF32};
    let &[left, right, sum, left_parts, right_parts, steps, is_imprecise] = parameters else { return Ok(()) };
    let counts = [left_parts, right_parts, steps].map(|count| count.and_then(|it| ir.as_i64(it)).unwrap_or(0));
    ensure(counts.iter().all(|count| *count > 0), || "the counts of a dot algorithm must be positive".into())?;
    let formats = [left, right, sum].map(|ty| ir.as_type(ty?)?.as_float());
    let is_byte = |format| Type::float(format).bit_width() == Some(8) && format != F8E8M0FNU;
    let is_known = match (formats, counts) {
        ([Some(left), Some(right), Some(F32)], [1, 1, 1]) if is_byte(left) && is_byte(right) => true,
        ([Some(left), Some(right), Some(sum)], [1, 1, steps]) if left == right && is_imprecise != Some(Attr::TRUE) => {
            matches!(
                (left, sum, steps),
                (F16, F16 | F32, 1)
                    | (BF16, BF16, 1)
                    | (BF16, F32, 1 | 3 | 6 | 9)
                    | (TF32, F32, 1 | 3)
                    | (F32, F32, 1)
                    | (F64, F64, 1)
            )
        }
        _ => false,
    };
    ensure(is_known, || "StableHLO has no dot algorithm with these types and counts".into())
}
