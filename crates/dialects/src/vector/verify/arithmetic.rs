//! Products and reductions.

use mlirite_core::ir::{HashMap, Ir, Op, Result, Type};
use mlirite_core::text::shared_syntax::dictionaries::enum_case;
use mlirite_core::verify::require;

use super::{check_lanes, lanes};
use crate::shaped::checks::{distinct_dims, group_sizes, group_types, rank, result_type, without};
use crate::shaped::integers;
use crate::shaped::maps::Map;

/// The op's `kind` can combine the elements of `ty`.
fn check_kind(ir: &Ir, op: Op, ty: Type) -> Result<()> {
    let (kind, element) = (ir.property(op, "kind").and_then(|kind| enum_case(ir, kind)), ir.element_or_self(ty));
    let Some(kind) = kind.filter(|kind| !matches!(*kind, "add" | "mul")) else { return Ok(()) };
    let fits = kind.ends_with('f') == element.as_float().is_some();
    require!(ir, op, fits, "unsupported reduction type {} for kind '{kind}'", ir.quoted(element));
    Ok(())
}

pub fn contract(ir: &Ir, op: Op) -> Result<()> {
    let [maps, iterators] = ["indexing_maps", "iterator_types"]
        .map(|name| ir.property(op, name).and_then(|it| ir.as_array(it)).unwrap_or_default());
    require!(ir, op, maps.len() == 3, "expected an indexing map for each vector operand");
    let mut loops = HashMap::new();
    for (at, (map, ty)) in maps.iter().map(|map| Map::inputs_of(ir, *map)).zip(ir.operand_types(op)).enumerate() {
        require!(ir, op, map.symbols == 0, "expected indexing map {at} to have no symbols");
        require!(
            ir,
            op,
            map.dims == iterators.len(),
            "expected indexing map {at} to have {} number of inputs",
            iterators.len()
        );
        let lanes = lanes(ir, ty);
        require!(
            ir,
            op,
            map.results.len() == lanes.len(),
            "expected indexing map {at} to have {} number of outputs",
            lanes.len()
        );
        for (dim, (size, _)) in map.result_dims(ir).zip(lanes) {
            require!(ir, op, dim.is_some(), "expected indexing map {at} to be a projected permutation of its inputs");
            require!(
                ir,
                op,
                *loops.entry(dim).or_insert(size) == size,
                "invalid shape of operand {at} for its indexing map"
            );
        }
    }
    let [_, _, accumulator] = group_types(ir, op);
    require!(ir, op, accumulator == result_type(ir, op), "invalid accumulator/result vector shape");
    check_kind(ir, op, accumulator)
}

pub fn outer_product(ir: &Ir, op: Op) -> Result<()> {
    let ([left, right, accumulator], [_, _, accumulators]) = (group_types(ir, op), group_sizes(ir, op));
    require!(ir, op, rank(ir, left) == 1, "expected 1-d vector for operand #1");
    require!(ir, op, rank(ir, right) <= 1, "expected 1-d vector for operand #2");
    let result = result_type(ir, op);
    check_lanes(ir, op, "result", result, &[lanes(ir, left), lanes(ir, right)].concat(), right)?;
    require!(ir, op, accumulators == 0 || accumulator == result, "expected operand #3 of same type as result type");
    check_kind(ir, op, result)
}

pub fn reduction(ir: &Ir, op: Op) -> Result<()> {
    let [source, accumulator] = group_types(ir, op);
    let fits = [Type::NONE, result_type(ir, op)].contains(&accumulator);
    require!(ir, op, fits, "failed to verify that dest and acc have the same type");
    require!(ir, op, rank(ir, source) <= 1, "unsupported reduction rank: {}", rank(ir, source));
    check_lanes(ir, op, "result", result_type(ir, op), &[], source)?;
    check_kind(ir, op, source)
}

fn check_reduced(ir: &Ir, op: Op, what: &str, dims: &[i64]) -> Result<()> {
    let [source, reduced] = group_types(ir, op);
    let dims = distinct_dims(dims, rank(ir, source));
    let dims = dims.ok_or_else(|| ir.op_error(op, "reduction dimensions must be distinct and below the rank"))?;
    check_lanes(ir, op, what, reduced, &without(&lanes(ir, source), &dims), source)
}

pub fn multi_reduction(ir: &Ir, op: Op) -> Result<()> {
    check_reduced(ir, op, "destination", &integers(ir, op, "reduction_dims"))
}

pub fn scan(ir: &Ir, op: Op) -> Result<()> {
    let dim = ir.property(op, "reduction_dim").and_then(|dim| ir.as_i64(dim)).unwrap_or_default();
    check_reduced(ir, op, "initial value", &[dim])?;
    check_kind(ir, op, result_type(ir, op))
}
