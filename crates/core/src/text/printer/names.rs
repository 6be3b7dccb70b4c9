//! The names of values and blocks.
//!
//! A region is numbered before the regions inside it. In custom syntax those all go on from where it ended, so each
//! function is numbered only when it is about to be printed. In generic syntax no number repeats, and of two sibling
//! regions the later comes first.

use std::hash::BuildHasher;
use std::io::Write;

use hashbrown::HashTable;

use super::label::{Label, Texts};
use super::plan::Plans;
use crate::ir::{Block, Error, HashMap, Ir, Op, Region, SideTable, Span, Traits, Value};

#[derive(Clone, Copy, Default)]
struct Counters {
    values: u32,
    arguments: u32,
    conflicts: u32,
}

/// The names given so far. Hooks add theirs with [`Names::set`].
#[derive(Clone, Default)]
pub struct Names {
    labels: SideTable<Value, Label>,
    /// One more than each block's position in its region.
    blocks: SideTable<Block, u32>,
    texts: Texts,
    /// The texts that hooks chose in the current region and those around it, in order and by hash.
    scope: Vec<(Label, u64)>,
    taken: HashTable<(Label, u64)>,
    hasher: foldhash::fast::RandomState,
    /// Whether a hook chose a name that an argument's might clash with.
    shadows_arguments: bool,
    next: Counters,
    /// Isolated ops whose regions are not numbered yet.
    postponed: HashMap<Op, Counters>,
    pub(super) failure: Failure,
}

/// The first error of a hook. It stays with the original.
#[derive(Default)]
pub(super) struct Failure(pub Option<Error>);

impl Clone for Failure {
    fn clone(&self) -> Self {
        Self(None)
    }
}

fn count(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

impl Names {
    /// Names `value`, unless it has a name. Characters that a name cannot hold are replaced, a name that is taken gets
    /// a suffix, and an empty one becomes a number. The results after a named one, up to the next, share its name.
    pub fn set(&mut self, value: Value, name: impl AsRef<[u8]>) {
        if self.labels[value] == Label::UNKNOWN {
            self.labels[value] = match name.as_ref() {
                [] => self.next_number(),
                name => self.unique(name),
            };
        }
    }

    /// Makes the printing fail in the end, unless it has failed before.
    pub fn fail(&mut self, error: Error) {
        self.failure.0.get_or_insert(error);
    }

    #[inline]
    fn next_number(&mut self) -> Label {
        self.texts.number(count(&mut self.next.values))
    }

    fn unique(&mut self, name: &[u8]) -> Label {
        let bytes = &mut self.texts.bytes;
        bytes.extend_from_slice(if name[0].is_ascii_digit() { b"%_" } else { b"%" });
        for &byte in name {
            match byte {
                b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'$' | b'.' | b'_' | b'-' => bytes.push(byte),
                b' ' => bytes.push(b'_'),
                _ => _ = write!(bytes, "{byte:X}"),
            }
        }
        self.shadows_arguments |= name.starts_with(b"arg");
        let stem_end = bytes.len();
        loop {
            let text = self.texts.unfinished();
            let hash = self.hasher.hash_one(text);
            let is_same = |&(other, other_hash): &(Label, u64)| {
                other_hash == hash && self.texts.read(other, |other| other == text)
            };
            if self.taken.find(hash, is_same).is_none() && !self.is_argument(text) {
                let label = self.texts.finish();
                self.taken.insert_unique(hash, (label, hash), |(_, hash)| *hash);
                self.scope.push((label, hash));
                return label;
            }
            self.texts.bytes.truncate(stem_end);
            self.texts.push_number("_", count(&mut self.next.conflicts));
        }
    }

    /// Whether `text` is the name of an entry block's argument that is in scope.
    fn is_argument(&self, text: &[u8]) -> bool {
        let digits = text.strip_prefix(b"%arg").filter(|digits| !matches!(digits, [b'0', _, ..]));
        let number = digits.and_then(|digits| str::from_utf8(digits).ok()?.parse::<u32>().ok());
        number.is_some_and(|number| number < self.next.arguments)
    }

    fn next_argument(&mut self) -> Label {
        let number = self.next.arguments;
        let label = match self.shadows_arguments {
            true => self.unique(format!("arg{number}").as_bytes()),
            false => {
                self.texts.push_number("%arg", number);
                self.texts.finish()
            }
        };
        self.next.arguments += 1;
        label
    }

    /// Numbers `op` and what it holds.
    pub(super) fn number_op(&mut self, ir: &Ir, plans: &mut Plans<'_>, op: Op, are_unique: bool) {
        self.number_results(ir, plans, op);
        let start = if are_unique { self.next } else { Counters::default() };
        self.number_regions(ir, plans, ir.loaded_regions(op), start, are_unique);
    }

    /// Numbers a block that belongs to no op, with the other blocks of its region if it has one.
    pub(super) fn number_orphan(&mut self, ir: &Ir, plans: &mut Plans<'_>, block: Block, are_unique: bool) {
        let mut holders = Vec::new();
        if let Some(region) = ir.block_region(block) {
            return self.number_regions(ir, plans, &[region], self.next, are_unique);
        }
        self.number_block(ir, plans, block, 0, &mut holders);
        let regions: Vec<Region> = holders.iter().flat_map(|op| ir.loaded_regions(*op)).copied().collect();
        self.number_regions(ir, plans, &regions, self.next, are_unique);
    }

    /// Numbers what the isolated `op` holds, if that was put off.
    pub(super) fn enter(&mut self, ir: &Ir, plans: &mut Plans<'_>, op: Op) {
        if let Some(start) = self.postponed.remove(&op) {
            self.leave_scopes(0);
            self.number_regions(ir, plans, ir.loaded_regions(op), start, false);
        }
    }

    fn number_regions(
        &mut self,
        ir: &Ir,
        plans: &mut Plans<'_>,
        regions: &[Region],
        start: Counters,
        are_unique: bool,
    ) {
        let mut pending: Vec<_> = regions.iter().map(|region| (*region, start, self.scope.len())).collect();
        let mut holders = Vec::new();
        while let Some((region, start, scope_length)) = pending.pop() {
            if !are_unique {
                self.next = start;
            }
            self.leave_scopes(scope_length);
            if let Some(hook) = ir.region_op(region).and_then(|op| plans.get(ir.op_name(op)).argument_names) {
                hook.0(ir, region, self);
            }
            for (block, position) in ir.blocks(region).zip(0..) {
                self.number_block(ir, plans, block, position, &mut holders);
            }
            for op in holders.drain(..) {
                let traits = plans.get(ir.op_name(op)).info.traits;
                if !are_unique && self.scope.is_empty() && traits.contains(Traits::ISOLATED_FROM_ABOVE) {
                    self.postponed.insert(op, self.next);
                } else {
                    pending.extend(ir.loaded_regions(op).iter().map(|region| (*region, self.next, self.scope.len())));
                }
            }
        }
    }

    fn leave_scopes(&mut self, scope_length: usize) {
        // Emptying a table takes time in proportion to its room, and not to what it holds.
        if scope_length == 0 && self.scope.len() * 16 > self.taken.capacity() {
            self.scope.clear();
            return self.taken.clear();
        }
        for name in self.scope.drain(scope_length..) {
            if let Ok(entry) = self.taken.find_entry(name.1, |other| *other == name) {
                entry.remove();
            }
        }
    }

    /// Adds the ops that have regions to `holders`.
    fn number_block(&mut self, ir: &Ir, plans: &mut Plans<'_>, block: Block, position: u32, holders: &mut Vec<Op>) {
        self.blocks[block] = position + 1;
        for &argument in ir.arguments(block) {
            if self.labels[argument] == Label::UNKNOWN {
                self.labels[argument] = if position == 0 { self.next_argument() } else { self.next_number() };
            }
        }
        for op in ir.block_ops(block) {
            self.number_results(ir, plans, op);
            if ir.region_count(op) > 0 {
                holders.push(op);
            }
        }
    }

    #[inline(always)]
    fn number_results(&mut self, ir: &Ir, plans: &mut Plans<'_>, op: Op) {
        let results = ir.results(op);
        let Some(first) = results.get(0) else { return };
        if let Some(hook) = plans.get(ir.op_name(op)).value_names {
            hook.0(ir, op, self);
        }
        let label = &mut self.labels[first];
        if *label == Label::UNKNOWN {
            *label = self.texts.number(count(&mut self.next.values));
        }
        if results.len() > 1 {
            self.number_groups(results);
        }
    }

    /// Names each result that has no name after the last one that has: `%0#0`, `%0#1`.
    fn number_groups(&mut self, mut results: Span<Value>) {
        let mut stem = Vec::new();
        while let Some(head) = results.next() {
            let followers = results.take_while(|result| self.labels[*result] == Label::UNKNOWN).count();
            if followers > 0 {
                stem.clear();
                self.write_use(head, &mut stem);
                for (position, member) in [head].into_iter().chain(results.by_ref().take(followers)).enumerate() {
                    self.texts.bytes.extend_from_slice(&stem);
                    self.texts.push_number("#", position);
                    self.labels[member] = self.texts.finish();
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn write_use(&self, value: Value, out: &mut Vec<u8>) {
        self.texts.write(self.labels[value], out);
    }

    /// What stands before an op's `=`, such as `%low, %rest:2`.
    pub(super) fn write_definitions(&self, mut results: Span<Value>, out: &mut Vec<u8>) {
        let is_follower = |result: &Value| {
            self.texts.read(self.labels[*result], |text| text.contains(&b'#') && !text.ends_with(b"#0"))
        };
        while let Some(head) = results.next() {
            self.write_use(head, out);
            let followers = results.take_while(is_follower).count();
            if followers > 0 {
                out.truncate(out.len() - "#0".len());
                out.push(b':');
                out.extend_from_slice(itoa::Buffer::new().format(followers + 1).as_bytes());
                results = results.slice(followers..results.len());
            }
            if !results.is_empty() {
                out.extend_from_slice(b", ");
            }
        }
    }

    /// The position of `block` in its region, if that is numbered.
    pub(super) fn block_number(&self, block: Block) -> Option<u32> {
        self.blocks[block].checked_sub(1)
    }
}
