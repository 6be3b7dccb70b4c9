//! Copying ops and regions, within a module or from another.
//!
//! The ops are listed first, so nothing recurses and a copy may go inside its source.

use smallvec::SmallVec;

use super::{
    Block, ErrorKind, HashMap, Importer, InsertPoint, Ir, Location, Mapper, NewOp, Op, Region, Result, Type, Use, Value,
};

/// What stands for each value and block in a copy. A clone adds what it copies, and uses what is there already.
#[derive(Clone, Debug, Default)]
pub struct CloneMap {
    pub values: HashMap<Value, Value>,
    pub blocks: HashMap<Block, Block>,
}

impl CloneMap {
    /// An op that uses one of these results early must not get it from an earlier copy.
    fn forget_results(&mut self, source: &Ir, ops: &[Op]) {
        if !self.values.is_empty() {
            ops.iter().flat_map(|op| source.results(*op)).for_each(|result| _ = self.values.remove(&result));
        }
    }
}

struct Cloner<'a> {
    /// `None` within one module.
    source: Option<&'a Ir>,
    import: Importer<'a>,
    map: &'a mut CloneMap,
}

/// Where the copies of the outermost ops go.
enum Target {
    /// Those of the ops in this block go to this point, if any.
    Point(Option<Block>, Option<InsertPoint>),
    /// The blocks of the first region are appended to the second.
    Region(Region, Region),
}

impl Cloner<'_> {
    /// Replaces each of `ops`, which are in the order of a walk, with its copy.
    fn copy(&mut self, ir: &mut Ir, ops: &mut [Op], target: Target, locate: impl Fn(&Ir, Location) -> Location) {
        let regions = self.copy_regions(ir, ops, &target);
        let mut regions = &regions[usize::from(matches!(target, Target::Region(..)))..];
        self.map.values.reserve(ops.len());
        // An operand without a counterpart is defined outside, or later. Another module's id cannot stand in for it.
        let (mut open, mut placeholder) = (SmallVec::<[(Use, Value); 8]>::new(), None);
        let (mut operands, mut result_types, mut unmapped) = (Vec::new(), Vec::new(), Vec::new());
        for op in ops {
            operands.clear();
            for operand in self.source.unwrap_or(ir).operand_uses(*op) {
                let value = self.source.unwrap_or(ir).used_value(operand);
                let mapped = self.map.values.get(&value).copied().unwrap_or_else(|| {
                    unmapped.push((operands.len(), value));
                    self.source.map_or(value, |_| *placeholder.get_or_insert_with(|| ir.create_placeholder(Type::NONE)))
                });
                operands.push(mapped);
            }
            let (from, import) = (self.source.unwrap_or(ir), &mut self.import);
            let (block, results) = (from.op_block(*op), from.results(*op));
            result_types.clear();
            results.for_each(|result| result_types.push(import.map_type(from.type_of(result))));
            let mut successors = Vec::new();
            from.successors(*op).for_each(|block| successors.push(*self.map.blocks.get(&block).unwrap_or(&block)));
            let own_regions;
            (own_regions, regions) = regions.split_at(from.region_count(*op));
            let new = NewOp {
                name: import.map_name(from.op_name(*op)),
                location: locate(ir, import.map_location(from.op_location(*op))),
                operands: &operands,
                result_types: &result_types,
                props: from.op_props(*op).map(|props| import.map_props(props)),
                attributes: import.map_attr(from.op_attributes(*op)),
                successors: &successors,
                regions: own_regions,
            };
            let point = match target {
                Target::Point(outermost, point) if outermost == block => point,
                _ => block.map(|block| InsertPoint::End(self.map.blocks[&block])),
            };
            *op = match point {
                Some(point) => ir.build_op(point, new),
                None => ir.create_op(new),
            };
            results.zip(ir.results(*op)).for_each(|(result, copy)| self.pair(ir, result, copy));
            while let Some((index, value)) = unmapped.pop() {
                open.push((ir.operand_uses(*op).at(index), value));
            }
        }
        for (operand, value) in open {
            self.map.values.get(&value).inspect(|copy| ir.set_use(operand, **copy));
        }
        placeholder.inspect(|unused| ir.resolve_placeholder(*unused, *unused));
    }

    /// The copies of the regions of `target` and of `ops`, in that order, with their blocks but no ops yet.
    fn copy_regions(&mut self, ir: &mut Ir, ops: &[Op], target: &Target) -> Vec<Region> {
        let (mut sources, mut regions) = match *target {
            Target::Region(source, target) => (vec![source], vec![target]),
            Target::Point(..) => Default::default(),
        };
        let from = self.source.unwrap_or(ir);
        ops.iter().filter(|op| from.region_count(**op) > 0).for_each(|op| sources.extend(from.regions(*op)));
        let blocks_of = |(position, region): (usize, &Region)| from.blocks(*region).map(move |block| (position, block));
        let blocks: Vec<(usize, Block)> = sources.iter().enumerate().flat_map(blocks_of).collect();
        regions.resize_with(sources.len(), || ir.create_region());
        for (position, block) in blocks {
            let copy = ir.append_block(regions[position]);
            self.map.blocks.insert(block, copy);
            for index in 0..self.source.unwrap_or(ir).arguments(block).len() {
                let (from, import) = (self.source.unwrap_or(ir), &mut self.import);
                let old = from.arguments(block)[index];
                let (ty, location) =
                    (import.map_type(from.type_of(old)), import.map_location(from.value_location(old)));
                let new = ir.add_argument(copy, ty, location);
                self.pair(ir, old, new);
            }
            let name = self.source.unwrap_or(ir).given_block_name(block);
            ir.give_block_name(copy, name.map(|name| self.import.map_str(name)));
        }
        regions
    }

    #[inline]
    fn pair(&mut self, ir: &mut Ir, value: Value, copy: Value) {
        self.map.values.insert(value, copy);
        if let Some(name) = self.source.unwrap_or(ir).given_name(value) {
            ir.give_name(copy, Some(self.import.map_str(name)));
        }
    }
}

impl Ir {
    fn copy_ops(
        &mut self,
        (source, ops): (Option<&Self>, &mut [Op]),
        target: Target,
        map: &mut CloneMap,
        locate: impl Fn(&Self, Location) -> Location,
    ) {
        let interner = self.interner().clone();
        let import = Importer::new(source.map_or(&*interner, |source| source), &interner);
        Cloner { source, import, map }.copy(self, ops, target, locate);
    }

    fn copy_op(&mut self, source: Option<&Self>, root: Op, map: &mut CloneMap) -> Op {
        let from = source.unwrap_or(self);
        let (mut ops, target) = (from.walk(root).collect::<Vec<_>>(), Target::Point(from.op_block(root), None));
        map.forget_results(from, &ops);
        self.copy_ops((source, &mut ops), target, map, same_location);
        ops[0]
    }

    /// A deep copy of `op`, in no block. What it uses from outside stays the same unless `map` says otherwise.
    pub fn clone_op(&mut self, op: Op, map: &mut CloneMap) -> Op {
        self.copy_op(None, op, map)
    }

    /// Appends a deep copy of the blocks of `source` to `target`.
    pub fn clone_region_into(&mut self, source: Region, target: Region, map: &mut CloneMap) {
        let mut ops: Vec<Op> = self.walk_region(source).collect();
        map.forget_results(self, &ops);
        self.copy_ops((None, &mut ops), Target::Region(source, target), map, same_location);
    }

    /// Puts a deep copy of the ops of `block` before `next`, with `arguments` in place of the block's own and the
    /// locations that `locate` makes of theirs. It gives the new ops in the order of a walk.
    pub fn clone_block_before(
        &mut self,
        block: Block,
        next: Op,
        arguments: &[Value],
        locate: impl Fn(&Self, Location) -> Location,
    ) -> Vec<Op> {
        let (mut ops, mut map) = (Vec::new(), CloneMap::default());
        for op in self.block_ops(block) {
            if self.region_count(op) == 0 { ops.push(op) } else { ops.extend(self.walk(op)) }
        }
        map.values.reserve(ops.len() + arguments.len());
        map.values.extend(self.arguments(block).iter().copied().zip(arguments.iter().copied()));
        self.copy_ops((None, &mut ops), Target::Point(Some(block), Some(InsertPoint::Before(next))), &mut map, locate);
        ops
    }

    /// A deep copy of an op of another module, in no block. `map` goes from that module's ids to this one's, and
    /// must cover all that the op uses from outside.
    pub fn import_op(&mut self, source: &Self, root: Op, map: &mut CloneMap) -> Result<Op> {
        if self.spellings.is_none() {
            self.spellings.clone_from(&source.spellings);
        }
        for op in source.walk(root) {
            let has_value = |value| {
                map.values.contains_key(&value)
                    || source.defining_op(value) == Some(root)
                    || source.is_defined_inside(value, root)
            };
            let has_block = |block| {
                map.blocks.contains_key(&block) || source.block_op(block).is_some_and(|op| source.is_within(op, root))
            };
            if !source.operands(op).all(has_value) || !source.successors(op).all(has_block) {
                let error = source.op_error(op, "uses a value or block that would stay behind in its own module");
                return Err(error.with_kind(ErrorKind::Argument));
            }
        }
        self.import_resources(source, root)?;
        Ok(self.copy_op(Some(source), root, map))
    }
}

fn same_location(_: &Ir, location: Location) -> Location {
    location
}
