//! Folding ops one at a time, while keeping one copy of each constant.

use smallvec::SmallVec;

use super::{Fold, Folded, Rewriter, weight_names};
use crate::ir::{
    Attr, Block, Error, ErrorKind, Handle, HashMap, HashSet, Id, InsertPoint, Ir, Location, Op, Result, Str, Traits,
    Type, Value,
};

/// How far back to look for a constant's being at the front of its block, before moving it there to be sure.
const FRONT_SEARCH: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct FolderOptions {
    /// Whether constants go to the entry block of the nearest isolated region, or stay in the block that needs them.
    pub hoist: bool,
    /// Whether a constant that moves or is merged keeps the locations of all its sources, or loses its location.
    pub fuse_locations: bool,
}

impl Default for FolderOptions {
    fn default() -> Self {
        Self { hoist: true, fuse_locations: false }
    }
}

/// Hears of a fold that is certain. If it fails, the fold is undone.
pub trait FoldListener {
    /// `constant` was built for the fold.
    fn on_constant(&mut self, _ir: &mut Ir, _constant: Op) -> Result<()> {
        Ok(())
    }

    /// `op` is still whole, and is about to be replaced.
    fn before_replace(&mut self, _ir: &mut Ir, _op: Op) -> Result<()> {
        Ok(())
    }
}

impl FoldListener for () {}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub home: Block,
    pub dialect: Str,
    pub value: Attr,
    pub ty: Type,
    pub attributes: Option<Attr>,
}

/// Folds the ops of one module. It notices a constant that was erased, moved or changed, so it need not be told.
#[derive(Default)]
pub struct OperationFolder {
    options: FolderOptions,
    /// Each constant with its own value, which a materializer may have made different from its key's.
    known: HashMap<Key, (Handle<Op>, Attr)>,
    /// Those of `known` that no fold is to use.
    removed: HashSet<Handle<Op>>,
    /// Constants do not leave this op.
    boundary: Option<Op>,
}

impl OperationFolder {
    pub fn new(options: FolderOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// A folder whose constants stay inside `boundary`.
    pub(super) fn within(boundary: Op) -> Self {
        Self { boundary: Some(boundary), ..Self::default() }
    }

    /// Forgets a constant, so that no further fold uses it.
    pub fn notify_removal(&mut self, ir: &Ir, constant: Op) {
        self.removed.insert(ir.handle(constant));
        if 2 * self.removed.len() > self.known.len() {
            self.drop_removed();
        }
    }

    fn drop_removed(&mut self) {
        let removed = std::mem::take(&mut self.removed);
        self.known.retain(|_, (known, _)| !removed.contains(known));
        self.known.shrink_to_fit();
    }

    /// Finds its constants again once the module has collected its garbage, which changes the ids of their values.
    pub fn follow_interner(&mut self, rw: &Rewriter<'_>) {
        self.drop_removed();
        let mut constants: Vec<Op> = self.known.drain().filter_map(|(_, (handle, _))| rw.resolve(handle)).collect();
        // Edits may have made two equal, and which one stays must not depend on the order of a hash map.
        constants.sort_unstable_by_key(|op| op.index());
        for op in constants {
            if let Some(key) = rw.op_block(op).and_then(|home| key_of(rw, op, home)) {
                self.known.insert(key, (rw.handle(op), key.value));
            }
        }
    }

    /// Folds `op`, and says whether it was edited or replaced. A constant is replaced if an equal one is known. If a
    /// constant cannot be built, or on an error, nothing changes.
    pub fn try_to_fold(&mut self, rw: &mut Rewriter<'_>, op: Op, listener: &mut dyn FoldListener) -> Result<bool> {
        Ok(self.fold(rw, op, listener)?.is_some())
    }

    /// Folds an op that was just built, and gives the values that now stand for its results.
    pub fn fold_new(
        &mut self,
        rw: &mut Rewriter<'_>,
        op: Op,
        listener: &mut dyn FoldListener,
    ) -> Result<SmallVec<[Value; 2]>> {
        let handle = rw.handle(op);
        // An edit in place, such as moving a constant to the right, often lets the next attempt go further.
        for _ in 0..2 {
            match self.fold(rw, op, listener)? {
                Some(values) if rw.resolve(handle).is_none() => return Ok(values),
                Some(_) => {}
                None => break,
            }
        }
        Ok(rw.results(op).collect())
    }

    /// The values that stand for the results of `op`, if it folds.
    fn fold(
        &mut self,
        rw: &mut Rewriter<'_>,
        op: Op,
        listener: &mut dyn FoldListener,
    ) -> Result<Option<SmallVec<[Value; 2]>>> {
        let Some(block) = rw.op_block(op) else {
            return Err(rw.op_error(op, "cannot be folded while it is in no block").with_kind(ErrorKind::Argument));
        };
        let savepoint = rw.savepoint();
        let outcome = self.home_of(rw, block).and_then(|home| self.fold_in(rw, op, home, listener));
        match outcome {
            Ok(Some(_)) => rw.commit(savepoint),
            // A constant that is met for the first time is hoisted, though it does not fold.
            Ok(None) if rw.has_trait(op, Traits::CONSTANT_LIKE) => rw.commit(savepoint),
            _ => rw.roll_back(savepoint),
        }
        outcome
    }

    fn fold_in(
        &mut self,
        rw: &mut Rewriter<'_>,
        op: Op,
        home: Block,
        listener: &mut dyn FoldListener,
    ) -> Result<Option<SmallVec<[Value; 2]>>> {
        let (mut values, mut built) = (SmallVec::<[Value; 2]>::new(), SmallVec::<[Op; 2]>::new());
        if let Some(key) = key_of(rw, op, home) {
            let known = self.find(rw, key).unwrap_or(op);
            self.bring_to_front(rw, known, home);
            if known == op {
                self.removed.remove(&rw.handle(op));
                self.known.insert(key, (rw.handle(op), key.value));
                return Ok(None);
            }
            self.absorb_location(rw, known, op);
            values.push(rw.result(known, 0));
        } else {
            let results = match rw.fold(op)? {
                Fold::Unchanged => return Ok(None),
                Fold::InPlace => return Ok(Some(rw.results(op).collect())),
                Fold::Replaced(results) => results,
            };
            for (result, folded) in rw.results(op).zip(results) {
                let value = match folded {
                    Folded::Value(value) => Some(value),
                    Folded::Constant(attr) => self.constant(rw, op, home, attr, rw.type_of(result), &mut built)?,
                };
                let Some(value) = value else { return Ok(None) };
                values.push(value);
            }
        }
        let check = |ir: &Ir| match ir.is_erased(op) || values.iter().any(|value| ir.is_erased(*value)) {
            true => Err(Error::new(ErrorKind::Erased, "a callback erased the op being folded, or its replacement")),
            false => Ok(()),
        };
        for constant in built {
            listener.on_constant(rw, constant).and_then(|()| check(rw))?;
        }
        listener.before_replace(rw, op).and_then(|()| check(rw))?;
        rw.replace_op(op, &values)?;
        Ok(Some(values))
    }

    /// The constant for `value` at the front of `home`, built by the dialect of `op` unless it is known.
    pub(super) fn constant(
        &mut self,
        rw: &mut Rewriter<'_>,
        op: Op,
        home: Block,
        value: Attr,
        ty: Type,
        built: &mut SmallVec<[Op; 2]>,
    ) -> Result<Option<Value>> {
        let key = Key { home, dialect: rw.behavior(op).dialect.name, value, ty, attributes: None };
        if let Some(known) = self.find(rw, key) {
            self.bring_to_front(rw, known, home);
            self.absorb_location(rw, known, op);
            return Ok(Some(rw.result(known, 0)));
        }
        let location = if self.options.fuse_locations { rw.op_location(op) } else { Location::UNKNOWN };
        let Some(result) = rw.materialize(op, (InsertPoint::Start(home), location), value, ty)? else {
            return Ok(None);
        };
        let new = rw.defining_op(result).expect("a materializer gives the result of a constant op");
        let own_key = key_of(rw, new, home).expect("a materializer gives a constant op");
        // The op may be another dialect's, which knows an equal one.
        let kept = self.find(rw, own_key).unwrap_or(new);
        if kept == new {
            built.push(new);
        } else {
            rw.ir.replace_op(new, &[rw.ir.result(kept, 0)])?;
            self.absorb_location(rw, kept, op);
        }
        self.bring_to_front(rw, kept, home);
        self.known.extend([key, own_key].map(|key| (key, (rw.handle(kept), own_key.value))));
        Ok(Some(rw.result(kept, 0)))
    }

    /// The block that holds the constants for `block`.
    pub(super) fn home_of(&self, rw: &mut Rewriter<'_>, mut block: Block) -> Result<Block> {
        while let Some(region) = rw.block_region(block).filter(|_| self.options.hoist) {
            let entry = rw.entry_block(region).unwrap_or(block);
            let Some(parent) = rw.region_op(region) else { return Ok(entry) };
            let behavior = rw.behavior(parent);
            let is_scope = Some(parent) == self.boundary
                || !behavior.is_registered
                || behavior.traits.contains(Traits::ISOLATED_FROM_ABOVE)
                || behavior
                    .dialect
                    .constant_scope
                    .as_ref()
                    .map_or(Ok(false), |scope| ask_unchanged(rw, |ir| scope.0(ir, region)))?;
            match rw.op_block(parent) {
                Some(outer) if !is_scope => block = outer,
                _ => return Ok(entry),
            }
        }
        Ok(block)
    }

    fn find(&self, ir: &Ir, key: Key) -> Option<Op> {
        let (handle, value) = *self.known.get(&key).filter(|(handle, _)| !self.removed.contains(handle))?;
        ir.resolve(handle).filter(|&op| {
            let result = ir.result(op, 0);
            ir.op_block(op) == Some(key.home)
                && ir.type_of(result) == key.ty
                && ir.constant_value(result) == Some(value)
        })
    }

    /// Ops may have been put before a constant since it was hoisted.
    fn bring_to_front(&self, ir: &mut Ir, constant: Op, home: Block) {
        let earlier = std::iter::successors(Some(constant), |op| ir.previous_op(*op)).take(FRONT_SEARCH);
        if earlier.take_while(|op| ir.has_trait(*op, Traits::CONSTANT_LIKE)).last() != ir.first_op(home) {
            self.hoist(ir, constant, home);
        }
    }

    fn hoist(&self, ir: &mut Ir, constant: Op, home: Block) {
        ir.move_op(constant, InsertPoint::Start(home));
        if !self.options.fuse_locations {
            ir.set_op_location(constant, weight_names::after_gathering(ir, constant, false));
        }
    }

    fn absorb_location(&self, ir: &mut Ir, constant: Op, source: Op) {
        let location = match self.options.fuse_locations {
            true => ir.fuse_locations(&[ir.op_location(constant), ir.op_location(source)], None),
            false => weight_names::after_gathering(ir, constant, true),
        };
        ir.set_op_location(constant, location);
    }
}

#[inline]
pub(super) fn key_of(rw: &Rewriter<'_>, op: Op, home: Block) -> Option<Key> {
    let result = rw.results(op).get(0)?;
    let (value, attributes) = (rw.constant_value(result)?, rw.kept_attributes(op));
    Some(Key { home, dialect: rw.behavior(op).dialect.name, value, ty: rw.type_of(result), attributes })
}

/// Asks a hook a question, and undoes any edit that it makes.
fn ask_unchanged<T>(ir: &mut Ir, ask: impl FnOnce(&mut Ir) -> T) -> T {
    let savepoint = ir.savepoint();
    let answer = ask(ir);
    ir.roll_back(savepoint);
    answer
}
