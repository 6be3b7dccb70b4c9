//! The printer.

use crate::ir::{Attr, Interner, Ir, Op, Result, Type};

pub struct Printer<'a> {
    pub ir: &'a Ir,
}

#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    pub generic: bool,
    pub debug_info: bool,
    /// No aliases, and values numbered from the nearest isolated op.
    pub local_scope: bool,
}

/// The text of `op`, whose bodies are loaded. It is ASCII unless an unknown dialect's own text is not.
pub fn print_op(_ir: &Ir, _op: Op, _options: &PrintOptions) -> Result<Vec<u8>> {
    todo!()
}

impl Interner {
    /// The text of a type, with no aliases.
    pub fn type_text(&self, _ty: Type) -> String {
        todo!()
    }

    /// The text of an attribute, with no aliases.
    pub fn attr_text(&self, _attr: Attr) -> String {
        todo!()
    }
}
