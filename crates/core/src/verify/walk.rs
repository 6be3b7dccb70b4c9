//! The walk that drives all checks. It visits each op once and keeps its own stack.
//!
//! An op is checked, then the ops in it that are not isolated, then the isolated ones, then its regions as a whole.

use super::ops::OpChecker;
use super::uses::{self, DeferredUse};
use super::{blocks, symbols};
use crate::ir::{
    Block, Dominance, Error, ErrorKind, Ir, Op, Region, Result, SideTable, Traits, Value, ValueOwner, interrupt,
    threads,
};

/// Until this many ops were seen, a module may be too small to repay starting threads.
const OPS_BEFORE_THREADS: usize = 10_000;
const OPS_BETWEEN_POLLS: usize = 1 << 14;

/// Which ops need no check.
#[derive(Clone, Copy)]
pub(super) struct Skipped {
    pub repeats: bool,
    pub lazy_ops: bool,
}

impl Skipped {
    pub const NOTHING: Self = Self { repeats: false, lazy_ops: false };
}

/// Where the walk stands in a region.
#[derive(Clone, Copy)]
struct Cursor {
    region: Region,
    block: Block,
    /// The last op that was reached.
    op: Option<Op>,
    is_graph: bool,
}

/// An op whose regions are being checked.
struct Frame {
    op: Op,
    /// `None` once all blocks are done, and the isolated ops are being checked.
    cursor: Option<Cursor>,
    /// The depth of the innermost op that is isolated or the root. Uses must not reach past it.
    scope: usize,
    isolated: Vec<Op>,
    isolated_done: usize,
    /// The errors of the isolated ops, as one.
    failure: Option<Error>,
    first_deferred_use: usize,
    first_symbol_user: usize,
}

impl Frame {
    fn add_failure(&mut self, mut error: Error) {
        match &mut self.failure {
            Some(first) => first.diagnostics_mut().append(error.diagnostics_mut()),
            None => self.failure = Some(error),
        }
    }
}

pub(super) struct Verifier<'a> {
    ir: &'a Ir,
    skips: Skipped,
    ops: OpChecker<'a>,
    frames: Vec<Frame>,
    /// The depth of the frame that last entered each region.
    depths: SideTable<Region, u32>,
    dominance: Dominance,
    deferred_uses: Vec<DeferredUse>,
    /// The ops that wait for their symbol table to be done.
    symbol_users: Vec<Op>,
    op_count: usize,
    checks_until_poll: usize,
    may_start_threads: bool,
}

impl<'a> Verifier<'a> {
    pub fn new(ir: &'a Ir, skips: Skipped) -> Self {
        Self {
            ir,
            skips,
            ops: OpChecker::new(ir),
            frames: Vec::new(),
            depths: SideTable::new(),
            dominance: Dominance::default(),
            deferred_uses: Vec::new(),
            symbol_users: Vec::new(),
            op_count: 0,
            checks_until_poll: OPS_BETWEEN_POLLS,
            may_start_threads: true,
        }
    }

    pub fn verify(&mut self, root: Op) -> Result<()> {
        self.enter_scope(root)?;
        while let Some(frame) = self.frames.last() {
            let outcome = match frame.cursor {
                Some(cursor) => self.continue_block(cursor),
                None if frame.isolated_done < frame.isolated.len() => self.continue_isolated(),
                None => self.leave(),
            };
            outcome.or_else(|error| self.unwind(error))?;
        }
        Ok(())
    }

    fn top(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("an op is being checked")
    }

    /// Abandons the isolated op in which `error` lies, so that its siblings still get checked.
    fn unwind(&mut self, error: Error) -> Result<()> {
        while let Some(frame) = self.frames.last_mut() {
            if frame.cursor.is_none() && error.kind() == ErrorKind::Verify {
                frame.add_failure(error);
                return Ok(());
            }
            self.frames.pop();
        }
        Err(error)
    }

    fn enter_scope(&mut self, op: Op) -> Result<()> {
        self.enter(op, self.frames.len()).map(drop)
    }

    /// Checks `op`, and returns whether it has regions to walk.
    #[inline(always)]
    fn enter(&mut self, op: Op, scope: usize) -> Result<bool> {
        if self.ops.check(op)?.uses_symbols {
            self.symbol_users.push(op);
        }
        let has_body = self.ir.region_count(op) > 0 && self.ir.unloaded_body(op).is_none();
        if has_body {
            self.push_frame(op, scope)?;
        }
        Ok(has_body)
    }

    fn push_frame(&mut self, op: Op, scope: usize) -> Result<()> {
        blocks::check_regions(self.ir, op)?;
        let cursor = self.start_regions(self.ir.regions(op), self.frames.len());
        self.frames.push(Frame {
            op,
            cursor,
            scope,
            isolated: Vec::new(),
            isolated_done: 0,
            failure: None,
            first_deferred_use: self.deferred_uses.len(),
            first_symbol_user: self.symbol_users.len(),
        });
        Ok(())
    }

    /// A cursor at the first block in `regions`.
    fn start_regions(&mut self, regions: &[Region], depth: usize) -> Option<Cursor> {
        let (region, block) = regions.iter().find_map(|&region| Some((region, self.ir.entry_block(region)?)))?;
        self.depths[region] = depth as u32;
        Some(Cursor { region, block, op: None, is_graph: !self.ir.has_ssa_dominance(region) })
    }

    /// Goes on until the block ends or an op has regions to walk.
    fn continue_block(&mut self, mut cursor: Cursor) -> Result<()> {
        let (ir, depth) = (self.ir, self.frames.len() - 1);
        let (owner, scope) = (self.frames[depth].op, self.frames[depth].scope);
        let mut next = cursor.op.map_or_else(|| ir.first_op(cursor.block), |op| ir.next_op(op));
        while let Some(op) = self.first_to_check(next) {
            let fields = ir.op_fields(op);
            (cursor.op, next) = (Some(op), fields.next);
            self.op_count += 1;
            self.checks_until_poll -= 1;
            if self.checks_until_poll == 0 {
                self.checks_until_poll = OPS_BETWEEN_POLLS;
                interrupt::poll()?;
            }
            if fields.has_structure && next.is_some() && ir.successors(op).len() > 0 {
                return Err(ir.plain_error(op, "operation with block successors must terminate its parent block"));
            }
            let is_cleared = self.skips.repeats && fields.is_repeat;
            for (operand, slot) in fields.operands.enumerate().filter(|_| !is_cleared) {
                if !self.is_surely_visible(ir.used_value(slot), cursor, scope) {
                    self.deferred_uses.push(DeferredUse { op, operand });
                }
            }
            if fields.has_structure && ir.region_count(op) > 0 && ir.has_trait(op, Traits::ISOLATED_FROM_ABOVE) {
                if !(self.skips.lazy_ops && ir.unloaded_body(op).is_some()) {
                    self.frames[depth].isolated.push(op);
                }
            } else if self.enter(op, scope)? {
                self.frames[depth].cursor = Some(cursor);
                return Ok(());
            }
        }
        blocks::check_end(ir, owner, cursor.block)?;
        self.frames[depth].cursor = match ir.next_block(cursor.block) {
            Some(block) => Some(Cursor { block, op: None, ..cursor }),
            None => self.start_regions(&ir.regions(owner)[ir.region_index(cursor.region) + 1..], depth),
        };
        Ok(())
    }

    #[inline(always)]
    fn first_to_check(&mut self, from: Option<Op>) -> Option<Op> {
        if !self.skips.repeats {
            return from;
        }
        let (first, skipped) = self.ir.skip_repeats(from, |name| self.ops.depends_only_on_itself(name));
        self.op_count += skipped;
        first
    }

    /// Whether `value` lies in the scope and dominates the op at `cursor`. The time does not grow with the depth.
    #[inline(always)]
    fn is_surely_visible(&mut self, value: Value, cursor: Cursor, scope: usize) -> bool {
        let ir = self.ir;
        let (definer, block) = match ir.owner(value) {
            ValueOwner::Result(op, _) => (Some(op), ir.op_block(op)),
            ValueOwner::Argument(block, _) => (None, Some(block)),
            ValueOwner::Placeholder | ValueOwner::Erased => return false,
        };
        let Some(block) = block else { return false };
        let beside = if block == cursor.block { Some(cursor) } else { self.cursor_beside(block, cursor, scope) };
        match (beside, definer) {
            (None, _) => false,
            (Some(at), _) if at.block != block => self.dominance.tree(ir, at.region).dominates(block, at.block),
            (Some(Cursor { op: Some(user), is_graph: false, .. }), Some(definer)) => ir.is_before(definer, user),
            (Some(_), _) => true,
        }
    }

    /// The cursor in the region of `block`, if that is open within the scope.
    fn cursor_beside(&self, block: Block, innermost: Cursor, scope: usize) -> Option<Cursor> {
        let region = self.ir.block_region(block)?;
        if region == innermost.region {
            return Some(innermost);
        }
        let depth = self.depths[region] as usize;
        self.frames
            .get(depth)?
            .cursor
            .filter(|cursor| cursor.region == region && (scope..self.frames.len() - 1).contains(&depth))
    }

    fn continue_isolated(&mut self) -> Result<()> {
        let frame = self.frames.last_mut().expect("an op is being checked");
        let waiting = &frame.isolated[frame.isolated_done..];
        if self.may_start_threads && self.op_count > OPS_BEFORE_THREADS && waiting.len() > 1 {
            self.may_start_threads = !self.ir.needs_calling_thread();
            return if self.may_start_threads { self.check_isolated_in_parallel() } else { Ok(()) };
        }
        frame.isolated_done += 1;
        self.op_count += 1;
        let op = waiting[0];
        self.enter_scope(op)
    }

    fn check_isolated_in_parallel(&mut self) -> Result<()> {
        let (ir, skips, frame) = (self.ir, self.skips, self.top());
        let waiting = frame.isolated.split_off(frame.isolated_done);
        let new_worker = || Verifier { may_start_threads: false, ..Verifier::new(ir, skips) };
        let outcomes = threads::map(waiting, threads::available(), new_worker, |worker, op| {
            let failure = match worker.verify(op) {
                Err(error) if error.kind() != ErrorKind::Verify => return Err(error),
                outcome => outcome.err(),
            };
            Ok((failure, std::mem::take(&mut worker.symbol_users)))
        })?;
        for (failure, symbol_users) in outcomes {
            failure.into_iter().for_each(|failure| self.top().add_failure(failure));
            self.symbol_users.extend(symbol_users);
        }
        // Small groups of isolated ops further on should not each start threads.
        self.op_count = 0;
        Ok(())
    }

    fn leave(&mut self) -> Result<()> {
        let Frame { op, scope, failure, first_deferred_use, first_symbol_user, .. } =
            self.frames.pop().expect("an op is being checked");
        failure.map_or(Ok(()), Err)?;
        let (ir, traits) = (self.ir, self.ir.op_info(op).traits);
        if traits.contains(Traits::ISOLATED_FROM_ABOVE) {
            self.deferred_uses[first_deferred_use..]
                .iter()
                .try_for_each(|deferred| uses::check_isolation(ir, *deferred, op))?;
        }
        if traits.contains(Traits::SYMBOL_TABLE) {
            symbols::check_table(ir, op)?;
            self.ops.check_symbol_uses(self.symbol_users.drain(first_symbol_user..))?;
        }
        self.ops.check_regions(op)?;
        if scope == self.frames.len() {
            for deferred in self.deferred_uses.drain(first_deferred_use..) {
                uses::check_dominance(ir, deferred, &mut self.dominance)?;
            }
        }
        Ok(())
    }
}
