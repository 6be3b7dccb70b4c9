//! The ops that compute each element by itself.

use mlirite_core::interpret::{Compiler, Kernel};
use mlirite_core::ir::{Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{Array, Formula, Operator, Predicate};

use super::quantized::{arithmetic, has_quantized, real_element};
use super::{common_shape, size};
use crate::hooks::Hooks;
use crate::ops::stablehlo::*;

const OPERATORS: &[(&str, Operator)] = &[
    (AbsOp::NAME, Operator::Abs),
    (AddOp::NAME, Operator::Add),
    (AndOp::NAME, Operator::And),
    (Atan2Op::NAME, Operator::Atan2),
    (CbrtOp::NAME, Operator::Cbrt),
    (CeilOp::NAME, Operator::Ceil),
    (ClampOp::NAME, Operator::Clamp),
    (ClzOp::NAME, Operator::LeadingZeros),
    (ComplexOp::NAME, Operator::Complex),
    (ConvertOp::NAME, Operator::Convert),
    (CosineOp::NAME, Operator::Cos),
    (DivOp::NAME, Operator::Divide),
    (ExpOp::NAME, Operator::Exp),
    (Expm1Op::NAME, Operator::Expm1),
    (FloorOp::NAME, Operator::Floor),
    (ImagOp::NAME, Operator::Imaginary),
    (IsFiniteOp::NAME, Operator::IsFinite),
    (LogOp::NAME, Operator::Log),
    (Log1pOp::NAME, Operator::Log1p),
    (LogisticOp::NAME, Operator::Logistic),
    (MaxOp::NAME, Operator::Maximum),
    (MinOp::NAME, Operator::Minimum),
    (MulOp::NAME, Operator::Multiply),
    (NegOp::NAME, Operator::Negate),
    (NotOp::NAME, Operator::Not),
    (OrOp::NAME, Operator::Or),
    (PopulationCountOp::NAME, Operator::PopulationCount),
    (PowOp::NAME, Operator::Power),
    (RealOp::NAME, Operator::Real),
    (RemOp::NAME, Operator::Remainder),
    (RoundOp::NAME, Operator::RoundAwayFromZero),
    (RoundNearestEvenOp::NAME, Operator::RoundToEven),
    (RsqrtOp::NAME, Operator::Rsqrt),
    (SelectOp::NAME, Operator::Select),
    (ShiftLeftOp::NAME, Operator::ShiftLeft),
    (ShiftRightArithmeticOp::NAME, Operator::ShiftRightArithmetic),
    (ShiftRightLogicalOp::NAME, Operator::ShiftRightLogical),
    (SignOp::NAME, Operator::Sign),
    (SineOp::NAME, Operator::Sin),
    (SqrtOp::NAME, Operator::Sqrt),
    (SubtractOp::NAME, Operator::Subtract),
    (TanOp::NAME, Operator::Tan),
    (TanhOp::NAME, Operator::Tanh),
    (UniformDequantizeOp::NAME, Operator::Convert),
    (UniformQuantizeOp::NAME, Operator::Convert),
    (XorOp::NAME, Operator::Xor),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for &(name, operator) in OPERATORS {
        dialect.hooks_of(name).evaluate(move |compiler, op| elementwise(compiler, op, operator));
    }
    dialect.hooks::<CompareOp>().evaluate(|compiler, op| {
        let is_total = op.compare_type(compiler.ir) == Some(ComparisonType::Totalorder);
        elementwise(compiler, *op, comparison(op.comparison_direction(compiler.ir).keyword(), is_total))
    });
    dialect.hooks::<ReducePrecisionOp>().evaluate(|compiler, op| {
        let (exponent_bits, mantissa_bits) = (op.exponent_bits(compiler.ir), op.mantissa_bits(compiler.ir));
        let (exponent_bits, mantissa_bits) = (size(exponent_bits)? as u32, size(mantissa_bits)? as u32);
        elementwise(compiler, *op, Operator::ReducePrecision { exponent_bits, mantissa_bits })
    });
    dialect.hooks::<BitcastConvertOp>().evaluate(|compiler, op| {
        let element = compiler.result_element(*op)?;
        Ok(Kernel::of_array(move |_, operands| Ok(operands[0].bitcast(element)?)))
    });
    dialect.hooks::<MapOp>().evaluate(|compiler, op| {
        let body = compiler.element_region(op.computation(compiler.ir))?;
        Ok(Kernel::of_arrays(move |frame, operands| common_shape(&operands).and_then(|_| frame.map(&body, operands))))
    });
}

/// `direction` is a keyword, since CHLO has an enum of its own.
pub(crate) fn comparison(direction: &str, is_total: bool) -> Operator {
    let is = |directions: [&str; 3]| directions.contains(&direction);
    let (less, equal, greater) = (is(["LT", "LE", "NE"]), is(["EQ", "LE", "GE"]), is(["GT", "GE", "NE"]));
    Operator::Compare(Predicate { less, equal, greater, unordered: direction == "NE", is_total })
}

pub(crate) fn elementwise(compiler: &mut Compiler<'_>, op: Op, operator: Operator) -> Result<Kernel> {
    if has_quantized(compiler.ir, op) { unfused(compiler, op, operator, Ok) } else { Ok(Kernel::Elementwise(operator)) }
}

/// An operator by itself, on what `prepare` makes of the operands.
pub(crate) fn unfused(
    compiler: &mut Compiler<'_>,
    op: Op,
    operator: Operator,
    prepare: impl Fn(Vec<Array>) -> Result<Vec<Array>> + Send + Sync + 'static,
) -> Result<Kernel> {
    let ir = compiler.ir;
    let operands = ir.operand_types(op).map(|ty| real_element(compiler, ty)).collect::<Result<Vec<_>>>()?;
    let formula = Formula::single(operator, &operands, real_element(compiler, ir.type_of(ir.result(op, 0)))?)?;
    Ok(arithmetic(ir, op, move |operands, workers| Ok(vec![formula.run(&prepare(operands)?, workers)?])))
}
