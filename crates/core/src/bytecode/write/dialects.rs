//! The binary forms of dialects' attributes and types.

use super::entry::Form;
use super::output::Sink;
use super::tables::Tables;
use crate::bytecode::encoding::{Encoding, Field, Guard, Kind, is_blank};
use crate::bytecode::{DialectBytecode, Releases, identities};
use crate::ir::{Attr, AttrKind, Interner, Name, Result, Type};

impl Tables<'_> {
    /// `None` if it has to be text.
    pub(super) fn encode_parametric(&mut self, name: Name, values: &[Option<Attr>]) -> Result<Option<Form>> {
        let (ir, dialect_name) = (self.ir, self.ir.name(name).dialect());
        let dialect = self.last_dialect.look_up(ir.context(), dialect_name)?.cloned();
        let Some(interface) = dialect.as_deref().and_then(DialectBytecode::of) else { return Ok(None) };
        let is_usable = match interface.releases {
            // Text opens in every release. But it would repeat shared parts, and MLIR would not share the distinct ones.
            Releases::WithMlir => {
                self.has_reference_layouts() && !values.iter().flatten().all(|it| identities::suits_text(ir, *it))
            }
            Releases::Apart => self.is_artifact,
            Releases::Versioned { .. } => true,
        };
        if !is_usable {
            return Ok(None);
        }
        let is_own = |encoding: &&Encoding| {
            ir.parametric_definition(name).is_some_and(|it| std::ptr::eq(it, &*encoding.definition))
        };
        let own_type = interface.builtin_type(ir, values.first().copied().flatten());
        let encoding = interface.encodings.iter().filter(is_own).find(|it| can_hold(ir, it, values, own_type));
        let Some(encoding) = encoding else { return Ok(None) };
        self.scratch.varint(encoding.code);
        let mut blob = None;
        for field in &encoding.fields {
            let value = values[field.slot].filter(|value| field.guard == Guard::None || !is_blank(ir, *value));
            match field.guard {
                Guard::None => {}
                Guard::Byte => self.scratch.push(value.is_some().into()),
                Guard::Varint => self.scratch.varint(value.is_some().into()),
            }
            match (field.kind, value) {
                (_, None) if field.guard != Guard::None => {}
                // In each of the kinds that may be absent, nothing is written as zero.
                (Kind::Bool, None) => self.scratch.push(0),
                (_, None) => self.scratch.varint(0),
                (Kind::Elements, Some(value)) => blob = Some(self.put_dense_data(value)?),
                (Kind::Pairs, Some(value)) => self.put_pairs(interface, value)?,
                (kind, Some(value)) => self.put_field(kind, value)?,
            }
        }
        Ok(Some(Form::Binary(self.dialect(dialect_name)?, blob)))
    }

    fn put_pairs(&mut self, interface: &DialectBytecode, dictionary: Attr) -> Result<()> {
        let (ir, wrappers) = (self.ir, interface.wrappers.expect("a dialect with dictionaries has strings"));
        let name = ir.parametric_name(&ir.context().lookup_attribute(wrappers.string)?.expect("the dialect's string"));
        self.put_list(ir.as_dictionary(dictionary).unwrap_or_default(), |tables, entry| {
            let parameters = &[Some(ir.intern_attr(AttrKind::String { value: entry.name, ty: Type::NONE }))];
            tables.put_attr(ir.intern_attr(AttrKind::Dialect { name, parameters }))?;
            tables.put_attr(entry.value)
        })
    }

    /// `value` fits `kind`.
    fn put_field(&mut self, kind: Kind, value: Attr) -> Result<()> {
        let ir = self.ir;
        match (kind, ir.attr(value)) {
            (Kind::Attr, _) => self.put_attr(value)?,
            (Kind::OptionalAttr, _) => self.attr(value).map(|index| self.scratch.flagged(index.into(), true))?,
            (Kind::Number, AttrKind::Integer { ty, words }) => self.put_bits(ty, words),
            (_, AttrKind::Float { ty, bits }) => self.put_bits(ty, &[bits as u64, (bits >> 64) as u64]),
            (Kind::Int, _) => self.scratch.signed(ir.as_i64(value).unwrap_or_default()),
            (Kind::Bool, _) => self.scratch.push((value == Attr::TRUE).into()),
            (Kind::OptionalUint, AttrKind::Integer { words: &[word], .. }) => self.scratch.flagged(word, true),
            (_, AttrKind::Integer { words: &[word], .. }) => self.scratch.varint(word),
            (_, AttrKind::String { value, .. }) => self.put_string(value),
            (_, AttrKind::Type(ty)) => self.put_type(ty)?,
            (_, AttrKind::Array(items)) => self.put_list(items, |tables, it| tables.put_field(item_of(kind), it))?,
            (_, AttrKind::DenseArray { data, .. }) => {
                let (numbers, _) = data.as_chunks();
                self.scratch.count(numbers.len());
                for number in numbers.iter().map(|bytes| i64::from_le_bytes(*bytes)) {
                    if kind == Kind::Uints { self.scratch.varint(number as u64) } else { self.scratch.signed(number) }
                }
            }
            _ => unreachable!("the value fits its field"),
        }
        Ok(())
    }
}

fn item_of(list: Kind) -> Kind {
    match list {
        Kind::Types => Kind::Type,
        Kind::OptionalAttrs => Kind::OptionalAttr,
        _ => Kind::Attr,
    }
}

/// `own_type` is the builtin type that the first of `values` stands for, if it does.
fn can_hold(interner: &Interner, encoding: &Encoding, values: &[Option<Attr>], own_type: Option<Type>) -> bool {
    values.iter().enumerate().all(|(slot, value)| match (encoding.fields.iter().find(|it| it.slot == slot), *value) {
        (None, value) => value.is_none_or(|value| is_blank(interner, value)),
        (Some(Field { kind: Kind::Number | Kind::Elements, .. }), Some(value)) => {
            let is_constant = matches!(
                interner.attr(value),
                AttrKind::Integer { .. } | AttrKind::Float { .. } | AttrKind::Dense { .. }
            );
            is_constant && interner.type_of_attr(value) == own_type
        }
        (Some(field), Some(value)) => fits(interner, field.kind, value),
        (Some(field), None) => {
            field.guard != Guard::None
                || !matches!(field.kind, Kind::Attr | Kind::Type | Kind::String | Kind::Number | Kind::Elements)
        }
    })
}

fn fits(interner: &Interner, kind: Kind, value: Attr) -> bool {
    match (kind, interner.attr(value)) {
        (Kind::Types | Kind::Attrs | Kind::OptionalAttrs, AttrKind::Array(items)) => {
            items.iter().all(|item| fits(interner, item_of(kind), *item))
        }
        (Kind::Attr | Kind::OptionalAttr, _)
        | (Kind::Int | Kind::Uint | Kind::OptionalUint, AttrKind::Integer { words: [_], .. })
        | (Kind::Bool, AttrKind::Integer { ty: Type::I1, .. })
        | (Kind::F64, AttrKind::Float { ty: Type::F64, .. })
        | (Kind::String, AttrKind::String { ty: Type::NONE, .. })
        | (Kind::Type, AttrKind::Type(_))
        | (Kind::Ints | Kind::Uints, AttrKind::DenseArray { element: Type::I64, .. })
        | (Kind::F64s, AttrKind::DenseArray { element: Type::F64, .. })
        | (Kind::Pairs, AttrKind::Dictionary(_)) => true,
        _ => false,
    }
}
