//! The verifier.

use crate::ir::{Ir, Op, Result};

/// Checks `root` and everything in it that is loaded.
pub fn verify(_ir: &Ir, _root: Op) -> Result<()> {
    todo!()
}
