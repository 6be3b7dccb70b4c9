//! Visits the elements of a view in row-major order, a run of evenly spaced ones at a time.

use smallvec::SmallVec;

use super::{Array, Shape};

/// The size and stride of each dimension, with those merged that continue one another. It has at least one.
pub struct Walk(pub SmallVec<[(usize, isize); 6]>);

impl Walk {
    pub fn new(dims: impl IntoIterator<Item = (usize, isize)>) -> Self {
        let mut merged = SmallVec::<[(usize, isize); 6]>::new();
        for (size, stride) in dims.into_iter().filter(|(size, _)| *size != 1) {
            match merged.last_mut() {
                Some(outer) if outer.1 == stride * size as isize => *outer = (outer.0 * size, stride),
                _ => merged.push((size, stride)),
            }
        }
        if merged.is_empty() {
            merged.push((1, 0));
        }
        Self(merged)
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|(size, _)| size).product()
    }

    /// The length and the stride of a whole run.
    pub fn innermost(&self) -> (usize, isize) {
        self.0[self.0.len() - 1]
    }

    /// Gives `visit` the offset and the length of each run among `count` elements, from the one at `start`.
    #[inline(always)]
    pub fn runs(&self, base: isize, start: usize, mut count: usize, mut visit: impl FnMut(usize, usize)) {
        if count == 0 {
            return;
        }
        let (outer, (length, step)) = (&self.0[..self.0.len() - 1], self.innermost());
        let (mut rest, mut skipped, mut row) = (start / length, start % length, base);
        let mut index = Shape::from_elem(0, outer.len());
        let index = &mut index[..];
        for (at, (size, stride)) in index.iter_mut().zip(outer).rev() {
            (*at, rest) = (rest % size, rest / size);
            row += *at as isize * stride;
        }
        while count > 0 {
            let taken = count.min(length - skipped);
            visit((row + skipped as isize * step) as usize, taken);
            (count, skipped) = (count - taken, 0);
            for (at, (size, stride)) in index.iter_mut().zip(outer).rev() {
                (*at, row) = (*at + 1, row + stride);
                if *at < *size {
                    break;
                }
                (*at, row) = (0, row - *size as isize * stride);
            }
        }
    }

    /// [`Walk::runs`], an element at a time.
    pub fn offsets(&self, base: isize, start: usize, count: usize, mut visit: impl FnMut(isize)) {
        let step = self.innermost().1;
        self.runs(base, start, count, |first, length| {
            (0..length as isize).for_each(|at| visit(first as isize + at * step))
        });
    }

    /// Fills `out` with the converted elements from the one at `start`.
    #[inline(always)]
    pub fn read<S: Copy, T: Copy>(
        &self,
        from: &[S],
        base: isize,
        start: usize,
        out: &mut [T],
        convert: impl Fn(S) -> T,
    ) {
        let (step, mut done) = (self.innermost().1, 0);
        self.runs(
            base,
            start,
            out.len(),
            #[inline(always)]
            |first, length| {
                let run = &mut out[done..done + length];
                match step {
                    0 => run.fill(convert(from[first])),
                    1 => run.iter_mut().zip(&from[first..first + length]).for_each(|(to, it)| *to = convert(*it)),
                    _ => (0..).zip(run).for_each(|(at, to)| *to = convert(from[first.wrapping_add_signed(at * step)])),
                }
                done += length;
            },
        );
    }
}

impl Array {
    pub(super) fn walk(&self) -> Walk {
        Walk::new(self.shape.iter().copied().zip(self.strides.iter().copied()))
    }

    pub(super) fn walk_along(&self, dims: &[usize]) -> Walk {
        Walk::new(dims.iter().map(|dim| (self.shape[*dim], self.strides[*dim])))
    }
}
