//! What the constraints of one op, type or attribute share while they are checked: variables and predicates.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use super::Attachments;
use crate::ir::{Attr, Error, Interner, Ir, Result};

type Test = dyn Fn(&Ir, usize, Attr) -> Result<bool> + Send + Sync;

/// An attachment with the tests behind a definition's predicates, by position. A type comes as a type attribute.
pub struct Predicates(pub Box<Test>);

/// The interner, to which it dereferences, and what the constraints checked so far have settled.
pub struct Matcher<'a> {
    interner: &'a Interner,
    /// Without them, every predicate holds.
    predicates: Option<(&'a Ir, &'a Predicates)>,
    bindings: RefCell<Vec<(u32, Attr)>>,
    failure: RefCell<Option<Error>>,
    /// How many predicates were taken to hold without being run.
    doubts: Cell<u32>,
}

impl Deref for Matcher<'_> {
    type Target = Interner;

    fn deref(&self) -> &Interner {
        self.interner
    }
}

impl<'a> Matcher<'a> {
    /// For the constraints of the definition that has these `attachments`.
    #[inline]
    pub fn new(ir: &'a Ir, attachments: &'a Attachments) -> Self {
        Self { predicates: attachments.get().map(|predicates| (ir, predicates)), ..Self::without_predicates(ir) }
    }

    #[inline]
    pub(super) fn without_predicates(interner: &'a Interner) -> Self {
        let (bindings, failure, doubts) = Default::default();
        Self { interner, predicates: None, bindings, failure, doubts }
    }

    /// The answer of `check`, or the error of a predicate that it ran. What did not fit binds nothing.
    #[inline]
    pub fn run(&self, check: impl FnOnce() -> bool) -> Result<bool> {
        let fits = self.attempt(check);
        self.failure.take().map_or(Ok(fits), Err)
    }

    #[inline]
    pub(super) fn attempt(&self, check: impl FnOnce() -> bool) -> bool {
        let count = self.bindings.borrow().len();
        let fits = check();
        if !fits {
            self.bindings.borrow_mut().truncate(count);
        }
        fits
    }

    pub(super) fn bound(&self, variable: u32) -> Option<Attr> {
        self.bindings.borrow().iter().find(|(other, _)| *other == variable).map(|(_, value)| *value)
    }

    /// Whether `variable` is `value`; or is still free, and takes `value` because that `fits`.
    pub(super) fn bind(&self, variable: u32, value: Attr, fits: impl FnOnce() -> bool) -> bool {
        match self.bound(variable) {
            Some(bound) => bound == value,
            None => fits().then(|| self.bindings.borrow_mut().push((variable, value))).is_some(),
        }
    }

    /// Whether `check` fails. An unknown predicate in it gets the benefit of the doubt.
    pub(super) fn refutes(&self, check: impl FnOnce() -> bool) -> bool {
        let (count, doubts) = (self.bindings.borrow().len(), self.doubts.get());
        let fits = check();
        self.bindings.borrow_mut().truncate(count);
        !fits || self.doubts.get() != doubts
    }

    pub(super) fn test(&self, position: usize, subject: Attr) -> bool {
        let Some((ir, Predicates(test))) = self.predicates else {
            self.doubts.set(self.doubts.get() + 1);
            return true;
        };
        let has_failed = self.failure.borrow().is_some();
        !has_failed && test(ir, position, subject).unwrap_or_else(|error| self.failure.replace(Some(error)).is_some())
    }
}
