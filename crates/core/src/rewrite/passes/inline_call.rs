//! Inlining one call: whether that is legal, and the edit.

use smallvec::SmallVec;

use super::call_graph::body_of;
use crate::ir::{
    CloneMap, ErrorKind, InsertPoint, Ir, Location, LocationKind, MAX_NESTING, NewOp, Op, Result, Traits, Type, Value,
};
use crate::rewrite::{CallCast, DialectInliner, Inlinable, Rewriter, SymbolUses};
use crate::verify::verify_moved;

/// What the inliner needs to know about a function's body, whichever call it goes to.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub size: u64,
    pub inlinable: Inlinable,
    depth: usize,
    has_one_exit_at_end: bool,
    has_references: bool,
}

impl Summary {
    pub fn of(rw: &Rewriter<'_>, function: Op, uses: &mut SymbolUses) -> Self {
        let body = rw.regions(function)[0];
        let exits = || rw.blocks(body).filter_map(|block| rw.last_op(block)).filter(|op| rw.successors(*op).len() == 0);
        let mut summary = Self {
            size: 0,
            inlinable: if rw.has_ssa_dominance(body) { Inlinable::Anywhere } else { Inlinable::Nowhere },
            depth: 0,
            has_one_exit_at_end: rw.single_block(body).is_some() && exits().any(|op| is_return(rw, op)),
            has_references: false,
        };
        for op in rw.walk_region(body) {
            // Such an op may depend on the function that it is in.
            let is_tied =
                rw.behavior(op).traits.contains(Traits::DEPENDS_ON_PLACE) && rw.parent_op(op) == Some(function);
            let inliner = inliner_of(rw, op).filter(|_| !is_tied);
            summary.inlinable = summary.inlinable.max(inliner.map_or(Inlinable::Nowhere, |it| (it.inlinable)(rw, op)));
            summary.size += 1;
            summary.has_references |= uses.may_refer(rw, op);
            if rw.region_count(op) > 0 {
                summary.depth = summary.depth.max(rw.ancestors(op).take_while(|op| *op != function).count());
            }
        }
        summary
    }
}

#[inline]
fn inliner_of<'a>(rw: &Rewriter<'a>, op: Op) -> Option<&'a DialectInliner> {
    rw.behavior(op).dialect.inliner.as_ref()
}

fn is_return(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Traits::RETURN_LIKE)
}

/// Whether the types are the same, or the dialect of `call` may make them so.
fn fit(
    rw: &Rewriter<'_>,
    call: Op,
    one: impl ExactSizeIterator<Item = Type>,
    other: impl ExactSizeIterator<Item = Type>,
) -> bool {
    one.len() == other.len() && (rw.behavior(call).dialect.call_cast.is_some() || one.eq(other))
}

/// Whether the dialects allow it and the types fit. The caller looks after [`Inlinable::OncePerCall`].
pub(super) fn is_legal(rw: &Rewriter<'_>, call: Op, callee: Op, summary: &Summary) -> bool {
    let Some((body, parent)) = body_of(rw, callee).zip(rw.parent_op(call)) else { return false };
    let is_function = |op: &Op| rw.has_trait(*op, Traits::FUNCTION_LIKE);
    let mut returns = rw.blocks(body).filter_map(|block| rw.last_op(block)).filter(|op| is_return(rw, *op));
    let mut around = rw.ancestors(parent).take_while(|op| !is_function(op));
    summary.inlinable != Inlinable::Nowhere
        && [call, callee].iter().all(|op| inliner_of(rw, *op).is_some_and(|it| (it.allows_call)(rw, *op)))
        && around.all(|op| inliner_of(rw, op).is_some() && rw.behaviors.is_plain_control_flow(rw, op))
        && rw.ancestors(parent).find(is_function).is_some_and(|caller| inliner_of(rw, caller).is_some())
        && rw.op_region(call).is_some_and(|region| rw.has_ssa_dominance(region))
        && (summary.has_one_exit_at_end || takes_blocks(rw, call, parent))
        // Symbol references in the body must go on meaning the same.
        && (!summary.has_references || rw.nearest_symbol_table(call) == rw.nearest_symbol_table(callee))
        && rw.ancestors(call).count() + summary.depth < MAX_NESTING as usize
        && rw.entry_block(body).is_some_and(|entry| fit(rw, call, rw.argument_types(entry), rw.operand_types(call)))
        && returns.all(|op| fit(rw, call, rw.operand_types(op), rw.result_types(call)))
}

fn takes_blocks(ir: &Ir, call: Op, parent: Op) -> bool {
    !ir.op_info(parent).traits.intersects(Traits::SINGLE_BLOCK)
        && !ir.has_trait(call, Traits::TERMINATOR)
        && ir.definition_of(parent).is_some_and(|it| it.regions.iter().all(|group| group.max_blocks.is_none()))
}

/// Replaces `call` with a copy of the callee's body, and gives the ops of the copy. If one of them is not valid there,
/// or after an error, nothing has changed.
pub(super) fn inline_call(rw: &mut Rewriter<'_>, call: Op, callee: Op) -> Result<Option<Vec<Op>>> {
    if !rw.conventions_allow_inlining(call, callee)? {
        return Ok(None);
    }
    let savepoint = rw.savepoint();
    let users: Vec<Op> = rw.results(call).flat_map(|result| rw.users(result)).collect();
    let outcome = copy_body(rw, call, callee).and_then(|ops| {
        let Some(mut ops) = ops else { return Ok(None) };
        ops.retain(|op| !rw.is_erased(*op));
        for &op in ops.iter().chain(&users) {
            if let Some(adapt) = inliner_of(rw, op).map(|inliner| inliner.adapt) {
                adapt(rw, op)?;
            }
        }
        Ok(are_valid_in_place(rw, &ops, &users, callee)?.then_some(ops))
    });
    match outcome {
        Ok(Some(_)) => rw.commit(savepoint),
        _ => rw.roll_back(savepoint),
    }
    outcome
}

/// `users` had a result of the call as an operand.
fn are_valid_in_place(rw: &Rewriter<'_>, ops: &[Op], users: &[Op], callee: Op) -> Result<bool> {
    let is_valid = |op: &Op| inliner_of(rw, *op).is_none_or(|it| (it.is_valid_in_place)(rw, *op));
    if !users
        .iter()
        .filter(|user| rw.parent_op(**user).is_some_and(|it| !rw.has_trait(it, Traits::FUNCTION_LIKE)))
        .all(is_valid)
    {
        return Ok(false);
    }
    let parent = ops.first().and_then(|op| rw.parent_op(*op));
    // What is valid directly in one function is valid directly in another of its kind.
    if parent.is_none_or(|parent| rw.op_name(parent) == rw.op_name(callee)) {
        return Ok(true);
    }
    match verify_moved(rw, ops.iter().copied().filter(|op| rw.parent_op(*op) == parent)) {
        Err(error) if error.kind() == ErrorKind::Verify => Ok(false),
        verified => verified.map(|()| ops.iter().all(is_valid)),
    }
}

/// The operands of `op` as values of `types`; `None` if `cast` declines one.
fn cast_operands(ir: &mut Ir, cast: Option<&CallCast>, op: Op, types: &[Type]) -> Result<Option<SmallVec<[Value; 4]>>> {
    let mut values: SmallVec<[Value; 4]> = ir.operands(op).collect();
    for (value, &ty) in values.iter_mut().zip(types) {
        if let Some(CallCast(cast)) = cast.filter(|_| ir.type_of(*value) != ty) {
            let Some(new) = cast(ir, op, *value, ty)? else { return Ok(None) };
            *value = new;
        }
    }
    Ok(Some(values))
}

/// `None` if a cast was declined. The caller then rolls back.
fn copy_body(rw: &mut Rewriter<'_>, call: Op, callee: Op) -> Result<Option<Vec<Op>>> {
    let (body, caller) = (rw.regions(callee)[0], rw.op_location(call));
    let (entry, cast) =
        (rw.entry_block(body).expect("the callee has a body"), rw.behavior(call).dialect.call_cast.as_ref());
    let inputs: SmallVec<[_; 4]> = rw.argument_types(entry).collect();
    let Some(arguments) = cast_operands(rw, cast, call, &inputs)? else { return Ok(None) };
    let types: SmallVec<[_; 4]> = rw.result_types(call).collect();
    if rw.single_block(body).is_some() && rw.last_op(entry).is_some_and(|op| is_return(rw, op)) {
        for (index, &argument) in arguments.iter().enumerate() {
            rw.ir.pass_name(rw.ir.arguments(entry)[index], argument);
        }
        let ops = rw.clone_block_before(entry, call, &arguments, |ir, location| call_site(ir, location, caller));
        let exit = rw.previous_op(call).expect("the return was copied");
        let Some(results) = cast_operands(rw, cast, exit, &types)? else { return Ok(None) };
        rw.erase_op(exit)?;
        return rw.replace_op(call, &results).map(|()| Some(ops));
    }

    let copy = rw.create_region();
    rw.clone_region_into(body, copy, &mut CloneMap::default());
    let (entry, ops) = (rw.entry_block(copy).expect("the body was copied"), rw.walk_region(copy).collect::<Vec<_>>());
    for &op in &ops {
        let location = call_site(rw, rw.op_location(op), caller);
        rw.set_op_location(op, location);
    }
    let returns: Vec<Op> =
        rw.blocks(copy).filter_map(|block| rw.last_op(block)).filter(|op| is_return(rw, *op)).collect();
    let branch = inliner_of(rw, callee).expect("the call is legal to inline").branch;
    let (head, _) = rw.locate(InsertPoint::Before(call));
    let (region, tail) = (rw.block_region(head).expect("a call in a region"), rw.split_block_before(call));
    let results: SmallVec<[Value; 4]> = types.iter().map(|ty| rw.add_argument(tail, *ty, caller)).collect();
    rw.replace_op(call, &results)?;
    rw.move_blocks(copy, region, Some(tail));
    for op in returns {
        let Some(operands) = cast_operands(rw, cast, op, &types)? else { return Ok(None) };
        let branch = NewOp { operands: &operands, successors: &[tail], ..rw.prototype(branch, rw.op_location(op))? };
        rw.build_op(InsertPoint::Before(op), branch);
        rw.erase_op(op)?;
    }
    rw.inline_block(entry, InsertPoint::End(head), &arguments)?;
    rw.erase_region(copy).map(|()| Some(ops))
}

/// Very deep chains of calls keep only the callee's location.
fn call_site(ir: &Ir, callee: Location, caller: Location) -> Location {
    let depth = |location| if let Location::Interned(attr) = location { ir.attr_extent(attr).depth } else { 1 };
    match depth(callee).max(depth(caller)) < MAX_NESTING / 2 {
        true => ir.intern_location(LocationKind::CallSite { callee, caller }),
        false => callee,
    }
}
