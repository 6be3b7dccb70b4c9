//! How control and values pass into, between and out of the regions of an op.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::ir::{HashMap, Ir, Op, Region, Result, Span, Traits, Use, Value};
use crate::rewrite::Constants;
use crate::schema::OpView;

/// Where control may go: into a region of the op, or back to the op.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionSuccessor {
    /// `None` for the op itself, which then ends.
    pub region: Option<Region>,
    /// The positions of the values that are given there: arguments of the entry block, or results of the op.
    pub inputs: Range<usize>,
}

pub type RegionSuccessors = SmallVec<[RegionSuccessor; 2]>;

impl RegionSuccessor {
    /// The end of `op`, with all its results.
    pub fn results(ir: &Ir, op: Op) -> Self {
        Self { region: None, inputs: 0..ir.results(op).len() }
    }

    /// The start of `region`, with its arguments but for the first `skipped`.
    pub fn arguments(ir: &Ir, region: Region, skipped: usize) -> Self {
        let count = ir.entry_block(region).map_or(0, |entry| ir.arguments(entry).len());
        Self { region: Some(region), inputs: skipped.min(count)..count }
    }

    /// Running an empty region ends `op`.
    fn running(ir: &Ir, op: Op, region: Region) -> Self {
        if ir.entry_block(region).is_some() { Self::arguments(ir, region, 0) } else { Self::results(ir, op) }
    }

    pub fn input_values(&self, ir: &Ir, op: Op) -> SmallVec<[Value; 4]> {
        match self.region.map(|region| ir.entry_block(region)) {
            None => ir.results(op).slice(self.inputs.clone()).collect(),
            Some(Some(entry)) => SmallVec::from_slice(&ir.arguments(entry)[self.inputs.clone()]),
            Some(None) => SmallVec::new(),
        }
    }
}

/// A native [`RegionBranchOpInterface`]. By default the op runs one of its regions, which gives the results.
///
/// The op has the operands and regions of its schema. Its blocks may be halfway through a conversion.
pub trait RegionBranchOp: OpView {
    /// Where control may go from the end of the region `from`, or from the start of the op.
    fn successor_regions(self, ir: &Ir, from: Option<Region>) -> RegionSuccessors {
        let op = self.into();
        match from {
            Some(_) => smallvec![RegionSuccessor::results(ir, op)],
            None => ir.regions(op).iter().map(|region| RegionSuccessor::running(ir, op, *region)).collect(),
        }
    }

    /// The positions of the operands that become the inputs of whichever successor comes first.
    fn entry_operands(self, _: &Ir) -> Range<usize> {
        0..0
    }

    /// The region that runs first, if constant operands decide that.
    fn known_entry_region(self, _: &Ir, _: Constants<'_>) -> Option<Region> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct RegionBranchOpInterface {
    /// See [`RegionBranchOp::successor_regions`].
    pub successor_regions: fn(&Ir, Op, Option<Region>) -> Result<RegionSuccessors>,
    /// The successors of the op's start that its constant operands leave possible.
    pub entry_successor_regions: fn(&Ir, Op, Constants<'_>) -> Result<RegionSuccessors>,
    /// The positions of the operands that the op passes when it starts with this region, or with none.
    pub entry_operands: fn(&Ir, Op, Option<Region>) -> Result<Range<usize>>,
    pub is_native: bool,
}

/// On a terminator: the positions of the operands that it passes on. One that is `RETURN_LIKE` passes all.
#[derive(Clone, Copy)]
pub struct RegionBranchTerminatorOpInterface {
    pub forwarded_operands: fn(&Ir, Op) -> Result<Range<usize>>,
    pub is_native: bool,
}

/// A step of control, with an operand for each input of the successor.
#[derive(Clone)]
pub struct RegionEdge {
    /// The op itself, or one of its terminators.
    pub source: Op,
    pub operands: Span<Use>,
    pub successor: RegionSuccessor,
}

impl RegionBranchOpInterface {
    pub fn of<V: RegionBranchOp>() -> Self {
        Self {
            successor_regions: |ir, op, from| Ok(V::new_unchecked(op).successor_regions(ir, from)),
            entry_successor_regions: |ir, op, constants| {
                Ok(match V::new_unchecked(op).known_entry_region(ir, constants) {
                    Some(region) => smallvec![RegionSuccessor::running(ir, op, region)],
                    None => V::new_unchecked(op).successor_regions(ir, None),
                })
            },
            entry_operands: |ir, op, _| Ok(V::new_unchecked(op).entry_operands(ir)),
            is_native: true,
        }
    }

    /// Every edge of `op`; `None` unless each input is simply the operand that some edge passes.
    pub fn edges(&self, ir: &Ir, op: Op) -> Result<Option<Vec<RegionEdge>>> {
        let mut edges = Vec::new();
        for successor in (self.successor_regions)(ir, op, None)? {
            let operands = ir.operand_uses(op).slice((self.entry_operands)(ir, op, successor.region)?);
            edges.push(RegionEdge { source: op, operands, successor });
        }
        for &region in ir.regions(op) {
            let successors = (self.successor_regions)(ir, op, Some(region))?;
            for source in ir.exits(region) {
                let operands = ir.operand_uses(source).slice(ir.forwarded_operands(source)?.unwrap_or_default());
                edges.extend(successors.iter().map(|it| RegionEdge { source, operands, successor: it.clone() }));
            }
        }
        let fits = |edge: &RegionEdge| {
            let inputs = edge.successor.input_values(ir, op).into_iter().map(|input| ir.type_of(input));
            edge.operands.map(|operand| ir.type_of(ir.used_value(operand))).eq(inputs)
        };
        // A value that one edge gives and another does not could be anything.
        let mut inputs = HashMap::new();
        let mut agrees = |it: &RegionSuccessor| *inputs.entry(it.region).or_insert(it.inputs.clone()) == it.inputs;
        let are_known = edges.iter().all(|edge| fits(edge) && (self.is_native || agrees(&edge.successor)));
        Ok(are_known.then_some(edges))
    }
}

impl Ir {
    /// The interface of `op`, if it has the operands and regions of its schema.
    pub fn region_branch(&self, op: Op) -> Option<RegionBranchOpInterface> {
        let interface = self.interface_of(self.op_name(op))?;
        (self.operand_ranges(op).is_some() && self.region_ranges(op).is_some()).then_some(interface)
    }

    /// The terminators by which control may leave `region`.
    pub fn exits(&self, region: Region) -> impl Iterator<Item = Op> {
        let terminators = self.blocks(region).filter_map(|block| self.last_op(block));
        terminators.filter(|op| self.successors(*op).len() == 0 || !self.op_info(*op).is_registered())
    }

    /// The positions of the operands that `terminator` passes out of its region; `None` if it does not say.
    pub fn forwarded_operands(&self, terminator: Op) -> Result<Option<Range<usize>>> {
        match self.interface_of::<RegionBranchTerminatorOpInterface>(self.op_name(terminator)) {
            Some(interface) => (interface.forwarded_operands)(self, terminator).map(Some),
            None => Ok(self.has_trait(terminator, Traits::RETURN_LIKE).then(|| 0..self.operand_uses(terminator).len())),
        }
    }
}
