//! What running an op may do, and so whether it can be dropped, merged or moved.
//!
//! An op that states no effects, by a trait or by [`MemoryEffects`], may have any.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::Behaviors;
use super::behaviors::Behavior;
use crate::ir::{Ir, Op, Result, Traits, Value};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Effects: u8 {
        const READ = 1 << 0;
        const WRITE = 1 << 1;
        const ALLOCATE = 1 << 2;
        const FREE = 1 << 3;
        /// Not an effect on memory: the op, or one that it runs, has [`Traits::DEPENDS_ON_PLACE`].
        const PLACE = 1 << 4;
    }
}

impl Effects {
    pub const MEMORY: Self = Self::all().difference(Self::PLACE);
    /// Those that another op can observe.
    pub const CHANGES: Self = Self::WRITE.union(Self::FREE);

    /// What the traits say of the op itself.
    pub fn of_traits(traits: Traits) -> Self {
        let pairs = [
            (Traits::READS_MEMORY, Self::READ),
            (Traits::WRITES_MEMORY, Self::WRITE),
            (Traits::ALLOCATES_MEMORY, Self::ALLOCATE),
            (Traits::FREES_MEMORY, Self::FREE),
        ];
        let stated: Self = pairs.into_iter().filter(|(flag, _)| traits.contains(*flag)).map(|pair| pair.1).collect();
        let has_none = traits.intersects(Traits::NO_MEMORY_EFFECT | Traits::RECURSIVE_MEMORY_EFFECTS);
        if stated.is_empty() && !has_none { Self::MEMORY } else { stated }
    }
}

/// Effects on the memory that `value` refers to, or on any memory.
#[derive(Clone, Copy, Debug)]
pub struct EffectInstance {
    pub effects: Effects,
    pub value: Option<Value>,
}

pub type EffectInstances = SmallVec<[EffectInstance; 4]>;

type EffectsFn = dyn Fn(&Ir, Op) -> Result<EffectInstances> + Send + Sync;

/// On an op: its own effects, where they depend on its operands or properties. It overrides the traits. The op also has
/// the effects of the ops in its regions.
#[derive(Clone)]
pub struct MemoryEffects {
    function: Arc<EffectsFn>,
    pub(super) is_native: bool,
    pub(super) covers_regions: bool,
}

impl MemoryEffects {
    pub fn new(function: impl Fn(&Ir, Op) -> Result<EffectInstances> + Send + Sync + 'static) -> Self {
        Self { function: Arc::new(function), is_native: false, covers_regions: false }
    }

    /// For an op whose regions, if it has any, are plain control flow.
    pub fn native(function: fn(&Ir, Op) -> EffectInstances) -> Self {
        Self { function: Arc::new(move |ir, op| Ok(function(ir, op))), is_native: true, covers_regions: false }
    }

    /// The op has just these effects, which stand for those of the ops in its regions too.
    pub fn native_for_regions(function: fn(&Ir, Op) -> EffectInstances) -> Self {
        Self { covers_regions: true, ..Self::native(function) }
    }
}

impl Ir {
    /// The effects of `op` itself, as far as its traits and the crate state them.
    pub fn native_effects(&self, op: Op) -> Result<EffectInstances> {
        match self.definition_of(op).and_then(|it| it.attachments.get::<MemoryEffects>()).filter(|it| it.is_native) {
            Some(hook) => (hook.function)(self, op),
            None => Ok(smallvec![EffectInstance { effects: Effects::of_traits(self.op_info(op).traits), value: None }]),
        }
    }
}

impl Behavior {
    #[inline(always)]
    fn own_effects(&self, ir: &Ir, op: Op) -> Result<Effects> {
        let Some(hook) = &self.effects_hook else { return Ok(self.effects) };
        Ok((hook.function)(ir, op)?.iter().fold(self.effects, |all, instance| all | instance.effects))
    }
}

impl Behaviors {
    /// Those of `asked` that `op` may have, with what it runs.
    #[inline(always)]
    pub fn effects(&self, ir: &Ir, op: Op, asked: Effects) -> Result<Effects> {
        let behavior = self.of(ir, ir.op_name(op));
        let own = behavior.own_effects(ir, op)? & asked;
        if behavior.has_recursive_effects { self.add_nested_effects(ir, op, asked, own) } else { Ok(own) }
    }

    /// Stops at the first change of memory: no pass tells such ops apart.
    fn add_nested_effects(&self, ir: &Ir, root: Op, asked: Effects, mut found: Effects) -> Result<Effects> {
        let mut next = ir.next_in_walk(root, root);
        while let Some(op) = next.filter(|_| !found.intersects(Effects::CHANGES)) {
            let behavior = self.of(ir, ir.op_name(op));
            found |= behavior.own_effects(ir, op)? & asked;
            next = if behavior.has_recursive_effects { ir.next_in_walk(op, root) } else { ir.next_outside(op, root) };
        }
        Ok(if found.intersects(Effects::CHANGES) { asked } else { found })
    }

    /// Whether nothing but its results gives `op` a reason to run.
    #[inline(always)]
    pub fn is_removable(&self, ir: &Ir, op: Op) -> Result<bool> {
        Ok(!self.of(ir, ir.op_name(op)).traits.intersects(Traits::TERMINATOR | Traits::SYMBOL)
            && self.effects(ir, op, Effects::CHANGES)?.is_empty()
            && !self.is_needed_by_ancestor(ir, op))
    }

    #[inline(always)]
    pub fn is_trivially_dead(&self, ir: &Ir, op: Op) -> Result<bool> {
        Ok(!ir.has_used_result(op) && self.is_removable(ir, op)?)
    }

    /// Whether an op in a region of `parent` is known to mean what it would mean beside `parent`. It does not in a
    /// mask or in a kernel that is launched, for instance.
    pub fn is_plain_control_flow(&self, ir: &Ir, parent: Op) -> bool {
        self.of(ir, ir.op_name(parent)).is_plain_control_flow
    }
}
