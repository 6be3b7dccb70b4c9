//! `inline`: replaces calls with the bodies of their callees, callees first, and erases callees that are left unused.

use super::call_graph::{CallGraph, Callees, body_of};
use super::inline_call::{Summary, inline_call, is_legal};
use super::{Pass, PassContext, PassOptions, PassRegistry, Pipeline, RunOptions};
use crate::ir::{ErrorKind, Handle, HashMap, HashSet, Ir, Op, Result, Traits, interrupt};
use crate::rewrite::{Behaviors, Inlinable, Rewriter, SymbolUses};

/// The pass adds at most this many ops for each that the module had, and [`GROWTH_ALLOWANCE`] more. Functions that
/// each call the next twice would otherwise double in size until memory runs out.
const MAX_GROWTH: u64 = 16;
const GROWTH_ALLOWANCE: u64 = 1_000_000;

struct Inline {
    /// What simplifies each function, before it is inlined and after calls in it were.
    pipeline: Pipeline,
    /// Those for the ops of some names instead.
    op_pipelines: Vec<(String, Pipeline)>,
    max_iterations: u32,
    /// The largest size of a callee, in percent of its caller's.
    threshold: Option<u64>,
}

pub(super) fn create(options: &mut PassOptions, registry: &PassRegistry) -> Result<Box<dyn Pass>> {
    let pipeline = Pipeline::parse(options.take("default-pipeline").as_deref().unwrap_or("canonicalize"), registry)?;
    let mut op_pipelines = Vec::new();
    for text in options.take_list("op-pipelines")? {
        let Some((name, passes)) = text.strip_suffix(')').and_then(|text| text.split_once('(')) else {
            let message = format!("option 'op-pipelines' of pass 'inline' takes 'op(passes)', not '{text}'");
            return Err(crate::ir::Error::new(ErrorKind::Argument, message));
        };
        op_pipelines.push((name.trim().to_owned(), Pipeline::parse(passes, registry)?));
    }
    let max_iterations = options.take_integer("max-iterations")?.unwrap_or(4);
    let threshold = options.take_integer::<i64>("inlining-threshold")?.and_then(|percent| percent.try_into().ok());
    Ok(Box::new(Inline { pipeline, op_pipelines, max_iterations, threshold }))
}

impl Pass for Inline {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        roots.iter().try_for_each(|&root| {
            if !ir.has_trait(root, Traits::SYMBOL_TABLE) {
                let message = "was scheduled to run under the inliner, but does not define a symbol table";
                return Err(ir.op_error(root, message).with_kind(ErrorKind::Argument));
            }
            self.run_on(ir, root, context)
        })
    }

    fn keeps_ir_valid(&self, ir: &Ir) -> bool {
        self.pipeline.keeps_ir_valid(ir) && self.op_pipelines.iter().all(|(_, pipeline)| pipeline.keeps_ir_valid(ir))
    }
}

impl Inline {
    fn run_on(&self, ir: &mut Ir, root: Op, context: PassContext<'_>) -> Result<()> {
        let is_function = |op: &Op| ir.has_trait(*op, Traits::FUNCTION_LIKE | Traits::ISOLATED_FROM_ABOVE);
        let next = |op: &Op| {
            if *op != root && is_function(op) { ir.next_outside(*op, root) } else { ir.next_in_walk(*op, root) }
        };
        let outer_ops = std::iter::successors(Some(root), next);
        let functions: Vec<Op> = outer_ops.filter(|op| is_function(op) && body_of(ir, *op).is_some()).collect();
        let handles: Vec<_> = functions.iter().map(|function| ir.handle(*function)).collect();
        self.simplify(ir, &functions, context)?;

        let (behaviors, mut inliner) =
            (Behaviors::default(), Inliner::new(ir, root, &alive(ir, &handles), self.threshold));
        for mut callers in std::mem::take(&mut inliner.graph.levels) {
            callers.retain(|function| !inliner.graph.called_once.contains(function));
            while !callers.is_empty() {
                self.inline_into(ir, &behaviors, &mut inliner, callers, context)?;
                callers = std::mem::take(&mut inliner.staying);
            }
        }
        context.findings.with_canonical(ir, |ir, canonical| {
            ir.ancestors(root).for_each(|op| _ = canonical.remove(&ir.handle(op)));
            ir.erase_ops(&unused_functions(ir, root, &alive(ir, &handles), &mut inliner.uses))
        })
    }

    /// Inlines and simplifies in turn, since simplifying may turn up more calls.
    fn inline_into(
        &self,
        ir: &mut Ir,
        behaviors: &Behaviors,
        inliner: &mut Inliner,
        mut callers: Vec<Handle<Op>>,
        context: PassContext<'_>,
    ) -> Result<()> {
        for _ in 0..self.max_iterations.max(1) {
            let mut changed = Vec::new();
            context.findings.with_canonical(ir, |ir, canonical| {
                for caller in alive(ir, &callers) {
                    if inliner.inline_calls(&mut Rewriter::new(ir, behaviors), caller)? {
                        ir.ancestors(caller).for_each(|op| _ = canonical.remove(&ir.handle(op)));
                        changed.push(caller);
                    }
                }
                Ok(())
            })?;
            if changed.is_empty() {
                break;
            }
            callers = changed.iter().map(|function| ir.handle(*function)).collect();
            self.simplify(ir, &changed, context)?;
        }
        Ok(())
    }

    fn simplify(&self, ir: &mut Ir, functions: &[Op], context: PassContext<'_>) -> Result<()> {
        let mut options = RunOptions {
            verify: false,
            threads: context.threads,
            instrumentation: None,
            trace: context.trace.cloned(),
        };
        let mut batches = vec![Vec::new(); self.op_pipelines.len() + 1];
        for &function in functions {
            let position = self.op_pipelines.iter().position(|(name, _)| name == ir.op_name_text(function));
            batches[position.unwrap_or(self.op_pipelines.len())].push(ir.handle(function));
        }
        let pipelines = self.op_pipelines.iter().map(|(_, pipeline)| pipeline).chain([&self.pipeline]);
        pipelines.zip(batches).try_for_each(|(pipeline, batch)| {
            let functions: Vec<Op> = batch.into_iter().filter_map(|handle| ir.resolve(handle)).collect();
            pipeline.run_on(ir, &functions, &mut options, context.findings)
        })
    }
}

fn alive(ir: &Ir, functions: &[Handle<Op>]) -> Vec<Op> {
    functions.iter().filter_map(|function| ir.resolve(*function)).collect()
}

/// Callees are finished before their callers, but for those that are called once. Such a body goes to its caller first,
/// and its own calls are inlined there, so that a long chain of calls copies each op once.
struct Inliner {
    graph: CallGraph,
    callees: Callees,
    uses: SymbolUses,
    summaries: HashMap<Handle<Op>, Summary>,
    /// Functions that are called once, but could not be inlined, and so are callers in their own right.
    staying: Vec<Handle<Op>>,
    threshold: Option<u64>,
    ops_left: u64,
}

struct Caller {
    op: Op,
    /// Before any call was inlined.
    size: u64,
    calls: usize,
}

impl Inliner {
    fn new(ir: &Ir, root: Op, functions: &[Op], threshold: Option<u64>) -> Self {
        let (mut callees, mut uses) = Default::default();
        let mut graph = CallGraph::new(ir, root, functions, &mut callees, &mut uses);
        // A threshold is for the size of a finished callee.
        if threshold.is_some() {
            graph.called_once.clear();
        }
        Self {
            ops_left: GROWTH_ALLOWANCE + MAX_GROWTH * graph.op_count,
            graph,
            callees,
            uses,
            summaries: HashMap::new(),
            staying: Vec::new(),
            threshold,
        }
    }

    fn inline_calls(&mut self, rw: &mut Rewriter<'_>, caller: Op) -> Result<bool> {
        let is_call = |rw: &Rewriter<'_>, op: &Op| rw.behavior(*op).traits.contains(Traits::CALL_LIKE);
        let mut count = 0;
        let mut calls: Vec<Op> = rw.walk(caller).inspect(|_| count += 1).filter(|op| is_call(rw, op)).collect();
        let mut caller = Caller { op: caller, size: count - 1, calls: calls.len() };
        let mut changed = false;
        // From the last call to the first, so that splitting a block moves each op once.
        while let Some(call) = calls.pop() {
            interrupt::poll()?;
            let Some(callee) = self.callees.of(rw, call) else { continue };
            let is_unfinished = self.graph.called_once.remove(&rw.handle(callee));
            match self.try_call(rw, call, callee, &caller)? {
                Some(mut ops) => {
                    ops.retain(|op| is_call(rw, op));
                    caller.calls = caller.calls - 1 + ops.len();
                    calls.extend(ops.into_iter().filter(|_| is_unfinished));
                    changed = true;
                }
                None => self.staying.extend(is_unfinished.then(|| rw.handle(callee))),
            }
        }
        if changed {
            self.summaries.remove(&rw.handle(caller.op));
        }
        Ok(changed)
    }

    fn try_call(&mut self, rw: &mut Rewriter<'_>, call: Op, callee: Op, caller: &Caller) -> Result<Option<Vec<Op>>> {
        let handle = rw.handle(callee);
        if callee == caller.op || self.graph.recursive.contains(&handle) {
            return Ok(None);
        }
        let summary = *self.summaries.entry(handle).or_insert_with(|| Summary::of(rw, callee, &mut self.uses));
        let is_small = self.threshold.is_none_or(|percent| summary.size * 100 / caller.size.max(1) <= percent);
        if !is_small || summary.size > self.ops_left || !is_legal(rw, call, callee, &summary) {
            return Ok(None);
        }
        // The callee's stack stays until the caller returns, so nothing may pile on it: no other call, and no loop.
        let runs_once = rw.op_block(call) == rw.entry_block(rw.regions(caller.op)[0]);
        if summary.inlinable == Inlinable::OncePerCall && !(runs_once && caller.calls == 1) {
            return Ok(None);
        }
        self.ops_left -= summary.size;
        inline_call(rw, call, callee)
    }
}

/// The hidden ones of `functions` that nothing but other such functions refers to.
fn unused_functions(ir: &Ir, root: Op, functions: &[Op], uses: &mut SymbolUses) -> Vec<Op> {
    let hidden: HashSet<Op> = functions.iter().copied().filter(|op| ir.is_discardable_symbol(*op, root)).collect();
    if hidden.is_empty() {
        return Vec::new();
    }
    super::symbol_dce::unreferenced_by(uses, ir, root, |op| ir.region_count(op) > 0 && hidden.contains(&op))
}
