//! Going on after a finding, so that one run collects many.
//!
//! The folder that `FINDINGS` names gets the shortest input of each kind, with a report beside it. Without that variable
//! the first finding ends the process.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::{env, fs};

use mlirite_core::ir::{Result, unwind};

static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::var_os("FINDINGS").map(PathBuf::from));
/// The kind and the details of what the current input has shown.
static FOUND: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());
static SHORTEST: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());

pub fn start() {
    crate::limits::install();
    if FOLDER.is_some() {
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().expect("a panic has a location");
            let file = place.file().rsplit("crates/").next().unwrap_or_default();
            report(format!("panic {file} {}", place.line()), panic.to_string());
        }));
    }
}

/// Findings of one `kind` probably have one cause.
pub fn report(kind: String, details: String) {
    assert!(FOLDER.is_some(), "{kind}: {details}");
    FOUND.lock().expect("not poisoned").push((kind, details));
}

/// Runs `work` on `input`, and saves what it finds.
pub fn collect<T>(input: &[u8], work: impl FnOnce() -> Result<T>) -> Option<T> {
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| unwind::catch(work)));
    let (mut found, mut shortest) = (FOUND.lock().expect("not poisoned"), SHORTEST.lock().expect("not poisoned"));
    for (kind, details) in found.drain(..) {
        let name: String = kind.chars().take(100).map(|it| if it.is_ascii_alphanumeric() { it } else { '-' }).collect();
        let path = FOLDER.as_ref()?.join(&name);
        if shortest.get(&name).is_none_or(|length| input.len() < *length) {
            shortest.insert(name, input.len());
            fs::write(&path, input).and_then(|()| fs::write(path.with_extension("txt"), details)).expect("a folder");
        }
    }
    outcome.ok()?.ok()
}
