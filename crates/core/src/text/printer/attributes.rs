//! Attributes and locations.

use mlirite_numeric::{ApFloat, ApInt};

use super::AttrPrinter;
use super::aliases::{Aliased, Aliases, Stem};
use crate::ir::{Attr, AttrKind, Location, LocationKind, NamedAttr, Signedness, Str, Type};
use crate::schema::ParametricDefinition;
use crate::text::syntax::SpaceBelongsToName;

/// When `: type` follows a typed attribute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeSuffix {
    Always,
    /// Not for the `i64` and `f64` that a bare number is read as.
    UnlessImplied,
    Never,
}

impl AttrPrinter<'_> {
    pub fn attribute(&mut self, attr: Attr) {
        self.attribute_with(attr, TypeSuffix::Always);
    }

    /// For where the reader knows the type.
    pub fn attribute_without_type(&mut self, attr: Attr) {
        self.attribute_with(attr, TypeSuffix::Never);
    }

    /// A dialect's attribute without its `#dialect.name`, unless nothing would be left. Any other one in full.
    pub fn stripped_attribute(&mut self, attr: Attr) {
        let has_alias = || Stem::of(Aliased::Attr(attr), self.interner).is_some();
        // Even one without an alias adds to the depth of those around it, and so to their order.
        if self.aliases.is_collecting() || !matches!(self.aliases, Aliases::Off) && has_alias() {
            return self.attribute(attr);
        }
        let (start, sink) = (self.out.len(), self.sink.take());
        match self.interner.attr(attr) {
            AttrKind::Dialect { name, parameters } => {
                self.parameters(name, parameters);
                let drops_space = |it: &ParametricDefinition| it.attachments.get::<SpaceBelongsToName>().is_some();
                if self.out.get(start) == Some(&b' ')
                    && self.interner.parametric_definition(name).is_some_and(drops_space)
                {
                    self.out.remove(start);
                }
            }
            AttrKind::Opaque { body, ty: Type::NONE, mentions, .. } => self.stripped_text(body, mentions),
            _ => {}
        }
        self.sink = sink;
        if self.out.len() == start {
            self.attribute(attr);
        }
    }

    /// ` {name = value, ...}`, or nothing for no entries.
    pub fn optional_dictionary(&mut self, entries: &[NamedAttr]) {
        if !entries.is_empty() {
            self.text(" ");
            self.dictionary(entries);
        }
    }

    fn dictionary(&mut self, entries: &[NamedAttr]) {
        self.text("{");
        self.comma_separated(entries, |p, entry| p.named_attribute(p.interner.bytes(entry.name), entry.value));
        self.text("}");
    }

    /// `name = value`, or only the name of a unit attribute.
    pub fn named_attribute(&mut self, name: &[u8], value: Attr) {
        self.keyword_or_string(name);
        if value != Attr::UNIT {
            self.text(" = ");
            self.attribute(value);
        }
    }

    pub(super) fn attribute_with(&mut self, attr: Attr, suffix: TypeSuffix) {
        match self.interner.attr(attr) {
            AttrKind::Integer { .. } | AttrKind::Float { .. } => self.spell_attribute(attr, suffix),
            AttrKind::Location(_) => {
                let location = self.interner.as_location(attr).expect("a location");
                self.alias_or(Aliased::Location(location), |p| p.spell_location(location));
            }
            _ => self.alias_or(Aliased::Attr(attr), |p| p.spell_attribute(attr, suffix)),
        }
    }

    pub(super) fn spell_attribute(&mut self, attr: Attr, suffix: TypeSuffix) {
        let interner = self.interner;
        let may_omit_type = suffix == TypeSuffix::UnlessImplied;
        match interner.attr(attr) {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Integer { ty: Type::I1, .. } => return self.boolean(attr == Attr::TRUE),
            AttrKind::Integer { ty, words } => {
                self.typed_integer(ty, &ApInt::from_words(ty.integer_width().expect("an integer type"), words));
                if may_omit_type && ty == Type::I64 {
                    return;
                }
            }
            AttrKind::Float { ty, bits } => {
                let is_hex = ApFloat::from_bits(ty.as_float().expect("a float type"), bits).write(&mut self.out);
                if may_omit_type && ty == Type::F64 && !is_hex {
                    return;
                }
            }
            AttrKind::String { value, .. } => self.string(interner.bytes(value)),
            AttrKind::Type(ty) => self.ty(ty),
            AttrKind::Array(items) => {
                self.text("[");
                self.comma_separated(items, |p, item| p.attribute_with(*item, TypeSuffix::UnlessImplied));
                self.text("]");
            }
            AttrKind::Dictionary(entries) => self.dictionary(entries),
            AttrKind::SymbolRef { root, nested } => {
                self.symbol_name(interner.bytes(root));
                for name in nested {
                    if !self.count_part() {
                        break;
                    }
                    self.text("::");
                    self.symbol_name(interner.bytes(*name));
                }
            }
            AttrKind::Dense { .. } | AttrKind::DenseStrings { .. } | AttrKind::Sparse { .. } => self.elements(attr),
            AttrKind::DenseResource { resource, .. } => self.dense_resource(resource),
            AttrKind::DenseArray { element, data } => self.dense_array(element, data),
            AttrKind::AffineMap { dims, symbols, results } => self.affine_map(dims, symbols, results),
            AttrKind::IntegerSet { dims, symbols, constraints } => self.integer_set(dims, symbols, constraints),
            AttrKind::Strided { offset, strides } => self.strided(offset, strides),
            AttrKind::Distinct { identity, referenced } => self.distinct(identity, referenced),
            AttrKind::Location(_) => self.spell_location(interner.as_location(attr).expect("a location")),
            AttrKind::Dialect { name, parameters } => self.parametric(b'#', name, parameters),
            AttrKind::Opaque { dialect, body, mentions, .. } => self.opaque(b'#', dialect, body, mentions),
            AttrKind::Encoded(entry) => self.encoded("an attribute", entry),
        }
        if let Some(ty) = interner.type_of_attr(attr).filter(|ty| *ty != Type::NONE && suffix != TypeSuffix::Never) {
            self.text(" : ");
            self.ty(ty);
        }
    }

    pub(super) fn boolean(&mut self, value: bool) {
        self.text(if value { "true" } else { "false" });
    }

    pub(super) fn typed_integer(&mut self, ty: Type, value: &ApInt) {
        match ty.as_integer() {
            Some((_, Signedness::Unsigned)) => value.write_unsigned(&mut self.out),
            _ => value.write_signed(&mut self.out),
        }
    }

    fn strided(&mut self, offset: i64, strides: &[i64]) {
        self.text("strided<[");
        self.comma_separated(strides.iter().copied(), Self::size);
        self.text("]");
        if offset != 0 {
            self.text(", offset: ");
            self.size(offset);
        }
        self.text(">");
    }

    fn distinct(&mut self, identity: u64, referenced: Attr) {
        if !self.is_in_order() {
            return;
        }
        self.text("distinct[");
        let identity = self.distinct_numbers.identity_of(identity, referenced);
        self.distinct_number(identity);
        self.text("]<");
        if referenced != Attr::UNIT {
            self.attribute(referenced);
        }
        self.text(">");
    }

    /// `loc(...)`, around the location's alias if it has one.
    pub fn location(&mut self, location: Location) {
        self.text("loc(");
        self.inner_location(location);
        self.text(")");
    }

    pub(super) fn spell_location(&mut self, location: Location) {
        self.text("loc(");
        self.spell_inner_location(location);
        self.text(")");
    }

    fn inner_location(&mut self, location: Location) {
        self.alias_or(Aliased::Location(location), |p| p.spell_inner_location(location));
    }

    fn spell_inner_location(&mut self, location: Location) {
        match self.interner.location(location) {
            LocationKind::Unknown => self.text("unknown"),
            LocationKind::Position { file, line, column } => self.file_position(file, line, column),
            LocationKind::Range { file, line, column, end_line, end_column } => {
                self.file_position(file, line, column);
                self.text(" to ");
                if end_line != line {
                    self.number(end_line);
                }
                self.text(":");
                self.number(end_column);
            }
            LocationKind::Name { name, child } => {
                self.string(self.interner.bytes(name));
                if child != Location::UNKNOWN {
                    self.text("(");
                    self.inner_location(child);
                    self.text(")");
                }
            }
            LocationKind::CallSite { callee, caller } => {
                self.text("callsite(");
                self.inner_location(callee);
                self.text(" at ");
                self.inner_location(caller);
                self.text(")");
            }
            LocationKind::Fused { locations, metadata } => {
                self.text("fused");
                if let Some(metadata) = metadata {
                    self.text("<");
                    self.attribute(metadata);
                    self.text(">");
                }
                self.text("[");
                self.comma_separated(locations.iter().copied(), Self::inner_location);
                self.text("]");
            }
        }
    }

    fn file_position(&mut self, file: Str, line: u32, column: u32) {
        self.string(self.interner.bytes(file));
        self.text(":");
        self.number(line);
        self.text(":");
        self.number(column);
    }
}
