//! Which of two ops of a block comes first. Each op has a number, and the numbers leave gaps for insertions.
//!
//! When an insertion finds no gap, the ops around it are spread out, in amortized logarithmic time. That is done only up
//! to a share of the work that numbering the whole block takes, so a pass that inserts much and asks nothing pays little.

use std::iter::successors;
use std::sync::atomic::Ordering;

use super::{Block, Ir, Op};

/// The credit of a block that is in order, but spreads nothing out.
pub(super) const NO_CREDIT: u32 = 1;

impl Ir {
    /// Whether `first` comes before `second`, which is in the same block.
    #[inline]
    pub fn is_before(&self, first: Op, second: Op) -> bool {
        let block = self.op_block(first).expect("ops in a block");
        if self.blocks[block].order_credit.load(Ordering::Acquire) == 0 {
            self.renumber(block);
        }
        self.ops[first].order.load(Ordering::Relaxed) < self.ops[second].order.load(Ordering::Relaxed)
    }

    /// Readers that race here write the same numbers.
    #[cold]
    fn renumber(&self, block: Block) {
        let count = self.block_ops(block).count() as u32;
        let stride = (u32::MAX / 2 / (count + 1)).max(1);
        for (op, position) in self.block_ops(block).zip(1..) {
            self.ops[op].order.store(position * stride, Ordering::Relaxed);
        }
        self.blocks[block].order_credit.store(count.max(NO_CREDIT), Ordering::Release);
    }

    /// Opens a gap between two neighbours, and gives a number in it. Without credit, the block is left out of order.
    #[cold]
    pub(super) fn open_gap(&mut self, block: Block, previous: Option<Op>, next: Option<Op>) -> u32 {
        let credit = std::mem::take(self.blocks[block].order_credit.get_mut());
        let number = |op: Op| u64::from(self.ops[op].order.load(Ordering::Relaxed));
        for reach in successors(Some(4), |reach| Some(reach * 2)).take_while(|reach| *reach < credit as usize / 4) {
            let earlier = successors(previous, |op| self.previous_op(*op));
            let later = successors(next, |op| self.next_op(*op));
            let low = earlier.clone().nth(reach).map_or(0, number);
            let high = later.clone().nth(reach).map_or(u64::from(u32::MAX), number);
            let (before, after) =
                (earlier.clone().take(reach).count() as u64, later.clone().take(reach).count() as u64);
            // A longer stretch must get wider gaps, or it would soon be spread out again.
            let stride = (high - low) / (before + after + 2);
            if stride >= 2 * (reach as u64).isqrt() {
                let middle = low + (before + 1) * stride;
                let set = |op: Op, order: u64| self.ops[op].order.store(order as u32, Ordering::Relaxed);
                earlier.zip(1..=before).for_each(|(op, distance)| set(op, middle - distance * stride));
                later.zip(1..=after).for_each(|(op, distance)| set(op, middle + distance * stride));
                *self.blocks[block].order_credit.get_mut() = credit - 2 * reach as u32;
                return middle as u32;
            }
        }
        0
    }
}
