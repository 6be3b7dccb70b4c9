//! Typed views of ops: an [`Op`] that is known to have one name, with a method for each of its fields.

use crate::ir::{Ir, Op, Value};

pub trait OpView: Copy + Into<Op> + 'static {
    /// With the dialect's prefix.
    const NAME: &str;

    /// `op` must be the registered op of that name.
    fn new_unchecked(op: Op) -> Self;
}

impl Ir {
    /// `op` as a `V`, if it is the registered op of that name.
    #[inline(always)]
    pub fn cast<V: OpView>(&self, op: Op) -> Option<V> {
        self.is_a(op, V::NAME).then(|| V::new_unchecked(op))
    }

    /// The op that defines `value`, if it is a `V`.
    #[inline(always)]
    pub fn defining<V: OpView>(&self, value: Value) -> Option<V> {
        self.cast(self.defining_op(value)?)
    }
}
