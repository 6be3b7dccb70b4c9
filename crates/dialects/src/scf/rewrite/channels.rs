//! Patterns for any op whose values flow along channels: they forward a value that is always the same, merge
//! channels that carry the same values, and drop those that nothing reads.

use mlirite_core::ir::{Block, HashMap, HashSet, Ir, Op, Result, Use, Value, ValueOwner};
use mlirite_core::rewrite::{Channel, NativePattern, RegionFlow, Rewriter};
use mlirite_core::schema::DialectDefinition;
use smallvec::SmallVec;

use super::Values;

/// Attaches `flow`, and the patterns that follow from it after the op's `own`.
pub(super) fn attach(dialect: &DialectDefinition, name: &str, flow: RegionFlow, own: &[(&str, NativePattern)]) {
    let shared: [(&str, NativePattern); 3] = [
        ("scf.forward-invariant", forward_invariants),
        ("scf.merge-duplicate-results", merge_duplicates),
        ("scf.drop-unused-results", drop_unused),
    ];
    dialect.attach_to_op(name, flow);
    dialect.attach_patterns(name, &[own, &shared].concat());
}

/// The channels of an op whose results are the operands of whichever `scf.yield` ends it.
pub(super) fn of_yields(ir: &Ir, op: Op) -> Vec<Channel> {
    let terminators = ir.regions(op).iter().flat_map(|region| ir.blocks(*region)).filter_map(|block| ir.last_op(block));
    let yields: SmallVec<[Op; 2]> = terminators.filter(|terminator| ir.is_a(*terminator, "scf.yield")).collect();
    let channel = |(index, result)| Channel {
        sources: yields.iter().map(|it| ir.operand_uses(*it).at(index)).collect(),
        targets: [result].into_iter().collect(),
    };
    ir.results(op).enumerate().map(channel).collect()
}

fn channels(ir: &Ir, op: Op) -> Vec<Channel> {
    ir.hook_of::<RegionFlow>(op).map_or_else(Vec::new, |flow| (flow.channels)(ir, op))
}

/// The values from outside the channels that reach one.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Nothing,
    Only(Value),
    Several,
}

fn forward_invariants(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let channels = channels(rw, op);
    // A channel that starts from a value made inside the op, as most do, is not invariant.
    let is_computed =
        |source: &Use| rw.defining_op(rw.used_value(*source)).is_some_and(|it| rw.parent_op(it) == Some(op));
    if channels.iter().all(|channel| channel.sources.iter().any(is_computed)) {
        return Ok(false);
    }
    let targets =
        channels.iter().enumerate().flat_map(|(index, it)| it.targets.iter().map(move |target| (*target, index)));
    let channel_of: HashMap<Value, usize> = targets.collect();
    let (mut readers, mut pending) = (vec![Vec::new(); channels.len()], Vec::new());
    for (index, channel) in channels.iter().enumerate() {
        for value in channel.sources.iter().map(|source| rw.used_value(*source)) {
            match channel_of.get(&value) {
                Some(&source) => readers[source].push(index),
                None => pending.push((index, Reach::Only(value))),
            }
        }
    }
    let mut reaches = vec![Reach::Nothing; channels.len()];
    while let Some((index, reach)) = pending.pop() {
        if reaches[index] != reach && reaches[index] != Reach::Several {
            reaches[index] = if reaches[index] == Reach::Nothing { reach } else { Reach::Several };
            pending.extend(readers[index].iter().map(|reader| (*reader, reaches[index])));
        }
    }
    let mut changed = false;
    for (channel, reach) in channels.iter().zip(reaches) {
        let Reach::Only(value) = reach else { continue };
        for &target in &channel.targets {
            if rw.is_used(target) && !rw.is_defined_inside(value, op) {
                rw.replace_all_uses(target, value);
                changed = true;
            }
        }
    }
    Ok(changed)
}

fn merge_duplicates(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    if rw.results(op).len() < 2 && !rw.is_a(op, "scf.while") {
        return Ok(false);
    }
    let channels = channels(rw, op);
    let mut first_with = HashMap::<SmallVec<[(Op, Value); 2]>, &Channel>::new();
    let mut replacements = Vec::new();
    for channel in channels.iter().filter(|channel| !channel.sources.is_empty()) {
        let carried = channel.sources.iter().map(|source| (rw.user(*source), rw.used_value(*source))).collect();
        let first = first_with.entry(carried).or_insert(channel);
        replacements
            .extend(channel.targets.iter().zip(&first.targets).filter(|(old, new)| old != new && rw.is_used(**old)));
    }
    replacements.iter().for_each(|(old, new)| rw.replace_all_uses(**old, **new));
    Ok(!replacements.is_empty())
}

fn drop_unused(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    // Only an `scf.while` has channels that end in no result.
    if rw.results(op).all(|result| rw.is_used(result)) && !rw.is_a(op, "scf.while") {
        return Ok(false);
    }
    let mut dead = channels(rw, op);
    dead.retain(|channel| !channel.targets.iter().any(|target| rw.is_used(*target)));
    if dead.is_empty() {
        return Ok(false);
    }
    let sources = || dead.iter().flat_map(|channel| channel.sources.iter().copied());
    let (dropped, mut seen): (HashSet<Use>, _) = (sources().collect(), HashSet::new());
    let users: Vec<Op> = sources().map(|source| rw.user(source)).filter(|user| seen.insert(*user)).collect();
    for user in users {
        let kept: Values =
            rw.operand_uses(user).filter(|it| !dropped.contains(it)).map(|it| rw.used_value(it)).collect();
        rw.set_operands(user, &kept);
    }
    let mut keeps_result = vec![true; rw.results(op).len()];
    let mut keeps_argument = Vec::<(Block, Vec<bool>)>::new();
    for &target in dead.iter().flat_map(|channel| &channel.targets) {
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
