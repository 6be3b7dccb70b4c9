//! The binary forms of builtin attributes and locations, as far as MLIR 22 has them.

use super::entry::Form;
use super::output::Sink;
use super::tables::Tables;
use crate::bytecode::codes::attr;
use crate::bytecode::identities;
use crate::ir::{Attr, AttrKind, Blob, Location, LocationKind, Result, Type};

impl Tables<'_> {
    /// Not for a location or a plain string.
    pub(super) fn encode_attr(&mut self, attr: Attr, kind: AttrKind) -> Result<Form> {
        let ir = self.ir;
        match kind {
            AttrKind::Unit => self.scratch.varint(attr::UNIT),
            AttrKind::Integer { ty, words } => self.number(attr::INTEGER, ty, words)?,
            AttrKind::Float { ty, bits } => self.number(attr::FLOAT, ty, &[bits as u64, (bits >> 64) as u64])?,
            AttrKind::String { value, ty } => {
                self.scratch.varint(attr::TYPED_STRING);
                self.put_string(value);
                self.put_type(ty)?;
            }
            AttrKind::Type(ty) => self.typed(attr::TYPE, ty)?,
            AttrKind::Array(items) => {
                self.scratch.varint(attr::ARRAY);
                self.put_list(items, Self::put_attr)?;
            }
            AttrKind::Dictionary(entries) => {
                self.scratch.varint(attr::DICTIONARY);
                self.put_list(entries, |tables, it| tables.put_name(it.name).and_then(|()| tables.put_attr(it.value)))?;
            }
            AttrKind::SymbolRef { root, nested } => {
                self.scratch.varint(if nested.is_empty() { attr::FLAT_SYMBOL_REF } else { attr::SYMBOL_REF });
                self.put_name(root)?;
                if !nested.is_empty() {
                    self.put_list(nested, |tables, name| tables.put_attr(ir.symbol_ref_attr(name)))?;
                }
            }
            AttrKind::Distinct { identity, referenced }
                if self.distinct_numbers.known.contains_key(&identity) || identities::suits_text(ir, referenced) =>
            {
                let attr = self.with_kept_resources(attr);
                return self.put_text("builtin", |printer| printer.attribute(attr));
            }
            AttrKind::Distinct { identity, referenced } => {
                self.binary_identities.push(identity);
                self.scratch.varint(attr::DISTINCT);
                self.put_attr(referenced)?;
            }
            _ => return self.elements_or_text(attr, kind),
        }
        Ok(Form::Builtin)
    }

    fn elements_or_text(&mut self, attr: Attr, kind: AttrKind) -> Result<Form> {
        let ir = self.ir;
        match kind {
            AttrKind::Dense { ty, .. } => {
                self.typed(attr::DENSE, ty)?;
                return self.put_dense_data(attr).map(|data| Form::Binary(self.builtin, Some(data)));
            }
            AttrKind::DenseStrings { ty, values } => {
                self.typed(attr::DENSE_STRINGS, ty)?;
                self.scratch.varint((values.len() == 1).into());
                values.iter().for_each(|value| self.put_string(*value));
            }
            AttrKind::DenseResource { ty, resource } => {
                self.typed(attr::DENSE_RESOURCE, ty)?;
                let handle = self.resource_handle(resource);
                self.scratch.count(handle);
            }
            AttrKind::DenseArray { element, data } => {
                self.typed(attr::DENSE_ARRAY, element)?;
                self.scratch.count(data.len() / ir.dense_element_size(element).unwrap_or(1).max(1));
                self.scratch.count(data.len());
                self.scratch.extend_from_slice(data);
            }
            AttrKind::Sparse { ty, indices, values } => {
                self.typed(attr::SPARSE, ty)?;
                self.put_attr(indices)?;
                self.put_attr(values)?;
            }
            AttrKind::Dialect { name, parameters } => {
                if let Some(form) = self.encode_parametric(name, parameters)? {
                    return Ok(form);
                }
                let attr = self.with_kept_resources(attr);
                return self.put_text(ir.name(name).dialect(), |printer| printer.attribute(attr));
            }
            AttrKind::Opaque { dialect, .. } => {
                let attr = self.with_kept_resources(attr);
                return self.put_text(&ir.lossy(dialect), |printer| printer.attribute(attr));
            }
            _ => return self.put_text("builtin", |printer| printer.attribute(attr)),
        }
        Ok(Form::Builtin)
    }

    fn typed(&mut self, code: u64, ty: Type) -> Result<()> {
        self.scratch.varint(code);
        self.put_type(ty)
    }

    fn number(&mut self, code: u64, ty: Type, words: &[u64]) -> Result<()> {
        self.typed(code, ty)?;
        self.put_bits(ty, words);
        Ok(())
    }

    pub(super) fn put_bits(&mut self, ty: Type, words: &[u64]) {
        let low = words.first().copied().unwrap_or(0);
        match ty.bit_width().expect("a number has a width") {
            0..=8 => self.scratch.push(low as u8),
            9..=64 => self.scratch.signed(low as i64),
            _ => {
                let count = words.iter().rposition(|word| *word != 0).map_or(1, |last| last + 1);
                self.scratch.count(count);
                words.iter().chain([&0]).take(count).for_each(|word| self.scratch.signed(*word as i64));
            }
        }
    }

    /// Writes the length of a dense constant's data, and returns the data.
    pub(super) fn put_dense_data(&mut self, attr: Attr) -> Result<Blob> {
        let dense = self.ir.as_dense(attr).expect("a dense constant");
        dense.data.check_source()?;
        let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit & 1);
        let data = match (dense.element.bit_width(), &**dense.data) {
            (Some(1), &[splat]) => Blob::new([if splat == 0 { 0 } else { 0xFF }]),
            (Some(1), bits) => Blob::new(bits.chunks(8).map(pack).collect::<Vec<u8>>()),
            _ => dense.data.clone(),
        };
        self.scratch.count(data.len());
        Ok(data)
    }

    pub(super) fn encode_location(&mut self, kind: LocationKind) -> Result<Form> {
        match kind {
            LocationKind::Unknown => self.scratch.varint(attr::UNKNOWN_LOCATION),
            LocationKind::Position { .. } | LocationKind::Name { .. } | LocationKind::CallSite { .. } => {
                unreachable!("these are only numbers, and need no scratch buffer")
            }
            // MLIR 19 has no ranges.
            LocationKind::Range { file, line, column, end_line, end_column } if self.is_portable => {
                let ends = [(line, column), (end_line, end_column)];
                let locations = &ends.map(|(line, column)| Location::Position { file, line, column });
                return self.encode_location(LocationKind::Fused { locations, metadata: None });
            }
            LocationKind::Range { file, line, column, end_line, end_column } => {
                self.scratch.varint(attr::RANGE);
                self.put_name(file)?;
                let numbers: &[u32] =
                    if line == end_line { &[line, column, end_column] } else { &[line, column, end_line, end_column] };
                self.scratch.count(numbers.len());
                numbers.iter().for_each(|number| self.scratch.varint((*number).into()));
            }
            LocationKind::Fused { locations, metadata } => {
                self.scratch.varint(if metadata.is_some() { attr::FUSED_WITH_METADATA } else { attr::FUSED });
                self.put_list(locations, Self::put_location)?;
                metadata.into_iter().try_for_each(|metadata| self.put_attr(metadata))?;
            }
        }
        Ok(Form::Builtin)
    }
}
