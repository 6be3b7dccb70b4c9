//! Which of an op's operands, results, regions and successors belong to which named group.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Arity, OPERAND_SEGMENT_SIZES, OpDefinition, RESULT_SEGMENT_SIZES, ValueGroup};
use crate::ir::{Attr, HashMap, Interner, Ir, Op, Props, Span, Traits, Use, Value};

/// The positions of each group.
pub type Ranges = SmallVec<[Range<usize>; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Operands,
    Results,
}

impl Arity {
    /// Whether there are `count` groups of one item each, as most ops have.
    pub(crate) fn are_single(mut arities: impl ExactSizeIterator<Item = Self>, count: usize) -> bool {
        arities.len() == count && arities.all(|arity| arity == Self::Single)
    }

    pub fn admits(self, count: usize) -> bool {
        match self {
            Self::Single => count == 1,
            Self::Optional => count <= 1,
            Self::Variadic => true,
        }
    }
}

impl OpDefinition {
    pub fn groups(&self, side: Side) -> &[ValueGroup] {
        match side {
            Side::Operands => &self.operands,
            Side::Results => &self.results,
        }
    }

    /// The position of the group called `name`.
    pub fn group(&self, side: Side, name: &str) -> Option<usize> {
        self.groups(side).iter().position(|group| group.name == name)
    }

    /// The property that holds the sizes of the groups, if one does.
    pub fn segment_sizes_name(&self, side: Side) -> Option<&'static str> {
        match side {
            Side::Operands => {
                self.traits.contains(Traits::ATTR_SIZED_OPERAND_SEGMENTS).then_some(OPERAND_SEGMENT_SIZES)
            }
            Side::Results => self.traits.contains(Traits::ATTR_SIZED_RESULT_SEGMENTS).then_some(RESULT_SEGMENT_SIZES),
        }
    }

    pub fn property_in(&self, interner: &Interner, props: Option<Props>, name: &str) -> Option<Attr> {
        *interner.slots(props).get(self.property_slot(name)?)?
    }

    /// Splits `count` values into groups; `None` if they do not fit.
    pub fn ranges(&self, interner: &Interner, side: Side, count: usize, props: Option<Props>) -> Option<Ranges> {
        let groups = self.groups(side);
        let ranges = match self.segment_sizes_name(side) {
            Some(name) => interner.split_by_sizes(self.property_in(interner, props, name)?, count)?,
            None => split_evenly(groups.iter().map(|group| group.arity), count)?,
        };
        let fits = ranges.len() == groups.len() && groups.iter().zip(&ranges).all(|(it, at)| it.arity.admits(at.len()));
        fits.then_some(ranges)
    }
}

/// Gives each single group one of `count` items, and the other groups equal shares of the rest.
pub fn split_evenly(arities: impl Iterator<Item = Arity> + Clone, count: usize) -> Option<Ranges> {
    let singles = arities.clone().filter(|arity| *arity == Arity::Single).count();
    let share = count.checked_sub(singles)?.checked_div(arities.clone().count() - singles).unwrap_or(0);
    consecutive(arities.map(|arity| Some(if arity == Arity::Single { 1 } else { share })), count)
}

fn consecutive(sizes: impl Iterator<Item = Option<usize>>, count: usize) -> Option<Ranges> {
    let (mut ranges, mut end) = (Ranges::new(), 0);
    for size in sizes {
        ranges.push(end..end + size?);
        end += size?;
    }
    (end == count).then_some(ranges)
}

impl Interner {
    /// Splits `count` items as the `array<i32>` `sizes` says; `None` if it does not add up.
    pub fn split_by_sizes(&self, sizes: Attr, count: usize) -> Option<Ranges> {
        consecutive(self.as_i32_array(sizes)?.map(|size| usize::try_from(size).ok()), count)
    }
}

impl Ir {
    /// The positions of each operand group of a registered op; `None` if its operands do not fit the definition.
    pub fn operand_ranges(&self, op: Op) -> Option<Ranges> {
        self.definition_of(op)?.ranges(self, Side::Operands, self.operand_uses(op).len(), self.op_props(op))
    }

    /// Like [`Ir::operand_ranges`], for results.
    pub fn result_ranges(&self, op: Op) -> Option<Ranges> {
        self.definition_of(op)?.ranges(self, Side::Results, self.results(op).len(), self.op_props(op))
    }

    /// Like [`Ir::operand_ranges`], for regions.
    pub fn region_ranges(&self, op: Op) -> Option<Ranges> {
        split_evenly(self.definition_of(op)?.regions.iter().map(|group| group.arity), self.region_count(op))
    }

    /// Like [`Ir::operand_ranges`], for successors.
    pub fn successor_ranges(&self, op: Op) -> Option<Ranges> {
        split_evenly(self.definition_of(op)?.successors.iter().map(|group| group.arity), self.successors(op).len())
    }

    /// The operands that a registered branch passes to its successor at `index`. Linear in its successors: a loop over
    /// them takes [`Ir::all_successor_operands`], and one over the edges into blocks a [`SuccessorOperands`].
    pub fn successor_operands(&self, op: Op, index: usize) -> Option<Span<Use>> {
        *self.all_successor_operands(op)?.get(index)?
    }

    /// [`Ir::successor_operands`] for each successor, in time linear in their number.
    pub fn all_successor_operands(&self, op: Op) -> Option<SmallVec<[Option<Span<Use>>; 2]>> {
        let (definition, ranges) = (self.definition_of(op)?, self.operand_ranges(op)?);
        let mut all = SmallVec::new();
        for (successors, positions) in definition.successors.iter().zip(self.successor_ranges(op)?) {
            let group = successors.operands.as_ref().and_then(|name| definition.group(Side::Operands, name));
            let uses = group.map(|group| self.operand_uses(op).slice(ranges[group].clone()));
            match uses.zip(group.and_then(|group| definition.operands[group].inner_sizes.as_ref())) {
                Some((uses, sizes)) => {
                    let inner = self.split_by_sizes(self.property(op, sizes)?, uses.len())?;
                    (inner.len() == positions.len()).then_some(())?;
                    all.extend(inner.into_iter().map(|range| Some(uses.slice(range))));
                }
                None => all.extend(positions.map(|_| uses)),
            }
        }
        Some(all)
    }

    /// Replaces the operands that a registered branch passes to some successors, each given once by its position, and
    /// their segment sizes. Panics unless [`Ir::successor_operands`] finds them.
    pub fn set_successor_operands(&mut self, op: Op, changes: &[(usize, impl AsRef<[Value]>)]) {
        let found = || Some((self.definition_of(op)?, self.successor_ranges(op)?, self.all_successor_operands(op)?));
        let (definition, positions, passed) = found().expect("a branch that passes operands");
        let mut slots = SmallVec::<[_; 8]>::from_slice(self.slots(self.op_props(op)));
        let (mut sizes, mut splices) = (HashMap::<usize, Vec<i32>>::new(), Vec::new());
        for (index, values) in changes {
            let (old, values) = (passed[*index].expect("a successor that is passed operands"), values.as_ref());
            let (successors, positions) =
                definition.successors.iter().zip(&positions).find(|it| it.1.contains(index)).expect("a successor");
            let group = successors.operands.as_ref().and_then(|name| definition.group(Side::Operands, name));
            let (group, inner) = (group.expect("a group of operands"), index - positions.start);
            let outer_sizes = (definition.segment_sizes_name(Side::Operands), group);
            for (name, position) in [outer_sizes, (definition.operands[group].inner_sizes.as_deref(), inner)] {
                let Some(slot) = name.and_then(|name| definition.property_slot(name)) else { continue };
                let read = || slots[slot].and_then(|it| self.as_i32_array(it)).into_iter().flatten().collect();
                sizes.entry(slot).or_insert_with(read)[position] += values.len() as i32 - old.len() as i32;
            }
            let start = self.operand_uses(op).offset_of(old);
            splices.push(((group, inner), start..start + old.len(), values));
        }
        sizes.into_iter().for_each(|(slot, sizes)| slots[slot] = Some(self.i32_array_attr(&sizes)));
        splices.sort_unstable_by_key(|(place, ..)| *place);
        let (old, mut new, mut copied) = (self.operands(op).collect::<Vec<_>>(), Vec::new(), 0);
        for (_, range, values) in splices {
            // Successors that share their operands get the values that come first.
            if range.start >= copied {
                new.extend(old[copied..range.start].iter().chain(values));
                copied = range.end;
            }
        }
        new.extend(&old[copied..]);
        self.set_props(op, self.slot_props(&slots));
        self.set_operands(op, &new);
    }
}

/// [`Ir::successor_operands`] in constant time, after the first call for a wide branch. Stale once a branch gets more or
/// fewer operands.
#[derive(Default)]
pub struct SuccessorOperands(HashMap<Op, SmallVec<[Option<Span<Use>>; 2]>>);

impl SuccessorOperands {
    pub fn get(&mut self, ir: &Ir, branch: Op, index: usize) -> Option<Span<Use>> {
        if ir.successors(branch).len() <= 4 {
            return ir.successor_operands(branch, index);
        }
        *self.0.entry(branch).or_insert_with(|| ir.all_successor_operands(branch).unwrap_or_default()).get(index)?
    }
}
