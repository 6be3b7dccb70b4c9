//! The binary forms of constants with many elements. Large ones stay where they are in the file.

use std::ops::Range;

use super::decoder::Decoder;
use crate::bytecode::codes::attr;
use crate::bytecode::file::Cursor;
use crate::ir::{Attr, AttrKind, Blob, DenseElements, Result, Type, TypeKind};

impl Decoder<'_> {
    /// `None` for a constant whose type is opaque.
    pub(super) fn elements(&mut self, cursor: &mut Cursor, code: u64) -> Result<Option<Attr>> {
        let ty = self.ty(cursor)?;
        if code != attr::DENSE_RESOURCE && self.is_opaque_type(self.ir.element_or_self(ty)) {
            return Ok(None);
        }
        let start = *cursor;
        let decoded = match code {
            attr::DENSE_RESOURCE => {
                let resource = self.file.resource(cursor.index(self.file.resources.by_handle().len(), "resource")?)?;
                Some(self.ir.intern_attr(AttrKind::DenseResource { ty, resource }))
            }
            attr::DENSE_ARRAY => self.dense_array(ty, cursor.varint()?, cursor.blob()?),
            attr::DENSE => self.dense(ty, cursor.blob()?),
            attr::DENSE_STRINGS => self.dense_strings(ty, cursor)?,
            _ => {
                let (indices, values) = (self.attr(cursor)?, self.attr(cursor)?);
                if self.is_opaque_attr(indices) || self.is_opaque_attr(values) {
                    return Ok(None);
                }
                Some(self.ir.intern_attr(AttrKind::Sparse { ty, indices, values }))
            }
        };
        match decoded {
            Some(decoded) => Ok(Some(decoded)),
            None => Err(start.error(format_args!("the data does not fit the type {}", self.ir.type_text(ty)))),
        }
    }

    fn dense_array(&self, element: Type, count: u64, bytes: Range<usize>) -> Option<Attr> {
        let size = element.bit_width()?.div_ceil(8);
        let data = &*self.ir.canonical_elements(element, self.file.constant(bytes));
        (count.checked_mul(size.into())? == data.len() as u64)
            .then(|| self.ir.intern_attr(AttrKind::DenseArray { element, data }))
    }

    pub(super) fn dense(&self, ty: Type, bytes: Range<usize>) -> Option<Attr> {
        let element = self.ir.ty(ty).element()?;
        let data = match (element.bit_width(), self.ir.ty(element)) {
            (Some(1), _) => Blob::new(DenseElements::unpack_booleans(&self.data[bytes], self.ir.element_count(ty)?)?),
            // Older releases pad tf32 to four bytes.
            (Some(19), TypeKind::Float(_))
                if bytes.len() == 4 || Some(bytes.len() as u64) == self.ir.element_count(ty)?.checked_mul(4) =>
            {
                let numbers = self.data[bytes].chunks_exact(4).flat_map(|number| &number[..3]);
                self.ir.canonical_elements(element, Blob::new(numbers.copied().collect::<Vec<_>>()))
            }
            _ => self.ir.canonical_elements(element, self.file.constant(bytes)),
        };
        self.ir.dense_attr(ty, data)
    }

    fn dense_strings(&mut self, ty: Type, cursor: &mut Cursor) -> Result<Option<Attr>> {
        let Some(count) = self.ir.element_count(ty) else { return Ok(None) };
        let is_splat = cursor.varint()? != 0;
        let count = cursor.check_count(if is_splat { 1 } else { count })?;
        let values = (0..count).map(|_| self.string(cursor)).collect::<Result<Vec<_>>>()?;
        Ok(self.ir.dense_strings_attr(ty, &values))
    }
}
