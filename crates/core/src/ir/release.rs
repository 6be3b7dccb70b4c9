//! Freeing large constants in the middle of a pass, which holds too many interned ids to collect all garbage.
//!
//! The module moves to a copy of its interner in which each id means what it did, but for the large constants that no op
//! holds any more. Python values keep the old interner, so they stay whole.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::interner::Arena;
use super::{Attr, AttrKind, HashSet, Id, Interner, Ir, Mapper, Op, SideTable, Type, stack};

/// From this many bytes on, a constant is worth freeing by itself.
pub const LARGE_CONSTANT: usize = 1 << 10;

/// Less than this does not repay a copy of the interner.
const MIN_GROWTH: usize = 32 << 20;

/// Visiting an op costs about as much as computing this many bytes of a constant.
const COST_OF_OP: usize = 16;

/// The attributes and types that ops hold, at any depth.
struct Reached<'a> {
    interner: &'a Interner,
    attrs: SideTable<Attr, bool>,
    types: HashSet<Type>,
}

impl Mapper for Reached<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        if !ty.is_inline() && self.types.insert(ty) {
            stack::deeper(|| self.interner.ty(ty).visit(self));
        }
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        if !std::mem::replace(&mut self.attrs[attr], true) {
            stack::deeper(|| self.interner.attr(attr).visit(self));
        }
        attr
    }
}

impl Interner {
    /// The bytes of a dense constant that has at least [`LARGE_CONSTANT`] of them and is no splat.
    #[inline]
    pub fn large_constant_size(&self, attr: Attr) -> Option<usize> {
        let AttrKind::Dense { data, .. } = self.attr(attr) else { return None };
        (data.len() >= LARGE_CONSTANT && !self.as_dense(attr)?.is_splat()).then(|| data.len())
    }
}

impl Ir {
    /// Keeps the constants that are interned by now from being released, for code that holds ids which no op may.
    pub fn hold_constants(&self) {
        self.garbage.held_attrs.store(self.level().attr_count(), Ordering::Relaxed);
    }

    /// Whether an op in `root` is a large constant that `matters`.
    pub fn has_large_constant(&self, root: Op, mut matters: impl FnMut(Op) -> bool) -> bool {
        let is_large =
            |op| self.slots(self.op_props(op)).iter().flatten().any(|it| self.large_constant_size(*it).is_some());
        self.data_bytes() >= LARGE_CONSTANT
            && self.walk(root).any(|op| self.operand_uses(op).is_empty() && is_large(op) && matters(op))
    }

    /// Frees the large constants that no op holds, if enough were made since the last time to pay for it. It does
    /// nothing under a savepoint, or in a fork.
    ///
    /// The caller must not keep the id of such a constant, nor a clone of [`Ir::interner`].
    #[inline]
    pub fn release_constants(&mut self) {
        if self.data_bytes() > self.garbage.release_above {
            self.release_now();
        }
    }

    #[cold]
    fn release_now(&mut self) {
        if self.has_open_savepoint() || self.is_fork() {
            return;
        }
        // The first call only learns how much there was to begin with.
        if self.garbage.release_above > 0 && self.check_sources().is_ok() {
            let (old, held) = (self.interner.clone(), self.garbage.held_attr_count());
            let reached = self.reached(&old);
            let is_dead = |attr: Attr| attr.index() > held && !reached[attr] && old.large_constant_size(attr).is_some();
            if let Some(new) = old.without(is_dead) {
                self.interner = Arc::new(new);
            }
        }
        let level = self.level();
        let growth = level.entry_bytes() + COST_OF_OP * self.ops.capacity();
        self.garbage.release_above = level.data_bytes + growth.max(MIN_GROWTH);
    }

    fn reached(&mut self, interner: &Interner) -> SideTable<Attr, bool> {
        let mut reached = Reached { interner, attrs: SideTable::new(), types: HashSet::new() };
        let mut seen = HashSet::new();
        for op in self.ops.records_mut().filter(|op| !op.is_erased) {
            op.location.map(&mut reached);
            reached.map_attr(op.attributes);
            if let Some(props) = op.props.filter(|props| seen.insert(*props)) {
                interner.props(props).map(&mut reached, &Arena::default());
            }
            op.results.for_each(|result| _ = reached.map_type(self.values[result].ty));
        }
        for block in self.blocks.records_mut().filter(|block| !block.is_erased) {
            block.argument_locations.iter().for_each(|location| _ = location.map(&mut reached));
            block.arguments.iter().for_each(|argument| _ = reached.map_type(self.values[*argument].ty));
        }
        reached.attrs
    }
}
