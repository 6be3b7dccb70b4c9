//! Dense constants and dense arrays: their layout in bytes, and access to their elements.

use mlirite_numeric::{ApFloat, ApInt};
use smallvec::SmallVec;

use super::{Attr, AttrKind, Blob, Interner, Str, Type, TypeKind};

/// A view of a dense constant.
///
/// Elements are little-endian and zero-extended to whole bytes, so an `i1` is a byte that is 0 or 1. A complex
/// number is its two parts. If all elements are equal, only one is stored.
#[derive(Clone, Copy, Debug)]
pub struct DenseElements<'a> {
    pub ty: Type,
    pub element: Type,
    pub element_size: usize,
    pub count: u64,
    pub data: &'a Blob,
}

impl<'a> DenseElements<'a> {
    pub fn is_splat(&self) -> bool {
        self.data.len() == self.element_size
    }

    /// The bytes of the element at `index`, in row-major order.
    pub fn get(&self, index: usize) -> &'a [u8] {
        let start = if self.is_splat() { 0 } else { index * self.element_size };
        &self.data[start..start + self.element_size]
    }

    /// `None` unless the elements are integers or indices.
    pub fn integer(&self, index: usize) -> Option<ApInt> {
        Some(ApInt::from_le_bytes(self.element.integer_width()?, self.get(index)))
    }

    /// `None` unless the elements are floats.
    pub fn float(&self, index: usize) -> Option<ApFloat> {
        let format = self.element.as_float()?;
        let mut bits = [0; 16];
        bits[..self.element_size].copy_from_slice(self.get(index));
        Some(ApFloat::from_bits(format, u128::from_le_bytes(bits)))
    }
}

impl DenseElements<'_> {
    /// A byte for each of `count` booleans in a file, or just one for a splat. MLIR 22 packs eight into a byte, and
    /// later releases also take a byte for each. The length tells which, and where both fit, the packed form is what
    /// every release writes.
    pub fn unpack_booleans(data: &[u8], count: u64) -> Option<Vec<u8>> {
        match (data, data.len() as u64) {
            ([splat], _) if matches!(splat, 0 | 0xFF) || !(2..=8).contains(&count) => Some(vec![(*splat != 0).into()]),
            (_, length) if length == count => Some(data.iter().map(|byte| (*byte != 0).into()).collect()),
            (_, length) if length == count.div_ceil(8) => {
                Some((0..count as usize).map(|bit| data[bit / 8] >> (bit % 8) & 1).collect())
            }
            _ => None,
        }
    }
}

impl Interner {
    /// The bytes that one element takes in a dense constant; `None` for a type that has no dense form.
    pub fn dense_element_size(&self, element: Type) -> Option<usize> {
        match self.ty(element) {
            TypeKind::Complex(part) => Some(2 * part.bit_width()?.div_ceil(8) as usize),
            _ => Some(element.bit_width()?.div_ceil(8) as usize),
        }
    }

    /// Elements from outside, laid out as [`DenseElements`] says, so that equal values have equal bytes. A boolean is
    /// true unless its byte is zero, and any other number loses the bits above its width.
    pub fn canonical_elements(&self, element: Type, data: Blob) -> Blob {
        let scalar = if let TypeKind::Complex(part) = self.ty(element) { part } else { element };
        let Some(width) = scalar.bit_width().filter(|width| !width.is_multiple_of(8)) else { return data };
        let (size, mask) = (width.div_ceil(8) as usize, (1u8 << (width % 8)) - 1);
        if data.chunks_exact(size).all(|number| number[size - 1] <= mask) {
            return data;
        }
        let mut bytes = super::allocation::copy(&data);
        for top in bytes.iter_mut().skip(size - 1).step_by(size) {
            *top = if width == 1 { (*top != 0).into() } else { *top & mask };
        }
        Blob::new(bytes)
    }

    /// A dense constant from one element or from all. `None` if `ty` has no dense form or `data` has another size.
    pub fn dense_attr(&self, ty: Type, mut data: Blob) -> Option<Attr> {
        let size = self.dense_element_size(self.ty(ty).element()?)?;
        let count = self.element_count(ty)?;
        if data.len() != size {
            if Some(data.len() as u64) != count.checked_mul(size as u64) {
                return None;
            }
            if count > 0 && data[size..] == data[..data.len() - size] {
                data = Blob::new(data[..size].to_vec());
            }
        }
        Some(self.intern_attr(AttrKind::Dense { ty, data: &data }))
    }

    /// A constant of the shaped type `ty` whose elements are all the integer or float `element`.
    pub fn splat_attr(&self, ty: Type, element: Attr) -> Option<Attr> {
        let mut bytes = Vec::new();
        self.write_dense_element(element, &mut bytes)?;
        self.dense_attr(ty, Blob::new(bytes))
    }

    /// Appends an integer or float attribute as a dense element.
    pub fn write_dense_element(&self, element: Attr, out: &mut Vec<u8>) -> Option<()> {
        match self.attr(element) {
            AttrKind::Float { ty, bits } => out.extend(&bits.to_le_bytes()[..self.dense_element_size(ty)?]),
            _ => self.as_integer(element)?.write_le_bytes(out),
        }
        Some(())
    }

    /// A constant of strings, from one or from all. `None` if their number does not fit `ty`.
    pub fn dense_strings_attr(&self, ty: Type, mut values: &[Str]) -> Option<Attr> {
        if values.len() != 1 && values.len() as u64 != self.element_count(ty)? {
            return None;
        }
        if values.len() > 1 && values.iter().all(|value| *value == values[0]) {
            values = &values[..1];
        }
        Some(self.intern_attr(AttrKind::DenseStrings { ty, values }))
    }

    pub fn as_dense(&self, attr: Attr) -> Option<DenseElements<'_>> {
        let AttrKind::Dense { ty, data } = self.attr(attr) else { return None };
        let element = self.ty(ty).element()?;
        let (element_size, count) = (self.dense_element_size(element)?, self.element_count(ty)?);
        Some(DenseElements { ty, element, element_size, count, data })
    }

    /// `array<i32: ...>`, as segment sizes use.
    pub fn i32_array_attr(&self, values: &[i32]) -> Attr {
        let data: SmallVec<[u8; 32]> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.intern_attr(AttrKind::DenseArray { element: Type::I32, data: &data })
    }

    pub fn as_i32_array(&self, attr: Attr) -> Option<impl ExactSizeIterator<Item = i32> + Clone> {
        let AttrKind::DenseArray { element: Type::I32, data } = self.attr(attr) else { return None };
        Some(data.as_chunks().0.iter().map(|bytes| i32::from_le_bytes(*bytes)))
    }

    pub fn i64_array_attr(&self, values: &[i64]) -> Attr {
        let mut items = SmallVec::<[i64; 8]>::from_slice(values);
        items.iter_mut().for_each(|item| *item = item.to_le());
        self.intern_attr(AttrKind::DenseArray { element: Type::I64, data: bytemuck::cast_slice(&items) })
    }

    pub fn as_i64_array(&self, attr: Attr) -> Option<impl ExactSizeIterator<Item = i64> + Clone> {
        let AttrKind::DenseArray { element: Type::I64, data } = self.attr(attr) else { return None };
        Some(data.as_chunks().0.iter().map(|bytes| i64::from_le_bytes(*bytes)))
    }
}
