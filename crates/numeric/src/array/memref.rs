//! Strided views of memory that is written in place.

use std::rc::{Rc, Weak};

use super::access::{Indices, has_no_gaps, locate};
use super::allocation::{Allocation, Storage};
use super::strided::{DimRange, sliced};
use super::walk::Walk;
use super::{Array, Element, Fault, Result, Shape, Strides, count_of, row_major};
use crate::ensure;

/// An *item* of it is an element, or a vector of them. The offset and the strides count items.
///
/// A view may reach beyond its allocation, as in MLIR. Only an access there fails.
#[derive(Clone)]
pub struct MemRef {
    element: Element,
    shape: Shape,
    strides: Strides,
    offset: isize,
    /// Where the offset counts from, in bytes.
    base: usize,
    item_shape: Box<[usize]>,
    item_size: usize,
    allocation: Rc<Allocation>,
}

/// What a type says of a memref's items and where they lie. What is dynamic is `None`.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    pub element: Element,
    pub item_shape: Vec<usize>,
    pub offset: Option<i64>,
    /// Empty if none is known.
    pub strides: Vec<Option<i64>>,
}

/// Lets an allocation be freed without keeping it alive.
pub struct WeakMemRef(Weak<Allocation>);

impl WeakMemRef {
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub fn free(&self) {
        self.0.upgrade().iter().for_each(|allocation| allocation.clear());
    }
}

/// The lowest and the highest distance of an item from the first.
fn reach(shape: &[usize], strides: &[isize]) -> (i128, i128) {
    let reaches = shape.iter().zip(strides).map(|(size, stride)| size.saturating_sub(1) as i128 * *stride as i128);
    reaches.fold((0, 0), |(low, high), reach| (low + reach.min(0), high + reach.max(0)))
}

impl MemRef {
    /// New memory that holds poison. A dynamic stride is the least that keeps the items apart, and a dynamic offset zero.
    pub fn allocate(layout: &Layout, shape: &[usize], storage: Storage) -> Result<Self> {
        count_of(&[shape, &layout.item_shape].concat())?;
        let too_large = |_| Fault::OutOfMemory;
        let known = |dim: usize| layout.strides.get(dim).copied().flatten();
        let mut strides: Strides = (0..shape.len()).map(|dim| known(dim).unwrap_or(0) as isize).collect();
        for dim in (0..shape.len()).rev().filter(|dim| known(*dim).is_none()) {
            let (low, high) = reach(shape, &strides);
            strides[dim] = (high - low + 1).try_into().map_err(too_large)?;
        }
        let (offset, (low, high)) = (i128::from(layout.offset.unwrap_or(0)), reach(shape, &strides));
        let before = usize::try_from(-(offset + low).min(0)).map_err(too_large)?;
        let count =
            if shape.contains(&0) { 0 } else { (before as i128 + offset + high + 1).try_into().map_err(too_large)? };
        let contents = Array::poison(layout.element, &[&[count], &layout.item_shape[..]].concat())?;
        let item_size = layout.item_shape.iter().product::<usize>() * layout.element.size();
        Ok(Self {
            element: layout.element,
            shape: shape.into(),
            strides,
            offset: offset as isize,
            base: before.wrapping_mul(item_size),
            item_shape: layout.item_shape[..].into(),
            item_size,
            allocation: Rc::new(Allocation::new(contents, storage)),
        })
    }

    /// New memory that holds `array`, whose last dimensions are those of an item. It copies only when it must.
    pub fn holding(layout: &Layout, array: &Array, storage: Storage) -> Result<Self> {
        let rank = array.rank().saturating_sub(layout.item_shape.len());
        let memref = Self::allocate(layout, &array.shape[..rank], Storage::Heap)?;
        memref.write(array)?;
        memref.allocation.start_as(storage);
        Ok(memref)
    }

    pub fn element(&self) -> Element {
        self.element
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub fn strides(&self) -> &[isize] {
        &self.strides
    }

    pub fn offset(&self) -> isize {
        self.offset
    }

    pub fn item_shape(&self) -> &[usize] {
        &self.item_shape
    }

    pub fn is_freed(&self) -> bool {
        self.allocation.is_freed()
    }

    /// Whether anything has written to its allocation.
    pub fn is_written(&self) -> bool {
        self.allocation.is_written()
    }

    pub fn shares_allocation(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.allocation, &other.allocation)
    }

    pub fn is_same_view(&self, other: &Self) -> bool {
        self.shares_allocation(other)
            && (self.element, self.base, self.offset) == (other.element, other.base, other.offset)
            && (&self.shape, &self.strides, &self.item_shape) == (&other.shape, &other.strides, &other.item_shape)
    }

    /// Whether the two surely have no byte in common.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let ((start, end), (other_start, other_end)) = (self.byte_range(), other.byte_range());
        !self.shares_allocation(other) || end <= other_start || other_end <= start
    }

    /// Whether its items are surely all different ones.
    pub fn has_distinct_items(&self) -> bool {
        let mut dims: Vec<_> =
            self.strides.iter().map(|it| it.unsigned_abs()).zip(&self.shape).filter(|it| *it.1 > 1).collect();
        dims.sort_unstable();
        let steps_over = |reach: usize, (stride, size): (usize, &usize)| {
            (stride > reach).then(|| stride.saturating_mul(size - 1).saturating_add(reach))
        };
        dims.into_iter().try_fold(0, steps_over).is_some()
    }

    pub fn downgrade(&self) -> WeakMemRef {
        WeakMemRef(Rc::downgrade(&self.allocation))
    }

    pub fn free(&self) -> Result<()> {
        self.allocation.free()
    }

    /// A made-up address, from which the offset counts. `reserve` gives that of an allocation of some bytes, once.
    pub fn address(&self, reserve: impl FnOnce(usize) -> u64) -> u64 {
        self.allocation.address(reserve).wrapping_add(self.base as u64)
    }

    /// Other items of the same allocation.
    pub fn reinterpret(&self, offset: isize, shape: &[usize], strides: &[isize]) -> Result<Self> {
        count_of(&[shape, &self.item_shape].concat())?;
        Ok(Self { offset, shape: shape.into(), strides: strides.into(), ..self.clone() })
    }

    /// Its bytes from `shift` on, as row-major items of `layout`.
    pub fn view(&self, shift: isize, layout: &Layout, shape: &[usize]) -> Result<Self> {
        let item_size = count_of(&layout.item_shape)? * layout.element.size();
        let (wanted, size) =
            (count_of(&[shape, &layout.item_shape].concat())? * layout.element.size(), self.byte_count());
        let fits = shift >= 0 && shift as usize + wanted <= size;
        ensure!(fits, "is out of bounds: it takes {wanted} bytes from byte {shift} of {size}");
        Ok(Self {
            element: layout.element,
            shape: shape.into(),
            strides: row_major(shape),
            offset: 0,
            base: self.byte_of(0).wrapping_add_signed(shift),
            item_shape: layout.item_shape[..].into(),
            item_size,
            allocation: self.allocation.clone(),
        })
    }

    /// The same bits as other elements of the same width.
    pub fn bitcast(&self, element: Element) -> Result<Self> {
        let fits = (element.width(), element.size()) == (self.element.width(), self.element.size());
        ensure!(fits, "cannot cast elements of {} to {element}", self.element);
        Ok(Self { element, ..self.clone() })
    }

    pub fn subview(&self, ranges: &[DimRange]) -> Result<Self> {
        let (shape, strides, distance) = sliced(&self.shape, &self.strides, ranges)?;
        self.reinterpret(self.offset.wrapping_add(distance), &shape, &strides)
    }

    /// Only these dimensions, in this order. The others have size one.
    pub fn select_dims(&self, dims: &[usize]) -> Self {
        let (shape, strides) = dims.iter().map(|dim| (self.shape[*dim], self.strides[*dim])).unzip();
        Self { shape, strides, ..self.clone() }
    }

    /// The same items in another shape. It fails if no strides describe that.
    pub fn reshape(&self, shape: &[usize]) -> Result<Self> {
        let refusal = || {
            Fault::Invalid(format!(
                "cannot view the shape {:?} with the strides {:?} as {shape:?}",
                self.shape(),
                self.strides()
            ))
        };
        let count = count_of(shape)?;
        if count != self.shape.iter().product() {
            return Err(refusal());
        }
        let (mut strides, mut dims) =
            (row_major(shape), self.shape.iter().zip(&self.strides).filter(|it| *it.0 != 1).rev());
        // What is left of the dimensions that were taken so far.
        let (mut size, mut stride) = (1, 1isize);
        for (dim, wanted) in shape.iter().enumerate().rev().filter(|_| count > 0) {
            while !usize::is_multiple_of(size, *wanted) {
                let (next_size, next_stride) = dims.next().ok_or_else(refusal)?;
                if size > 1 && *next_stride != stride.wrapping_mul(size as isize) {
                    return Err(refusal());
                }
                (stride, size) = (if size == 1 { *next_stride } else { stride }, size * next_size);
            }
            (strides[dim], size, stride) = (stride, size / wanted, stride.wrapping_mul(*wanted as isize));
        }
        self.reinterpret(self.offset, shape, &strides)
    }

    /// The elements of its items, with their dimensions last.
    pub fn elements(&self) -> Self {
        let length = self.item_shape.iter().product::<usize>() as isize;
        Self {
            shape: self.shape.iter().chain(&self.item_shape).copied().collect(),
            strides: self.strides.iter().map(|it| it.wrapping_mul(length)).chain(row_major(&self.item_shape)).collect(),
            offset: self.offset.wrapping_mul(length),
            item_shape: Box::default(),
            item_size: self.element.size(),
            ..self.clone()
        }
    }

    /// One item, as a memref of rank zero.
    pub fn item(&self, indices: impl Indices) -> Result<Self> {
        self.reinterpret(self.offset.wrapping_add(locate(&self.shape, &self.strides, indices)?), &[], &[])
    }

    fn byte_count(&self) -> usize {
        self.shape.iter().product::<usize>() * self.item_size
    }

    /// Where the item lies that is this far from the first.
    #[inline(always)]
    fn byte_of(&self, distance: isize) -> usize {
        self.base.wrapping_add((self.offset.wrapping_add(distance) as usize).wrapping_mul(self.item_size))
    }

    fn byte_range(&self) -> (i128, i128) {
        let (low, high) = reach(&self.shape, &self.strides);
        let byte = |item: i128| {
            (item + self.offset as i128).saturating_mul(self.item_size as i128).saturating_add(self.base as i128)
        };
        (byte(low), byte(high + 1))
    }

    /// Shows `read` the bytes of one item.
    #[inline(always)]
    pub fn load<T>(&self, indices: impl Indices, read: impl FnOnce(&[u8]) -> T) -> Result<T> {
        self.allocation.read(self.byte_of(locate(&self.shape, &self.strides, indices)?), self.item_size, read)
    }

    #[inline(always)]
    pub fn store(&self, indices: impl Indices, write: impl FnOnce(&mut [u8])) -> Result<()> {
        self.allocation.write(self.byte_of(locate(&self.shape, &self.strides, indices)?), self.item_size, write)
    }

    /// Fails unless all its items can be read. It has some. Says whether they are the whole allocation, in its order.
    fn check_all(&self) -> Result<bool> {
        let (start, end) = self.byte_range();
        self.allocation.check(start, end)?;
        Ok(start == 0 && end == self.allocation.size() as i128 && has_no_gaps(&self.shape, &self.strides))
    }

    /// Gives `copy` the place of each stretch of adjacent bytes: in the allocation, and among the row-major items.
    fn for_each_run(&self, mut copy: impl FnMut(usize, usize, usize)) {
        let (walk, size, mut done) =
            (Walk::new(self.shape.iter().copied().zip(self.strides.iter().copied())), self.item_size, 0);
        let step = walk.innermost().1;
        walk.runs(0, 0, walk.count(), |first, length| {
            match step {
                1 => copy(self.byte_of(first as isize), done, length * size),
                _ => (0..length)
                    .for_each(|at| copy(self.byte_of(first as isize + at as isize * step), done + at * size, size)),
            }
            done += length * size;
        });
    }

    /// Its elements as they are now. A large part of an allocation is shared until the next write, and a small one copied.
    pub fn read(&self) -> Result<Array> {
        let it = self.elements();
        if it.shape.contains(&0) {
            self.allocation.check(0, 0)?;
            return Array::zeros(it.element, &it.shape);
        }
        if it.check_all()?
            && let Some(array) = self.allocation.as_array(it.element)
        {
            return array.reshape(&it.shape);
        }
        let (first, size) = (it.byte_of(0), it.item_size);
        if 2 * it.byte_count() >= self.allocation.size()
            && first.is_multiple_of(size)
            && let Some(buffer) = self.allocation.share(size)?
        {
            let strides =
                it.strides.iter().zip(&it.shape).map(|(stride, size)| if *size > 1 { *stride } else { 0 }).collect();
            return Ok(Array {
                element: it.element,
                shape: it.shape,
                strides,
                offset: (first / size) as isize,
                buffer,
            });
        }
        Array::written(it.element, &it.shape, |out| {
            self.allocation.read(0, self.allocation.size(), |bytes| {
                it.for_each_run(|from, to, length| out[to..to + length].copy_from_slice(&bytes[from..from + length]));
            })
        })
    }

    pub fn write(&self, source: &Array) -> Result<()> {
        let it = self.elements();
        let fits = (source.element, &source.shape) == (it.element, &it.shape);
        ensure!(fits, "cannot write the shape {:?} over {:?}", source.shape(), it.shape());
        if source.is_empty() {
            return self.allocation.check(0, 0);
        }
        if it.check_all()? {
            return self.allocation.replace(source.clone());
        }
        let source = source.packed()?;
        let given = source.packed_bytes();
        self.allocation.write(0, self.allocation.size(), |bytes| {
            it.for_each_run(|to, from, length| bytes[to..to + length].copy_from_slice(&given[from..from + length]));
        })
    }
}
