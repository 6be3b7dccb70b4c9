//! Taking a type or attribute apart. The first part names the kind, and [`super::make`] takes the same parts back.

use std::sync::Arc;

use mlirite_core::ir::{
    AffineExpr, AffineExprKind, AffineOperator, Attr, AttrKind, DYNAMIC, Interner, LocationKind, Signedness, Str, Type,
    TypeKind,
};
use mlirite_numeric::{ApFloat, ApInt};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};

use super::elements::{Bytes, integer_object, read_element};
use super::{Object, attribute_object, location_object, type_object};
use crate::input::to_blob;
use crate::output::to_str;
use crate::view::{position_in, to_index};

pub const SIGNEDNESSES: [(Signedness, &str); 3] =
    [(Signedness::Signless, "signless"), (Signedness::Signed, "signed"), (Signedness::Unsigned, "unsigned")];

pub const AFFINE_OPERATORS: [(AffineOperator, &str); 5] = [
    (AffineOperator::Add, "add"),
    (AffineOperator::Mul, "mul"),
    (AffineOperator::Mod, "mod"),
    (AffineOperator::FloorDiv, "floordiv"),
    (AffineOperator::CeilDiv, "ceildiv"),
];

fn word_for<T: PartialEq>(table: &[(T, &'static str)], key: T) -> &'static str {
    table.iter().find(|(it, _)| *it == key).map_or("", |(_, word)| word)
}

pub fn type_class(kind: TypeKind<'_>) -> &'static str {
    match kind {
        TypeKind::Integer { .. } => "IntegerType",
        TypeKind::Index => "IndexType",
        TypeKind::Float(_) => "FloatType",
        TypeKind::None => "NoneType",
        TypeKind::Complex(_) => "ComplexType",
        TypeKind::Tuple(_) => "TupleType",
        TypeKind::Function { .. } => "FunctionType",
        TypeKind::Vector { .. } => "VectorType",
        TypeKind::Tensor { .. } => "RankedTensorType",
        TypeKind::UnrankedTensor { .. } => "UnrankedTensorType",
        TypeKind::MemRef { .. } => "MemRefType",
        TypeKind::UnrankedMemRef { .. } => "UnrankedMemRefType",
        TypeKind::Opaque { .. } => "OpaqueType",
        TypeKind::Encoded(_) => "EncodedType",
        TypeKind::Dialect { .. } => "Type",
    }
}

/// The module and the name of the class.
pub fn attribute_class(kind: AttrKind<'_>) -> (&'static str, &'static str) {
    let (plain, elements, affine) = ("mlirite._attributes", "mlirite._elements", "mlirite._affine");
    match kind {
        AttrKind::Unit => (plain, "UnitAttr"),
        AttrKind::Integer { ty: Type::I1, .. } => (plain, "BoolAttr"),
        AttrKind::Integer { .. } => (plain, "IntegerAttr"),
        AttrKind::Float { .. } => (plain, "FloatAttr"),
        AttrKind::String { .. } => (plain, "StringAttr"),
        AttrKind::Type(_) => (plain, "TypeAttr"),
        AttrKind::Array(_) => (plain, "ArrayAttr"),
        AttrKind::Dictionary(_) => (plain, "DictAttr"),
        AttrKind::SymbolRef { .. } => (plain, "SymbolRefAttr"),
        AttrKind::Distinct { .. } => (plain, "DistinctAttr"),
        AttrKind::Opaque { .. } => (plain, "OpaqueAttr"),
        AttrKind::Encoded(_) => (plain, "EncodedAttr"),
        AttrKind::Dialect { .. } => (plain, "Attribute"),
        AttrKind::Dense { .. } | AttrKind::DenseStrings { .. } => (elements, "DenseElementsAttr"),
        AttrKind::DenseResource { .. } => (elements, "DenseResourceElementsAttr"),
        AttrKind::DenseArray { .. } => (elements, "DenseArrayAttr"),
        AttrKind::Sparse { .. } => (elements, "SparseElementsAttr"),
        AttrKind::AffineMap { .. } => (affine, "AffineMapAttr"),
        AttrKind::IntegerSet { .. } => (affine, "IntegerSetAttr"),
        AttrKind::Strided { .. } => (affine, "StridedLayoutAttr"),
        AttrKind::Location(kind) => {
            let class = match kind {
                LocationKind::Unknown => "UnknownLoc",
                LocationKind::Position { .. } | LocationKind::Range { .. } => "FileLineColLoc",
                LocationKind::Name { .. } => "NameLoc",
                LocationKind::CallSite { .. } => "CallSiteLoc",
                LocationKind::Fused { .. } => "FusedLoc",
            };
            ("mlirite._locations", class)
        }
    }
}

struct Reader<'a, 'py> {
    py: Python<'py>,
    home: &'a Arc<Interner>,
}

impl<'py> Reader<'_, 'py> {
    fn ty(&self, ty: Type) -> Object<'py> {
        type_object(self.py, self.home, ty)
    }

    /// `None` for the type that stands for no type.
    fn optional_type(&self, ty: Type) -> PyResult<Option<Bound<'py, PyAny>>> {
        (ty != Type::NONE).then(|| self.ty(ty)).transpose()
    }

    fn attr(&self, attr: Attr) -> Object<'py> {
        attribute_object(self.py, self.home, attr)
    }

    fn optional(&self, attr: Option<Attr>) -> PyResult<Option<Bound<'py, PyAny>>> {
        attr.map(|attr| self.attr(attr)).transpose()
    }

    fn string(&self, string: Str) -> Object<'py> {
        Ok(to_str(self.py, self.home.bytes(string))?.into_any())
    }

    fn list<T: Copy>(&self, items: &[T], read: impl Fn(&Self, T) -> Object<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(self.py, items.iter().map(|item| read(self, *item)).collect::<PyResult<Vec<_>>>()?)
    }

    fn sizes(&self, sizes: &[i64]) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(self.py, sizes.iter().map(|it| size(*it)))
    }

    /// Flat and in prefix order, since Python hashes and compares nested tuples by recursion.
    fn affine(&self, expr: AffineExpr) -> Object<'py> {
        let (words, mut pending) = (PyList::empty(self.py), vec![expr]);
        while let Some(expr) = pending.pop() {
            let (word, number) = match self.home.affine_expr(expr) {
                AffineExprKind::Dim(position) => ("dim", Some(position.into())),
                AffineExprKind::Symbol(position) => ("symbol", Some(position.into())),
                AffineExprKind::Constant(value) => ("constant", Some(value)),
                AffineExprKind::Binary(operator, lhs, rhs) => {
                    pending.extend([rhs, lhs]);
                    (word_for(&AFFINE_OPERATORS, operator), None)
                }
            };
            words.append(word)?;
            number.map_or(Ok(()), |number| words.append(number))?;
        }
        Ok(words.to_tuple().into_any())
    }

    fn location(&self, kind: LocationKind<'_>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, part) = (self.py, |this: &Self, location| location_object(this.py, this.home, location));
        match kind {
            LocationKind::Unknown => ("unknown",).into_pyobject(py),
            LocationKind::Position { file, line, column } => {
                ("file", self.string(file)?, line, column, line, column).into_pyobject(py)
            }
            LocationKind::Range { file, line, column, end_line, end_column } => {
                ("file", self.string(file)?, line, column, end_line, end_column).into_pyobject(py)
            }
            LocationKind::Name { name, child } => ("name", self.string(name)?, part(self, child)?).into_pyobject(py),
            LocationKind::CallSite { callee, caller } => {
                ("callsite", part(self, callee)?, part(self, caller)?).into_pyobject(py)
            }
            LocationKind::Fused { locations, metadata } => {
                ("fused", self.list(locations, part)?, self.optional(metadata)?).into_pyobject(py)
            }
        }
    }
}

fn size(size: i64) -> Option<i64> {
    (size != DYNAMIC).then_some(size)
}

pub fn of_type<'py>(py: Python<'py>, home: &Arc<Interner>, ty: Type) -> PyResult<Bound<'py, PyTuple>> {
    let it = Reader { py, home };
    match home.ty(ty) {
        TypeKind::Integer { width, signedness } => {
            ("integer", width, word_for(&SIGNEDNESSES, signedness)).into_pyobject(py)
        }
        TypeKind::Index => ("index",).into_pyobject(py),
        TypeKind::Float(format) => ("float", format.name(), format.width()).into_pyobject(py),
        TypeKind::None => ("none",).into_pyobject(py),
        TypeKind::Complex(element) => ("complex", it.ty(element)?).into_pyobject(py),
        TypeKind::Tuple(types) => ("tuple", it.list(types, Reader::ty)?).into_pyobject(py),
        TypeKind::Function { inputs, results } => {
            ("function", it.list(inputs, Reader::ty)?, it.list(results, Reader::ty)?).into_pyobject(py)
        }
        TypeKind::Vector { shape, scalable, element } => {
            ("vector", it.sizes(shape)?, it.ty(element)?, PyTuple::new(py, scalable)?).into_pyobject(py)
        }
        TypeKind::Tensor { shape, element, encoding } => {
            ("tensor", it.sizes(shape)?, it.ty(element)?, it.optional(encoding)?).into_pyobject(py)
        }
        TypeKind::UnrankedTensor { element } => ("tensor", py.None(), it.ty(element)?, py.None()).into_pyobject(py),
        TypeKind::MemRef { shape, element, layout, memory_space } => {
            let (layout, space) = (it.optional(layout)?, it.optional(memory_space)?);
            ("memref", it.sizes(shape)?, it.ty(element)?, layout, space).into_pyobject(py)
        }
        TypeKind::UnrankedMemRef { element, memory_space } => {
            ("memref", py.None(), it.ty(element)?, py.None(), it.optional(memory_space)?).into_pyobject(py)
        }
        TypeKind::Dialect { name, .. } => ("dialect", home.name_text(name)).into_pyobject(py),
        TypeKind::Opaque { dialect, body, mentions } => {
            ("opaque", it.string(dialect)?, it.string(body)?, it.list(mentions, Reader::attr)?).into_pyobject(py)
        }
        TypeKind::Encoded(entry) => {
            ("encoded", it.string(entry.dialect)?, Bytes(entry.bytes.clone())).into_pyobject(py)
        }
    }
}

pub fn of_attribute<'py>(py: Python<'py>, home: &Arc<Interner>, attr: Attr) -> PyResult<Bound<'py, PyTuple>> {
    let it = Reader { py, home };
    match home.attr(attr) {
        AttrKind::Unit => ("unit",).into_pyobject(py),
        AttrKind::Integer { ty, words } => {
            let value = ApInt::from_words(ty.integer_width().unwrap_or_default(), words);
            ("integer", integer_object(py, ty, &value)?, it.ty(ty)?).into_pyobject(py)
        }
        AttrKind::Float { ty, bits } => {
            let value = ty.as_float().map(|format| ApFloat::from_bits(format, bits).to_f64());
            ("float", value, it.ty(ty)?, bits).into_pyobject(py)
        }
        AttrKind::String { value, ty } => ("string", it.string(value)?, it.optional_type(ty)?).into_pyobject(py),
        AttrKind::Type(ty) => ("type", it.ty(ty)?).into_pyobject(py),
        AttrKind::Array(items) => ("array", it.list(items, Reader::attr)?).into_pyobject(py),
        AttrKind::Dictionary(entries) => {
            let pairs =
                it.list(entries, |it, entry| (it.string(entry.name)?, it.attr(entry.value)?).into_bound_py_any(py));
            ("dictionary", pairs?).into_pyobject(py)
        }
        AttrKind::SymbolRef { root, nested } => {
            ("symbol", it.string(root)?, it.list(nested, Reader::string)?).into_pyobject(py)
        }
        AttrKind::Dense { ty, data } => ("dense", it.ty(ty)?, Bytes(data.clone())).into_pyobject(py),
        AttrKind::DenseStrings { ty, values } => {
            ("strings", it.ty(ty)?, it.list(values, Reader::string)?).into_pyobject(py)
        }
        AttrKind::DenseResource { ty, resource } => {
            let (data, alignment) = resource.data().map(|(data, alignment)| (Bytes(data.clone()), alignment)).unzip();
            ("resource", it.ty(ty)?, data, to_str(py, resource.key())?, alignment).into_pyobject(py)
        }
        AttrKind::DenseArray { element, data } => {
            // Unlike `PyBytes::new`, it returns a `MemoryError`.
            let bytes = PyBytes::new_with(py, data.len(), |room| {
                room.copy_from_slice(data);
                Ok(())
            })?;
            ("dense_array", it.ty(element)?, bytes).into_pyobject(py)
        }
        AttrKind::Sparse { ty, indices, values } => {
            ("sparse", it.ty(ty)?, it.attr(indices)?, it.attr(values)?).into_pyobject(py)
        }
        AttrKind::AffineMap { dims, symbols, results } => {
            ("affine_map", dims, symbols, it.list(results, Reader::affine)?).into_pyobject(py)
        }
        AttrKind::IntegerSet { dims, symbols, constraints } => {
            let pairs =
                it.list(constraints, |it, (expr, is_equality)| (it.affine(expr)?, is_equality).into_bound_py_any(py));
            ("integer_set", dims, symbols, pairs?).into_pyobject(py)
        }
        AttrKind::Strided { offset, strides } => ("strided", it.sizes(strides)?, size(offset)).into_pyobject(py),
        AttrKind::Distinct { identity, referenced } => ("distinct", it.attr(referenced)?, identity).into_pyobject(py),
        AttrKind::Location(kind) => it.location(kind),
        AttrKind::Dialect { name, .. } => ("dialect", home.name_text(name)).into_pyobject(py),
        AttrKind::Opaque { dialect, body, ty, mentions } => {
            let mentions = it.list(mentions, Reader::attr)?;
            ("opaque", it.string(dialect)?, it.string(body)?, it.optional_type(ty)?, mentions).into_pyobject(py)
        }
        AttrKind::Encoded(entry) => {
            ("encoded", it.string(entry.dialect)?, Bytes(entry.bytes.clone())).into_pyobject(py)
        }
    }
}

pub fn parameters<'py>(py: Python<'py>, home: &Arc<Interner>, parameters: &[Option<Attr>]) -> Object<'py> {
    let it = Reader { py, home };
    Ok(it.list(parameters, |it, slot| it.optional(slot)?.into_bound_py_any(py))?.to_tuple().into_any())
}

pub fn no_parameters() -> PyErr {
    PyAttributeError::new_err("only the types and attributes that a dialect defines have `params`")
}

fn element_size(interner: &Interner, element: Type) -> usize {
    interner.dense_element_size(element).unwrap_or(1).max(1)
}

pub fn item_count(interner: &Interner, attr: Attr) -> usize {
    match interner.attr(attr) {
        AttrKind::Array(items) => items.len(),
        AttrKind::Dictionary(entries) => entries.len(),
        AttrKind::DenseArray { element, data } => data.len() / element_size(interner, element),
        _ => 0,
    }
}

/// Whether taking a value apart again would cost more than keeping its `parts`.
pub fn are_many(parts: &Bound<'_, PyTuple>) -> bool {
    const MANY: usize = 32;
    let is_long = |part: Bound<'_, PyAny>| {
        let is_copy =
            part.is_instance_of::<PyList>() || part.is_instance_of::<PyTuple>() || part.is_instance_of::<PyBytes>();
        is_copy && part.len().is_ok_and(|length| length > MANY)
    };
    parts.len() > MANY || parts.iter().any(is_long)
}

pub fn item<'py>(home: &Arc<Interner>, attr: Attr, key: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if let AttrKind::DenseArray { element, data } = home.attr(attr) {
        let size = element_size(home, element);
        let start = size * position_in(data.len() / size, to_index(key)?)?;
        return read_element(key.py(), home, element, &data[start..start + size]).map(Some);
    }
    let found = match home.as_array(attr) {
        Some(items) => Some(items[position_in(items.len(), to_index(key)?)?]),
        None if key.is_instance_of::<PyString>() => home.dictionary_get(attr, &*to_blob(key)?),
        None => None,
    };
    Reader { py: key.py(), home }.optional(found)
}
