//! What a Python object holds to mean an op, region, block or value, and how ids become such objects.

use std::hash::{BuildHasher, Hash};

use mlirite_core::ir::{Block, Entity, Error, ErrorKind, Handle, Ir, Op, Region, Result, Value};
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::classes::instantiate;
use super::errors::refuse;
use super::index::Index;
use super::operation::Operation;
use super::slot::Slot;

/// An entity that Python can hold.
pub trait Noun: Entity {
    const NOUN: &str;
}

impl Noun for Op {
    const NOUN: &str = "operation";
}

impl Noun for Region {
    const NOUN: &str = "region";
}

impl Noun for Block {
    const NOUN: &str = "block";
}

impl Noun for Value {
    const NOUN: &str = "value";
}

/// A handle together with its module.
pub struct Ref<I> {
    pub slot: Py<Slot>,
    pub handle: Handle<I>,
}

impl<I: Noun> Ref<I> {
    #[inline]
    pub fn new(slot: &Bound<'_, Slot>, ir: &Ir, id: I) -> Self {
        Self { slot: slot.clone().unbind(), handle: ir.handle(id) }
    }

    #[inline]
    pub fn clone_ref(&self, py: Python<'_>) -> Self {
        Self { slot: self.slot.clone_ref(py), handle: self.handle }
    }

    /// The id in `ir`, which must be this handle's own module.
    #[inline]
    pub fn id(&self, ir: &Ir) -> Result<I> {
        resolve(ir, self.handle)
    }

    /// The id in `ir`, the IR of `slot`, of a handle that a caller passed.
    #[inline]
    pub fn id_in(&self, slot: &Py<Slot>, ir: &Ir) -> Result<I> {
        if self.slot.is(slot) { self.id(ir) } else { Err(refuse(format!("the {} belongs to another module", I::NOUN))) }
    }

    /// Takes the GIL, which costs next to nothing for a thread that has it.
    #[inline]
    pub fn read<T>(&self, work: impl FnOnce(&Ir, I) -> Result<T>) -> PyResult<T> {
        Python::attach(|py| self.read_attached(py, work))
    }

    #[inline]
    pub fn read_attached<T>(&self, py: Python<'_>, work: impl FnOnce(&Ir, I) -> Result<T>) -> PyResult<T> {
        self.slot.get().read(py, |ir| work(ir, self.id(ir)?))
    }

    /// Reads something, and gives it as a Python object.
    #[inline]
    pub fn get<'py, T: ToPython>(
        &self,
        py: Python<'py>,
        find: impl FnOnce(&Ir, I) -> T,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.read_attached(py, |ir, id| Ok(find(ir, id).to_python(self.slot.bind(py), ir)?))
    }

    /// See [`Slot::edit_indexed`].
    #[inline]
    pub fn edit<T>(&self, work: impl FnOnce(&mut Ir, &mut Index, I) -> Result<T>) -> PyResult<T> {
        Python::attach(|py| {
            self.slot.get().edit_indexed(py, |ir, index| {
                let id = self.id(ir)?;
                work(ir, index, id)
            })
        })
    }

    /// An edit whose outcome is given as a Python object.
    pub fn make<'py, T: ToPython>(
        &self,
        py: Python<'py>,
        work: impl FnOnce(&mut Ir, &mut Index, I) -> Result<T>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let made = self.edit(work)?;
        self.slot.get().read(py, |ir| Ok(made.to_python(self.slot.bind(py), ir)?))
    }

    pub fn is_erased(&self) -> PyResult<bool> {
        Python::attach(|py| self.slot.get().read(py, |ir| Ok(ir.resolve(self.handle).is_none())))
    }

    /// A `repr` that also works for a stale handle and a busy module.
    pub fn describe(&self, describe: impl FnOnce(&Ir, I) -> String) -> String {
        let text =
            Python::attach(|py| self.slot.get().read(py, |ir| Ok(ir.resolve(self.handle).map(|id| describe(ir, id)))));
        match text {
            Ok(Some(text)) => format!("<{text}>"),
            Ok(None) => format!("<erased {}>", I::NOUN),
            Err(_) => format!("<{} of a busy module>", I::NOUN),
        }
    }
}

#[inline]
pub fn resolve<I: Noun>(ir: &Ir, handle: Handle<I>) -> Result<I> {
    ir.resolve(handle).ok_or_else(erased::<I>)
}

#[cold]
fn erased<I: Noun>() -> Error {
    Error::new(ErrorKind::Erased, format!("the {} was erased, or moved to another module", I::NOUN))
}

impl Ref<Op> {
    /// Loads the op's own body if that is lazy.
    #[inline]
    pub fn load_body(&self) -> PyResult<()> {
        if self.read(|ir, op| Ok(ir.unloaded_body(op).is_some()))? {
            // Loading adds nothing to the blocks and tables that were visible before.
            Python::attach(|py| self.slot.get().loading(py, || self.edit(|ir, _, op| ir.load_body(op))))?;
        }
        Ok(())
    }

    /// Loads every lazy body in the op, and checks that the files which its constants lie in can still be read.
    pub fn load_all(&self, py: Python<'_>) -> PyResult<()> {
        let is_lazy = |ir: &Ir, op| {
            ir.check_sources()?;
            Ok(ir.may_have_unloaded_bodies() && ir.walk_loaded(op).any(|op| ir.unloaded_body(op).is_some()))
        };
        if self.read(is_lazy)? {
            self.slot.get().loading(py, || self.edit(|ir, _, op| py.detach(|| ir.load_all(op))))?;
        }
        Ok(())
    }

    /// [`Ref::load_all`], after collecting the module's garbage: a driver holds interned ids, so its edits cannot.
    pub fn prepare_for_driver(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(|_, _, _| Ok(()))?;
        self.load_all(py)
    }
}

impl<I: Noun> PartialEq for Ref<I> {
    fn eq(&self, other: &Self) -> bool {
        self.slot.is(&other.slot) && self.handle == other.handle
    }
}

impl<I: Noun> Hash for Ref<I> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(foldhash::fast::FixedState::default().hash_one((self.slot.as_ptr(), self.handle)));
    }
}

/// Something of a module that has a Python form.
pub trait ToPython {
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> PyResult<Bound<'py, PyAny>>;
}

impl ToPython for Op {
    #[inline]
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> PyResult<Bound<'py, PyAny>> {
        let class = slot.get().names.class(slot.py(), ir, ir.op_name(self))?;
        // SAFETY: the cache holds only subclasses of `Operation`, and `Module` adds no data to it.
        unsafe { instantiate(&class, Operation(Ref::new(slot, ir, self)).into()) }
    }
}

impl<T: ToPython> ToPython for Option<T> {
    #[inline]
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> PyResult<Bound<'py, PyAny>> {
        self.map_or_else(|| Ok(slot.py().None().into_bound(slot.py())), |item| item.to_python(slot, ir))
    }
}

impl<T: ToPython> ToPython for Vec<T> {
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> PyResult<Bound<'py, PyAny>> {
        let items: Vec<_> = self.into_iter().map(|item| item.to_python(slot, ir)).collect::<PyResult<_>>()?;
        Ok(PyList::new(slot.py(), items)?.into_any())
    }
}
