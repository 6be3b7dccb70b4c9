//! The values of the open regions, and the orders of those use-lists that reading would not restore.
//!
//! A reader puts each use in front of the last. So a list needs no order if each use that the writer meets is linked
//! to the one before.

use std::ops::Range;

use super::draft::{Draft, Word, tag};
use super::output::Sink;
use crate::ir::{HashMap, Ir, Use, Value};

struct Slot {
    value: Value,
    last_use: Option<Use>,
    is_shuffled: bool,
    /// The word that announces the orders of the value's op or block, and the one that they go before.
    words: Range<u32>,
}

#[derive(Default)]
pub struct Orders {
    slots: Vec<Slot>,
    /// The uses of the values in `slots`, in the order of the file.
    uses: Vec<(u32, Use)>,
}

pub struct Scope {
    pub first_slot: usize,
    first_use: usize,
}

impl Orders {
    #[inline]
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn reserve(&mut self, value_count: usize) {
        self.slots.reserve(value_count);
        self.uses.reserve(2 * value_count);
    }

    pub fn open(&self) -> Scope {
        Scope { first_slot: self.slots.len(), first_use: self.uses.len() }
    }

    #[inline]
    pub fn declare(&mut self, value: Value) {
        self.slots.push(Slot { value, last_use: None, is_shuffled: false, words: 0..0 });
    }

    #[inline]
    pub fn place(&mut self, slots: Range<usize>, words: Range<usize>) {
        self.slots[slots].iter_mut().for_each(|slot| slot.words = words.start as u32..words.end as u32);
    }

    /// False if `slot` does not hold `value`.
    #[inline(always)]
    pub fn note_use(&mut self, slot: usize, value: Value, operand: Use, next: Option<Use>) -> bool {
        let Some(entry) = self.slots.get_mut(slot).filter(|entry| entry.value == value) else { return false };
        entry.is_shuffled |= entry.last_use.replace(operand) != next;
        self.uses.push((slot as u32, operand));
        true
    }

    /// Ends a region, and adds the orders of its values to `draft`.
    pub fn close(&mut self, scope: Scope, ir: &Ir, draft: &mut Draft) {
        if self.slots[scope.first_slot..].iter().any(|slot| slot.is_shuffled) {
            self.add_orders(&scope, ir, draft);
        }
        self.slots.truncate(scope.first_slot);
        let mut kept = scope.first_use;
        for index in (scope.first_use..self.uses.len()).filter(|_| scope.first_slot > 0) {
            self.uses[kept] = self.uses[index];
            kept += usize::from((self.uses[kept].0 as usize) < scope.first_slot);
        }
        self.uses.truncate(kept);
    }

    fn add_orders(&self, scope: &Scope, ir: &Ir, draft: &mut Draft) {
        let is_wanted = |slot: usize| slot >= scope.first_slot && self.slots[slot].is_shuffled;
        let mut uses: Vec<_> =
            self.uses[scope.first_use..].iter().rev().filter(|it| is_wanted(it.0 as usize)).collect();
        uses.sort_by_key(|(slot, _)| *slot);
        let (mut orders, mut ranks) = (Vec::new(), HashMap::new());
        for uses in uses.chunk_by(|first, second| first.0 == second.0) {
            // A use by an op that is not written takes no place.
            ranks.clear();
            ranks.extend(uses.iter().enumerate().map(|(rank, (_, operand))| (*operand, rank)));
            let (slot, mut order) = (uses[0].0 as usize, vec![0; uses.len()]);
            let listed = ir.uses(self.slots[slot].value).filter_map(|operand| ranks.get(&operand));
            listed.enumerate().for_each(|(place, rank)| order[*rank] = place);
            if !order.is_sorted() {
                orders.push((slot, order));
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
