//! The checks of where a construct may stand, and of what it may hold.

use mlirite_core::ir::{HashSet, Ir, Op, Result, Traits, Value};
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::verify::require;

use crate::children::children;
use crate::clauses::*;
use crate::ops::omp::*;

const WRAPPERS: &[&str] =
    &[DistributeOp::NAME, LoopOp::NAME, SimdOp::NAME, TaskloopOp::NAME, WorkshareLoopWrapperOp::NAME, WsloopOp::NAME];

pub(super) const CHECKS: &[(&str, Check)] = &[
    ("distribute loop simd taskloop workshare.loop_wrapper wsloop", verify_wrapper),
    ("cancel cancellation_point", verify_cancellation),
    ("ordered ordered.region", verify_ordered),
    ("canonical_loop", |ir, op| {
        let fits = types(ir, arguments(ir, op, 0)) == types(ir, &group(ir, op, "tripCount"));
        require!(
            ir,
            op,
            fits || children(ir, op, 0).next().is_none(),
            "expects one argument, of the trip count's type"
        );
        Ok(())
    }),
    ("loop_nest", verify_nest),
    ("new_cli", verify_handle),
    ("parallel", verify_parallel),
    ("scan", |ir, op| {
        let scans = |name| enclosing(ir, op, &[name]).is_some_and(|it| case(ir, it, "reduction_mod") == Some("inscan"));
        require!(ir, op, scans(WsloopOp::NAME) || scans(SimdOp::NAME), "must be in a loop with an 'inscan' reduction");
        Ok(())
    }),
    ("sections", |ir, op| {
        let fits = children(ir, op, 0).all(|it| is(ir, Some(it), &[SectionOp::NAME, TerminatorOp::NAME]));
        require!(ir, op, fits, "expected omp.section op or terminator op inside region");
        Ok(())
    }),
    ("target", verify_target),
    ("teams", |ir, op| {
        let fits = is(ir, ir.parent_op(op), &[TargetOp::NAME]) || enclosing_construct(ir, op).is_none();
        require!(ir, op, fits, "must be directly in an omp.target, or in no OpenMP construct");
        Ok(())
    }),
    ("tile", verify_tile),
    ("workdistribute", |ir, op| {
        require!(ir, op, is(ir, ir.parent_op(op), &[TeamsOp::NAME]), "must be directly in an omp.teams");
        require!(ir, op, count_children(ir, op, TerminatorOp::NAME) == 1, "must have exactly one omp.terminator");
        let fits = !ir.walk_loaded(op).any(|it| is(ir, Some(it), &[BarrierOp::NAME, ParallelOp::NAME, TeamsOp::NAME]));
        require!(ir, op, fits, "must hold no omp.barrier, omp.parallel or omp.teams");
        Ok(())
    }),
    ("workshare.loop_wrapper", |ir, op| {
        require!(ir, op, enclosing(ir, op, &[WorkshareOp::NAME]).is_some(), "must be nested in an omp.workshare");
        Ok(())
    }),
];

fn is_openmp(ir: &Ir, op: Op) -> bool {
    ir.op_info(op).dialect() == "omp"
}

fn enclosing_construct(ir: &Ir, op: Op) -> Option<Op> {
    ir.ancestors(op).skip(1).find(|it| is_openmp(ir, *it))
}

fn count_children(ir: &Ir, op: Op, name: &str) -> usize {
    children(ir, op, 0).filter(|it| ir.op_name_text(*it) == name).count()
}

fn is_composite(ir: &Ir, op: Op) -> bool {
    ir.attribute(op, "omp.composite").is_some()
}

fn require_composite(ir: &Ir, op: Op, is_part: bool) -> Result<()> {
    require!(ir, op, is_composite(ir, op) || !is_part, "is part of a composite construct, but lacks 'omp.composite'");
    require!(ir, op, !is_composite(ir, op) || is_part, "has 'omp.composite', but is no part of a composite construct");
    Ok(())
}

fn verify_wrapper(ir: &Ir, op: Op) -> Result<()> {
    let &[inner] = &children(ir, op, 0).take(2).collect::<Vec<_>>()[..] else {
        return Err(ir.op_error(op, "loop wrapper does not contain exactly one nested op"));
    };
    let (name, parent) = (ir.op_name_text(op), ir.parent_op(op));
    let (is_wrapped, wraps) = (is(ir, parent, WRAPPERS), ir.op_name_text(inner) != LoopNestOp::NAME);
    let is_parallel = is(ir, parent, &[ParallelOp::NAME]) && parent.is_some_and(|it| is_composite(ir, it));
    let allowed: &[&str] = match name {
        DistributeOp::NAME if is_parallel => &[SimdOp::NAME, WsloopOp::NAME],
        DistributeOp::NAME | TaskloopOp::NAME | WsloopOp::NAME => &[SimdOp::NAME],
        _ => &[],
    };
    require!(ir, op, !wraps || is(ir, Some(inner), allowed), "cannot wrap '{}' here", ir.op_name_text(inner));
    match name {
        DistributeOp::NAME | TaskloopOp::NAME => require_composite(ir, op, wraps),
        SimdOp::NAME | WsloopOp::NAME => require_composite(ir, op, wraps || is_wrapped),
        _ => Ok(()),
    }
}

fn verify_nest(ir: &Ir, op: Op) -> Result<()> {
    let counters = types(ir, arguments(ir, op, 0));
    require!(ir, op, has(ir, op, "loop_lower_bounds"), "must represent at least one loop");
    let fits = ir.operand_types(op).eq(counters.repeat(3));
    require!(ir, op, fits, "expects an argument for each loop, of the type of its bounds and its step");
    let fits = number(ir, op, "collapse_num_loops").is_none_or(|it| it as u64 <= counters.len() as u64);
    require!(ir, op, fits, "collapse value is larger than the number of loops");
    let fits = numbers(ir, ir.property(op, "tile_sizes")).len() <= counters.len();
    require!(ir, op, fits, "has more tile sizes than loops");
    require!(ir, op, is(ir, ir.parent_op(op), WRAPPERS), "expects parent op to be a loop wrapper");
    Ok(())
}

fn verify_parallel(ir: &Ir, op: Op) -> Result<()> {
    let distributes = count_children(ir, op, DistributeOp::NAME) > 0;
    let constructs = children(ir, op, 0).filter(|it| is_openmp(ir, *it) && !ir.has_trait(*it, Traits::TERMINATOR));
    require!(ir, op, !distributes || constructs.count() == 1, "must hold no OpenMP op beside its omp.distribute");
    require_composite(ir, op, distributes)
}

/// MLIR also asks that the constructs which use a `host_eval` argument make up the whole kernel.
fn verify_target(ir: &Ir, op: Op) -> Result<()> {
    require!(ir, op, count_children(ir, op, TeamsOp::NAME) < 2, "must hold at most one omp.teams");
    let [before, count] = ["has_device_addr_vars", "host_eval_vars"].map(|it| group(ir, op, it).len());
    for &argument in arguments(ir, op, 0).iter().skip(before).take(count) {
        for user in ir.users(argument) {
            let fields: &[&str] = match ir.op_name_text(user) {
                LoopNestOp::NAME => continue,
                ParallelOp::NAME => &["num_threads"],
                TeamsOp::NAME => &["num_teams_lower", "num_teams_upper", "thread_limit"],
                _ => &[],
            };
            let fits = fields.iter().any(|it| group(ir, user, it) == [argument]);
            require!(ir, op, fits, "host_eval argument illegal use in '{}' operation", ir.op_name_text(user));
        }
    }
    Ok(())
}

fn verify_cancellation(ir: &Ir, op: Op) -> Result<()> {
    let (inner, kind) = (enclosing_construct(ir, op), case(ir, op, "cancel_directive").unwrap_or_default());
    let outer = inner.and_then(|it| ir.parent_op(it));
    let fits = match kind {
        "parallel" => is(ir, inner, &[ParallelOp::NAME]),
        "loop" => is(ir, outer, &[WsloopOp::NAME]),
        "sections" => is(ir, outer, &[SectionsOp::NAME]),
        _ => is(ir, inner, &[TaskOp::NAME]) || is(ir, outer, &[TaskloopOp::NAME]),
    };
    require!(ir, op, fits, "is not directly in the '{kind}' construct that it cancels");
    let shares_work = matches!(kind, "loop" | "sections") && ir.op_name_text(op) == CancelOp::NAME;
    let is_refused = shares_work && outer.is_some_and(|it| has(ir, it, "nowait") || has(ir, it, "ordered"));
    require!(ir, op, !is_refused, "cannot cancel a construct with a nowait or an ordered clause");
    Ok(())
}

fn verify_ordered(ir: &Ir, op: Op) -> Result<()> {
    let wrapper = enclosing(ir, op, &[LoopNestOp::NAME]).and_then(|it| ir.parent_op(it));
    let count = |wrapper: Option<Op>| number(ir, wrapper?, "ordered");
    let is_simd = is(ir, wrapper, &[SimdOp::NAME]);
    if ir.op_name_text(op) == OrderedRegionOp::NAME {
        let fits = wrapper.is_none() || is_simd || count(wrapper) == Some(0);
        require!(ir, op, fits, "must be in a simd loop, or in a worksharing loop with ordered(0)");
    } else {
        let (wanted, worksharing) = (number(ir, op, "doacross_num_loops"), enclosing(ir, op, &[WsloopOp::NAME]));
        let fits = worksharing.is_some() && (is_simd || count(wrapper).is_some_and(|it| it != 0));
        require!(ir, op, fits, "must be in a worksharing loop whose ordered clause counts its loops");
        let fits = count(worksharing).is_none_or(|count| wanted == Some(count));
        require!(ir, op, fits, "needs a 'doacross_num_loops' that equals the ordered clause of its loop");
    }
    Ok(())
}

/// The ops that make the loop which `handle` stands for, each with the position of that operand.
pub(super) fn generators(ir: &Ir, handle: Value) -> impl Iterator<Item = (Op, usize)> {
    let generates = |&(op, position): &(Op, usize)| {
        ir.op_name_text(op) == CanonicalLoopOp::NAME || position < group(ir, op, "generatees").len()
    };
    ir.uses(handle).map(|it| (ir.user(it), ir.operand_index(it))).filter(generates)
}

fn verify_handle(ir: &Ir, op: Op) -> Result<()> {
    let (made, used) = (generators(ir, ir.result(op, 0)).count(), ir.uses(ir.result(op, 0)).count());
    require!(ir, op, made < 2, "CLI must have at most one generator");
    require!(ir, op, used - made < 2, "CLI must have at most one consumer");
    require!(ir, op, made > 0 || used == 0, "CLI has no generator");
    Ok(())
}

fn verify_tile(ir: &Ir, op: Op) -> Result<()> {
    let [made, handles, sizes] = ["generatees", "applyees", "sizes"].map(|it| group(ir, op, it));
    require!(ir, op, !handles.is_empty(), "must apply to at least one loop");
    require!(ir, op, sizes.len() == handles.len(), "there must be one tile size for each applyee");
    require!(ir, op, made.is_empty() || made.len() == 2 * handles.len(), "expects two generatees for each applyee");
    let loop_of = |handle| generators(ir, handle).find_map(|(it, _)| ir.cast::<CanonicalLoopOp>(it)).map(|it| *it);
    let mut counters = HashSet::new();
    for pair in handles.windows(2) {
        let Some((outer, inner)) = loop_of(pair[0]).zip(loop_of(pair[1])) else {
            return Err(ir.op_error(op, "can tile several loops only if each is an omp.canonical_loop"));
        };
        let body: Vec<_> = children(ir, outer, 0).take(3).collect();
        require!(ir, op, matches!(body[..], [it, _] if it == inner), "tiled loop nest must be perfectly nested");
        counters.extend(arguments(ir, outer, 0).iter().copied());
        require!(ir, op, !ir.operands(inner).any(|it| counters.contains(&it)), "tiled loop nest must be rectangular");
    }
    Ok(())
}
