//! Ops that move elements about.

use mlirite_core::ir::{DYNAMIC, Ir, Op, Result, Type};
use mlirite_core::verify::require;

use super::{check_lanes, lanes, scalar_of};
use crate::shaped::checks::{
    as_permutation, check_inferred, dynamic_count, group_types, have_same_element, product, rank, result_type,
    source_and_result,
};
use crate::shaped::{Lane, Lanes, integers};

/// The position that stands for an element without a value.
const POISON: i64 = -1;

pub fn bitcast(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    let [before, after] = [source, result].map(|ty| {
        let mut outer = lanes(ir, ty);
        let inner = outer.pop().map_or(1, |(size, _)| size);
        (outer, ir.element_or_self(ty).bit_width().map(|width| product([inner, width.into()])))
    });
    require!(ir, op, before.0 == after.0 && rank(ir, source) == rank(ir, result), "dimension size mismatch");
    let fits = before.1.zip(after.1).is_none_or(|(before, after)| before == after);
    require!(ir, op, fits, "source/result bitwidth of the minor 1-D vectors must be equal");
    Ok(())
}

fn check_same_element(ir: &Ir, op: Op, left: Type, right: Type) -> Result<()> {
    require!(
        ir,
        op,
        scalar_of(ir, left) == scalar_of(ir, right),
        "failed to verify that all vectors have the same element type"
    );
    Ok(())
}

pub fn broadcast(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    check_same_element(ir, op, source, result)?;
    require!(ir, op, rank(ir, source) <= rank(ir, result), "source rank higher than destination rank");
    let text = |(size, is_scalable): Lane| if is_scalable { format!("[{size}]") } else { size.to_string() };
    for (from, to) in lanes(ir, source).into_iter().rev().zip(lanes(ir, result).into_iter().rev()) {
        require!(ir, op, from == to || from == (1, false), "dimension mismatch ({} vs. {})", text(from), text(to));
    }
    Ok(())
}

pub fn shape_cast(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    require!(ir, op, have_same_element(ir, source, result), "has different source and result element types");
    let [before, after] = [source, result].map(|ty| ir.element_count(ty).unwrap_or_default());
    require!(ir, op, before == after, "has different number of elements at source ({before}) and result ({after})");
    let [before, after] = [source, result].map(|ty| lanes(ir, ty).iter().filter(|lane| lane.1).count());
    require!(
        ir,
        op,
        before == after,
        "has different number of scalable dims at source ({before}) and result ({after})"
    );
    Ok(())
}

pub fn shuffle(ir: &Ir, op: Op) -> Result<()> {
    let ([left, right], mask) = (group_types(ir, op), integers(ir, op, "mask"));
    check_same_element(ir, op, left, right)?;
    require!(ir, op, rank(ir, left) == rank(ir, right), "rank mismatch");
    require!(ir, op, !mask.is_empty(), "invalid mask length");
    let split = |ty| lanes(ir, ty).split_first().map_or((1, Lanes::new()), |(first, rest)| (first.0, rest.into()));
    let ((left_rows, mut row), (right_rows, right_row)) = (split(left), split(right));
    require!(ir, op, row == right_row, "dimension mismatch");
    let stray = mask.iter().position(|index| !(POISON..left_rows.saturating_add(right_rows)).contains(index));
    require!(ir, op, stray.is_none(), "mask index #{} out of range", stray.unwrap_or_default() + 1);
    row.insert(0, (mask.len() as i64, false));
    check_lanes(ir, op, "result", result_type(ir, op), &row, left)
}

pub fn transpose(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    let (from, order) = (lanes(ir, source), integers(ir, op, "permutation"));
    require!(ir, op, order.len() == from.len(), "transposition length mismatch: {}", order.len());
    let order =
        as_permutation(&order).ok_or_else(|| ir.op_error(op, "transposition index out of range or repeated"))?;
    check_lanes(ir, op, "result", result, &order.iter().map(|dim| from[*dim]).collect::<Lanes>(), source)
}

/// `part` lies at the op's position in `whole`. `others` operands come before the dynamic indices.
fn check_position(ir: &Ir, op: Op, whole: Type, part: Type, others: usize) -> Result<()> {
    let (lanes, position) = (lanes(ir, whole), integers(ir, op, "static_position"));
    let has_operands = ir.operands(op).len() == others + dynamic_count(&position);
    require!(ir, op, has_operands, "mismatch between dynamic and static positions");
    require!(ir, op, position.len() <= lanes.len(), "expected position attribute of rank no greater than vector rank");
    for (at, (&index, (size, _))) in position.iter().zip(&lanes).enumerate() {
        let rule = "to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)";
        require!(
            ir,
            op,
            index == DYNAMIC || (POISON..*size).contains(&index),
            "expected position attribute #{} {rule}",
            at + 1
        );
    }
    // A scalar and a vector of one element stand for each other.
    let rest = &lanes[position.len()..];
    let is_single = rest.iter().chain(&super::lanes(ir, part)).all(|lane| *lane == (1, false));
    if is_single { check_same_element(ir, op, whole, part) } else { check_lanes(ir, op, "value", part, rest, whole) }
}

pub fn extract(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    check_position(ir, op, source, result, 1)
}

pub fn insert(ir: &Ir, op: Op) -> Result<()> {
    let [value, target] = group_types(ir, op);
    check_position(ir, op, target, value, 2)
}

fn check_window(ir: &Ir, op: Op, whole: &[Lane], offsets: &[i64], sizes: impl Iterator<Item = i64>) -> Result<()> {
    require!(
        ir,
        op,
        integers(ir, op, "strides").iter().all(|stride| *stride == 1),
        "expected strides to be confined to [1, 2)"
    );
    for (dim, ((offset, size), &(limit, _))) in offsets.iter().zip(sizes).zip(whole).enumerate() {
        let fits = *offset >= 0 && size > 0 && offset.saturating_add(size) <= limit;
        require!(ir, op, fits, "expected sum(offsets, sizes) dimension {dim} to be confined to [1, {limit}]");
    }
    Ok(())
}

pub fn extract_slice(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    let ([offsets, sizes, strides], mut lanes) =
        (["offsets", "sizes", "strides"].map(|it| integers(ir, op, it)), lanes(ir, source));
    let fits = offsets.len() == sizes.len() && sizes.len() == strides.len();
    require!(ir, op, fits, "expected offsets, sizes and strides attributes of same size");
    require!(ir, op, sizes.len() <= lanes.len(), "expected offsets attribute of rank no greater than vector rank");
    check_window(ir, op, &lanes, &offsets, sizes.iter().copied())?;
    lanes.iter_mut().zip(sizes).for_each(|(lane, size)| lane.0 = size);
    check_lanes(ir, op, "result", result, &lanes, source)
}

pub fn insert_slice(ir: &Ir, op: Op) -> Result<()> {
    let ([value, target], offsets) = (group_types(ir, op), integers(ir, op, "offsets"));
    let (part, whole) = (lanes(ir, value), lanes(ir, target));
    check_same_element(ir, op, value, target)?;
    require!(ir, op, offsets.len() == whole.len(), "expected offsets of same size as destination vector rank");
    require!(
        ir,
        op,
        integers(ir, op, "strides").len() == part.len(),
        "expected strides of same size as source vector rank"
    );
    require!(ir, op, part.len() <= whole.len(), "expected source rank to be no greater than destination rank");
    let sizes = std::iter::repeat_n(1, whole.len() - part.len()).chain(part.iter().map(|lane| lane.0));
    check_window(ir, op, &whole, &offsets, sizes)
}

/// `whole` is like `half`, with a last dimension that is twice as long.
fn check_doubled(ir: &Ir, op: Op, what: &str, half: Type, whole: Type) -> Result<()> {
    let mut doubled = lanes(ir, half);
    let (size, is_scalable) = doubled.pop().unwrap_or((1, false));
    doubled.push((size.saturating_mul(2), is_scalable));
    check_lanes(ir, op, what, whole, &doubled, half)
}

pub fn interleave(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    check_doubled(ir, op, "result", source, result)
}

pub fn deinterleave(ir: &Ir, op: Op) -> Result<()> {
    let (source, result) = source_and_result(ir, op);
    check_doubled(ir, op, "source", result, source)
}

/// `part` lies at a multiple of its own length in a scalable vector.
pub fn check_aligned(ir: &Ir, op: Op, part: Type) -> Result<()> {
    ir.operand_types(op).try_for_each(|ty| check_same_element(ir, op, ty, part))?;
    let position = ir.property(op, "pos").and_then(|position| ir.as_i64(position)).unwrap_or_default();
    let fits = matches!(lanes(ir, part)[..], [(length, _)] if position % length == 0);
    require!(ir, op, fits, "failed to verify that position is a multiple of the length of a 1-D vector");
    Ok(())
}

pub fn to_elements(ir: &Ir, op: Op) -> Result<()> {
    let ([source], count) = (group_types(ir, op), ir.results(op).len());
    require!(ir, op, ir.element_count(source) == Some(count as u64), "expected a result for each element");
    check_inferred(ir, op, &vec![ir.element_or_self(source); count])
}
