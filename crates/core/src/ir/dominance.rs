//! Which blocks, ops and values come before which on every path.

use super::{Block, HashMap, Ir, Op, Region, Traits, Value, ValueOwner};

/// The dominator tree of the blocks of one region that its entry reaches. Built in O(e log n); queries are O(1).
#[derive(Clone, Debug, Default)]
pub struct DominatorTree {
    /// Each block's position in `nodes`, which is a depth-first order of the control-flow graph.
    numbers: HashMap<Block, usize>,
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    block: Block,
    dominator: usize,
    children: Vec<Block>,
    /// The positions of this node's subtree in a pre-order of the tree.
    start: usize,
    size: usize,
}

/// The forest of Lengauer and Tarjan's algorithm, over depth-first numbers.
struct Forest {
    ancestor: Vec<Option<usize>>,
    best: Vec<usize>,
    semi: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the lowest semidominator on the way from `node` up to, and without, its root.
    fn lowest(&mut self, node: usize) -> usize {
        let mut top = node;
        while let Some(above) = self.ancestor[top].filter(|above| self.ancestor[*above].is_some()) {
            self.path.push(top);
            top = above;
        }
        while let Some(below) = self.path.pop() {
            if self.semi[self.best[top]] < self.semi[self.best[below]] {
                self.best[below] = self.best[top];
            }
            self.ancestor[below] = self.ancestor[top];
            top = below;
        }
        self.best[node]
    }
}

impl DominatorTree {
    pub fn new(ir: &Ir, region: Region) -> Self {
        let mut tree = Self::default();
        let mut pending: Vec<(Block, usize)> = ir.entry_block(region).map(|entry| (entry, 0)).into_iter().collect();
        while let Some((block, parent)) = pending.pop() {
            let number = tree.nodes.len();
            if ir.block_region(block) == Some(region) && tree.numbers.try_insert(block, number).is_ok() {
                tree.nodes.push(Node { block, dominator: parent, children: Vec::new(), start: 0, size: 1 });
                pending.extend(ir.block_successors(block).rev().map(|successor| (successor, number)));
            }
        }
        tree.find_dominators(ir);
        tree.number_subtrees();
        tree
    }

    /// Turns each node's parent in the depth-first tree into its immediate dominator.
    fn find_dominators(&mut self, ir: &Ir) {
        let count = self.nodes.len();
        let identity = || (0..count).collect();
        let mut forest = Forest { ancestor: vec![None; count], best: identity(), semi: identity(), path: Vec::new() };
        let mut waiting = vec![Vec::new(); count];
        for node in (1..count).rev() {
            for from in ir.predecessors(self.nodes[node].block).filter_map(|block| self.numbers.get(&block)) {
                let lowest = forest.lowest(*from);
                forest.semi[node] = forest.semi[node].min(forest.semi[lowest]);
            }
            let parent = self.nodes[node].dominator;
            forest.semi[node] = forest.semi[node].min(parent);
            waiting[forest.semi[node]].push(node);
            forest.ancestor[node] = Some(parent);
            for other in std::mem::take(&mut waiting[parent]) {
                let lowest = forest.lowest(other);
                self.nodes[other].dominator = if forest.semi[lowest] < forest.semi[other] { lowest } else { parent };
            }
        }
        for node in 1..count {
            let dominator = self.nodes[node].dominator;
            if dominator != forest.semi[node] {
                self.nodes[node].dominator = self.nodes[dominator].dominator;
            }
        }
    }

    /// A dominator has a lower number than the nodes below it, so two sweeps do the work of a traversal.
    fn number_subtrees(&mut self) {
        for node in (1..self.nodes.len()).rev() {
            let Node { dominator, size, .. } = self.nodes[node];
            self.nodes[dominator].size += size;
        }
        let mut next_start = vec![1; self.nodes.len()];
        for node in 1..self.nodes.len() {
            let Node { block, dominator, size, .. } = self.nodes[node];
            self.nodes[node].start = next_start[dominator];
            next_start[node] = next_start[dominator] + 1;
            next_start[dominator] += size;
            self.nodes[dominator].children.push(block);
        }
    }

    fn node(&self, block: Block) -> Option<&Node> {
        self.numbers.get(&block).map(|number| &self.nodes[*number])
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.numbers.contains_key(&block)
    }

    /// A block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let Some(below) = self.node(below) else { return true };
        self.node(above).is_some_and(|above| (above.start..above.start + above.size).contains(&below.start))
    }

    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        self.node(block).map(|node| self.nodes[node.dominator].block).filter(|dominator| *dominator != block)
    }

    /// The blocks that `block` immediately dominates.
    pub fn children(&self, block: Block) -> &[Block] {
        self.node(block).map_or(&[], |node| &node.children)
    }
}

/// Dominance across nested regions, building each region's tree on first use, and again after its branches changed.
#[derive(Clone, Debug, Default)]
pub struct Dominance(HashMap<Region, (u64, DominatorTree)>);

impl Ir {
    /// Whether a value of `region` must be defined before it is used. As in MLIR, the single block of an
    /// unregistered op might be a graph.
    #[inline]
    pub fn has_ssa_dominance(&self, region: Region) -> bool {
        self.entry_block(region) != self.last_block(region)
            || self.region_op(region).is_none_or(|op| !self.op_info(op).might_have(Traits::GRAPH_REGIONS))
    }
}

impl Dominance {
    pub fn tree(&mut self, ir: &Ir, region: Region) -> &DominatorTree {
        // No two edits have one revision, so this also tells a region from an erased one that had its slot.
        let revision = ir.blocks_revision(region);
        let known = self.0.entry(region).or_insert_with(|| (revision, DominatorTree::new(ir, region)));
        if known.0 != revision {
            *known = (revision, DominatorTree::new(ir, region));
        }
        &known.1
    }

    /// Whether the entry of its region reaches `block`.
    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        let Some(region) = ir.block_region(block) else { return false };
        ir.entry_block(region) == Some(block) || self.tree(ir, region).is_reachable(block)
    }

    /// Whether `above` is `below`, holds it, or dominates the block of its own region that holds it.
    pub fn block_dominates(&mut self, ir: &Ir, above: Block, mut below: Block) -> bool {
        let Some(region) = ir.block_region(above) else { return above == below };
        while ir.block_region(below) != Some(region) {
            let Some(outer) = ir.block_op(below).and_then(|op| ir.op_block(op)) else { return false };
            below = outer;
        }
        above == below || self.tree(ir, region).dominates(above, below)
    }

    /// Whether `above` runs before `below` on every path, or holds it. In a graph region any op does.
    pub fn properly_dominates(&mut self, ir: &Ir, above: Op, below: Op) -> bool {
        (above != below && ir.is_within(below, above)) || self.precedes(ir, above, below)
    }

    /// Whether `user` may use `value`.
    #[inline]
    pub fn value_dominates(&mut self, ir: &Ir, value: Value, user: Op) -> bool {
        match ir.owner(value) {
            ValueOwner::Result(op, _) => self.precedes(ir, op, user),
            ValueOwner::Argument(block, _) => ir.op_block(user).is_some_and(|at| self.block_dominates(ir, block, at)),
            ValueOwner::Placeholder | ValueOwner::Erased => false,
        }
    }

    fn precedes(&mut self, ir: &Ir, above: Op, below: Op) -> bool {
        let Some(block) = ir.op_block(above) else { return false };
        let region = ir.block_region(block);
        let is_beside = |op: &Op| ir.op_block(*op) == Some(block) || (region.is_some() && ir.op_region(*op) == region);
        let Some(below) = ir.ancestors(below).find(is_beside) else { return false };
        match ir.op_block(below) {
            Some(other) if other != block => self.block_dominates(ir, block, other),
            _ => ir.is_before(above, below) || region.is_some_and(|region| !ir.has_ssa_dominance(region)),
        }
    }
}
