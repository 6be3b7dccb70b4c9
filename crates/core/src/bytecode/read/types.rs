//! The binary forms of builtin types.

use super::decoder::{Decoder, List, invalid};
use crate::bytecode::codes::{FLOATS, NEWER_FLOATS, ty};
use crate::bytecode::file::Cursor;
use crate::ir::validity::{check_type, too_wide};
use crate::ir::{Attr, Result, Signedness, Type, TypeKind};

impl Decoder<'_> {
    /// `None` for a type that has to stay opaque.
    pub(super) fn builtin_type(&mut self, cursor: &mut Cursor) -> Result<Option<Type>> {
        let start = *cursor;
        let code = cursor.varint()?;
        let decoded = match code {
            ty::INTEGER => integer_type(cursor)?,
            ty::INDEX => Type::INDEX,
            ty::NONE => Type::NONE,
            ty::FUNCTION => {
                let (inputs, results) = (self.list(cursor, Self::ty)?, self.list(cursor, Self::ty)?);
                self.ir.function_type(&inputs, &results)
            }
            ty::TUPLE => {
                let elements = self.list(cursor, Self::ty)?;
                self.ir.intern_type(TypeKind::Tuple(&elements))
            }
            ty::COMPLEX => {
                let element = self.ty(cursor)?;
                self.ir.intern_type(TypeKind::Complex(element))
            }
            ty::TENSOR | ty::TENSOR_WITH_ENCODING | ty::UNRANKED_TENSOR => self.tensor(cursor, code)?,
            ty::MEMREF | ty::MEMREF_WITH_SPACE | ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_WITH_SPACE => {
                self.memref(cursor, code)?
            }
            ty::VECTOR | ty::SCALABLE_VECTOR => self.vector(cursor, code)?,
            _ => match FLOATS.iter().chain(&NEWER_FLOATS).find(|(known, _)| *known == code) {
                Some(&(_, format)) => Type::float(format),
                None => return self.unknown_code(&start, "type", code),
            },
        };
        check_type(self.ir, self.ir.ty(decoded)).map_err(|error| invalid(start, &error))?;
        Ok(Some(decoded))
    }

    fn shape(&mut self, cursor: &mut Cursor) -> Result<List<i64>> {
        self.list(cursor, |_, cursor| cursor.signed())
    }

    fn attr_if(&mut self, is_present: bool, cursor: &mut Cursor) -> Result<Option<Attr>> {
        is_present.then(|| self.attr(cursor)).transpose()
    }

    fn tensor(&mut self, cursor: &mut Cursor, code: u64) -> Result<Type> {
        let encoding = self.attr_if(code == ty::TENSOR_WITH_ENCODING, cursor)?;
        let shape = (code != ty::UNRANKED_TENSOR).then(|| self.shape(cursor)).transpose()?;
        let element = self.ty(cursor)?;
        Ok(self.ir.intern_type(match &shape {
            Some(shape) => TypeKind::Tensor { shape, element, encoding },
            None => TypeKind::UnrankedTensor { element },
        }))
    }

    fn memref(&mut self, cursor: &mut Cursor, code: u64) -> Result<Type> {
        let space = self.attr_if(matches!(code, ty::MEMREF_WITH_SPACE | ty::UNRANKED_MEMREF_WITH_SPACE), cursor)?;
        let is_ranked = matches!(code, ty::MEMREF | ty::MEMREF_WITH_SPACE);
        let shape = is_ranked.then(|| self.shape(cursor)).transpose()?;
        let (element, layout) = (self.ty(cursor)?, self.attr_if(is_ranked, cursor)?);
        Ok(self.ir.memref_type(shape.as_deref(), element, layout, space))
    }

    fn vector(&mut self, cursor: &mut Cursor, code: u64) -> Result<Type> {
        if code == ty::SCALABLE_VECTOR && self.file.release.is_some_and(|release| release <= 16) {
            return self.vector_with_scalable_tail(cursor);
        }
        let flags = (code == ty::SCALABLE_VECTOR).then(|| self.list(cursor, |_, cursor| Ok(cursor.byte()? != 0)));
        let (flags, shape, element) = (flags.transpose()?, self.shape(cursor)?, self.ty(cursor)?);
        let scalable = flags.unwrap_or_else(|| List::from_elem(false, shape.len()));
        if scalable.len() != shape.len() {
            return Err(cursor.error("a scalable vector needs one flag for each dimension"));
        }
        Ok(self.ir.intern_type(TypeKind::Vector { shape: &shape, scalable: &scalable, element }))
    }

    /// Up to MLIR 16, only the last dimensions could be scalable, and the file gave their number.
    fn vector_with_scalable_tail(&mut self, cursor: &mut Cursor) -> Result<Type> {
        let (count, shape, element) = (cursor.varint()?, self.shape(cursor)?, self.ty(cursor)?);
        let Some(fixed) = (shape.len() as u64).checked_sub(count) else {
            return Err(cursor.error("a vector has more scalable dimensions than dimensions"));
        };
        let scalable: Vec<bool> = (0..shape.len() as u64).map(|position| position >= fixed).collect();
        Ok(self.ir.intern_type(TypeKind::Vector { shape: &shape, scalable: &scalable, element }))
    }
}

fn integer_type(cursor: &mut Cursor) -> Result<Type> {
    let both = cursor.varint()?;
    let signedness = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned].get(both as usize & 3).copied();
    match signedness {
        _ if both >> 2 > u64::from(Type::MAX_INTEGER_WIDTH) => Err(cursor.error(too_wide())),
        Some(signedness) => Ok(Type::integer((both >> 2) as u32, signedness)),
        None => Err(cursor.error("invalid signedness of an integer type")),
    }
}
