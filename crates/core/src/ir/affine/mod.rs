//! Affine expressions, the parts of affine maps and integer sets.

mod simplify;

use super::id::define_id;
use super::{Attr, AttrKind, Interner, Mapper};

define_id!(
    /// An affine expression of one [`Interner`].
    pub AffineExpr
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    Add,
    Mul,
    Mod,
    FloorDiv,
    CeilDiv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineExprKind {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

impl AffineExprKind {
    pub(super) fn map(self, parts: &mut impl Mapper) -> Self {
        match self {
            Self::Binary(operator, lhs, rhs) => {
                Self::Binary(operator, parts.map_affine_expr(lhs), parts.map_affine_expr(rhs))
            }
            leaf => leaf,
        }
    }
}

impl Interner {
    /// `(d0, d1, ...) -> (d0, d1, ...)`.
    pub fn identity_map(&self, dims: u32) -> Attr {
        let results: Vec<_> = (0..dims).map(|dim| self.intern_affine_expr(AffineExprKind::Dim(dim))).collect();
        self.intern_attr(AttrKind::AffineMap { dims, symbols: 0, results: &results })
    }
}
