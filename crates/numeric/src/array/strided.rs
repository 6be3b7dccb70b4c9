//! Views by offsets, sizes and strides, and by linear maps.

use super::{Array, Result, Shape, Strides, count_of};
use crate::ensure;

/// Some elements of one dimension. The step may be zero or negative.
#[derive(Clone, Copy)]
pub struct DimRange {
    pub offset: i64,
    pub size: usize,
    pub step: i64,
}

impl DimRange {
    pub fn new(offset: i64, size: usize) -> Self {
        Self { offset, size, step: 1 }
    }
}

/// An index as a linear function of some counters.
#[derive(Clone, PartialEq, Eq)]
pub struct Linear {
    pub constant: i64,
    /// The position of a counter, and its factor.
    pub terms: Vec<(usize, i64)>,
}

impl Linear {
    pub fn counter(position: usize) -> Self {
        Self { constant: 0, terms: vec![(position, 1)] }
    }
}

/// The shape and the strides of a slice, and how far on it starts. It fails if one of its elements lies outside.
pub(super) fn sliced(shape: &[usize], strides: &[isize], ranges: &[DimRange]) -> Result<(Shape, Strides, isize)> {
    ensure!(ranges.len() == shape.len(), "slices {} dimensions of the shape {shape:?}", ranges.len());
    let (sizes, mut steps, mut distance) = (ranges.iter().map(|it| it.size).collect::<Shape>(), Strides::new(), 0isize);
    let is_empty = count_of(&sizes)? == 0;
    for (dim, &DimRange { offset, size, step }) in ranges.iter().enumerate() {
        let (last, extent) = (i128::from(offset) + (size as i128 - 1) * i128::from(step), shape[dim]);
        let is_inside = is_empty || [offset.into(), last].iter().all(|end| (0..extent as i128).contains(end));
        ensure!(
            is_inside,
            "is out of bounds: it takes the elements {offset} to {last} of dimension {dim}, which has {extent}"
        );
        steps.push(strides[dim].wrapping_mul(step as isize));
        distance = distance.wrapping_add(strides[dim].wrapping_mul(offset as isize));
    }
    Ok((sizes, steps, distance))
}

impl Array {
    pub fn strided_slice(&self, ranges: &[DimRange]) -> Result<Self> {
        let (shape, mut strides, distance) = sliced(&self.shape, &self.strides, ranges)?;
        if shape.contains(&0) {
            return Self::zeros(self.element, &shape);
        }
        strides.iter_mut().zip(&shape).filter(|(_, size)| **size == 1).for_each(|(stride, _)| *stride = 0);
        Ok(Self { shape, strides, offset: self.offset + distance, ..self.clone() })
    }

    /// Overwrites a slice with `source`, which may lack dimensions of size one.
    pub fn insert_slice(&mut self, source: Self, ranges: &[DimRange]) -> Result<()> {
        let (shape, ..) = sliced(&self.shape, &self.strides, ranges)?;
        let is_long = |size: &&usize| **size != 1;
        let fits =
            source.element == self.element && shape.iter().filter(is_long).eq(source.shape.iter().filter(is_long));
        ensure!(fits, "cannot write the shape {:?} over {:?}", source.shape(), &shape[..]);
        if source.is_empty() {
            return Ok(());
        }
        let source = source.apart_from(self)?.reshape(&shape)?;
        self.update(&source, |whole| whole.strided_slice(ranges))
    }

    /// The array of the shape `extents`, none of them zero, whose element at some counters is this one's at `indices`.
    pub fn linear_view(&self, extents: &[usize], indices: &[Linear]) -> Result<Self> {
        ensure!(count_of(extents)? > 0 && indices.len() == self.rank(), "cannot index the shape {:?}", self.shape());
        let (mut strides, mut offset) = (Strides::from_elem(0, extents.len()), self.offset);
        for ((index, size), stride) in indices.iter().zip(&self.shape).zip(&self.strides) {
            let moving = index.terms.iter().filter(|(counter, _)| extents[*counter] > 1);
            let reaches = moving.clone().map(|(counter, factor)| i128::from(*factor) * (extents[*counter] as i128 - 1));
            let end = |side: fn(i128, i128) -> i128| {
                reaches.clone().fold(i128::from(index.constant), |end, reach| end.saturating_add(side(reach, 0)))
            };
            ensure!(
                end(i128::min) >= 0 && end(i128::max) < *size as i128,
                "is out of bounds of the shape {:?}",
                self.shape()
            );
            moving.for_each(|(counter, factor)| strides[*counter] += *factor as isize * stride);
            offset += index.constant as isize * stride;
        }
        Ok(Self { shape: extents.into(), strides, offset, ..self.clone() })
    }

    /// Whether it can have different elements along a dimension. One that was broadcast does not.
    pub fn varies_along(&self, dim: usize) -> bool {
        self.shape[dim] > 1 && self.strides[dim] != 0
    }

    /// How many elements apart neighbours along a dimension lie.
    pub fn stride(&self, dim: usize) -> isize {
        self.strides[dim]
    }
}
