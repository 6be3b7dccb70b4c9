//! The text parser, the verifier and the printer. Valid IR must come back from its generic text unchanged.

#![no_main]

use mlirite_core::ir::Result;
use mlirite_fuzz::{Module, mutate_text};

fn run(text: &[u8]) -> Result<()> {
    let module = Module::parse(text)?;
    // An error message may show an op before it is verified.
    let generic = module.print(true)?;
    let module = module.verified_both_ways()?;
    module.assert_same(Module::parse(&generic), "parsing generic text");
    Module::parse(&module.print(false)?).map(drop)
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(buffer, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|text: &[u8]| drop(run(text)));
