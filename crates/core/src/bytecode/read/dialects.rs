//! The binary forms of dialects' attributes and types.

use mlirite_numeric::{ApFloat, FloatFormat};

use super::decoder::{Decoder, List, invalid};
use crate::bytecode::codes::REFERENCE_RELEASE;
use crate::bytecode::encoding::{Encoding, Field, Guard, Kind, blank, integer_type, is_blank, vhlo_to_builtin};
use crate::bytecode::file::Cursor;
use crate::ir::{Attr, AttrKind, Name, NamedAttr, Result, Type, TypeKind};
use crate::schema::Parameter;

type Parameters = List<Option<Attr>>;

impl Decoder<'_> {
    /// `None` for an attribute that has to stay opaque.
    pub(super) fn dialect_attr(&mut self, dialect: &str, cursor: &mut Cursor) -> Result<Option<Attr>> {
        let parts = self.parametric(dialect, false, cursor)?;
        Ok(parts.map(|(name, parameters)| self.ir.intern_attr(AttrKind::Dialect { name, parameters: &parameters })))
    }

    pub(super) fn dialect_type(&mut self, dialect: &str, cursor: &mut Cursor) -> Result<Option<Type>> {
        if dialect == "quant" {
            return self.quantized_type(cursor);
        }
        let parts = self.parametric(dialect, true, cursor)?;
        Ok(parts.map(|(name, parameters)| self.ir.intern_type(TypeKind::Dialect { name, parameters: &parameters })))
    }

    fn parametric(&mut self, dialect: &str, is_type: bool, cursor: &mut Cursor) -> Result<Option<(Name, Parameters)>> {
        // Only llvm's encodings change with its definitions, and nothing in an entry tells.
        let is_known = dialect != "llvm" || self.file.release == Some(REFERENCE_RELEASE);
        let Some(dialect) = self.ir.context().dialect(dialect)?.filter(|_| is_known) else { return Ok(None) };
        let (start, code) = (*cursor, cursor.varint()?);
        let encoding = Encoding::all_of(&dialect).iter().find(|it| it.is_type == is_type && it.code == code);
        let Some(Encoding { definition, fields, .. }) = encoding else { return Ok(None) };
        let mut values = Parameters::from_elem(None, definition.parameters.len());
        for field in fields {
            let first = values[0];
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

    /// `first` is the value of the first parameter.
    fn field(
        &mut self,
        field: &Field,
        parameter: &Parameter,
        first: Option<Attr>,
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
            Kind::Number | Kind::Elements => self.vhlo_constant(field.kind, first, cursor)?,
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
            Kind::Pairs => return self.list(cursor, Self::vhlo_pair).map(|entries| self.ir.dictionary_attr(&entries)),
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

    fn vhlo_pair(&mut self, cursor: &mut Cursor) -> Result<NamedAttr> {
        let (name, value) = (self.attr(cursor)?, self.attr(cursor)?);
        let name = self.ir.as_name(name).ok_or_else(|| cursor.error("expected a string attribute"))?;
        Ok(NamedAttr { name, value })
    }

    fn vhlo_constant(&mut self, kind: Kind, ty: Option<Attr>, cursor: &mut Cursor) -> Result<Attr> {
        let ty = ty.and_then(|ty| vhlo_to_builtin(self.ir, self.ir.as_type(ty)?));
        let constant = match (ty, kind) {
            (Some(ty), Kind::Number) => self.number_of(ty, cursor)?,
            (Some(ty), _) => self.dense(ty, cursor.blob()?),
            (None, _) => None,
        };
        constant.ok_or_else(|| cursor.error("a constant does not fit its type"))
    }
}

pub(super) fn double(cursor: &mut Cursor) -> Result<ApFloat> {
    Ok(ApFloat::from_bits(FloatFormat::F64, (cursor.signed()? as u64).into()))
}
