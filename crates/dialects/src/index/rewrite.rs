//! Folds and patterns of the `index` dialect. An index has 32 or 64 bits, so each must hold for both.

use std::cmp::Ordering;

use mlirite_core::ir::{Attr, AttrKind, InsertPoint, Ir, Location, Op, Result, Type, Value};
use mlirite_core::rewrite::{Canonicalizations, ConstantMaterializer, Constants, Folded, Pattern, Rewriter};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::ApInt;

type Compute = fn(&ApInt, &ApInt) -> Option<ApInt>;
type Holds = fn(Ordering) -> bool;

const NARROW: u32 = 32;
const WIDE: u32 = 64;
/// The orderings for which each predicate holds, and whether it reads numbers as signed.
const PREDICATES: [(Holds, bool); 10] = [
    (Ordering::is_eq, false),
    (Ordering::is_ne, false),
    (Ordering::is_lt, true),
    (Ordering::is_le, true),
    (Ordering::is_gt, true),
    (Ordering::is_ge, true),
    (Ordering::is_lt, false),
    (Ordering::is_le, false),
    (Ordering::is_gt, false),
    (Ordering::is_ge, false),
];
const ASSOCIATIVE: [(&str, Compute); 9] = [
    ("index.add", |a, b| Some(a.add(b))),
    ("index.mul", |a, b| Some(a.mul(b))),
    ("index.and", |a, b| Some(a.and(b))),
    ("index.or", |a, b| Some(a.or(b))),
    ("index.xor", |a, b| Some(a.xor(b))),
    ("index.maxs", |a, b| Some(if a.cmp_signed(b).is_gt() { a } else { b }.clone())),
    ("index.maxu", |a, b| Some(if a.cmp_unsigned(b).is_gt() { a } else { b }.clone())),
    ("index.mins", |a, b| Some(if a.cmp_signed(b).is_lt() { a } else { b }.clone())),
    ("index.minu", |a, b| Some(if a.cmp_unsigned(b).is_lt() { a } else { b }.clone())),
];
const OTHERS: [(&str, Compute); 11] = [
    ("index.sub", |a, b| Some(a.sub(b))),
    ("index.divs", ApInt::sdiv),
    ("index.divu", ApInt::udiv),
    ("index.ceildivs", ApInt::sdiv_ceil),
    ("index.ceildivu", ApInt::udiv_ceil),
    ("index.floordivs", ApInt::sdiv_floor),
    ("index.rems", ApInt::srem),
    ("index.remu", ApInt::urem),
    ("index.shl", |a, b| Some(a.shl(b.to_shift_amount()?))),
    ("index.shrs", |a, b| Some(a.ashr(b.to_shift_amount()?))),
    ("index.shru", |a, b| Some(a.lshr(b.to_shift_amount()?))),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(ConstantMaterializer::native(materialize));
    for (name, compute) in ASSOCIATIVE.into_iter().chain(OTHERS) {
        dialect.attach_fold(name, move |ir, op, constants| fold_binary(ir, op, constants, compute));
    }
    for (name, compute) in ASSOCIATIVE {
        let pattern =
            Pattern::native("index.merge-constants", name, move |rw, op| merge_constants(rw, op, name, compute));
        dialect.attach_to_op(name, Canonicalizations(vec![pattern]));
    }
    dialect.attach_fold("index.casts", |ir, op, constants| fold_cast(ir, op, constants, true));
    dialect.attach_fold("index.castu", |ir, op, constants| fold_cast(ir, op, constants, false));
    dialect.attach_fold("index.cmp", fold_comparison);
    dialect.attach_patterns("index.cmp", &[("index.compare-difference", compare_difference)]);
}

fn materialize(
    rw: &mut Rewriter<'_>,
    point: InsertPoint,
    value: Attr,
    ty: Type,
    at: Location,
) -> Result<Option<Value>> {
    let name = match rw.attr(value) {
        AttrKind::Integer { ty: Type::I1, .. } if ty == Type::I1 => "index.bool.constant",
        AttrKind::Integer { ty: Type::INDEX, .. } if ty == Type::INDEX => "index.constant",
        _ => return Ok(None),
    };
    let constant = rw.build((point, at), name, &[], &[ty], &[("value", Some(value))])?;
    Ok(Some(rw.result(constant, 0)))
}

fn index(ir: &Ir, constant: Option<Attr>) -> Option<ApInt> {
    ir.as_integer(constant?).filter(|value| value.width() == WIDE)
}

fn narrow(value: &ApInt) -> ApInt {
    value.resize(NARROW, false)
}

/// The wide result, if its low half is the narrow one.
fn at_both_widths(lhs: &ApInt, rhs: &ApInt, compute: Compute) -> Option<ApInt> {
    compute(lhs, rhs).filter(|wide| compute(&narrow(lhs), &narrow(rhs)) == Some(narrow(wide)))
}

fn fold_binary(ir: &Ir, op: Op, constants: Constants<'_>, compute: Compute) -> Option<Folded> {
    let rhs = index(ir, constants[1])?;
    if let Some(lhs) = index(ir, constants[0]) {
        return Some(ir.integer_attr(Type::INDEX, &at_both_widths(&lhs, &rhs, compute)?).into());
    }
    let kept = match ir.op_name_text(op) {
        "index.add" | "index.sub" if rhs.is_zero() => 0,
        "index.mul" if rhs.is_one() => 0,
        "index.mul" if rhs.is_zero() => 1,
        _ => return None,
    };
    Some(ir.operand(op, kept).into())
}

/// `(x op a) op b` to `x op (a op b)`, for constants `a` and `b`.
fn merge_constants(rw: &mut Rewriter<'_>, op: Op, name: &'static str, compute: Compute) -> Result<bool> {
    let Some(inner) = rw.defined_by(rw.operand(op, 0), name).filter(|inner| *inner != op) else { return Ok(false) };
    let constant = |op| index(rw, rw.constant_value(rw.operand(op, 1)));
    let merged = constant(inner).zip(constant(op)).and_then(|(a, b)| at_both_widths(&a, &b, compute));
    let Some(merged) = merged.map(|merged| rw.integer_attr(Type::INDEX, &merged)) else { return Ok(false) };
    let (place, rest) = (rw.place_before(op), rw.operand(inner, 0));
    let constant = rw.build(place, "index.constant", &[], &[Type::INDEX], &[("value", Some(merged))])?;
    let value = rw.build_value(place, name, &[rest, rw.result(constant, 0)], Type::INDEX)?;
    rw.replace_with(op, &[value])
}

fn fold_cast(ir: &Ir, op: Op, constants: Constants<'_>, signed: bool) -> Option<Attr> {
    let (value, ty) = (ir.as_integer(constants[0]?)?, ir.type_of(ir.result(op, 0)));
    let result = value.resize(ty.integer_width()?, signed);
    let is_portable = ty == Type::INDEX || result == narrow(&value).resize(result.width(), signed);
    is_portable.then(|| ir.integer_attr(ty, &result))
}

fn predicate(ir: &Ir, op: Op) -> Option<usize> {
    match ir.attr(ir.property(op, "pred")?) {
        AttrKind::Dialect { parameters: &[Some(case)], .. } => usize::try_from(ir.as_i64(case)?).ok(),
        _ => None,
    }
}

/// The least and the greatest value of `value` at `width`, read as `signed` says.
fn bounds(ir: &Ir, value: Value, constant: Option<Attr>, width: u32, signed: bool) -> Option<(ApInt, ApInt)> {
    let at_width = |constant| index(ir, constant).map(|value| value.resize(width, false));
    if let Some(value) = at_width(constant) {
        return Some((value.clone(), value));
    }
    let op = ir.defining_op(value)?;
    let limit = || at_width(ir.constant_value(ir.operand(op, 1)));
    match (ir.op_name_text(op), signed) {
        ("index.maxs", true) => Some((limit()?, ApInt::signed_max(width))),
        ("index.mins", true) => Some((ApInt::signed_min(width), limit()?)),
        ("index.maxu", false) => Some((limit()?, ApInt::all_ones(width))),
        ("index.minu", false) => Some((ApInt::zero(width), limit()?)),
        _ => None,
    }
}

fn fold_comparison(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<Attr> {
    let position = predicate(ir, op)?;
    let (holds, signed) = *PREDICATES.get(position)?;
    if ir.operand(op, 0) == ir.operand(op, 1) {
        return Some(Attr::bool(holds(Ordering::Equal)));
    }
    let decide = |width, signed| {
        let (rhs, _) = bounds(ir, ir.operand(op, 1), Some(constants[1]?), width, signed)?;
        let (least, greatest) = bounds(ir, ir.operand(op, 0), constants[0], width, signed)?;
        let compare = |lhs: &ApInt| if signed { lhs.cmp_signed(&rhs) } else { lhs.cmp_unsigned(&rhs) };
        let possible = compare(&least)..=compare(&greatest);
        let mut orderings =
            [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().filter(|it| possible.contains(it));
        let first = holds(orderings.next()?);
        orderings.all(|ordering| holds(ordering) == first).then_some(first)
    };
    let portable = |signed| decide(WIDE, signed).filter(|answer| decide(NARROW, signed) == Some(*answer));
    portable(signed).or_else(|| portable(true).filter(|_| is_equality(position))).map(Attr::bool)
}

fn is_equality(predicate: usize) -> bool {
    predicate < 2
}

/// `x - y == 0` to `x == y`. The difference may wrap, so an ordering cannot be treated so.
fn compare_difference(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let is_zero = |position| index(rw, rw.constant_value(rw.operand(op, position))).is_some_and(|it| it.is_zero());
    let side = (0..2).find(|side| is_zero(1 - side)).filter(|_| predicate(rw, op).is_some_and(is_equality));
    let Some((side, difference)) =
        side.and_then(|side| Some((side, rw.defined_by(rw.operand(op, side), "index.sub")?)))
    else {
        return Ok(false);
    };
    let operands = [rw.operand(difference, side), rw.operand(difference, 1 - side)];
    let new =
        rw.build(rw.place_before(op), "index.cmp", &operands, &[Type::I1], &[("pred", rw.property(op, "pred"))])?;
    rw.replace_with_op(op, new)
}
