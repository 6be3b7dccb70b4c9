//! `canonicalize`: the greedy driver with every op's own patterns.

use std::sync::{Mutex, PoisonError};

use super::findings::Functions;
use super::local::{LocalPass, Worker, run_local};
use super::{Pass, PassContext, PassOptions, PassRegistry};
use crate::ir::threads::lock;
use crate::ir::{ErrorKind, Ir, Op, Result, Traits};
use crate::rewrite::greedy::Driver;
use crate::rewrite::{Behaviors, Canonicalizations, GreedyConfig, Pattern, PatternSet, RegionSimplification, Rewriter};

struct Canonicalize {
    patterns: PatternSet,
    config: GreedyConfig,
    must_converge: bool,
    has_defaults: bool,
}

pub(super) fn create(options: &mut PassOptions, _: &PassRegistry) -> Result<Box<dyn Pass>> {
    let has_defaults = options.is_empty();
    // A negative limit is no limit.
    let limit = |given: Option<i64>, default| given.map_or(default, |given| u64::try_from(given).ok());
    let config = GreedyConfig {
        top_down: options.take_bool("top-down")?.unwrap_or(true),
        region_simplification: options
            .take_choice("region-simplify", &RegionSimplification::NAMED)?
            .unwrap_or(RegionSimplification::Normal),
        max_iterations: limit(options.take_integer("max-iterations")?, Some(10)),
        max_rewrites: limit(options.take_integer("max-num-rewrites")?, None),
        ..GreedyConfig::default()
    };
    let patterns = PatternSet {
        canonicalize: true,
        enabled: options.take_list("enable-patterns")?,
        disabled: options.take_list("disable-patterns")?,
        ..PatternSet::default()
    };
    Ok(Box::new(Canonicalize {
        patterns,
        config,
        has_defaults,
        must_converge: options.take_bool("test-convergence")?.unwrap_or(false),
    }))
}

impl Canonicalize {
    /// It passes over the `canonical` functions, and adds those that become so.
    fn worker_with<'a>(
        &'a self,
        finished: &[Op],
        config: &'a GreedyConfig,
        canonical: Option<&'a Mutex<Functions>>,
    ) -> Worker<'a> {
        let (behaviors, mut driver) = (Behaviors::new(self.patterns.clone()), Driver::new(config));
        driver.worklist.finished.extend(finished);
        Box::new(move |ir, root| {
            let (handle, canonical) =
                (ir.handle(root), canonical.filter(|_| ir.has_trait(root, Traits::FUNCTION_LIKE)));
            let functions = || canonical.map(|it| lock(it));
            if functions().is_some_and(|functions| functions.contains(&handle)) {
                return Ok(());
            }
            if driver.run(&mut Rewriter::new(ir, &behaviors), root)?.converged {
                functions().map(|mut functions| functions.insert(handle));
            } else if self.must_converge {
                let message = "was still changing when canonicalization reached its limit";
                return Err(ir.op_error(root, message).with_kind(ErrorKind::Rewrite));
            }
            Ok(())
        })
    }
}

/// The pass with the functions that it need not look at.
struct Remembering<'a>(&'a Canonicalize, Mutex<Functions>);

impl LocalPass for Remembering<'_> {
    fn worker(&self, finished: &[Op]) -> Worker<'_> {
        self.0.worker_with(finished, &self.0.config, Some(&self.1))
    }
}

impl Pass for Canonicalize {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        if let Some(local) = self.as_local(ir).filter(|_| context.trace.is_none()) {
            if !self.has_defaults {
                return run_local(&[local], ir, roots, context.threads);
            }
            return context.findings.with_canonical(ir, |ir, canonical| {
                let pass = Remembering(self, Mutex::new(std::mem::take(canonical)));
                run_local(&[&pass], ir, roots, context.threads)?;
                *canonical = pass.1.into_inner().unwrap_or_else(PoisonError::into_inner);
                Ok(())
            });
        }
        let config = GreedyConfig { trace: context.trace.cloned(), ..self.config.clone() };
        let mut worker = self.worker_with(&[], &config, None);
        let handles: Vec<_> = roots.iter().map(|root| ir.handle(*root)).collect();
        handles.into_iter().try_for_each(|handle| ir.resolve(handle).map_or(Ok(()), |root| worker(ir, root)))
    }

    fn keeps_ir_valid(&self, ir: &Ir) -> bool {
        let mut patterns = ir.names().filter_map(|(name, _)| ir.op_definition(name)?.attachments.get());
        patterns.all(|Canonicalizations(patterns)| patterns.iter().all(Pattern::is_bundled))
    }

    fn as_local(&self, ir: &Ir) -> Option<&dyn LocalPass> {
        Behaviors::new(self.patterns.clone()).are_native(ir).then_some(self)
    }
}

impl LocalPass for Canonicalize {
    fn worker(&self, finished: &[Op]) -> Worker<'_> {
        self.worker_with(finished, &self.config, None)
    }
}
