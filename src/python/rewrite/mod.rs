//! Folding, patterns and passes for Python. The documentation of its classes is in the stub, `_core.pyi`.

pub mod dominance;
pub mod drivers;
pub mod folder;
pub mod passes;
pub mod pattern;
pub mod rewriter;
mod rule;
pub mod symbols;

pub use passes::parse_pipeline;
pub use pattern::{from_pattern, to_pattern};
pub use rewriter::PyRewriter;
