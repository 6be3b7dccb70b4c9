//! Keeps a crash in CPython before 3.13.3 (python/cpython#131998) away from the native classes.
//!
//! Once a call such as `op.walk()` has been specialized for a method descriptor, it reads a `self` that is not there if
//! `op` is then a class. CPython specializes only for its own descriptors, so ours stand in front of those.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit, intern};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

// A doc comment here would hide the getter of `__doc__`.
#[pyclass(frozen, name = "method", module = "mlirite._core")]
struct Method(Py<PyAny>);

#[pymethods]
impl Method {
    fn __get__<'py>(this: &Bound<'py, Self>, instance: &Bound<'py, PyAny>, _class: &Bound<'py, PyAny>) -> Object<'py> {
        if instance.is_none() {
            return Ok(this.clone().into_any());
        }
        this.get().0.bind(this.py()).call_method1(intern!(this.py(), "__get__"), (instance,))
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(&self, args: &Bound<'py, PyTuple>, kwargs: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        self.0.bind(args.py()).call(args, kwargs)
    }

    fn __getattr__<'py>(&self, name: &Bound<'py, PyString>) -> Object<'py> {
        self.0.bind(name.py()).getattr(name)
    }

    #[getter]
    fn __doc__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.bind(py).getattr("__doc__")
    }

    #[getter]
    fn __wrapped__(&self) -> &Py<PyAny> {
        &self.0
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.bind(py).call_method0("__reduce__")
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.0.bind(py).repr()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.0)
    }
}

/// pyo3 uses the calling convention that has the fault for each method with parameters, unless one is `**kwargs`.
fn is_affected(method: &Bound<'_, PyAny>) -> PyResult<bool> {
    let signature: Option<String> = method.getattr(intern!(method.py(), "__text_signature__"))?.extract()?;
    Ok(signature.is_none_or(|it| it != "($self)" && !it.contains("**")))
}

pub fn wrap_methods(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    if py.version_info() >= (3, 13, 3) {
        return Ok(());
    }
    let descriptor_type = py.get_type::<PyString>().getattr("split")?.get_type();
    for class in module.dict().values().iter().filter(|it| it.is_instance_of::<PyType>()) {
        let members = class.getattr("__dict__")?.call_method0("copy")?.cast_into::<PyDict>()?;
        for (name, member) in &members {
            if member.is_exact_instance(&descriptor_type) && is_affected(&member)? {
                class.setattr(name.cast::<PyString>()?, Method(member.unbind()))?;
            }
        }
    }
    Ok(())
}
