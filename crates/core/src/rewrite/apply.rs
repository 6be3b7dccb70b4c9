//! One step of any driver: trying the fold and the patterns of one op, and telling a trace about it.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::Rewriter;
use super::gather::Gathered;
use super::trace::{Trace, TraceEvent, text_of};
use crate::ir::{Change, Error, ErrorKind, HashSet, Ir, Op, Result, Savepoint, Traits, unwind};
use crate::text::PrintOptions;
use crate::verify::{verify, verify_regions};

/// A rewrite that happened, and that the driver has yet to commit.
pub(super) struct Applied<'a> {
    pub rule: &'a str,
    pub savepoint: Savepoint,
}

/// What a driver tries on an op besides its patterns.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a> {
    pub erase_dead: bool,
    /// The constants that folds can use, if ops are to be folded.
    pub fold: Option<&'a Gathered>,
    pub trace: Option<&'a Trace>,
}

impl<'a> Rewriter<'a> {
    /// Applies the first rule that fits `op`. After an error, or if none fits, the IR is as it was.
    #[inline]
    pub(super) fn rewrite_once(&mut self, op: Op, steps: Steps<'_>) -> Result<Option<Applied<'a>>> {
        match steps.trace {
            None => self.apply_first_rule(op, steps),
            Some(trace) => self.rewrite_traced(op, steps, trace),
        }
    }

    #[inline]
    fn apply_first_rule(&mut self, op: Op, steps: Steps<'_>) -> Result<Option<Applied<'a>>> {
        if steps.erase_dead && self.is_trivially_dead(op)? {
            return self.attempt(op, "dead", |rw| rw.erase_op(op).map(|()| true));
        }
        if self.behaviors.is_needed_by_ancestor(self, op) {
            return Ok(None);
        }
        let behavior = self.behavior(op);
        if let Some(constants) = steps.fold.filter(|_| !behavior.traits.contains(Traits::CONSTANT_LIKE)) {
            let is_bundled = behavior.fold.as_ref().is_none_or(|fold| fold.is_native);
            if let Some(applied) =
                self.attempt_if_valid(op, "fold", is_bundled, |rw| rw.fold_and_replace(op, constants))?
            {
                return Ok(Some(applied));
            }
        }
        // Its result would have to be replaced with itself once its body is inlined.
        let is_cyclic = !behavior.patterns.is_empty() && self.region_count(op) > 0 && self.uses_own_result(op);
        for pattern in &behavior.patterns {
            let is_bundled = pattern.is_bundled();
            if is_bundled && (is_cyclic || behavior.has_later_property(self, op)) {
                continue;
            }
            if let Some(applied) = self.attempt_if_valid(op, &pattern.name, is_bundled, |rw| pattern.apply(rw, op))? {
                self.may_be_invalid |= !is_bundled;
                return Ok(Some(applied));
            }
        }
        Ok(None)
    }

    /// The rules of the bundled dialects take a valid op for granted, which a user's pattern may not have left. Such
    /// an op stays, for another pattern to mend or the verifier to report.
    #[inline(always)]
    fn attempt_if_valid(
        &mut self,
        op: Op,
        rule: &'a str,
        is_bundled: bool,
        run: impl Fn(&mut Self) -> Result<bool>,
    ) -> Result<Option<Applied<'a>>> {
        if is_bundled && self.may_be_invalid {
            let Some(probe) = self.attempt(op, rule, &run)? else { return Ok(None) };
            self.roll_back(probe.savepoint);
            match verify_regions(self, op) {
                Err(error) if error.kind() == ErrorKind::Verify => return Ok(None),
                checked => checked?,
            }
        }
        self.attempt(op, rule, run)
    }

    /// A rule that claims success but edits nothing has not applied.
    #[inline(always)]
    fn attempt(
        &mut self,
        op: Op,
        rule: &'a str,
        run: impl FnOnce(&mut Self) -> Result<bool>,
    ) -> Result<Option<Applied<'a>>> {
        let savepoint = self.savepoint();
        let outcome = match catch_unwind(AssertUnwindSafe(|| run(self))) {
            Ok(outcome) => outcome,
            Err(panic) => {
                self.roll_back(savepoint);
                let explain = |panic| self.invalid_input(op, rule).unwrap_or_else(|| resume_unwind(panic));
                return Err(unwind::to_error(panic).unwrap_or_else(explain));
            }
        };
        if matches!(outcome, Ok(true)) && !self.changes_since(&savepoint).is_empty() {
            return Ok(Some(Applied { rule, savepoint }));
        }
        self.roll_back(savepoint);
        outcome.map(|_| None)
    }

    /// The verifier's explanation of why a rule panicked, if it has one.
    #[cold]
    fn invalid_input(&self, op: Op, rule: &str) -> Option<Error> {
        let error = verify(self, self.ancestors(op).last()?).err()?;
        Some(error.with_note(self.op_position(op), format!("found when '{rule}' was tried here")))
    }

    /// Undoes a rewrite that erased `root`, the op that the driver works in.
    #[inline]
    pub(super) fn keep_root(&mut self, root: Op, applied: Applied<'a>) -> Result<Applied<'a>> {
        if !self.is_erased(root) {
            return Ok(applied);
        }
        self.roll_back(applied.savepoint);
        Err(Error::new(ErrorKind::Rewrite, format!("'{}' erased the op that is being rewritten", applied.rule)))
    }

    #[cold]
    fn rewrite_traced(&mut self, op: Op, steps: Steps<'_>, trace: &Trace) -> Result<Option<Applied<'a>>> {
        // Printing costs far more than most attempts, and a native rule leaves no trace of one that is undone.
        if self.behaviors.is_native(self, self.op_name(op)) {
            let Some(probe) = self.apply_first_rule(op, steps)? else { return Ok(None) };
            self.roll_back(probe.savepoint);
        }
        let text_of = |ir: &Ir, op| text_of(ir, op, PrintOptions::default());
        let (position, before) = (self.op_position(op).position, text_of(self, op)?);
        let Some(applied) = self.apply_first_rule(op, steps)? else { return Ok(None) };
        let mut seen = HashSet::new();
        let touched = self.changes_since(&applied.savepoint).iter().filter_map(touched_op);
        let after = touched.filter(|op| !self.is_erased(*op) && seen.insert(*op)).map(|op| text_of(self, op));
        let after = after.collect::<Result<_>>();
        match after.and_then(|after| trace(TraceEvent { rule: applied.rule.into(), position, before, after })) {
            Ok(()) => Ok(Some(applied)),
            Err(error) => {
                self.roll_back(applied.savepoint);
                Err(error)
            }
        }
    }
}

/// The op that an edit built, moved or changed.
#[inline]
pub(super) fn touched_op(change: &Change) -> Option<Op> {
    match *change {
        Change::OpInserted(op)
        | Change::UseAdded { user: op, .. }
        | Change::OperandsReplaced { op, .. }
        | Change::SuccessorsReplaced { op, .. }
        | Change::PropsSet { op, .. }
        | Change::AttributesSet { op, .. } => Some(op),
        _ => None,
    }
}
