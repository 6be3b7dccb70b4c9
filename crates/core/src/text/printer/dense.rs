//! Dense and sparse constants, and dense arrays.

use mlirite_numeric::{ApFloat, ApInt};

use super::AttrPrinter;
use crate::ir::{Attr, AttrKind, Blob, Type, TypeKind};

impl AttrPrinter<'_> {
    /// A dense or sparse constant, up to the colon.
    pub(super) fn elements(&mut self, attr: Attr) {
        if self.aliases.is_collecting() {
            return;
        }
        match self.interner.attr(attr) {
            AttrKind::Sparse { indices, values, .. } if !self.is_elided(indices) && !self.is_elided(values) => {
                self.text("sparse<");
                if self.element_count(values) > 0 {
                    self.sparse_indices(indices, values);
                    self.text(", ");
                    self.dense_elements(values, self.options.hex_above);
                }
            }
            AttrKind::Dense { .. } | AttrKind::DenseStrings { .. } if !self.is_elided(attr) => {
                self.text("dense<");
                self.dense_elements(attr, self.options.hex_above);
            }
            _ => self.text("dense_resource<__elided__"),
        }
        self.text(">");
    }

    /// MLIR's forms for equal indices and for those of rank 0 do not say how many there are, so it cannot read them.
    fn sparse_indices(&mut self, indices: Attr, values: Attr) {
        let interner = self.interner;
        let Some(elements) = interner.as_dense(indices) else { return };
        let shape = interner.ty(elements.ty).shape().unwrap_or_default();
        // If the values are equal too, one entry means the same as all.
        let count = if self.is_splat(values) { 1 } else { self.element_count(values) as i64 };
        if elements.count == 0 {
            self.nested_lists(&[count], |p, _| p.text("[]"));
        } else if elements.is_splat() && count > 1 {
            self.nested_lists(shape, |p, _| p.scalar(elements.element, elements.data));
        } else {
            self.dense_elements(indices, None);
        }
    }

    fn element_count(&self, dense: Attr) -> u64 {
        self.interner.type_of_attr(dense).and_then(|ty| self.interner.element_count(ty)).unwrap_or(0)
    }

    fn is_splat(&self, dense: Attr) -> bool {
        match self.interner.attr(dense) {
            AttrKind::DenseStrings { values, .. } => values.len() == 1,
            _ => self.interner.as_dense(dense).is_some_and(|elements| elements.is_splat()),
        }
    }

    fn is_elided(&self, dense: Attr) -> bool {
        self.options.elide_elements_above.is_some_and(|most| self.element_count(dense) > most) && !self.is_splat(dense)
    }

    fn dense_elements(&mut self, dense: Attr, hex_above: Option<u64>) {
        let interner = self.interner;
        let shape = interner.type_of_attr(dense).and_then(|ty| interner.ty(ty).shape()).unwrap_or_default();
        let shape = if self.is_splat(dense) { &[] } else { shape };
        if let AttrKind::DenseStrings { values, .. } = interner.attr(dense) {
            return self.nested_lists(shape, |p, index| {
                if p.is_within_limits() {
                    p.string(interner.bytes(values[index]));
                }
            });
        }
        let Some(elements) = interner.as_dense(dense) else { return };
        let (data, size) = (&**elements.data, elements.element_size);
        // MLIR 22 reads hexadecimal booleans as eight to a byte, and later releases as one.
        let is_boolean = elements.element.bit_width() == Some(1);
        if !shape.is_empty() && !is_boolean && hex_above.is_some_and(|most| elements.count > most) {
            return self.hex_elements(elements.data);
        }
        let bytes = |index: usize| &data[index * size..][..size];
        match interner.ty(elements.element) {
            TypeKind::Complex(part) => self.nested_lists(shape, |p, index| {
                let (real, imaginary) = bytes(index).split_at(size / 2);
                p.text("(");
                p.scalar(part, real);
                p.text(",");
                p.scalar(part, imaginary);
                p.text(")");
            }),
            _ => self.nested_lists(shape, |p, index| p.scalar(elements.element, bytes(index))),
        }
    }

    fn hex_elements(&mut self, data: &Blob) {
        self.text("\"0x");
        self.hex_blob(data);
        self.text("\"");
    }

    /// Each element in row-major order, in a level of brackets for each dimension. Nothing if there are none.
    fn nested_lists(&mut self, shape: &[i64], mut element: impl FnMut(&mut Self, usize)) {
        if shape.contains(&0) {
            return;
        }
        let (mut coordinates, mut to_open) = (vec![0; shape.len()], shape.len());
        for index in 0.. {
            (0..to_open).for_each(|_| self.text("["));
            element(self, index);
            self.flush_if_full();
            to_open = 0;
            for (coordinate, &size) in coordinates.iter_mut().zip(shape).rev() {
                *coordinate += 1;
                if *coordinate < size {
                    break;
                }
                *coordinate = 0;
                to_open += 1;
                self.text("]");
            }
            if to_open == shape.len() {
                return;
            }
            self.text(", ");
        }
    }

    fn scalar(&mut self, ty: Type, bytes: &[u8]) {
        match (ty.as_float(), ty.integer_width()) {
            (Some(format), _) => _ = ApFloat::from_le_bytes(format, bytes).write(&mut self.out),
            (_, Some(1)) => self.boolean(bytes != [0]),
            (_, width) => self.typed_integer(ty, &ApInt::from_le_bytes(width.unwrap_or(0), bytes)),
        }
    }

    pub(super) fn dense_array(&mut self, element: Type, data: &[u8]) {
        self.text("array<");
        self.ty(element);
        if !data.is_empty() {
            self.text(": ");
            self.dense_array_elements(element, data);
        }
        self.text(">");
    }

    /// The elements of a dense array, with commas between them.
    pub fn dense_array_elements(&mut self, element: Type, data: &[u8]) {
        let size = self.interner.dense_element_size(element).unwrap_or(1).max(1);
        self.comma_separated(data.chunks_exact(size), |p, bytes| p.scalar(element, bytes));
    }
}
