//! `convert-scf-to-cf`: structured control flow becomes blocks and branches.
//!
//! Blocks are first split before each op, from the last op to the first, and outer ops are then lowered before inner
//! ones. So no op and no block moves more than twice.

use mlirite_core::ir::{
    Attr, AttrKind, Blob, Block, InsertPoint, Ir, NamedAttr, Op, Region, Result, Traits, Type, TypeKind,
};
use mlirite_core::rewrite::{PassRegistry, Rewriter};
use mlirite_core::schema::OpView;
use mlirite_core::verify::verify;

use super::to_sequential::replace_with_for_loops;
use super::trip_count::counter_may_wrap;
use super::{Values, block_of, terminator};
use crate::lowering::{Builder, Lowering, cannot_lower, fold_before_lowering, for_each_op, ops_inside};
use crate::ops::arith::{AddIOp, CmpIPredicate, IndexCastOp, MinUIOp, SubIOp};
use crate::ops::cf::{BranchOp, CondBranchOp, SwitchOp};
use crate::ops::func::FuncOp;
use crate::ops::scf::{ExecuteRegionOp, ForOp, ForallOp, IfOp, IndexSwitchOp, ParallelOp, ReduceOp, WhileOp, YieldOp};

pub fn register(registry: &mut PassRegistry) {
    registry.add("convert-scf-to-cf", "Replace structured control flow with branches", |options, _| {
        // In MLIR it picks one of two drivers, which give the same result.
        options.take_bool("allow-pattern-rollback")?;
        Ok(Box::new(Lowering(lower_all)))
    });
}

fn is_nest(ir: &Ir, op: Op) -> bool {
    ir.is_a(op, ParallelOp::NAME) || ir.is_a(op, ForallOp::NAME)
}

fn is_lowered(ir: &Ir, op: Op) -> bool {
    let names = [ForOp::NAME, IfOp::NAME, WhileOp::NAME, IndexSwitchOp::NAME, ExecuteRegionOp::NAME];
    ir.region_count(op) > 0 && (names.iter().any(|name| ir.is_a(op, name)) || is_nest(ir, op))
}

fn lower_all(rw: &mut Rewriter<'_>, root: Op) -> Result<()> {
    let ops = ops_inside(rw, root, is_lowered);
    let mut has_other_parents = false;
    for &op in &ops {
        if rw.behaviors.is_needed_by_ancestor(rw, op) {
            return Err(cannot_lower(rw, op, "an op around it needs it"));
        }
        let parent = rw.parent_op(op).expect("an op inside the root");
        let goes_too = |parent| parent != root && is_lowered(rw, parent);
        if goes_too(parent) || rw.is_a(parent, ReduceOp::NAME) && rw.parent_op(parent).is_some_and(goes_too) {
            continue;
        }
        if !rw.op_region(op).is_some_and(|region| may_have_several_blocks(rw, parent, region)) {
            let name = rw.op_name_text(parent);
            return Err(cannot_lower(rw, op, format_args!("the region of the '{name}' around it must stay one block")));
        }
        has_other_parents |= !rw.is_a(parent, FuncOp::NAME);
    }
    fold_before_lowering(rw, &ops)?;
    for_each_op(rw, ops, |rw, op| if is_nest(rw, op) { replace_with_for_loops(rw, op) } else { Ok(()) })?;

    let ops = ops_inside(rw, root, is_lowered);
    for_each_op(rw, ops.iter().rev().copied(), |rw, op| {
        rw.split_block_before(op);
        Ok(())
    })?;
    for_each_op(rw, ops, lower)?;
    // Only its verifier knows what else an op asks of its regions, and that of an unknown op may be a graph.
    if has_other_parents { verify(rw, root) } else { Ok(()) }
}

fn may_have_several_blocks(ir: &Ir, parent: Op, region: Region) -> bool {
    let Some((definition, ranges)) = ir.definition_of(parent).zip(ir.region_ranges(parent)) else { return true };
    let group = definition.regions.iter().zip(ranges).find(|(_, range)| range.contains(&ir.region_index(region)));
    !ir.op_info(parent).traits.intersects(Traits::SINGLE_BLOCK | Traits::GRAPH_REGIONS)
        && group.is_none_or(|(group, _)| group.max_blocks.is_none())
}

/// An op between the block that leads to it, which has no terminator yet, and the block that it starts.
#[derive(Clone, Copy)]
struct Site {
    op: Op,
    head: Block,
    tail: Block,
}

fn lower(rw: &mut Rewriter<'_>, op: Op) -> Result<()> {
    let tail = rw.op_block(op).expect("an op in a block");
    let site = Site { op, head: rw.previous_block(tail).expect("the block was split"), tail };
    let results = match rw.op_name_text(op) {
        ForOp::NAME => site.lower_for(rw, ForOp::new_unchecked(op)),
        IfOp::NAME => site.lower_if(rw, IfOp::new_unchecked(op)),
        WhileOp::NAME => site.lower_while(rw, WhileOp::new_unchecked(op)),
        IndexSwitchOp::NAME => site.lower_switch(rw, IndexSwitchOp::new_unchecked(op)),
        _ => site.lower_execute_region(rw, ExecuteRegionOp::new_unchecked(op)),
    }?;
    rw.replace_op(op, &results)
}

/// The op that ends a region which had one block before it was split.
fn exit_of(ir: &Ir, region: Region) -> Op {
    terminator(ir, ir.last_block(region).expect("a verified region has its block"))
}

/// Replaces a terminator with a branch that passes its operands to `target`.
fn branch_from(builder: &mut Builder<'_, '_>, exit: Op, target: Block) -> Result<Op> {
    let values: Values = builder.rw.operands(exit).collect();
    builder.point = InsertPoint::Before(exit);
    let branch = builder.branch(BranchOp::NAME, &[&values], &[target])?;
    builder.rw.erase_op(exit).map(|()| branch)
}

impl Site {
    /// A builder at the end of the head, with the op's location.
    fn builder<'r, 'a>(self, rw: &'r mut Rewriter<'a>) -> Builder<'r, 'a> {
        let location = rw.op_location(self.op);
        Builder::at_end(rw, self.head, location)
    }

    fn outer_region(self, ir: &Ir) -> Region {
        ir.block_region(self.tail).expect("a block in a region")
    }

    /// Moves the blocks of one of the op's regions to just before the tail, and gives the first.
    fn inline(self, ir: &mut Ir, region: Region) -> Block {
        let entry = block_of(ir, region);
        ir.move_blocks(region, self.outer_region(ir), Some(self.tail));
        entry
    }

    /// Gives `block` an argument for each result of the op.
    fn receive_results(self, ir: &mut Ir, block: Block) -> Values {
        ir.results(self.op).map(|result| ir.add_argument(block, ir.type_of(result), ir.op_location(self.op))).collect()
    }

    /// LLVM looks for a loop's annotations on the branch that repeats it.
    fn annotate(self, ir: &mut Ir, latch: Op) {
        let is_for_llvm = |entry: &NamedAttr| match ir.attr(entry.value) {
            AttrKind::Dialect { name, .. } => ir.name(name).dialect() == "llvm",
            AttrKind::Opaque { dialect, .. } => ir.bytes(dialect) == b"llvm",
            _ => false,
        };
        let entries = ir.as_dictionary(ir.op_attributes(self.op)).unwrap_or_default();
        let kept: Vec<NamedAttr> = entries.iter().copied().filter(is_for_llvm).collect();
        if !kept.is_empty() {
            ir.set_attributes(latch, ir.dictionary_attr(&kept));
        }
    }

    fn lower_for(self, rw: &mut Rewriter<'_>, op: ForOp) -> Result<Values> {
        let (lower, upper, step, is_signed) =
            (op.lower_bound(rw), op.upper_bound(rw), op.step(rw), !op.unsigned_cmp(rw));
        let (region, inits, may_wrap) =
            (op.region(rw), op.init_args(rw), counter_may_wrap(rw, [lower, upper, step], is_signed));
        let exit = exit_of(rw, region);
        // The entry keeps its arguments and tests the counter, and a new block takes its ops.
        let (test, body) = (self.inline(rw, region), rw.create_block());
        let (outer, next) = (self.outer_region(rw), rw.next_block(test));
        rw.move_block(body, outer, next);
        if let Some(first) = rw.first_op(test) {
            rw.move_ops_from(first, InsertPoint::End(body));
        }
        let (counter, results) = (rw.arguments(test)[0], rw.arguments(test)[1..].into());

        let mut builder = self.builder(rw);
        builder.branch(BranchOp::NAME, &[&[&[lower], &inits[..]].concat()], &[test])?;
        builder.point = InsertPoint::End(test);
        let goes_on =
            builder.compare(if is_signed { CmpIPredicate::Slt } else { CmpIPredicate::Ult }, counter, upper)?;
        builder.branch(CondBranchOp::NAME, &[&[goes_on]], &[body, self.tail])?;

        builder.point = InsertPoint::Before(exit);
        let mut increment = step;
        if may_wrap {
            // The last step ends at the upper bound. Their distance is exact as an unsigned number.
            let distance = builder.binary(SubIOp::NAME, upper, counter)?;
            increment = builder.binary(MinUIOp::NAME, step, distance)?;
        }
        let next = builder.binary(AddIOp::NAME, counter, increment)?;
        let passed: Values = std::iter::once(next).chain(builder.rw.operands(exit)).collect();
        let latch = builder.branch(BranchOp::NAME, &[&passed], &[test])?;
        self.annotate(rw, latch);
        rw.erase_op(exit).map(|()| results)
    }

    fn lower_if(self, rw: &mut Rewriter<'_>, op: IfOp) -> Result<Values> {
        let join = if rw.results(*op).is_empty() { self.tail } else { rw.create_block() };
        let (results, mut targets) = (self.receive_results(rw, join), [join; 2]);
        for (target, region) in targets.iter_mut().zip([op.then_region(rw), op.else_region(rw)]) {
            if rw.entry_block(region).is_some() {
                let exit = exit_of(rw, region);
                branch_from(&mut self.builder(rw), exit, join)?;
                *target = self.inline(rw, region);
            }
        }
        let (condition, outer, mut builder) = (op.condition(rw), self.outer_region(rw), self.builder(rw));
        builder.branch(CondBranchOp::NAME, &[&[condition]], &targets)?;
        if join != self.tail {
            builder.rw.move_block(join, outer, Some(self.tail));
            builder.point = InsertPoint::End(join);
            builder.branch(BranchOp::NAME, &[], &[self.tail])?;
        }
        Ok(results)
    }

    fn lower_while(self, rw: &mut Rewriter<'_>, op: WhileOp) -> Result<Values> {
        let (before, after, inits) = (op.before(rw), op.after(rw), op.inits(rw));
        let (condition, repeat) = (exit_of(rw, before), exit_of(rw, after));
        let only_forwards = rw.single_block(after).is_some_and(|block| {
            rw.only_op(block).is_some() && rw.operands(repeat).eq(rw.arguments(block).iter().copied())
        });
        let test = self.inline(rw, before);
        let body = if only_forwards { test } else { self.inline(rw, after) };
        self.builder(rw).branch(BranchOp::NAME, &[&inits], &[test])?;

        let operands: Values = rw.operands(condition).collect();
        let (goes_on, passed) = operands.split_at(1);
        let mut latch =
            Builder::before(rw, condition).branch(CondBranchOp::NAME, &[goes_on, passed], &[body, self.tail])?;
        rw.erase_op(condition)?;
        if !only_forwards {
            latch = branch_from(&mut Builder::before(rw, repeat), repeat, test)?;
        }
        self.annotate(rw, latch);
        Ok(passed.into())
    }

    fn lower_switch(self, rw: &mut Rewriter<'_>, op: IndexSwitchOp) -> Result<Values> {
        let (results, mut targets) = (self.receive_results(rw, self.tail), Vec::new());
        for region in op.case_regions(rw).into_iter().chain([op.default_region(rw)]) {
            let exit = exit_of(rw, region);
            branch_from(&mut Builder::before(rw, exit), exit, self.tail)?;
            targets.push(self.inline(rw, region));
        }
        targets.rotate_right(1);
        let (index, cases) = (op.arg(rw), op.cases(rw));
        let mut builder = self.builder(rw);
        // MLIR casts to i32, which takes an index with high bits for one of the cases.
        let cast = builder.op(IndexCastOp::NAME, &[index], &[Type::I64])?;
        let flag = builder.rw.result(cast, 0);
        let switch = builder.branch(SwitchOp::NAME, &[&[flag]], &targets)?;
        rw.ir.set_property(
            switch,
            SwitchOp::CASE_OPERAND_SEGMENTS,
            Some(rw.ir.i32_array_attr(&vec![0; cases.len()])),
        )?;
        rw.ir.set_property(switch, SwitchOp::CASE_VALUES, case_values(rw.ir, &cases)).map(|()| results)
    }

    fn lower_execute_region(self, rw: &mut Rewriter<'_>, op: ExecuteRegionOp) -> Result<Values> {
        let region = op.region(rw);
        let exits = rw.blocks(region).filter_map(|block| rw.last_op(block)).filter(|it| rw.is_a(*it, YieldOp::NAME));
        for exit in exits.collect::<Vec<_>>() {
            branch_from(&mut self.builder(rw), exit, self.tail)?;
        }
        let entry = self.inline(rw, region);
        self.builder(rw).branch(BranchOp::NAME, &[], &[entry])?;
        Ok(self.receive_results(rw, self.tail))
    }
}

fn case_values(ir: &Ir, cases: &[i64]) -> Option<Attr> {
    if cases.is_empty() {
        return None;
    }
    let ty = ir.intern_type(TypeKind::Vector { shape: &[cases.len() as i64], scalable: &[false], element: Type::I64 });
    ir.dense_attr(ty, Blob::new(cases.iter().flat_map(|case| case.to_le_bytes()).collect::<Vec<_>>()))
}
