//! The text parser, the verifier and the printers. Valid IR must come back from its text and from its bytecode.

#![no_main]

use mlirite_core::ir::Result;
use mlirite_core::text::PrintOptions;
use mlirite_fuzz::Module;

fn check(text: &[u8]) -> Result<()> {
    let module = Module::parse(text)?;
    // An error message may show an op before it is verified.
    module.print(&PrintOptions { generic: true, ..PrintOptions::default() })?;
    let mut module = module.verified_both_ways()?;
    module.check_text()?;
    module.check_bytecode()
}

mlirite_fuzz::target!(check, on text);
