//! `scf.while`. Its first region ends in `scf.condition`, which passes values on to the second.

use std::iter::once;
use std::ops::Range;

use mlirite_core::ir::{Attr, Block, HashMap, HashSet, InsertPoint, Ir, Op, Region, Result, Value, ValueOwner};
use mlirite_core::rewrite::{
    Loop, LoopLikeOpInterface, RegionBranchOp, RegionBranchOpInterface, RegionBranchTerminatorOpInterface,
    RegionSuccessor, RegionSuccessors, Rewriter,
};
use mlirite_core::schema::{DialectDefinition, OpView};
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::assignments::{self, Assignments};
use mlirite_core::text::shared_syntax::bodies::{print_region, regions_of};
use smallvec::smallvec;

use super::edges::{Target, Types, check_edge, check_terminator};
use super::forwarding::patterns_after;
use super::{Values, block_of, terminator, types_of, yielded};
use crate::arith::build_constant;
use crate::hooks::Hooks;
use crate::ops::arith::CmpIOp;
use crate::ops::scf::{ConditionOp, IfOp, WhileOp, YieldOp};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<WhileOp>()
        .syntax(parse, print)
        .verify(verify)
        .verify_regions(verify_regions)
        .with(RegionBranchOpInterface::of::<WhileOp>())
        .with(LoopLikeOpInterface { parts, counts_in_any_integer: false })
        .patterns(&patterns_after::<WhileOp>(&[
            ("scf.while-condition-holds", condition_holds),
            ("scf.while-comparison-holds", comparison_holds),
            ("scf.while-align-arguments", align_arguments),
            ("scf.while-sink-if", sink_if),
        ]));
    dialect.hooks::<ConditionOp>().with(RegionBranchTerminatorOpInterface { forwarded_operands, is_native: true });
}

impl RegionBranchOp for WhileOp {
    fn successor_regions(self, ir: &Ir, from: Option<Region>) -> RegionSuccessors {
        if from == Some(self.before(ir)) {
            smallvec![RegionSuccessor::arguments(ir, self.after(ir), 0), RegionSuccessor::results(ir, *self)]
        } else {
            smallvec![RegionSuccessor::arguments(ir, self.before(ir), 0)]
        }
    }

    fn entry_operands(self, ir: &Ir) -> Range<usize> {
        self.inits_range(ir)
    }
}

/// It is also asked of an op that was not verified, and may lack its condition.
fn forwarded_operands(ir: &Ir, op: Op) -> Result<Range<usize>> {
    Ok(if ir.operand_uses(op).is_empty() { 0..0 } else { ConditionOp::new_unchecked(op).args_range(ir) })
}

fn parts(ir: &Ir, op: Op) -> Loop {
    let op = WhileOp::new_unchecked(op);
    let [before, after] = blocks(ir, op);
    let (inits, iter_args) = (op.inits(ir).to_vec(), ir.arguments(before).to_vec());
    Loop { inits, iter_args, yielded: yielded(ir, after).to_vec(), ..Loop::default() }
}

fn blocks(ir: &Ir, op: WhileOp) -> [Block; 2] {
    [op.before(ir), op.after(ir)].map(|region| block_of(ir, region))
}

fn condition_op(ir: &Ir, op: WhileOp) -> ConditionOp {
    ConditionOp::new_unchecked(terminator(ir, block_of(ir, op.before(ir))))
}

/// Each value that the condition passes on, with the argument of the second region that takes it.
fn passed_on(ir: &Ir, op: WhileOp) -> Vec<(Value, Value)> {
    condition_op(ir, op).args(ir).into_iter().zip(ir.arguments(block_of(ir, op.after(ir))).iter().copied()).collect()
}

/// `(%a = %b) : (types) -> types {...} do {...} attributes {...}`.
pub(crate) fn parse(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut carried = Assignments::default();
    if parser.at("(") {
        carried.parse(parser)?;
    }
    let position = parser.position();
    parser.expect(":")?;
    let (inputs, results) = parser.function_type()?;
    if inputs.len() != carried.initial.len() {
        let counts = format!("expected {} got {}", carried.initial.len(), inputs.len());
        return Err(parser.error(position, format_args!("expected as many input types as operands ({counts})")));
    }
    state.result_types.extend_from_slice(results);
    parser.resolve_all(&carried.initial, inputs, position, &mut state.operands)?;
    carried.set_types(inputs.iter().copied());
    state.regions.push(parser.region(&carried.arguments)?);
    parser.expect_keyword("do")?;
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict_with_keyword(state)
}

pub(crate) fn print(printer: &mut Printer<'_>, op: Op) -> Result<()> {
    let ir = printer.ir;
    let ([before, after], carried) = regions_of(ir, op)?;
    assignments::print(printer, " ", carried, ir.operands(op));
    printer.text(" : ");
    printer.functional_type(ir.operand_types(op), ir.result_types(op));
    print_region(printer, before, true)?;
    printer.text(" do ");
    printer.region(after, RegionStyle::DEFAULT)?;
    printer.attr_dict_with_keyword(op, &[]);
    Ok(())
}

fn verify(ir: &Ir, op: WhileOp) -> Result<()> {
    check_terminator::<ConditionOp>(ir, *op, op.before(ir), "the 'before' region")?;
    check_terminator::<YieldOp>(ir, *op, op.after(ir), "the 'after' region").map(drop)
}

fn verify_regions(ir: &Ir, while_op: WhileOp) -> Result<()> {
    let (op, blocks, condition) = (*while_op, blocks(ir, while_op), condition_op(ir, while_op));
    let ([before, after], last) =
        (blocks.map(|it| ir.argument_types(it).collect::<Types>()), terminator(ir, blocks[1]));
    let passed = types_of(ir, &condition.args(ir));
    let list = |op| ir.operand_types(op).collect::<Types>();
    check_edge(ir, op, None, &list(op), Target::Region(0), &before)?;
    check_edge(ir, op, Some(*condition), &passed, Target::Parent, &ir.result_types(op).collect::<Types>())?;
    check_edge(ir, op, Some(*condition), &passed, Target::Region(1), &after)?;
    check_edge(ir, op, Some(last), &list(last), Target::Region(0), &before)
}

/// The condition is true whenever the second region runs.
fn condition_holds(rw: &mut Rewriter<'_>, op: WhileOp) -> Result<bool> {
    let condition = condition_op(rw, op).condition(rw);
    let mut copies = passed_on(rw, op);
    copies.retain(|(value, argument)| *value == condition && rw.is_used(*argument));
    if copies.is_empty() {
        return Ok(false);
    }
    let constant = build_constant(rw, rw.place_before(*op), Attr::TRUE)?;
    copies.into_iter().for_each(|(_, argument)| rw.replace_all_uses(argument, constant));
    Ok(true)
}

/// The second region need not repeat the comparison that let it run.
fn comparison_holds(rw: &mut Rewriter<'_>, op: WhileOp) -> Result<bool> {
    let Some(test) = rw.defining::<CmpIOp>(condition_op(rw, op).condition(rw)) else { return Ok(false) };
    let (mut known, mut seen) = (Vec::new(), HashSet::new());
    let sides = |compare: CmpIOp| [compare.lhs(rw), compare.rhs(rw)];
    for (value, argument) in passed_on(rw, op) {
        for side in (0..2).filter(|side| sides(test)[*side] == value) {
            let is_repeat = |it: &CmpIOp| sides(*it)[side] == argument && sides(*it)[1 - side] == sides(test)[1 - side];
            let compares = rw.users(argument).filter_map(|user| rw.cast::<CmpIOp>(user));
            let repeats = compares.filter(is_repeat).filter(|it| seen.insert(**it));
            known.extend(repeats.filter_map(|it| Some((*it, crate::arith::predicates_agree(rw, *test, *it)?))));
        }
    }
    for &(repeat, truth) in &known {
        let constant = build_constant(rw, rw.place_before(repeat), Attr::bool(truth))?;
        rw.replace_op(repeat, &[constant])?;
    }
    Ok(!known.is_empty())
}

/// If the condition passes on exactly the first region's arguments, it passes them in their order.
fn align_arguments(rw: &mut Rewriter<'_>, op: WhileOp) -> Result<bool> {
    let ([before, after], pairs) = (blocks(rw, op), passed_on(rw, op));
    let arguments = Values::from_slice(rw.arguments(before));
    let position = |value| match rw.owner(value) {
        ValueOwner::Argument(block, index) if block == before => Some(index),
        _ => None,
    };
    let Some(positions) = pairs.iter().map(|(value, _)| position(*value)).collect::<Option<Vec<usize>>>() else {
        return Ok(false);
    };
    if positions.len() != arguments.len()
        || positions.is_sorted()
        || positions.iter().collect::<HashSet<_>>().len() != positions.len()
    {
        return Ok(false);
    }

    let (condition, types) = (condition_op(rw, op), types_of(rw, &arguments));
    let operands: Values = once(condition.condition(rw)).chain(arguments.iter().copied()).collect();
    rw.set_operands(*condition, &operands);
    let location = rw.op_location(*op);
    let aligned: Values = types.iter().map(|ty| rw.add_argument(after, *ty, location)).collect();
    pairs.iter().zip(&positions).for_each(|((_, old), position)| rw.replace_all_uses(*old, aligned[*position]));
    rw.retain_arguments(after, &vec![false; pairs.len()])?;
    let new = rw.rebuild_op(*op, &types);
    let results: Values = positions.iter().map(|position| rw.result(new, *position)).collect();
    rw.replace_with(*op, &results)
}

/// An `scf.if` on the loop's condition, just before it, runs its first side exactly when the second region runs.
fn sink_if(rw: &mut Rewriter<'_>, op: WhileOp) -> Result<bool> {
    let ([before, after], condition) = (blocks(rw, op), condition_op(rw, op));
    let is_on_condition = |it: &IfOp| it.condition(rw) == condition.condition(rw);
    let Some(branch) = rw.previous_op(*condition).and_then(|it| rw.cast::<IfOp>(it)).filter(is_on_condition) else {
        return Ok(false);
    };
    let else_block = rw.entry_block(branch.else_region(rw));
    if else_block.is_some_and(|block| rw.only_op(block).is_none()) {
        return Ok(false);
    }

    // What the first side uses from the first region has to be passed on too.
    let (then_block, mut passed_for) = (block_of(rw, branch.then_region(rw)), HashMap::new());
    let (pairs, mut operands): (_, Values) = (passed_on(rw, op), rw.operands(*condition).collect());
    for operand in rw.walk_region(branch.then_region(rw)).flat_map(|inner| rw.operand_uses(inner)).collect::<Vec<_>>() {
        let value = rw.used_value(operand);
        if rw.value_block(value) == Some(before) {
            let argument = *passed_for.entry(value).or_insert_with(|| {
                operands.push(value);
                rw.ir.add_argument(after, rw.ir.type_of(value), rw.ir.value_location(value))
            });
            rw.set_use(operand, argument);
        }
    }
    let else_values = else_block.map_or_else(Values::new, |block| yielded(rw, block));
    let then_values = rw.take_terminator(then_block)?;
    for (position, (value, argument)) in pairs.into_iter().enumerate() {
        if let ValueOwner::Result(owner, index) = rw.owner(value)
            && owner == *branch
        {
            operands[position + 1] = else_values[index];
            rw.replace_all_uses(argument, then_values[index]);
        }
    }
    rw.set_operands(*condition, &operands);
    rw.inline_block(then_block, InsertPoint::Start(after), &[])?;
    rw.erase_op(*branch)?;
    let new = rw.ir.rebuild_op(*op, &types_of(rw.ir, &operands[1..]));
    let results: Values = rw.results(new).take(rw.results(*op).len()).collect();
    rw.replace_with(*op, &results)
}
