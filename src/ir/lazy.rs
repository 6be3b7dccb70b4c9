//! Bodies that are not loaded yet.
//!
//! Such an op has its regions, but [`Ir::regions`] refuses to show them. Whatever may meet one calls
//! [`Ir::load_body`] or [`Ir::load_all`] first.

use std::any::Any;
use std::sync::Arc;

use super::{Change, Ir, Op, Result};

/// Tells a loader which body is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyId(pub u32);

/// The file that a module came from.
pub trait BodyLoader: Any + Send + Sync {
    /// Fills the regions of `op`, and verifies them. The caller undoes the edits if it fails.
    fn load(&self, ir: &mut Ir, op: Op, body: BodyId) -> Result<()>;
}

#[derive(Default)]
pub(super) struct LazyState {
    loader: Option<Arc<dyn BodyLoader>>,
}

impl Ir {
    pub fn loader(&self) -> Option<&Arc<dyn BodyLoader>> {
        self.lazy.loader.as_ref()
    }

    pub fn set_loader(&mut self, loader: Option<Arc<dyn BodyLoader>>) {
        self.lazy.loader = loader;
    }

    /// The body that `op` is waiting for, if any.
    #[inline]
    pub fn unloaded_body(&self, op: Op) -> Option<BodyId> {
        self.structures[self.ops[op].structure?].body
    }

    /// Marks the regions of `op`, which must have some, as not loaded or as loaded.
    pub fn set_unloaded_body(&mut self, op: Op, body: Option<BodyId>) {
        let structure = self.ops[op].structure.expect("an op with regions");
        let old = std::mem::replace(&mut self.structures[structure].body, body);
        self.log.record(Change::BodySet { op, old });
    }

    /// Loads the body of `op` unless it is loaded. A damaged body stays unloaded.
    pub fn load_body(&mut self, op: Op) -> Result<()> {
        let Some(body) = self.unloaded_body(op) else { return Ok(()) };
        let loader = self.loader().expect("an unloaded body has a loader").clone();
        self.transaction(|ir| {
            ir.set_unloaded_body(op, None);
            loader.load(ir, op, body)
        })
    }

    /// Loads every body in `root`.
    pub fn load_all(&mut self, root: Op) -> Result<()> {
        let mut next = self.loader().and(Some(root));
        while let Some(op) = next {
            self.load_body(op)?;
            next = self.next_in_walk(op, root);
        }
        Ok(())
    }
}
