//! The live mappings of an op: its properties, its discardable attributes and its symbols.

use mlirite_core::ir::{Attr, AttrKind, Blob, Ir, Op};
use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyString};
use pyo3::{PyTraverseError, PyVisit};

use super::errors::refuse;
use super::handle::{Ref, ToPython};
use super::input::to_blob;
use super::output::to_str;
use super::values::{PyAttribute, convert, convert_properties, convert_property};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// Makes the classes real mappings. A native class cannot inherit the methods, so it borrows them.
pub fn join_abstract_classes(py: Python<'_>) -> PyResult<()> {
    let reading = ["get", "keys", "items", "values", "__contains__", "__eq__", "__hash__", "__reversed__"];
    let editing = ["pop", "popitem", "clear", "update", "setdefault", "_MutableMapping__marker"];
    let abstract_classes = py.import("_collections_abc")?;
    for (class, base, more) in
        [(py.get_type::<Symbols>(), "Mapping", &[][..]), (py.get_type::<Entries>(), "MutableMapping", &editing)]
    {
        let base = abstract_classes.getattr(base)?;
        reading.iter().chain(more).try_for_each(|method| class.setattr(*method, base.getattr(*method)?))?;
        base.call_method1("register", (class,))?;
    }
    Ok(())
}

fn missing(key: &Bound<'_, PyAny>) -> PyErr {
    PyKeyError::new_err((key.clone().unbind(),))
}

/// What is not a string is in no mapping.
fn to_key(key: &Bound<'_, PyAny>) -> PyResult<Blob> {
    if key.is_instance_of::<PyString>() { to_blob(key) } else { Err(missing(key)) }
}

/// An op's live mapping cannot be read once its module is locked for an edit, so it is read first.
fn snapshot<'py>(value: &Bound<'py, PyAny>) -> Object<'py> {
    value.cast::<Entries>().map_or(Ok(value.clone()), |live| live.get().to_attribute(value.py()))
}

fn describe(class: &str, op: &Ref<Op>, contents: impl FnOnce() -> PyResult<String>) -> PyResult<String> {
    Ok(format!("{class}({})", if op.is_erased()? { "erased".into() } else { contents()? }))
}

#[pyclass(frozen, subclass, mapping, name = "_Entries", module = "mlirite._core")]
pub struct Entries {
    op: Ref<Op>,
    is_inherent: bool,
}

impl Entries {
    pub fn of(op: Ref<Op>, is_inherent: bool) -> PyClassInitializer<Self> {
        Self { op, is_inherent }.into()
    }

    fn find(&self, ir: &Ir, op: Op, name: &[u8]) -> Option<Attr> {
        if self.is_inherent { ir.property(op, name) } else { ir.attribute(op, name) }
    }

    fn whole(&self, ir: &Ir, op: Op) -> Attr {
        match ir.op_props(op) {
            _ if !self.is_inherent => ir.op_attributes(op),
            Some(props) => ir.props_attr(ir.op_name(op), props),
            None => Attr::EMPTY_DICTIONARY,
        }
    }

    /// Removes the entry if `value` is `None`.
    fn set(&self, name: &[u8], value: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        self.op.edit(|ir, index, op| {
            if name.is_empty() {
                return Err(refuse("the name of an attribute cannot be empty"));
            } else if self.is_inherent {
                let hint = ir.result_types(op).next();
                let value = value.map(|value| convert_property(ir, ir.op_name(op), name, value, hint)).transpose()?;
                ir.edit_keeping_names(ir.is_free_of_names(op), |ir| ir.set_property(op, name, value.flatten()))?;
            } else if value.is_some() && ir.op_info(op).property_slot(name).is_some() {
                let (op, name) = (ir.op_name_text(op), String::from_utf8_lossy(name));
                return Err(refuse(format!("'{name}' is a property of '{op}': set it through `properties`")));
            } else {
                let value = value.map(|value| convert(ir, value)).transpose()?;
                ir.edit_keeping_names(ir.is_free_of_names(op), |ir| ir.set_attribute(op, name, value));
            }
            index.op_named(ir, op);
            Ok(())
        })
    }
}

#[pymethods]
impl Entries {
    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> Object<'py> {
        let name = to_key(key)?;
        Some(self.op.get(key.py(), |ir, op| self.find(ir, op, &name))?)
            .filter(|it| !it.is_none())
            .ok_or_else(|| missing(key))
    }

    fn __setitem__(&self, key: &Bound<'_, PyString>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        if value.is_none() {
            return Err(PyTypeError::new_err("None is not an attribute; remove an entry with `del`"));
        }
        self.set(&to_blob(key)?, Some(&snapshot(value)?))
    }

    fn __delitem__(&self, key: &Bound<'_, PyAny>) -> PyResult<()> {
        let name = to_key(key)?;
        self.op.read(|ir, op| Ok(self.find(ir, op, &name)))?.ok_or_else(|| missing(key))?;
        self.set(&name, None)
    }

    fn __len__(&self) -> PyResult<usize> {
        self.op.read(|ir, op| Ok(ir.as_dictionary(self.whole(ir, op)).unwrap_or_default().len()))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.copy(py)?.try_iter()
    }

    /// The entries as they are now.
    pub fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.op.read(|ir, op| {
            let entries = PyDict::new(py);
            for entry in ir.as_dictionary(self.whole(ir, op)).unwrap_or_default() {
                entries
                    .set_item(to_str(py, ir.bytes(entry.name))?, entry.value.to_python(self.op.slot.bind(py), ir)?)?;
            }
            Ok(entries)
        })
    }

    /// All entries as one attribute, as generic syntax shows them.
    fn to_attribute<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.op.get(py, |ir, op| self.whole(ir, op))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        describe(if self.is_inherent { "Properties" } else { "Attributes" }, &self.op, || {
            Ok(self.copy(py)?.to_string())
        })
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.op.slot)
    }
}

/// The discardable attributes of an op, as a live mapping. Python values convert when they are assigned.
#[pyclass(frozen, extends = Entries, module = "mlirite")]
pub struct Attributes;

/// The inherent attributes of an op, as a live mapping. A Python value takes the form that the op asks for.
///
/// A wrong name or kind raises `VerifyError` and changes nothing.
#[pyclass(frozen, extends = Entries, module = "mlirite")]
pub struct Properties;

#[pymethods]
impl Properties {
    /// Replaces all properties. Those that have a default and are not given get it.
    fn assign(this: &Bound<'_, Self>, entries: &Bound<'_, PyAny>) -> PyResult<()> {
        let entries = snapshot(entries)?;
        this.as_super().get().op.edit(|ir, index, op| {
            let props = convert_properties(ir, op, &entries)?;
            ir.set_props(op, props);
            index.op_named(ir, op);
            Ok(())
        })
    }

    /// A hash that equal properties share, in any module of this process.
    fn fingerprint(this: &Bound<'_, Self>) -> PyResult<isize> {
        this.as_super().get().to_attribute(this.py())?.hash()
    }
}

/// The ops directly inside an op that define a symbol, by its name, which may also be a `SymbolRefAttr`.
///
/// Looking one up loads none of their bodies.
#[pyclass(frozen, mapping, module = "mlirite")]
pub struct Symbols(pub Ref<Op>);

impl Symbols {
    /// The names that lead to a symbol, through nested tables.
    fn path(key: &Bound<'_, PyAny>) -> PyResult<Vec<Blob>> {
        let Ok(attr) = key.cast::<PyAttribute>() else { return Ok(vec![to_key(key)?]) };
        let home = &attr.get().0.home;
        let copy = |name| Blob::new(home.bytes(name).to_vec());
        match home.attr(attr.get().0.id) {
            AttrKind::String { value, .. } => Ok(vec![copy(value)]),
            AttrKind::SymbolRef { root, nested } => Ok([root].iter().chain(nested).copied().map(copy).collect()),
            _ => Err(missing(key)),
        }
    }

    /// Each name once, in order, as the keys of a dictionary.
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let names = PyDict::new(py);
        self.0.load_body()?;
        self.0.read(|ir, op| {
            Ok(ir.symbols_in(op).try_for_each(|(name, _)| names.set_item(to_str(py, ir.bytes(name))?, ()))?)
        })?;
        Ok(names)
    }
}

#[pymethods]
impl Symbols {
    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> Object<'py> {
        let (slot, mut op) = (self.0.slot.bind(key.py()), self.0.clone_ref(key.py()));
        for name in Self::path(key)? {
            op.load_body()?;
            let find = |ir: &Ir, table| slot.get().index(key.py(), ir).symbol(ir, table, ir.intern_str(&*name));
            op.handle =
                op.read(|ir, table| Ok(find(ir, table).map(|op| ir.handle(op))))?.ok_or_else(|| missing(key))?;
        }
        op.get(key.py(), |_, op| op)
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.load_body()?;
        self.0.read(|ir, table| Ok(self.0.slot.get().index(py, ir).symbol_count(ir, table)))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.names(py)?.try_iter()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        describe("Symbols", &self.0, || Ok(self.names(py)?.keys().to_string()))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.0.slot)
    }
}
