//! Prints the ops of a large module on several threads.
//!
//! Each thread prints runs of ops into a buffer, and the buffers reach the sink in order. A run whose text depends on
//! what came before it, or that needs the calling thread, ends the attempt: the caller goes on from that run.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{AttrPrinter, Printer, TextSink};
use crate::ir::threads::lock;
use crate::ir::{Block, Ir, Op, Result, Traits, threads};

/// Fewer ops are printed before a thread would have started.
const MIN_OPS: usize = 20_000;
const MIN_LINES: usize = 8;
const RUNS_PER_THREAD: usize = 128;

/// How many threads should print `op`.
pub(super) fn thread_count(ir: &Ir, op: Op) -> usize {
    if ir.walk_loaded(op).nth(MIN_OPS).is_some() && !ir.needs_calling_thread() { threads::available() } else { 1 }
}

struct Merger<'s> {
    sink: &'s mut dyn TextSink,
    runs_written: usize,
    /// Runs that were ready before their turn.
    waiting: BTreeMap<usize, Vec<u8>>,
    spare: Vec<Vec<u8>>,
}

impl Merger<'_> {
    /// Takes the text of a run, and leaves an empty buffer in its place.
    fn submit(&mut self, run: usize, text: &mut Vec<u8>) -> Result<()> {
        self.waiting.insert(run, std::mem::take(text));
        while let Some(mut next) = self.waiting.remove(&self.runs_written) {
            self.sink.append(&next)?;
            self.runs_written += 1;
            next.clear();
            self.spare.push(next);
        }
        *text = self.spare.pop().unwrap_or_default();
        Ok(())
    }
}

impl AttrPrinter<'_> {
    /// Whether this printer sees all of the text in order, on the caller's thread. If not, what it is printing is
    /// thrown away and printed again by one that does.
    pub fn is_in_order(&mut self) -> bool {
        self.is_out_of_order |= self.is_worker;
        !self.is_worker
    }
}

impl Printer<'_> {
    /// Prints as many lines at the start of `block` as threads can, and returns their number.
    pub(super) fn lines_in_parallel(&mut self, block: Block, ops: impl Iterator<Item = Op>) -> Result<usize> {
        let ir = self.ir;
        if !ir.block_op(block).is_some_and(|holder| ir.has_trait(holder, Traits::SYMBOL_TABLE)) {
            return Ok(0);
        }
        let ops: Vec<Op> = ops.collect();
        if ops.len() < MIN_LINES {
            return Ok(0);
        }
        self.flush();
        let thread_count = std::mem::replace(&mut self.thread_count, 1);
        let run_length = ops.len().div_ceil(thread_count * RUNS_PER_THREAD);
        let Self { attrs, names, default_dialect, depth, .. } = self;
        let AttrPrinter { sink: Some(sink), options, aliases, indentation, .. } = attrs else { return Ok(0) };
        let new_worker = || {
            let mut worker = Printer::new(ir, options, aliases.clone());
            (worker.names, worker.default_dialect, worker.depth) = (names.clone(), *default_dialect, *depth);
            (worker.indentation, worker.is_worker) = (*indentation, true);
            worker
        };

        let merger = Mutex::new(Merger { sink: *sink, runs_written: 0, waiting: BTreeMap::new(), spare: Vec::new() });
        let has_ended = AtomicBool::new(false);

        threads::map(ops.chunks(run_length).enumerate(), thread_count, new_worker, |worker, (run, ops)| {
            if has_ended.load(Ordering::Relaxed) {
                return Ok(());
            }
            worker.lines(ops.iter().copied())?;
            if worker.has_stopped() || worker.plans.failure.is_some() || worker.names.failure.0.is_some() {
                has_ended.store(true, Ordering::Relaxed);
                return Ok(());
            }
            lock(&merger).submit(run, &mut worker.out)
        })?;
        Ok(merger.into_inner().unwrap_or_else(PoisonError::into_inner).runs_written * run_length)
    }
}
