//! The resources inside an attribute or a type that a file has as text, where only their keys stand.

use crate::ir::{Attr, AttrKind, HashMap, Interner, Mapper, Resource, Type, stack};

/// Replaces each resource, at any depth.
pub struct ResourceReplacer<'a, F> {
    interner: &'a Interner,
    replace: F,
    attrs: HashMap<Attr, Attr>,
    types: HashMap<Type, Type>,
    resources: HashMap<Resource, Resource>,
}

impl<'a, F: FnMut(&Resource) -> Resource> ResourceReplacer<'a, F> {
    pub fn new(interner: &'a Interner, replace: F) -> Self {
        Self { interner, replace, attrs: HashMap::new(), types: HashMap::new(), resources: HashMap::new() }
    }
}

impl<F: FnMut(&Resource) -> Resource> Mapper for ResourceReplacer<'_, F> {
    fn map_attr(&mut self, attr: Attr) -> Attr {
        let (interner, kind) = (self.interner, self.interner.attr(attr));
        if matches!(
            kind,
            AttrKind::Integer { .. } | AttrKind::Float { .. } | AttrKind::Dense { .. } | AttrKind::DenseArray { .. }
        ) {
            return attr;
        }
        if let Some(known) = self.attrs.get(&attr) {
            return *known;
        }
        let mapped = match kind {
            AttrKind::DenseResource { ty, resource } => {
                let resource = self.resources.entry(resource.clone()).or_insert_with(|| (self.replace)(resource));
                interner.intern_attr(AttrKind::DenseResource { ty, resource })
            }
            _ => stack::deeper(|| interner.map_attr_parts(attr, self)),
        };
        self.attrs.insert(attr, mapped);
        mapped
    }

    fn map_type(&mut self, ty: Type) -> Type {
        if let Some(known) = if ty.is_inline() { Some(&ty) } else { self.types.get(&ty) } {
            return *known;
        }
        let mapped = stack::deeper(|| self.interner.map_type_parts(ty, self));
        self.types.insert(ty, mapped);
        mapped
    }
}

/// An attribute or a type.
pub trait Mappable: Copy {
    fn mapped(self, mapper: &mut impl Mapper) -> Self;
}

impl Mappable for Attr {
    fn mapped(self, mapper: &mut impl Mapper) -> Self {
        mapper.map_attr(self)
    }
}

impl Mappable for Type {
    fn mapped(self, mapper: &mut impl Mapper) -> Self {
        mapper.map_type(self)
    }
}
