//! The greedy driver's constants: each iteration moves them to the front of their scope, and keeps one of each.

use super::folder::{Key, key_of};
use super::{Rewriter, weight_names};
use crate::ir::{Attr, Block, Handle, HashMap, InsertPoint, Location, Op, SideTable, Traits, Value};

/// The constants that one sweep has met.
#[derive(Default)]
pub(super) struct Gathered {
    /// The first of each value, and its sweep. Attributes are numbered as they appear, so this needs no hashing and
    /// stays in the cache.
    first: SideTable<Attr, Option<(Handle<Op>, u64)>>,
    /// Those that share their value with a first one of another scope, dialect or type.
    others: HashMap<Key, Op>,
    sweep: u64,
}

impl Gathered {
    pub fn start_sweep(&mut self) {
        self.sweep += 1;
        self.others = HashMap::new();
    }

    #[inline]
    fn first(&self, rw: &Rewriter<'_>, key: Key) -> Option<(Op, bool)> {
        let (handle, _) = self.first[key.value].filter(|(_, sweep)| *sweep == self.sweep)?;
        let first = rw.resolve(handle)?;
        Some((first, rw.op_block(first).and_then(|home| key_of(rw, first, home)) == Some(key)))
    }

    /// Hoists the constant `op` to `home`, or gives the known one that the caller is to replace it with. The caller
    /// goes through the ops in order, so the constants before this one are at the front.
    #[inline]
    pub fn gather(&mut self, rw: &mut Rewriter<'_>, op: Op, home: Block) -> Option<Op> {
        let key = key_of(rw, op, home)?;
        let known = match self.first(rw, key) {
            Some((first, true)) => first,
            Some((_, false)) => *self.others.entry(key).or_insert(op),
            None => {
                self.first[key.value] = Some((rw.handle(op), self.sweep));
                op
            }
        };
        if known == op {
            let follows_constant = rw.previous_op(op).is_none_or(|it| rw.has_trait(it, Traits::CONSTANT_LIKE));
            if rw.op_block(op) == Some(home) && follows_constant {
                return None;
            }
            rw.move_op(op, InsertPoint::Start(home));
        }
        forget_location(rw, known, known != op);
        (known != op).then_some(known)
    }

    /// A constant at the front of the block of `op` that can stand for its `result`.
    #[inline]
    pub fn reuse(&self, rw: &mut Rewriter<'_>, op: Op, result: Value, value: Attr) -> Option<Value> {
        // A user's pattern may have put ops before the constants.
        let home = rw.op_block(op).filter(|_| !rw.may_be_invalid)?;
        let key = Key { home, dialect: rw.behavior(op).dialect.name, value, ty: rw.type_of(result), attributes: None };
        let (known, _) = self.first(rw, key).filter(|(_, fits)| *fits)?;
        forget_location(rw, known, true);
        Some(rw.result(known, 0))
    }
}

/// A constant that moved, or stands for several, is no longer from one place.
#[inline]
fn forget_location(rw: &mut Rewriter<'_>, constant: Op, is_merged: bool) {
    let location = rw.op_location(constant);
    if location != Location::UNKNOWN && weight_names::after_gathering(rw, constant, is_merged) != location {
        rw.set_op_location(constant, Location::UNKNOWN);
    }
}
