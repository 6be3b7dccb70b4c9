//! Patterns for any region branch: they replace a forwarded value that is always the same, merge those that are equal,
//! and drop those that nothing reads.

use mlirite_core::ir::{Block, HashMap, HashSet, Ir, Op, Result, Use, Value, ValueOwner};
use mlirite_core::rewrite::{RegionBranchOpInterface, RegionSuccessor, Rewriter};
use smallvec::SmallVec;

use super::Values;
use crate::hooks::NativePattern;
use crate::ops::scf::WhileOp;

/// The op's `own` patterns, and then those of this file.
pub(super) fn patterns_after<V: Into<Op>>(
    own: &[(&'static str, NativePattern<V>)],
) -> Vec<(&'static str, NativePattern<V>)> {
    let shared: [(&str, NativePattern<V>); 3] = [
        ("scf.forward-invariant", |rw, op| forward_invariants(rw, op.into())),
        ("scf.merge-duplicate-results", |rw, op| merge_duplicates(rw, op.into())),
        ("scf.drop-unused-results", |rw, op| drop_unused(rw, op.into())),
    ];
    [own, &shared].concat()
}

/// One position along the edges of an op: each target takes the value of some source.
#[derive(Clone, Default)]
struct Forwarded {
    /// Operands of the op or of its terminators.
    sources: SmallVec<[Use; 2]>,
    /// Results of the op or arguments of its entry blocks.
    targets: SmallVec<[Value; 2]>,
}

/// In this dialect, two sources have either the same successors or none in common.
fn forwarded_values(ir: &Ir, op: Op) -> Result<Vec<Forwarded>> {
    let interface = ir.hook_of::<RegionBranchOpInterface>(op).expect("these patterns are for region branches");
    let mut edges = interface.edges(ir, op)?.unwrap_or_default();
    edges.retain(|edge| !edge.operands.is_empty());
    // Each successor that was met, with the position of its first input in `all`.
    let (mut all, mut starts) = (Vec::<Forwarded>::new(), SmallVec::<[(&RegionSuccessor, usize); 3]>::new());
    for from_one in edges.chunk_by(|first, second| first.source == second.source) {
        let first = &from_one[0];
        let start = starts.iter().find(|it| *it.0 == first.successor).map_or(all.len(), |it| it.1);
        if start == all.len() {
            all.resize(start + first.operands.len(), Forwarded::default());
            for edge in from_one {
                starts.push((&edge.successor, start));
                let inputs = edge.successor.input_values(ir, op);
                all[start..].iter_mut().zip(inputs).for_each(|(it, input)| it.targets.push(input));
            }
        }
        all[start..].iter_mut().zip(first.operands).for_each(|(it, operand)| it.sources.push(operand));
    }
    Ok(all)
}

/// The values from outside that reach a position.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Nothing,
    Only(Value),
    Several,
}

fn forward_invariants(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.results(op).is_empty() && rw.cast::<WhileOp>(op).is_none() {
        return Ok(false);
    }
    let all = forwarded_values(rw, op)?;
    // A position that starts from a value made inside the op, as most do, is not invariant.
    let is_computed =
        |source: &Use| rw.defining_op(rw.used_value(*source)).is_some_and(|it| rw.parent_op(it) == Some(op));
    if all.iter().all(|forwarded| forwarded.sources.iter().any(is_computed)) {
        return Ok(false);
    }
    let targets = all.iter().enumerate().flat_map(|(index, it)| it.targets.iter().map(move |target| (*target, index)));
    let position_of: HashMap<Value, usize> = targets.collect();
    let (mut readers, mut pending) = (vec![Vec::new(); all.len()], Vec::new());
    for (index, forwarded) in all.iter().enumerate() {
        for value in forwarded.sources.iter().map(|source| rw.used_value(*source)) {
            match position_of.get(&value) {
                Some(&source) => readers[source].push(index),
                None => pending.push((index, Reach::Only(value))),
            }
        }
    }
    let mut reaches = vec![Reach::Nothing; all.len()];
    while let Some((index, reach)) = pending.pop() {
        if reaches[index] != reach && reaches[index] != Reach::Several {
            reaches[index] = if reaches[index] == Reach::Nothing { reach } else { Reach::Several };
            pending.extend(readers[index].iter().map(|reader| (*reader, reaches[index])));
        }
    }
    let mut changed = false;
    for (forwarded, reach) in all.iter().zip(reaches) {
        let Reach::Only(value) = reach else { continue };
        for &target in &forwarded.targets {
            if rw.is_used(target) && !rw.is_defined_inside(value, op) {
                rw.replace_all_uses(target, value);
                changed = true;
            }
        }
    }
    Ok(changed)
}

fn merge_duplicates(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.results(op).len() < 2 && rw.cast::<WhileOp>(op).is_none() {
        return Ok(false);
    }
    let all = forwarded_values(rw, op)?;
    let mut first_with = HashMap::<SmallVec<[(Op, Value); 2]>, &Forwarded>::new();
    let mut replacements = Vec::new();
    for forwarded in all.iter().filter(|forwarded| !forwarded.sources.is_empty()) {
        let carried = forwarded.sources.iter().map(|source| (rw.user(*source), rw.used_value(*source))).collect();
        let first = first_with.entry(carried).or_insert(forwarded);
        replacements
            .extend(forwarded.targets.iter().zip(&first.targets).filter(|(old, new)| old != new && rw.is_used(**old)));
    }
    replacements.iter().for_each(|(old, new)| rw.replace_all_uses(**old, **new));
    Ok(!replacements.is_empty())
}

fn drop_unused(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    // Only an `scf.while` forwards values that end in no result.
    if rw.results(op).all(|result| rw.is_used(result)) && rw.cast::<WhileOp>(op).is_none() {
        return Ok(false);
    }
    let mut dead = forwarded_values(rw, op)?;
    dead.retain(|forwarded| !forwarded.targets.iter().any(|target| rw.is_used(*target)));
    if dead.is_empty() {
        return Ok(false);
    }
    let sources = || dead.iter().flat_map(|forwarded| forwarded.sources.iter().copied());
    let (dropped, mut seen): (HashSet<Use>, _) = (sources().collect(), HashSet::new());
    let users: Vec<Op> = sources().map(|source| rw.user(source)).filter(|user| seen.insert(*user)).collect();
    for user in users {
        let kept: Values =
            rw.operand_uses(user).filter(|it| !dropped.contains(it)).map(|it| rw.used_value(it)).collect();
        rw.set_operands(user, &kept);
    }
    let mut keeps_result = vec![true; rw.results(op).len()];
    let mut keeps_argument = Vec::<(Block, Vec<bool>)>::new();
    for &target in dead.iter().flat_map(|forwarded| &forwarded.targets) {
        match rw.owner(target) {
            ValueOwner::Argument(block, index) => {
                let position = keeps_argument.iter().position(|(other, _)| *other == block).unwrap_or_else(|| {
                    keeps_argument.push((block, vec![true; rw.arguments(block).len()]));
                    keeps_argument.len() - 1
                });
                keeps_argument[position].1[index] = false;
            }
            ValueOwner::Result(_, index) => keeps_result[index] = false,
            ValueOwner::Placeholder | ValueOwner::Erased => {}
        }
    }
    keeps_argument.iter().try_for_each(|(block, keep)| rw.retain_arguments(*block, keep))?;
    if keeps_result.contains(&false) {
        rw.retain_results(op, &keeps_result)?;
    }
    Ok(true)
}
