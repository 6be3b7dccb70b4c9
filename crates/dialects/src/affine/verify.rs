//! Verifiers of the `affine` dialect.

use std::iter::once;

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result, Type, Value};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::subscripts::Values;
use mlirite_core::verify::require;

use super::scope::check_inputs;
use super::syntax::{DMA_MAPS, PARALLEL_BOUNDS};
use crate::shaped::checks::{
    CheckRow, attach_checks, body_argument_types, dynamic_count, group_sizes, have_same_element, rank, result_type,
};
use crate::shaped::maps::Map;
use crate::shaped::{integers, is_memref, operand_groups};

const SIGNATURES: [CheckRow; 2] =
    [(&["apply", "min", "max"], application), (&["delinearize_index", "linearize_index"], basis)];

const SURROUNDINGS: [CheckRow; 7] = [
    (&["load", "vector_load", "prefetch"], load),
    (&["store", "vector_store"], store),
    (&["dma_start", "dma_wait"], dma),
    (&["for"], for_loop),
    (&["if"], conditional),
    (&["parallel"], parallel),
    (&["yield"], yield_op),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, &SIGNATURES, &SURROUNDINGS);
}

fn application(ir: &Ir, op: Op) -> Result<()> {
    let map = Map::named(ir, op, "map");
    let fault = "operand count and affine map dimension and symbol count must match";
    require!(ir, op, ir.operands(op).len() == map.inputs(), "{fault}");
    if ir.op_name_text(op) == "affine.apply" {
        require!(ir, op, map.results.len() == 1, "mapping must produce one value");
    }
    require!(ir, op, !map.results.is_empty(), "affine map expect at least one result");
    Ok(())
}

fn basis(ir: &Ir, op: Op) -> Result<()> {
    let (basis, [inputs, dynamic]) = (integers(ir, op, "static_basis"), group_sizes(ir, op));
    let indices = if ir.op_name_text(op) == "affine.linearize_index" { inputs } else { ir.results(op).len() };
    let fault = "should have an index for each basis element and up to one extra index";
    require!(ir, op, indices == basis.len() || indices == basis.len() + 1, "{fault}");
    require!(ir, op, dynamic == dynamic_count(&basis), "mismatch between dynamic and static basis");
    let is_positive = basis.iter().all(|size| *size > 0 || *size == DYNAMIC);
    let may_be_empty = ir.op_name_text(op) == "affine.linearize_index";
    require!(ir, op, is_positive || may_be_empty, "no basis element may be statically non-positive");
    Ok(())
}

/// Takes a memref and the inputs of the map called `name` from `operands`, and returns the memref's type.
fn check_place(ir: &Ir, op: Op, name: &str, operands: &mut impl Iterator<Item = Value>) -> Result<Type> {
    let (map, memref) = (Map::named(ir, op, name), operands.next().map_or(Type::NONE, |base| ir.type_of(base)));
    require!(ir, op, is_memref(ir, memref), "expected an operand of memref type");
    require!(ir, op, map.results.len() == rank(ir, memref), "affine map num results must equal memref rank");
    let inputs: Values = operands.take(map.inputs()).collect();
    require!(ir, op, inputs.len() == map.inputs(), "expects as many subscripts as affine map inputs");
    check_inputs(ir, op, &inputs, inputs.len()).map(|()| memref)
}

fn check_access(ir: &Ir, op: Op, mut operands: impl Iterator<Item = Value>, value: Option<Type>) -> Result<()> {
    let memref = check_place(ir, op, "map", &mut operands)?;
    require!(ir, op, operands.next().is_none(), "expects as many subscripts as affine map inputs");
    let moves_vector = ir.op_name_text(op).starts_with("affine.vector_");
    let fits =
        |value| if moves_vector { have_same_element(ir, memref, value) } else { ir.element_or_self(memref) == value };
    require!(ir, op, value.is_none_or(fits), "value type must match element type of memref");
    Ok(())
}

fn load(ir: &Ir, op: Op) -> Result<()> {
    check_access(ir, op, ir.operands(op), ir.result_types(op).next())
}

fn store(ir: &Ir, op: Op) -> Result<()> {
    check_access(ir, op, ir.operands(op).skip(1), ir.operand_types(op).next())
}

fn dma(ir: &Ir, op: Op) -> Result<()> {
    let (mut operands, is_wait) = (ir.operands(op), ir.op_name_text(op) == "affine.dma_wait");
    for name in &DMA_MAPS[if is_wait { 2 } else { 0 }..] {
        require!(
            ir,
            op,
            ir.attribute(op, name).is_some_and(|map| Map::of(ir, map).is_some()),
            "requires attribute '{name}'"
        );
        check_place(ir, op, name, &mut operands)?;
    }
    require!(ir, op, operands.len() == 1 || operands.len() == 3 && !is_wait, "incorrect number of operands");
    Ok(())
}

fn check_map_operands(ir: &Ir, op: Op, map: Map<'_>, inputs: &[Value]) -> Result<()> {
    require!(ir, op, inputs.len() == map.inputs(), "operand count and dimension and symbol count must match");
    check_inputs(ir, op, inputs, map.dims)
}

fn for_loop(ir: &Ir, op: Op) -> Result<()> {
    let [lower, upper, initial] = operand_groups(ir, op);
    for (side, name, inputs) in [("lower", "lowerBoundMap", lower), ("upper", "upperBoundMap", upper)] {
        let map = Map::named(ir, op, name);
        require!(ir, op, !map.results.is_empty(), "expected {side} bound map to have at least one result");
        check_map_operands(ir, op, map, &inputs)?;
    }
    let carries_results = initial.iter().map(|value| ir.type_of(*value)).eq(ir.result_types(op));
    require!(ir, op, carries_results, "mismatch between the loop-carried values and results");
    let has_arguments = once(Type::INDEX).chain(ir.result_types(op)).eq(body_argument_types(ir, op));
    require!(ir, op, has_arguments, "expected body to have an index argument and one for each result");
    Ok(())
}

fn conditional(ir: &Ir, op: Op) -> Result<()> {
    let has_else = ir.regions(op).get(1).is_some_and(|region| ir.entry_block(*region).is_some());
    require!(ir, op, has_else || result_type(ir, op) == Type::NONE, "must have an else block if defining values");
    check_map_operands(ir, op, Map::named(ir, op, "condition"), &ir.operands(op).collect::<Values>())
}

fn parallel(ir: &Ir, op: Op) -> Result<()> {
    let (loops, mut operands) = (body_argument_types(ir, op).len(), ir.operands(op));
    let fault = "the numbers of region arguments, of bounds and of steps must all match";
    require!(ir, op, integers(ir, op, "steps").len() == loops, "{fault}");
    for bounds in PARALLEL_BOUNDS {
        let (map, sizes): (_, Vec<usize>) =
            (Map::named(ir, op, bounds.map), bounds.group_sizes(ir, op).take(loops + 1).collect());
        require!(ir, op, sizes.len() == loops, "{fault}");
        let are_grouped = !sizes.contains(&0) && sizes.iter().sum::<usize>() == map.results.len();
        require!(ir, op, are_grouped, "expected the results of {} to be split among the loops", bounds.map);
        check_inputs(ir, op, &operands.by_ref().take(map.inputs()).collect::<Values>(), map.dims)?;
    }
    require!(ir, op, operands.len() == 0, "operand count and dimension and symbol count must match");
    let has_reductions = integers(ir, op, "reductions").len() == ir.results(op).len();
    require!(ir, op, has_reductions, "a reduction must be specified for each output");
    Ok(())
}

fn yield_op(ir: &Ir, op: Op) -> Result<()> {
    let Some(parent) = ir.parent_op(op) else { return Ok(()) };
    let is_affine = matches!(ir.op_name_text(parent), "affine.if" | "affine.for" | "affine.parallel");
    require!(ir, op, is_affine, "only terminates affine.if/for/parallel regions");
    let has_count = ir.results(parent).len() == ir.operands(op).len();
    require!(ir, op, has_count, "parent of yield must have same number of results as the yield operands");
    require!(
        ir,
        op,
        ir.result_types(parent).eq(ir.operand_types(op)),
        "types mismatch between yield op and its parent"
    );
    Ok(())
}
