//! The parser and the printer, as Python hooks see them.
//!
//! `mlirite._syntax` builds `Parser` and `Printer` on the few primitives here, and turns what a hook returns into
//! plain lists. Nothing here trusts that code: what it hands back is checked again.

mod directives;
mod hooks;
mod lease;
mod reader;
mod text;
mod writer;

pub use hooks::{attach_op, attach_parametric};
use pyo3::prelude::*;
pub use text::{StrSink, Text};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<reader::Reader>()?;
    module.add_class::<Text>()?;
    module.add_class::<writer::Writer>()
}
