//! Merging blocks that do the same to different values, and dropping arguments that always get the same one.

use crate::ir::{
    Attr, Block, HashMap, HashSet, Ir, Name, Op, Props, Region, Result, Traits, Type, Use, Value, ValueOwner,
};
use crate::schema::SuccessorOperands;

/// An operand, as far as it matters for whether two blocks can be merged.
#[derive(PartialEq, Eq, Hash)]
enum Operand {
    Argument(usize),
    Result {
        op: usize,
        index: usize,
    },
    /// It may differ between the blocks, at the price of a new argument.
    Outer(Type),
}

#[derive(PartialEq, Eq, Hash)]
struct OpShape {
    name: Name,
    props: Option<Props>,
    attributes: Attr,
    operands: Vec<Operand>,
    result_types: Vec<Type>,
    successors: Vec<Block>,
}

impl Ir {
    pub(super) fn merge_identical_blocks(&mut self, region: Region) -> Result<()> {
        let mut groups = Vec::<Vec<Block>>::new();
        let mut group_of_shape = HashMap::new();
        for block in self.blocks(region).skip(1) {
            if let Some(shape) = self.shape_of(block) {
                let types: Vec<Type> = self.argument_types(block).collect();
                let group = *group_of_shape.entry((types, shape)).or_insert(groups.len());
                groups.resize_with(groups.len().max(group + 1), Vec::new);
                groups[group].push(block);
            }
        }
        // A merge changes the branches into the merged blocks, so blocks that end in those wait for the next round.
        let mut edited = HashSet::new();
        for group in groups.iter().filter(|group| group.len() > 1) {
            if !group.iter().any(|block| edited.contains(block)) {
                edited.extend(group.iter().flat_map(|block| self.predecessors(*block)));
                self.merge_group(group)?;
            }
        }
        Ok(())
    }

    /// `None` for a block that cannot be merged: it has nested regions or an op that depends on its place, or its values are used elsewhere.
    fn shape_of(&self, block: Block) -> Option<Vec<OpShape>> {
        let positions: HashMap<Op, usize> = self.block_ops(block).zip(0..).collect();
        let mut values =
            self.arguments(block).iter().copied().chain(self.block_ops(block).flat_map(|op| self.results(op)));
        if values.any(|value| self.users(value).any(|user| !positions.contains_key(&user))) {
            return None;
        }
        let operand = |value| match self.owner(value) {
            ValueOwner::Argument(owner, index) if owner == block => Operand::Argument(index),
            ValueOwner::Result(op, index) if positions.contains_key(&op) => {
                Operand::Result { op: positions[&op], index }
            }
            _ => Operand::Outer(self.type_of(value)),
        };
        let shape = |op| {
            (self.region_count(op) == 0 && !self.has_trait(op, Traits::DEPENDS_ON_PLACE)).then(|| OpShape {
                name: self.op_name(op),
                props: self.op_props(op),
                attributes: self.op_attributes(op),
                operands: self.operands(op).map(operand).collect(),
                result_types: self.result_types(op).collect(),
                successors: self.successors(op).collect(),
            })
        };
        self.block_ops(block).map(shape).collect()
    }

    fn merge_group(&mut self, group: &[Block]) -> Result<()> {
        let outer_uses = |block| -> Vec<Use> {
            let uses = self.block_ops(block).flat_map(|op| self.operand_uses(op));
            uses.filter(|operand| self.value_block(self.used_value(*operand)) != Some(block)).collect()
        };
        let uses: Vec<Vec<Use>> = group.iter().map(|block| outer_uses(*block)).collect();
        // Operands that differ between the blocks, each with its value in every block.
        let differing: Vec<(Use, Vec<Value>)> = (0..uses[0].len())
            .map(|slot| (uses[0][slot], uses.iter().map(|uses| self.used_value(uses[slot])).collect::<Vec<_>>()))
            .filter(|(_, values)| values.iter().any(|value| *value != values[0]))
            .collect();
        let is_branch_result = |value: &Value| self.defining_op(*value).is_some_and(|op| self.successors(op).len() > 0);
        let (mut known, members) = (SuccessorOperands::default(), group.iter().collect::<HashSet<_>>());
        let can_pass = !differing.is_empty()
            && group.iter().all(|block| self.incoming_operands(*block, &mut known).is_some())
            && !differing.iter().flat_map(|(_, values)| values).any(is_branch_result)
            && !group.iter().any(|block| self.block_successors(*block).any(|successor| members.contains(&successor)));
        if !differing.is_empty() && !can_pass {
            return Ok(());
        }

        let (mut passed, mut argument_for) = (Vec::new(), HashMap::new());
        for (operand, values) in &differing {
            let argument = *argument_for.entry(values).or_insert_with(|| {
                passed.push(values);
                self.add_argument(group[0], self.type_of(values[0]), self.value_location(values[0]))
            });
            self.set_use(*operand, argument);
        }
        let blocks = group.iter().copied().zip(0..).filter(|_| !passed.is_empty());
        self.change_passed_values(blocks, |&position: &usize, values| {
            values.extend(passed.iter().map(|it| it[position]))
        });
        group[1..].iter().for_each(|block| self.replace_block_uses(*block, group[0]));
        self.erase_blocks(&group[1..])
    }

    pub(super) fn drop_redundant_arguments(&mut self, region: Region) -> Result<()> {
        let (mut passed, mut trimmed) = (SuccessorOperands::default(), Vec::new());
        for block in self.blocks(region).skip(1).filter(|block| !self.arguments(*block).is_empty()).collect::<Vec<_>>()
        {
            let Some(incoming) = self.incoming_operands(block, &mut passed) else { continue };
            let mut keep = Vec::new();
            for (index, argument) in self.arguments(block).to_vec().into_iter().enumerate() {
                let values: Vec<Value> = incoming.iter().map(|uses| self.used_value(uses.at(index))).collect();
                let only = values.first().filter(|first| **first != argument && values.iter().all(|it| it == *first));
                only.into_iter().for_each(|value| self.replace_all_uses(argument, *value));
                keep.push(only.is_none());
            }
            trimmed.push((block, keep));
        }
        self.retain_passed_values(&trimmed);
        trimmed.iter().try_for_each(|(block, keep)| self.retain_arguments(*block, keep))
    }
}
