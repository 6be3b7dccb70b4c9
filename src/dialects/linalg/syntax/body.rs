//! The bodies of named ops, which the text only implies.

use std::cmp::Ordering;

use crate::dialects::linalg::named::Computation;
use crate::dialects::linalg::scalar_type;
use crate::ir::{Attr, Block, Ir, Location, Region, Result, Type, TypeKind, Value};
use crate::number::{ApFloat, FloatFormat};
use crate::text::parser::{Parser, Position};

/// A region of one block that is being filled with scalar ops.
pub struct Body<'p, 'a> {
    parser: &'p mut Parser<'a>,
    /// Where to report an op that cannot be built.
    position: Position,
    region: Region,
    pub block: Block,
    pub arguments: Vec<Value>,
    pub location: Location,
    pub casts_as_unsigned: bool,
}

impl<'p, 'a> Body<'p, 'a> {
    /// The block gets an argument for an element of each of `operands`.
    pub fn new(parser: &'p mut Parser<'a>, position: Position, operands: &[Value]) -> Self {
        let (ir, location) = (&mut *parser.ir, Location::UNKNOWN);
        let region = ir.create_region();
        let block = ir.append_block(region);
        let add_argument = |operand: &Value| ir.add_argument(block, scalar_type(ir, ir.type_of(*operand)), location);
        let arguments = operands.iter().map(add_argument).collect();
        Self { parser, position, region, block, arguments, location, casts_as_unsigned: false }
    }

    pub fn ir(&mut self) -> &mut Ir {
        self.parser.ir
    }

    pub fn finish(self, results: &[Value]) -> Result<Region> {
        self.parser.implied_op(self.block, "linalg.yield", results, &[], self.location).map(|_| self.region)
    }

    /// The value to yield. There is an argument for each input of `computation`, and one for the output.
    pub fn compute(&mut self, computation: Computation) -> Result<Value> {
        let mut inputs = self.arguments.clone();
        let output = inputs.remove(computation.input_count());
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
        self.parser.ir.type_of(value)
    }

    fn op(&mut self, name: &str, operands: &[Value], ty: Type) -> Result<Value> {
        let op = self.parser.implied_op(self.block, name, operands, &[ty], self.location)?;
        Ok(self.parser.ir.result(op, 0))
    }

    fn op_with(&mut self, name: &str, property: &str, value: Attr, ty: Type) -> Result<Value> {
        let op = self.parser.implied_op(self.block, name, &[], &[ty], self.location)?;
        self.parser.ir.set_property(op, property, Some(value)).map(|()| self.parser.ir.result(op, 0))
    }

    fn index(&mut self, dim: i64) -> Result<Value> {
        let index = self.op_with("linalg.index", "dim", self.parser.ir.i64_attr(Type::I64, dim), Type::INDEX)?;
        self.cast(index, Type::I32)
    }

    fn integer(&mut self, value: i64, ty: Type) -> Result<Value> {
        let constant = self.op_with("arith.constant", "value", self.parser.ir.i64_attr(Type::I64, value), Type::I64)?;
        self.cast(constant, ty)
    }

    fn float(&mut self, value: f64, format: FloatFormat) -> Result<Value> {
        let value = self.parser.ir.float_attr(ApFloat::from_f64(format, value));
        self.op_with("arith.constant", "value", value, Type::float(format))
    }

    /// As in MLIR, a value that has no cast to `target` stays as it is, and the verifier refuses the op.
    fn cast(&mut self, value: Value, target: Type) -> Result<Value> {
        let (interner, source) = (self.parser.interner(), self.type_of(value));
        let by_sign = |signed, unsigned| if self.casts_as_unsigned { unsigned } else { signed };
        let order = source.bit_width().cmp(&target.bit_width());
        let name = match (interner.ty(source), interner.ty(target), order) {
            _ if source == target => return Ok(value),
            (TypeKind::Float(_), TypeKind::Integer { .. }, _) => by_sign("arith.fptosi", "arith.fptoui"),
            (TypeKind::Integer { .. }, TypeKind::Float(_), _) => by_sign("arith.sitofp", "arith.uitofp"),
            (TypeKind::Index, TypeKind::Integer { .. }, _) => "arith.index_cast",
            (TypeKind::Integer { .. }, TypeKind::Integer { .. }, Ordering::Less) => {
                by_sign("arith.extsi", "arith.extui")
            }
            (TypeKind::Integer { .. }, TypeKind::Integer { .. }, Ordering::Greater) => "arith.trunci",
            (TypeKind::Float(_), TypeKind::Float(_), Ordering::Less) => "arith.extf",
            (TypeKind::Float(_), TypeKind::Float(_), Ordering::Greater) => "arith.truncf",
            (_, TypeKind::Complex(part), _) => return self.cast_to_complex(value, part, target),
            _ => return Ok(value),
        };
        self.op(name, &[value], target)
    }

    fn cast_to_complex(&mut self, value: Value, part: Type, target: Type) -> Result<Value> {
        let Some(format) = part.as_float() else { return Ok(value) };
        let parts = match self.parser.interner().ty(self.type_of(value)) {
            TypeKind::Complex(old) => {
                let (real, imaginary) = (self.op("complex.re", &[value], old)?, self.op("complex.im", &[value], old)?);
                [self.cast(real, part)?, self.cast(imaginary, part)?]
            }
            _ => [self.cast(value, part)?, self.float(0.0, format)?],
        };
        self.op("complex.create", &parts, target)
    }

    fn apply(&mut self, function: &str, operands: &[Value]) -> Result<Value> {
        let ty = self.type_of(operands[operands.len() - 1]);
        let name = match (function, ty.as_float()) {
            ("select", _) => Some("arith.select"),
            ("square", Some(_)) => return self.op("arith.mulf", &[operands[0]; 2], ty),
            ("reciprocal", Some(format)) => {
                return self.float(1.0, format).and_then(|one| self.op("arith.divf", &[one, operands[0]], ty));
            }
            (_, Some(_)) => float_op(function),
            _ if ty == Type::I1 => bool_op(function),
            _ if ty.as_integer().is_some() => integer_op(function),
            _ if matches!(self.parser.ir.ty(ty), TypeKind::Complex(_)) => complex_op(function),
            _ => None,
        };
        let unsupported = || format!("unsupported operation: {function} of {}", self.parser.quoted(ty));
        let name = name.ok_or_else(|| self.parser.error(self.position, unsupported()))?;
        self.op(name, operands, if function == "select" { ty } else { self.type_of(operands[0]) })
    }
}

fn float_op(function: &str) -> Option<&'static str> {
    Some(match function {
        "abs" => "math.absf",
        "ceil" => "math.ceil",
        "erf" => "math.erf",
        "exp" => "math.exp",
        "floor" => "math.floor",
        "log" => "math.log",
        "powf" => "math.powf",
        "round" => "math.round",
        "rsqrt" => "math.rsqrt",
        "sqrt" => "math.sqrt",
        "tanh" => "math.tanh",
        "negf" => "arith.negf",
        "add" => "arith.addf",
        "sub" => "arith.subf",
        "mul" => "arith.mulf",
        "div" => "arith.divf",
        "max_signed" | "max_unsigned" => "arith.maximumf",
        "min_signed" | "min_unsigned" => "arith.minimumf",
        _ => return None,
    })
}

fn integer_op(function: &str) -> Option<&'static str> {
    Some(match function {
        "add" => "arith.addi",
        "sub" => "arith.subi",
        "mul" => "arith.muli",
        "div" => "arith.divsi",
        "div_unsigned" => "arith.divui",
        "max_signed" => "arith.maxsi",
        "min_signed" => "arith.minsi",
        "max_unsigned" => "arith.maxui",
        "min_unsigned" => "arith.minui",
        _ => return None,
    })
}

fn bool_op(function: &str) -> Option<&'static str> {
    match function {
        "add" => Some("arith.ori"),
        "mul" => Some("arith.andi"),
        "sub" | "div" | "div_unsigned" => None,
        _ => integer_op(function),
    }
}

fn complex_op(function: &str) -> Option<&'static str> {
    ["complex.add", "complex.sub", "complex.mul", "complex.div"].into_iter().find(|name| name.ends_with(function))
}
