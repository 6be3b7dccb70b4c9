//! `canonicalize`: the greedy driver with every op's own patterns.

use super::local::{LocalPass, Worker, run_local};
use super::{Pass, PassContext, PassOptions, PassRegistry};
use crate::ir::{ErrorKind, Ir, Op, Result};
use crate::rewrite::greedy::Driver;
use crate::rewrite::{Behaviors, Canonicalizations, GreedyConfig, Pattern, PatternSet, RegionSimplification, Rewriter};

struct Canonicalize {
    patterns: PatternSet,
    config: GreedyConfig,
    must_converge: bool,
}

pub(super) fn create(options: &mut PassOptions, _: &PassRegistry) -> Result<Box<dyn Pass>> {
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
        must_converge: options.take_bool("test-convergence")?.unwrap_or(false),
    }))
}

impl Canonicalize {
    fn worker_with<'a>(&'a self, mut driver: Driver<'a>) -> Worker<'a> {
        let behaviors = Behaviors::new(self.patterns.clone());
        Box::new(move |ir, root| {
            if driver.run(&mut Rewriter::new(ir, &behaviors), root)?.converged || !self.must_converge {
                return Ok(());
            }
            let message = "was still changing when canonicalization reached its limit";
            Err(ir.op_error(root, message).with_kind(ErrorKind::Rewrite))
        })
    }
}

impl Pass for Canonicalize {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        if let Some(local) = self.as_local(ir).filter(|_| context.trace.is_none()) {
            return run_local(&[local], ir, roots, context.threads);
        }
        let config = GreedyConfig { trace: context.trace.cloned(), ..self.config.clone() };
        let mut worker = self.worker_with(Driver::new(&config));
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
        let mut driver = Driver::new(&self.config);
        driver.worklist.finished.extend(finished);
        self.worker_with(driver)
    }
}
