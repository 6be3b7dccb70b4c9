//! Arrays, and the kernels that compute with them.
//!
//! An [`Array`] is a view of a shared buffer, so a broadcast, a transpose or a slice copies nothing. Kernels read any view
//! a tile at a time, widened to one of four [`Lane`] types, and write a new row-major array.

mod access;
mod allocation;
mod arithmetic;
pub(crate) mod complex;
mod copy;
mod element;
pub mod folding;
mod formula;
mod fourier;
mod lanes;
mod matmul;
mod memref;
mod nans;
mod operator;
mod random;
mod real;
mod reduce;
mod solve;
mod strided;
mod views;
mod walk;
mod workers;

use std::sync::Arc;

pub use access::Indices;
pub use allocation::Storage;
pub use arithmetic::not_defined;
use bytemuck::Pod;
pub use element::Element;
pub use formula::Formula;
pub use fourier::Fourier;
pub use lanes::Lane;
pub use memref::{Layout, MemRef, WeakMemRef};
pub use operator::{Operator, Predicate};
pub use random::Generator;
use smallvec::SmallVec;
pub use strided::{DimRange, Linear};
pub use views::{Padding, Window};
pub use workers::{Part, Work, Workers};

/// Why a kernel has no result.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    OutOfMemory,
    /// It reads well after the name of an op.
    Invalid(String),
}

pub type Result<T> = std::result::Result<T, Fault>;

/// Fails with a [`Fault::Invalid`] unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::array::Fault::Invalid(format!($($message)+)).into());
        }
    }};
}

pub type Shape = SmallVec<[usize; 6]>;
type Strides = SmallVec<[isize; 6]>;

enum Buffer {
    /// In words, so that it is aligned for every element.
    Owned(Vec<u64>),
    Borrowed(Box<dyn AsRef<[u8]> + Send + Sync>),
}

#[derive(Clone)]
pub struct Array {
    element: Element,
    shape: Shape,
    /// In elements, as is the offset.
    strides: Strides,
    offset: isize,
    buffer: Arc<Buffer>,
}

/// A vector of zeros, of a size that the input decides.
pub fn zeroed<T: Pod>(count: usize) -> Result<Vec<T>> {
    // The minimum cost covers starting a kernel.
    folding::spend(&[count.saturating_mul(size_of::<T>()).max(256)])?;
    bytemuck::try_zeroed_vec(count).map_err(|()| Fault::OutOfMemory)
}

/// The number of elements. Every array keeps it so far below the limit that no product of sizes and strides overflows.
fn count_of(shape: &[usize]) -> Result<usize> {
    let bound = shape.iter().try_fold(1usize, |count, size| count.checked_mul(*size.max(&1)));
    bound.filter(|count| *count <= isize::MAX as usize / 32).ok_or(Fault::OutOfMemory)?;
    Ok(shape.iter().product())
}

fn row_major(shape: &[usize]) -> Strides {
    let mut strides = Strides::from_elem(1, shape.len());
    (1..shape.len()).rev().for_each(|dim| strides[dim - 1] = strides[dim] * shape[dim] as isize);
    strides
}

impl Array {
    /// Reads `bytes` where they lie, unless they are misaligned. They are laid out as in MLIR's constants and in NumPy.
    pub fn borrowing(
        element: Element,
        shape: &[usize],
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self> {
        let (size, given) = (count_of(shape)? * element.size(), bytes.as_ref());
        ensure!(given.len() == size, "has {} bytes for {shape:?} elements of {element}", given.len());
        if size == 0 || !given.as_ptr().addr().is_multiple_of(element.size().min(8)) {
            return Self::copying(element, shape, given);
        }
        Ok(Self::over(element, shape, Buffer::Borrowed(Box::new(bytes))))
    }

    pub fn copying(element: Element, shape: &[usize], bytes: &[u8]) -> Result<Self> {
        Self::written(element, shape, |out| {
            ensure!(bytes.len() == out.len(), "has {} bytes for {shape:?} elements of {element}", bytes.len());
            out.copy_from_slice(bytes);
            Ok(())
        })
    }

    /// An array whose bytes are all zero.
    pub fn zeros(element: Element, shape: &[usize]) -> Result<Self> {
        Self::written(element, &[], |_| Ok(()))?.splat(shape)
    }

    /// A row-major array whose bytes `write` gives. It finds them zero.
    fn written(element: Element, shape: &[usize], write: impl FnOnce(&mut [u8]) -> Result<()>) -> Result<Self> {
        let size = count_of(shape)? * element.size();
        let mut words = zeroed::<u64>(size.div_ceil(8))?;
        write(&mut bytemuck::cast_slice_mut(&mut words)[..size])?;
        Ok(Self::over(element, shape, Buffer::Owned(words)))
    }

    fn over(element: Element, shape: &[usize], buffer: Buffer) -> Self {
        Self { element, shape: shape.into(), strides: row_major(shape), offset: 0, buffer: Arc::new(buffer) }
    }

    pub fn element(&self) -> Element {
        self.element
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    pub fn is_empty(&self) -> bool {
        self.shape.contains(&0)
    }

    pub fn sizes(&self, dims: &[usize]) -> Shape {
        dims.iter().map(|dim| self.shape[*dim]).collect()
    }

    /// The dimensions that are not among `dims`, in order.
    pub fn other_dims(&self, dims: &[usize]) -> Shape {
        (0..self.rank()).filter(|dim| !dims.contains(dim)).collect()
    }

    /// The whole buffer, in a type of the elements' size.
    #[inline]
    fn units<T: Pod>(&self) -> &[T] {
        let bytes: &[u8] = match &*self.buffer {
            Buffer::Owned(words) => bytemuck::cast_slice(words),
            Buffer::Borrowed(bytes) => (**bytes).as_ref(),
        };
        bytemuck::cast_slice(&bytes[..bytes.len() - bytes.len() % size_of::<T>()])
    }
}
