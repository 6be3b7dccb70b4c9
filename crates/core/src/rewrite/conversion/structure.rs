//! The ops that only pass values along: functions, calls, returns, branches and region branches.
//!
//! Each is converted by its own types alone, and a terminator to fit where it sends its values. So the two ends of
//! an edge agree whichever is converted first, and whether by a pattern or here.

use super::UnrealizedCasts;
use super::groups::spread_attributes;
use super::types::{Stop, Types};
use crate::ir::{Block, HashSet, Ir, Name, Op, Result, Traits, Type};
use crate::rewrite::{
    FunctionConstant, LoopLikeOpInterface, RegionBranchOpInterface, RegionBranchTerminatorOpInterface, RegionSuccessor,
};
use crate::schema::SuccessorOperands;

const FUNCTION_TYPE: &str = "function_type";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Structure {
    Function,
    Call,
    /// A [`FunctionConstant`].
    FunctionValue,
    Branch,
    /// A terminator that leaves its region.
    Exit,
    RegionBranch,
    Module,
}

impl Structure {
    pub fn of(ir: &Ir, name: Name) -> Option<Self> {
        let info = ir.name(name);
        let has = |traits| info.traits.contains(traits);
        let is_usual = !has(Traits::CUSTOM_CALLING_CONVENTION);
        Some(match () {
            _ if !info.is_registered() => return None,
            _ if &*info.text == "builtin.module" => Self::Module,
            _ if has(Traits::FUNCTION_LIKE) && is_usual => Self::Function,
            _ if has(Traits::CALL_LIKE) && is_usual => Self::Call,
            _ if has(Traits::BRANCH_LIKE) && is_usual => Self::Branch,
            _ if has(Traits::RETURN_LIKE) => Self::Exit,
            _ if ir.interface_of::<RegionBranchTerminatorOpInterface>(name).is_some() => Self::Exit,
            _ if ir.interface_of::<RegionBranchOpInterface>(name).is_some() => Self::RegionBranch,
            _ if ir.interface_of::<FunctionConstant>(name).is_some() => Self::FunctionValue,
            _ => return None,
        })
    }
}

/// Whether the results of `op` all come from its regions, and its terminators can follow a change of them.
pub(super) fn forwards_all_results(ir: &Ir, op: Op) -> Result<bool> {
    let Some(interface) = ir.region_branch(op) else { return Ok(false) };
    let (mut forwards, results) = (false, RegionSuccessor::results(ir, op));
    for &region in ir.regions(op) {
        for exit in ir.exits(region) {
            match ir.forwarded_operands(exit)? {
                Some(_) => forwards = true,
                None if ir.operand_uses(exit).is_empty() => {}
                None => return Ok(false),
            }
        }
        if (interface.successor_regions)(ir, op, Some(region))?.iter().any(|it| it.region.is_none() && *it != results) {
            return Ok(false);
        }
    }
    Ok(forwards)
}

/// The inputs and results of a function whose type is the builtin one, and means what it usually does.
pub(super) fn signature(ir: &Ir, function: Op) -> Option<(&[Type], &[Type])> {
    (!ir.has_trait(function, Traits::CUSTOM_CALLING_CONVENTION)).then_some(())?;
    ir.as_function(ir.as_type(ir.property(function, FUNCTION_TYPE)?)?)
}

impl UnrealizedCasts {
    /// Converts `op`, and gives it or its replacement. After a `Stop` the caller must roll back.
    pub(super) fn convert_structure(&mut self, ir: &mut Ir, op: Op, structure: Structure) -> Result<Op, Stop> {
        match structure {
            Structure::Function => self.convert_function(ir, op)?,
            Structure::Call => return self.convert_call(ir, op),
            Structure::FunctionValue => return self.convert_function_value(ir, op),
            Structure::Branch => self.convert_branch(ir, op)?,
            Structure::Exit => self.convert_exit(ir, op)?,
            Structure::RegionBranch => return self.convert_region_branch(ir, op),
            Structure::Module => {}
        }
        Ok(op)
    }

    fn convert_region_branch(&mut self, ir: &mut Ir, op: Op) -> Result<Op, Stop> {
        let Some(interface) = ir.region_branch(op) else { return Ok(op) };
        // All is asked before the first edit, while the operands and the inputs still agree.
        let mut successors = (interface.successor_regions)(ir, op, None)?;
        let operands = successors.iter().map(|successor| (interface.entry_operands)(ir, op, successor.region));
        let mut operands = operands.collect::<Result<Vec<_>>>()?;
        for &region in ir.regions(op) {
            successors.extend((interface.successor_regions)(ir, op, Some(region))?);
        }
        if self.has_convertible_bounds(ir, op)? {
            operands.iter_mut().for_each(|range| range.start = 0);
            successors.iter_mut().for_each(|successor| successor.inputs.start = 0);
        }
        operands.sort_by_key(|range| range.start);
        self.settle_operands(ir, op, &operands)?;
        let mut seen = HashSet::new();
        for RegionSuccessor { region, inputs } in successors {
            if let Some(entry) = region.and_then(|region| ir.entry_block(region)).filter(|entry| seen.insert(*entry)) {
                self.settle_arguments(ir, entry, inputs.start, inputs.end)?;
            }
        }
        self.settle_results(ir, op)
    }

    /// A bound or an induction variable must stay one integer.
    fn has_convertible_bounds(&mut self, ir: &Ir, op: Op) -> Result<bool> {
        if !ir.hook_of::<LoopLikeOpInterface>(op).is_some_and(|it| it.counts_in_any_integer) {
            return Ok(false);
        }
        let settled = self.types.settle(ir, ir.operand_types(op).take(1))?;
        Ok(matches!(settled.as_deref(), Ok(&[ty]) if ty == Type::INDEX || ty.is_signless_integer()))
    }

    fn settle_signature(&mut self, ir: &Ir, (inputs, results): (&[Type], &[Type])) -> Result<Option<Type>, Stop> {
        let new_inputs = self.types.settle(ir, inputs.iter().copied())??;
        let new_results = self.types.settle(ir, results.iter().copied())??;
        Ok((*new_inputs != *inputs || *new_results != *results).then(|| ir.function_type(&new_inputs, &new_results)))
    }

    fn spread_signature_attributes(&mut self, ir: &mut Ir, op: Op, inputs: &[Type], results: &[Type]) -> Result<()> {
        for (name, types) in [("arg_attrs", inputs), ("res_attrs", results)] {
            let counts = self.counts(ir, types.iter().copied())?;
            spread_attributes(ir, op, name, &counts)?;
        }
        Ok(())
    }

    fn convert_function(&mut self, ir: &mut Ir, op: Op) -> Result<(), Stop> {
        let Some(old) = signature(ir, op) else { return Ok(()) };
        let (inputs, results) = (Types::from_slice(old.0), Types::from_slice(old.1));
        if let Some(new) = self.settle_signature(ir, old)? {
            ir.set_property(op, FUNCTION_TYPE, Some(ir.type_attr(new)))?;
            self.spread_signature_attributes(ir, op, &inputs, &results)?;
        }
        match ir.regions(op).first().and_then(|body| ir.entry_block(*body)) {
            Some(entry) => self.settle_arguments(ir, entry, 0, inputs.len().min(ir.arguments(entry).len())),
            None => Ok(()),
        }
    }

    fn convert_function_value(&mut self, ir: &mut Ir, op: Op) -> Result<Op, Stop> {
        let Some(old) = ir.result_types(op).next().and_then(|ty| ir.as_function(ty)) else { return Ok(op) };
        let Some(ty) = self.settle_signature(ir, old)? else { return Ok(op) };
        let new = ir.rebuild_op(op, &[ty]);
        self.replace_with_cast(ir, op, ir.result(op, 0), &[ir.result(new, 0)]);
        ir.erase_op(op)?;
        Ok(new)
    }

    fn convert_call(&mut self, ir: &mut Ir, op: Op) -> Result<Op, Stop> {
        let callee = ir.indirect_callee_type(op);
        if let Some(old) = callee
            && let Some(ty) = self.settle_signature(ir, old)?
        {
            let new = self.view_as(ir, ir.operand(op, 0), &[ty], op)[0];
            ir.set_operand(op, 0, new);
        }
        let arguments = ir.call_arguments(op);
        let inputs: Types = ir.operand_types(op).take(arguments.end).skip(arguments.start).collect();
        let results: Types = ir.result_types(op).collect();
        if self.types.first_illegal(ir, inputs.iter().chain(&results).copied())?.is_none() {
            return Ok(op);
        }
        self.spread_signature_attributes(ir, op, &inputs, &results)?;
        self.settle_operands(ir, op, &[arguments])?;
        self.settle_results(ir, op)
    }

    fn convert_exit(&mut self, ir: &mut Ir, op: Op) -> Result<(), Stop> {
        let Some(parent) = ir.parent_op(op) else { return Ok(()) };
        let Some(passed) = ir.forwarded_operands(op)? else { return Ok(()) };
        let expected: Vec<Types> = if ir.has_trait(parent, Traits::FUNCTION_LIKE) {
            signature(ir, parent).map(|(_, results)| results.into()).into_iter().collect()
        } else if let Some(interface) = ir.region_branch(parent) {
            let types = |it: &RegionSuccessor| it.input_values(ir, parent).iter().map(|it| ir.type_of(*it)).collect();
            (interface.successor_regions)(ir, parent, ir.op_region(op))?.iter().map(types).collect()
        } else {
            vec![ir.result_types(parent).collect()]
        };
        for expected in expected {
            if self.must_settle(ir, ir.operand_types(op).take(passed.end).skip(passed.start), &expected)? {
                return self.settle_operands(ir, op, &[passed]);
            }
        }
        Ok(())
    }

    /// Whether values of the types `passed` fit `expected` only once they are converted.
    fn must_settle(&mut self, ir: &Ir, passed: impl Iterator<Item = Type> + Clone, expected: &[Type]) -> Result<bool> {
        let fits = passed.clone().eq(expected.iter().copied());
        Ok(!fits && self.types.settle(ir, passed)?.is_ok_and(|settled| *settled == *expected))
    }

    fn convert_branch(&mut self, ir: &mut Ir, op: Op) -> Result<(), Stop> {
        let mut ranges = Vec::new();
        let all_passed = ir.all_successor_operands(op).unwrap_or_default();
        for (block, passed) in ir.successors(op).zip(all_passed) {
            let Some(passed) = passed.filter(|passed| !passed.is_empty()) else { continue };
            let expected: Types = ir.argument_types(block).collect();
            if self.must_settle(ir, passed.map(|operand| ir.type_of(ir.used_value(operand))), &expected)? {
                let start = ir.operand_index(passed.at(0));
                ranges.push(start..start + passed.len());
            }
        }
        ranges.sort_by_key(|range| range.start);
        if ranges.is_empty() { Ok(()) } else { self.settle_operands(ir, op, &ranges) }
    }

    /// Converts the arguments of the blocks of `op` that only branches can reach.
    pub(super) fn convert_inner_blocks(&mut self, ir: &mut Ir, op: Op) -> Result<(), Stop> {
        let blocks: Vec<Block> = ir.regions(op).iter().flat_map(|region| ir.blocks(*region).skip(1)).collect();
        let mut known = SuccessorOperands::default();
        blocks.into_iter().try_for_each(|block| self.convert_branch_target(ir, block, &mut known).map(drop))
    }

    /// A branch that a pattern built may have replaced the one that kept its successors from being converted.
    pub(super) fn convert_successors(&mut self, ir: &mut Ir, op: Op) -> Result<(), Stop> {
        let (mut known, mut seen, mut branches) = (SuccessorOperands::default(), HashSet::new(), Vec::new());
        for block in ir.successors(op).collect::<Vec<_>>() {
            if self.convert_branch_target(ir, block, &mut known)? {
                branches
                    .extend(ir.incoming_edges(block).map(|(branch, _)| branch).filter(|branch| seen.insert(*branch)));
            }
        }
        branches.into_iter().try_for_each(|branch| self.convert_branch(ir, branch))
    }

    /// Converts the arguments of `block`, unless some branch to it could not follow, and says whether it did.
    fn convert_branch_target(
        &mut self,
        ir: &mut Ir,
        block: Block,
        known: &mut SuccessorOperands,
    ) -> Result<bool, Stop> {
        if self.types.first_illegal(ir, ir.argument_types(block))?.is_none() {
            return Ok(false);
        }
        let settled = self.types.settle(ir, ir.argument_types(block))?;
        for (branch, index) in ir.incoming_edges(block) {
            let can_follow = Structure::of(ir, ir.op_name(branch)) == Some(Structure::Branch);
            let passed = known.get(ir, branch, index).filter(|_| can_follow);
            let Some(passed) = passed else { return Ok(false) };
            if self.types.settle(ir, passed.map(|operand| ir.type_of(ir.used_value(operand))))? != settled {
                return Ok(false);
            }
        }
        self.settle_arguments(ir, block, 0, ir.arguments(block).len()).map(|()| true)
    }
}
