//! Types and attributes as Python values, which belong to no module.
//!
//! A value is an id together with the interner that it came from, and is copied into a module's own where it enters
//! one. The subclasses are written in Python: [`parts`] takes a value apart for them, and [`make`] puts one together.

mod constants;
mod convert;
mod elements;
mod make;
mod parts;

use std::sync::{Arc, LazyLock, OnceLock};

pub use constants::{DenseElementsAttr, DenseResourceElementsAttr, ElementsAttr};
pub use convert::{convert, convert_for, convert_properties, convert_property, to_location, to_type};
pub use elements::{Bytes, pack_elements, unpack_elements};
pub use make::{make_attribute, make_parametric, make_type, parametric_object, to_attribute};
use mlirite_core::ir::{
    Attr, AttrKind, HashSet, Id, Importer, Interner, Ir, Location, Mapper, Result, Type, TypeKind, stack,
};
use mlirite_core::text::PrintOptions;
use mlirite_core::text::printer::AttrPrinter;
pub use parts::parameters as parameters_object;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::classes::{instantiate, package_class, parametric_class};
use super::errors::guard;
use super::handle::ToPython;
use super::output::to_str;
use super::slot::Slot;

type Object<'py> = PyResult<Bound<'py, PyAny>>;
type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;

/// A `repr` shows constants with up to this many elements.
const SHOWN_ELEMENTS: u64 = 32;

/// And up to this much text, since a value with shared parts can spell out to any length.
const SHOWN_BYTES: usize = 10_000;

/// The id of a type or of an attribute.
pub trait Part: Id {
    fn map(self, mapper: &mut impl Mapper) -> Self;
    fn fingerprint(self, interner: &Interner) -> u32;
    fn has_fingerprint(self, interner: &Interner) -> bool;
    fn print(self, printer: &mut AttrPrinter<'_>);
}

impl Part for Type {
    fn map(self, mapper: &mut impl Mapper) -> Self {
        mapper.map_type(self)
    }

    fn fingerprint(self, interner: &Interner) -> u32 {
        interner.type_fingerprint(self)
    }

    fn has_fingerprint(self, interner: &Interner) -> bool {
        interner.knows_type_fingerprint(self)
    }

    fn print(self, printer: &mut AttrPrinter<'_>) {
        printer.ty(self);
    }
}

impl Part for Attr {
    fn map(self, mapper: &mut impl Mapper) -> Self {
        mapper.map_attr(self)
    }

    fn fingerprint(self, interner: &Interner) -> u32 {
        interner.attr_fingerprint(self)
    }

    fn has_fingerprint(self, interner: &Interner) -> bool {
        interner.knows_attr_fingerprint(self)
    }

    fn print(self, printer: &mut AttrPrinter<'_>) {
        printer.attribute(self);
    }
}

pub struct Interned<I> {
    pub home: Arc<Interner>,
    pub id: I,
    /// The parts or the parameters, once they were asked for, if there are many. A loop over them asks at each step.
    many_parts: OnceLock<Py<PyTuple>>,
}

impl<I: Part> Interned<I> {
    fn new(home: &Arc<Interner>, id: I) -> Self {
        Self { home: home.clone(), id, many_parts: OnceLock::new() }
    }

    fn parts<'py>(&self, py: Python<'py>, take_apart: impl FnOnce() -> Tuple<'py>) -> Tuple<'py> {
        if let Some(parts) = self.many_parts.get() {
            return Ok(parts.bind(py).clone());
        }
        let parts = take_apart()?;
        if parts::are_many(&parts) {
            _ = self.many_parts.set(parts.clone().unbind());
        }
        Ok(parts)
    }

    fn parameters<'py>(&self, py: Python<'py>, parameters: &[Option<Attr>]) -> Tuple<'py> {
        self.parts(py, || Ok(parts::parameters(py, &self.home, parameters)?.cast_into()?))
    }

    /// The id of this value in `target`.
    #[inline]
    pub fn intern(&self, target: &Interner) -> Result<I> {
        if std::ptr::eq(&*self.home, target) {
            return Ok(self.id);
        }
        self.check_sources()?;
        Ok(self.id.map(&mut Importer::new(&self.home, target)))
    }

    /// Fails if a constant in it lies in a file that has been overwritten.
    fn check_sources(&self) -> Result<()> {
        if !mlirite_core::ir::Blob::is_any_mapped() {
            return Ok(());
        }
        let mut check = SourceCheck { interner: &self.home, seen: HashSet::new(), outcome: Ok(()) };
        self.id.map(&mut check);
        check.outcome
    }

    fn fingerprint(&self) -> Result<u32> {
        if !self.id.has_fingerprint(&self.home) {
            self.check_sources()?;
        }
        Ok(self.id.fingerprint(&self.home))
    }

    fn hash(&self) -> PyResult<u32> {
        guard(None, || self.fingerprint())
    }

    fn equals(&self, other: &Self) -> PyResult<bool> {
        if Arc::ptr_eq(&self.home, &other.home) {
            return Ok(self.id == other.id);
        }
        guard(None, || {
            if self.fingerprint()? != other.fingerprint()? {
                return Ok(false);
            }
            let common = Interner::default();
            Ok(self.intern(&common)? == other.intern(&common)?)
        })
    }

    /// The whole text, or any that starts with its first `limit` bytes.
    fn text<'py>(
        &self,
        py: Python<'py>,
        elide_elements_above: Option<u64>,
        limit: usize,
    ) -> PyResult<Bound<'py, PyString>> {
        let text = guard(None, || {
            self.check_sources()?;
            let options = PrintOptions { elide_elements_above, ..Default::default() };
            let mut printer = AttrPrinter::new(&self.home, &options);
            printer.stop_at = limit;
            self.id.print(&mut printer);
            printer.finish()
        })?;
        to_str(py, &text)
    }

    fn describe(&self, object: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = self.text(object.py(), Some(SHOWN_ELEMENTS), SHOWN_BYTES)?;
        let text = text.to_string_lossy();
        let end = (0..=SHOWN_BYTES.min(text.len())).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0);
        Ok(format!("{}({}{})", object.get_type().name()?, &text[..end], if end < text.len() { "…" } else { "" }))
    }
}

struct SourceCheck<'a> {
    interner: &'a Interner,
    /// Whether it is a type, and its id.
    seen: HashSet<(bool, usize)>,
    outcome: Result<()>,
}

impl Mapper for SourceCheck<'_> {
    fn map_type(&mut self, ty: Type) -> Type {
        if !ty.is_inline() && self.outcome.is_ok() && self.seen.insert((true, ty.index())) {
            match self.interner.ty(ty) {
                TypeKind::Encoded(entry) => self.outcome = entry.bytes.check_source(),
                kind => stack::deeper(|| kind.visit(self)),
            }
        }
        ty
    }

    fn map_attr(&mut self, attr: Attr) -> Attr {
        match self.interner.attr(attr) {
            _ if self.outcome.is_err() => {}
            AttrKind::Integer { .. } | AttrKind::Float { .. } | AttrKind::DenseResource { .. } => {}
            AttrKind::Dense { data, .. } => self.outcome = data.check_source(),
            AttrKind::Encoded(entry) => self.outcome = entry.bytes.check_source(),
            kind if self.seen.insert((false, attr.index())) => stack::deeper(|| kind.visit(self)),
            _ => {}
        }
        attr
    }
}

/// What types and attributes have in common.
#[pyclass(frozen, subclass, name = "_Immutable", module = "mlirite._core")]
pub struct Immutable;

#[pymethods]
impl Immutable {
    /// A dialect's class has its own.
    #[classattr]
    fn definition(py: Python<'_>) -> Py<PyAny> {
        py.None()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("mlirite._pickling")?.call_method1("reduce_value", (this,))
    }

    fn __copy__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: &Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }
}

/// An immutable value that belongs to no module. Equal structure gives equal types.
#[pyclass(frozen, subclass, extends = Immutable, name = "Type", module = "mlirite")]
pub struct PyIrType(pub Interned<Type>);

#[pymethods]
impl PyIrType {
    /// The parameters of a dialect's type: attributes, and `None` for an absent one.
    #[getter]
    fn params<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        match self.0.home.ty(self.0.id) {
            TypeKind::Dialect { parameters, .. } => self.0.parameters(py, parameters),
            _ => Err(parts::no_parameters()),
        }
    }

    #[getter]
    fn _parts<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        let take_apart = || parts::of_type(py, &self.0.home, self.0.id);
        let has_parameters = matches!(self.0.home.ty(self.0.id), TypeKind::Dialect { .. });
        if has_parameters { take_apart() } else { self.0.parts(py, take_apart) }
    }

    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        let is_inline = self.0.id.is_inline() || other.0.id.is_inline();
        if is_inline { Ok(self.0.id == other.0.id) } else { self.0.equals(&other.0) }
    }

    fn __hash__(&self) -> PyResult<u32> {
        self.0.hash()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.0.text(py, None, usize::MAX)
    }

    fn _start_of_text<'py>(&self, py: Python<'py>, length: usize) -> PyResult<Bound<'py, PyString>> {
        self.0.text(py, Some(length as u64), length.saturating_mul(4))
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        this.get().0.describe(this)
    }
}

/// An immutable constant that belongs to no module. Equal structure gives equal attributes.
#[pyclass(frozen, subclass, extends = Immutable, name = "Attribute", module = "mlirite")]
pub struct PyAttribute(pub Interned<Attr>);

#[pymethods]
impl PyAttribute {
    /// The parameters of a dialect's attribute: attributes, and `None` for an absent one.
    #[getter]
    fn params<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        match self.0.home.attr(self.0.id) {
            AttrKind::Dialect { parameters, .. } => self.0.parameters(py, parameters),
            _ => Err(parts::no_parameters()),
        }
    }

    #[getter]
    fn _parts<'py>(&self, py: Python<'py>) -> Tuple<'py> {
        let take_apart = || parts::of_attribute(py, &self.0.home, self.0.id);
        let has_parameters = matches!(self.0.home.attr(self.0.id), AttrKind::Dialect { .. });
        if has_parameters { take_apart() } else { self.0.parts(py, take_apart) }
    }

    /// An item of an array by its position, or of a dictionary by its name, without making all the others.
    fn _item<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        parts::item(&self.0.home, self.0.id, key)
    }

    fn _item_count(&self) -> usize {
        parts::item_count(&self.0.home, self.0.id)
    }

    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        self.0.equals(&other.0)
    }

    fn __hash__(&self) -> PyResult<u32> {
        self.0.hash()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.0.text(py, None, usize::MAX)
    }

    fn _start_of_text<'py>(&self, py: Python<'py>, length: usize) -> PyResult<Bound<'py, PyString>> {
        self.0.text(py, Some(length as u64), length.saturating_mul(4))
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        this.get().0.describe(this)
    }
}

/// The Python value of a type of `home`.
pub fn type_object<'py>(py: Python<'py>, home: &Arc<Interner>, ty: Type) -> Object<'py> {
    // A scalar type means the same everywhere, so it need not keep a module's constants alive.
    static NOWHERE: LazyLock<Arc<Interner>> = LazyLock::new(Arc::default);
    let class = match home.ty(ty) {
        TypeKind::Dialect { name, .. } => parametric_class::<PyIrType>(py, home, '!', name)?,
        kind => package_class::<PyIrType>(py, "mlirite._types", parts::type_class(kind))?,
    };
    let value = PyIrType(Interned::new(if ty.is_inline() { &NOWHERE } else { home }, ty));
    // SAFETY: both lookups check that the class is `Type` or a subclass.
    unsafe { instantiate(&class, PyClassInitializer::from(Immutable).add_subclass(value)) }
}

/// The Python value of an attribute of `home`.
pub fn attribute_object<'py>(py: Python<'py>, home: &Arc<Interner>, attr: Attr) -> Object<'py> {
    let class = match home.attr(attr) {
        AttrKind::Dialect { name, .. } => parametric_class::<PyAttribute>(py, home, '#', name)?,
        AttrKind::Dense { .. } | AttrKind::DenseStrings { .. } => py.get_type::<DenseElementsAttr>(),
        AttrKind::DenseResource { .. } => py.get_type::<DenseResourceElementsAttr>(),
        kind => {
            let (module, name) = parts::attribute_class(kind);
            package_class::<PyAttribute>(py, module, name)?
        }
    };
    let value = PyAttribute(Interned::new(home, attr));
    // SAFETY: each class is `Attribute` or a subclass that adds no data, as the lookups check.
    unsafe { instantiate(&class, PyClassInitializer::from(Immutable).add_subclass(value)) }
}

/// A location that lies in an op goes to an interner of its own, so that reading locations does not grow a module.
pub fn location_object<'py>(py: Python<'py>, home: &Arc<Interner>, location: Location) -> Object<'py> {
    if let Location::Interned(attr) = location {
        return attribute_object(py, home, attr);
    }
    let own = Arc::<Interner>::default();
    let location = Importer::new(home, &own).map_location(location);
    attribute_object(py, &own, own.location_attr(location))
}

impl ToPython for Type {
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> Object<'py> {
        type_object(slot.py(), ir.interner(), self)
    }
}

impl ToPython for Attr {
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> Object<'py> {
        attribute_object(slot.py(), ir.interner(), self)
    }
}

impl ToPython for Location {
    fn to_python<'py>(self, slot: &Bound<'py, Slot>, ir: &Ir) -> Object<'py> {
        location_object(slot.py(), ir.interner(), self)
    }
}
