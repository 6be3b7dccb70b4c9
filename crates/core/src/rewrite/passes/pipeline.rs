//! Pipelines: passes in order, some of them nested under the ops of one name.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::findings::Findings;
use super::local::{LocalPass, run_local};
use super::options::split_outside_brackets;
use super::{Pass, PassContext, PassRegistry, VersionedOp};
use crate::ir::{Error, ErrorKind, Handle, Ir, Op, Result, Traits, interrupt, stack, threads, unwind};
use crate::rewrite::Trace;
use crate::verify::verify;

/// The anchor that stands for every isolated op.
const ANY: &str = "any";

const MAX_PIPELINE_NESTING: usize = 64;

/// Watches a pipeline, to time its passes or to print the IR between them.
pub trait Instrumentation {
    /// Whether a nested pipeline finishes one op before it starts the next, and so stays on one thread.
    fn follows_each_op(&self) -> bool {
        false
    }

    /// The pass called `pass` is about to run on `ops`.
    fn before_pass(&mut self, _ir: &mut Ir, _pass: &str, _ops: &[Op]) -> Result<()> {
        Ok(())
    }

    fn after_pass(&mut self, _ir: &mut Ir, _pass: &str, _ops: &[Op], _changed: bool) -> Result<()> {
        Ok(())
    }

    /// The pass failed, or what it left does not verify.
    fn after_failure(&mut self, _ir: &mut Ir, _pass: &str, _ops: &[Op]) -> Result<()> {
        Ok(())
    }
}

pub struct RunOptions<'a> {
    /// Whether to verify after each pass that changed something.
    pub verify: bool,
    pub threads: usize,
    pub instrumentation: Option<&'a mut dyn Instrumentation>,
    pub trace: Option<Trace>,
}

impl Default for RunOptions<'_> {
    fn default() -> Self {
        Self { verify: true, threads: threads::available(), instrumentation: None, trace: None }
    }
}

enum Step {
    Pass {
        name: String,
        pass: Box<dyn Pass>,
    },
    /// A pipeline for the ops of one name that lie directly in the current ones.
    Nested {
        anchor: String,
        pipeline: Pipeline,
    },
}

#[derive(Default)]
pub struct Pipeline(Vec<Step>);

impl Pipeline {
    /// Reads MLIR's syntax, such as `inline,func.func(canonicalize{top-down=false},cse)`.
    pub fn parse(text: &str, registry: &PassRegistry) -> Result<Self> {
        Self::parse_nested(text, registry, 0)
    }

    fn parse_nested(text: &str, registry: &PassRegistry, depth: usize) -> Result<Self> {
        let refuse = |message: String| Error::new(ErrorKind::Argument, message);
        if depth > MAX_PIPELINE_NESTING {
            return Err(refuse(format!("a pipeline nests at most {MAX_PIPELINE_NESTING} levels deep")));
        }
        let parse_step = |step: &str| {
            let (name, rest) = step.split_at(step.find(['(', '{']).unwrap_or(step.len()));
            let name = name.trim().to_owned();
            let inside = |open, close| rest.strip_prefix(open)?.strip_suffix(close);
            match (inside('(', ')'), inside('{', '}')) {
                (Some(inner), _) if !name.is_empty() => Ok(Step::Nested {
                    anchor: name,
                    pipeline: stack::deeper(|| Self::parse_nested(inner, registry, depth + 1))?,
                }),
                (None, options) if options.is_some() || rest.is_empty() => {
                    Ok(Step::Pass { pass: registry.create(&name, options.unwrap_or_default())?, name })
                }
                _ => Err(refuse(format!("expected 'pass', 'pass{{options}}' or 'op(passes)', not '{step}'"))),
            }
        };
        let steps = split_outside_brackets(text, |character| character == ',')?;
        steps.into_iter().map(parse_step).collect::<Result<_>>().map(Self)
    }

    /// Runs the passes on `root`, which must verify. A pipeline that is wrapped whole in the name of `root`, or in
    /// `any`, runs on `root` itself. After an error, what was done before it stays, unless the failing pass left invalid
    /// IR: then that pass is undone.
    pub fn run(&self, ir: &mut Ir, root: Op, options: &mut RunOptions<'_>) -> Result<()> {
        let pipeline = match &*self.0 {
            [Step::Nested { anchor, pipeline }] if anchor == ANY || anchor == ir.op_name_text(root) => pipeline,
            _ => self,
        };
        if pipeline.0.is_empty() {
            return Ok(());
        }
        ir.load_all(root)?;
        let findings = &Findings::default();
        if VersionedOp::find(ir, root).is_none() {
            return pipeline.run_on(ir, &[root], options, findings);
        }
        let needs = pipeline.0.iter().map(|step| step.needs_conversion(ir)).collect::<Result<Vec<_>>>()?;
        let (root, mut rest) = (ir.handle(root), &pipeline.0[..]);
        for group in needs.chunk_by(|one, next| one == next) {
            let (Some(root), steps) = (ir.resolve(root), &rest[..group.len()]) else { break };
            let mut run = |ir: &mut Ir| run_steps(steps, ir, &[root], options, findings);
            match VersionedOp::find(ir, root).filter(|_| group[0]) {
                Some(versioned) => versioned.around(ir, root, findings, run)?,
                None => run(ir)?,
            }
            rest = &rest[group.len()..];
        }
        Ok(())
    }

    pub(super) fn keeps_ir_valid(&self, ir: &Ir) -> bool {
        self.0.iter().all(|step| match step {
            Step::Pass { pass, .. } => pass.keeps_ir_valid(ir),
            Step::Nested { pipeline, .. } => stack::deeper(|| pipeline.keeps_ir_valid(ir)),
        })
    }

    pub(super) fn run_on(
        &self,
        ir: &mut Ir,
        roots: &[Op],
        options: &mut RunOptions<'_>,
        findings: &Findings,
    ) -> Result<()> {
        run_steps(&self.0, ir, roots, options, findings)
    }
}

impl Step {
    /// Whether it would miss its work among [`VersionedOp`]s.
    fn needs_conversion(&self, ir: &Ir) -> Result<bool> {
        let (anchor, steps) = match self {
            Self::Pass { pass, .. } => return Ok(!pass.takes_versioned_ops()),
            Self::Nested { anchor, pipeline } => (anchor, &pipeline.0),
        };
        if ir.context().lookup_op(anchor)?.is_some_and(|it| it.attachments.get::<VersionedOp>().is_some()) {
            let message =
                format!("passes see the op that '{anchor}' stands for; nest them under that, or under '{ANY}'");
            return Err(Error::new(ErrorKind::Argument, message));
        }
        let is_needed = |found, step: &Self| Ok(found | stack::deeper(|| step.needs_conversion(ir))?);
        steps.iter().try_fold(anchor != "builtin.module", is_needed)
    }
}

/// The passes, if they are all local and nothing needs to see the module between two of them.
fn as_local<'a>(steps: &'a [Step], ir: &Ir, options: &RunOptions<'_>) -> Option<Vec<&'a dyn LocalPass>> {
    if options.verify || options.instrumentation.is_some() || options.trace.is_some() || steps.len() < 2 {
        return None;
    }
    steps.iter().map(|step| if let Step::Pass { pass, .. } = step { pass.as_local(ir) } else { None }).collect()
}

fn run_steps(
    steps: &[Step],
    ir: &mut Ir,
    roots: &[Op],
    options: &mut RunOptions<'_>,
    findings: &Findings,
) -> Result<()> {
    if let Some(passes) = as_local(steps, ir, options) {
        return run_local(&passes, ir, roots, options.threads);
    }
    let handles: Vec<Handle<Op>> = roots.iter().map(|root| ir.handle(*root)).collect();
    let run_step = |step: &Step| match step {
        Step::Pass { name, pass } => run_pass(ir, name, &**pass, &handles, options, findings),
        Step::Nested { anchor, pipeline } => {
            let anchors = find_anchors(ir, &surviving(ir, &handles), anchor)?;
            if options.instrumentation.as_ref().is_some_and(|it| it.follows_each_op()) {
                let anchors: Vec<_> = anchors.into_iter().map(|anchor| ir.handle(anchor)).collect();
                let mut run =
                    |anchor| ir.resolve(anchor).map_or(Ok(()), |op| pipeline.run_on(ir, &[op], options, findings));
                return anchors.into_iter().try_for_each(&mut run);
            }
            if anchors.is_empty() { Ok(()) } else { pipeline.run_on(ir, &anchors, options, findings) }
        }
    };
    stack::deeper(|| steps.iter().try_for_each(run_step))
}

/// Code outside the crate may erase any op, so roots are looked up again after it ran.
fn surviving(ir: &Ir, handles: &[Handle<Op>]) -> Vec<Op> {
    handles.iter().filter_map(|handle| ir.resolve(*handle)).collect()
}

fn find_anchors(ir: &Ir, parents: &[Op], anchor: &str) -> Result<Vec<Op>> {
    let blocks = parents.iter().flat_map(|parent| ir.regions(*parent)).flat_map(|region| ir.blocks(*region));
    let is_isolated = |op| ir.has_trait(op, Traits::ISOLATED_FROM_ABOVE);
    let matches = |op: &Op| if anchor == ANY { is_isolated(*op) } else { ir.op_name_text(*op) == anchor };
    let check = |op| match is_isolated(op) {
        true => Ok(op),
        false => {
            Err(ir.op_error(op, "cannot anchor passes: it is not isolated from above").with_kind(ErrorKind::Argument))
        }
    };
    blocks.flat_map(|block| ir.block_ops(block)).filter(matches).map(check).collect()
}

fn run_pass(
    ir: &mut Ir,
    name: &str,
    pass: &dyn Pass,
    roots: &[Handle<Op>],
    options: &mut RunOptions<'_>,
    findings: &Findings,
) -> Result<()> {
    interrupt::poll()?;
    if let Some(instrumentation) = &mut options.instrumentation {
        instrumentation.before_pass(ir, name, &surviving(ir, roots))?;
    }
    if !options.verify || pass.keeps_ir_valid(ir) {
        return run_and_verify(ir, name, pass, roots, options, findings);
    }
    let savepoint = ir.savepoint();
    let outcome = catch_unwind(AssertUnwindSafe(|| run_and_verify(ir, name, pass, roots, options, findings)));
    let is_valid = || surviving(ir, roots).into_iter().all(|root| verify(ir, root).is_ok());
    match &outcome {
        Ok(outcome) if outcome.is_ok() || is_valid() => ir.commit(savepoint),
        _ => ir.roll_back(savepoint),
    }
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

/// A native pass relies on valid IR, so its panic is explained by the verifier's error. Without one it goes on.
#[cold]
fn blame_input(ir: &Ir, name: &str, roots: &[Handle<Op>], panic: unwind::Payload) -> Error {
    unwind::to_error(panic).unwrap_or_else(|panic| {
        let error = surviving(ir, roots).into_iter().find_map(|root| verify(ir, root).err());
        error.unwrap_or_else(|| resume_unwind(panic)).with_note(None, format!("found when the pass '{name}' ran"))
    })
}

fn run_and_verify(
    ir: &mut Ir,
    name: &str,
    pass: &dyn Pass,
    roots: &[Handle<Op>],
    options: &mut RunOptions<'_>,
    findings: &Findings,
) -> Result<()> {
    let revision = ir.revision();
    let context = PassContext { threads: options.threads, trace: options.trace.as_ref(), findings };
    let outcome = catch_unwind(AssertUnwindSafe(|| pass.run(ir, &surviving(ir, roots), context)));
    let outcome = outcome.unwrap_or_else(|panic| Err(blame_input(ir, name, roots, panic)));
    let (changed, roots) = (ir.revision() != revision, surviving(ir, roots));
    let outcome = outcome.and_then(|()| {
        let to_verify = roots.iter().filter(|_| options.verify && changed);
        to_verify.copied().try_for_each(|root| findings.verify(ir, root)).map_err(|error| {
            let message = format!("found after the pass '{name}'");
            error.with_note(None, message)
        })
    });
    match (&mut options.instrumentation, outcome) {
        (Some(instrumentation), Ok(())) => instrumentation.after_pass(ir, name, &roots, changed),
        (Some(instrumentation), Err(error)) => instrumentation.after_failure(ir, name, &roots).and(Err(error)),
        (None, outcome) => outcome,
    }
}
