//! Element types: which ones the specification has, and when two count as the same.
//!
//! A type that we cannot read may be any of them, so it passes every check.

use mlirite_core::ir::{DYNAMIC, HashSet, Ir, Result, Signedness, Type, TypeKind};
use mlirite_numeric::FloatFormat;

use super::checker::{Checker, check};
use super::tensors::Tensor;
use crate::quant::Quantized;

bitflags::bitflags! {
    /// Kinds of element type.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Elements: u8 {
        const BOOLEAN = 1;
        const SIGNED = 1 << 1;
        const UNSIGNED = 1 << 2;
        const FLOAT = 1 << 3;
        const COMPLEX = 1 << 4;
        const PER_TENSOR = 1 << 5;
        const PER_AXIS = 1 << 6;
        /// What the specification lacks, such as `index` and `i3`.
        const OTHER = 1 << 7;

        const INTEGER = Self::SIGNED.bits() | Self::UNSIGNED.bits();
        const QUANTIZED = Self::PER_TENSOR.bits() | Self::PER_AXIS.bits();
        /// Quantized numbers stand for floats.
        const REAL = Self::FLOAT.bits() | Self::PER_TENSOR.bits();
        const INEXACT = Self::REAL.bits() | Self::COMPLEX.bits();
        const NUMBER = Self::INEXACT.bits() | Self::INTEGER.bits();
        /// What most ops take.
        const USUAL = Self::NUMBER.bits() | Self::BOOLEAN.bits();
        const SPECIFIED = Self::USUAL.bits() | Self::PER_AXIS.bits();
    }
}

#[inline]
pub fn quantized(ir: &Ir, element: Type) -> Option<Quantized> {
    if element.is_inline() { None } else { Quantized::from_type(ir, ir.ty(element)) }
}

pub fn is_unreadable(ir: &Ir, element: Type) -> bool {
    matches!(ir.ty(element), TypeKind::Opaque { .. } | TypeKind::Encoded(_)) && quantized(ir, element).is_none()
}

/// The type of a complex number's parts, or `element` itself.
pub fn real_part(ir: &Ir, element: Type) -> Type {
    if let TypeKind::Complex(part) = ir.ty(element) { part } else { element }
}

pub fn complex_of(ir: &Ir, part: Type) -> Type {
    ir.intern_type(TypeKind::Complex(part))
}

/// The bits that an element takes.
pub fn bit_width(ir: &Ir, element: Type) -> Option<u32> {
    match ir.ty(element) {
        TypeKind::Complex(part) => part.bit_width().map(|width| 2 * width),
        _ => quantized(ir, element).map_or(element, |it| it.storage.ty).bit_width(),
    }
}

#[inline]
fn compare(ir: &Ir, left: Type, right: Type, agree: fn(&Quantized, &Quantized) -> bool) -> bool {
    left == right
        || quantized(ir, left).zip(quantized(ir, right)).is_some_and(|(left, right)| agree(&left, &right))
        || is_unreadable(ir, left)
        || is_unreadable(ir, right)
}

/// Equality, whichever way a quantized type is spelled.
pub fn same_element(ir: &Ir, left: Type, right: Type) -> bool {
    compare(ir, left, right, |left, right| {
        left.has_baseline_of(right) && left.axis == right.axis && left.parameters().eq(right.parameters())
    })
}

/// Equality but for scales and zero points.
pub fn same_baseline(ir: &Ir, left: Type, right: Type) -> bool {
    compare(ir, left, right, Quantized::has_baseline_of)
}

/// Whether elements of the type `element` may be combined in `accumulator`. The specification allows only widening,
/// but jaxlib and IREE accept any two float types.
pub fn can_accumulate(ir: &Ir, element: Type, accumulator: Type) -> bool {
    let widens = || bit_width(ir, element) <= bit_width(ir, accumulator);
    match (ir.ty(element), ir.ty(accumulator)) {
        (TypeKind::Float(_), TypeKind::Float(_)) => true,
        (TypeKind::Integer { .. }, TypeKind::Integer { .. }) | (TypeKind::Complex(_), TypeKind::Complex(_)) => widens(),
        _ => match quantized(ir, element).zip(quantized(ir, accumulator)) {
            Some((from, to)) => from.expressed == to.expressed && widens(),
            None => same_element(ir, element, accumulator),
        },
    }
}

/// Each tensor in `ty` has well-formed bounds, and elements of the `allowed` kinds.
#[inline(always)]
pub fn check_tensors(it: Checker<'_>, ty: Type, allowed: Elements) -> Result<()> {
    match it.ir.ty(ty) {
        TypeKind::Tensor { element, encoding: None, .. }
            if kind_of_number(element).is_some_and(|it| allowed.contains(it)) =>
        {
            Ok(())
        }
        _ => check_any_tensors(it, ty, allowed),
    }
}

/// `None` unless `element` is an integer or a float that the specification has.
#[inline]
fn kind_of_number(element: Type) -> Option<Elements> {
    Some(match element.inline_kind()? {
        TypeKind::Integer { width: 1, signedness: Signedness::Signless } => Elements::BOOLEAN,
        TypeKind::Integer { width: 2 | 4 | 8 | 16 | 32 | 64, signedness: Signedness::Signless } => Elements::SIGNED,
        TypeKind::Integer { width: 2 | 4 | 8 | 16 | 32 | 64, signedness: Signedness::Unsigned } => Elements::UNSIGNED,
        TypeKind::Float(FloatFormat::TF32 | FloatFormat::F80 | FloatFormat::F128) => return None,
        TypeKind::Float(_) => Elements::FLOAT,
        _ => return None,
    })
}

#[inline(never)]
fn check_any_tensors(it: Checker<'_>, ty: Type, allowed: Elements) -> Result<()> {
    if !matches!(it.ir.ty(ty), TypeKind::Tuple(_)) {
        return check_tensor(it, it.tensor(ty), allowed);
    }
    // Tuples can share their parts, and so be far larger than their text.
    let (mut waiting, mut seen) = (vec![ty], HashSet::default());
    while let Some(part) = waiting.pop() {
        match it.ir.ty(part) {
            TypeKind::Tuple(parts) => waiting.extend(parts.iter().filter(|part| seen.insert(**part))),
            TypeKind::Dialect { .. } | TypeKind::Opaque { .. } | TypeKind::Encoded(_) => {}
            kind => {
                check!(it, kind.element().is_some(), "cannot take a tuple that holds {}", it.ir.quoted(part));
                check_tensor(it, it.tensor(part), allowed)?;
            }
        }
    }
    Ok(())
}

fn check_tensor(it: Checker<'_>, tensor: Tensor<'_>, allowed: Elements) -> Result<()> {
    if tensor.element == tensor.ty {
        return Ok(());
    }
    if let Some(bounds) = tensor.bounds() {
        let is_sound = |(&size, &bound): (&i64, &i64)| bound == DYNAMIC || (size == DYNAMIC && bound >= 0);
        let fits = bounds.len() == tensor.rank() && tensor.shape.iter().zip(&bounds).all(is_sound);
        let rule = "a bound or '?' for each dynamic dimension, and '?' for each other";
        check!(it, fits, "expects {} to have {rule}", it.ir.quoted(tensor.ty));
    }
    let kind = match it.ir.ty(tensor.element) {
        TypeKind::Complex(Type::F32 | Type::F64) => Elements::COMPLEX,
        TypeKind::Opaque { .. } | TypeKind::Encoded(_) => return Ok(()),
        TypeKind::Dialect { name, .. } if it.ir.name(name).dialect() == "quant" => {
            let Some(parts) = quantized(it.ir, tensor.element) else { return Ok(()) };
            if let Some(problem) = quantization_problem(tensor, &parts) {
                return Err(it.error(format_args!("cannot take {}: {problem}", it.ir.quoted(tensor.ty))));
            }
            if parts.axis.is_some() { Elements::PER_AXIS } else { Elements::PER_TENSOR }
        }
        _ => kind_of_number(tensor.element).unwrap_or(Elements::OTHER),
    };
    check!(it, allowed.contains(kind), "cannot take elements of type {}", it.ir.quoted(tensor.element));
    Ok(())
}

fn quantization_problem(tensor: Tensor<'_>, parts: &Quantized) -> Option<&'static str> {
    if !matches!(parts.storage.ty.bit_width(), Some(2 | 4 | 8 | 16 | 32)) {
        return Some("the storage must have 2, 4, 8, 16 or 32 bits");
    }
    let has_all_scales = |axis: i64| {
        tensor.shape.get(axis as usize).is_some_and(|size| [DYNAMIC, parts.scales.len() as i64].contains(size))
    };
    let misfits = tensor.is_ranked() && !parts.axis.is_none_or(has_all_scales);
    let limits = parts.storage.min..=parts.storage.max;
    let strays = parts.zero_points.iter().any(|zero| !limits.contains(zero));
    strays
        .then_some("zero points must lie within the storage's limits")
        .or(misfits.then_some("each index of the quantized dimension needs one scale"))
}
