//! Python numbers to and from MLIR's, one at a time or as the bytes of a dense constant.

use std::ffi::c_int;

use mlirite_core::ir::validity::{check_attr, check_expansion};
use mlirite_core::ir::{Attr, AttrKind, Blob, Interner, Result, Signedness, Type, TypeKind};
use mlirite_numeric::{ApFloat, ApInt, FloatFormat};
use num_bigint::BigInt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyComplex, PyDict, PyFloat, PyInt, PyList};
use pyo3::{IntoPyObjectExt, ffi};

use super::{Object, PyIrType};
use crate::errors::{guard, refuse, wrong_type};
use crate::input::to_blob;

/// Shows a blob through the buffer protocol, and keeps it alive.
#[pyclass(frozen, name = "_Bytes", module = "mlirite._core")]
pub struct Bytes(pub Blob);

#[pymethods]
impl Bytes {
    unsafe fn __getbuffer__(this: Bound<'_, Self>, view: *mut ffi::Py_buffer, flags: c_int) -> PyResult<()> {
        let blob = &this.get().0;
        blob.check_source()?;
        let (start, len) = (blob.as_ptr().cast_mut().cast(), blob.len() as isize);
        // SAFETY: Python passes a `view` to fill. It is marked read-only, and holds `this`, whose bytes never move.
        let status = unsafe { ffi::PyBuffer_FillInfo(view, this.as_ptr(), start, len, 1, flags) };
        if status == 0 { Ok(()) } else { Err(PyErr::fetch(this.py())) }
    }

    #[getter]
    fn is_mapped(&self) -> bool {
        self.0.is_mapped()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }
}

fn signed_keyword(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    pyo3::types::IntoPyDict::into_py_dict([("signed", true)], py)
}

/// Signless integers read as signed, but for `i1`, which is a `bool`.
pub fn integer_object<'py>(py: Python<'py>, ty: Type, value: &ApInt) -> Object<'py> {
    let is_unsigned = matches!(ty.as_integer(), Some((_, Signedness::Unsigned)));
    match (is_unsigned, value.to_u64(), value.to_i64()) {
        (_, bit, _) if ty == Type::I1 => (bit == Some(1)).into_bound_py_any(py),
        (true, Some(small), _) => small.into_bound_py_any(py),
        (false, _, Some(small)) => small.into_bound_py_any(py),
        _ => {
            let value = if is_unsigned { value.to_biguint().into() } else { value.to_bigint() };
            let arguments = (PyBytes::new(py, &value.to_signed_bytes_le()), "little");
            py.get_type::<PyInt>().call_method("from_bytes", arguments, Some(&signed_keyword(py)?))
        }
    }
}

fn to_bigint(object: &Bound<'_, PyAny>) -> PyResult<BigInt> {
    if let Ok(small) = object.extract::<i64>() {
        return Ok(small.into());
    }
    let index = object.getattr_opt("__index__")?.ok_or_else(|| wrong_type("an integer", object))?.call0()?;
    let size = index.call_method0("bit_length")?.extract::<usize>()? / 8 + 1;
    let bytes = index.call_method("to_bytes", (size, "little"), Some(&signed_keyword(object.py())?))?;
    Ok(BigInt::from_signed_bytes_le(&to_blob(&bytes)?))
}

/// A signless type takes what fits as signed or as unsigned.
pub fn to_integer(interner: &Interner, ty: Type, object: &Bound<'_, PyAny>) -> Result<ApInt> {
    let not_integer = || refuse(format!("expected an integer or index type, not {}", interner.type_text(ty)));
    let (width, value) = (ty.integer_width().ok_or_else(not_integer)?, to_bigint(object)?);
    let is_negative = value < BigInt::ZERO;
    let bits = if is_negative { (!&value).bits() } else { value.bits() };
    let fits = match ty.as_integer().map(|(_, signedness)| signedness) {
        Some(Signedness::Unsigned) if is_negative => false,
        Some(Signedness::Signed) if value != BigInt::ZERO => bits < width.into(),
        _ => bits + u64::from(is_negative) <= width.into(),
    };
    if !fits {
        let value = if bits > 256 { format!("an integer of {bits} bits") } else { value.to_string() };
        return Err(refuse(format!("{value} does not fit in {}", interner.type_text(ty))));
    }
    Ok(ApInt::from_bigint(width, &value))
}

/// Like [`to_integer`], but a signless or index type takes any number, and keeps its low bits.
pub fn to_wrapped_integer(interner: &Interner, ty: Type, object: &Bound<'_, PyAny>) -> Result<ApInt> {
    let has_sign = matches!(ty.as_integer(), Some((_, Signedness::Signed | Signedness::Unsigned)));
    match ty.integer_width() {
        Some(width) if !has_sign => Ok(ApInt::from_bigint(width, &to_bigint(object)?)),
        _ => to_integer(interner, ty, object),
    }
}

pub fn to_float(interner: &Interner, ty: Type, object: &Bound<'_, PyAny>) -> Result<ApFloat> {
    let format =
        ty.as_float().ok_or_else(|| refuse(format!("expected a float type, not {}", interner.type_text(ty))))?;
    let lacks = |what| refuse(format!("{} has no {what}", format.name()));
    let is_plain = object.is_instance_of::<PyFloat>();
    if !is_plain && let Some((numerator, denominator)) = exact_ratio(object)? {
        let is_negative = numerator < BigInt::ZERO;
        if is_negative && !format.has_sign() {
            return Err(lacks("negative numbers"));
        }
        if let Some(exact) = ApFloat::from_ratio(format, is_negative, numerator.magnitude(), denominator.magnitude()) {
            return Ok(exact);
        }
    }
    let value: f64 = object.extract()?;
    if !is_plain
        && value.is_nan()
        && let Some(nan) = nan_with_own_bits(format, object)?
    {
        return Ok(nan);
    }
    ApFloat::checked_from_f64(format, value)
        .ok_or_else(|| lacks(if value.is_nan() { "NaN" } else { "negative numbers" }))
}

/// A NumPy NaN of this very format. As a Python float it would no longer be a signalling one.
fn nan_with_own_bits(format: FloatFormat, object: &Bound<'_, PyAny>) -> PyResult<Option<ApFloat>> {
    let Some(dtype) = object.getattr_opt("dtype")? else { return Ok(None) };
    if !dtype.str()?.to_string().replace("float", "f").replace('_', "").eq_ignore_ascii_case(format.name()) {
        return Ok(None);
    }
    // `float128` is the machine's `long double`, whatever that is.
    let Some(to_bytes) = object.getattr_opt("tobytes")?.filter(|_| format.width() <= 64) else { return Ok(None) };
    Ok(Some(ApFloat::from_le_bytes(format, &to_blob(&to_bytes.call0()?)?)).filter(|it| it.is_nan()))
}

/// The value of a number that may have more digits than a Python float: an integer, a `Fraction`, a `Decimal` or a
/// `numpy.longdouble`. `None` where a float serves, as for a zero, whose sign a ratio lacks.
fn exact_ratio(object: &Bound<'_, PyAny>) -> PyResult<Option<(BigInt, BigInt)>> {
    let Some(as_ratio) = object.getattr_opt("as_integer_ratio")? else {
        return Ok(to_bigint(object).ok().map(|integer| (integer, 1.into())));
    };
    // A decimal such as 1e999999999 is out of every range, and its ratio would take minutes.
    if let Some(adjusted) = object.getattr_opt("adjusted")?
        && adjusted.call0()?.extract::<i64>()?.unsigned_abs() > 5_000
    {
        return Ok(None);
    }
    // An infinity or a NaN has none.
    let Ok(ratio) = as_ratio.call0() else { return Ok(None) };
    let (numerator, denominator) = (to_bigint(&ratio.get_item(0)?)?, to_bigint(&ratio.get_item(1)?)?);
    Ok((numerator != BigInt::ZERO).then_some((numerator, denominator)))
}

/// Appends `object` as a dense element. A complex one is a number, or a pair of its parts.
pub fn write_element(interner: &Interner, ty: Type, object: &Bound<'_, PyAny>, out: &mut Vec<u8>) -> Result<()> {
    match interner.ty(ty) {
        TypeKind::Complex(part) => {
            let (real, imaginary) = match object.getattr_opt("imag")? {
                Some(imaginary) => (object.getattr("real")?, imaginary),
                None => object.extract()?,
            };
            write_element(interner, part, &real, out)?;
            write_element(interner, part, &imaginary, out)?;
        }
        TypeKind::Float(_) => to_float(interner, ty, object)?.write_le_bytes(out),
        _ => to_integer(interner, ty, object)?.write_le_bytes(out),
    }
    Ok(())
}

pub fn read_element<'py>(py: Python<'py>, interner: &Interner, ty: Type, bytes: &[u8]) -> Object<'py> {
    match interner.ty(ty) {
        TypeKind::Complex(part) => {
            let (real, imaginary) = bytes.split_at(bytes.len() / 2);
            let parts = (read_element(py, interner, part, real)?, read_element(py, interner, part, imaginary)?);
            if part.as_float().is_some() {
                py.get_type::<PyComplex>().call1(parts)
            } else {
                parts.into_bound_py_any(py)
            }
        }
        TypeKind::Float(format) => ApFloat::from_le_bytes(format, bytes).to_f64().into_bound_py_any(py),
        _ => integer_object(py, ty, &ApInt::from_le_bytes(ty.integer_width().unwrap_or_default(), bytes)),
    }
}

/// A dense constant from the bytes of one element or of all, which need not be canonical.
pub fn dense_from_bytes(interner: &Interner, ty: Type, data: Blob) -> Result<Attr> {
    check_attr(interner, AttrKind::Dense { ty, data: &data })?;
    let data = interner.canonical_elements(interner.element_or_self(ty), data);
    interner.dense_attr(ty, data).ok_or_else(|| refuse("the elements do not fit the type"))
}

pub fn pack(interner: &Interner, element: Type, values: &Bound<'_, PyAny>) -> Result<Vec<u8>> {
    let is_wide = interner.has_wide_elements(element);
    let mut bytes = Vec::new();
    for value in values.try_iter()? {
        mlirite_core::ir::allocation::reserve(&mut bytes, 64);
        write_element(interner, element, &value?, &mut bytes)?;
        check_expansion(if is_wide { bytes.len() } else { 0 })?;
    }
    Ok(bytes)
}

/// The bytes of `values` as dense elements of the type `element`.
#[pyfunction]
pub fn pack_elements(element: &PyIrType, values: &Bound<'_, PyAny>) -> PyResult<Bytes> {
    guard(None, || pack(&element.0.home, element.0.id, values).map(|bytes| Bytes(Blob::new(bytes))))
}

/// The Python numbers that `data` holds as dense elements of the type `element`.
#[pyfunction]
pub fn unpack_elements<'py>(element: &PyIrType, data: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    let (py, interner, ty, data) = (data.py(), &element.0.home, element.0.id, to_blob(data)?);
    guard(None, || {
        let size = interner.dense_element_size(ty).ok_or_else(|| refuse("the elements are not numbers"))?;
        let data = interner.canonical_elements(ty, data);
        let values = data.chunks_exact(size.max(1)).map(|bytes| read_element(py, interner, ty, bytes));
        Ok(PyList::new(py, values.collect::<PyResult<Vec<_>>>()?)?)
    })
}
