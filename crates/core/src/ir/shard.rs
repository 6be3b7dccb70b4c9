//! Splitting one arena between threads.
//!
//! Parsers call [`Ir::start_segment`] between neighbouring functions, so that runs of them lie on pages of their
//! own. To edit in parallel, those pages move into separate `Ir`s and back. No record is copied, no id changes,
//! and a thread cannot reach a page that it does not own.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::pages::PAGE;
use super::table::{page_of, pages_of};
use super::{Block, Id, Ir, Op, Result, Span, Use, Value, interrupt, threads};

/// Ops in a segment before the next may start: large enough that half-empty pages waste about 2%.
const SEGMENT_OPS: usize = 8192;

// The tables, in the order of `Ir::page_counts`.
const OPS: usize = 0;
const STRUCTURES: usize = 1;
const REGIONS: usize = 2;
const BLOCKS: usize = 3;
const VALUES: usize = 4;
const USES: usize = 5;
const TABLES: usize = 6;

const RECENT: usize = 4;

/// The pages of each table that an op, its contents and the values that they use lie on.
#[derive(Default)]
struct Footprint {
    /// A table, and a page of it.
    pages: Vec<(u32, u32)>,
    /// Some pages that are listed already, each plus one.
    recent: [[u32; RECENT]; TABLES],
    op_count: usize,
    value_count: usize,
    use_count: usize,
}

/// Spans that lie end to end, as those of neighbouring ops mostly do. One long span is quicker to go through.
struct Stretch<I>(Span<I>);

impl<I: Id> Stretch<I> {
    /// Adds `next`. If that lies elsewhere, starts again from it and returns what there was.
    #[inline(always)]
    fn extend(&mut self, next: Span<I>) -> Option<Span<I>> {
        if next.is_empty() | (next.start == self.0.end) {
            self.0.end += next.end - next.start;
            return None;
        }
        Some(std::mem::replace(&mut self.0, next))
    }
}

impl Footprint {
    #[inline(always)]
    fn add(&mut self, table: usize, pages: impl IntoIterator<Item = usize>) {
        for page in pages {
            let recent = &mut self.recent[table][page % RECENT];
            if std::mem::replace(recent, page as u32 + 1) != page as u32 + 1 {
                self.pages.push((table as u32, page as u32));
            }
        }
    }

    fn add_values(&mut self, values: Span<Value>) {
        self.value_count += values.len();
        self.add(VALUES, pages_of(values));
    }
}

/// Two threads must not write to one cache line.
#[repr(align(128))]
struct Shard(Ir);

/// Where a root stood, while its shard sees it as an op in no block.
type Links = (Option<Block>, Option<Op>, Option<Op>);

impl Ir {
    /// Says that what is created from now on is independent of what came before. It takes effect only after enough
    /// ops, so it can be called before each op of a symbol table.
    #[inline]
    pub fn start_segment(&mut self) {
        if self.ops_in_segment >= SEGMENT_OPS {
            self.force_segment();
        }
    }

    /// [`Ir::start_segment`], however few ops the last one has.
    pub fn force_segment(&mut self) {
        self.ops_in_segment = 0;
        self.ops.close_page();
        self.structures.close_page();
        self.regions.close_page();
        self.blocks.close_page();
        self.values.close_page();
        self.uses.close_page();
    }

    /// Whether the module has enough ops to pay for starting threads.
    pub fn is_worth_splitting(&self) -> bool {
        self.ops.page_count() * PAGE > 2 * SEGMENT_OPS
    }

    /// No fewer than the module has values.
    pub fn value_capacity(&self) -> usize {
        self.values.capacity()
    }

    /// An empty arena that shares this one's interner and id space, for another thread to build in.
    pub fn fork(&self) -> Self {
        let mut fork = Self::with_definitions(self.definitions().clone(), self.interner().clone());
        fork.ops = self.ops.fork();
        fork.structures = self.structures.fork();
        fork.regions = self.regions.fork();
        fork.blocks = self.blocks.fork();
        fork.values = self.values.fork();
        fork.uses = self.uses.fork();
        fork.log.depth = self.log.depth.min(1);
        (fork.log.edits, fork.log.forked_at) = (self.log.edits, Some(self.log.edits));
        fork.garbage.identity = self.garbage.identity.clone();
        fork
    }

    pub(super) fn is_fork(&self) -> bool {
        self.log.forked_at.is_some()
    }

    /// Takes over everything in a fork of this arena, under the same ids.
    pub fn join(&mut self, fork: Self) {
        self.ops.join(fork.ops);
        self.structures.join(fork.structures);
        self.regions.join(fork.regions);
        self.blocks.join(fork.blocks);
        self.values.join(fork.values);
        self.uses.join(fork.uses);
        self.given_names.values.join(fork.given_names.values);
        self.given_names.blocks.join(fork.given_names.blocks);
        self.log.edits += fork.log.edits - fork.log.forked_at.unwrap_or(0);
        if self.has_open_savepoint() {
            self.log.changes.extend(fork.log.changes);
        }
    }

    /// Runs `edit` on each of `roots`, on up to `threads` threads where their storage allows it. Each thread gets a
    /// state of its own from `new_state`.
    ///
    /// The roots are loaded, and none lies inside another. `edit` keeps to its root and the ops inside: it does not
    /// move or erase the root, and may find that it has no parent.
    pub fn edit_in_parallel<S>(
        &mut self,
        roots: &[Op],
        threads: usize,
        new_state: impl Fn() -> S + Sync,
        edit: impl Fn(&mut S, &mut Self, Op) -> Result<()> + Sync,
    ) -> Result<()> {
        let edit_all = |state: &mut S, ir: &mut Self, roots: &[Op]| {
            roots.iter().try_for_each(|root| interrupt::poll().and_then(|()| edit(state, ir, *root)))
        };
        let is_large = self.is_worth_splitting();
        let plan = if threads > 1 && roots.len() > 1 && is_large { self.plan_shards(roots, threads)? } else { None };
        let Some(plan) = plan else { return edit_all(&mut new_state(), self, roots) };

        let links: Vec<Links> = roots.iter().map(|root| self.swap_links(*root, (None, None, None))).collect();
        let mut shards = self.split(&plan);
        // The pages must come home even if an edit panics.
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let jobs = shards.iter_mut().zip(&plan.roots);
            threads::map(jobs, threads, new_state, |state, (Shard(ir), roots)| edit_all(state, ir, roots))
        }));
        shards.into_iter().for_each(|shard| self.join(shard.0));
        for (root, links) in roots.iter().zip(links) {
            self.swap_links(*root, links);
        }
        outcome.unwrap_or_else(|panic| resume_unwind(panic)).map(drop)
    }

    fn swap_links(&mut self, op: Op, links: Links) -> Links {
        let data = &mut self.ops[op];
        let old = (data.parent, data.previous, data.next);
        (data.parent, data.previous, data.next) = links;
        old
    }

    fn page_counts(&self) -> [usize; TABLES] {
        [
            self.ops.page_count(),
            self.structures.page_count(),
            self.regions.page_count(),
            self.blocks.page_count(),
            self.values.page_count(),
            self.uses.page_count(),
        ]
    }

    #[inline(never)]
    fn footprint(&self, root: Op) -> Footprint {
        let (mut footprint, mut unvisited) = (Footprint::default(), Vec::new());
        self.add_ops(&mut footprint, [root], &mut unvisited);
        while let Some(block) = unvisited.pop() {
            footprint.add(BLOCKS, [page_of(block)]);
            self.values_of_block(block).for_each(|value| footprint.add_values(Span::single(value)));
            self.add_ops(&mut footprint, self.block_ops(block), &mut unvisited);
        }
        footprint
    }

    /// Leaves their blocks in `unvisited`.
    fn add_ops(&self, footprint: &mut Footprint, ops: impl IntoIterator<Item = Op>, unvisited: &mut Vec<Block>) {
        let (mut results, mut operands) = (Stretch(Span::EMPTY), Stretch(Span::EMPTY));
        for op in ops {
            let data = &self.ops[op];
            footprint.op_count += 1;
            footprint.add(OPS, [page_of(op)]);
            results.extend(data.results).inspect(|values| footprint.add_values(*values));
            operands.extend(data.operands).inspect(|uses| self.add_uses(footprint, *uses));
            let Some(structure) = data.structure else { continue };
            footprint.add(STRUCTURES, [page_of(structure)]);
            self.add_uses(footprint, self.successor_uses(op));
            for &region in self.regions(op) {
                footprint.add(REGIONS, [page_of(region)]);
                unvisited.extend(self.blocks(region));
            }
        }
        footprint.add_values(results.0);
        self.add_uses(footprint, operands.0);
    }

    fn add_uses(&self, footprint: &mut Footprint, uses: Span<Use>) {
        footprint.use_count += uses.len();
        footprint.add(USES, pages_of(uses));
        self.uses.records(uses).for_each(|data| footprint.add(VALUES, [page_of(data.value)]));
    }

    fn values_of_block(&self, block: Block) -> impl Iterator<Item = Value> {
        self.arguments(block).iter().copied().chain(self.blocks[block].label)
    }

    /// Whether no use or branch crosses the border of `root`.
    fn is_closed(&self, root: Op) -> bool {
        let mut uses_to_account_for = 0isize;
        for op in self.walk(root) {
            let blocks = self.regions(op).iter().flat_map(|region| self.blocks(*region));
            let values = self.results(op).chain(blocks.flat_map(|block| self.values_of_block(block)));
            uses_to_account_for += values.map(|value| self.uses(value).count()).sum::<usize>() as isize;
            for operand in self.operand_uses(op).chain(self.successor_uses(op)) {
                let value = self.used_value(operand);
                if !(op != root && self.value_block(value) == self.op_block(op) || self.is_defined_inside(value, root))
                {
                    return false;
                }
                uses_to_account_for -= 1;
            }
        }
        uses_to_account_for == 0
    }

    /// Groups the roots that share pages, and deals the groups out. `None` if they all hang together, or if a use leads
    /// from one of them to the rest of the module.
    fn plan_shards(&self, roots: &[Op], threads: usize) -> Result<Option<ShardPlan>> {
        let footprints = threads::map(roots, threads, || (), |(), root| Ok(self.footprint(*root)))?;
        // Mostly the rest has no values and no uses at all.
        let is_rest_bare = footprints.iter().map(|it| it.value_count).sum::<usize>() == self.values.in_use()
            && footprints.iter().map(|it| it.use_count).sum::<usize>() == self.uses.in_use();
        if !is_rest_bare && threads::map(roots, threads, || (), |(), root| Ok(self.is_closed(*root)))?.contains(&false)
        {
            return Ok(None);
        }

        let mut groups = Groups((0..roots.len() as u32).collect());
        let mut page_owners = self.page_counts().map(|count| vec![None; count]);
        for (footprint, root) in footprints.iter().zip(0..) {
            for &(table, page) in &footprint.pages {
                groups.unite(*page_owners[table as usize][page as usize].get_or_insert(root), root);
            }
        }

        let mut remaining: usize = footprints.iter().map(|footprint| footprint.op_count).sum();
        let (mut shard_roots, mut shard_of_root, mut room) = (Vec::<Vec<Op>>::new(), Vec::<u32>::new(), 0usize);
        for (position, (root, footprint)) in roots.iter().zip(&footprints).enumerate() {
            let leader = groups.leader(position as u32) as usize;
            if leader == position && room == 0 {
                shard_roots.push(Vec::new());
                room = threads::next_share(remaining, threads).max(SEGMENT_OPS / 2);
            }
            let shard = if leader == position { shard_roots.len() as u32 - 1 } else { shard_of_root[leader] };
            shard_of_root.push(shard);
            shard_roots[shard as usize].push(*root);
            (room, remaining) = (room.saturating_sub(footprint.op_count), remaining - footprint.op_count);
        }
        page_owners.iter_mut().flatten().flatten().for_each(|owner| *owner = shard_of_root[*owner as usize]);
        Ok((shard_roots.len() > 1).then_some(ShardPlan { roots: shard_roots, page_owners }))
    }

    fn split(&mut self, plan: &ShardPlan) -> Vec<Shard> {
        let mut shards: Vec<_> = plan.roots.iter().map(|_| Shard(self.fork())).collect();
        let [ops, structures, regions, blocks, values, uses] = &plan.page_owners;
        self.ops.lend(ops, shards.iter_mut().map(|Shard(shard)| &mut shard.ops));
        self.structures.lend(structures, shards.iter_mut().map(|Shard(shard)| &mut shard.structures));
        self.regions.lend(regions, shards.iter_mut().map(|Shard(shard)| &mut shard.regions));
        self.blocks.lend(blocks, shards.iter_mut().map(|Shard(shard)| &mut shard.blocks));
        self.values.lend(values, shards.iter_mut().map(|Shard(shard)| &mut shard.values));
        self.uses.lend(uses, shards.iter_mut().map(|Shard(shard)| &mut shard.uses));
        self.given_names.values.lend(values, shards.iter_mut().map(|Shard(shard)| &mut shard.given_names.values));
        self.given_names.blocks.lend(blocks, shards.iter_mut().map(|Shard(shard)| &mut shard.given_names.blocks));
        shards
    }
}

struct ShardPlan {
    roots: Vec<Vec<Op>>,
    /// For each table and page, the shard that gets it.
    page_owners: [Vec<Option<u32>>; TABLES],
}

/// Disjoint sets of roots, each led by its first.
struct Groups(Vec<u32>);

impl Groups {
    fn leader(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let grandparent = self.0[self.0[member as usize] as usize];
            self.0[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    fn unite(&mut self, first: u32, second: u32) {
        let (first, second) = (self.leader(first), self.leader(second));
        self.0[first.max(second) as usize] = first.min(second);
    }
}
