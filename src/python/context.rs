//! Contexts, and the loading of dialects that users define.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};

use super::classes::attach_class;
use super::errors::{guard, refuse, wrong_type};
use crate::dialects::Bundled;
use crate::ir::Result;
use crate::schema::{self, DialectDefinition};

/// The dialects that modules are read and built with.
#[pyclass(frozen, module = "mlirite")]
pub struct Context {
    pub definitions: Arc<schema::Context>,
    /// The dialects that were added to the bundled ones.
    #[pyo3(get)]
    dialects: Py<PyTuple>,
    /// Whether ops, types and attributes of other dialects are accepted.
    #[pyo3(get)]
    pub allow_unregistered_dialects: bool,
    has_hooks: bool,
}

#[pymethods]
impl Context {
    #[new]
    #[pyo3(signature = (dialects=None, *, allow_unregistered_dialects=true))]
    fn new(py: Python<'_>, dialects: Option<&Bound<'_, PyAny>>, allow_unregistered_dialects: bool) -> PyResult<Self> {
        let definitions = Arc::new(schema::Context::new(bundled(py)?));
        let mut added = Vec::new();
        let mut names = Vec::new();
        for dialect in dialects.map(PyAnyMethods::try_iter).transpose()?.into_iter().flatten() {
            let dialect = dialect?;
            let definition = compile(&dialect)?;
            if !added.iter().any(|other| dialect.is(other)) {
                if names.contains(&definition.name) {
                    return Err(refuse(format!("two dialects are called '{}'", definition.name)).into());
                }
                names.push(definition.name.clone());
                definitions.add_dialect(definition);
                added.push(dialect);
            }
        }
        let has_hooks = !added.is_empty();
        Ok(Self { definitions, has_hooks, dialects: PyTuple::new(py, added)?.unbind(), allow_unregistered_dialects })
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let strictness = if self.allow_unregistered_dialects { "" } else { ", allow_unregistered_dialects=False" };
        Ok(format!("Context(dialects={}{strictness})", self.dialects.bind(py).to_list().repr()?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.dialects)
    }
}

impl Context {
    /// Whether a driver may have to call Python.
    pub fn has_hooks(&self) -> bool {
        self.has_hooks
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

fn bundled(py: Python<'_>) -> PyResult<Arc<Bundled>> {
    static BUNDLED: OnceLock<Arc<Bundled>> = OnceLock::new();
    if let Some(bundled) = BUNDLED.get() {
        return Ok(bundled.clone());
    }
    let package: PathBuf = py.import("mlirite")?.getattr("__path__")?.get_item(0)?.extract()?;
    let snapshots = std::path::absolute(package.join("dialects").join("snapshots"))?;
    Ok(BUNDLED.get_or_init(|| Arc::new(Bundled::new(snapshots))).clone())
}

/// Kept on a `Dialect`, so that all contexts share one definition and its types compare equal across them.
#[pyclass(frozen, name = "_Compiled", module = "mlirite._core")]
struct Compiled {
    json: String,
    definition: Arc<DialectDefinition>,
}

/// The definition of a user's `Dialect` as it is now.
pub fn compile(dialect: &Bound<'_, PyAny>) -> PyResult<Arc<DialectDefinition>> {
    let export = dialect.getattr_opt("_schema_json")?.ok_or_else(|| wrong_type("a Dialect", dialect))?;
    let json: String = export.call0()?.extract()?;
    if let Some(compiled) = dialect.getattr_opt("_compiled")?
        && let Ok(compiled) = compiled.cast::<Compiled>()
        && compiled.get().json == json
    {
        return Ok(compiled.get().definition.clone());
    }
    let definition = Arc::new(guard(None, || DialectDefinition::from_json(json.as_bytes()))?);
    for (name, class) in dialect.call_method0("_classes")?.cast_into::<PyDict>()? {
        attach_class(&definition, name.extract::<String>()?.trim_start_matches(['!', '#']), class.cast::<PyType>()?)?;
    }
    dialect.setattr("_compiled", Compiled { json, definition: definition.clone() })?;
    Ok(definition)
}
