//! The hooks of each op name and of its dialect, looked up once.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use elsa::FrozenVec;

use super::fold::KnownFolds;
use super::{
    CallCast, ConstantMaterializer, ConstantScope, DialectInliner, Effects, ExternalInliner, FoldHook, LocalRules,
    MemoryEffects, NeedsNested, Pattern, PatternSet,
};
use crate::bytecode::later_properties;
use crate::ir::{Attr, HashMap, Id, Ir, Name, NewOp, Op, Str, Traits};

const NAMES_PER_PAGE: usize = 128;

/// The hooks of a dialect. An unregistered op gets none of them.
pub(super) struct DialectHooks {
    pub name: Str,
    has_local_rules: bool,
    pub inliner: Option<DialectInliner>,
    pub external_inliner: Option<ExternalInliner>,
    pub call_cast: Option<CallCast>,
    pub materializer: Option<ConstantMaterializer>,
    pub constant_scope: Option<ConstantScope>,
}

/// The hooks of one op name.
pub(super) struct Behavior {
    pub traits: Traits,
    pub is_registered: bool,
    /// Whether all its rules are [`LocalRules`].
    pub is_local: bool,
    pub dialect: Arc<DialectHooks>,
    /// Those that the op itself has whatever `effects_hook` says.
    pub effects: Effects,
    pub effects_hook: Option<MemoryEffects>,
    pub has_recursive_effects: bool,
    pub is_plain_control_flow: bool,
    /// Properties that later releases gave the op. Text and portable bytecode bring them as attributes.
    later_properties: OnceCell<Vec<&'static str>>,
    pub fold: Option<FoldHook>,
    pub patterns: Vec<Pattern>,
}

impl Behavior {
    pub fn has_rules(&self) -> bool {
        self.fold.is_some() || !self.patterns.is_empty()
    }

    /// Whether `op` has a property that the bundled rules would overlook.
    #[inline(always)]
    pub fn has_later_property(&self, ir: &Ir, op: Op) -> bool {
        ir.op_attributes(op) != Attr::EMPTY_DICTIONARY && self.has_later_attribute(ir, op)
    }

    fn has_later_attribute(&self, ir: &Ir, op: Op) -> bool {
        let list = || ir.definition_of(op).map(|it| later_properties(ir.context(), it)).unwrap_or_default();
        self.later_properties.get_or_init(list).iter().any(|name| ir.attribute(op, name).is_some())
    }
}

/// The hooks of the op names of one module, each looked up when it is first asked for. Each thread has its own.
#[derive(Default)]
pub struct Behaviors {
    patterns: PatternSet,
    by_name: FrozenVec<Box<[OnceCell<Box<Behavior>>; NAMES_PER_PAGE]>>,
    /// By name, and by whether the op is registered.
    dialects: RefCell<HashMap<(Str, bool), Arc<DialectHooks>>>,
    pub(super) prototypes: RefCell<HashMap<&'static str, NewOp<'static>>>,
    pub(super) folds: RefCell<KnownFolds>,
    /// Whether any name has [`NeedsNested`].
    has_needs: OnceCell<bool>,
}

impl Behaviors {
    pub fn new(patterns: PatternSet) -> Self {
        Self { patterns, ..Self::default() }
    }

    #[inline(always)]
    pub(super) fn of(&self, ir: &Ir, name: Name) -> &Behavior {
        match self.by_name.get(name.index() / NAMES_PER_PAGE).and_then(|it| it[name.index() % NAMES_PER_PAGE].get()) {
            Some(behavior) => behavior,
            None => self.add(ir, name),
        }
    }

    /// Whether an op around `op` would be invalid without it.
    #[inline(always)]
    pub fn is_needed_by_ancestor(&self, ir: &Ir, op: Op) -> bool {
        ir.region_count(op) > 0 && self.ask_ancestors(ir, op)
    }

    fn ask_ancestors(&self, ir: &Ir, op: Op) -> bool {
        let hook = |name| ir.op_definition(name)?.attachments.get::<NeedsNested>();
        let needs = |outer| hook(ir.op_name(outer)).is_some_and(|NeedsNested(needs)| needs(ir, outer, op));
        *self.has_needs.get_or_init(|| ir.names().any(|(name, _)| hook(name).is_some()))
            && ir.ancestors(op).skip(1).any(needs)
    }

    #[cold]
    fn add(&self, ir: &Ir, name: Name) -> &Behavior {
        let page = name.index() / NAMES_PER_PAGE;
        while self.by_name.len() <= page {
            self.by_name.push(Box::new([const { OnceCell::new() }; NAMES_PER_PAGE]));
        }
        self.by_name[page][name.index() % NAMES_PER_PAGE].get_or_init(|| Box::new(self.look_up(ir, name)))
    }

    fn look_up(&self, ir: &Ir, name: Name) -> Behavior {
        let (info, hooks) = (ir.name(name), ir.op_definition(name).map(|definition| &definition.attachments));
        let (dialect, effects_hook) = (self.dialect_hooks(ir, name), effects_hook(ir, name));
        let patterns = self.patterns.for_op(&info.text, hooks.and_then(|hooks| hooks.get()));
        let own_effects = effects_hook.as_ref().and(hooks).and_then(|hooks| hooks.get::<MemoryEffects>());
        let fold: Option<&FoldHook> = hooks.and_then(|hooks| hooks.get());
        let mut effects = if effects_hook.is_some() { Effects::empty() } else { Effects::of_traits(info.traits) };
        effects.set(Effects::PLACE, info.traits.contains(Traits::DEPENDS_ON_PLACE));
        Behavior {
            effects,
            has_recursive_effects: info.traits.contains(Traits::RECURSIVE_MEMORY_EFFECTS)
                || effects_hook.as_ref().is_some_and(|hook| !hook.covers_regions),
            is_plain_control_flow: !info.traits.contains(Traits::GOVERNS_NESTED_OPS)
                && (info.traits.contains(Traits::RECURSIVE_MEMORY_EFFECTS)
                    || own_effects.is_some_and(|hook| hook.is_native && !hook.covers_regions)),
            effects_hook,
            later_properties: OnceCell::new(),
            is_local: dialect.has_local_rules
                && fold.is_none_or(|fold| fold.is_native)
                && patterns.iter().all(Pattern::is_bundled),
            traits: info.traits,
            is_registered: info.is_registered(),
            dialect,
            fold: fold.cloned(),
            patterns,
        }
    }

    fn dialect_hooks(&self, ir: &Ir, op_name: Name) -> Arc<DialectHooks> {
        let (text, is_registered) = (ir.name(op_name).dialect(), ir.op_definition(op_name).is_some());
        let name = ir.intern_str(text);
        let look_up = || {
            // The dialect of a registered op is loaded already, so asking for it cannot fail.
            let dialect = is_registered.then(|| ir.context().dialect(text).ok()?).flatten();
            let hooks = dialect.as_ref().map(|dialect| &dialect.attachments);
            Arc::new(DialectHooks {
                name,
                has_local_rules: hooks.is_some_and(|hooks| hooks.get::<LocalRules>().is_some()),
                inliner: hooks.and_then(|hooks| hooks.get().copied()),
                external_inliner: hooks.and_then(|hooks| hooks.get().cloned()),
                call_cast: hooks.and_then(|hooks| hooks.get().cloned()),
                materializer: hooks.and_then(|hooks| hooks.get().cloned()),
                constant_scope: hooks.and_then(|hooks| hooks.get().cloned()),
            })
        };
        self.dialects.borrow_mut().entry((name, is_registered)).or_insert_with(look_up).clone()
    }

    /// Whether every hook of the ops of this name may run on any thread.
    pub(super) fn is_native(&self, ir: &Ir, name: Name) -> bool {
        let Some(definition) = ir.op_definition(name) else {
            return self.patterns.matching(ir.name_text(name), None).all(|pattern| pattern.is_native);
        };
        let (hooks, dialect) = (&definition.attachments, self.dialect_hooks(ir, name));
        effects_hook(ir, name).is_none_or(|hook| hook.is_native)
            && hooks.get::<FoldHook>().is_none_or(|fold| fold.is_native)
            && self.patterns.matching(&definition.name, hooks.get()).all(|pattern| pattern.is_native)
            && dialect.materializer.as_ref().is_none_or(|materializer| materializer.is_native)
            && dialect.constant_scope.is_none()
    }

    /// [`Behaviors::is_native`] for all the op names that `ir` has met.
    pub(super) fn are_native(&self, ir: &Ir) -> bool {
        ir.names().all(|(name, _)| self.is_native(ir, name))
    }
}

fn effects_hook(ir: &Ir, name: Name) -> Option<MemoryEffects> {
    let definition = ir.op_definition(name)?;
    ir.context().attached_to_op(&definition.name).or_else(|| definition.attachments.get().cloned())
}

/// Whether the effects of the op names that `ir` has met can be asked for on any thread.
pub(super) fn has_only_native_effects(ir: &Ir) -> bool {
    ir.names().all(|(name, _)| effects_hook(ir, name).is_none_or(|hook| hook.is_native))
}
