//! What a dialect can attach to its definitions to take part in folding and in passes.
//!
//! A *native* hook keeps to the op that it is given and its surroundings, so it may run on any thread, in a shard of
//! the module. Any other runs on the caller's thread and sees the whole module.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::Rewriter;
use crate::ir::{Attr, InsertPoint, Ir, Location, Op, Region, Result, Type, Value};

/// For each operand of an op, its value if that is a constant.
pub type Constants<'a> = &'a [Option<Attr>];

/// What one result of an op folds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folded {
    /// A value that exists already.
    Value(Value),
    Constant(Attr),
}

impl From<Value> for Folded {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attr> for Folded {
    fn from(attr: Attr) -> Self {
        Self::Constant(attr)
    }
}

/// The answer of a fold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fold {
    Unchanged,
    /// The op was edited, and stays.
    InPlace,
    /// One replacement for each result.
    Replaced(SmallVec<[Folded; 2]>),
}

impl Fold {
    /// Replaces the only result.
    #[inline]
    pub fn to(result: impl Into<Folded>) -> Self {
        Self::Replaced(smallvec![result.into()])
    }
}

impl<T: Into<Folded>> From<Option<T>> for Fold {
    #[inline]
    fn from(result: Option<T>) -> Self {
        result.map_or(Self::Unchanged, Self::to)
    }
}

type FoldFn = dyn Fn(&mut Ir, Op, Constants<'_>) -> Result<Fold> + Send + Sync;

/// On an op: folds it. It may edit that op, but creates and erases none.
#[derive(Clone)]
pub struct FoldHook {
    pub(super) function: Arc<FoldFn>,
    pub(super) is_native: bool,
}

impl FoldHook {
    pub fn new(function: impl Fn(&mut Ir, Op, Constants<'_>) -> Result<Fold> + Send + Sync + 'static) -> Self {
        Self { function: Arc::new(function), is_native: false }
    }

    pub fn native(function: impl Fn(&mut Ir, Op, Constants<'_>) -> Result<Fold> + Send + Sync + 'static) -> Self {
        Self { function: Arc::new(function), is_native: true }
    }
}

type MaterializeFn =
    dyn Fn(&mut Rewriter<'_>, InsertPoint, Attr, Type, Location) -> Result<Option<Value>> + Send + Sync;

/// On a dialect: builds a constant op for what one of its ops folded to, or gives `None` if it has none that fits.
#[derive(Clone)]
pub struct ConstantMaterializer {
    pub(super) function: Arc<MaterializeFn>,
    pub(super) is_native: bool,
}

impl ConstantMaterializer {
    pub fn new<F>(function: F) -> Self
    where
        F: Fn(&mut Rewriter<'_>, InsertPoint, Attr, Type, Location) -> Result<Option<Value>> + Send + Sync + 'static,
    {
        Self { function: Arc::new(function), is_native: false }
    }

    pub fn native(function: fn(&mut Rewriter<'_>, InsertPoint, Attr, Type, Location) -> Result<Option<Value>>) -> Self {
        Self { function: Arc::new(function), is_native: true }
    }
}

/// On an op whose dialect may have no [`ConstantMaterializer`]: its constants are then built like those of its operands,
/// or else as the context's default constant.
#[derive(Clone, Copy)]
pub struct BorrowsMaterializer;

/// On a constant: whether its discardable attributes matter, so that it is merged only with one that has the same.
#[derive(Clone, Copy)]
pub struct KeepsAttributes(pub fn(&Ir, Op) -> bool);

impl Ir {
    /// The attributes that tell the constant `op` from others of its value.
    #[inline]
    pub(super) fn kept_attributes(&self, op: Op) -> Option<Attr> {
        let attributes = Some(self.op_attributes(op)).filter(|it| *it != Attr::EMPTY_DICTIONARY)?;
        self.hook_of(op).is_some_and(|KeepsAttributes(keeps)| keeps(self, op)).then_some(attributes)
    }
}

type ScopeFn = dyn Fn(&mut Ir, Region) -> Result<bool> + Send + Sync;

/// On a dialect: whether constants stay in a region of one of its ops, though the op is not isolated.
#[derive(Clone)]
pub struct ConstantScope(pub Arc<ScopeFn>);

/// On a dialect: its folds and patterns look only at the op, at whether its results are used, and at the ops that
/// define its operands, with their operands and whether they have other users. So a driver need not try them again until
/// one of those changes, and ops that are alike and have the same constant operands fold to the same constant.
pub struct LocalRules;

/// On an op whose verifier looks for certain ops inside it: whether it needs the second op, which has regions and lies
/// at any depth. Such an op is neither rewritten nor erased as dead.
pub struct NeedsNested(pub fn(&Ir, Op, Op) -> bool);

/// On a branch: the position of the successor that it takes, if its constant operands decide that.
#[derive(Clone, Copy)]
pub struct TakenSuccessor(pub fn(&Ir, Op, Constants<'_>) -> Option<usize>);
