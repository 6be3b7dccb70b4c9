//! The class that an op of a bundled dialect has until the dialect's own are imported. Its base is `mlirite._StandIn`.

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use pyo3::{ffi, intern};

use super::classes::package_class;
use super::operation::Operation;

/// Calling `type` would take as long as loading a function's body, because it looks up every special method.
pub fn new_class<'py>(py: Python<'py>, op_name: &str) -> PyResult<Bound<'py, PyType>> {
    let bases = PyTuple::new(py, [package_class::<Operation>(py, "mlirite", "_StandIn")?])?;
    let mut no_slots = [ffi::PyType_Slot::default()];
    let mut spec = ffi::PyType_Spec {
        name: c"mlirite.Operation".as_ptr(),
        flags: (ffi::Py_TPFLAGS_DEFAULT | ffi::Py_TPFLAGS_BASETYPE) as _,
        slots: no_slots.as_mut_ptr(),
        basicsize: 0,
        itemsize: 0,
    };
    // SAFETY: the name is static and the slots end in an empty one. Nobody else has the new class yet, and
    // `get_attribute` does what the slot that it replaces did.
    let class = unsafe {
        let class = Bound::from_owned_ptr_or_err(py, ffi::PyType_FromSpecWithBases(&raw mut spec, bases.as_ptr()))?;
        (*class.as_ptr().cast::<ffi::PyTypeObject>()).tp_getattro = Some(get_attribute);
        class.cast_into::<PyType>()?
    };
    class.setattr(intern!(py, "OPERATION_NAME"), op_name)?;
    Ok(class)
}

/// Spares the attributes that exist Python's detour for a class with `__getattr__`. Python drops it when the class gets
/// its real base.
unsafe extern "C" fn get_attribute(object: *mut ffi::PyObject, name: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: Python calls a slot with the GIL and two live objects, and the class of the first has a base.
    unsafe {
        let found = ffi::PyObject_GenericGetAttr(object, name);
        if !found.is_null() || ffi::PyErr_ExceptionMatches(ffi::PyExc_AttributeError) == 0 {
            return found;
        }
        (*(*ffi::Py_TYPE(object)).tp_base).tp_getattro.map_or(found, |inherited| {
            ffi::PyErr_Clear();
            inherited(object, name)
        })
    }
}
