//! The shape of regions and blocks, and the branches between blocks.

use super::{first_mismatch, require};
use crate::ir::{Block, Ir, Op, Result, Traits};
use crate::schema::OpDefinition;
use crate::text::printer::{PrintOptions, print_op};

/// What holds for the regions of any op.
pub(super) fn check_regions(ir: &Ir, op: Op) -> Result<()> {
    for (index, &region) in ir.regions(op).iter().enumerate() {
        let Some(entry) = ir.entry_block(region) else { continue };
        let fits = ir.next_block(entry).is_none() || !ir.has_trait(op, Traits::GRAPH_REGIONS);
        require!(ir, op, fits, "expects graph region #{index} to have 0 or 1 blocks");
        if ir.predecessors(entry).next().is_some() {
            return Err(ir.plain_error(op, "entry block of region may not have predecessors"));
        }
    }
    Ok(())
}

/// Checks how `block`, which lies in `owner`, ends.
pub(super) fn check_end(ir: &Ir, owner: Op, block: Block) -> Result<()> {
    let is_alone = ir.previous_block(block).is_none() && ir.next_block(block).is_none();
    let may_end_anyhow = is_alone && ir.op_info(owner).might_have(Traits::NO_TERMINATOR);
    let Some(last) = ir.last_op(block) else {
        return if may_end_anyhow {
            Ok(())
        } else {
            Err(ir.plain_error(owner, "empty block: expect at least a terminator"))
        };
    };
    let stays = ir.successors(last).all(|successor| ir.block_region(successor) == ir.block_region(block));
    require!(ir, last, stays, "branching to block of a different region");
    if may_end_anyhow || ir.op_info(last).might_have(Traits::TERMINATOR) {
        return Ok(());
    }
    let skip_regions = ir.walk_loaded(last).any(|op| ir.unloaded_body(op).is_some());
    let text = print_op(
        ir,
        last,
        &PrintOptions { generic: true, local_scope: true, skip_regions, ..PrintOptions::default() },
    )?;
    let text = String::from_utf8_lossy(&text);
    let line_break = if text.trim_end().contains('\n') { "\n" } else { "" };
    Err(ir.plain_error(last, format!("block with no terminator, has {line_break}{}", text.trim_end())))
}

/// The traits that limit the blocks of a loaded op.
pub(super) fn check_region_traits(ir: &Ir, op: Op, traits: Traits) -> Result<()> {
    let regions = ir.regions(op);
    for (index, entry) in regions.iter().enumerate().filter_map(|(index, it)| Some((index, ir.entry_block(*it)?))) {
        if traits.contains(Traits::SINGLE_BLOCK) {
            require!(ir, op, ir.next_block(entry).is_none(), "expects region #{index} to have 0 or 1 blocks");
            let may_be_empty = traits.contains(Traits::NO_TERMINATOR);
            require!(ir, op, may_be_empty || ir.first_op(entry).is_some(), "expects a non-empty block");
        }
        if traits.contains(Traits::NO_REGION_ARGUMENTS) && !ir.arguments(entry).is_empty() {
            let number = if regions.len() > 1 { format!(" #{index}") } else { String::new() };
            return Err(ir.op_error(op, format!("region{number} should have no arguments")));
        }
    }
    Ok(())
}

pub(super) fn check_block_counts(ir: &Ir, op: Op, definition: &OpDefinition) -> Result<()> {
    for (index, &region) in ir.regions(op).iter().enumerate() {
        // Only the last group can be variadic.
        let Some(group) = definition.regions.get(index).or(definition.regions.last()) else { break };
        let (least, most) = (group.min_blocks, group.max_blocks);
        let count = ir.blocks(region).take(most.map_or(least, |most| most.saturating_add(1))).count();
        let limit = match most {
            _ if count >= least && most.is_none_or(|most| count <= most) => continue,
            Some(most) if most == least => format!("{most}"),
            Some(most) if count > most => format!("at most {most}"),
            _ => format!("at least {least}"),
        };
        let name = &group.name;
        return Err(ir.op_error(
            op,
            format!("region #{index} ('{name}') failed to verify constraint: region with {limit} blocks"),
        ));
    }
    Ok(())
}

pub(super) fn check_implicit_terminator(ir: &Ir, op: Op, wanted: &str) -> Result<()> {
    let mut terminators = ir.regions(op).iter().filter_map(|region| ir.last_op(ir.entry_block(*region)?));
    let Some(found) = terminators.find(|last| ir.op_name_text(*last) != wanted) else { return Ok(()) };
    let error = ir.op_error(op, format!("expects regions to end with '{wanted}', found '{}'", ir.op_name_text(found)));
    Err(error.with_note(
        ir.op_position(op),
        format!("in custom textual format, the absence of terminator implies '{wanted}'"),
    ))
}

/// Checks that each successor of a registered op lies beside it.
pub(super) fn check_successors(ir: &Ir, op: Op) -> Result<()> {
    match ir.successors(op).all(|successor| ir.block_region(successor) == ir.op_region(op)) {
        true => Ok(()),
        false => Err(ir.plain_error(op, "reference to block defined in another region")),
    }
}

/// Checks that a branch passes each successor the arguments that it takes.
pub(super) fn check_branch(ir: &Ir, op: Op) -> Result<()> {
    let Some(passed) = ir.all_successor_operands(op) else {
        return Err(ir.op_error(op, "requires one list of operands for each successor"));
    };
    for (index, (target, uses)) in ir.successors(op).zip(passed).enumerate() {
        let Some(uses) = uses else { continue };
        let (given, wanted) = (uses.len(), ir.arguments(target).len());
        if given != wanted {
            let message = format!("branch has {given} operands for successor #{index}, but target block has {wanted}");
            return Err(ir.plain_error(op, message));
        }
        if let Some((at, ..)) = first_mismatch(uses.map(|it| ir.type_of(ir.used_value(it))), ir.argument_types(target))
        {
            return Err(ir.plain_error(op, format!("type mismatch for bb argument #{at} of successor #{index}")));
        }
    }
    Ok(())
}
