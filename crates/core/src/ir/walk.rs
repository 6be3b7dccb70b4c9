//! Walks over nested ops. They follow the links of the IR, so they need no stack and no allocation.

use std::iter::successors;

use super::{Block, Ir, Op, Region};

impl Ir {
    /// `root` and the ops inside it, each before those that it holds.
    #[inline]
    pub fn walk(&self, root: Op) -> impl Iterator<Item = Op> + Clone {
        successors(Some(root), move |op| self.next_in_walk(*op, root))
    }

    /// The ops in `region` at any depth, each before those that it holds.
    pub fn walk_region(&self, region: Region) -> impl Iterator<Item = Op> {
        self.blocks(region).flat_map(|block| self.block_ops(block)).flat_map(|op| self.walk(op))
    }

    /// Like [`Ir::walk`], but passes over bodies that are not loaded.
    pub fn walk_loaded(&self, root: Op) -> impl Iterator<Item = Op> + Clone {
        successors(Some(root), move |&op| {
            self.first_op_in(self.loaded_regions(op)).or_else(|| self.next_outside(op, root))
        })
    }

    /// `root` and the ops inside it, each after those that it holds.
    pub fn walk_post_order(&self, root: Op) -> impl Iterator<Item = Op> + Clone {
        successors(Some(self.first_leaf(root)), move |op| self.next_in_post_order(*op, root))
    }

    /// The op after `op` in [`Ir::walk`], for loops that edit as they go.
    #[inline]
    pub fn next_in_walk(&self, op: Op, root: Op) -> Option<Op> {
        self.first_op_in(self.regions(op)).or_else(|| self.next_outside(op, root))
    }

    /// The op after `op` and all that it holds in [`Ir::walk`].
    #[inline]
    pub fn next_outside(&self, mut op: Op, root: Op) -> Option<Op> {
        while op != root {
            if let Some(next) = self.next_sibling(op) {
                return Some(next);
            }
            op = self.parent_op(op)?;
        }
        None
    }

    /// Where [`Ir::walk_post_order`] starts.
    pub fn first_leaf(&self, mut op: Op) -> Op {
        while let Some(inner) = self.first_op_in(self.regions(op)) {
            op = inner;
        }
        op
    }

    /// The op after `op` in [`Ir::walk_post_order`].
    #[inline]
    pub fn next_in_post_order(&self, op: Op, root: Op) -> Option<Op> {
        if op == root {
            return None;
        }
        self.next_sibling(op).map(|next| self.first_leaf(next)).or_else(|| self.parent_op(op))
    }

    /// The next op with the same parent, in this block or a later block or region.
    #[inline]
    fn next_sibling(&self, op: Op) -> Option<Op> {
        self.next_op(op).or_else(|| {
            let block = self.op_block(op)?;
            self.first_op_from(self.next_block(block)).or_else(|| {
                let region = self.block_region(block)?;
                self.first_op_in(&self.regions(self.region_op(region)?)[self.region_index(region) + 1..])
            })
        })
    }

    #[inline]
    fn first_op_in(&self, regions: &[Region]) -> Option<Op> {
        regions.iter().find_map(|region| self.first_op_from(self.entry_block(*region)))
    }

    fn first_op_from(&self, block: Option<Block>) -> Option<Op> {
        successors(block, |block| self.next_block(*block)).find_map(|block| self.first_op(block))
    }
}
