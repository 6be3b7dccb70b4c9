//! The ops that the greedy driver has yet to look at, kept up to date from the log of edits.

use super::apply::touched_op;
use crate::ir::{Block, Change, HashSet, Ir, Op, SideTable, Traits};

/// How often in one iteration an op is looked at again because something inside it changed. Looking may take time in
/// proportion to its body, and the next iteration comes to it anyway.
const MAX_WAKEUPS: u8 = 32;

/// An op with more operands, results and successors than this is looked at again only once all others are done. Looking
/// takes time in proportion to them, and each of them may bring it back.
const WIDE: usize = 64;

/// From the bottom up, an op that has come of this many rewrites waits until all others are done. It may be merging with
/// a chain of ops above it one by one, and so would each of those in turn.
const DEEP: u32 = 8;

/// Which ops a driver may rewrite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strictness {
    #[default]
    AnyOp,
    /// Those that it started with, and those that patterns built.
    ExistingAndNewOps,
    ExistingOps,
}

/// How much there is to do inside an op.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Body {
    /// This driver has not entered or changed it.
    #[default]
    Untouched,
    Open,
    /// It is isolated, and has no branches or cycles to simplify.
    Plain,
}

#[derive(Clone, Copy, Default)]
struct State {
    is_queued: bool,
    is_eligible: bool,
    body: Body,
    wakeups: u8,
    /// By the worklist's clock.
    changed_at: u32,
    visited_at: u32,
    /// How many rewrites in a row led to this op.
    depth: u32,
}

/// A stack of ops, each at most once.
#[derive(Default)]
pub(super) struct Worklist {
    /// An entry counts only while its op's state says that it is queued.
    stack: Vec<Op>,
    /// The [`WIDE`] and [`DEEP`] ops, and those that are back because of a change inside them. They come after the stack.
    costly: Vec<Op>,
    states: SideTable<Op, State>,
    /// The ops whose insides another driver has done. They lie far apart, so each would need a page of `states`.
    pub finished: HashSet<Op>,
    pub strictness: Strictness,
    pub is_bottom_up: bool,
    /// Counts the ops that were taken. Once it saturates, a change never counts as seen.
    clock: u32,
    /// A block that lies directly in the root, which most ops are in.
    outermost: Option<Block>,
    /// A block inside the root whose surrounding ops were queued for the changes that are being followed.
    woken: Option<Block>,
}

impl Worklist {
    /// Queues an op at the start of an iteration. Only those of the first one count as existing.
    #[inline]
    pub fn seed(&mut self, op: Op, is_first_iteration: bool) {
        let state = &mut self.states[op];
        state.is_eligible |= is_first_iteration;
        state.wakeups = 0;
        if !state.is_queued && (state.is_eligible || self.strictness == Strictness::AnyOp) {
            state.is_queued = true;
            self.stack.push(op);
        }
    }

    #[inline]
    pub fn mark_changed(&mut self, op: Op) {
        self.states[op].changed_at = self.clock;
    }

    /// Whether `op`, or an op that defines one of its operands, has changed since `op` was taken.
    #[inline]
    pub fn is_near_change(&self, ir: &Ir, op: Op) -> bool {
        let State { changed_at, visited_at, .. } = self.states[op];
        let has_changed = |op: Op| self.states[op].changed_at >= visited_at;
        changed_at >= visited_at
            || ir.operand_uses(op).any(|it| ir.defining_op(ir.used_value(it)).is_some_and(has_changed))
    }

    /// The op at a position of the stack, if it still counts.
    #[inline]
    pub fn get(&self, position: usize) -> Option<Op> {
        Some(self.stack[position]).filter(|op| self.states[*op].is_queued)
    }

    /// Makes the ops come off in the order in which they were seeded.
    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Op> {
        loop {
            let op = self.stack.pop().or_else(|| self.costly.pop())?;
            let state = &mut self.states[op];
            if std::mem::take(&mut state.is_queued) {
                self.clock = self.clock.saturating_add(1);
                state.visited_at = self.clock;
                return Some(op);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }

    pub fn set_body(&mut self, op: Op, body: Body) {
        self.states[op].body = body;
    }

    #[inline]
    pub fn is_finished(&self, op: Op) -> bool {
        self.finished.contains(&op) && self.states[op].body == Body::Untouched
    }

    pub fn has_nothing_to_simplify(&self, op: Op) -> bool {
        self.states[op].body == Body::Plain || self.is_finished(op)
    }

    /// Counts a rewrite of `op`, and gives the number of rewrites in a row that end in this one.
    pub fn deepen(&mut self, op: Op) -> u32 {
        let state = &mut self.states[op];
        state.body = Body::Open;
        state.depth += 1;
        state.depth
    }

    /// Queues the ops inside `root` that `changes` may have given something new to do. New ops get `depth`.
    pub fn follow(&mut self, ir: &Ir, root: Op, changes: &[Change], depth: u32) {
        self.outermost = ir.regions(root).first().and_then(|region| ir.entry_block(*region));
        self.woken = None;
        for change in changes {
            match *change {
                Change::OpCreated(op) => {
                    let is_eligible = self.strictness != Strictness::ExistingOps;
                    // Its slot may be that of a `finished` op.
                    self.states[op] = State { is_eligible, depth, body: Body::Open, ..State::default() };
                }
                Change::OpErased(op) => self.forget(op),
                // The op that defines it may be dead now, or have a single user.
                Change::UseDropped { value, .. } => {
                    let Some(op) = ir.defining_op(value) else { continue };
                    let mut users = ir.users(value);
                    match (users.next(), users.next()) {
                        (_, None) => self.add_changed(ir, root, op),
                        (first, second) if first == second => self.mark_changed(op),
                        _ => {}
                    }
                }
                Change::TypeSet { value, .. } => {
                    ir.defining_op(value)
                        .into_iter()
                        .chain(ir.users(value))
                        .for_each(|op| self.add_changed(ir, root, op));
                }
                _ => touched_op(change).into_iter().for_each(|op| self.add_changed(ir, root, op)),
            }
        }
    }

    /// Drops all that is known about an op whose slot is about to be freed.
    #[inline]
    pub fn forget(&mut self, op: Op) {
        self.states[op] = State::default();
    }

    /// Forgets the op that `change` erased, if any.
    pub fn notice_erasure(&mut self, change: &Change) {
        if let Change::OpErased(op) = *change {
            self.forget(op);
        }
    }

    #[inline]
    fn add_changed(&mut self, ir: &Ir, root: Op, op: Op) {
        self.mark_changed(op);
        if !self.states[op].is_queued || ir.op_block(op) != self.outermost {
            self.add(ir, root, op);
        }
    }

    /// Queues `op` and the ops around it, if it lies inside `root`.
    #[inline]
    fn add(&mut self, ir: &Ir, root: Op, op: Op) {
        if ir.is_erased(op) {
            return;
        }
        let Some(block) = ir.op_block(op) else { return };
        if Some(block) == self.outermost || Some(block) == self.woken {
            self.push(op, is_wide(ir, op));
        } else if let Some(parent) = ir.block_op(block).filter(|parent| ir.is_within(*parent, root)) {
            self.push(op, is_wide(ir, op));
            self.woken = Some(block);
            for outer in ir.ancestors(parent).take_while(|outer| *outer != root) {
                let state = &mut self.states[outer];
                state.body = Body::Open;
                if !state.is_queued && state.wakeups < MAX_WAKEUPS && !ir.has_trait(outer, Traits::SYMBOL_TABLE) {
                    state.wakeups += 1;
                    self.push(outer, true);
                }
            }
        }
    }

    #[inline]
    fn push(&mut self, op: Op, is_costly: bool) {
        let state = &mut self.states[op];
        if !state.is_queued && (state.is_eligible || self.strictness == Strictness::AnyOp) {
            state.is_queued = true;
            let is_costly = is_costly || self.is_bottom_up && state.depth >= DEEP;
            if is_costly { self.costly.push(op) } else { self.stack.push(op) }
        }
    }
}

#[inline]
fn is_wide(ir: &Ir, op: Op) -> bool {
    ir.operand_uses(op).len() + ir.results(op).len() + ir.successors(op).len() > WIDE
}
