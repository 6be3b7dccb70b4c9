//! The values of the open regions, and the orders of those use-lists that reading would not restore.
//!
//! A reader puts each use in front of the last. So a list needs no order if each use that the writer meets is linked
//! to the one before.

use std::cmp::Reverse;
use std::ops::Range;

use super::draft::{Draft, Word, tag};
use super::output::Sink;
use crate::ir::{Ir, SideTable, Use, Value};

struct Slot {
    value: Value,
    last_use: Option<Use>,
    /// The word that announces the orders of the value's op or block, and the one that they go before.
    words: Range<u32>,
}

#[derive(Default)]
pub struct Orders {
    slots: Vec<Slot>,
    /// The slot of each use that is not linked to the one before.
    shuffled: Vec<u32>,
    /// Rises from 1 in the order of the file, and is 0 for a use by an op that is not written.
    use_numbers: SideTable<Use, u32>,
    use_count: u32,
}

pub struct Scope {
    pub first_slot: usize,
    first_shuffled: usize,
}

impl Orders {
    pub fn with_capacity(value_count: usize) -> Self {
        Self { slots: Vec::with_capacity(value_count), ..Self::default() }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn open(&self) -> Scope {
        Scope { first_slot: self.slots.len(), first_shuffled: self.shuffled.len() }
    }

    #[inline]
    pub fn declare(&mut self, value: Value) {
        self.slots.push(Slot { value, last_use: None, words: 0..0 });
    }

    #[inline]
    pub fn place(&mut self, slots: Range<usize>, words: Range<usize>) {
        self.slots[slots].iter_mut().for_each(|slot| slot.words = words.start as u32..words.end as u32);
    }

    /// False if `slot` does not hold `value`.
    #[inline(always)]
    pub fn note_use(&mut self, slot: usize, value: Value, operand: Use, next: Option<Use>) -> bool {
        let Some(entry) = self.slots.get_mut(slot).filter(|entry| entry.value == value) else { return false };
        if entry.last_use.replace(operand) != next {
            self.shuffled.push(slot as u32);
        }
        self.use_count += 1;
        self.use_numbers[operand] = self.use_count;
        true
    }

    /// Ends a region, and adds the orders of its values to `draft`.
    pub fn close(&mut self, scope: Scope, ir: &Ir, draft: &mut Draft) {
        if self.shuffled.len() > scope.first_shuffled {
            let is_own = |slot: &mut u32| *slot as usize >= scope.first_slot;
            let own = self.shuffled.extract_if(scope.first_shuffled.., is_own).collect();
            self.add_orders(own, ir, draft);
        }
        self.slots.truncate(scope.first_slot);
    }

    fn add_orders(&self, mut slots: Vec<u32>, ir: &Ir, draft: &mut Draft) {
        slots.sort_unstable();
        slots.dedup();
        let mut orders = Vec::new();
        for slot in slots.into_iter().map(|slot| slot as usize) {
            let numbers = ir.uses(self.slots[slot].value).map(|operand| self.use_numbers[operand]);
            let mut written: Vec<(usize, u32)> = numbers.filter(|number| *number > 0).enumerate().collect();
            if !written.is_sorted_by_key(|(_, number)| Reverse(*number)) {
                written.sort_unstable_by_key(|(_, number)| Reverse(*number));
                orders.push((slot, written.into_iter().map(|(place, _)| place).collect()));
            }
        }
        for orders in orders.chunk_by(|first, second| self.slots[first.0].words == self.slots[second.0].words) {
            self.encode(orders, draft);
        }
    }

    /// The orders of one op's results or one block's arguments.
    fn encode(&self, orders: &[(usize, Vec<usize>)], draft: &mut Draft) {
        let (some, mut bytes) = (orders[0].0, Vec::new());
        let words = self.slots[some].words.clone();
        let first = some - self.slots[..some].iter().rev().take_while(|slot| slot.words == words).count();
        let has_several = self.slots.get(first + 1).is_some_and(|slot| slot.words == words);
        if has_several {
            bytes.count(orders.len());
        }
        for (slot, order) in orders {
            if has_several {
                bytes.count(slot - first);
            }
            bytes.flagged(order.len() as u64, false);
            order.iter().for_each(|place| bytes.count(*place));
        }
        let head = &mut draft.words[words.start as usize];
        *head = match head.tag() {
            tag::OP => Word::new(tag::OP_WITH_ORDERS, head.payload()),
            _ => Word::new(tag::ARGUMENTS_END, 1),
        };
        draft.orders.push((words.end as usize, bytes));
    }
}
