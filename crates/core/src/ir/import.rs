//! Visiting and replacing the parts of types and attributes, and copying them between interners.

use super::interner::Arena;
use super::{AffineExpr, Attr, AttrKind, HashMap, Interner, Location, Name, Props, Str, Type, stack};

/// Is shown each direct part of a type or attribute, and may answer with another.
pub trait Mapper {
    fn map_type(&mut self, ty: Type) -> Type {
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        attr
    }

    fn map_affine_expr(&mut self, expr: AffineExpr) -> AffineExpr {
        expr
    }

    fn map_str(&mut self, string: Str) -> Str {
        string
    }

    fn map_name(&mut self, name: Name) -> Name {
        name
    }
}

impl Interner {
    /// `ty` with its direct parts replaced.
    pub fn map_type_parts(&self, ty: Type, parts: &mut impl Mapper) -> Type {
        self.intern_type(self.ty(ty).map(parts, &Arena::default()))
    }

    /// `attr` with its direct parts replaced. The answers must keep it in normal form.
    pub fn map_attr_parts(&self, attr: Attr, parts: &mut impl Mapper) -> Attr {
        self.intern_attr(self.attr(attr).map(parts, &Arena::default()))
    }

    /// `props` with its attributes replaced.
    pub fn map_props_parts(&self, props: Props, parts: &mut impl Mapper) -> Props {
        self.intern_props(self.props(props).map(parts, &Arena::default()))
    }
}

/// Copies from one interner to another through its [`Mapper`] methods, each shared part once. Blobs are shared.
pub struct Importer<'a> {
    source: &'a Interner,
    target: &'a Interner,
    types: HashMap<Type, Type>,
    attrs: HashMap<Attr, Attr>,
    affine_exprs: HashMap<AffineExpr, AffineExpr>,
    names: HashMap<Name, Name>,
}

impl<'a> Importer<'a> {
    pub fn new(source: &'a Interner, target: &'a Interner) -> Self {
        let (types, attrs, affine_exprs, names) = Default::default();
        Self { source, target, types, attrs, affine_exprs, names }
    }

    fn is_identity(&self) -> bool {
        std::ptr::eq(self.source, self.target)
    }

    pub fn map_location(&mut self, location: Location) -> Location {
        location.map(self)
    }

    pub fn map_props(&mut self, props: Props) -> Props {
        if self.is_identity() {
            return props;
        }
        self.target.intern_props(self.source.props(props).map(self, &Arena::default()))
    }
}

impl Mapper for Importer<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        if ty.is_inline() || self.is_identity() {
            return ty;
        }
        self.types.get(&ty).copied().unwrap_or_else(|| {
            let copy = stack::deeper(|| self.target.intern_type(self.source.ty(ty).map(self, &Arena::default())));
            self.types.insert(ty, copy);
            copy
        })
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        if self.is_identity() {
            return attr;
        }
        self.attrs.get(&attr).copied().unwrap_or_else(|| {
            let copy = stack::deeper(|| self.target.intern_attr(self.source.attr(attr).map(self, &Arena::default())));
            match self.target.attr(copy) {
                AttrKind::Dense { data, .. } => self.target.imported_files.note(data),
                AttrKind::DenseResource { resource, .. } => {
                    resource.data().inspect(|(data, _)| self.target.imported_files.note(data));
                }
                _ => {}
            }
            self.attrs.insert(attr, copy);
            copy
        })
    }

    fn map_affine_expr(&mut self, expr: AffineExpr) -> AffineExpr {
        if self.is_identity() {
            return expr;
        }
        self.affine_exprs.get(&expr).copied().unwrap_or_else(|| {
            let copy = stack::deeper(|| self.target.intern_affine_expr(self.source.affine_expr(expr).map(self)));
            self.affine_exprs.insert(expr, copy);
            copy
        })
    }

    fn map_str(&mut self, string: Str) -> Str {
        if self.is_identity() { string } else { self.target.intern_str(self.source.bytes(string)) }
    }

    fn map_name(&mut self, name: Name) -> Name {
        if self.is_identity() {
            return name;
        }
        *self.names.entry(name).or_insert_with(|| self.target.intern_name(self.source.name(name)))
    }
}
