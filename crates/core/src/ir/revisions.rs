//! When a block or a region last changed, so that a cache about one outlives edits elsewhere.

use super::{Block, Ir, Op, Region};

impl Ir {
    /// The [`Ir::revision`] at which an op last entered or left `block`, or got other properties or attributes there.
    #[inline]
    pub fn ops_revision(&self, block: Block) -> u64 {
        self.blocks[block].revision
    }

    /// The [`Ir::revision`] at which the blocks of `region`, or the branches between them, last changed.
    #[inline]
    pub fn blocks_revision(&self, region: Region) -> u64 {
        self.regions[region].revision
    }

    /// A number that differs after any edit that may change how values are numbered or named.
    pub fn names_revision(&self) -> u64 {
        self.log.edits - self.log.name_keeping_edits
    }

    /// Runs an `edit` that, if `keeps_names`, does not count towards [`Ir::names_revision`].
    pub fn edit_keeping_names<T>(&mut self, keeps_names: bool, edit: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.log.edits;
        let outcome = edit(self);
        self.log.name_keeping_edits += if keeps_names { self.log.edits - before } else { 0 };
        outcome
    }

    #[inline(always)]
    pub(super) fn note_ops_changed(&mut self, block: Block) -> &mut super::storage::BlockData {
        self.log.edits += 1;
        let data = &mut self.blocks[block];
        data.revision = self.log.edits;
        data
    }

    #[inline]
    pub(super) fn note_op_changed(&mut self, op: Op) {
        if let Some(block) = self.op_block(op) {
            self.note_ops_changed(block);
        }
    }

    pub(super) fn note_blocks_changed(&mut self, region: Region) {
        self.log.edits += 1;
        self.regions[region].revision = self.log.edits;
    }

    /// For an op that became or ceased to be the last of `block`.
    pub(super) fn note_branch_moved(&mut self, op: Option<Op>, block: Block) {
        if op.is_some_and(|op| !self.successor_uses(op).is_empty())
            && let Some(region) = self.block_region(block)
        {
            self.note_blocks_changed(region);
        }
    }

    pub(super) fn note_successors_changed(&mut self, op: Op) {
        if let Some(region) = self.op_region(op) {
            self.note_blocks_changed(region);
        }
    }
}
