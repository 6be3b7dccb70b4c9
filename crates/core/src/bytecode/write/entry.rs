//! Writing one attribute or type. Its parts get their indices first, so an entry refers only to earlier ones.

use super::output::Sink;
use super::tables::Tables;
use crate::bytecode::codes::attr;
use crate::bytecode::references::Item;
use crate::bytecode::text_resources::{Mappable, ResourceReplacer};
use crate::ir::{Attr, AttrKind, Blob, Location, LocationKind, Resource, Result, Str, Type, TypeKind, stack};
use crate::text::PrintOptions;
use crate::text::printer::AttrPrinter;

/// What an entry is, apart from its bytes in the scratch buffer.
pub enum Form {
    Builtin,
    /// The binary form of this dialect, and the blob that ends it.
    Binary(u32, Option<Blob>),
    /// The text of an attribute or type of this dialect.
    Text(u32),
}

impl Tables<'_> {
    #[inline]
    pub fn attr(&mut self, attr: Attr) -> Result<u32> {
        let index = self.attr_indices[attr].map_or_else(|| self.new_attr(attr), Ok)?;
        Ok(self.using(Item::Attr, index))
    }

    fn new_attr(&mut self, attr: Attr) -> Result<u32> {
        let index = match self.ir.attr(attr) {
            AttrKind::Location(LocationKind::Name { name, child }) => {
                let numbers = [self.name(name)?, self.inner_location(child)?];
                self.attrs.add_numbers(self.builtin, attr::NAME_LOCATION, numbers)
            }
            AttrKind::Location(LocationKind::CallSite { callee, caller }) => {
                let numbers = [self.inner_location(callee)?, self.inner_location(caller)?];
                self.attrs.add_numbers(self.builtin, attr::CALL_SITE, numbers)
            }
            _ => self.new_other_attr(attr)?,
        };
        self.attr_indices[attr] = Some(index);
        Ok(index)
    }

    #[inline(always)]
    fn inner_location(&mut self, location: Location) -> Result<u32> {
        match location {
            Location::Interned(attr) if self.attr_indices[attr].is_some() => self.attr(attr),
            _ => stack::deeper(|| self.location(location)),
        }
    }

    #[inline(never)]
    fn new_other_attr(&mut self, attr: Attr) -> Result<u32> {
        match self.ir.attr(attr) {
            AttrKind::Encoded(entry) => self.opaque("an attribute", entry),
            AttrKind::String { value, ty: Type::NONE } => self.name(value),
            AttrKind::Location(LocationKind::Position { file, line, column }) => self.position(file, line, column),
            AttrKind::Location(kind) => stack::deeper(|| self.entry(true, |tables| tables.encode_location(kind))),
            kind => stack::deeper(|| self.entry(true, |tables| tables.encode_attr(attr, kind))),
        }
    }

    #[inline]
    pub fn location(&mut self, location: Location) -> Result<u32> {
        match location {
            Location::Interned(attr) => self.attr(attr),
            Location::Position { file, line, column } => self.position(file, line, column),
        }
    }

    fn position(&mut self, file: Str, line: u32, column: u32) -> Result<u32> {
        let location = Location::Position { file, line, column };
        let in_base = self.base.and_then(|base| base.positions.get(&location));
        if let Some(&index) = in_base.or_else(|| self.position_indices.get(&location)) {
            return Ok(self.using(Item::Attr, index));
        }
        let file = self.name(file)?;
        let index = self.attrs.add_numbers(self.builtin, attr::POSITION, [file, line, column]);
        self.position_indices.insert(location, index);
        Ok(index)
    }

    pub fn ty(&mut self, ty: Type) -> Result<u32> {
        match self.type_indices.get(&ty) {
            Some(&index) => Ok(self.using(Item::Type, index)),
            None => self.new_type(ty),
        }
    }

    #[inline(never)]
    fn new_type(&mut self, ty: Type) -> Result<u32> {
        let index = match self.ir.ty(ty) {
            TypeKind::Encoded(entry) => self.opaque("a type", entry)?,
            kind => stack::deeper(|| self.entry(false, |tables| tables.encode_type(ty, kind)))?,
        };
        self.type_indices.insert(ty, index);
        Ok(self.using(Item::Type, index))
    }

    /// The index of `string` as an attribute.
    pub fn name(&mut self, string: Str) -> Result<u32> {
        if let Some(index) = self.name_indices[string] {
            return Ok(self.using(Item::Attr, index));
        }
        let numbers = [self.string(string)];
        let index = self.attrs.add_numbers(self.builtin, attr::STRING, numbers);
        self.name_indices[string] = Some(index);
        Ok(self.using(Item::Attr, index))
    }

    #[inline(always)]
    fn entry(&mut self, is_attr: bool, encode: impl FnOnce(&mut Self) -> Result<Form>) -> Result<u32> {
        let start = self.scratch.len();
        let (dialect, is_binary, blob) = match encode(self)? {
            Form::Builtin => (self.builtin, true, None),
            Form::Binary(dialect, blob) => (dialect, true, blob),
            Form::Text(dialect) => (dialect, false, None),
        };
        let entries = if is_attr { &mut self.attrs } else { &mut self.types };
        let index = entries.add(dialect, is_binary, &self.scratch[start..], blob);
        self.scratch.truncate(start);
        Ok(index)
    }

    #[inline]
    pub fn put_attr(&mut self, attr: Attr) -> Result<()> {
        self.attr(attr).map(|index| self.scratch.varint(index.into()))
    }

    #[inline]
    pub fn put_type(&mut self, ty: Type) -> Result<()> {
        self.ty(ty).map(|index| self.scratch.varint(index.into()))
    }

    #[inline]
    pub fn put_location(&mut self, location: Location) -> Result<()> {
        self.location(location).map(|index| self.scratch.varint(index.into()))
    }

    #[inline]
    pub fn put_name(&mut self, string: Str) -> Result<()> {
        self.name(string).map(|index| self.scratch.varint(index.into()))
    }

    #[inline]
    pub fn put_string(&mut self, string: Str) {
        let index = self.string(string);
        self.scratch.varint(index.into());
    }

    pub fn put_list<T: Copy>(&mut self, items: &[T], mut put: impl FnMut(&mut Self, T) -> Result<()>) -> Result<()> {
        self.scratch.count(items.len());
        items.iter().try_for_each(|item| put(self, *item))
    }

    pub fn put_text(&mut self, dialect: &str, print: impl FnOnce(&mut AttrPrinter)) -> Result<Form> {
        let options = PrintOptions { debug_info: true, refuse_encoded: true, ..PrintOptions::default() };
        let mut printer = AttrPrinter::new(self.ir, &options);
        printer.distinct_numbers = std::mem::take(&mut self.distinct_numbers);
        print(&mut printer);
        self.distinct_numbers = std::mem::take(&mut printer.distinct_numbers);
        self.scratch.extend(printer.finish()?);
        self.scratch.push(0);
        self.dialect(dialect).map(Form::Text)
    }

    /// Keeps the data of the resources in `whole`, which is to be text, and gives them the keys that they got.
    pub fn with_kept_resources<T: Mappable>(&mut self, whole: T) -> T {
        let ir = self.ir;
        whole.mapped(&mut ResourceReplacer::new(ir, |resource| Resource::new(self.resource_key(resource))))
    }
}
