//! The bodies that named ops imply, as lists of scalar ops, for the parser to build and the verifier to compare.

use std::cmp::Ordering;

use mlirite_core::ir::{Attr, Interner, Type, TypeKind};
use mlirite_numeric::{ApFloat, FloatFormat};
use smallvec::SmallVec;

use super::named::Computation;
use crate::ops::{arith, complex, linalg, math};

/// A position among the arguments of the body, which the results of its steps follow.
type Value = usize;

/// The error says which function lacks an op for which type.
type Result<T> = std::result::Result<T, String>;

pub struct Step {
    pub name: &'static str,
    pub operands: SmallVec<[Value; 3]>,
    pub ty: Type,
    pub property: Option<(&'static str, Attr)>,
    pub is_cast: bool,
}

pub struct ImpliedBody {
    pub steps: Vec<Step>,
    /// What it yields.
    pub result: Value,
}

impl ImpliedBody {
    /// There is an argument for each input of `computation`, and one for the output.
    pub fn new(
        interner: &Interner,
        arguments: impl Iterator<Item = Type>,
        computation: Computation,
        casts_as_unsigned: bool,
    ) -> Result<Self> {
        let mut builder = Builder { interner, arguments: arguments.collect(), steps: Vec::new(), casts_as_unsigned };
        builder.compute(computation).map(|result| Self { steps: builder.steps, result })
    }
}

struct Builder<'a> {
    interner: &'a Interner,
    arguments: SmallVec<[Type; 5]>,
    steps: Vec<Step>,
    casts_as_unsigned: bool,
}

impl Builder<'_> {
    fn compute(&mut self, computation: Computation) -> Result<Value> {
        let output = computation.input_count();
        let inputs: SmallVec<[Value; 4]> = (0..output).collect();
        let ty = self.type_of(output);
        let [left, right] = match computation {
            Computation::Fill => return Ok(inputs[0]),
            Computation::Copy => return self.cast(inputs[0], ty),
            Computation::Apply(function, _) => return self.apply(function, &inputs),
            Computation::Random => return self.random(&inputs).and_then(|value| self.cast(value, ty)),
            Computation::Pool(function) => {
                self.casts_as_unsigned = function.ends_with("_unsigned");
                return self.cast(inputs[0], ty).and_then(|value| self.apply(function, &[output, value]));
            }
            Computation::MultiplyAdd => [self.cast(inputs[0], ty)?, self.cast(inputs[1], ty)?],
            Computation::QuantizedMultiplyAdd => {
                [self.centered(inputs[0], inputs[2], ty)?, self.centered(inputs[1], inputs[3], ty)?]
            }
        };
        self.apply("mul", &[left, right]).and_then(|product| self.apply("add", &[output, product]))
    }

    fn centered(&mut self, value: Value, zero_point: Value, ty: Type) -> Result<Value> {
        let operands = [self.cast(value, ty)?, self.cast(zero_point, ty)?];
        self.apply("sub", &operands)
    }

    /// Two rounds of a linear congruential generator over the indices, scaled from 32 bits to `min..max`.
    fn random(&mut self, inputs: &[Value]) -> Result<Value> {
        let (min, max, seed) = (inputs[0], inputs[1], inputs[2]);
        let offset = self.integer(i32::MAX.into(), Type::F64)?;
        let (column, row) = (self.index(1)?, self.index(0)?);
        let mut state = seed;
        for index in [row, column] {
            state = self.apply("add", &[index, state])?;
            for (function, constant) in [("mul", 1_103_515_245), ("add", 12_345)] {
                state = self.integer(constant, Type::I32).and_then(|it| self.apply(function, &[state, it]))?;
            }
        }
        let number = self.cast(state, Type::F64).and_then(|state| self.apply("add", &[offset, state]))?;
        let range = self.apply("sub", &[max, min])?;
        let scale = self.float(2.328_306_4e-10, FloatFormat::F64).and_then(|unit| self.apply("mul", &[range, unit]))?;
        self.apply("mul", &[number, scale]).and_then(|scaled| self.apply("add", &[scaled, min]))
    }

    fn type_of(&self, value: Value) -> Type {
        self.arguments.get(value).copied().unwrap_or_else(|| self.steps[value - self.arguments.len()].ty)
    }

    fn push(&mut self, step: Step) -> Result<Value> {
        self.steps.push(step);
        Ok(self.arguments.len() + self.steps.len() - 1)
    }

    fn op(&mut self, name: &'static str, operands: &[Value], ty: Type) -> Result<Value> {
        self.push(Step { name, operands: operands.into(), ty, property: None, is_cast: false })
    }

    fn op_with(&mut self, name: &'static str, property: &'static str, value: Attr, ty: Type) -> Result<Value> {
        self.push(Step { name, operands: SmallVec::new(), ty, property: Some((property, value)), is_cast: false })
    }

    fn index(&mut self, dim: i64) -> Result<Value> {
        let index = self.op_with(
            linalg::IndexOp::NAME,
            linalg::IndexOp::DIM,
            self.interner.i64_attr(Type::I64, dim),
            Type::INDEX,
        )?;
        self.cast(index, Type::I32)
    }

    fn integer(&mut self, value: i64, ty: Type) -> Result<Value> {
        let constant = self.op_with(
            arith::ConstantOp::NAME,
            arith::ConstantOp::VALUE,
            self.interner.i64_attr(Type::I64, value),
            Type::I64,
        )?;
        self.cast(constant, ty)
    }

    fn float(&mut self, value: f64, format: FloatFormat) -> Result<Value> {
        let value = self.interner.float_attr(ApFloat::from_f64(format, value));
        self.op_with(arith::ConstantOp::NAME, arith::ConstantOp::VALUE, value, Type::float(format))
    }

    /// As in MLIR, a value that has no cast to `target` stays as it is, and the verifier refuses the op.
    fn cast(&mut self, value: Value, target: Type) -> Result<Value> {
        let (interner, source) = (self.interner, self.type_of(value));
        let by_sign = |signed, unsigned| if self.casts_as_unsigned { unsigned } else { signed };
        let order = source.bit_width().cmp(&target.bit_width());
        let name = match (interner.ty(source), interner.ty(target), order) {
            _ if source == target => return Ok(value),
            (TypeKind::Float(_), TypeKind::Integer { .. }, _) => by_sign(arith::FPToSIOp::NAME, arith::FPToUIOp::NAME),
            (TypeKind::Integer { .. }, TypeKind::Float(_), _) => by_sign(arith::SIToFPOp::NAME, arith::UIToFPOp::NAME),
            (TypeKind::Index, TypeKind::Integer { .. }, _) => arith::IndexCastOp::NAME,
            (TypeKind::Integer { .. }, TypeKind::Integer { .. }, Ordering::Less) => {
                by_sign(arith::ExtSIOp::NAME, arith::ExtUIOp::NAME)
            }
            (TypeKind::Integer { .. }, TypeKind::Integer { .. }, Ordering::Greater) => arith::TruncIOp::NAME,
            (TypeKind::Float(_), TypeKind::Float(_), Ordering::Less) => arith::ExtFOp::NAME,
            (TypeKind::Float(_), TypeKind::Float(_), Ordering::Greater) => arith::TruncFOp::NAME,
            (_, TypeKind::Complex(part), _) => return self.cast_to_complex(value, part, target),
            _ => return Ok(value),
        };
        self.push(Step { name, operands: [value][..].into(), ty: target, property: None, is_cast: true })
    }

    fn cast_to_complex(&mut self, value: Value, part: Type, target: Type) -> Result<Value> {
        let Some(format) = part.as_float() else { return Ok(value) };
        let parts = match self.interner.ty(self.type_of(value)) {
            TypeKind::Complex(old) => {
                let (real, imaginary) =
                    (self.op(complex::ReOp::NAME, &[value], old)?, self.op(complex::ImOp::NAME, &[value], old)?);
                [self.cast(real, part)?, self.cast(imaginary, part)?]
            }
            _ => [self.cast(value, part)?, self.float(0.0, format)?],
        };
        self.op(complex::CreateOp::NAME, &parts, target)
    }

    fn apply(&mut self, function: &str, operands: &[Value]) -> Result<Value> {
        let ty = self.type_of(operands[operands.len() - 1]);
        let name = match (function, ty.as_float()) {
            ("select", _) => Some(arith::SelectOp::NAME),
            ("square", Some(_)) => return self.op(arith::MulFOp::NAME, &[operands[0]; 2], ty),
            ("reciprocal", Some(format)) => {
                return self.float(1.0, format).and_then(|one| self.op(arith::DivFOp::NAME, &[one, operands[0]], ty));
            }
            (_, Some(_)) => float_op(function),
            _ if ty == Type::I1 => bool_op(function),
            _ if ty.as_integer().is_some() => integer_op(function),
            _ if matches!(self.interner.ty(ty), TypeKind::Complex(_)) => complex_op(function),
            _ => None,
        };
        let unsupported = || format!("unsupported operation: {function} of {}", self.interner.quoted(ty));
        let name = name.ok_or_else(unsupported)?;
        self.op(name, operands, if function == "select" { ty } else { self.type_of(operands[0]) })
    }
}

fn float_op(function: &str) -> Option<&'static str> {
    Some(match function {
        "abs" => math::AbsFOp::NAME,
        "ceil" => math::CeilOp::NAME,
        "erf" => math::ErfOp::NAME,
        "exp" => math::ExpOp::NAME,
        "floor" => math::FloorOp::NAME,
        "log" => math::LogOp::NAME,
        "powf" => math::PowFOp::NAME,
        "round" => math::RoundOp::NAME,
        "rsqrt" => math::RsqrtOp::NAME,
        "sqrt" => math::SqrtOp::NAME,
        "tanh" => math::TanhOp::NAME,
        "negf" => arith::NegFOp::NAME,
        "add" => arith::AddFOp::NAME,
        "sub" => arith::SubFOp::NAME,
        "mul" => arith::MulFOp::NAME,
        "div" => arith::DivFOp::NAME,
        "max_signed" | "max_unsigned" => arith::MaximumFOp::NAME,
        "min_signed" | "min_unsigned" => arith::MinimumFOp::NAME,
        _ => return None,
    })
}

fn integer_op(function: &str) -> Option<&'static str> {
    Some(match function {
        "add" => arith::AddIOp::NAME,
        "sub" => arith::SubIOp::NAME,
        "mul" => arith::MulIOp::NAME,
        "div" => arith::DivSIOp::NAME,
        "div_unsigned" => arith::DivUIOp::NAME,
        "max_signed" => arith::MaxSIOp::NAME,
        "min_signed" => arith::MinSIOp::NAME,
        "max_unsigned" => arith::MaxUIOp::NAME,
        "min_unsigned" => arith::MinUIOp::NAME,
        _ => return None,
    })
}

fn bool_op(function: &str) -> Option<&'static str> {
    match function {
        "add" => Some(arith::OrIOp::NAME),
        "mul" => Some(arith::AndIOp::NAME),
        "sub" | "div" | "div_unsigned" => None,
        _ => integer_op(function),
    }
}

fn complex_op(function: &str) -> Option<&'static str> {
    [complex::AddOp::NAME, complex::SubOp::NAME, complex::MulOp::NAME, complex::DivOp::NAME]
        .into_iter()
        .find(|name| name.ends_with(function))
}
