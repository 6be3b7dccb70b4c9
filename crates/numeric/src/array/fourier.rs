//! Fourier transforms, in double precision.

use num_complex::Complex64;
use rustfft::{FftDirection, FftPlannerScalar};

use super::{Array, Element, Operator, Result, Shape, Workers};
use crate::ensure;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fourier {
    Forward,
    Inverse,
    /// It keeps the half of the last dimension from which the other follows.
    FromReal,
    ToReal,
}

impl Array {
    /// Transforms the last dimensions, in which the signal has the sizes `lengths`.
    pub fn fourier(&self, kind: Fourier, lengths: &[usize], result: Element, workers: Workers) -> Result<Self> {
        ensure!((1..=self.rank()).contains(&lengths.len()), "cannot transform {lengths:?} of {:?}", self.shape());
        let (first, last) = (self.rank() - lengths.len(), self.rank() - 1);
        let length = if kind == Fourier::ToReal { lengths[lengths.len() - 1] } else { self.shape[last] };
        let half = if length == 0 { 0 } else { length / 2 + 1 };
        let is_forward = matches!(kind, Fourier::Forward | Fourier::FromReal);
        let direction = if is_forward { FftDirection::Forward } else { FftDirection::Inverse };
        let along = |array: Self, dim| array.transform(dim, direction, workers);
        let array = self.clone().convert(Element::C128, workers)?;
        let array = match kind {
            Fourier::FromReal => (first..last).try_fold(along(array, last)?.slice(last, 0, half, 1)?, along)?,
            Fourier::ToReal => {
                ensure!(
                    self.shape[last] == half,
                    "needs {half} frequencies for {length}, but got {}",
                    self.shape[last]
                );
                let kept = (first..last).try_fold(array, along)?;
                let mirrored = kept.clone().slice(last, half.min(1), length - half, 1)?.reverse(last);
                let mirrored = Self::apply(Operator::Conjugate, &[mirrored], Element::C128, workers)?;
                along(Self::concatenate(&[kept, mirrored], last)?, last)?
            }
            _ => (first..=last).try_fold(array, along)?,
        };
        array.convert(result, workers)
    }

    fn transform(&self, dim: usize, direction: FftDirection, workers: Workers) -> Result<Self> {
        if self.is_empty() {
            return Ok(self.clone());
        }
        let (order, length): (Shape, _) = (self.other_dims(&[dim]).into_iter().chain([dim]).collect(), self.shape[dim]);
        let rows = self.transpose(&order);
        let (mut numbers, plan) = (rows.to_lanes::<Complex64>()?, FftPlannerScalar::new().plan_fft(length, direction));
        for some in numbers.chunks_mut((1usize << 16).next_multiple_of(length)) {
            plan.process(some);
            if direction == FftDirection::Inverse {
                some.iter_mut().for_each(|it| *it /= length as f64);
            }
            (workers.poll)();
        }
        Ok(Self::from_lanes(Element::C128, rows.shape(), &numbers)?.transpose_back(&order))
    }
}
