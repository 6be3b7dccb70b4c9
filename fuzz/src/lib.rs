//! What the fuzz targets share. Any error is a fine answer to a bad input; a panic is a finding.

mod tokens;

use std::sync::Arc;

use mlirite_core::bytecode::{self, ReadOptions, WriteOptions};
use mlirite_core::ir::{Blob, Ir, Op, Result};
use mlirite_core::schema::Context;
use mlirite_core::text::{ParseOptions, PrintOptions, parse_module, print_op};
use mlirite_core::verify::{verify, verify_as_read};

/// What may come back spelled otherwise. As in MLIR, an affine sum prints without brackets and is simplified anew. The
/// bytecode reader renumbers the distinct attributes in an unknown dialect's text, to keep them apart.
const RESPELLED: [&str; 3] = ["affine_map<", "affine_set<", "distinct["];

/// The mutator of the targets that read text: by tokens half of the time, and else libFuzzer's own.
pub fn mutate_text(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let text = str::from_utf8(&buffer[..size]).ok().filter(|_| seed.is_multiple_of(2));
    match text.and_then(|text| tokens::mutate(text, seed)).filter(|mutant| mutant.len() <= max_size) {
        Some(mutant) => {
            buffer[..mutant.len()].copy_from_slice(mutant.as_bytes());
            mutant.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(buffer, size, max_size),
    }
}

pub struct Module {
    pub ir: Ir,
    pub root: Op,
}

impl Module {
    pub fn parse(text: &[u8]) -> Result<Self> {
        Self::parse_in(mlirite_dialects::context(), text)
    }

    pub fn parse_in(context: Arc<Context>, text: &[u8]) -> Result<Self> {
        let mut ir = Ir::new(context);
        parse_module(&mut ir, text, &ParseOptions::default()).map(|root| Self { ir, root })
    }

    pub fn read(bytes: &[u8], lazy: bool) -> Result<Self> {
        let (mut ir, options) = (Ir::new(mlirite_dialects::context()), ReadOptions { lazy, ..ReadOptions::default() });
        bytecode::read(&mut ir, Blob::new(bytes.to_vec()), &options).map(|root| Self { ir, root })
    }

    pub fn verified(self) -> Result<Self> {
        verify(&self.ir, self.root).map(|()| self)
    }

    /// For a module that was just read. Panics unless the shortcut that a load takes gives the same verdict.
    pub fn verified_both_ways(self) -> Result<Self> {
        let (quick, full) = (verify_as_read(&self.ir, self.root), verify(&self.ir, self.root));
        let message = |outcome: &Result<()>| outcome.as_ref().err().map(ToString::to_string);
        assert_eq!(message(&quick), message(&full), "skipping repeated ops changes the verdict");
        full.map(|()| self)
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
        let first_change = expected.lines().zip(found.lines()).find(|(before, after)| before != after);
        let is_respelled = first_change.is_some_and(|(line, _)| RESPELLED.iter().any(|word| line.contains(word)));
        assert!(found == expected || is_respelled, "{how} changes the IR from\n{expected}\nto\n{found}");
    }
}
