//! Parse, canonicalize, write, read. The passes must leave valid IR, which bytecode must keep.

#![no_main]

use std::sync::LazyLock;

use mlirite_core::ir::{ErrorKind, Result};
use mlirite_core::rewrite::{Pipeline, RunOptions};
use mlirite_fuzz::{Module, mutate_text};

static PIPELINE: LazyLock<Pipeline> =
    LazyLock::new(|| Pipeline::parse("canonicalize,cse", &mlirite_dialects::passes()).expect("built-in passes"));

fn run(text: &[u8]) -> Result<()> {
    let mut module = Module::parse(text)?.verified()?;
    if let Err(error) = PIPELINE.run(&mut module.ir, module.root, &mut RunOptions::default()) {
        assert_ne!(error.kind(), ErrorKind::Verify, "a pass leaves invalid IR: {error}");
    }
    let bytes = module.write()?;
    module.assert_same(Module::read(&bytes, false).and_then(Module::verified), "a trip through bytecode");
    Ok(())
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(buffer, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|text: &[u8]| drop(run(text)));
