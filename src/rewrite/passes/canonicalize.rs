//! `canonicalize`: the greedy driver with every op's own patterns.

use super::{Pass, PassContext, PassOptions, PassRegistry, Split};
use crate::ir::{ErrorKind, Ir, Op, Result};
use crate::rewrite::greedy::Driver;
use crate::rewrite::{Behaviors, GreedyConfig, PatternSet, RegionSimplification, Rewriter};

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
    fn run_on(&self, (driver, behaviors): &mut (Driver<'_>, Behaviors), ir: &mut Ir, root: Op) -> Result<()> {
        if driver.run(&mut Rewriter::new(ir, behaviors), root)?.converged || !self.must_converge {
            return Ok(());
        }
        Err(ir
            .op_error(root, "was still changing when canonicalization reached its limit")
            .with_kind(ErrorKind::Rewrite))
    }
}

impl Pass for Canonicalize {
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()> {
        let config = GreedyConfig { trace: context.trace.cloned(), ..self.config.clone() };
        let new_state = || (Driver::new(&config), Behaviors::new(self.patterns.clone()));
        let mut state = new_state();
        if !state.1.are_native(ir) || config.trace.is_some() {
            let handles: Vec<_> = roots.iter().map(|root| ir.handle(*root)).collect();
            let mut run = |handle| ir.resolve(handle).map_or(Ok(()), |root| self.run_on(&mut state, ir, root));
            return handles.into_iter().try_for_each(&mut run);
        }
        let Split { bodies, tables } = Split::new(ir, roots);
        ir.edit_in_parallel(&bodies, context.threads, new_state, |state, ir, body| self.run_on(state, ir, body))?;
        bodies.iter().for_each(|body| state.0.worklist.set_finished(*body, true));
        tables.into_iter().try_for_each(|table| self.run_on(&mut state, ir, table))
    }
}
