//! Printing unknown types and attributes as their file spelled them, and defining the aliases in that.

use std::sync::Arc;

use super::AttrPrinter;
use super::aliases::Aliases;
use crate::ir::{Attr, AttrKind, HashMap, HashSet, Interner, Mapper, Spelling, Spellings, Str, Type, TypeKind, stack};
use crate::text::parser::name_length;

/// The spellings that one text uses.
#[derive(Clone, Default)]
pub(super) struct Spelled {
    all: Option<Arc<Spellings>>,
    by_body: HashMap<Str, Arc<Spelling>>,
    in_order: Vec<Arc<Spelling>>,
    /// What looks like an alias in unknown text, though the file had none of that name.
    undefined: HashSet<Box<[u8]>>,
    searched_bodies: HashSet<Str>,
    searched_types: HashSet<Type>,
    searched_attrs: HashSet<Attr>,
}

impl Spelled {
    pub fn new(all: Option<Arc<Spellings>>) -> Self {
        Self { all, ..Self::default() }
    }

    /// What each alias that they use stands for.
    pub fn aliases(&self) -> HashMap<&[u8], &[u8]> {
        self.in_order.iter().flat_map(|it| &it.aliases).map(|(name, text)| (&**name, &**text)).collect()
    }

    /// Whether an alias that was defined under this name would change the meaning of some unknown text.
    pub fn would_capture(&self, name: impl FnOnce() -> String) -> bool {
        !self.undefined.is_empty() && self.undefined.contains(name().as_bytes())
    }

    fn add(&mut self, interner: &Interner, body: Str) {
        if !self.searched_bodies.insert(body) {
            return;
        }
        let text = interner.bytes(body);
        let names = memchr::memchr2_iter(b'#', b'!', text).map(|at| &text[at..=at + name_length(&text[at + 1..])]);
        self.undefined.extend(names.filter(|name| !name.contains(&b'.')).map(Box::from));
        if let Some(spelling) = self.all.as_ref().and_then(|all| all.get(text)) {
            self.by_body.insert(body, spelling.clone());
            self.in_order.push(spelling.clone());
        }
    }
}

impl AttrPrinter<'_> {
    /// How the file spelled the `body` of an unknown type or attribute, if this text defines the aliases in that.
    pub(super) fn spelling(&mut self, body: Str) -> Option<Arc<Spelling>> {
        match &mut self.aliases {
            Aliases::Known(table) => return table.spelled.by_body.get(&body).cloned(),
            Aliases::Collecting(table) => table.spelled.add(self.interner, body),
            _ => {}
        }
        None
    }

    /// For an attribute that the search for the printer's own aliases passes over.
    pub(super) fn collect_spellings(&mut self, attr: Attr) {
        if let Aliases::Collecting(table) = &mut self.aliases
            && table.spelled.all.is_some()
        {
            Search(self.interner, &mut table.spelled).map_attr(attr);
        }
    }

    pub(super) fn spelled_alias_definitions(&mut self) {
        let Aliases::Known(table) = self.aliases.clone() else { return };
        let mut defined = HashSet::new();
        for (name, text) in table.spelled.in_order.iter().flat_map(|it| &it.aliases).filter(|it| defined.insert(&it.0))
        {
            [name, &b" = "[..], text, b"\n"].into_iter().for_each(|piece| self.text(piece));
            self.flush_if_full();
        }
    }
}

struct Search<'a>(&'a Interner, &'a mut Spelled);

impl Mapper for Search<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        match self.0.ty(ty) {
            _ if !self.1.searched_types.insert(ty) => {}
            TypeKind::Opaque { body, .. } => self.1.add(self.0, body),
            kind => stack::deeper(|| kind.visit(self)),
        }
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        match self.0.attr(attr) {
            _ if !self.1.searched_attrs.insert(attr) => {}
            AttrKind::Opaque { body, ty, .. } => {
                self.1.add(self.0, body);
                self.map_type(ty);
            }
            kind => stack::deeper(|| kind.visit(self)),
        }
        attr
    }
}
