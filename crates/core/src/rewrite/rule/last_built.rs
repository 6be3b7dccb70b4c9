//! What a node of a rule built last time. Most applications have the same types, and need not work it out again.

use std::sync::Mutex;

use smallvec::SmallVec;

use crate::ir::threads::lock;
use crate::ir::{Attr, Id, Ir, Name, NewOp, Op, Props, Type, Value};

/// All that decides what a node builds, besides its operands: types and properties, as their ids.
#[derive(Default, PartialEq)]
pub(super) struct BuildKey(SmallVec<[u32; 8]>);

impl BuildKey {
    #[inline]
    pub fn add(&mut self, id: Option<impl Id>) {
        self.0.push(id.map_or(0, |id| id.index() as u32));
    }

    #[inline]
    pub fn add_types(&mut self, types: Option<&[Type]>) {
        self.0.push(types.map_or(u32::MAX, |types| types.len() as u32));
        types.into_iter().flatten().for_each(|ty| self.add(Some(*ty)));
    }
}

struct Built {
    key: BuildKey,
    name: Name,
    props: Option<Props>,
    attributes: Attr,
    result_types: SmallVec<[Type; 2]>,
}

#[derive(Default)]
pub(super) struct LastBuilt(Mutex<Option<Built>>);

impl LastBuilt {
    /// Builds the last op again just before `root`, if it was built with the same key.
    #[inline]
    pub fn repeat(&self, ir: &mut Ir, key: &BuildKey, root: Op, operands: &[Value]) -> Option<Op> {
        let last = lock(&self.0);
        let Built { name, props, attributes, ref result_types, .. } = *last.as_ref().filter(|last| last.key == *key)?;
        let (point, location) = ir.place_before(root);
        Some(ir.build_op(point, NewOp { operands, result_types, props, attributes, ..NewOp::new(name, location) }))
    }

    pub fn remember(&self, ir: &Ir, key: BuildKey, op: Op) {
        let (name, props, attributes) = (ir.op_name(op), ir.op_props(op), ir.op_attributes(op));
        let built = Built { key, name, props, attributes, result_types: ir.result_types(op).collect() };
        *lock(&self.0) = Some(built).filter(|_| ir.region_count(op) == 0);
    }
}
