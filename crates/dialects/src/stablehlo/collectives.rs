//! Ops through which the processes of a program exchange tensors.

use mlirite_core::ir::{AttrKind, DYNAMIC, HashSet, Ir, Op, Result, Signedness, SymbolTables, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::nested::parameters_of;
use mlirite_core::verify::require;

use super::checker::{Checker, Matrix, check};
use super::elements::Elements;
use super::regions::{check_accumulators, check_scalar_reducer};
use super::tensors::{Tensor, plain_tensor};
use super::typing::{Typing, infer_operand_types};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{
    AllGatherOp, AllReduceOp, AllToAllOp, CollectiveBroadcastOp, CollectivePermuteOp, CollectiveReduceOp,
    CrossReplicaSumOp, PartitionIdOp, ReduceScatterOp, ReplicaIdOp,
};
use crate::shaped::checks::size_text;

const GROUPS: &str = AllReduceOp::REPLICA_GROUPS;
const REDUCTIONS: [&str; 2] = [AllReduceOp::NAME, CollectiveReduceOp::NAME];

pub(super) fn attach(dialect: &DialectDefinition) {
    let usual = Typing::over(Elements::USUAL);
    let unchanged = usual.infers(infer_operand_types);
    usual.checks(verify_all_gather).attach(dialect, &[AllGatherOp::NAME]);
    usual.infers_shapes(infer_reduction).checks(verify_reduction).attach(dialect, &REDUCTIONS);
    usual.checks(verify_reduce_scatter).attach(dialect, &[ReduceScatterOp::NAME]);
    usual.infers(infer_all_to_all).attach(dialect, &[AllToAllOp::NAME]);
    usual.infers_baseline(infer_operand_types).attach(dialect, &[CrossReplicaSumOp::NAME]);
    usual.infers(infer_id).attach(dialect, &[PartitionIdOp::NAME, ReplicaIdOp::NAME]);
    unchanged.checks(verify_broadcast).attach(dialect, &[CollectiveBroadcastOp::NAME]);
    unchanged.checks(verify_permute).attach(dialect, &[CollectivePermuteOp::NAME]);
    let others = [AllGatherOp::NAME, AllToAllOp::NAME, CollectiveBroadcastOp::NAME, ReduceScatterOp::NAME];
    for name in REDUCTIONS.into_iter().chain(others) {
        dialect.hooks_of(name).verify_symbol_uses(verify_mesh_exists);
    }
}

fn infer_id(it: Checker<'_>) -> Result<Vec<Type>> {
    Ok(vec![plain_tensor(it.ir, &[], Type::integer(32, Signedness::Unsigned))])
}

fn verify_mesh_exists(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let &[Some(mesh), _] = parameters_of(ir, ir.property(op, GROUPS)) else { return Ok(()) };
    let exists = !matches!(ir.attr(mesh), AttrKind::SymbolRef { .. }) || tables.lookup_from(ir, op, mesh).is_some();
    require!(ir, op, exists, "has replica groups over the mesh {}, which does not exist", ir.attr_text(mesh));
    Ok(())
}

/// The ids in each group; `None` if the axes of a mesh give the groups.
fn groups(it: Checker<'_>) -> Result<Option<Matrix>> {
    if let Some(ids) = it.matrix(GROUPS)? {
        return Ok(Some(ids));
    }
    let (ir, given) = (it.ir, it.attr(GROUPS).map(|attr| it.ir.attr(attr)));
    let (mesh, axes) = match given {
        Some(AttrKind::Dialect { name, parameters: &[Some(mesh), Some(axes)] })
            if ir.name_text(name) == "stablehlo.replica_group_mesh_axes" =>
        {
            (mesh, axes)
        }
        _ => return Err(it.error("expects replica groups to be a matrix of ids, or the axes of a mesh")),
    };
    match ir.attr(mesh) {
        AttrKind::SymbolRef { .. } => {}
        AttrKind::Dialect { name, parameters: &[Some(known), _] } if ir.name_text(name) == "stablehlo.mesh" => {
            let names =
                |axes| ir.as_array(axes).into_iter().flatten().map(|axis| parameters_of(ir, Some(*axis)).first());
            let known: HashSet<_> = names(known).collect();
            check!(
                it,
                names(axes).all(|name| known.contains(&name)),
                "has replica groups over an axis that the mesh lacks"
            );
        }
        _ => return Err(it.error("expects the mesh of its replica groups to be a mesh or a symbol")),
    }
    Ok(None)
}

fn check_distinct(it: Checker<'_>, what: &str, ids: impl Iterator<Item = i64>) -> Result<Vec<i64>> {
    let mut ids: Vec<i64> = ids.collect();
    ids.sort_unstable();
    let are_distinct = ids.first().is_none_or(|least| *least >= 0) && ids.is_sorted_by(|left, right| left < right);
    check!(it, are_distinct, "expects {what} to be distinct and not negative");
    Ok(ids)
}

/// Each process is in one group. Only the groups of the [`REDUCTIONS`] may differ in size: -1 pads the short ones.
fn check_partition(it: Checker<'_>) -> Result<Option<Matrix>> {
    let uses_global_ids = it.attr(AllReduceOp::USE_GLOBAL_DEVICE_IDS).is_some();
    if uses_global_ids {
        let channel = parameters_of(it.ir, it.attr(AllReduceOp::CHANNEL_HANDLE)).first();
        let channel = channel.and_then(|handle| it.ir.as_i64((*handle)?)).unwrap_or(0);
        // The specification wants a positive one for `all_gather` too, but jaxlib and IREE do not.
        let fits = channel > 0 || (channel == 0 && it.is(AllGatherOp::NAME));
        check!(it, fits, "expects a positive channel id, since it uses global device ids");
    }
    let Some(groups) = groups(it)? else { return Ok(None) };
    check!(
        it,
        !(uses_global_ids && groups.numbers.is_empty()),
        "expects replica groups, since it uses global device ids"
    );
    let ids = groups.numbers.iter().copied().filter(|id| *id != -1 || !REDUCTIONS.iter().any(|name| it.is(name)));
    let ids = check_distinct(it, "the ids in replica groups", ids)?;
    if let Some((missing, _)) = (0..).zip(ids).find(|(wanted, id)| wanted != id) {
        return Err(it.error(format_args!("has no replica group with the id {missing}")));
    }
    Ok(Some(groups))
}

/// `result` has the shape of `input` but in the dimension that the property `name` gives. Gives their sizes there.
fn check_resized(it: Checker<'_>, name: &str, input: Tensor<'_>, result: Tensor<'_>) -> Result<[i64; 2]> {
    let (dim, mut shape) = (it.dim(name, input.rank())?, input.shape.to_vec());
    shape[dim] = DYNAMIC;
    it.check_shape("a result", result, &shape)?;
    Ok([input.shape[dim], result.shape[dim]])
}

fn verify_all_gather(it: Checker<'_>) -> Result<()> {
    check_partition(it)?;
    check!(it, it.operand_types.len() == it.result_types.len(), "requires the same number of operands and results");
    for (input, result) in it.all_operands().into_iter().zip(it.result_types) {
        let [part, whole] = check_resized(it, AllGatherOp::ALL_GATHER_DIM, input, it.tensor(*result))?;
        let divides = part != 0 && (part == DYNAMIC || whole == DYNAMIC || whole % part == 0);
        check!(it, divides, "cannot gather parts of size {part} into a dimension of size {}", size_text(whole));
        it.check_element("a result", it.tensor(*result), input.element)?;
    }
    Ok(())
}

/// The operands that have a result share one computation.
fn check_computation(it: Checker<'_>) -> Result<()> {
    let inputs = it.all_operands().into_iter().take(it.result_types.len());
    let accumulators = inputs.map(|input| Ok(check_scalar_reducer(it, 0, &[input])?[0]));
    check_accumulators(it, &accumulators.collect::<Result<Vec<_>>>()?)
}

/// With a dynamic root, the last operand says which process gets each result.
fn infer_reduction(it: Checker<'_>) -> Result<Vec<Type>> {
    let mut inputs = it.operand_types.to_vec();
    let roots = inputs.pop_if(|_| it.attr(CollectiveReduceOp::HAS_DYNAMIC_ROOT).is_some());
    check!(it, !inputs.is_empty() || it.is(AllReduceOp::NAME), "expects at least one input");
    roots.map_or(Ok(()), |roots| it.check("roots", it.tensor(roots), &[inputs.len() as i64], Type::I32))?;
    Ok(inputs)
}

fn verify_reduction(it: Checker<'_>) -> Result<()> {
    check_partition(it)?;
    check_computation(it)
}

fn verify_reduce_scatter(it: Checker<'_>) -> Result<()> {
    check_partition(it)?;
    let [whole, part] = check_resized(it, ReduceScatterOp::SCATTER_DIMENSION, it.operands::<1>()[0], it.result())?;
    let divides = whole == DYNAMIC || part == DYNAMIC || (whole > 0 && part > 0 && whole % part == 0);
    check!(it, divides, "cannot scatter a dimension of size {whole} into parts of size {part}");
    check_computation(it)
}

fn infer_all_to_all(it: Checker<'_>) -> Result<Vec<Type>> {
    let count = it.integer(AllToAllOp::SPLIT_COUNT).unwrap_or(1);
    check!(it, count > 0, "expects a positive split_count, but got {count}");
    let fits = check_partition(it)?.is_none_or(|groups| groups.rows > 0 && groups.columns == count);
    check!(it, fits, "expects replica groups of {count} ids each");
    let exchange = |input: Tensor<'_>| {
        let (split, mut extents) = (it.dim(AllToAllOp::SPLIT_DIMENSION, input.rank())?, input.extents());
        let joined = it.dim(AllToAllOp::CONCAT_DIMENSION, input.rank())?;
        let divides = input.shape[split] == DYNAMIC || input.shape[split] % count == 0;
        check!(it, divides, "cannot split dimension {split} into {count} parts");
        extents[split] = extents[split].map(|size| Ok(size / count))?;
        extents[joined] = extents[joined].map(|size| it.size(i128::from(size) * i128::from(count)))?;
        input.with_extents(&extents)
    };
    it.all_operands().into_iter().map(exchange).collect()
}

fn verify_broadcast(it: Checker<'_>) -> Result<()> {
    let ids = groups(it)?.into_iter().flat_map(|groups| groups.numbers);
    check_distinct(it, "the ids in replica groups", ids).map(drop)
}

fn verify_permute(it: Checker<'_>) -> Result<()> {
    let Some(pairs) = it.matrix(CollectivePermuteOp::SOURCE_TARGET_PAIRS)? else { return Ok(()) };
    check!(it, pairs.columns == 2, "expects source_target_pairs to have two columns");
    for (column, what) in ["the sources", "the targets"].into_iter().enumerate() {
        check_distinct(it, what, pairs.numbers.iter().copied().skip(column).step_by(2))?;
    }
    Ok(())
}
