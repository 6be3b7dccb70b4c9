//! Computing on constants element by element, whether they are scalars, splats or dense.

use mlirite_core::ir::validity::may_fold;
use mlirite_core::ir::{Attr, Blob, DenseElements, Ir, Type, allocation, interrupt};
use mlirite_core::rewrite::Constants;
use mlirite_numeric::{ApFloat, ApInt};

use super::words::{MIN_FOR_WORDS, zip_words};

/// An integer or a float.
pub trait Element: Sized {
    fn from_attr(ir: &Ir, attr: Attr) -> Option<Self>;
    fn from_dense(dense: &DenseElements<'_>, index: usize) -> Option<Self>;
    fn to_attr(&self, ir: &Ir, ty: Type) -> Attr;
    fn write(&self, out: &mut Vec<u8>);
    /// A function from bits to an element of the type `ty`, which has at most 64 bits.
    fn word_reader(ty: Type) -> Option<impl Fn(u64) -> Self>;
    fn to_word(&self) -> Option<u64>;
}

impl Element for ApInt {
    #[inline]
    fn from_attr(ir: &Ir, attr: Attr) -> Option<Self> {
        ir.as_integer(attr)
    }

    fn from_dense(dense: &DenseElements<'_>, index: usize) -> Option<Self> {
        dense.integer(index)
    }

    fn to_attr(&self, ir: &Ir, ty: Type) -> Attr {
        if ty == Type::I1 { Attr::bool(self.is_one()) } else { ir.integer_attr(ty, self) }
    }

    fn write(&self, out: &mut Vec<u8>) {
        self.write_le_bytes(out);
    }

    #[inline]
    fn word_reader(ty: Type) -> Option<impl Fn(u64) -> Self> {
        // The bound tells the compiler that no element is wide.
        ty.integer_width().map(|width| move |word| Self::from_u64(width.min(64), word))
    }

    #[inline]
    fn to_word(&self) -> Option<u64> {
        self.to_u64()
    }
}

impl Element for ApFloat {
    #[inline]
    fn from_attr(ir: &Ir, attr: Attr) -> Option<Self> {
        ir.as_float(attr)
    }

    fn from_dense(dense: &DenseElements<'_>, index: usize) -> Option<Self> {
        dense.float(index)
    }

    fn to_attr(&self, ir: &Ir, _: Type) -> Attr {
        ir.float_attr(*self)
    }

    fn write(&self, out: &mut Vec<u8>) {
        self.write_le_bytes(out);
    }

    #[inline]
    fn word_reader(ty: Type) -> Option<impl Fn(u64) -> Self> {
        ty.as_float().map(|format| move |word: u64| Self::from_bits(format, word.into()))
    }

    #[inline]
    fn to_word(&self) -> Option<u64> {
        self.bits().try_into().ok()
    }
}

/// The value of a scalar or of a splat.
#[inline]
pub(super) fn splat<T: Element>(ir: &Ir, constant: Option<Attr>) -> Option<T> {
    let attr = constant?;
    T::from_attr(ir, attr).or_else(|| T::from_dense(&ir.as_dense(attr).filter(DenseElements::is_splat)?, 0))
}

/// A scalar or a splat of the type `ty`; `None` if its shape is not static.
pub(super) fn uniform<T: Element>(ir: &Ir, ty: Type, element: &T) -> Option<Attr> {
    if ty.is_inline() {
        return Some(element.to_attr(ir, ty));
    }
    let mut bytes = Vec::new();
    element.write(&mut bytes);
    ir.dense_attr(ty, Blob::new(bytes))
}

/// The integer `value` in each element of `ty`.
pub(super) fn uniform_integer(ir: &Ir, ty: Type, value: i64) -> Option<Attr> {
    uniform(ir, ty, &ApInt::from_i64(ir.element_or_self(ty).integer_width()?, value))
}

/// The first poison among `constants`.
#[inline]
pub(super) fn poison(ir: &Ir, constants: Constants<'_>) -> Option<Attr> {
    constants.iter().flatten().copied().find(|attr| crate::ub::is_poison(ir, *attr))
}

/// A constant of the type `ty` from the elements of two others. `None` if `compute` has no answer for one.
#[inline]
pub(super) fn zip<T: Element, R: Element>(
    ir: &Ir,
    constants: Constants<'_>,
    ty: Type,
    compute: impl Fn(&T, &T) -> Option<R>,
) -> Option<Attr> {
    let (lhs, rhs) = (constants[0]?, constants[1]?);
    if ty.is_inline() {
        may_fold(ty, 1).then_some(())?;
        return Some(compute(&T::from_attr(ir, lhs)?, &T::from_attr(ir, rhs)?)?.to_attr(ir, ty));
    }
    zip_dense(ir, (ir.as_dense(lhs)?, ir.as_dense(rhs)?), ty, compute)
}

#[inline(never)]
fn zip_dense<T: Element, R: Element>(
    ir: &Ir,
    (lhs, rhs): (DenseElements<'_>, DenseElements<'_>),
    ty: Type,
    compute: impl Fn(&T, &T) -> Option<R>,
) -> Option<Attr> {
    let count = if lhs.is_splat() && rhs.is_splat() { 1 } else { lhs.count as usize };
    may_fold(ir.element_or_self(ty), count).then_some(())?;
    let size = ir.dense_element_size(ir.element_or_self(ty))?;
    let mut bytes = allocation::with_capacity(count.saturating_mul(size));
    if count >= MIN_FOR_WORDS && [lhs.element_size, rhs.element_size, size].iter().all(|size| (1..=8).contains(size)) {
        let (left, right) = (T::word_reader(lhs.element)?, T::word_reader(rhs.element)?);
        zip_words(&lhs, &rhs, (&mut bytes, size), &mut |words, others| {
            for (word, other) in words.iter_mut().zip(others) {
                *word = compute(&left(*word), &right(*other))?.to_word()?;
            }
            Some(())
        })?;
    } else {
        for index in 0..count {
            interrupt::poll_at_element(index);
            compute(&T::from_dense(&lhs, index)?, &T::from_dense(&rhs, index)?)?.write(&mut bytes);
        }
    }
    ir.dense_attr(ty, Blob::new(bytes))
}

/// Like [`zip`], but poison in either operand gives poison.
#[inline]
pub fn binary<T: Element, R: Element>(
    ir: &Ir,
    constants: Constants<'_>,
    ty: Type,
    compute: impl Fn(&T, &T) -> Option<R>,
) -> Option<Attr> {
    zip(ir, constants, ty, compute).or_else(|| poison(ir, constants))
}

/// Like [`binary`], for one operand.
#[inline]
pub fn unary<T: Element, R: Element>(
    ir: &Ir,
    constants: Constants<'_>,
    ty: Type,
    compute: impl Fn(&T) -> Option<R>,
) -> Option<Attr> {
    binary(ir, &[constants[0]; 2], ty, |element, _| compute(element))
}
