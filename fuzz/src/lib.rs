//! What the fuzz targets share. Any error is a fine answer to a bad input; a panic is a finding.

use std::sync::Arc;

use mlirite::bytecode::{self, ReadOptions, WriteOptions};
use mlirite::ir::{Blob, Ir, Op, Result};
use mlirite::schema::Context;
use mlirite::text::{ParseOptions, PrintOptions, parse_module, print_op};
use mlirite::verify::verify;

pub struct Module {
    pub ir: Ir,
    pub root: Op,
}

impl Module {
    pub fn parse(text: &[u8]) -> Result<Self> {
        Self::parse_in(mlirite::dialects::context(), text)
    }

    pub fn parse_in(context: Arc<Context>, text: &[u8]) -> Result<Self> {
        let mut ir = Ir::new(context);
        parse_module(&mut ir, text, &ParseOptions::default()).map(|root| Self { ir, root })
    }

    pub fn read(bytes: &[u8], lazy: bool) -> Result<Self> {
        let (mut ir, options) = (Ir::new(mlirite::dialects::context()), ReadOptions { lazy, ..ReadOptions::default() });
        bytecode::read(&mut ir, Blob::new(bytes.to_vec()), &options).map(|root| Self { ir, root })
    }

    pub fn verified(self) -> Result<Self> {
        verify(&self.ir, self.root).map(|()| self)
    }

    pub fn print(&self, generic: bool) -> Result<Vec<u8>> {
        print_op(&self.ir, self.root, &PrintOptions { generic, debug_info: true, ..PrintOptions::default() })
    }

    pub fn write(&mut self) -> Result<Vec<u8>> {
        let options = WriteOptions::default();
        bytecode::load_for_writing(&mut self.ir, self.root, &options)?;
        bytecode::write(&self.ir, self.root, &options)
    }

    /// Panics unless `copy` was made, and is the same IR.
    pub fn assert_same(&self, copy: Result<Self>, how: &str) {
        let Ok(expected) = self.print(true) else { return };
        let (expected, found) = (String::from_utf8_lossy(&expected), copy.and_then(|copy| copy.print(true)));
        let found = found.unwrap_or_else(|error| panic!("{how} fails: {error}\n{expected}"));
        let found = String::from_utf8_lossy(&found);
        assert!(found == expected, "{how} changes the IR from\n{expected}\nto\n{found}");
    }
}
