//! The counterparts of attributes.

use mlirite_core::ir::{Attr, AttrKind, Blob, Ir, NamedAttr, Result, Type, TypeKind, stack};

use super::Version;
use super::convert::Converter;

impl Converter {
    pub(super) fn attr(&mut self, ir: &Ir, attr: Attr) -> Result<Attr> {
        if let Some(known) = self.attrs.get(&attr) {
            return Ok(*known);
        }
        let converted = match ir.attr(attr) {
            AttrKind::Dialect { name, parameters } if ir.name(name).dialect() == "vhlo" => match self.target {
                Some(_) => Some(attr),
                None => stack::deeper(|| self.attr_from_vhlo(ir, ir.name(name).short_name(), parameters))?,
            },
            _ if self.target.is_none() => Some(attr),
            kind => stack::deeper(|| self.attr_to_vhlo(ir, attr, kind))?,
        };
        let converted = converted.ok_or_else(|| self.lacks(format_args!("the attribute {}", ir.attr_text(attr))))?;
        self.attrs.insert(attr, converted);
        Ok(converted)
    }

    pub(super) fn dialect_attr(&mut self, ir: &Ir, name: &str, parameters: &[Option<Attr>]) -> Result<Option<Attr>> {
        Ok(self.find(ir, '#', name)?.map(|name| ir.intern_attr(AttrKind::Dialect { name, parameters })))
    }

    /// An array, a dictionary or a type, with what it holds converted.
    fn container(&mut self, ir: &Ir, attr: Attr) -> Result<Attr> {
        Ok(match ir.attr(attr) {
            AttrKind::Type(ty) => ir.type_attr(self.ty(ir, ty)?),
            AttrKind::Array(items) => {
                ir.array_attr(&items.iter().map(|it| self.attr(ir, *it)).collect::<Result<Vec<_>>>()?)
            }
            AttrKind::Dictionary(entries) => {
                let entries = entries.iter().map(|it| Ok(NamedAttr { name: it.name, value: self.attr(ir, it.value)? }));
                ir.dictionary_attr(&entries.collect::<Result<Vec<_>>>()?)
            }
            _ => attr,
        })
    }

    /// An attribute that both dialects have. Its numbers are plain in both.
    fn namesake(&mut self, ir: &Ir, name: &str, parameters: &[Option<Attr>]) -> Result<Option<Attr>> {
        let convert = |parameter: &Option<Attr>| match parameter.map(|it| (it, ir.attr(it))) {
            None | Some((_, AttrKind::Integer { .. } | AttrKind::Float { .. } | AttrKind::DenseArray { .. })) => {
                Ok(*parameter)
            }
            Some((attr, _)) => self.attr(ir, attr).map(Some),
        };
        let mut parameters = parameters.iter().map(convert).collect::<Result<Vec<_>>>()?;
        if let ("stablehlo.replica_group_mesh_axes", [Some(mesh), ..]) = (name, &mut parameters[..]) {
            *mesh = ir.as_string(*mesh).map_or(*mesh, |symbol| ir.symbol_ref_attr(symbol));
        }
        self.dialect_attr(ir, name, &parameters)
    }

    fn attr_from_vhlo(&mut self, ir: &Ir, name: &str, parameters: &[Option<Attr>]) -> Result<Option<Attr>> {
        match (name.trim_end_matches("_v1"), parameters) {
            ("array" | "dict" | "type" | "string" | "bool", &[Some(held)]) => self.container(ir, held).map(Some),
            ("integer" | "float" | "tensor", &[_, value]) | ("api_version", &[value]) => Ok(value),
            (name, _) => self.namesake(ir, &format!("stablehlo.{name}"), parameters),
        }
    }

    fn attr_to_vhlo(&mut self, ir: &Ir, attr: Attr, kind: AttrKind) -> Result<Option<Attr>> {
        let (name, ty) = match kind {
            AttrKind::Integer { ty: Type::I1, .. } => ("vhlo.bool_v1", None),
            AttrKind::Integer { ty, .. } => ("vhlo.integer_v1", Some(ty)),
            AttrKind::Float { ty, .. } => ("vhlo.float_v1", Some(ty)),
            AttrKind::Dense { ty, .. } => ("vhlo.tensor_v1", Some(ty)),
            AttrKind::String { ty: Type::NONE, .. } => ("vhlo.string_v1", None),
            AttrKind::Type(_) => ("vhlo.type_v1", None),
            AttrKind::Array(_) => ("vhlo.array_v1", None),
            AttrKind::Dictionary(_) => ("vhlo.dict_v1", None),
            AttrKind::Dialect { name, parameters } => {
                return match ir.name(name).dialect() {
                    "stablehlo" => self.namesake(ir, &format!("vhlo.{}_v1", ir.name(name).short_name()), parameters),
                    dialect => {
                        Ok((dialect == "sdy" && self.target >= Some(Version::WITH_OTHER_DIALECTS)).then_some(attr))
                    }
                };
            }
            AttrKind::DenseResource { ty, resource }
                if resource.data().is_some_and(|(data, _)| Some(data.len() as u64) != byte_count(ir, ty)) =>
            {
                return Err(self.lacks(format_args!("{}, whose data does not fit its type,", ir.attr_text(attr))));
            }
            kind => return plainer(ir, kind).map(|plain| self.attr(ir, plain)).transpose(),
        };
        let ty = ty.map(|ty| self.ty(ir, ty).map(|ty| Some(ir.type_attr(ty)))).transpose()?;
        let parameters: Vec<_> = ty.into_iter().chain([Some(self.container(ir, attr)?)]).collect();
        self.dialect_attr(ir, name, &parameters)
    }
}

/// The size of all the elements of a constant of type `ty`.
fn byte_count(ir: &Ir, ty: Type) -> Option<u64> {
    ir.element_count(ty)?.checked_mul(ir.dense_element_size(ir.element_or_self(ty))? as u64)
}

/// What VHLO has in place of a symbol, a dense array or a resource.
fn plainer(ir: &Ir, kind: AttrKind) -> Option<Attr> {
    match kind {
        AttrKind::SymbolRef { root, nested: [] } => {
            Some(ir.intern_attr(AttrKind::String { value: root, ty: Type::NONE }))
        }
        AttrKind::DenseArray { element, data } => {
            let shape = &[data.len().checked_div(ir.dense_element_size(element)?)? as i64];
            ir.dense_attr(ir.intern_type(TypeKind::Tensor { shape, element, encoding: None }), Blob::new(data.to_vec()))
        }
        AttrKind::DenseResource { ty, resource } => {
            let (element, data) = (ir.element_or_self(ty), resource.data()?.0);
            ir.dense_attr(ty, ir.canonical_elements(element, data.clone()))
        }
        _ => None,
    }
}
