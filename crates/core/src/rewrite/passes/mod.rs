//! Passes, the registry that finds them by name, and pipelines of them.

mod call_graph;
mod canonicalize;
mod cse;
mod findings;
mod inline;
mod inline_call;
mod licm;
mod local;
mod options;
mod pipeline;
mod sccp;
mod strip_debuginfo;
mod symbol_dce;
mod versioned;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use local::LocalPass;
pub use options::PassOptions;
pub use pipeline::{Instrumentation, Pipeline, RunOptions};
pub use symbol_dce::unreferenced_symbols;
pub use versioned::{Restore, VersionedOp};

use self::findings::Findings;
use super::Trace;
use crate::ir::{Error, ErrorKind, Ir, Op, Result};

/// What a pass may use besides the IR.
#[derive(Clone, Copy)]
pub struct PassContext<'a> {
    pub threads: usize,
    pub trace: Option<&'a Trace>,
    findings: &'a Findings,
}

pub trait Pass: Send + Sync {
    /// Transforms what is inside each of `roots`. They are loaded, and none lies inside another.
    fn run(&self, ir: &mut Ir, roots: &[Op], context: PassContext<'_>) -> Result<()>;

    /// The pass as one that can take the functions of `ir` one at a time, on any thread, if it is one.
    fn as_local(&self, _ir: &Ir) -> Option<&dyn LocalPass> {
        None
    }

    /// Whether `ir` stays valid wherever the pass stops. Only code from outside the crate can break it.
    fn keeps_ir_valid(&self, _ir: &Ir) -> bool {
        true
    }

    /// Whether the pass does its work on a [`VersionedOp`] as it is. Otherwise a pipeline converts those first.
    fn takes_versioned_ops(&self) -> bool {
        false
    }
}

type Factory = dyn Fn(&mut PassOptions, &PassRegistry) -> Result<Box<dyn Pass>> + Send + Sync;

/// Passes by name, each with a summary and a function that makes it from its options.
#[derive(Clone, Default)]
pub struct PassRegistry {
    known: BTreeMap<String, (String, Arc<Factory>)>,
    /// Makes, or refuses, a pass of any other name.
    pub fallback: Option<Arc<Factory>>,
}

impl PassRegistry {
    /// The passes that work on any dialect.
    pub fn general() -> Self {
        let mut registry = Self::default();
        registry.add("canonicalize", "Fold ops and apply canonicalization patterns", canonicalize::create);
        registry.add("cse", "Merge ops that compute the same value", |_, _| Ok(Box::new(cse::Cse)));
        registry.add("inline", "Replace calls with the bodies of their callees", inline::create);
        registry.add("loop-invariant-code-motion", "Move ops out of loops", |_, _| Ok(Box::new(licm::Licm)));
        registry.add("sccp", "Propagate constants through branches and calls", |_, _| Ok(Box::new(sccp::Sccp)));
        registry.add("strip-debuginfo", "Make every location unknown", |_, _| Ok(Box::new(strip_debuginfo::Strip)));
        registry
            .add("symbol-dce", "Erase private symbols that nothing uses", |_, _| Ok(Box::new(symbol_dce::SymbolDce)));
        registry
    }

    /// Adds a pass, or replaces the one of that name. An option that `create` does not take is an error.
    pub fn add(
        &mut self,
        name: &str,
        summary: &str,
        create: impl Fn(&mut PassOptions, &Self) -> Result<Box<dyn Pass>> + Send + Sync + 'static,
    ) {
        self.known.insert(name.into(), (summary.into(), Arc::new(create)));
    }

    /// The name and summary of each pass, sorted.
    pub fn passes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.known.iter().map(|(name, (summary, _))| (&**name, &**summary))
    }

    fn create(&self, name: &str, options: &str) -> Result<Box<dyn Pass>> {
        let Some(create) = self.known.get(name).map(|(_, create)| create).or(self.fallback.as_ref()) else {
            let known = self.passes().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
            let message =
                format!("'{name}' does not refer to a registered pass or pass pipeline; the passes are {known}");
            return Err(Error::new(ErrorKind::Argument, message));
        };
        let mut options = PassOptions::parse(name, options)?;
        let pass = create(&mut options, self)?;
        options.finish().map(|()| pass)
    }
}
