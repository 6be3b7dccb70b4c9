//! Which resources of unknown dialects a module still uses.
//!
//! Only the text of an unknown attribute or type can name one. A resource that was named when it was read, and no
//! longer is, went with its last user and is not saved. One that nothing ever named is kept.

use std::borrow::Cow;

use super::{Attr, AttrKind, HashSet, Ir, Mapper, Op, ResourceGroup, Str, Type, TypeKind, stack};

/// Each identifier and each string in `text`: all that could be the key of a resource.
pub fn in_text(mut text: &[u8]) -> impl Iterator<Item = Cow<'_, [u8]>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
    std::iter::from_fn(move || {
        text = &text[text.iter().position(|byte| is_letter(byte) || *byte == b'"')?..];
        if let Some(rest) = text.strip_prefix(b"\"") {
            text = rest;
            return Some(take_string(&mut text).into());
        }
        text.split_off(..text.iter().take_while(|byte| is_letter(byte)).count()).map(Cow::from)
    })
}

/// The string whose opening quote came before `text`, which is left after the closing one.
fn take_string(text: &mut &[u8]) -> Vec<u8> {
    let (mut string, digit) = (Vec::new(), |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8));
    loop {
        let (byte, length) = match **text {
            [] | [b'"', ..] => break,
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', quoted @ (b'"' | b'\\'), ..] => (quoted, 2),
            [b'\\', high, low, ..] => {
                digit(high).zip(digit(low)).map_or((b'\\', 1), |(high, low)| (high << 4 | low, 3))
            }
            [byte, ..] => (byte, 1),
        };
        string.push(byte);
        *text = &text[length..];
    }
    text.split_off_first();
    string
}

impl Ir {
    /// Remembers which resources `root`, which was just read and is loaded, names. It may use any of them if it has
    /// opaque entries.
    pub fn note_used_resources(&mut self, root: Op, has_opaque_entries: bool) {
        let groups = self.foreign_resources.iter().filter(|group| !group.is_external);
        let mut keys: HashSet<Box<[u8]>> =
            groups.flat_map(|group| &group.entries).map(|(key, _)| key.clone()).collect();
        if !keys.is_empty() && !has_opaque_entries {
            keys = self.keys_named_in(root, &keys);
        }
        self.used_resource_keys.extend(keys);
    }

    /// The resources of tools and unknown dialects that belong in a file with `root`.
    pub fn foreign_resources_for(&self, root: Op) -> Cow<'_, [ResourceGroup]> {
        if self.used_resource_keys.is_empty() {
            return Cow::from(&self.foreign_resources);
        }
        let (named, mut groups) = (self.keys_named_in(root, &self.used_resource_keys), self.foreign_resources.clone());
        for group in groups.iter_mut().filter(|group| !group.is_external) {
            group.entries.retain(|(key, _)| named.contains(key) || !self.used_resource_keys.contains(key));
        }
        groups.into()
    }

    fn keys_named_in(&self, root: Op, keys: &HashSet<Box<[u8]>>) -> HashSet<Box<[u8]>> {
        let (attrs, types, named) = Default::default();
        let mut search = Search { ir: self, keys, attrs, types, named };
        for op in self.walk_loaded(root) {
            self.op_location(op).map(&mut search);
            search.map_attr(self.op_attributes(op));
            self.op_props(op).map(|props| self.map_props_parts(props, &mut search));
            self.result_types(op).for_each(|ty| _ = search.map_type(ty));
            let blocks = self.loaded_regions(op).iter().flat_map(|region| self.blocks(*region));
            for &argument in blocks.flat_map(|block| self.arguments(block)) {
                search.map_type(self.type_of(argument));
                self.value_location(argument).map(&mut search);
            }
        }
        search.named
    }
}

struct Search<'a> {
    ir: &'a Ir,
    keys: &'a HashSet<Box<[u8]>>,
    attrs: HashSet<Attr>,
    types: HashSet<Type>,
    named: HashSet<Box<[u8]>>,
}

impl Search<'_> {
    fn read(&mut self, body: Str) {
        self.named.extend(in_text(self.ir.bytes(body)).filter_map(|key| self.keys.get(&*key)).cloned());
    }
}

impl Mapper for Search<'_> {
    fn map_attr(&mut self, attr: Attr) -> Attr {
        if self.attrs.insert(attr) {
            let kind = self.ir.attr(attr);
            if let AttrKind::Opaque { body, .. } = kind {
                self.read(body);
            }
            stack::deeper(|| kind.visit(self));
        }
        attr
    }

    fn map_type(&mut self, ty: Type) -> Type {
        if self.types.insert(ty) {
            match self.ir.ty(ty) {
                TypeKind::Opaque { body, .. } => self.read(body),
                kind => stack::deeper(|| kind.visit(self)),
            }
        }
        ty
    }
}
