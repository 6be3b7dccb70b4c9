//! The classes of dense constants. They are native so that reaching a weight in a file imports nothing, and leave the
//! work on lists and arrays to `mlirite._elements` and `mlirite._numpy`.

use mlirite_core::ir::{Attr, AttrKind, Blob};
use pyo3::prelude::*;
use pyo3::types::{PyMemoryView, PyString, PyTuple};

use super::{Bytes, Interned, Object, PyAttribute, make_attribute};
use crate::errors::number;

fn interned<'a>(constant: &'a Bound<'_, PyAny>) -> PyResult<&'a Interned<Attr>> {
    Ok(&constant.cast::<PyAttribute>()?.get().0)
}

fn part<'py>(constant: &Bound<'py, PyAny>, position: usize) -> Object<'py> {
    constant.cast::<PyAttribute>()?.get()._parts(constant.py())?.get_item(position)
}

fn helpers(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import("mlirite._elements")
}

fn data_of<'py>(constant: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyMemoryView>>> {
    let Interned { home, id, .. } = interned(constant)?;
    let data = match home.attr(*id) {
        AttrKind::Dense { data, .. } => Some(data),
        AttrKind::DenseResource { resource, .. } => resource.data().map(|(data, _)| data),
        _ => None,
    };
    let view = |data: &Blob| {
        let view = PyMemoryView::from(Bound::new(constant.py(), Bytes(data.clone()))?.as_any())?;
        // Nothing checks a view of a mapped file, so it could end the process once the file is overwritten.
        if data.is_mapped() { PyMemoryView::from(&view.call_method0("tobytes")?) } else { Ok(view) }
    };
    data.map(view).transpose()
}

/// The base of the constants that have a vector, tensor or memref type.
#[pyclass(frozen, subclass, extends = PyAttribute, module = "mlirite")]
pub struct ElementsAttr;

#[pymethods]
impl ElementsAttr {
    /// The shape and the element type.
    #[getter]
    fn r#type<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        part(this, 1)
    }

    /// The elements as a read-only array. It is a view of the constant's own bytes wherever NumPy has their type.
    ///
    /// Bytes in a mapped file are copied, unless `copy=False` asks for a view of the file. `copy=True` gives an array
    /// that may be written.
    ///
    /// Signless integers read as signed. `bf16` and the smaller floats need `ml_dtypes`.
    #[pyo3(signature = (*, copy=None))]
    fn numpy<'py>(this: &Bound<'py, Self>, copy: Option<bool>) -> Object<'py> {
        Self::__array__(this, None, copy)
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(this: &Bound<'py, Self>, dtype: Option<&Bound<'py, PyAny>>, copy: Option<bool>) -> Object<'py> {
        this.py().import("mlirite._numpy")?.call_method1("as_array", (this, dtype, copy))
    }
}

/// `dense<[1, 2]> : tensor<2xi32>`.
///
/// `values` is a NumPy array, nested lists, a flat list, or one value for all elements. `type` is that of the constant,
/// or of its elements, in which case it is a tensor; by default it follows from the values.
#[pyclass(frozen, extends = ElementsAttr, module = "mlirite")]
pub struct DenseElementsAttr;

#[pymethods]
impl DenseElementsAttr {
    #[new]
    #[pyo3(signature = (values, r#type=None))]
    fn new<'py>(values: &Bound<'py, PyAny>, r#type: Option<&Bound<'py, PyAny>>) -> PyResult<Bound<'py, Self>> {
        Ok(helpers(values.py())?.call_method1("dense", (values, r#type))?.cast_into()?)
    }

    /// From what `data` gives.
    #[staticmethod]
    fn from_bytes<'py>(data: &Bound<'py, PyAny>, r#type: &Bound<'py, PyAny>) -> Object<'py> {
        make_attribute(&data.py().get_type::<Self>(), "dense", &PyTuple::new(data.py(), [r#type, data])?)
    }

    /// The elements, or the only one of a splat: little-endian, each padded to whole bytes. `None` for strings.
    #[getter]
    fn data<'py>(this: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyMemoryView>>> {
        data_of(this)
    }

    /// Whether all elements are equal, so that only one is stored.
    #[getter]
    fn is_splat(this: &Bound<'_, Self>) -> PyResult<bool> {
        let Interned { home, id, .. } = interned(this)?;
        let is_one_string = matches!(home.attr(*id), AttrKind::DenseStrings { values: [_], .. });
        Ok(is_one_string || home.as_dense(*id).is_some_and(|elements| elements.is_splat()))
    }

    /// The value of every element, or `None` if they differ.
    #[getter]
    fn splat_value<'py>(this: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let first = || helpers(this.py())?.call_method1("stored_values", (this,))?.get_item(0);
        Self::is_splat(this)?.then(first).transpose()
    }

    /// All elements as Python values, in row-major order.
    #[getter]
    fn values<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        helpers(this.py())?.call_method1("flat_values", (this,))
    }

    /// All elements as nested lists.
    #[getter]
    fn value<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        helpers(this.py())?.call_method1("nested_values", (this,))
    }
}

/// `dense_resource<key>`: a constant whose bytes lie apart from the IR. Two are equal only if they share those.
///
/// `values` and `type` are as for `DenseElementsAttr`. A key that another resource has is changed when they are saved.
#[pyclass(frozen, extends = ElementsAttr, module = "mlirite")]
pub struct DenseResourceElementsAttr;

#[pymethods]
impl DenseResourceElementsAttr {
    #[new]
    #[pyo3(signature = (values, r#type=None, *, key="resource", alignment=64))]
    fn new<'py>(
        values: &Bound<'py, PyAny>,
        r#type: Option<&Bound<'py, PyAny>>,
        key: &str,
        #[pyo3(from_py_with = number)] alignment: i64,
    ) -> PyResult<Bound<'py, Self>> {
        Ok(helpers(values.py())?.call_method1("resource", (values, r#type, key, alignment))?.cast_into()?)
    }

    /// From the bytes of all elements: little-endian, in row-major order.
    #[staticmethod]
    #[pyo3(signature = (data, r#type, *, key="resource", alignment=64))]
    fn from_bytes<'py>(
        data: &Bound<'py, PyAny>,
        r#type: &Bound<'py, PyAny>,
        key: &str,
        #[pyo3(from_py_with = number)] alignment: i64,
    ) -> Object<'py> {
        let py = data.py();
        make_attribute(
            &py.get_type::<Self>(),
            "resource",
            &(r#type, data, PyString::new(py, key), alignment).into_pyobject(py)?,
        )
    }

    /// The name of the resource in a file.
    #[getter]
    fn key<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        part(this, 3)
    }

    /// In bytes; `None` if the file left the resource out.
    #[getter]
    fn alignment<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        part(this, 4)
    }

    /// `None` if the file left the resource out.
    #[getter]
    fn data<'py>(this: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyMemoryView>>> {
        data_of(this)
    }
}
