//! The bytecode reader, eager and lazy. Where both accept a file, they must agree.

#![no_main]

use mlirite_core::ir::Result;
use mlirite_fuzz::Module;

fn eager(bytes: &[u8]) -> Result<Module> {
    let mut module = Module::read(bytes, false)?.verified_both_ways()?;
    _ = module.print(false);
    if let Ok(saved) = module.write() {
        Module::read(&saved, false).unwrap_or_else(|error| panic!("reading what was saved fails: {error}"));
    }
    Ok(module)
}

/// Loads the last body alone and saves the rest unread, as an edit of one function does.
fn lazy(bytes: &[u8]) -> Result<Module> {
    let mut module = Module::read(bytes, true)?.verified()?;
    let Module { ir, root } = &mut module;
    if let Some(last) = ir.walk_loaded(*root).filter(|op| ir.unloaded_body(*op).is_some()).last() {
        // A body that is damaged stays lazy, and the module stays usable.
        _ = ir.load_body(last);
    }
    _ = module.write().and_then(|saved| Module::read(&saved, false));
    module.ir.load_all(module.root).map(|()| module)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let (Ok(eager), Ok(lazy)) = (eager(bytes), lazy(bytes)) {
        eager.assert_same(Ok(lazy), "reading lazily");
    }
});
