//! The greedy driver: folds and patterns until nothing changes.
//!
//! Each iteration gathers the constants, rewrites from a worklist until it is empty, and simplifies the regions.

use super::apply::Steps;
use super::gather::Gathered;
use super::simplify::Simplifier;
use super::worklist::{Body, Worklist};
use super::{Behaviors, OperationFolder, PatternSet, RegionSimplification, Rewriter, Strictness, Trace};
use crate::ir::{Block, ErrorKind, Ir, Op, Result, Traits, interrupt, stack};

/// The most rewrites in a row of one op and the ops built from it, besides one for each op that the driver started
/// with. Patterns that get this far never end.
pub const REWRITE_DEPTH_LIMIT: u32 = 10_000;

/// How many of the last rewrites before the limit are searched for the rules to blame.
const BLAMED_REWRITES: u32 = 100;

const VISITS_PER_POLL: u32 = 4096;

#[derive(Clone)]
pub struct GreedyConfig {
    /// Whether ops are first visited in the order of the text, or from the last to the first.
    pub top_down: bool,
    pub region_simplification: RegionSimplification,
    pub max_iterations: Option<u64>,
    /// The most pattern applications in one iteration.
    pub max_rewrites: Option<u64>,
    pub strictness: Strictness,
    pub fold: bool,
    /// Whether equal constants are merged and hoisted.
    pub merge_constants: bool,
    pub trace: Option<Trace>,
}

impl Default for GreedyConfig {
    fn default() -> Self {
        Self {
            top_down: false,
            region_simplification: RegionSimplification::Aggressive,
            max_iterations: Some(10),
            max_rewrites: None,
            strictness: Strictness::AnyOp,
            fold: true,
            merge_constants: true,
            trace: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub changed: bool,
    /// False if a limit of the configuration stopped the driver first.
    pub converged: bool,
}

/// Rewrites the ops inside `root` until nothing changes. After an error, the rewrites before the failing one stay.
pub fn apply_patterns_greedily(ir: &mut Ir, root: Op, patterns: &PatternSet, config: &GreedyConfig) -> Result<Outcome> {
    ir.load_all(root)?;
    Driver::new(config).run(&mut Rewriter::new(ir, &Behaviors::new(patterns.clone())), root)
}

/// Rewrites `ops`, which lie inside `root`, and what that affects there, until nothing changes. Constants are not
/// merged and regions not simplified.
pub fn apply_patterns_to_ops(
    ir: &mut Ir,
    root: Op,
    ops: &[Op],
    patterns: &PatternSet,
    config: &GreedyConfig,
) -> Result<Outcome> {
    ir.load_all(root)?;
    let (behaviors, mut driver) = (Behaviors::new(patterns.clone()), Driver::new(config));
    ops.iter().for_each(|op| driver.worklist.seed(*op, true));
    if config.top_down {
        driver.worklist.reverse();
    }
    driver.drain(&mut Rewriter::new(ir, &behaviors), root)
}

/// The driver's tables, which serve one root after another.
pub(super) struct Driver<'a> {
    config: &'a GreedyConfig,
    pub worklist: Worklist,
    /// Says where constants go.
    folder: OperationFolder,
    constants: Gathered,
    /// Whether the last seeding met a region with branches or cycles. Any other has nothing for the simplifier.
    has_control_flow: bool,
    /// Whether the last iteration left no work but what its changes may have made.
    is_caught_up: bool,
    visits: u32,
    depth_limit: u32,
    blamed: Vec<String>,
}

impl<'a> Driver<'a> {
    pub fn new(config: &'a GreedyConfig) -> Self {
        let mut worklist = Worklist::default();
        (worklist.strictness, worklist.is_bottom_up) = (config.strictness, !config.top_down);
        Self {
            config,
            worklist,
            folder: OperationFolder::default(),
            constants: Gathered::default(),
            has_control_flow: false,
            is_caught_up: false,
            visits: 0,
            depth_limit: 0,
            blamed: Vec::new(),
        }
    }

    pub fn run(&mut self, rw: &mut Rewriter<'_>, root: Op) -> Result<Outcome> {
        let mut outcome = Outcome { changed: false, converged: false };
        self.folder = OperationFolder::within(root);
        (self.depth_limit, self.is_caught_up) = (0, false);
        for iteration in 0..self.config.max_iterations.unwrap_or(u64::MAX) {
            self.constants.start_sweep();
            self.has_control_flow = false;
            let revision = rw.revision();
            self.seed(rw, root, iteration == 0)?;
            if iteration == 0 {
                self.erase_dead_ops(rw)?;
            }
            outcome.changed |= rw.revision() != revision;
            if self.config.top_down {
                self.worklist.reverse();
            }
            // Unreachable ops may use their own results, which no pattern expects.
            let mut changed = self.simplify(rw, root, |simplifier| simplifier.erase_unreachable_blocks())?;
            let drained = self.drain(rw, root)?;
            changed |= drained.changed;
            // Only then has the driver come to each op, and seen all edits.
            self.is_caught_up = drained.converged && !self.has_control_flow;
            changed |= self.simplify(rw, root, |simplifier| simplifier.run(self.config.region_simplification))?;
            if !changed {
                outcome.converged = drained.converged;
                break;
            }
            outcome.changed = true;
        }
        Ok(outcome)
    }

    fn seed(&mut self, rw: &mut Rewriter<'_>, parent: Op, is_first_iteration: bool) -> Result<()> {
        for index in 0..rw.region_count(parent) {
            let region = rw.regions(parent)[index];
            let mut next_block = rw.entry_block(region);
            self.has_control_flow |= next_block != rw.last_block(region);
            let is_graph = !rw.has_ssa_dominance(region);
            while let Some(block) = next_block {
                let (mut next, mut home) = (rw.first_op(block), None);
                while let Some(op) = next {
                    next = rw.next_op(op);
                    self.has_control_flow |= is_graph && !rw.results(op).is_empty();
                    let behavior = rw.behavior(op);
                    if self.config.merge_constants && behavior.traits.contains(Traits::CONSTANT_LIKE) {
                        let home = *home.insert(home.map_or_else(|| self.folder.home_of(rw, block), Ok)?);
                        if self.merge_constant(rw, op, home)? {
                            continue;
                        }
                    }
                    let is_local = behavior.is_local && rw.region_count(op) == 0;
                    if self.is_caught_up && is_local && !self.worklist.is_near_change(rw, op) {
                        continue;
                    }
                    let is_finished = rw.region_count(op) > 0 && self.worklist.is_finished(op);
                    // Nothing can happen to such an op.
                    if is_finished && !behavior.has_rules() && !rw.behaviors.is_removable(rw, op)? {
                        continue;
                    }
                    if self.config.top_down {
                        self.worklist.seed(op, is_first_iteration);
                    }
                    if rw.region_count(op) > 0 && !is_finished {
                        let had_control_flow = std::mem::take(&mut self.has_control_flow);
                        stack::deeper(|| self.seed(rw, op, is_first_iteration))?;
                        let is_plain = !self.has_control_flow && behavior.traits.contains(Traits::ISOLATED_FROM_ABOVE);
                        self.worklist.set_body(op, if is_plain { Body::Plain } else { Body::Open });
                        self.has_control_flow |= had_control_flow;
                    }
                    if !self.config.top_down {
                        self.worklist.seed(op, is_first_iteration);
                    }
                }
                next_block = rw.next_block(block);
            }
        }
        Ok(())
    }

    /// Hoists a constant, or replaces it with a known one and gives true.
    #[inline]
    fn merge_constant(&mut self, rw: &mut Rewriter<'_>, op: Op, home: Block) -> Result<bool> {
        let Some(known) = self.constants.gather(rw, op, home) else { return Ok(false) };
        if self.is_caught_up {
            rw.users(rw.result(op, 0)).for_each(|user| self.worklist.mark_changed(user));
        }
        self.worklist.forget(op);
        rw.ir.replace_op(op, &[rw.ir.result(known, 0)]).map(|()| true)
    }

    /// Goes through the seeded ops from the last, so that no time is spent on folding a chain that nothing needs.
    fn erase_dead_ops(&mut self, rw: &mut Rewriter<'_>) -> Result<()> {
        let steps = Steps { erase_dead: true, fold: None, trace: self.config.trace.as_ref() };
        for position in (0..self.worklist.len()).rev() {
            let Some(op) = self.worklist.get(position) else { continue };
            if !rw.is_trivially_dead(op)? {
                continue;
            }
            if steps.trace.is_none() && rw.region_count(op) == 0 {
                self.worklist.forget(op);
                rw.erase_op(op)?;
            } else if let Some(applied) = rw.rewrite_once(op, steps)? {
                rw.changes_since(&applied.savepoint).iter().for_each(|change| self.worklist.notice_erasure(change));
                rw.commit(applied.savepoint);
            }
        }
        Ok(())
    }

    fn drain(&mut self, rw: &mut Rewriter<'_>, root: Op) -> Result<Outcome> {
        let (mut changed, mut rewrites_left) = (false, self.config.max_rewrites.unwrap_or(u64::MAX));
        self.depth_limit = self.depth_limit.max(REWRITE_DEPTH_LIMIT.saturating_add(self.worklist.len() as u32));
        while let Some(op) = self.worklist.pop() {
            if rewrites_left == 0 {
                self.worklist.clear();
                return Ok(Outcome { changed, converged: false });
            }
            self.visits = self.visits.wrapping_add(1);
            if self.visits.is_multiple_of(VISITS_PER_POLL) {
                interrupt::poll()?;
            }
            if rw.op_block(op).is_none() {
                continue;
            }
            let fold = self.config.fold.then_some(&self.constants);
            let steps = Steps { erase_dead: true, fold, trace: self.config.trace.as_ref() };
            let Some(applied) = rw.rewrite_once(op, steps)? else { continue };
            let applied = rw.keep_root(root, applied)?;
            let depth = self.worklist.deepen(op);
            if let Err(error) = self.check_progress(rw, op, applied.rule, depth) {
                rw.roll_back(applied.savepoint);
                return Err(error);
            }
            self.worklist.follow(rw, root, rw.changes_since(&applied.savepoint), depth);
            rw.commit(applied.savepoint);
            rw.release_constants();
            changed = true;
            rewrites_left -= u64::from(!matches!(applied.rule, "fold" | "dead"));
        }
        Ok(Outcome { changed, converged: true })
    }

    #[inline]
    fn check_progress(&mut self, ir: &Ir, op: Op, rule: &str, depth: u32) -> Result<()> {
        if depth + BLAMED_REWRITES < self.depth_limit {
            return Ok(());
        }
        let culprit =
            if rule == "fold" { format!("the fold of '{}'", ir.op_name_text(op)) } else { format!("'{rule}'") };
        if !self.blamed.contains(&culprit) {
            self.blamed.push(culprit);
        }
        if depth < self.depth_limit {
            return Ok(());
        }
        self.blamed.sort();
        let message =
            format!("is still being rewritten after the limit of {depth} steps, by {}", self.blamed.join(", "));
        Err(ir.op_error(op, message).with_kind(ErrorKind::Rewrite))
    }

    fn simplify(
        &mut self,
        rw: &mut Rewriter<'_>,
        root: Op,
        run: impl FnOnce(&mut Simplifier<'_>) -> Result<()>,
    ) -> Result<bool> {
        let (behaviors, ir) = (rw.behaviors, &mut *rw.ir);
        if !self.has_control_flow || self.config.region_simplification == RegionSimplification::Disabled {
            return Ok(false);
        }
        let savepoint = ir.savepoint();
        let outcome =
            run(&mut Simplifier { ir, behaviors, root, is_finished: &|op| self.worklist.has_nothing_to_simplify(op) });
        let changes = ir.changes_since(&savepoint);
        let changed = !changes.is_empty();
        changes.iter().for_each(|change| self.worklist.notice_erasure(change));
        ir.commit(savepoint);
        outcome.map(|()| changed)
    }
}
