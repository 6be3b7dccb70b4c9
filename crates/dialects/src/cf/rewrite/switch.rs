//! Patterns of `cf.switch`. Its first successor is the default, and the others are its cases.

use mlirite_core::ir::{Blob, HashSet, Ir, Op, Result, TypeKind, Value};
use mlirite_core::rewrite::{Constants, Rewriter, TakenSuccessor};
use mlirite_core::schema::{DialectDefinition, OPERAND_SEGMENT_SIZES};
use mlirite_numeric::ApInt;

use super::{Edge, deciding_branch, skip_forwarding_blocks};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_to_op("cf.switch", TakenSuccessor(taken));
    dialect.attach_patterns(
        "cf.switch",
        &[
            ("cf.known-case", known_case),
            ("cf.case-is-default", drop_default_cases),
            ("cf.skip-forwarding", skip_forwarding_blocks),
            ("cf.decided-case", decided_case),
        ],
    );
}

/// `None` if the values are in a form whose elements cannot be read.
fn case_values(ir: &Ir, op: Op) -> Option<Vec<ApInt>> {
    let Some(values) = ir.property(op, "case_values") else { return Some(Vec::new()) };
    let values = ir.as_dense(values)?;
    (0..ir.successors(op).len() - 1).map(|case| values.integer(case)).collect()
}

fn successor_for(ir: &Ir, op: Op, flag: &ApInt) -> Option<usize> {
    Some(case_values(ir, op)?.iter().position(|value| value == flag).map_or(0, |case| case + 1))
}

fn taken(ir: &Ir, op: Op, constants: Constants<'_>) -> Option<usize> {
    if ir.successors(op).len() == 1 { Some(0) } else { successor_for(ir, op, &ir.as_integer(constants[0]?)?) }
}

fn known_case(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let edge = taken(rw, op, &[rw.constant_value(rw.operand(op, 0))]);
    edge.map_or(Ok(false), |edge| Edge::all(rw, op)[edge].replace(rw, op))
}

fn drop_default_cases(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    // Of two cases with one value the first counts, so the second must not come to the fore.
    let Some(values) = case_values(rw, op) else { return Ok(false) };
    let are_distinct = values.iter().collect::<HashSet<_>>().len() == values.len();
    retain_cases(rw, op, |_, case, default| case != default || !are_distinct)
}

/// A switch that only an earlier one on the same value leads to knows its value, or what it is not.
fn decided_case(rw: &mut Rewriter<'_>, op: Op) -> Result<bool> {
    let Some((earlier, edge)) = deciding_branch(rw, op) else { return Ok(false) };
    if edge == 0 {
        let Some(values) = case_values(rw, earlier) else { return Ok(false) };
        let excluded: HashSet<ApInt> = values.into_iter().collect();
        return retain_cases(rw, op, |value, _, _| !excluded.contains(value));
    }
    let flag = rw.property(earlier, "case_values").and_then(|values| rw.as_dense(values)?.integer(edge - 1));
    let edge = flag.and_then(|flag| successor_for(rw, op, &flag));
    edge.map_or(Ok(false), |edge| Edge::all(rw, op)[edge].replace(rw, op))
}

/// Drops the cases that `keep`, given the value, the case and the default, refuses; and says whether there were any.
fn retain_cases(rw: &mut Rewriter<'_>, op: Op, keep: impl Fn(&ApInt, &Edge, &Edge) -> bool) -> Result<bool> {
    let edges = Edge::all(rw, op);
    let Some(((default, all), values)) = edges.split_first().zip(case_values(rw, op)) else { return Ok(false) };
    let (values, cases): (Vec<&ApInt>, Vec<&Edge>) =
        values.iter().zip(all).filter(|(value, case)| keep(value, case, default)).unzip();
    if cases.len() == all.len() {
        return Ok(false);
    }
    if cases.is_empty() {
        return default.replace(rw, op);
    }
    let (flag, mut bytes) = (rw.operand(op, 0), Vec::new());
    values.iter().for_each(|value| value.write_le_bytes(&mut bytes));
    let ty = rw.intern_type(TypeKind::Vector {
        shape: &[cases.len() as i64],
        scalable: &[false],
        element: rw.type_of(flag),
    });
    let sizes: Vec<i32> = cases.iter().map(|case| case.values.len() as i32).collect();
    let properties = [
        ("case_values", rw.dense_attr(ty, Blob::new(bytes))),
        ("case_operand_segments", Some(rw.i32_array_attr(&sizes))),
        (OPERAND_SEGMENT_SIZES, Some(rw.i32_array_attr(&[1, default.values.len() as i32, sizes.iter().sum()]))),
    ];
    properties.into_iter().try_for_each(|(name, value)| rw.set_property(op, name, value))?;
    let kept = || std::iter::once(default).chain(cases.iter().copied());
    let operands: Vec<Value> =
        std::iter::once(flag).chain(kept().flat_map(|edge| edge.values.iter().copied())).collect();
    rw.set_operands(op, &operands);
    rw.set_successors(op, &kept().map(|edge| edge.target).collect::<Vec<_>>());
    Ok(true)
}
