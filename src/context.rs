//! The class `Context`.

use std::sync::Arc;

use mlirite_core::schema;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use super::define::{Dialects, attach_in_context};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// The dialects that modules are read and built with. It holds no IR, and modules may share it.
#[pyclass(frozen, module = "mlirite")]
pub struct Context {
    pub definitions: Arc<schema::Context>,
    /// The dialects that were added to the bundled ones.
    #[pyo3(get)]
    dialects: Py<PyTuple>,
    /// Whether ops, types and attributes of other dialects are accepted.
    #[pyo3(get)]
    pub allow_unregistered_dialects: bool,
    source: Arc<Dialects>,
    /// For each op's definition, the interfaces that were attached or promised.
    #[pyo3(get, name = "_interfaces")]
    interfaces: Py<PyDict>,
}

#[pymethods]
impl Context {
    #[new]
    #[pyo3(signature = (dialects=None, *, allow_unregistered_dialects=true))]
    fn new(py: Python<'_>, dialects: Option<&Bound<'_, PyAny>>, allow_unregistered_dialects: bool) -> PyResult<Self> {
        let mut added = Vec::new();
        for dialect in dialects.map(PyAnyMethods::try_iter).transpose()?.into_iter().flatten() {
            let dialect = dialect?;
            if !added.iter().any(|other| dialect.is(other)) {
                added.push(dialect);
            }
        }
        let source = Arc::new(Dialects::new(&added)?);
        Ok(Self {
            definitions: Arc::new(schema::Context::new(source.clone())),
            source,
            dialects: PyTuple::new(py, added)?.unbind(),
            interfaces: PyDict::new(py).unbind(),
            allow_unregistered_dialects,
        })
    }

    #[staticmethod]
    fn _default(py: Python<'_>) -> PyResult<Bound<'_, Self>> {
        Self::choose(py, None, None)
    }

    /// Makes passes ask Python for the `interface` of the ops called `name`.
    fn _ask_python(&self, name: &str, interface: &str) {
        attach_in_context(&self.definitions, name, interface);
    }

    /// The registered op of a full name, a class or a type id.
    fn lookup_op<'py>(this: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> Object<'py> {
        this.py().import("mlirite._define.operation_name")?.call_method1("lookup_op", (this, key))
    }

    /// The definition of a dialect's type, by its full name, its class or its type id.
    fn lookup_type<'py>(this: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> Object<'py> {
        lookup(this, "!", key)
    }

    /// Like `lookup_type`, for a dialect's attribute.
    fn lookup_attribute<'py>(this: &Bound<'py, Self>, key: &Bound<'py, PyAny>) -> Object<'py> {
        lookup(this, "#", key)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let strictness = if self.allow_unregistered_dialects { "" } else { ", allow_unregistered_dialects=False" };
        Ok(format!("Context(dialects={}{strictness})", self.dialects.bind(py).to_list().repr()?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.interfaces)?;
        visit.call(&self.dialects)
    }
}

impl Context {
    /// Whether a driver may have to call Python.
    pub fn has_hooks(&self) -> bool {
        self.source.have_hooks()
    }

    /// The context that the arguments `context=` and `dialects=` ask for.
    pub fn choose<'py>(
        py: Python<'py>,
        context: Option<Bound<'py, Self>>,
        dialects: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Self>> {
        static DEFAULT: PyOnceLock<Py<Context>> = PyOnceLock::new();
        match (context, dialects) {
            (Some(_), Some(_)) => Err(PyTypeError::new_err("give either context or dialects, not both")),
            (Some(context), None) => Ok(context),
            (None, Some(_)) => Bound::new(py, Self::new(py, dialects, true)?),
            (None, None) => {
                Ok(DEFAULT.get_or_try_init(py, || Py::new(py, Self::new(py, None, true)?))?.bind(py).clone())
            }
        }
    }
}

fn lookup<'py>(context: &Bound<'py, Context>, sigil: &str, key: &Bound<'py, PyAny>) -> Object<'py> {
    context.py().import("mlirite._define.lookup")?.call_method1("definition_in", (context, sigil, key))
}

/// The names of the dialects that every context has.
#[pyfunction]
pub fn bundled_dialects() -> Vec<&'static str> {
    mlirite_dialects::Bundled::names().collect()
}
