//! The references in an attribute or a type.

use super::{Item, Parts, Scanner};
use crate::bytecode::DialectBytecode;
use crate::bytecode::codes::{FLOATS, NEWER_FLOATS, Section, attr, ty};
use crate::bytecode::encoding::{Field, Guard, Kind};
use crate::bytecode::file::Entry;
use crate::ir::{Result, resource_keys};
use crate::text::mentions::{self, Mention};

impl Scanner<'_> {
    pub(super) fn entry(&mut self, item: Item, entry: &Entry) -> Result<()> {
        let (file, dialect) = (self.file, &self.file.dialects[entry.dialect]);
        let (is_type, mut cursor) =
            (matches!(item, Item::Type(_)), file.cursor(entry.bytes.clone(), Section::EntryData));
        let mut unread = entry.bytes.clone();
        let is_decoded = match cursor.varint() {
            _ if !entry.is_binary => self.text(&file.data[entry.bytes.clone()]).map(|()| true)?,
            Err(_) => entry.bytes.is_empty(),
            Ok(code) if dialect.is_builtin => {
                unread = cursor.rest();
                let mut parts = Parts { file, cursor, contents: &mut self.contents };
                let is_known = if is_type { parts.builtin_type(code) } else { parts.builtin_attr(code) };
                is_known.is_ok_and(|is_known| is_known && parts.cursor.is_at_end())
            }
            Ok(code) => {
                let definition = self.ir.context().dialect(&dialect.name)?;
                let interface = definition.as_deref().and_then(DialectBytecode::of);
                let encodings = interface.map_or(&[][..], |it| &it.encodings);
                if !encodings.is_empty() {
                    unread = cursor.rest();
                }
                let mut parts = Parts { file, cursor, contents: &mut self.contents };
                parts.contents.holds_data = true;
                match encodings.iter().find(|it| it.is_type == is_type && it.code == code) {
                    _ if !self.probe.can_decode(item)? => false,
                    Some(encoding) => encoding.fields.iter().try_for_each(|field| parts.field(field)).is_ok(),
                    None => interface
                        .and_then(|it| it.irregular_fields(code))
                        .is_some_and(|mut fields| fields.all(|field| parts.field(&field).is_ok())),
                }
            }
        };
        if !is_decoded {
            self.contents.references.clear();
            (self.contents.holds_data, self.contents.opaque) = (true, Some((unread, entry.dialect)));
        }
        self.contents.references.push(Item::Dialect(entry.dialect));
        Ok(())
    }

    /// Text refers only to resources, by their keys.
    fn text(&mut self, text: &[u8]) -> Result<()> {
        self.contents.holds_data = true;
        let references = &mut self.contents.references;
        if !self.file.resources.by_handle().is_empty() {
            let keys = mentions::find_all(text).filter_map(|(_, mention)| match mention {
                Mention::Resource(key) => Some(key),
                Mention::Distinct(_) => None,
            });
            references.extend(keys.filter_map(|key| self.file.resource_handle(&key)).map(Item::Resource));
        }
        if !self.foreign_keys.is_empty() {
            for (dialect, key) in resource_keys::in_text(b"builtin", text) {
                let found = self.foreign_keys.get(&*key).map_or(&[][..], Vec::as_slice);
                let has_own = found.iter().any(|(provider, _)| provider.as_bytes() == dialect);
                let meant = found.iter().filter(|(provider, _)| !has_own || provider.as_bytes() == dialect);
                references.extend(meant.map(|(_, handle)| Item::Resource(*handle)));
            }
        }
        Ok(())
    }
}

impl Parts<'_> {
    /// False for a code that we do not know.
    fn builtin_attr(&mut self, code: u64) -> Result<bool> {
        match code {
            attr::UNIT | attr::UNKNOWN_LOCATION => {}
            attr::ARRAY => {
                self.list(Self::attr)?;
                self.contents.holds_data = !self.contents.references.is_empty();
            }
            attr::DICTIONARY => self.list(Self::two_attrs)?,
            attr::STRING => self.string()?,
            attr::TYPED_STRING => self.string().and_then(|()| self.ty())?,
            attr::FLAT_SYMBOL_REF | attr::DISTINCT => self.attr()?,
            attr::SYMBOL_REF => self.attr().and_then(|()| self.list(Self::attr))?,
            attr::TYPE => self.ty()?,
            attr::INTEGER | attr::FLOAT | attr::DENSE | attr::DENSE_ARRAY => self.ty().and_then(|()| self.data())?,
            attr::CALL_SITE | attr::NAME_LOCATION => self.two_attrs()?,
            attr::POSITION | attr::RANGE => self.attr().and_then(|()| self.data())?,
            attr::FUSED => self.list(Self::attr)?,
            attr::FUSED_WITH_METADATA => self.list(Self::attr).and_then(|()| self.attr())?,
            attr::DENSE_RESOURCE => {
                self.ty()?;
                let handle = self.cursor.index(self.file.resources.by_handle().len(), "resource")?;
                self.contents.references.push(Item::Resource(handle));
                self.contents.holds_data = true;
            }
            attr::DENSE_STRINGS => {
                self.ty().and_then(|()| self.number())?;
                while !self.cursor.is_at_end() {
                    self.string()?;
                }
            }
            attr::SPARSE => self.ty().and_then(|()| self.two_attrs())?,
            attr::AFFINE_MAP | attr::INTEGER_SET | attr::STRIDED => self.data()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn two_attrs(&mut self) -> Result<()> {
        self.attr().and_then(|()| self.attr())
    }

    /// False for a code that we do not know.
    fn builtin_type(&mut self, code: u64) -> Result<bool> {
        match code {
            ty::TENSOR_WITH_ENCODING | ty::MEMREF_WITH_SPACE | ty::UNRANKED_MEMREF_WITH_SPACE => self.attr()?,
            ty::SCALABLE_VECTOR if self.file.release.is_some_and(|release| release <= 16) => self.number()?,
            ty::SCALABLE_VECTOR => self.list(Self::byte)?,
            _ => {}
        }
        match code {
            ty::INTEGER => _ = self.cursor.varint()?,
            ty::INDEX | ty::NONE => {}
            ty::FUNCTION => self.list(Self::ty).and_then(|()| self.list(Self::ty))?,
            ty::TUPLE => self.list(Self::ty)?,
            ty::COMPLEX | ty::UNRANKED_TENSOR | ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_WITH_SPACE => self.ty()?,
            ty::TENSOR | ty::TENSOR_WITH_ENCODING | ty::VECTOR | ty::SCALABLE_VECTOR => self.shaped()?,
            ty::MEMREF | ty::MEMREF_WITH_SPACE => self.shaped().and_then(|()| self.attr())?,
            _ => return Ok(FLOATS.iter().chain(&NEWER_FLOATS).any(|(known, _)| *known == code)),
        }
        Ok(true)
    }

    fn shaped(&mut self) -> Result<()> {
        self.list(Self::number).and_then(|()| self.ty())
    }

    fn field(&mut self, field: &Field) -> Result<()> {
        let is_present = match field.guard {
            Guard::None => true,
            Guard::Byte => self.cursor.byte()? != 0,
            Guard::Varint => self.cursor.varint()? != 0,
        };
        match field.kind {
            _ if !is_present => Ok(()),
            Kind::Int | Kind::Uint | Kind::OptionalUint | Kind::F64 => self.number(),
            Kind::Bool => self.byte(),
            Kind::String => self.string(),
            Kind::Type => self.ty(),
            Kind::Attr => self.attr(),
            Kind::OptionalAttr => self.optional_attr(),
            Kind::Ints | Kind::Uints | Kind::F64s => self.list(Self::number),
            Kind::Types => self.list(Self::ty),
            Kind::Attrs => self.list(Self::attr),
            Kind::OptionalAttrs => self.list(Self::optional_attr),
            Kind::Pairs => self.list(Self::two_attrs),
            Kind::Number | Kind::Elements => self.data(),
        }
    }
}
