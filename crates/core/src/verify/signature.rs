//! What an op's definition says about its counts, its properties and the types of its operands and results.

use std::ops::Range;

use smallvec::SmallVec;

use super::require;
use crate::ir::{Error, Ir, Op, Result, Type};
use crate::schema::{
    Arity, InferResultTypes, Matcher, OpDefinition, Ranges, Side, TypeAgreement, TypeRelation, ValueGroup, split_evenly,
};

type Types = SmallVec<[Type; 4]>;

/// How many items the groups need, and whether they take no more than that, unless `count` is such a number.
fn missed_count(arities: impl Iterator<Item = Arity>, count: usize) -> Option<(usize, bool)> {
    let (least, is_exact) =
        arities.fold(
            (0, true),
            |(least, is_exact), it| if it == Arity::Single { (least + 1, is_exact) } else { (least, false) },
        );
    (count < least || (is_exact && count > least)).then_some((least, is_exact))
}

pub(super) fn check_counts(ir: &Ir, op: Op, definition: &OpDefinition) -> Result<()> {
    let fields = ir.op_fields(op);
    let are_single = |groups: &[ValueGroup], count| Arity::are_single(groups.iter().map(|it| it.arity), count);
    let is_usual = !fields.has_structure
        && definition.regions.is_empty()
        && definition.successors.is_empty()
        && are_single(&definition.operands, fields.operands.len())
        && are_single(&definition.results, fields.results.len());
    if is_usual { Ok(()) } else { check_any_counts(ir, op, definition) }
}

#[inline(never)]
fn check_any_counts(ir: &Ir, op: Op, definition: &OpDefinition) -> Result<()> {
    let fail = |message: String| Err(ir.op_error(op, message));
    let regions = ("region", missed_count(definition.regions.iter().map(|it| it.arity), ir.region_count(op)));
    let results = ("result", missed_count(definition.results.iter().map(|it| it.arity), ir.results(op).len()));
    for (noun, missed) in [regions, results] {
        match missed {
            None => {}
            Some((0, true)) => return fail(format!("requires zero {noun}s")),
            Some((1, true)) => return fail(format!("requires one {noun}")),
            Some((least, true)) => return fail(format!("expected {least} {noun}s")),
            Some((least, false)) => return fail(format!("expected {least} or more {noun}s")),
        }
    }
    let count = ir.successors(op).len();
    match missed_count(definition.successors.iter().map(|it| it.arity), count) {
        None => {}
        Some((1, true)) => return fail(format!("requires 1 successor but found {count}")),
        Some((least, true)) => return fail(format!("requires {least} successors but found {count}")),
        Some((least, false)) => return fail(format!("requires at least {least} successors but found {count}")),
    }
    let count = ir.operand_uses(op).len();
    match missed_count(definition.operands.iter().map(|it| it.arity), count) {
        None => Ok(()),
        Some((0, true)) => fail("requires zero operands".into()),
        Some((1, true)) => fail("requires a single operand".into()),
        Some((least, true)) => fail(format!("expected {least} operands, but found {count}")),
        Some((least, false)) => fail(format!("expected {least} or more operands, but found {count}")),
    }
}

/// The counts must have been checked.
pub(super) fn check(ir: &Ir, op: Op, definition: &OpDefinition) -> Result<()> {
    let operands = Values::split(ir, op, definition, Side::Operands)?;
    let results = Values::split(ir, op, definition, Side::Results)?;
    let matcher = Matcher::new(ir, &definition.attachments);
    if !definition.properties.is_empty()
        && let Some(problem) = definition.property_problem(&matcher, ir.slots(ir.op_props(op)))?
    {
        return Err(ir.op_error(op, problem));
    }
    let mut last_fit = None;
    operands.check(&matcher, &mut last_fit)?;
    results.check(&matcher, &mut last_fit)?;
    if definition.type_relations.is_empty() && definition.type_agreements.is_empty() {
        return Ok(());
    }
    check_relations(definition, &operands, &results)
}

#[inline(never)]
fn check_relations(definition: &OpDefinition, operands: &Values, results: &Values) -> Result<()> {
    let Values { ir, op, .. } = *operands;
    let types_of = |name: &str| {
        let in_group = |values: &Values| {
            Some(values.range(definition.group(values.side, name)?).map(|index| values.type_at(index)).collect())
        };
        in_group(operands).or_else(|| in_group(results)).or_else(|| {
            let attr = ir.property(op, name)?;
            Some(Types::from_elem(ir.type_of_attr(attr).or_else(|| ir.as_type(attr))?, 1))
        })
    };
    for relation in definition.type_relations.iter().filter(|relation| !relation.summary.is_empty()) {
        if let (Some(sources), Some(targets)) = (types_of(&relation.source), types_of(&relation.target)) {
            let holds = holds(ir, definition, relation, &sources, &targets);
            require!(ir, op, holds, "failed to verify that {}", relation.summary);
        }
    }
    for TypeAgreement { aspect, fields } in &definition.type_agreements {
        let is_shared = aspect.is_shared(ir, &fields.iter().filter_map(|it| types_of(it)).flatten().collect::<Types>());
        require!(
            ir,
            op,
            is_shared,
            "failed to verify that all of {{{}}} have same {}",
            fields.join(", "),
            aspect.words()
        );
    }
    Ok(())
}

pub(super) fn check_inference(ir: &Ir, op: Op, definition: &OpDefinition) -> Result<()> {
    let Some(InferResultTypes(infer)) = definition.attachments.get() else { return Ok(()) };
    let inferred = infer(ir, definition, &ir.operand_types(op).collect::<Types>(), ir.op_props(op));
    check_inferred(ir, op, &inferred.map_err(|error| error.at(ir.op_position(op)))?)
}

pub fn check_inferred(ir: &Ir, op: Op, inferred: &[Type]) -> Result<()> {
    require!(
        ir,
        op,
        ir.result_types(op).eq(inferred.iter().copied()),
        "inferred type(s) {} are incompatible with return type(s) of operation {}",
        ir.quoted_list(inferred.iter().copied()),
        ir.quoted_list(ir.result_types(op))
    );
    Ok(())
}

fn holds(ir: &Ir, definition: &OpDefinition, relation: &TypeRelation, sources: &[Type], targets: &[Type]) -> bool {
    let groups = definition.operands.iter().chain(&definition.results);
    let is_variadic = |name: &str| groups.clone().any(|group| group.name == name && group.arity == Arity::Variadic);
    let mut wanted = Types::new();
    for source in sources {
        let Some(types) = relation.transform.apply(ir, *source) else { return false };
        wanted.extend(types);
    }
    let gives_list = relation.transform.gives_list();
    // Two lists match item by item. One type must match each of any number.
    wanted[..] == *targets
        || !(gives_list || (is_variadic(&relation.source) && is_variadic(&relation.target)))
            && wanted.iter().all(|wanted| targets.iter().all(|target| target == wanted))
}

/// Checks that the property `name` cuts `count` things called `noun` into parts, and gives those.
fn split_by_property(ir: &Ir, op: Op, name: &str, noun: &str, count: usize) -> Result<Ranges> {
    let sizes = ir.property(op, name);
    if let Some(ranges) = sizes.and_then(|sizes| ir.split_by_sizes(sizes, count)) {
        return Ok(ranges);
    }
    let Some(sizes) = sizes.and_then(|sizes| ir.as_i32_array(sizes)) else {
        return Err(ir.op_error(op, format!("requires dense i32 array attribute '{name}'")));
    };
    require!(ir, op, sizes.clone().all(|size| size >= 0), "'{name}' attribute cannot have negative elements");
    let total: i64 = sizes.map(i64::from).sum();
    Err(ir.op_error(
        op,
        format!("{noun} count ({count}) does not match with the total size ({total}) specified in attribute '{name}'"),
    ))
}

/// An op's operands or results, in their groups.
struct Values<'a> {
    ir: &'a Ir,
    op: Op,
    side: Side,
    groups: &'a [ValueGroup],
    /// `None` if each group is one value.
    ranges: Option<Ranges>,
}

fn noun_of(side: Side) -> &'static str {
    if side == Side::Operands { "operand" } else { "result" }
}

impl<'a> Values<'a> {
    #[inline(always)]
    fn split(ir: &'a Ir, op: Op, definition: &'a OpDefinition, side: Side) -> Result<Self> {
        let (groups, sizes) = (definition.groups(side), definition.segment_sizes_name(side));
        let mut values = Self { ir, op, side, groups, ranges: None };
        if sizes.is_some() || groups.iter().any(|group| group.arity != Arity::Single) {
            values.ranges = Some(values.find_ranges(sizes)?);
        }
        Ok(values)
    }

    /// `sizes` is the property that holds the sizes of the groups, if one does.
    fn find_ranges(&self, sizes: Option<&str>) -> Result<Ranges> {
        let (&Self { ir, op, side, groups, .. }, noun) = (self, noun_of(self.side));
        let count = if side == Side::Operands { ir.operand_uses(op).len() } else { ir.results(op).len() };
        let Some(name) = sizes else {
            return split_evenly(groups.iter().map(|group| group.arity), count)
                .ok_or_else(|| ir.op_error(op, format!("requires the same number of {noun}s in each variadic group")));
        };
        let ranges = split_by_property(ir, op, name, noun, count)?;
        let (wanted, given) = (groups.len(), ranges.len());
        require!(
            ir,
            op,
            given == wanted,
            "'{name}' attribute for specifying {noun} segments must have {wanted} elements, but got {given}"
        );
        Ok(ranges)
    }

    #[inline(always)]
    fn range(&self, group: usize) -> Range<usize> {
        self.ranges.as_ref().map_or(group..group + 1, |ranges| ranges[group].clone())
    }

    #[inline(always)]
    fn type_at(&self, index: usize) -> Type {
        let Self { ir, op, side, .. } = *self;
        ir.type_of(if side == Side::Operands { ir.operand(op, index) } else { ir.result(op, index) })
    }

    /// `last_fit` is the shared constraint and the type that were checked last. The next value mostly has them too.
    fn check(&self, matcher: &Matcher<'_>, last_fit: &mut Option<(usize, Type)>) -> Result<()> {
        for (position, group) in self.groups.iter().enumerate() {
            let range = self.range(position);
            if !group.arity.admits(range.len()) {
                return Err(self.wrong_size(group, range));
            }
            if let Some(sizes) = &group.inner_sizes {
                split_by_property(self.ir, self.op, sizes, &group.name, range.len())?;
            }
            for index in range {
                let ty = self.type_at(index);
                let pair = group.shared.map(|constraint| (constraint, ty));
                let is_known = std::mem::replace(last_fit, pair) == pair && pair.is_some();
                if !is_known && !matcher.run(|| group.constraint.fits(matcher, ty))? {
                    return Err(self.wrong_type(group, index));
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn wrong_size(&self, group: &ValueGroup, range: Range<usize>) -> Error {
        let (noun, start, size) = (noun_of(self.side), range.start, range.len());
        let wanted = if group.arity == Arity::Optional { "0 or 1" } else { "1" };
        self.ir
            .op_error(self.op, format!("{noun} group starting at #{start} requires {wanted} element, but found {size}"))
    }

    #[cold]
    fn wrong_type(&self, group: &ValueGroup, index: usize) -> Error {
        let (noun, constraint, ty) = (noun_of(self.side), &group.constraint, self.ir.quoted(self.type_at(index)));
        let variadic = if group.arity == Arity::Variadic { "variadic of " } else { "" };
        self.ir.op_error(self.op, format!("{noun} #{index} must be {variadic}{constraint}, but got {ty}"))
    }
}
