//! The ops directly inside an op, for verifiers.

use mlirite_core::ir::{Ir, Op};

/// The ops directly in the op's region at `position`. There are none if it lacks that region, or is not loaded.
pub fn children(ir: &Ir, op: Op, position: usize) -> impl Iterator<Item = Op> + Clone {
    ir.loaded_regions(op).get(position).into_iter().flat_map(|it| ir.blocks(*it)).flat_map(|it| ir.block_ops(it))
}
