//! Use-list orders, which wait for the end of their value's region.

use std::ops::Range;

use smallvec::SmallVec;

use crate::bytecode::file::Cursor;
use crate::ir::{Ir, Result, Use, Value};

#[derive(Default)]
pub(super) struct Orders {
    waiting: Vec<(Value, Order)>,
    numbers: Vec<u32>,
}

pub(super) struct Order {
    numbers: Range<usize>,
    is_pairs: bool,
}

/// Orders whose values may still have to be made, each with its value's position.
pub(super) type Unplaced = SmallVec<[(usize, Order); 2]>;

impl Orders {
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// The orders of some of `count` values.
    pub fn read(&mut self, count: usize, cursor: &mut Cursor) -> Result<Unplaced> {
        let mut orders = Unplaced::new();
        for _ in 0..if count == 1 { 1 } else { cursor.count()? } {
            let index = if count == 1 { 0 } else { cursor.index(count, "result or argument")? };
            let (length, is_pairs) = cursor.flagged()?;
            let start = self.numbers.len();
            for _ in 0..cursor.check_count(length)? {
                self.numbers.push(cursor.u32()?);
            }
            orders.push((index, Order { numbers: start..self.numbers.len(), is_pairs }));
        }
        Ok(orders)
    }

    pub fn place(&mut self, orders: Unplaced, value_at: impl Fn(usize) -> Value) {
        self.waiting.extend(orders.into_iter().map(|(index, order)| (value_at(index), order)));
    }

    /// Applies those that came after `first` were waiting.
    pub fn apply_from(&mut self, first: usize, ir: &mut Ir, at: &Cursor) -> Result<()> {
        let Some(first_number) = self.waiting.get(first).map(|(_, order)| order.numbers.start) else { return Ok(()) };
        for (value, Order { numbers, is_pairs }) in self.waiting.drain(first..) {
            let uses: SmallVec<[Use; 16]> = ir.uses(value).collect();
            if uses.len() > 1 {
                let shuffled = shuffle(&uses, &self.numbers[numbers], is_pairs);
                ir.reorder_uses(value, &shuffled.ok_or_else(|| at.error("a use-list order does not fit its value"))?);
            }
        }
        self.numbers.truncate(first_number);
        Ok(())
    }
}

/// Sends each use to the position given for it. Pairs give a position and a use, and leave the others in place.
fn shuffle(uses: &[Use], numbers: &[u32], is_pairs: bool) -> Option<SmallVec<[Use; 16]>> {
    let mut targets = SmallVec::<[u32; 16]>::from_slice(numbers);
    if is_pairs {
        let (pairs, []) = numbers.as_chunks() else { return None };
        targets = (0..uses.len() as u32).collect();
        for &[target, source] in pairs {
            *targets.get_mut(source as usize)? = target;
        }
    }
    let mut shuffled = SmallVec::<[Option<Use>; 16]>::from_elem(None, uses.len());
    for (&target, &operand) in targets.iter().zip(uses) {
        *shuffled.get_mut(target as usize)? = Some(operand);
    }
    shuffled.into_iter().collect::<Option<_>>().filter(|_| targets.len() == uses.len())
}
