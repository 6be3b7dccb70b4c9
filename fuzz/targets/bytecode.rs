//! The bytecode reader, eager and lazy, and saving what was read. What loads must print as text that parses.

#![no_main]

use mlirite_core::bytecode::WriteOptions;
use mlirite_core::ir::Result;
use mlirite_dialects::vhlo;
use mlirite_fuzz::{Module, lazy_saves, random_for};

/// Loads the last body alone and saves the rest unread. That may be damaged.
fn save_unread(bytes: &[u8]) -> Result<Module> {
    let mut module = Module::read(bytes, true)?.verified()?;
    let Module { ir, root } = &mut module;
    let unloaded: Vec<_> = ir.walk_loaded(*root).filter(|op| ir.unloaded_body(*op).is_some()).collect();
    if let [first, .., last] = unloaded[..] {
        // A body that is damaged stays lazy, and the module stays usable.
        _ = (ir.load_body(last), ir.erase_op(first));
    }
    Module::read(&module.write(&WriteOptions::default())?, false)
}

fn check(bytes: &[u8]) -> Result<()> {
    let Ok(mut module) = Module::read(bytes, false).and_then(Module::verified_both_ways) else {
        return save_unread(bytes).map(drop);
    };
    _ = module.check_text_of_any_release();
    _ = module.check_bytecode();
    if module.has_ops_of("vhlo")
        && let Ok((ir, root)) = module.ir.working_copy(module.root)
    {
        let mut copy = Module { ir, root };
        if vhlo::to_stablehlo(&mut copy.ir, root).is_ok() {
            _ = copy.verified().and_then(|copy| copy.check_text_of_any_release());
        }
    }
    lazy_saves::check(bytes.to_vec(), module, &mut random_for(bytes))
}

mlirite_fuzz::target!(check);
