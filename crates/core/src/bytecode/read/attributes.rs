//! The binary forms of builtin attributes. Each has a function of its own, to keep the frames of the recursion small.

use mlirite_numeric::{ApFloat, ApInt};

use super::decoder::{Decoder, List, invalid};
use super::locations::is_location;
use crate::bytecode::codes::attr;
use crate::bytecode::file::Cursor;
use crate::ir::validity::check_attr;
use crate::ir::{Attr, AttrKind, NamedAttr, Result, Str, Type};

impl Decoder<'_> {
    /// The attribute at `index`; `None` if it has to stay opaque.
    pub(super) fn builtin_attr(&mut self, cursor: &mut Cursor, index: usize) -> Result<Option<Attr>> {
        let start = *cursor;
        let code = cursor.varint()?;
        let decoded = match code {
            attr::UNIT => Ok(Some(Attr::UNIT)),
            attr::ARRAY => self.array(cursor).map(Some),
            attr::DICTIONARY => self.dictionary(cursor).map(Some),
            attr::STRING | attr::TYPED_STRING => self.string_attr(cursor, code).map(Some),
            attr::FLAT_SYMBOL_REF | attr::SYMBOL_REF => self.symbol_ref(cursor, code).map(Some),
            attr::TYPE => self.ty(cursor).map(|ty| Some(self.ir.type_attr(ty))),
            attr::INTEGER | attr::FLOAT => self.number(cursor, code),
            _ if is_location(code) => self.location_of(code, cursor).map(|it| Some(self.ir.location_attr(it))),
            attr::DENSE_RESOURCE..=attr::SPARSE => self.elements(cursor, code),
            attr::DISTINCT => self.distinct(cursor, index).map(Some),
            attr::AFFINE_MAP => self.affine_map(cursor).map(Some),
            attr::INTEGER_SET => self.integer_set(cursor).map(Some),
            attr::STRIDED => self.strided(cursor).map(Some),
            _ => self.unknown_code(&start, "attribute", code),
        }?;
        if let Some(decoded) = decoded {
            check_attr(self.ir, self.ir.attr(decoded)).map_err(|error| invalid(start, &error))?;
        }
        Ok(decoded)
    }

    fn array(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        let items = self.list(cursor, Self::attr)?;
        Ok(self.ir.array_attr(&items))
    }

    fn dictionary(&mut self, cursor: &mut Cursor) -> Result<Attr> {
        let entry = |decoder: &mut Self, cursor: &mut Cursor| {
            Ok(NamedAttr { name: decoder.name(cursor)?, value: decoder.attr(cursor)? })
        };
        let entries = self.list(cursor, entry)?;
        let dictionary = self.ir.dictionary_attr(&entries);
        match self.ir.as_dictionary(dictionary).is_some_and(|unique| unique.len() == entries.len()) {
            true => Ok(dictionary),
            false => Err(cursor.error("a dictionary has a name twice")),
        }
    }

    /// An attribute that has to be a string.
    pub(super) fn name(&mut self, cursor: &mut Cursor) -> Result<Str> {
        let index = cursor.index(self.file.attrs.count, "attribute")?;
        if let Some(name) = self.plain_name(index) {
            return Ok(name);
        }
        let name = self.attr_at(index)?;
        self.ir.as_string(name).ok_or_else(|| cursor.error("expected a string attribute"))
    }

    /// The string of the attribute at `index`, if that is a sound entry for a string without a type.
    #[inline(always)]
    pub(super) fn plain_name(&mut self, index: usize) -> Option<Str> {
        (index < self.file.attrs.count).then_some(())?;
        self.decoded.names.get(index).or_else(|| self.decode_plain_name(index))
    }

    #[inline(never)]
    fn decode_plain_name(&mut self, index: usize) -> Option<Str> {
        let (attr::STRING, fields) = self.builtin_entry(index).ok()?? else { return None };
        let [string] = self.short_fields(&fields).filter(|[string]| (*string as usize) < self.file.string_count())?;
        let name = self.string_at(string as usize);
        Some(self.decoded.names.set(index, name))
    }

    fn string_attr(&mut self, cursor: &mut Cursor, code: u64) -> Result<Attr> {
        let value = self.string(cursor)?;
        let ty = if code == attr::TYPED_STRING { self.ty(cursor)? } else { Type::NONE };
        Ok(self.ir.intern_attr(AttrKind::String { value, ty }))
    }

    fn symbol_ref(&mut self, cursor: &mut Cursor, code: u64) -> Result<Attr> {
        let root = self.name(cursor)?;
        let nested = if code == attr::SYMBOL_REF { self.list(cursor, Self::flat_symbol)? } else { List::new() };
        Ok(self.ir.intern_attr(AttrKind::SymbolRef { root, nested: &nested }))
    }

    fn flat_symbol(&mut self, cursor: &mut Cursor) -> Result<Str> {
        let reference = self.attr(cursor)?;
        match self.ir.attr(reference) {
            AttrKind::SymbolRef { root, nested: [] } => Ok(root),
            _ => Err(cursor.error("expected a flat symbol reference")),
        }
    }

    fn number(&mut self, cursor: &mut Cursor, code: u64) -> Result<Option<Attr>> {
        let ty = self.ty(cursor)?;
        let fits_code = (code == attr::FLOAT) == ty.as_float().is_some();
        match self.number_of(ty, cursor)?.filter(|_| fits_code) {
            None if !self.is_opaque_type(ty) => {
                Err(cursor.error(format_args!("a number cannot have the type {}", self.ir.type_text(ty))))
            }
            number => Ok(number),
        }
    }

    /// `None` if `ty` is no type of numbers.
    pub(super) fn number_of(&mut self, ty: Type, cursor: &mut Cursor) -> Result<Option<Attr>> {
        let Some(width) = ty.bit_width() else { return Ok(None) };
        let bits = self.bits(cursor, width)?;
        Ok(Some(match ty.as_float() {
            Some(format) => self.ir.float_attr(ApFloat::from_bits(format, bits.to_u128().expect("at most 128 bits"))),
            None => self.ir.integer_attr(ty, &bits),
        }))
    }

    fn bits(&mut self, cursor: &mut Cursor, width: u32) -> Result<ApInt> {
        Ok(match width {
            0..=8 => ApInt::from_u64(width, cursor.byte()?.into()),
            9..=64 => ApInt::from_u64(width, cursor.signed()? as u64),
            _ => ApInt::from_words(width, &self.list(cursor, |_, cursor| Ok(cursor.signed()? as u64))?),
        })
    }

    fn distinct(&mut self, cursor: &mut Cursor, index: usize) -> Result<Attr> {
        let referenced = self.attr(cursor)?;
        Ok(self.ir.intern_attr(AttrKind::Distinct { identity: self.file.identities.of_entry(index), referenced }))
    }
}
