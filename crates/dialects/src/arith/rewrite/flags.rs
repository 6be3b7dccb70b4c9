//! Reading and writing the overflow and fast-math flags of an op.

use mlirite_core::ir::{AttrKind, Ir, Op, Result};

pub(super) const NO_SIGNED_WRAP: i64 = 1;
pub(super) const NO_UNSIGNED_WRAP: i64 = 2;

pub const NO_NANS: i64 = 2;
pub const NO_INFINITIES: i64 = 4;
pub const NO_SIGNED_ZEROS: i64 = 8;
pub(super) const CONTRACT: i64 = 32;
pub const FAST: i64 = 127;

const OVERFLOW: &str = "overflowFlags";

fn flags(ir: &Ir, op: Op, property: &str) -> i64 {
    match ir.property(op, property).map(|attr| ir.attr(attr)) {
        Some(AttrKind::Dialect { parameters: &[Some(value)], .. }) => ir.as_i64(value).unwrap_or(0),
        _ => 0,
    }
}

pub(super) fn overflow(ir: &Ir, op: Op) -> i64 {
    flags(ir, op, OVERFLOW)
}

pub fn has_fast_math(ir: &Ir, op: Op, wanted: i64) -> bool {
    flags(ir, op, "fastmath") & wanted == wanted
}

/// `op` must have overflow flags, if only the default ones.
pub(super) fn set_overflow(ir: &mut Ir, op: Op, wanted: i64) -> Result<()> {
    match ir.property(op, OVERFLOW).map(|attr| ir.attr(attr)) {
        Some(AttrKind::Dialect { name, parameters: &[Some(old)] }) if ir.as_i64(old) != Some(wanted) => {
            let value = ir.type_of_attr(old).map(|ty| ir.i64_attr(ty, wanted));
            ir.set_property(op, OVERFLOW, Some(ir.intern_attr(AttrKind::Dialect { name, parameters: &[value] })))
        }
        _ => Ok(()),
    }
}

/// Whether the overflow flags of an `arith` op rule out wrapping, read as signed or as unsigned.
pub fn never_wraps(ir: &Ir, op: Op, signed: bool) -> bool {
    overflow(ir, op) & if signed { NO_SIGNED_WRAP } else { NO_UNSIGNED_WRAP } != 0
}
