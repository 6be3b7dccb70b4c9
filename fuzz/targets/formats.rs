//! Assembly formats: their compiler, and parsing and printing by them.
//!
//! The first line names a bundled op, `!type` or `#attribute`. A copy of it called `fuzz.it` gets the second line as its
//! format, and the rest of the input is parsed with that.

#![no_main]

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use mlirite_core::ir::Result;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::format;
use mlirite_fuzz::{Module, mutate_text};
use serde_json::{Value, json};

/// Each definition with its section, by its name with a sigil.
static DEFINITIONS: LazyLock<HashMap<String, (&str, Value)>> = LazyLock::new(|| {
    let mut definitions = HashMap::new();
    for (_, snapshot) in mlirite_dialects::SNAPSHOTS {
        let dialect: Value = serde_json::from_str(snapshot).expect("JSON");
        for (section, sigil) in [("ops", ""), ("types", "!"), ("attributes", "#")] {
            for entry in dialect[section].as_array().into_iter().flatten() {
                let name = entry["name"].as_str().expect("a name");
                definitions.insert(format!("{sigil}{name}"), (section, entry.clone()));
            }
        }
    }
    definitions
});

fn run(name: &str, syntax: &str, text: &str) -> Result<()> {
    let Some((section, mut entry)) = DEFINITIONS.get(name).cloned() else { return Ok(()) };
    (entry["name"], entry["syntax"]) = ("fuzz.it".into(), syntax.into());
    let dialect = DialectDefinition::from_json(json!({"name": "fuzz", section: [entry]}).to_string().as_bytes())?;
    format::check(&dialect)?;
    let context = mlirite_dialects::context();
    context.add_dialect(Arc::new(dialect));
    let module = Module::parse_in(context.clone(), text.as_bytes())?.verified()?;
    Module::parse_in(context, &module.print(false)?).map(drop)
}

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(buffer, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let [name, syntax, text] = String::from_utf8_lossy(input).splitn(3, '\n').collect::<Vec<_>>()[..] {
        _ = run(name, syntax, text);
    }
});
