//! Rewrite patterns, and sets of them.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use super::{Rewriter, Rule};
use crate::ir::{Ir, Op, Result};

type PatternFn = dyn Fn(&mut Rewriter<'_>, Op) -> Result<bool> + Send + Sync;

type BindRule = dyn Fn(&Ir) -> Result<Rule> + Send + Sync;

/// A rewrite that says whether it applied. What it did before it declined or failed is undone.
#[derive(Clone)]
pub struct Pattern {
    /// What traces, errors and `disable-patterns` call it.
    pub name: Arc<str>,
    /// The name of the ops that it is tried on; `None` for all.
    pub root: Option<Arc<str>>,
    /// Patterns with a higher benefit are tried first, and equal ones in the order given.
    pub benefit: u32,
    function: Arc<PatternFn>,
    pub(super) is_native: bool,
    /// A declarative pattern names types and attributes, so each driver makes it anew for its module.
    bind: Option<Arc<BindRule>>,
}

impl Pattern {
    pub fn new(
        name: &str,
        root: Option<&str>,
        function: impl Fn(&mut Rewriter<'_>, Op) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            root: root.map(Arc::from),
            benefit: 1,
            function: Arc::new(function),
            is_native: false,
            bind: None,
        }
    }

    /// A declarative pattern. `bind` gives it in the ids of one module.
    pub fn declarative(name: &str, root: &str, bind: impl Fn(&Ir) -> Result<Rule> + Send + Sync + 'static) -> Self {
        let bind: Arc<BindRule> = Arc::new(bind);
        let bind_each_time = bind.clone();
        let unbound = Self::new(name, Some(root), move |rw, op| bind_each_time(rw)?.apply(rw, op));
        Self { is_native: true, bind: Some(bind), ..unbound }
    }

    /// Tries the pattern on `op`. If it does not apply, the caller undoes what it did.
    pub fn apply(&self, rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
        (self.function)(rw, op)
    }

    /// Whether it is one of the crate's own.
    #[inline]
    pub(super) fn is_bundled(&self) -> bool {
        self.is_native && self.bind.is_none()
    }

    /// A copy for use on one module.
    fn for_one_module(&self) -> Self {
        let Some(bind) = self.bind.clone() else { return self.clone() };
        let bound = OnceLock::<Rule>::new();
        let function = move |rw: &mut Rewriter<'_>, op| match bound.get() {
            Some(rule) => rule.apply(rw, op),
            None => bind(rw).and_then(|rule| bound.get_or_init(|| rule).apply(rw, op)),
        };
        Self { function: Arc::new(function), ..self.clone() }
    }

    /// A pattern that may run on any thread, for [`Canonicalizations`].
    pub fn native(
        name: &str,
        root: &str,
        function: impl Fn(&mut Rewriter<'_>, Op) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        Self { is_native: true, ..Self::new(name, Some(root), function) }
    }
}

/// On an op: the patterns that `canonicalize` tries on it.
#[derive(Clone)]
pub struct Canonicalizations(pub Vec<Pattern>);

/// The patterns that a driver applies.
#[derive(Clone, Default)]
pub struct PatternSet {
    pub patterns: Vec<Pattern>,
    /// Whether each op's [`Canonicalizations`] are applied too.
    pub canonicalize: bool,
    /// If there are any, only the patterns of these names are applied.
    pub enabled: Vec<String>,
    pub disabled: Vec<String>,
}

impl PatternSet {
    /// Whether none of the given patterns calls code outside the crate.
    pub fn are_native(&self) -> bool {
        self.patterns.iter().all(|pattern| pattern.is_native)
    }

    /// The patterns to try on an op.
    pub(super) fn matching<'a>(
        &'a self,
        name: &'a str,
        own: Option<&'a Canonicalizations>,
    ) -> impl Iterator<Item = &'a Pattern> {
        let given = self.patterns.iter().filter(move |it| it.root.as_deref().is_none_or(|root| root == name));
        let own = own.filter(|_| self.canonicalize).map_or(&[][..], |own| &own.0);
        given.chain(own).filter(|pattern| self.allows(pattern))
    }

    /// Copies of those for one module, best first.
    pub(super) fn for_op(&self, name: &str, own: Option<&Canonicalizations>) -> Vec<Pattern> {
        let mut patterns: Vec<Pattern> = self.matching(name, own).map(Pattern::for_one_module).collect();
        patterns.sort_by_key(|pattern| Reverse(pattern.benefit));
        patterns
    }

    fn allows(&self, pattern: &Pattern) -> bool {
        let is_in = |names: &[String]| names.iter().any(|name| **name == *pattern.name);
        (self.enabled.is_empty() || is_in(&self.enabled)) && !is_in(&self.disabled)
    }
}
