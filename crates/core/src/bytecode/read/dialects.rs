//! The binary forms of dialects' attributes and types.

use std::sync::Arc;

use mlirite_numeric::{ApFloat, FloatFormat};

use super::decoder::{Decoder, List, invalid};
use crate::bytecode::codes::REFERENCE_RELEASE;
use crate::bytecode::encoding::{Encoding, Field, Guard, Kind, blank, integer_type, is_blank};
use crate::bytecode::file::Cursor;
use crate::bytecode::{DialectBytecode, EntryReader, Releases};
use crate::ir::{Attr, AttrKind, Ir, Name, NamedAttr, Result, Type, TypeKind};
use crate::schema::{DialectDefinition, Parameter};

type Parameters = List<Option<Attr>>;

impl Decoder<'_> {
    /// `None` for an attribute that has to stay opaque.
    pub(super) fn dialect_attr(&mut self, dialect: &str, cursor: &mut Cursor) -> Result<Option<Attr>> {
        let parts = self.parametric(dialect, false, cursor)?;
        Ok(parts.map(|(name, parameters)| self.ir.intern_attr(AttrKind::Dialect { name, parameters: &parameters })))
    }

    pub(super) fn dialect_type(&mut self, dialect: &str, cursor: &mut Cursor) -> Result<Option<Type>> {
        if let Some(types) = self.dialect(dialect)?.and_then(|it| DialectBytecode::of(&it)?.irregular_types) {
            return (types.read)(&mut Entry { decoder: self, cursor });
        }
        let parts = self.parametric(dialect, true, cursor)?;
        Ok(parts.map(|(name, parameters)| self.ir.intern_type(TypeKind::Dialect { name, parameters: &parameters })))
    }

    pub(super) fn dialect(&mut self, name: &str) -> Result<Option<Arc<DialectDefinition>>> {
        Ok(self.last_dialect.look_up(self.ir.context(), name)?.cloned())
    }

    fn parametric(&mut self, dialect: &str, is_type: bool, cursor: &mut Cursor) -> Result<Option<(Name, Parameters)>> {
        let dialect = self.dialect(dialect)?;
        let is_known = |it: &&DialectBytecode| {
            !matches!(it.releases, Releases::WithMlir) || self.file.release == Some(REFERENCE_RELEASE)
        };
        let Some(interface) = dialect.as_deref().and_then(DialectBytecode::of).filter(is_known) else {
            return Ok(None);
        };
        let (start, code) = (*cursor, cursor.varint()?);
        let encoding = interface.encodings.iter().find(|it| it.is_type == is_type && it.code == code);
        let Some(Encoding { definition, fields, .. }) = encoding else { return Ok(None) };
        let mut values = Parameters::from_elem(None, definition.parameters.len());
        for field in fields {
            let first = interface.builtin_type(self.ir, values[0]);
            values[field.slot] = self.field(field, &definition.parameters[field.slot], first, cursor)?;
        }
        for (value, parameter) in values.iter_mut().zip(&definition.parameters) {
            if let (None, Some(default)) = (*value, &parameter.default) {
                *value = Some(default.intern(self.ir, self.ir.context())?);
            }
            *value = value.or_else(|| blank(self.ir, parameter));
        }
        definition.check(self.ir, &values).map_err(|error| invalid(start, &error))?;
        Ok(Some((self.ir.parametric_name(definition), values)))
    }

    /// `first` is the builtin type that the first parameter stands for, if it does.
    fn field(
        &mut self,
        field: &Field,
        parameter: &Parameter,
        first: Option<Type>,
        cursor: &mut Cursor,
    ) -> Result<Option<Attr>> {
        let is_present = match field.guard {
            Guard::None => true,
            Guard::Byte => cursor.byte()? != 0,
            Guard::Varint => cursor.varint()? != 0,
        };
        let integer =
            |decoder: &Self, value: i64| decoder.ir.i64_attr(integer_type(decoder.ir, &parameter.constraint), value);
        let value = match field.kind {
            _ if !is_present => return Ok(None),
            Kind::Attr => return self.attr(cursor).map(Some),
            Kind::OptionalAttr => return self.optional_attr(cursor),
            Kind::OptionalUint => {
                return cursor.flagged().map(|(value, is_present)| is_present.then(|| integer(self, value as i64)));
            }
            Kind::Int => integer(self, cursor.signed()?),
            Kind::Uint => integer(self, cursor.varint()? as i64),
            Kind::Bool => Attr::bool(cursor.byte()? != 0),
            Kind::Number | Kind::Elements => self.constant(field.kind, first, cursor)?,
            kind => self.compound_field(kind, cursor)?,
        };
        let is_implied = parameter.optional && parameter.default.is_none() && is_blank(self.ir, value);
        Ok((!is_implied).then_some(value))
    }

    fn compound_field(&mut self, kind: Kind, cursor: &mut Cursor) -> Result<Attr> {
        let items = match kind {
            Kind::F64 => return Ok(self.ir.float_attr(double(cursor)?)),
            Kind::Type => return self.ty(cursor).map(|ty| self.ir.type_attr(ty)),
            Kind::String => {
                let value = self.string(cursor)?;
                return Ok(self.ir.intern_attr(AttrKind::String { value, ty: Type::NONE }));
            }
            Kind::Ints | Kind::Uints => {
                let read = |at: &mut Cursor| if kind == Kind::Ints { at.signed() } else { Ok(at.varint()? as i64) };
                return self.list(cursor, |_, cursor| read(cursor)).map(|values| self.ir.i64_array_attr(&values));
            }
            Kind::Pairs => return self.list(cursor, Self::pair).map(|entries| self.ir.dictionary_attr(&entries)),
            Kind::F64s => {
                let data: Vec<u8> =
                    self.list(cursor, |_, at| at.signed())?.iter().flat_map(|it| it.to_le_bytes()).collect();
                return Ok(self.ir.intern_attr(AttrKind::DenseArray { element: Type::F64, data: &data }));
            }
            Kind::Types => self.list(cursor, |decoder, cursor| decoder.compound_field(Kind::Type, cursor)),
            Kind::OptionalAttrs => self.list(cursor, |decoder, cursor| {
                decoder.optional_attr(cursor)?.ok_or_else(|| cursor.error("a list has a gap"))
            }),
            _ => self.list(cursor, Self::attr),
        };
        Ok(self.ir.array_attr(&items?))
    }

    fn pair(&mut self, cursor: &mut Cursor) -> Result<NamedAttr> {
        let (name, value) = (self.attr(cursor)?, self.attr(cursor)?);
        let name = self.ir.as_name(name).ok_or_else(|| cursor.error("expected a string attribute"))?;
        Ok(NamedAttr { name, value })
    }

    fn constant(&mut self, kind: Kind, ty: Option<Type>, cursor: &mut Cursor) -> Result<Attr> {
        let constant = match (ty, kind) {
            (Some(ty), Kind::Number) => self.number_of(ty, cursor)?,
            (Some(ty), _) => self.dense(ty, cursor.blob()?),
            (None, _) => None,
        };
        constant.ok_or_else(|| cursor.error("a constant does not fit its type"))
    }
}

struct Entry<'a, 'd, 'c> {
    decoder: &'a mut Decoder<'d>,
    cursor: &'a mut Cursor<'c>,
}

impl EntryReader for Entry<'_, '_, '_> {
    fn ir(&self) -> &Ir {
        self.decoder.ir
    }

    fn file_size(&self) -> usize {
        self.decoder.data.len()
    }

    fn varint(&mut self) -> Result<u64> {
        self.cursor.varint()
    }

    fn signed(&mut self) -> Result<i64> {
        self.cursor.signed()
    }

    fn count(&mut self) -> Result<usize> {
        self.cursor.count()
    }

    fn ty(&mut self) -> Result<Type> {
        self.decoder.ty(self.cursor)
    }

    fn attr(&mut self) -> Result<Attr> {
        self.decoder.attr(self.cursor)
    }
}

fn double(cursor: &mut Cursor) -> Result<ApFloat> {
    Ok(ApFloat::from_bits(FloatFormat::F64, (cursor.signed()? as u64).into()))
}
