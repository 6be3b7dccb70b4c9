//! Bodies that are not loaded yet, and the files that they wait in.
//!
//! Such an op has its regions, but [`Ir::regions`] refuses to show them. Whatever may meet one calls
//! [`Ir::load_body`] or [`Ir::load_all`] first.

pub(super) mod mapped;

use std::any::Any;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::{Change, Handle, Ir, Op, Result};

/// One body that a reader passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyId(u32);

/// One of the files that were read into a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoaderId(u32);

/// A file that part of a module came from.
pub trait BodyLoader: Any + Send + Sync {
    /// Fills the regions of `op` from these bytes of the file. Bodies inside stay unloaded unless
    /// `is_deep`. The caller undoes the edits if it fails.
    fn load(&self, ir: &mut Ir, op: Op, bytes: Range<usize>, is_deep: bool) -> Result<()>;

    /// Verifies a body that was just loaded, if the file was opened so.
    fn verify(&self, ir: &Ir, op: Op) -> Result<()>;

    /// Fails if the file is mapped and was overwritten.
    fn check_source(&self) -> Result<()>;
}

struct Body {
    op: Handle<Op>,
    loader: LoaderId,
    bytes: Range<usize>,
    /// What [`Ir::signature_hash`] gave when the op was read.
    signature: u64,
}

#[derive(Default)]
pub(super) struct LazyState {
    loaders: Vec<Arc<dyn BodyLoader>>,
    bodies: Vec<Body>,
}

/// For code that meets lazy ops.
impl Ir {
    /// False if no body was ever left unloaded here.
    #[inline]
    pub fn may_have_unloaded_bodies(&self) -> bool {
        !self.lazy.bodies.is_empty()
    }

    /// The body that `op` is waiting for, if any.
    #[inline]
    pub fn unloaded_body(&self, op: Op) -> Option<BodyId> {
        self.structures[self.ops[op].structure?].body
    }

    /// Loads the body of `op` unless it is loaded. A damaged body stays unloaded.
    #[inline]
    pub fn load_body(&mut self, op: Op) -> Result<()> {
        self.unloaded_body(op).map_or(Ok(()), |body| self.load(op, body, false))
    }

    /// Loads every body in `root`.
    pub fn load_all(&mut self, root: Op) -> Result<()> {
        let mut next = self.may_have_unloaded_bodies().then_some(root);
        while let Some(op) = next {
            next = match self.unloaded_body(op) {
                Some(body) => self.load(op, body, true).map(|()| self.next_outside(op, root))?,
                None => self.next_in_walk(op, root),
            };
        }
        Ok(())
    }

    /// Loads the body of each op in `root` whose properties or types were edited while it was lazy.
    pub fn load_edited(&mut self, root: Op) -> Result<()> {
        let is_edited = |op: &Op| self.unloaded_body(*op).is_some_and(|body| !self.is_as_read(*op, body));
        let edited: Vec<Op> = self.walk_loaded(root).filter(is_edited).collect();
        edited.into_iter().try_for_each(|op| self.load_body(op))
    }

    fn is_as_read(&self, op: Op, body: BodyId) -> bool {
        self.lazy.bodies[body.0 as usize].signature == self.signature_hash(op)
    }

    /// Fails if a mapped file that was read into this module has been overwritten. Reading a large constant of such
    /// a file could end the process, so call this first. It costs a system call for each mapped file.
    pub fn check_sources(&self) -> Result<()> {
        self.imported_files.check()?;
        self.lazy.loaders.iter().try_for_each(|loader| loader.check_source())
    }

    fn load(&mut self, op: Op, body: BodyId, is_deep: bool) -> Result<()> {
        let (loader, bytes) = self.body_source(body);
        let loader = self.loader(loader).clone();
        // An op that was edited may not fit its body until that is edited too.
        let is_as_read = self.is_as_read(op, body);
        self.transaction(|ir| {
            ir.set_unloaded_body(op, None);
            let outcome = loader.load(ir, op, bytes, is_deep);
            ir.pin_interned_ids();
            outcome?;
            if is_as_read { loader.verify(ir, op) } else { Ok(()) }
        })
    }

    /// Stands for what the verifier holds the body of `op` against.
    fn signature_hash(&self, op: Op) -> u64 {
        let mut hasher = foldhash::fast::FixedState::default().build_hasher();
        (self.op_props(op), self.op_block(op).is_some()).hash(&mut hasher);
        self.operand_types(op).chain(self.result_types(op)).for_each(|ty| ty.hash(&mut hasher));
        hasher.finish()
    }

    fn set_unloaded_body(&mut self, op: Op, body: Option<BodyId>) {
        let structure = self.ops[op].structure.expect("an op with regions");
        let old = std::mem::replace(&mut self.structures[structure].body, body);
        self.log.record(Change::BodySet { op, old });
    }
}

/// For readers and writers.
impl Ir {
    /// The id that [`Ir::add_loader`] will give next.
    pub fn next_loader_id(&self) -> LoaderId {
        LoaderId(self.lazy.loaders.len() as u32)
    }

    pub fn add_loader(&mut self, loader: Arc<dyn BodyLoader>) {
        self.lazy.loaders.push(loader);
        self.pin_interned_ids();
    }

    pub fn loader(&self, id: LoaderId) -> &Arc<dyn BodyLoader> {
        &self.lazy.loaders[id.0 as usize]
    }

    /// Oldest first.
    pub fn loaders(&self) -> impl Iterator<Item = &Arc<dyn BodyLoader>> {
        self.lazy.loaders.iter()
    }

    /// Says that the regions of `op`, which are empty, wait in these bytes of a file.
    pub fn defer_body(&mut self, op: Op, loader: LoaderId, bytes: Range<usize>) {
        self.set_unloaded_body(op, Some(BodyId(self.lazy.bodies.len() as u32)));
        self.lazy.bodies.push(Body { op: self.handle(op), loader, bytes, signature: self.signature_hash(op) });
    }

    pub fn body_source(&self, body: BodyId) -> (LoaderId, Range<usize>) {
        let Body { loader, bytes, .. } = &self.lazy.bodies[body.0 as usize];
        (*loader, bytes.clone())
    }

    /// Whether a body of this file may have left `root` without being loaded.
    pub fn has_dropped_body(&self, loader: LoaderId, root: Op) -> bool {
        let mut bodies = self.lazy.bodies.iter().filter(|body| body.loader == loader);
        bodies.any(|body| self.resolve(body.op).is_none_or(|op| !self.is_within(op, root)))
    }

    /// The ops whose bodies still wait in a file, in the order in which they were found.
    pub fn unloaded_ops(&self) -> impl Iterator<Item = (Op, LoaderId)> {
        let alive = self.lazy.bodies.iter().filter_map(|body| Some((self.resolve(body.op)?, body.loader)));
        alive.filter(|(op, _)| self.unloaded_body(*op).is_some())
    }
}
