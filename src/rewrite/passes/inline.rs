//! `inline`: replaces calls with the bodies of their callees, callees first, and erases callees that are left unused.

use smallvec::SmallVec;

use super::{Pass, PassContext, PassOptions, PassRegistry, Pipeline, RunOptions};
use crate::ir::{
    CloneMap, ErrorKind, HashMap, HashSet, InsertPoint, Ir, Location, LocationKind, MAX_NESTING, NewOp, Op, Region,
    Result, Traits, Value, interrupt,
};
use crate::rewrite::{Behaviors, Rewriter, SymbolUses};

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
}

impl Inline {
    fn run_on(&self, ir: &mut Ir, root: Op, context: PassContext<'_>) -> Result<()> {
        let is_function = |op: &Op| ir.has_trait(*op, Traits::FUNCTION_LIKE | Traits::ISOLATED_FROM_ABOVE);
        let is_outermost = |op: &Op| !ir.ancestors(*op).skip(1).take_while(|op| *op != root).any(|op| is_function(&op));
        let functions: Vec<Op> =
            ir.walk(root).filter(|op| is_function(op) && body_of(ir, *op).is_some() && is_outermost(op)).collect();
        let handles: HashMap<Op, _> = functions.iter().map(|function| (*function, ir.handle(*function))).collect();
        let alive = |ir: &Ir, functions: &[Op]| -> Vec<Op> {
            functions.iter().filter_map(|function| ir.resolve(handles[function])).collect()
        };
        self.simplify(ir, &functions, context)?;

        let behaviors = Behaviors::default();
        let graph = CallGraph::new(ir, &alive(ir, &functions));
        for level in &graph.levels {
            let mut callers = level.clone();
            for _ in 0..self.max_iterations.max(1) {
                // Simplifying may have run hooks, and they may have changed the tables.
                let mut uses = SymbolUses::default();
                let mut changed = Vec::new();
                for caller in alive(ir, &callers) {
                    interrupt::poll()?;
                    if self.inline_calls(&mut Rewriter::new(ir, &behaviors), caller, &graph, &mut uses)? {
                        changed.push(caller);
                    }
                }
                if changed.is_empty() {
                    break;
                }
                self.simplify(ir, &changed, context)?;
                callers = changed;
            }
        }
        ir.erase_ops(&unused_functions(ir, root, &alive(ir, &functions)))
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
            pipeline.run_on(ir, &functions, &mut options)
        })
    }

    fn inline_calls(
        &self,
        rw: &mut Rewriter<'_>,
        caller: Op,
        graph: &CallGraph,
        uses: &mut SymbolUses,
    ) -> Result<bool> {
        let size = |ir: &Ir, function| ir.walk(function).count() as u64 - 1;
        let caller_size = size(rw, caller);
        let mut changed = false;
        // From the last call to the first, so that splitting a block moves each op once.
        for (call, callee) in calls_in(rw, caller, uses).into_iter().rev() {
            let is_small = self.threshold.is_none_or(|percent| size(rw, callee) * 100 / caller_size.max(1) <= percent);
            if is_small && !graph.recursive.contains(&callee) && callee != caller && can_inline(rw, call, callee) {
                inline_call(rw, call, callee)?;
                changed = true;
            }
        }
        Ok(changed)
    }
}

fn body_of(ir: &Ir, function: Op) -> Option<Region> {
    ir.regions(function).first().copied().filter(|body| ir.entry_block(*body).is_some())
}

/// The direct calls in `caller` to functions that have a body, each with its callee.
fn calls_in(ir: &Ir, caller: Op, uses: &mut SymbolUses) -> Vec<(Op, Op)> {
    let calls = ir.walk(caller).filter(|op| ir.has_trait(*op, Traits::CALL_LIKE));
    let resolved =
        calls.filter_map(|call| Some((call, uses.tables.lookup_from(ir, call, ir.property(call, "callee")?)?)));
    resolved
        .filter(|&(_, callee)| ir.has_trait(callee, Traits::FUNCTION_LIKE) && body_of(ir, callee).is_some())
        .collect()
}

struct CallGraph {
    /// Functions in groups. Each calls only those of earlier groups, recursion aside.
    levels: Vec<Vec<Op>>,
    /// Functions that are never inlined. Each cycle of calls has one, so inlining ends.
    recursive: HashSet<Op>,
}

impl CallGraph {
    fn new(ir: &Ir, functions: &[Op]) -> Self {
        let (mut uses, mut graph) = (SymbolUses::default(), Self { levels: Vec::new(), recursive: HashSet::new() });
        let mut callees = |function| calls_in(ir, function, &mut uses).into_iter().map(|(_, callee)| callee).collect();
        let callees: HashMap<Op, Vec<Op>> = functions.iter().map(|function| (*function, callees(*function))).collect();
        // `None` while a function's callees are being visited.
        let mut level_of = HashMap::<Op, Option<usize>>::new();
        let mut pending: Vec<(Op, bool)> = functions.iter().rev().map(|function| (*function, false)).collect();
        while let Some((function, is_leaving)) = pending.pop() {
            let Some(callees) = callees.get(&function) else { continue };
            if is_leaving {
                let below = callees.iter().filter_map(|callee| *level_of.get(callee)?).max();
                let level = below.map_or(0, |below| below + 1);
                graph.levels.resize_with(graph.levels.len().max(level + 1), Vec::new);
                graph.levels[level].push(function);
                level_of.insert(function, Some(level));
            } else if let Some(level) = level_of.get(&function) {
                graph.recursive.extend(level.is_none().then_some(function));
            } else {
                level_of.insert(function, None);
                pending.push((function, true));
                pending.extend(callees.iter().map(|callee| (*callee, false)));
            }
        }
        graph
    }
}

fn can_inline(ir: &Ir, call: Op, callee: Op) -> bool {
    let Some((body, parent)) = body_of(ir, callee).zip(ir.parent_op(call)) else { return false };
    let is_return = |op: &Op| ir.has_trait(*op, Traits::RETURN_LIKE);
    let terminators = || ir.blocks(body).filter_map(|block| ir.last_op(block));
    let takes_blocks = ir.has_trait(parent, Traits::FUNCTION_LIKE) || ir.is_a(parent, "scf.execute_region");
    let is_straight = ir.single_block(body).is_some() && terminators().all(|op| is_return(&op));
    let depth_at_call = ir.ancestors(call).count();
    let fits = |op| depth_at_call + ir.ancestors(op).take_while(|op| *op != callee).count() < MAX_NESTING as usize;
    [call, callee].iter().all(|op| ir.property(*op, "no_inline").is_none())
        && (is_straight || takes_blocks)
        // Symbol references in the body must go on meaning the same.
        && (ir.nearest_symbol_table(call) == ir.nearest_symbol_table(callee) || !holds_references(ir, body))
        && ir.entry_block(body).is_some_and(|entry| ir.argument_types(entry).eq(ir.operand_types(call)))
        && terminators().filter(is_return).all(|op| ir.operand_types(op).eq(ir.result_types(call)))
        // An unknown op may depend on the function that it is in.
        && ir.walk_region(body).all(|op| ir.op_info(op).is_registered() && (ir.region_count(op) == 0 || fits(op)))
}

fn holds_references(ir: &Ir, body: Region) -> bool {
    let mut uses = SymbolUses::default();
    ir.walk_region(body).any(|op| !uses.references_in(ir, op).is_empty())
}

fn inline_call(rw: &mut Rewriter<'_>, call: Op, callee: Op) -> Result<()> {
    let (body, copy) = (rw.regions(callee)[0], rw.create_region());
    rw.clone_region_into(body, copy, &mut CloneMap::default());
    let (entry, caller) = (rw.entry_block(copy).expect("the callee has a body"), rw.op_location(call));
    for op in rw.walk_region(copy).collect::<Vec<_>>() {
        let location = call_site(rw, rw.op_location(op), caller);
        rw.set_op_location(op, location);
    }
    let arguments: SmallVec<[Value; 4]> = rw.operands(call).collect();
    let terminators = rw.blocks(copy).filter_map(|block| rw.last_op(block));
    let returns: Vec<Op> = terminators.filter(|op| rw.has_trait(*op, Traits::RETURN_LIKE)).collect();
    if rw.single_block(copy).is_some() && returns.len() == 1 {
        rw.replace_with_block(call, entry, &arguments)?;
        return rw.erase_region(copy);
    }

    let (head, _) = rw.locate(InsertPoint::Before(call));
    let (region, tail) = (rw.block_region(head).expect("a call in a region"), rw.split_block_before(call));
    let types: SmallVec<[_; 4]> = rw.result_types(call).collect();
    let results: SmallVec<[Value; 4]> = types.into_iter().map(|ty| rw.add_argument(tail, ty, caller)).collect();
    rw.replace_op(call, &results)?;
    for op in returns {
        let operands: SmallVec<[Value; 4]> = rw.operands(op).collect();
        let branch = NewOp { operands: &operands, successors: &[tail], ..rw.prototype("cf.br", rw.op_location(op))? };
        rw.build_op(InsertPoint::Before(op), branch);
        rw.erase_op(op)?;
    }
    rw.move_blocks(copy, region, Some(tail));
    rw.inline_block(entry, InsertPoint::End(head), &arguments)?;
    rw.erase_region(copy)
}

/// Very deep chains of calls keep only the callee's location.
fn call_site(ir: &Ir, callee: Location, caller: Location) -> Location {
    let depth = |location| if let Location::Interned(attr) = location { ir.attr_extent(attr).depth } else { 1 };
    match depth(callee).max(depth(caller)) < MAX_NESTING / 2 {
        true => ir.intern_location(LocationKind::CallSite { callee, caller }),
        false => callee,
    }
}

/// The hidden ones of `functions` that nothing but other such functions refers to.
fn unused_functions(ir: &Ir, root: Op, functions: &[Op]) -> Vec<Op> {
    let hidden: HashSet<Op> = functions.iter().copied().filter(|op| ir.is_discardable_symbol(*op, root)).collect();
    super::symbol_dce::unreferenced(ir, root, |op| hidden.contains(&op))
}
