//! Reusing the objects that a walk handed out once nobody else holds them, as CPython's `zip` reuses its tuple.
//!
//! Making and freeing the object is otherwise nearly half the cost of a step.

use mlirite_core::ir::{Handle, Id, Ir, Op};
use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{PyTraverseError, PyVisit, ffi, intern};

use super::handle::ToPython;
use super::operation::Operation;
use super::slot::Slot;

/// Below this many steps, a walk is not worth the bookkeeping.
const WARM_UP: usize = 16;

/// Objects of one module, by op name. A loop's variable still holds the last one, so there are two of each.
#[derive(Default)]
pub struct Spares {
    steps: usize,
    by_name: Vec<[Option<Spare>; 2]>,
}

struct Spare {
    object: Py<Operation>,
    /// Its class when it was made. Only the address is used.
    class: usize,
    layout: Layout,
}

/// What the instances of a class of ops hold besides the handle.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Where the list of weak references starts, or 0 if there can be none.
    weak_offset: i16,
    has_dict: bool,
}

impl Layout {
    /// `None` if they hold more than a `__dict__` and weak references. The stable ABI tells only through attributes.
    pub fn of(class: &Bound<'_, PyType>) -> Option<Self> {
        let py = class.py();
        // These are the descriptors of `type` itself, since a metaclass could give other answers.
        let descriptors = py.get_type::<PyType>().getattr(intern!(py, "__dict__")).ok()?;
        let number = |class: &Bound<'_, PyType>, name| -> Option<i16> {
            descriptors.get_item(name).ok()?.call_method1(intern!(py, "__get__"), (class,)).ok()?.extract().ok()
        };
        let weak_offset = number(class, intern!(py, "__weakrefoffset__"))?;
        let dict_offset = number(class, intern!(py, "__dictoffset__"))?;
        let size = intern!(py, "__basicsize__");
        let added = number(class, size)? - number(&py.get_type::<Operation>(), size)?;
        let pointer = size_of::<usize>() as i16;
        let is_standard = added == (i16::from(dict_offset > 0) + i16::from(weak_offset > 0)) * pointer;
        (is_standard && weak_offset % pointer == 0).then_some(Self { weak_offset, has_dict: dict_offset != 0 })
    }
}

impl Spares {
    #[inline(always)]
    pub fn object_for<'py>(
        &mut self,
        slot: &Bound<'py, Slot>,
        ir: &Ir,
        op: Op,
        handle: Handle<Op>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let name = ir.op_name(op).index();
        let reuse = |spare: &Option<Spare>| spare.as_ref()?.reuse(slot.py(), handle);
        match self.by_name.get(name).and_then(|[first, second]| reuse(first).or_else(|| reuse(second))) {
            Some(object) => Ok(object),
            None => self.new_object(slot, ir, op),
        }
    }

    #[inline(never)]
    fn new_object<'py>(&mut self, slot: &Bound<'py, Slot>, ir: &Ir, op: Op) -> PyResult<Bound<'py, PyAny>> {
        let object = op.to_python(slot, ir)?;
        self.steps += 1;
        if self.steps > WARM_UP
            && let Some(layout) = slot.get().names.layout(slot.py(), ir, ir.op_name(op))?
        {
            self.keep(ir.op_name(op).index(), object.cast()?, layout);
        }
        Ok(object)
    }

    fn keep(&mut self, name: usize, object: &Bound<'_, Operation>, layout: Layout) {
        let class = object.get_type();
        if self.by_name.len() <= name {
            self.by_name.resize_with(name + 1, Default::default);
        }
        // SAFETY: `class` is a live type object.
        let has_finalizer = unsafe { !ffi::PyType_GetSlot(class.as_type_ptr(), ffi::Py_tp_finalize).is_null() };
        if !has_finalizer {
            let spare = Spare { object: object.clone().unbind(), class: class.as_ptr().addr(), layout };
            self.by_name[name].swap(0, 1);
            self.by_name[name][0] = Some(spare);
        }
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.by_name.iter().flatten().flatten().try_for_each(|spare| visit.call(&spare.object))
    }
}

impl Spare {
    /// The object, now for the op `handle`, if nobody could tell that it is not a new one.
    #[inline(always)]
    fn reuse<'py>(&self, py: Python<'py>, handle: Handle<Op>) -> Option<Bound<'py, PyAny>> {
        let (object, Layout { weak_offset, has_dict }) = (self.object.as_ptr(), self.layout);
        // SAFETY: we own a reference to `object` and hold the GIL. The layout is used only if the object still has
        // the class that it was read from.
        let is_unobserved = unsafe {
            let is_dict_unused = || {
                let dict = Bound::from_owned_ptr_or_err(py, ffi::PyObject_GenericGetDict(object, std::ptr::null_mut()));
                dict.is_ok_and(|dict| ffi::PyDict_Size(dict.as_ptr()) == 0 && ffi::Py_REFCNT(dict.as_ptr()) == 2)
            };
            ffi::Py_REFCNT(object) == 1
                && ffi::Py_TYPE(object).addr() == self.class
                && (weak_offset == 0 || object.byte_offset(weak_offset.into()).cast::<usize>().read() == 0)
                && (!has_dict || is_dict_unused())
        };
        is_unobserved.then(|| {
            let field = object.cast::<Handle<Op>>().with_addr((&raw const self.object.get().0.handle).addr());
            // SAFETY: `field` lies inside the object, and ours is the only reference to that, so nothing borrows it.
            unsafe { field.write(handle) };
            self.object.bind(py).clone().into_any()
        })
    }
}
