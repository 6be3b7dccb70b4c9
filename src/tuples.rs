//! A tuple's items as a slice, which the stable ABI does not lend.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

/// They are borrowed from the tuple, since each change of a reference count is a call.
pub struct Items<'a, 'py>(SmallVec<[ManuallyDrop<Bound<'py, PyAny>>; 8]>, PhantomData<&'a PyTuple>);

#[inline(always)]
pub fn items<'a, 'py>(tuple: &'a Bound<'py, PyTuple>) -> Items<'a, 'py> {
    let mut items = Items(SmallVec::new(), PhantomData);
    for index in 0..tuple.len() as ffi::Py_ssize_t {
        // SAFETY: the index is in range. The tuple keeps the item alive for `'a`, and this reference is never dropped.
        let item = unsafe { Bound::from_owned_ptr(tuple.py(), ffi::PyTuple_GetItem(tuple.as_ptr(), index)) };
        items.0.push(ManuallyDrop::new(item));
    }
    items
}

impl<'py> Deref for Items<'_, 'py> {
    type Target = [Bound<'py, PyAny>];

    #[inline]
    fn deref(&self) -> &Self::Target {
        // SAFETY: `ManuallyDrop` has the layout of what it holds.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }
}
