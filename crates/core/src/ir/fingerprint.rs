//! Hashes of types and attributes that depend only on their structure, so that they agree between interners.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU32, Ordering};

use super::interner::Arena;
use super::{AffineExpr, Attr, Id, Interner, Mapper, Name, Str, Type, stack};

/// Answers each part with its hash, dressed as an id.
struct Fingerprints<'a>(&'a Interner);

fn hashed<I: Id>(description: impl Hash) -> I {
    I::from_index((foldhash::quality::FixedState::default().hash_one(description) as u32).max(1) as usize)
}

/// Threads that race here store the same number.
fn remembered<I: Id>(cell: &AtomicU32, compute: impl FnOnce() -> I) -> I {
    if cell.load(Ordering::Relaxed) == 0 {
        cell.store(stack::deeper(compute).index() as u32, Ordering::Relaxed);
    }
    I::from_index(cell.load(Ordering::Relaxed) as usize)
}

impl Mapper for Fingerprints<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        if ty.is_inline() {
            return ty;
        }
        remembered(self.0.type_fingerprint_cell(ty), || hashed(self.0.ty(ty).map(self, &Arena::default())))
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        remembered(self.0.attr_fingerprint_cell(attr), || hashed(self.0.attr(attr).map(self, &Arena::default())))
    }

    fn map_affine_expr(&mut self, expr: AffineExpr) -> AffineExpr {
        remembered(self.0.affine_fingerprint_cell(expr), || hashed(self.0.affine_expr(expr).map(self)))
    }

    fn map_str(&mut self, string: Str) -> Str {
        hashed(self.0.bytes(string))
    }

    fn map_name(&mut self, name: Name) -> Name {
        hashed(self.0.name_text(name))
    }
}

impl Interner {
    pub fn type_fingerprint(&self, ty: Type) -> u32 {
        Fingerprints(self).map_type(ty).index() as u32
    }

    pub fn attr_fingerprint(&self, attr: Attr) -> u32 {
        Fingerprints(self).map_attr(attr).index() as u32
    }

    /// Whether [`Interner::type_fingerprint`] has its answer, and so reads no constant.
    pub fn knows_type_fingerprint(&self, ty: Type) -> bool {
        ty.is_inline() || self.type_fingerprint_cell(ty).load(Ordering::Relaxed) != 0
    }

    pub fn knows_attr_fingerprint(&self, attr: Attr) -> bool {
        self.attr_fingerprint_cell(attr).load(Ordering::Relaxed) != 0
    }
}
