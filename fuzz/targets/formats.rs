//! Assembly formats: their compiler, and parsing and printing by them.
//!
//! The first line names a bundled op, `!type` or `#attribute`. A copy of it called `fuzz.it` gets the second line as its
//! format, and the rest of the input is parsed with that.

#![no_main]

use std::sync::Arc;

use mlirite_core::ir::Result;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::{PrintOptions, format};
use mlirite_fuzz::{Module, definitions};
use serde_json::json;

fn check(input: &[u8]) -> Result<()> {
    let input = String::from_utf8_lossy(input);
    let [name, syntax, text] = input.splitn(3, '\n').collect::<Vec<_>>()[..] else { return Ok(()) };
    let Some((section, mut entry)) = definitions::get(name) else { return Ok(()) };
    (entry["name"], entry["syntax"]) = ("fuzz.it".into(), syntax.into());
    let dialect = DialectDefinition::from_json(json!({"name": "fuzz", section: [entry]}).to_string().as_bytes())?;
    format::check(&dialect)?;
    let context = mlirite_dialects::context();
    context.add_dialect(Arc::new(dialect));
    let module = Module::parse_in(context.clone(), text.as_bytes())?.verified()?;
    // As in MLIR, a format may be ambiguous, and so need not read its own text.
    Module::parse_in(context, module.print(&PrintOptions::default())?.as_bytes()).map(drop)
}

mlirite_fuzz::target!(check, on text);
