//! The binary forms of builtin types, as far as MLIR 22 has them.

use super::entry::Form;
use super::output::Sink;
use super::tables::Tables;
use crate::bytecode::codes::{FLOATS, ty};
use crate::ir::{Attr, Result, Type, TypeKind};

impl Tables<'_> {
    pub(super) fn encode_type(&mut self, whole: Type, kind: TypeKind) -> Result<Form> {
        let ir = self.ir;
        match kind {
            TypeKind::Integer { width, signedness } => {
                self.scratch.varint(ty::INTEGER);
                self.scratch.varint(u64::from(width) << 2 | signedness as u64);
            }
            TypeKind::Index => self.scratch.varint(ty::INDEX),
            TypeKind::None => self.scratch.varint(ty::NONE),
            TypeKind::Float(format) => match FLOATS.iter().find(|(_, known)| *known == format) {
                Some(&(code, _)) => self.scratch.varint(code),
                None => return self.put_text("builtin", |printer| printer.ty(whole)),
            },
            TypeKind::Complex(element) => self.container([ty::COMPLEX; 2], None, None, element)?,
            TypeKind::Tuple(elements) => {
                self.scratch.varint(ty::TUPLE);
                self.put_list(elements, Self::put_type)?;
            }
            TypeKind::Function { inputs, results } => {
                self.scratch.varint(ty::FUNCTION);
                self.put_list(inputs, Self::put_type)?;
                self.put_list(results, Self::put_type)?;
            }
            TypeKind::Vector { shape, scalable, element } if scalable.contains(&true) => {
                self.scratch.varint(ty::SCALABLE_VECTOR);
                self.scratch.count(scalable.len());
                self.scratch.extend(scalable.iter().map(|flag| u8::from(*flag)));
                self.put_shape(shape);
                self.put_type(element)?;
            }
            TypeKind::Vector { shape, element, .. } => self.container([ty::VECTOR; 2], None, Some(shape), element)?,
            TypeKind::Tensor { shape, element, encoding } => {
                self.container([ty::TENSOR, ty::TENSOR_WITH_ENCODING], encoding, Some(shape), element)?;
            }
            TypeKind::UnrankedTensor { element } => self.container([ty::UNRANKED_TENSOR; 2], None, None, element)?,
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.container([ty::MEMREF, ty::MEMREF_WITH_SPACE], memory_space, Some(shape), element)?;
                self.put_attr(layout.unwrap_or_else(|| ir.identity_map(shape.len() as u32)))?;
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.container([ty::UNRANKED_MEMREF, ty::UNRANKED_MEMREF_WITH_SPACE], memory_space, None, element)?;
            }
            TypeKind::Dialect { name, parameters } => {
                if let Some(form) = self.encode_parametric(name, parameters)? {
                    return Ok(form);
                }
                let whole = self.with_kept_resources(whole);
                return self.put_text(ir.name(name).dialect(), |printer| printer.ty(whole));
            }
            TypeKind::Opaque { dialect, .. } | TypeKind::Encoded(crate::ir::Encoded { dialect, .. }) => {
                let whole = self.with_kept_resources(whole);
                return self.put_text(&ir.lossy(dialect), |printer| printer.ty(whole));
            }
        }
        Ok(Form::Builtin)
    }

    /// `codes` are those without and with the attribute.
    fn container(&mut self, codes: [u64; 2], attr: Option<Attr>, shape: Option<&[i64]>, element: Type) -> Result<()> {
        self.scratch.varint(codes[usize::from(attr.is_some())]);
        attr.into_iter().try_for_each(|attr| self.put_attr(attr))?;
        shape.into_iter().for_each(|shape| self.put_shape(shape));
        self.put_type(element)
    }

    fn put_shape(&mut self, shape: &[i64]) {
        self.scratch.count(shape.len());
        shape.iter().for_each(|size| self.scratch.signed(*size));
    }
}
