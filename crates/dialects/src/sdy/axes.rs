//! Meshes, and the axes of them that a sharding names. An error's message follows the name of an op.

use mlirite_core::ir::{Attr, HashMap, Ir, Str};
use mlirite_core::text::shared_syntax::nested::{numbers, parameters_of};

pub(super) type Checked<T = ()> = Result<T, String>;

/// Fails with the message unless the condition holds.
macro_rules! demand {
    ($condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    }};
}
pub(super) use demand;

pub(super) fn parameter(ir: &Ir, attr: Attr, position: usize) -> Option<Attr> {
    *parameters_of(ir, Some(attr)).get(position)?
}

/// The items of a parameter that is an array.
pub(super) fn items(ir: &Ir, attr: Attr, position: usize) -> &[Attr] {
    parameter(ir, attr, position).and_then(|array| ir.as_array(array)).unwrap_or_default()
}

fn number(ir: &Ir, attr: Attr, position: usize) -> i64 {
    parameter(ir, attr, position).and_then(|number| ir.as_i64(number)).unwrap_or_default()
}

fn name(ir: &Ir, axis: Attr) -> Checked<Str> {
    parameter(ir, axis, 0).and_then(|name| ir.as_string(name)).ok_or_else(|| "has an axis with no name".into())
}

pub(super) struct Mesh {
    /// The position and the size of each axis.
    axes: HashMap<Str, (usize, i64)>,
    /// It has no axes and one device, which holds each value whole.
    pub is_maximal: bool,
}

/// An axis of a mesh, or a factor of one. An axis of size 8 has the factors `1..2`, `2..8` and others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Axis {
    position: usize,
    start: i64,
    end: i64,
}

impl Axis {
    pub fn size(self) -> i64 {
        self.end / self.start
    }
}

impl Mesh {
    pub fn read(ir: &Ir, mesh: Attr) -> Checked<Self> {
        let mut axes = HashMap::default();
        for (position, &axis) in items(ir, mesh, 0).iter().enumerate() {
            let (name, size) = (name(ir, axis)?, number(ir, axis, 1));
            demand!(size > 0, "expects the mesh axis {:?} to have a positive size", ir.lossy(name));
            demand!(axes.insert(name, (position, size)).is_none(), "has two mesh axes named {:?}", ir.lossy(name));
        }
        let ids = parameter(ir, mesh, 1).and_then(|ids| ir.as_i64_array(ids));
        let is_maximal = axes.is_empty() && ids.is_some_and(|ids| ids.len() == 1);
        Ok(Self { axes, is_maximal })
    }

    /// Checks the device ids too. There may be thousands, so a sharding that only names its mesh leaves them alone.
    pub fn check(ir: &Ir, mesh: Attr) -> Checked {
        let Self { axes, is_maximal } = Self::read(ir, mesh)?;
        let count = axes.values().fold(1i64, |count, (_, size)| count.saturating_mul(*size));
        let mut ids = numbers(ir, parameter(ir, mesh, 1));
        ids.sort_unstable();
        let fits = ids.is_empty() || (is_maximal && ids[0] >= 0) || ids.iter().copied().eq(0..count);
        demand!(fits, "expects the device ids of a mesh to be a permutation of [0, {count})");
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.axes.is_empty()
    }

    pub fn has_axis(&self, name: Str) -> bool {
        self.axes.contains_key(&name)
    }

    /// Reads a list of references to axes, with their names.
    pub fn axes(&self, ir: &Ir, references: &[Attr]) -> Checked<Vec<(Str, Axis)>> {
        let axes = references.iter().map(|reference| self.axis(ir, *reference)).collect::<Checked<Vec<_>>>()?;
        for pair in axes.windows(2) {
            let [(name, first), (other, second)] = [pair[0], pair[1]];
            let can_merge = name == other && first.end == second.start && first != second;
            demand!(!can_merge, "has two sub-axes of {:?} in a row that make one", ir.lossy(name));
        }
        Ok(axes)
    }

    fn axis(&self, ir: &Ir, reference: Attr) -> Checked<(Str, Axis)> {
        let name = name(ir, reference)?;
        let Some(&(position, whole)) = self.axes.get(&name) else {
            return Err(format!("names the axis {:?}, which its mesh lacks", ir.lossy(name)));
        };
        let Some(part) = parameter(ir, reference, 1) else {
            return Ok((name, Axis { position, start: 1, end: whole }));
        };
        let (start, size) = (number(ir, part, 0), number(ir, part, 1));
        let end = start.checked_mul(size).filter(|end| start > 0 && (2..whole).contains(&size) && whole % end == 0);
        let fault =
            || format!("has the sub-axis {:?}:({start}){size}, which is no proper part of {whole}", ir.lossy(name));
        Ok((name, Axis { position, start, end: end.ok_or_else(fault)? }))
    }
}

/// No part of an axis is used twice.
pub(super) fn check_disjoint(ir: &Ir, mut axes: Vec<(Str, Axis)>) -> Checked {
    axes.sort_unstable_by_key(|(_, axis)| *axis);
    for pair in axes.windows(2) {
        let [(name, first), (other, second)] = [pair[0], pair[1]];
        let are_apart = name != other || (first.end <= second.start && first != second);
        demand!(are_apart, "uses the axis {:?}, or a part of it, twice", ir.lossy(name));
    }
    Ok(())
}
