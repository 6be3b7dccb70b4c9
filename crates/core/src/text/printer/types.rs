//! Types, and the lists of them that ops end with.

use std::ops::Range;

use super::AttrPrinter;
use super::aliases::Aliased;
use super::attributes::TypeSuffix;
use super::short::push_start;
use crate::ir::{Attr, DYNAMIC, HashMap, Name, Signedness, Type, TypeKind, stack};
use crate::text::syntax::{self, PrintedAs};

/// The text of recent types. Most programs repeat a few, and a dialect's may need a hook.
#[derive(Default)]
pub(super) struct TypeTexts {
    ranges: HashMap<Type, Range<u32>>,
    bytes: Vec<u8>,
}

impl TypeTexts {
    const MAX_LENGTH: usize = 1024;
    const MAX_TOTAL_LENGTH: usize = 256 << 10;

    fn add(&mut self, ty: Type, text: &[u8]) {
        if self.bytes.len() > Self::MAX_TOTAL_LENGTH {
            self.bytes.clear();
            self.ranges.clear();
        }
        if text.len() <= Self::MAX_LENGTH && !text.contains(&b'\n') {
            self.ranges.insert(ty, self.bytes.len() as u32..(self.bytes.len() + text.len()) as u32);
            self.bytes.extend_from_slice(text);
        }
    }
}

impl AttrPrinter<'_> {
    pub fn ty(&mut self, ty: Type) {
        if ty.is_inline() {
            return self.spell_type(ty);
        }
        if let Some(range) = self.type_texts.ranges.get(&ty) {
            push_start(&mut self.out, &self.type_texts.bytes[range.start as usize..], range.len());
            return self.count_parts(range.len() as u32 / 4);
        }
        let (start, flushed) = (self.out.len(), self.flushed);
        self.alias_or(Aliased::Type(ty), |p| p.spell_type(ty));
        if self.flushed == flushed && !self.aliases.is_collecting() {
            self.type_texts.add(ty, &self.out[start..]);
        }
    }

    /// With commas between them.
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.comma_separated(types, Self::ty);
    }

    /// ` -> type` or ` -> (types)`.
    pub fn arrow_types(&mut self, types: impl IntoIterator<Item = Type>) {
        let mut types = types.into_iter();
        self.text(" -> ");
        match (types.next(), types.next()) {
            (Some(only), None) if self.interner.as_function(only).is_none() => self.ty(only),
            (first, second) => {
                self.text("(");
                self.types(first.into_iter().chain(second).chain(types));
                self.text(")");
            }
        }
    }

    /// Like [`AttrPrinter::arrow_types`], but nothing for no types.
    pub fn optional_arrow_types(&mut self, types: impl IntoIterator<Item = Type>) {
        let mut types = types.into_iter().peekable();
        if types.peek().is_some() {
            self.arrow_types(types);
        }
    }

    /// `(inputs) -> results`.
    pub fn functional_type(&mut self, inputs: impl IntoIterator<Item = Type>, results: impl IntoIterator<Item = Type>) {
        self.text("(");
        self.types(inputs);
        self.text(")");
        self.arrow_types(results);
    }

    /// A dialect's type without its `!dialect.name`, unless nothing would be left. Any other type in full.
    pub fn stripped_type(&mut self, ty: Type) {
        let start = self.position();
        match self.interner.ty(ty) {
            TypeKind::Dialect { name, parameters } => self.parameters(name, parameters),
            TypeKind::Opaque { body, mentions, .. } => self.stripped_text(body, mentions),
            _ => {}
        }
        if self.position() == start {
            self.ty(ty);
        }
    }

    pub(super) fn spell_type(&mut self, ty: Type) {
        match self.interner.ty(ty) {
            TypeKind::Integer { width, signedness } => {
                match signedness {
                    Signedness::Signless => self.text("i"),
                    Signedness::Signed => self.text("si"),
                    Signedness::Unsigned => self.text("ui"),
                }
                self.number(width);
            }
            TypeKind::Index => self.text("index"),
            TypeKind::Float(format) => self.text(format.name()),
            TypeKind::None => self.text("none"),
            TypeKind::Complex(element) => self.container("complex<", &[element]),
            TypeKind::Tuple(elements) => self.container("tuple<", elements),
            TypeKind::Function { inputs, results } => {
                self.functional_type(inputs.iter().copied(), results.iter().copied());
            }
            TypeKind::Vector { shape, scalable, element } => {
                self.text("vector<");
                for (&size, &is_scalable) in shape.iter().zip(scalable) {
                    self.text(if is_scalable { "[" } else { "" });
                    self.integer(size);
                    self.text(if is_scalable { "]x" } else { "x" });
                }
                self.container("", &[element]);
            }
            TypeKind::Tensor { shape, element, encoding } => {
                self.shaped("tensor<", shape, element, [encoding, None], TypeSuffix::Always);
            }
            TypeKind::UnrankedTensor { element } => self.container("tensor<*x", &[element]),
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.shaped("memref<", shape, element, [layout, memory_space], TypeSuffix::UnlessImplied);
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.shaped("memref<*x", &[], element, [memory_space, None], TypeSuffix::UnlessImplied);
            }
            TypeKind::Dialect { name, parameters } => self.parametric(b'!', name, parameters),
            TypeKind::Opaque { dialect, body, mentions } => self.opaque(b'!', dialect, body, mentions),
            TypeKind::Encoded(entry) => self.encoded("a type", entry),
        }
    }

    fn container(&mut self, opening: &str, elements: &[Type]) {
        self.text(opening);
        self.types(elements.iter().copied());
        self.text(">");
    }

    fn shaped(&mut self, opening: &str, shape: &[i64], element: Type, extras: [Option<Attr>; 2], suffix: TypeSuffix) {
        self.text(opening);
        for &size in shape {
            self.size(size);
            self.text("x");
        }
        self.ty(element);
        for extra in extras.into_iter().flatten() {
            self.text(", ");
            self.attribute_with(extra, suffix);
        }
        self.text(">");
    }

    /// A dimension, a stride or an offset: `?` if it is dynamic.
    pub fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.text("?") } else { self.integer(size) }
    }

    /// A type or an attribute that a dialect defines.
    pub(super) fn parametric(&mut self, sigil: u8, name: Name, parameters: &[Option<Attr>]) {
        let info = self.interner.name(name);
        let printed_as = self.interner.parametric_definition(name).and_then(|definition| definition.attachments.get());
        self.qualified(sigil, info.dialect().as_bytes(), |p| {
            p.text(printed_as.map_or(info.short_name(), |PrintedAs(name)| name));
            p.parameters(name, parameters);
        });
    }

    pub(super) fn parameters(&mut self, name: Name, parameters: &[Option<Attr>]) {
        let definition = self.interner.parametric_definition(name).expect("a dialect's type or attribute is defined");
        if let Err(error) = stack::deeper(|| syntax::print_parameters(self, definition, parameters)) {
            self.fail(error);
        }
    }
}
