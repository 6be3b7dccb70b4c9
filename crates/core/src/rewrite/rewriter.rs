//! What a pattern works with: the IR, and what is known about each op name.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use super::Behaviors;
use super::behaviors::Behavior;
use crate::ir::{
    Attr, Error, ErrorKind, InsertPoint, Ir, Location, LocationKind, NewOp, Op, Result, Traits, Type, Value,
};

/// A fused location stops growing at this many parts, so that a long chain of rewrites stays linear.
const MAX_FUSED_LOCATIONS: usize = 16;

/// The IR, to which it dereferences, with quick ways to build registered ops.
pub struct Rewriter<'a> {
    pub ir: &'a mut Ir,
    pub behaviors: &'a Behaviors,
    /// Whether a user's pattern has edited the IR.
    pub(super) may_be_invalid: bool,
}

impl Deref for Rewriter<'_> {
    type Target = Ir;

    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl DerefMut for Rewriter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Ir {
        self.ir
    }
}

impl<'a> Rewriter<'a> {
    /// `behaviors` must not have been used with another module.
    pub fn new(ir: &'a mut Ir, behaviors: &'a Behaviors) -> Self {
        Self { ir, behaviors, may_be_invalid: false }
    }

    #[inline(always)]
    pub(super) fn behavior(&self, op: Op) -> &'a Behavior {
        self.behaviors.of(self.ir, self.op_name(op))
    }

    /// Whether `op` has no use, and no effect that another op could observe.
    #[inline(always)]
    pub fn is_trivially_dead(&self, op: Op) -> Result<bool> {
        self.behaviors.is_trivially_dead(self.ir, op)
    }

    pub fn has_fold(&self, op: Op) -> bool {
        self.behavior(op).fold.is_some()
    }

    /// The start of a new op of a registered name, with its default properties.
    pub fn prototype(&self, name: &'static str, location: Location) -> Result<NewOp<'static>> {
        if let Some(prototype) = self.behaviors.prototypes.borrow().get(name) {
            return Ok(NewOp { location, ..*prototype });
        }
        let Some(definition) = self.context().lookup_op(name)? else {
            return Err(Error::new(
                ErrorKind::Rewrite,
                format!("cannot build '{name}': the context does not define it"),
            ));
        };
        let props = self.props_with_defaults(&definition, &vec![None; definition.properties.len()])?;
        let prototype = NewOp { props, ..NewOp::new(self.registered_name(&definition), location) };
        self.behaviors.prototypes.borrow_mut().insert(name, prototype);
        Ok(prototype)
    }

    /// Builds an op that has no regions or successors. The properties that are not given take their defaults.
    pub fn build(
        &mut self,
        (point, location): (InsertPoint, Location),
        name: &'static str,
        operands: &[Value],
        result_types: &[Type],
        properties: &[(&str, Option<Attr>)],
    ) -> Result<Op> {
        let new = NewOp { operands, result_types, ..self.prototype(name, location)? };
        let op = self.build_op(point, new);
        properties.iter().try_for_each(|&(name, value)| self.set_property(op, name, value))?;
        Ok(op)
    }

    /// Builds an op with one result and default properties, and gives that result.
    pub fn build_value(
        &mut self,
        place: (InsertPoint, Location),
        name: &'static str,
        operands: &[Value],
        ty: Type,
    ) -> Result<Value> {
        let op = self.build(place, name, operands, &[ty], &[])?;
        Ok(self.result(op, 0))
    }

    /// Replaces `op` with `values`, and gives the answer of a pattern that applied.
    pub fn replace_with(&mut self, op: Op, values: &[Value]) -> Result<bool> {
        self.replace_op(op, values).map(|()| true)
    }

    /// Like [`Rewriter::replace_with`], with the results of `new`.
    pub fn replace_with_op(&mut self, op: Op, new: Op) -> Result<bool> {
        self.replace_with(op, &self.results(new).collect::<SmallVec<[Value; 4]>>())
    }
}

impl Ir {
    /// The place before `op`, with its location.
    #[inline]
    pub fn place_before(&self, op: Op) -> (InsertPoint, Location) {
        (InsertPoint::Before(op), self.op_location(op))
    }

    /// The place before `op`, with a location that also names `inner`, an op that is being merged into it.
    pub fn place_merging(&self, op: Op, inner: Op) -> (InsertPoint, Location) {
        (InsertPoint::Before(op), self.merge_locations(self.op_location(op), self.op_location(inner)))
    }

    fn merge_locations(&self, first: Location, second: Location) -> Location {
        let parts = |location| match self.location(location) {
            LocationKind::Fused { locations, .. } => locations.len(),
            _ => 1,
        };
        if parts(first) + parts(second) > MAX_FUSED_LOCATIONS {
            first
        } else {
            self.fuse_locations(&[first, second], None)
        }
    }

    /// The attribute that `value` stands for, if a constant op defines it.
    #[inline(always)]
    pub fn constant_value(&self, value: Value) -> Option<Attr> {
        self.value_of_constant(self.defining_op(value).filter(|op| self.operand_uses(*op).is_empty())?)
    }

    fn value_of_constant(&self, op: Op) -> Option<Attr> {
        let info = self.op_info(op);
        if info.traits.contains(Traits::CONSTANT_LIKE) {
            self.property_at(op, info.property_slot("value")?)
        } else {
            None
        }
    }

    /// Whether `op` is the registered op of this name.
    #[inline(always)]
    pub fn is_a(&self, op: Op, name: &str) -> bool {
        let info = self.op_info(op);
        *info.text == *name && info.is_registered()
    }

    /// What the definition of `op` has attached of type `T`.
    pub fn hook_of<T: Copy + 'static>(&self, op: Op) -> Option<T> {
        self.definition_of(op)?.attachments.get().copied()
    }
}
