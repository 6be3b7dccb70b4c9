//! Reusing the objects that a walk handed out once nobody else holds them, as CPython's `zip` reuses its tuple.
//!
//! Making and freeing the object is otherwise nearly half the cost of a step.

use mlirite_core::ir::{Handle, Id, Ir, Op};
use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{PyTraverseError, PyVisit, ffi};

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
        if self.steps > WARM_UP {
            self.keep(ir.op_name(op).index(), object.cast()?);
        }
        Ok(object)
    }

    fn keep(&mut self, name: usize, object: &Bound<'_, Operation>) {
        let class = object.get_type();
        if self.by_name.len() <= name {
            self.by_name.resize_with(name + 1, Default::default);
        }
        if has_only_standard_state(&class) {
            let spare = Spare { object: object.clone().unbind(), class: class.as_ptr().addr() };
            self.by_name[name].swap(0, 1);
            self.by_name[name][0] = Some(spare);
        }
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.by_name.iter().flatten().flatten().try_for_each(|spare| visit.call(&spare.object))
    }
}

/// Whether instances have no finalizer, and nothing besides the handle but a `__dict__` and weak references.
fn has_only_standard_state(class: &Bound<'_, PyType>) -> bool {
    // SAFETY: both are live type objects.
    let (class, base) = unsafe { (&*class.as_type_ptr(), &*class.py().get_type::<Operation>().as_type_ptr()) };
    let pointers = usize::from(class.tp_dictoffset > 0) + usize::from(class.tp_weaklistoffset > 0);
    class.tp_finalize.is_none() && class.tp_basicsize == base.tp_basicsize + (pointers * size_of::<usize>()) as isize
}

impl Spare {
    /// The object, now for the op `handle`, if nobody could tell that it is not a new one.
    #[inline(always)]
    fn reuse<'py>(&self, py: Python<'py>, handle: Handle<Op>) -> Option<Bound<'py, PyAny>> {
        let object = self.object.as_ptr();
        // SAFETY: we own a reference to `object` and hold the GIL. Its class gives the offset of its weak references,
        // and says whether it can have a `__dict__`.
        let is_unobserved = unsafe {
            let class = ffi::Py_TYPE(object);
            let (weak_offset, has_dict) = ((*class).tp_weaklistoffset, (*class).tp_dictoffset != 0);
            let is_dict_unused = || {
                let dict = Bound::from_owned_ptr_or_err(py, ffi::PyObject_GenericGetDict(object, std::ptr::null_mut()));
                dict.is_ok_and(|dict| ffi::PyDict_Size(dict.as_ptr()) == 0 && ffi::Py_REFCNT(dict.as_ptr()) == 2)
            };
            ffi::Py_REFCNT(object) == 1
                && class.addr() == self.class
                && (weak_offset == 0 || object.byte_offset(weak_offset).cast::<usize>().read() == 0)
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
