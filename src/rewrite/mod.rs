//! Folding, patterns and passes.
