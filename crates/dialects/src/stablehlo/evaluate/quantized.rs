//! Arithmetic on quantized tensors: the operands are dequantized, and the result is quantized again.
//!
//! An op that only moves elements works on the stored integers.

use mlirite_core::interpret::{Body, Compiler, Frame, Kernel};
use mlirite_core::ir::{Ir, Op, Region, Result, Type};
use mlirite_numeric::array::{Array, Element, Formula, Operator, Workers};
use mlirite_numeric::ensure;

use crate::quant::Quantized;

pub(super) struct Quantization {
    pub storage: Element,
    expressed: Element,
    axis: Option<usize>,
    scales: Vec<f64>,
    zero_points: Vec<i64>,
    range: [i64; 2],
}

impl Quantization {
    /// `ty` is a tensor, or the type of its elements.
    pub fn of(ir: &Ir, ty: Type) -> Option<Self> {
        let Quantized { storage, expressed, axis, scales, zero_points } =
            Quantized::from_type(ir, ir.ty(ir.element_or_self(ty)))?;
        Some(Self {
            storage: Element::integer(storage.ty.integer_width()?, storage.is_signed)?,
            expressed: Element::float(expressed.as_float()?)?,
            axis: axis.map(usize::try_from).transpose().ok()?,
            scales: scales.iter().map(|scale| scale.to_f64()).collect(),
            zero_points,
            range: [storage.min, storage.max],
        })
    }

    /// The scale and the zero point of each element.
    fn parameters(&self, shape: &[usize]) -> Result<[Array; 2]> {
        let own_shape: &[usize] = if self.axis.is_some() { &[self.scales.len()] } else { &[] };
        let scales = Array::from_lanes(self.expressed, own_shape, &self.scales)?;
        let zero_points = Array::from_lanes(Element::I64, own_shape, &self.zero_points)?;
        Ok([scales.broadcast(shape, self.axis.as_slice())?, zero_points.broadcast(shape, self.axis.as_slice())?])
    }

    fn dequantize(&self, stored: Array, workers: Workers) -> Result<Array> {
        let [scales, zero_points] = self.parameters(stored.shape())?;
        let mut formula = Formula::new([self.storage, self.expressed, Element::I64]);
        let wide = formula.push(Operator::Convert, &[0], Element::I64)?;
        let centered = formula.push(Operator::Subtract, &[wide, 2], Element::I64)?;
        let steps = formula.push(Operator::Convert, &[centered], self.expressed)?;
        formula.push(Operator::Multiply, &[steps, 1], self.expressed)?;
        Ok(formula.run(&[stored, scales, zero_points], workers)?)
    }

    fn quantize(&self, real: Array, workers: Workers) -> Result<Array> {
        let ([scales, zero_points], expressed) = (self.parameters(real.shape())?, self.expressed);
        let [min, max] = self.range.map(|limit| Array::from_lanes(Element::I64, &[], &[limit]));
        let mut formula = Formula::new([expressed, expressed, Element::I64, Element::I64, Element::I64]);
        let steps = formula.push(Operator::Divide, &[0, 1], expressed)?;
        let zero_point = formula.push(Operator::Convert, &[2], expressed)?;
        let shifted = formula.push(Operator::Add, &[steps, zero_point], expressed)?;
        let rounded = formula.push(Operator::RoundToEven, &[shifted], expressed)?;
        let whole = formula.push(Operator::Convert, &[rounded], Element::I64)?;
        let clamped = formula.push(Operator::Clamp, &[3, whole, 4], Element::I64)?;
        formula.push(Operator::Convert, &[clamped], self.storage)?;
        Ok(formula.run(&[real, scales, zero_points, min?, max?], workers)?)
    }
}

pub(crate) fn has_quantized(ir: &Ir, op: Op) -> bool {
    ir.operand_types(op).chain(ir.result_types(op)).any(|ty| Quantization::of(ir, ty).is_some())
}

/// The type in which an op computes with values of the type `ty`.
pub(super) fn real_element(compiler: &mut Compiler<'_>, ty: Type) -> Result<Element> {
    Quantization::of(compiler.ir, ty).map_or_else(|| compiler.element_of(ty), |it| Ok(it.expressed))
}

/// A kernel for an op that computes. `run` sees no quantized tensor, and gives each result in its [`real_element`].
pub(super) fn arithmetic(
    ir: &Ir,
    op: Op,
    run: impl Fn(Vec<Array>, Workers) -> Result<Vec<Array>> + Send + Sync + 'static,
) -> Kernel {
    type Change = fn(&Quantization, Array, Workers) -> Result<Array>;
    let operands: Vec<_> = ir.operand_types(op).map(|ty| Quantization::of(ir, ty)).collect();
    let results: Vec<_> = ir.result_types(op).map(|ty| Quantization::of(ir, ty)).collect();
    Kernel::of_arrays(move |frame, given| {
        let workers = frame.workers();
        let all = |arrays: Vec<Array>, types: &[Option<Quantization>], change: Change| -> Result<Vec<Array>> {
            let one = |(array, ty): (Array, &Option<Quantization>)| match ty {
                Some(ty) => change(ty, array, workers),
                None => Ok(array),
            };
            arrays.into_iter().zip(types).map(one).collect()
        };
        all(run(all(given, &operands, Quantization::dequantize)?, workers)?, &results, Quantization::quantize)
    })
}

/// A region that combines elements. They are converted to its types, which may be wider than theirs.
pub(super) struct Reducer {
    pub body: Body,
    elements: Vec<Element>,
}

impl Reducer {
    /// `inputs` are the types of the tensors whose elements it combines.
    pub fn new(compiler: &mut Compiler<'_>, region: Region, inputs: impl Iterator<Item = Type>) -> Result<Self> {
        let (ir, body) = (compiler.ir, compiler.element_region(region)?);
        for (input, argument) in
            inputs.zip(ir.entry_block(region).into_iter().flat_map(|block| ir.argument_types(block)))
        {
            let is_same = ir.element_or_self(input) == ir.element_or_self(argument);
            ensure!(
                is_same || Quantization::of(ir, input).is_none(),
                "cannot be evaluated with a change of quantization"
            );
        }
        Ok(Self { elements: body.result_elements()?, body })
    }

    /// `arrays` has one or more groups, each with an array for each input.
    pub fn widen(&self, frame: &Frame<'_, '_>, arrays: Vec<Array>) -> Result<Vec<Array>> {
        let pairs = arrays.into_iter().zip(self.elements.iter().cycle());
        pairs.map(|(array, element)| Ok(array.convert(*element, frame.workers())?)).collect()
    }

    pub fn combine(&self, frame: &mut Frame<'_, '_>, left: Vec<Array>, right: Vec<Array>) -> Result<Vec<Array>> {
        frame.map(&self.body, left.into_iter().chain(right).collect())
    }
}
