//! Finishing the tables of methods and properties that pyo3 gives to Python for each native class.

use std::ffi::{CStr, CString, c_char};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyType;

/// The stubs are the one place where native classes are described.
const STUBS: [(&str, &str); 3] = [
    ("mlirite._core", include_str!("../python/mlirite/_core/__init__.pyi")),
    ("mlirite._core.conversion", include_str!("../python/mlirite/_core/conversion.pyi")),
    ("mlirite._core.rewrite", include_str!("../python/mlirite/_core/rewrite.pyi")),
];

/// What ends the signature at the start of a method's docstring.
const END_OF_SIGNATURE: &str = "\n--\n\n";

/// Call it once `module` has its classes, and before anyone else has the module.
pub fn finish(module: &Bound<'_, PyModule>, name: &str) -> PyResult<()> {
    if module.py().version_info() < (3, 13, 3) {
        module.dict().values().iter().filter_map(|it| it.cast_into().ok()).for_each(|it| guard_unbound_calls(&it));
    }
    let stubs = STUBS.iter().filter(|(owner, _)| *owner == name);
    for (class, member, text) in stubs.flat_map(|(_, stub)| docstrings(stub)) {
        let Some(class) = module.dict().get_item(class)? else { continue };
        match member {
            Some(member) => describe(class.cast()?, member, text)?,
            None => class.setattr("__doc__", text)?,
        }
    }
    Ok(())
}

/// The class, the member if there is one, and the text of each docstring in a class of `stub`.
fn docstrings(stub: &str) -> impl Iterator<Item = (&str, Option<&str>, &str)> {
    fn name_after<'a>(start: &str, line: &'a str) -> Option<&'a str> {
        line.strip_prefix(start)?.split(['(', ':']).next()
    }

    let (mut pieces, mut class, mut member) = (stub.split("\"\"\""), None, None);
    std::iter::from_fn(move || pieces.next().zip(pieces.next())).filter_map(move |(code, text)| {
        for line in code.lines() {
            if line.starts_with("class ") || line.starts_with("def ") {
                (class, member) = (name_after("class ", line), None);
            }
            member = name_after("    def ", line).or(member);
        }
        // Any other string describes a variable.
        code.trim_end().ends_with(':').then_some((class?, member, text))
    })
}

/// The entries of a table that ends in one with no name.
///
/// # Safety
/// `first` must be null or such a table, which may be written and which nobody else is using.
unsafe fn entries<'a, T>(first: *mut T, name: fn(&T) -> *const c_char) -> impl Iterator<Item = &'a mut T>
where
    T: 'a,
{
    // SAFETY: the caller vouches for each entry up to the one with no name.
    (0..).map_while(move |at| unsafe { first.as_mut().map(|_| &mut *first.add(at)) }.filter(|it| !name(it).is_null()))
}

fn methods<'a>(class: &'a Bound<'_, PyType>) -> impl Iterator<Item = &'a mut ffi::PyMethodDef> {
    // SAFETY: pyo3 leaves the table on the heap for good, and Python reads it only under the GIL, which we hold.
    unsafe { entries((*class.as_type_ptr()).tp_methods, |it| it.ml_name) }
}

fn properties<'a>(class: &'a Bound<'_, PyType>) -> impl Iterator<Item = &'a mut ffi::PyGetSetDef> {
    // SAFETY: as in `methods`.
    unsafe { entries((*class.as_type_ptr()).tp_getset, |it| it.name) }
}

fn text_of(field: &*const c_char) -> &str {
    // SAFETY: a table's names and docstrings are null or C strings, and are never freed.
    (!field.is_null()).then(|| unsafe { CStr::from_ptr(*field) }.to_str().ok()).flatten().unwrap_or_default()
}

fn signature(method: &ffi::PyMethodDef) -> Option<&str> {
    text_of(&method.ml_doc).split_once(END_OF_SIGNATURE).map(|(signature, _)| signature)
}

fn describe(class: &Bound<'_, PyType>, member: &str, text: &str) -> PyResult<()> {
    if let Some(method) = methods(class).find(|it| text_of(&it.ml_name) == member) {
        let start = signature(method).map(|it| [it, END_OF_SIGNATURE].concat()).unwrap_or_default();
        method.ml_doc = CString::new(start + text)?.into_raw();
    } else if let Some(property) = properties(class).find(|it| text_of(&it.name) == member) {
        property.doc = CString::new(text)?.into_raw();
    }
    Ok(())
}

/// Where `op.walk()` has run often and `op` is then a class, CPython's specialized call reads a `self` that is not there
/// (python/cpython#131998). It first compares the method's flags for equality, so one without effect keeps it away.
fn guard_unbound_calls(class: &Bound<'_, PyType>) {
    methods(class).filter(|it| it.ml_flags & ffi::METH_FASTCALL != 0).for_each(|it| it.ml_flags |= ffi::METH_COEXIST);
}
