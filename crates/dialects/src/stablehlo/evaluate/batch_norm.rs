//! The three batch normalizations. They compute in `f64`.

use mlirite_core::interpret::{Compiler, Kernel, fault};
use mlirite_core::ir::{Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::Operator::{Add, Divide, Multiply, Rsqrt, Subtract};
use mlirite_numeric::array::{Array, Element, Operator, Workers};

use super::quantized::{arithmetic, real_element};
use super::{each, size};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{BatchNormGradOp, BatchNormInferenceOp, BatchNormTrainingOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<BatchNormInferenceOp>().evaluate(|compiler, op| {
        kernel(compiler, *op, |it, operands| Ok(vec![it.normalize(operands, &operands[3], &operands[4])?]))
    });
    dialect.hooks::<BatchNormTrainingOp>().evaluate(|compiler, op| kernel(compiler, *op, training));
    dialect.hooks::<BatchNormGradOp>().evaluate(|compiler, op| kernel(compiler, *op, gradients));
}

/// Arithmetic on whole tensors, and on lists with a number for each feature.
struct Features<'a> {
    shape: &'a [usize],
    dim: usize,
    epsilon: f64,
    workers: Workers,
}

fn kernel(
    compiler: &mut Compiler<'_>,
    op: Op,
    run: fn(&Features<'_>, &[Array]) -> Result<Vec<Array>>,
) -> Result<Kernel> {
    let ir = compiler.ir;
    let epsilon = ir.property(op, BatchNormGradOp::EPSILON).and_then(|it| ir.as_float(it));
    let dim = ir.property(op, BatchNormGradOp::FEATURE_INDEX).and_then(|it| ir.as_i64(it));
    let (epsilon, dim) = epsilon.zip(dim).ok_or_else(|| fault("lacks its epsilon or its feature index"))?;
    let (epsilon, dim, element) = (epsilon.to_f64(), size(dim)?, real_element(compiler, ir.type_of(ir.result(op, 0)))?);
    Ok(arithmetic(ir, op, move |operands, workers| {
        let operands = each(&operands, |operand| operand.clone().convert(Element::F64, workers))?;
        let results = run(&Features { shape: operands[0].shape(), dim, epsilon, workers }, &operands)?;
        each(&results, |result| result.clone().convert(element, workers))
    }))
}

fn scalar(value: f64) -> Result<Array> {
    Ok(Array::from_lanes(Element::F64, &[], &[value])?)
}

impl Features<'_> {
    fn apply(&self, operator: Operator, left: &Array, right: &Array) -> Result<Array> {
        let right = if left.rank() > 1 && right.rank() == 1 {
            right.broadcast(self.shape, &[self.dim])?
        } else {
            right.clone()
        };
        Ok(Array::apply(operator, &[left.clone(), right], Element::F64, self.workers)?)
    }

    fn sum(&self, tensor: &Array) -> Result<Array> {
        let sum = tensor.reduce(Add, &tensor.other_dims(&[self.dim]), &scalar(0.)?, self.workers);
        Ok(sum.ok_or_else(|| fault("expects floats"))??)
    }

    /// A sum over all dimensions but that of the features, as a mean.
    fn mean(&self, sum: &Array) -> Result<Array> {
        let count = self.shape.iter().product::<usize>() / self.shape[self.dim].max(1);
        self.apply(Divide, sum, &scalar(count as f64)?)
    }

    fn inverse_deviation(&self, variance: &Array) -> Result<Array> {
        Ok(Array::apply(Rsqrt, &[self.apply(Add, variance, &scalar(self.epsilon)?)?], Element::F64, self.workers)?)
    }

    fn standardize(&self, tensor: &Array, mean: &Array, variance: &Array) -> Result<Array> {
        self.apply(Multiply, &self.apply(Subtract, tensor, mean)?, &self.inverse_deviation(variance)?)
    }

    /// `operands` start with the tensor, the scale and the offset.
    fn normalize(&self, operands: &[Array], mean: &Array, variance: &Array) -> Result<Array> {
        let scaled = self.apply(Multiply, &self.standardize(&operands[0], mean, variance)?, &operands[1])?;
        self.apply(Add, &scaled, &operands[2])
    }
}

fn training(it: &Features<'_>, operands: &[Array]) -> Result<Vec<Array>> {
    let mean = it.mean(&it.sum(&operands[0])?)?;
    let centered = it.apply(Subtract, &operands[0], &mean)?;
    let variance = it.mean(&it.sum(&it.apply(Multiply, &centered, &centered)?)?)?;
    Ok(vec![it.normalize(operands, &mean, &variance)?, mean, variance])
}

fn gradients(it: &Features<'_>, operands: &[Array]) -> Result<Vec<Array>> {
    let [tensor, scale, mean, variance, gradient] = operands else { return Err(fault("expects five operands")) };
    let standard = it.standardize(tensor, mean, variance)?;
    let (of_scale, of_offset) = (it.sum(&it.apply(Multiply, gradient, &standard)?)?, it.sum(gradient)?);
    let centered = it.apply(Subtract, gradient, &it.mean(&of_offset)?)?;
    let rest = it.apply(Subtract, &centered, &it.apply(Multiply, &standard, &it.mean(&of_scale)?)?)?;
    let factor = it.apply(Multiply, scale, &it.inverse_deviation(variance)?)?;
    Ok(vec![it.apply(Multiply, &rest, &factor)?, of_scale, of_offset])
}
