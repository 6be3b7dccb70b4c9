//! Which Python class stands for an op, or for a dialect's type or attribute.

use std::cell::Cell;
use std::sync::{LazyLock, Mutex};

use mlirite_core::ir::threads::lock;
use mlirite_core::ir::{HashMap, Id, Interner, Name};
use mlirite_dialects::Bundled;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyType};
use pyo3::{PyClass, PyTraverseError, PyTypeInfo, PyVisit, intern};

use super::define::DefinedBy;
use super::errors::wrong_type;
use super::operation::{Module, Operation};
use super::recycling::Layout;
use super::under_gil::UnderGil;
use super::values::{PyAttribute, PyIrType};

/// The classes of the bundled dialects, by full name after the sigil of their kind.
fn bundled_classes(py: Python<'_>) -> &Bound<'_, PyDict> {
    static CLASSES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    CLASSES.get_or_init(py, || PyDict::new(py).unbind()).bind(py)
}

fn sigil(class: &Bound<'_, PyType>) -> PyResult<&'static str> {
    if class.is_subclass_of::<Operation>()? {
        Ok("")
    } else if class.is_subclass_of::<PyIrType>()? {
        Ok("!")
    } else if class.is_subclass_of::<PyAttribute>()? {
        Ok("#")
    } else {
        Err(wrong_type("a subclass of Operation, Type or Attribute", class))
    }
}

/// Makes `cls` the class of the bundled op, type or attribute `name`, unless it has one. Gives the class that it has.
#[pyfunction]
pub fn register_class<'py>(name: &str, cls: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyAny>> {
    Ok(bundled_classes(cls.py()).set_default_with_result(format!("{}{name}", sigil(cls)?), cls)?.1)
}

/// The class of a definition of a user's dialect, unless that dialect is gone.
fn defined_class<'py>(py: Python<'py>, DefinedBy(owner): &DefinedBy) -> PyResult<Option<Bound<'py, PyType>>> {
    owner.if_alive(py).map(|definition| Ok(definition.getattr(intern!(py, "_cls"))?.cast_into()?)).transpose()
}

fn checked<T: PyTypeInfo>(class: Bound<'_, PyType>) -> PyResult<Bound<'_, PyType>> {
    if class.is_subclass_of::<T>()? { Ok(class) } else { Err(wrong_type("the class of a definition", &class)) }
}

fn is_bundled(interner: &Interner, name: Name) -> bool {
    let info = interner.name(name);
    info.is_registered() && Bundled::names().any(|dialect| dialect == info.dialect())
}

/// Importing a dialect's classes takes longer than most scripts do, so `mlirite._op_classes` defers it.
fn op_class<'py>(py: Python<'py>, interner: &Interner, name: Name) -> PyResult<Bound<'py, PyType>> {
    let text = interner.name_text(name);
    if let Some(defined_by) = interner.op_definition(name).and_then(|definition| definition.attachments.get()) {
        return checked::<Operation>(defined_class(py, defined_by)?.unwrap_or_else(|| py.get_type::<Operation>()));
    } else if text == Module::NAME {
        return Ok(py.get_type::<Module>());
    } else if !is_bundled(interner, name) {
        return Ok(py.get_type::<Operation>());
    }
    let classes = bundled_classes(py);
    let class = match classes.get_item(text)? {
        Some(class) => class,
        None => {
            let declared = py.import("mlirite._op_classes")?.call_method1("declare", (text,))?;
            classes.set_default_with_result(text, declared)?.1
        }
    };
    checked::<Operation>(class.cast_into()?)
}

/// The class of a dialect's type (`sigil` is `!`) or attribute (`#`): `T` or a subclass.
pub fn parametric_class<'py, T: PyTypeInfo>(
    py: Python<'py>,
    interner: &Interner,
    sigil: char,
    name: Name,
) -> PyResult<Bound<'py, PyType>> {
    let class = match interner.parametric_definition(name).and_then(|it| it.attachments.get()) {
        Some(defined_by) => defined_class(py, defined_by)?,
        None if is_bundled(interner, name) => {
            let key = format!("{sigil}{}", interner.name_text(name));
            if !bundled_classes(py).contains(&key)? {
                py.import(format!("mlirite.dialects.{}", interner.name(name).dialect()))?;
            }
            bundled_classes(py).get_item(key)?.map(Bound::cast_into).transpose()?
        }
        None => None,
    };
    checked::<T>(class.unwrap_or_else(|| py.get_type::<T>()))
}

/// An instance of `class` that holds `value`. Neither `__new__` nor `__init__` runs.
///
/// # Safety
/// `class` must be the class of `T`, or a subclass.
#[inline]
pub unsafe fn instantiate<'py, T: PyClass>(
    class: &Bound<'py, PyType>,
    value: PyClassInitializer<T>,
) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the caller vouches for `class`. This is what `#[new]` calls, and it returns a new reference.
    unsafe {
        let object = pyo3::impl_::pymethods::tp_new_impl::<_, T>(class.py(), value, class.as_type_ptr())?;
        Ok(Bound::from_owned_ptr(class.py(), object))
    }
}

/// A class that the package defines in Python. It is checked to be a subclass of `T`, and imported only once.
pub fn package_class<'py, T: PyTypeInfo>(
    py: Python<'py>,
    module: &str,
    name: &'static str,
) -> PyResult<Bound<'py, PyType>> {
    static CLASSES: LazyLock<Mutex<HashMap<&str, Py<PyType>>>> = LazyLock::new(Mutex::default);
    if let Some(class) = lock(&CLASSES).get(name) {
        return Ok(class.bind(py).clone());
    }
    let class = py.import(module)?.getattr(name)?.cast_into::<PyType>()?;
    if !class.is_subclass_of::<T>()? {
        return Err(wrong_type("one of mlirite's own classes", &class));
    }
    lock(&CLASSES).insert(name, class.clone().unbind());
    Ok(class)
}

struct NameEntry {
    text: Py<PyString>,
    /// A subclass of `Operation`.
    class: Py<PyType>,
    /// Only a long walk asks for it.
    layout: Cell<Option<Option<Layout>>>,
}

/// The Python string and class of each op name of one module.
#[derive(Default)]
pub struct NameCache(UnderGil<Vec<Option<NameEntry>>>);

impl NameCache {
    /// A class may refer to the module through one of its hooks.
    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit, |entries, visit| entries.iter().flatten().try_for_each(|entry| visit.call(&entry.class)))
    }

    #[inline(always)]
    fn get<T>(&self, py: Python<'_>, interner: &Interner, name: Name, field: impl Fn(&NameEntry) -> T) -> PyResult<T> {
        if let Some(Some(entry)) = self.0.get(py).borrow().get(name.index()) {
            return Ok(field(entry));
        }
        self.fill(py, interner, name, &field)
    }

    #[cold]
    fn fill<T>(&self, py: Python<'_>, interner: &Interner, name: Name, field: &dyn Fn(&NameEntry) -> T) -> PyResult<T> {
        let (text, class) = (PyString::new(py, interner.name_text(name)), op_class(py, interner, name)?);
        let entry = NameEntry { text: text.unbind(), layout: Cell::new(None), class: class.unbind() };
        let (found, mut entries) = (field(&entry), self.0.get(py).borrow_mut());
        let len = entries.len().max(name.index() + 1);
        entries.resize_with(len, || None);
        let _outdated = entries[name.index()].replace(entry);
        drop(entries);
        Ok(found)
    }

    #[inline]
    pub fn text<'py>(&self, py: Python<'py>, interner: &Interner, name: Name) -> PyResult<Bound<'py, PyString>> {
        self.get(py, interner, name, |entry| entry.text.bind(py).clone())
    }

    pub fn layout(&self, py: Python<'_>, interner: &Interner, name: Name) -> PyResult<Option<Layout>> {
        if let Some(known) = self.get(py, interner, name, |entry| entry.layout.get())? {
            return Ok(known);
        }
        // This calls Python, so no entry is borrowed meanwhile.
        let layout = Layout::of(&self.class(py, interner, name)?);
        self.get(py, interner, name, |entry| entry.layout.set(Some(layout))).map(|()| layout)
    }

    /// Always `Operation` or a subclass.
    #[inline]
    pub fn class<'py>(&self, py: Python<'py>, interner: &Interner, name: Name) -> PyResult<Bound<'py, PyType>> {
        self.get(py, interner, name, |entry| entry.class.bind(py).clone())
    }
}
