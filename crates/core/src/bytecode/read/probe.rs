//! Asking the reader what it makes of one entry, without changing a module.

use std::sync::{Arc, Mutex};

use super::{Decoded, Decoder, Source};
use crate::bytecode::file::{Cursor, File};
use crate::bytecode::layout::Layout;
use crate::bytecode::references::Item;
use crate::ir::{ErrorKind, Ir, Result};

pub struct Probe {
    /// It holds no ops, and shares the module's definitions and interner.
    ir: Ir,
    source: Source,
    decoded: Decoded,
}

impl Probe {
    pub fn new(ir: &Ir, file: &Arc<File>) -> Self {
        let source = Source {
            id: ir.next_loader_id(),
            file: file.clone(),
            decoded: Mutex::new(Decoded::new(file, false)),
            name: String::new(),
            allows_unregistered_dialects: true,
            verifies_bodies: false,
            is_upgraded: false,
        };
        let ir = Ir::with_definitions(ir.definitions().clone(), ir.interner().clone());
        Self { ir, source, decoded: Decoded::new(file, false) }
    }

    /// `None` if the entry is damaged or invalid.
    fn ask<T>(&mut self, question: impl FnOnce(&mut Decoder) -> Result<Option<T>>) -> Result<Option<T>> {
        match question(&mut Decoder::new(&mut self.ir, &self.source, &mut self.decoded)) {
            Err(error) if error.kind() != ErrorKind::External => Ok(None),
            answer => answer,
        }
    }

    /// Whether an attribute or a type would not stay opaque.
    pub fn can_decode(&mut self, item: Item) -> Result<bool> {
        let is_opaque = self.ask(|decoder| match item {
            Item::Attr(index) => decoder.attr_at(index).map(|attr| Some(decoder.is_opaque_attr(attr))),
            Item::Type(index) => decoder.type_at(index).map(|ty| Some(decoder.is_opaque_type(ty))),
            _ => Ok(None),
        })?;
        Ok(is_opaque == Some(false))
    }

    /// Shows `look` the layout in which the reader takes `entry` for an op of this name, if there is one.
    pub fn with_layout<T>(
        &mut self,
        op_name: u32,
        entry: Cursor,
        look: impl FnOnce(&Layout) -> T,
    ) -> Result<Option<T>> {
        self.ask(|decoder| decoder.with_layout(op_name, entry, look))
    }
}
