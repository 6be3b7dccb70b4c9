//! Whether an affine op is still valid once the top level of its function has moved into a loop or a branch.
//!
//! The verifier gives some values the benefit of the doubt. This check gives none, so that MLIR accepts the result.

use mlirite_core::ir::{Ir, Op, Type, Value};

use super::scope::Scope;
use super::syntax::{DMA_MAPS, PARALLEL_BOUNDS};
use crate::shaped::maps::Map;

pub fn has_valid_inputs(ir: &Ir, op: Op) -> bool {
    let scope = Scope::around(ir, op).strict();
    let mut indices = ir.operands(op).skip(usize::from(ir.op_name_text(op).ends_with("store")));
    let mut fit = |map: &str| {
        let map = Map::named(ir, op, map);
        let inputs = indices.by_ref().filter(|value| ir.type_of(*value) == Type::INDEX).take(map.inputs());
        inputs.enumerate().all(|(position, value)| scope.is_valid(value, position < map.dims))
    };
    match ir.op_info(op).short_name() {
        "apply" => {
            let is_only_a_dim = |value: Value| scope.is_valid(value, true) && !scope.is_valid(value, false);
            !ir.operands(op).skip(Map::named(ir, op, "map").dims).any(is_only_a_dim)
        }
        "load" | "store" | "vector_load" | "vector_store" | "prefetch" => fit("map"),
        "dma_start" | "dma_wait" => DMA_MAPS.into_iter().all(fit),
        "for" => ["lowerBoundMap", "upperBoundMap"].into_iter().all(fit),
        "if" => fit("condition"),
        "parallel" => PARALLEL_BOUNDS.iter().all(|bounds| fit(bounds.map)),
        _ => true,
    }
}
