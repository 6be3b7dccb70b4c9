//! The class `Pattern`, and calling a pattern that is a Python function.

use std::sync::Mutex;

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{Ir, Op};
use mlirite_core::rewrite::Pattern;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit, intern};

use super::rewriter::{PyRewriter, replace};
use super::rule;
use crate::errors::{number, wrong_type};
use crate::handle::ToPython;
use crate::hooks;
use crate::kinds::{Kinds, Verdicts, plain_name};
use crate::operation::Operation;
use crate::slot::Slot;
use crate::ssa::{PyValue, resolve_values, to_values};
use crate::view::ListView;

enum Body {
    Function(Py<PyAny>),
    /// What `terms._compile` gives.
    Rule(Py<PyTuple>),
    Made(Pattern),
}

/// A rewrite for the drivers. The decorators `pattern` and `rule` make one.
#[pyclass(frozen, name = "Pattern", module = "mlirite")]
pub struct PyPattern {
    /// What traces, errors and `disable-patterns` call it.
    #[pyo3(get)]
    name: String,
    /// The name of the ops that it is tried on; `None` if they have several.
    #[pyo3(get)]
    root: Option<String>,
    /// Patterns with a higher one are tried first.
    #[pyo3(get)]
    benefit: u32,
    /// What it was given for its root, unless that is one name.
    #[pyo3(get, name = "_kinds")]
    kinds: Option<Py<PyAny>>,
    body: Body,
}

#[pymethods]
impl PyPattern {
    #[new]
    #[pyo3(signature = (function, root=None, *, benefit=1, name=None))]
    fn new(
        function: Bound<'_, PyAny>,
        root: Option<&Bound<'_, PyAny>>,
        #[pyo3(from_py_with = number)] benefit: u32,
        name: Option<String>,
    ) -> PyResult<Self> {
        if !function.is_callable() {
            return Err(wrong_type("a function of an op and a rewriter", &function));
        }
        let name = match name {
            Some(name) => name,
            None => function.getattr_opt("__name__")?.as_ref().unwrap_or(&function).str()?.to_string(),
        };
        let one_name = root.map(plain_name).transpose()?.flatten().map(|root| root.to_string());
        let kinds = root
            .filter(|_| one_name.is_none())
            .map(|root| Kinds::read(root).map(|_| root.clone().unbind()))
            .transpose()?;
        Ok(Self { name, root: one_name, benefit, kinds, body: Body::Function(function.unbind()) })
    }

    #[staticmethod]
    fn _declarative(name: String, root: String, benefit: u32, rule: Py<PyTuple>) -> Self {
        Self { name, root: Some(root), benefit, kinds: None, body: Body::Rule(rule) }
    }

    /// `None` for a native or declarative pattern.
    #[getter]
    fn function(&self, py: Python<'_>) -> Option<Py<PyAny>> {
        if let Body::Function(function) = &self.body { Some(function.clone_ref(py)) } else { None }
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let kinds = self.kinds.as_ref().map(|kinds| Kinds::read(kinds.bind(py))).transpose()?.map(|it| it.describe(py));
        let root = kinds.as_deref().or(self.root.as_deref()).unwrap_or("any op");
        Ok(format!("<pattern {} on {root}, benefit {}>", self.name, self.benefit))
    }

    /// For the dialects that `cloudpickle` sends whole.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (Self { name, root, benefit, kinds, body }, class) = (self, py.get_type::<Self>());
        match body {
            Body::Function(function) => {
                let options = PyDict::new(py);
                options.set_item("benefit", benefit).and_then(|()| options.set_item("name", name))?;
                let root = kinds.as_ref().map_or_else(|| root.into_py_any(py), |kinds| Ok(kinds.clone_ref(py)))?;
                (py.import("functools")?.call_method("partial", (class,), Some(&options))?, (function, root))
                    .into_pyobject(py)
            }
            Body::Rule(rule) => {
                let make =
                    py.import("operator")?.call_method1("methodcaller", ("_declarative", name, root, benefit, rule))?;
                (make, (class,)).into_pyobject(py)
            }
            Body::Made(_) => Err(PyTypeError::new_err(format!("cannot pickle the native pattern '{name}'"))),
        }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.kinds)?;
        match &self.body {
            Body::Function(function) => visit.call(function),
            Body::Rule(rule) => visit.call(rule),
            Body::Made(_) => Ok(()),
        }
    }
}

/// The pattern that an `ml.Pattern` stands for, in the module of `slot`.
pub fn to_checked_pattern(object: &Bound<'_, PyAny>, slot: &Slot) -> PyResult<Pattern> {
    let inner = to_pattern(object)?;
    let Some(kinds) = &object.cast::<PyPattern>()?.get().kinds else { return Ok(inner) };
    let (kinds, name, benefit) = (Kinds::read(kinds.bind(object.py()))?, inner.name.clone(), inner.benefit);
    kinds.check(slot, &format!("the pattern '{name}'"))?;
    let verdicts = Mutex::<Verdicts>::default();
    let mut pattern = Pattern::new(&name, None, move |rw, op| {
        let (ir, mut verdicts) = (&**rw, lock(&verdicts));
        let fits = match kinds.known_verdict(ir, op, &verdicts) {
            Some(verdict) => verdict,
            None => hooks::call_reading(ir, |slot| kinds.ask(slot, ir, op, &mut verdicts))?,
        };
        drop(verdicts);
        if fits { inner.apply(rw, op) } else { Ok(false) }
    });
    pattern.benefit = benefit;
    Ok(pattern)
}

/// It overlooks the pattern's kinds, unless they are one name.
fn to_pattern(object: &Bound<'_, PyAny>) -> PyResult<Pattern> {
    let given =
        object.cast::<PyPattern>().map_err(|_| wrong_type("a Pattern, as `pattern` or `rule` makes", object))?;
    let PyPattern { name, root, benefit, body, .. } = given.get();
    let mut pattern = match body {
        Body::Made(pattern) => return Ok(pattern.clone()),
        Body::Function(function) => {
            let (function, own_name) = (function.clone_ref(object.py()), name.clone());
            Pattern::new(name, root.as_deref(), move |rw, op| {
                hooks::call_editing_for(rw, op, format_args!("running the pattern '{own_name}' on"), |slot| {
                    call(slot, function.bind(slot.py()), &own_name, op)
                })
            })
        }
        Body::Rule(description) => {
            let (description, own_name) = (description.clone_ref(object.py()), name.clone());
            let bind = move |ir: &Ir| Python::attach(|py| rule::bind(ir, &own_name, description.bind(py)));
            Pattern::declarative(name, root.as_deref().unwrap_or_default(), bind)
        }
    };
    pattern.benefit = *benefit;
    Ok(pattern)
}

/// Like [`to_pattern`], but a pattern that is a function is not kept alive: `find` gives it again for each call.
pub fn to_weak_pattern(
    object: &Bound<'_, PyAny>,
    find: impl for<'py> Fn(Python<'py>) -> PyResult<Bound<'py, PyAny>> + Send + Sync + 'static,
) -> PyResult<Pattern> {
    let Ok(PyPattern { name, root, benefit, body: Body::Function(_), .. }) = object.cast::<PyPattern>().map(Bound::get)
    else {
        return to_pattern(object);
    };
    let own_name = name.clone();
    let mut pattern = Pattern::new(name, root.as_deref(), move |rw, op| {
        hooks::call_editing_for(rw, op, format_args!("running the pattern '{own_name}' on"), |slot| {
            call(slot, &find(slot.py())?.getattr(intern!(slot.py(), "function"))?, &own_name, op)
        })
    });
    pattern.benefit = *benefit;
    Ok(pattern)
}

pub fn from_pattern(pattern: &Pattern) -> PyPattern {
    let (name, root) = (pattern.name.to_string(), pattern.root.as_deref().map(String::from));
    PyPattern { name, root, benefit: pattern.benefit, kinds: None, body: Body::Made(pattern.clone()) }
}

fn call(slot: &Bound<'_, Slot>, function: &Bound<'_, PyAny>, name: &str, op: Op) -> PyResult<bool> {
    let (root, rewriter) =
        slot.get().read(slot.py(), |ir| Ok((op.to_python(slot, ir)?, PyRewriter::before(slot, ir, op))))?;
    let rewriter = Bound::new(slot.py(), rewriter)?;
    let answer = function.call1((&root, &rewriter));
    rewriter.as_super().get().close();
    let (answer, root) = (answer?, &root.cast::<Operation>()?.get().0);
    if answer.is_none() || answer.is_instance_of::<PyBool>() {
        return Ok(answer.is_none() || answer.is_truthy()?);
    } else if !is_replacement(&answer) {
        return Err(wrong_type(&format!("a bool, None or a replacement from the pattern '{name}'"), &answer));
    }
    let is_root = answer.cast::<Operation>().is_ok_and(|answer| answer.get().0 == *root);
    // `return rewriter.replace_op_with(...)` has done the work already.
    if !is_root && !root.is_erased()? {
        let values = to_values(&answer)?;
        slot.get().edit(slot.py(), |ir| replace(ir, op, &resolve_values(&values, &root.slot, ir)?))?;
    }
    Ok(true)
}

fn is_replacement(answer: &Bound<'_, PyAny>) -> bool {
    answer.is_instance_of::<PyValue>()
        || answer.is_instance_of::<Operation>()
        || answer.is_instance_of::<PyList>()
        || answer.is_instance_of::<PyTuple>()
        || answer.is_instance_of::<ListView>()
}
