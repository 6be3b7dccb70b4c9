//! Dialects that Python defines: their compiled definitions, and the hooks that call back into them.
//!
//! The classes that authors use are in `mlirite._define`. They own the objects here, which refer back only weakly, so
//! a dialect is freed with the last module that has it, even if a hook refers to that module.

mod callback;
mod definition;
mod dialect;
mod op_hooks;
mod queries;

pub use callback::{Callback, Owner};
pub use definition::{DefinedBy, Definition};
pub use dialect::{Dialect, Dialects};
pub use queries::{fold, is_bundled, successor_operands, verify_alone};
