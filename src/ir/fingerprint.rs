//! Hashes of types and attributes that depend only on their structure, so that they agree between interners.

use std::hash::{BuildHasher, Hash};

use super::interner::Arena;
use super::{AffineExpr, Attr, HashMap, Id, Interner, Mapper, Name, Str, Type, stack};

/// Answers each part with its hash, dressed as an id.
struct Fingerprints<'a> {
    interner: &'a Interner,
    types: HashMap<Type, Type>,
    attrs: HashMap<Attr, Attr>,
}

fn hashed<I: Id>(description: impl Hash) -> I {
    I::from_index((foldhash::quality::FixedState::default().hash_one(description) as u32).max(1) as usize)
}

impl Mapper for Fingerprints<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        if ty.is_inline() {
            return ty;
        }
        self.types.get(&ty).copied().unwrap_or_else(|| {
            let hash = stack::deeper(|| hashed(self.interner.ty(ty).map(self, &Arena::default())));
            *self.types.entry(ty).or_insert(hash)
        })
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        self.attrs.get(&attr).copied().unwrap_or_else(|| {
            let hash = stack::deeper(|| hashed(self.interner.attr(attr).map(self, &Arena::default())));
            *self.attrs.entry(attr).or_insert(hash)
        })
    }

    fn map_affine_expr(&mut self, expr: AffineExpr) -> AffineExpr {
        stack::deeper(|| hashed(self.interner.affine_expr(expr).map(self)))
    }

    fn map_str(&mut self, string: Str) -> Str {
        hashed(self.interner.bytes(string))
    }

    fn map_name(&mut self, name: Name) -> Name {
        hashed(self.interner.name_text(name))
    }
}

impl Interner {
    pub fn type_fingerprint(&self, ty: Type) -> u32 {
        self.fingerprints().map_type(ty).index() as u32
    }

    pub fn attr_fingerprint(&self, attr: Attr) -> u32 {
        self.fingerprints().map_attr(attr).index() as u32
    }

    fn fingerprints(&self) -> Fingerprints<'_> {
        Fingerprints { interner: self, types: HashMap::new(), attrs: HashMap::new() }
    }
}
