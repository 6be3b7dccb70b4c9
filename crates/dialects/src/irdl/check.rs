//! Checking an op, or the parameters of a type or attribute, against its IRDL definition, as MLIR 22 does.

use std::iter::repeat_n;

use mlirite_core::ir::{
    Attr, AttrKind, Error, ErrorKind, Importer, Interner, Ir, Mapper, Op, Region, Result, Type, TypeKind, stack,
};
use mlirite_core::schema::{Arity, OPERAND_SEGMENT_SIZES, RESULT_SEGMENT_SIZES};
use smallvec::{SmallVec, smallvec};

use super::bases;
use super::rules::{Constraint, RegionRule, Rules, Variable};

/// Alternatives that share their parts can take exponential time to fail.
const MAX_STEPS: usize = 1 << 20;

type Sizes = SmallVec<[usize; 4]>;

/// What a constraint is asked about. A type is not wrapped in an attribute, which would take a lookup.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Type(Type),
    Attribute(Attr),
}

impl Subject {
    fn of(interner: &Interner, attr: Attr) -> Self {
        interner.as_type(attr).map_or(Self::Attribute(attr), Self::Type)
    }

    fn text(self, interner: &Interner) -> String {
        match self {
            Self::Type(ty) => interner.type_text(ty),
            Self::Attribute(attr) => interner.attr_text(attr),
        }
    }
}

/// The message of a mismatch. It is empty inside an `any_of`, where nobody reads it.
type Verdict = Result<(), String>;

struct Check<'a> {
    rules: &'a Rules,
    interner: &'a Interner,
    /// A variable keeps its value even if the alternative that gave it fails.
    values: SmallVec<[Option<Subject>; 8]>,
    open_alternatives: usize,
    steps: usize,
}

impl<'a> Check<'a> {
    fn new(rules: &'a Rules, interner: &'a Interner) -> Self {
        Self { rules, interner, values: smallvec![None; rules.constraints.len()], open_alternatives: 0, steps: 0 }
    }

    fn require(&self, holds: bool, message: impl FnOnce() -> String) -> Verdict {
        match holds {
            true => Ok(()),
            false => Err(if self.open_alternatives == 0 { message() } else { String::new() }),
        }
    }

    fn same(&self, expected: Subject, found: Subject) -> Verdict {
        let text = |subject: Subject| subject.text(self.interner);
        self.require(expected == found, || format!("expected '{}' but got '{}'", text(expected), text(found)))
    }

    fn fits(&mut self, variable: Variable, subject: Subject) -> Verdict {
        if let Some(value) = self.values[variable] {
            return self.same(value, subject);
        }
        let (rules, interner) = (self.rules, self.interner);
        self.steps += 1;
        match &rules.constraints[variable] {
            Constraint::Any => {}
            Constraint::Is(expected) => {
                let mut importer = Importer::new(&rules.interner, interner);
                let expected = match Subject::of(&rules.interner, *expected) {
                    Subject::Type(ty) => Subject::Type(importer.map_type(ty)),
                    Subject::Attribute(attr) => Subject::Attribute(importer.map_attr(attr)),
                };
                self.same(expected, subject)?;
            }
            Constraint::Instance { is_type, dialect, name, parameters } => {
                stack::deeper(|| self.is_instance(*is_type, (dialect, name), parameters.as_deref(), subject))?;
            }
            Constraint::AnyOf(alternatives) => {
                self.open_alternatives += 1;
                let fits = self.steps < MAX_STEPS
                    && alternatives.iter().any(|it| stack::deeper(|| self.fits(*it, subject)).is_ok());
                self.open_alternatives -= 1;
                self.require(fits, || match self.steps < MAX_STEPS {
                    true => format!("'{}' does not satisfy the constraint", subject.text(interner)),
                    false => format!("the constraint takes more than {MAX_STEPS} steps to check"),
                })?;
            }
            Constraint::AllOf(parts) => {
                parts.iter().try_for_each(|part| stack::deeper(|| self.fits(*part, subject)))?
            }
        }
        self.values[variable] = Some(subject);
        Ok(())
    }

    fn is_instance(
        &mut self,
        is_type: bool,
        base: bases::Base<'_>,
        wanted: Option<&[Variable]>,
        subject: Subject,
    ) -> Verdict {
        let interner = self.interner;
        let (found, parameters) = match subject {
            Subject::Type(_) if !is_type => (("builtin", "type"), &[][..]),
            Subject::Type(ty) => match interner.ty(ty) {
                kind @ TypeKind::Dialect { parameters, .. } => (bases::of_type(interner, kind), parameters),
                kind => (bases::of_type(interner, kind), &[][..]),
            },
            Subject::Attribute(_) if is_type => {
                return self.require(false, || format!("expected type, got attribute '{}'", subject.text(interner)));
            }
            Subject::Attribute(attr) => match interner.attr(attr) {
                kind @ AttrKind::Dialect { parameters, .. } => (bases::of_attribute(interner, kind), parameters),
                kind => (bases::of_attribute(interner, kind), &[][..]),
            },
        };
        let (dialect, name) = base;
        self.require(found == base, || {
            let kind = if is_type { "type" } else { "attribute" };
            let found = if wanted.is_some() { subject.text(interner) } else { format!("{}.{}", found.0, found.1) };
            format!("expected base {kind} '{dialect}.{name}' but got '{found}'")
        })?;
        let Some(wanted) = wanted else { return Ok(()) };
        let (count, given) = (parameters.len(), wanted.len());
        self.require(count == given, || {
            format!("attribute '{dialect}.{name}' expects {count} parameters but got {given}")
        })?;
        self.all_fit(wanted, parameters.iter().flatten().copied())
    }

    fn all_fit(&mut self, variables: &[Variable], attrs: impl Iterator<Item = Attr>) -> Verdict {
        variables
            .iter()
            .zip(attrs)
            .try_for_each(|(variable, attr)| self.fits(*variable, Subject::of(self.interner, attr)))
    }

    fn groups(&mut self, groups: &[(Arity, Variable)], sizes: Sizes, types: impl Iterator<Item = Type>) -> Verdict {
        let variables = groups.iter().zip(sizes).flat_map(|((_, variable), size)| repeat_n(*variable, size));
        variables.zip(types).try_for_each(|(variable, ty)| self.fits(variable, Subject::Type(ty)))
    }

    fn signature(&mut self, ir: &Ir, op: Op) -> Verdict {
        let rules = self.rules;
        let operand_sizes =
            sizes(ir, op, ("operand", OPERAND_SEGMENT_SIZES), &rules.operands, ir.operand_uses(op).len())?;
        let result_sizes = sizes(ir, op, ("result", RESULT_SEGMENT_SIZES), &rules.results, ir.results(op).len())?;
        for (name, variable) in &rules.attributes {
            let Some(value) = ir.attribute(op, name) else {
                let (op, name) = (ir.op_name_text(op), ir.attr_text(ir.string_attr(name)));
                return Err(format!("'{op}' op attribute {name} is expected but not provided"));
            };
            self.fits(*variable, Subject::of(ir, value))?;
        }
        self.groups(&rules.operands, operand_sizes, ir.operand_types(op))?;
        self.groups(&rules.results, result_sizes, ir.result_types(op))
    }

    fn region(&mut self, ir: &Ir, op: Op, region: Region, rule: &RegionRule) -> Result<()> {
        let (index, blocks) = (ir.region_index(region), ir.blocks(region).count());
        let fail = |wanted, noun, found| {
            Err(ir.plain_error(op, format!("expected region {index} to have {wanted} {noun} but got {found}")))
        };
        let arguments = ir.entry_block(region).map_or(&[][..], |entry| ir.arguments(entry));
        match rule {
            RegionRule { blocks: Some(wanted), .. } if *wanted != blocks => fail(*wanted, "block(s)", blocks),
            RegionRule { arguments: Some(wanted), .. } if wanted.len() != arguments.len() => {
                fail(wanted.len(), "arguments", arguments.len())
            }
            _ => rule.arguments.iter().flatten().zip(arguments).try_for_each(|(variable, &argument)| {
                let verdict = self.fits(*variable, Subject::Type(ir.type_of(argument)));
                verdict.map_err(|message| ir.error_at(ErrorKind::Verify, ir.value_location(argument), message))
            }),
        }
    }
}

/// How many of `count` values each group has.
fn sizes(
    ir: &Ir,
    op: Op,
    (noun, name): (&str, &str),
    groups: &[(Arity, Variable)],
    count: usize,
) -> Result<Sizes, String> {
    let (mut open, total) = (groups.iter().map(|group| group.0).filter(|arity| *arity != Arity::Single), groups.len());
    let (bound, limit) = match (open.next(), open.next()) {
        (_, Some(_)) => return stated_sizes(ir, ir.attribute(op, name), (noun, name), groups, count),
        (None, _) if count != total => ("exactly", total),
        (Some(_), _) if count + 1 < total => ("at least", total - 1),
        (Some(Arity::Optional), _) if count > total => ("at most", total),
        _ => return Ok(groups.iter().map(|it| if it.0 == Arity::Single { 1 } else { count + 1 - total }).collect()),
    };
    Err(format!("op expects {bound} {limit} {noun}s, but got {count}"))
}

fn stated_sizes(
    interner: &Interner,
    stated: Option<Attr>,
    (noun, name): (&str, &str),
    groups: &[(Arity, Variable)],
    count: usize,
) -> Result<Sizes, String> {
    let stated = stated.ok_or_else(|| format!("'{name}' attribute is expected but not provided"))?;
    let stated = interner
        .as_i32_array(stated)
        .ok_or_else(|| format!("'{name}' attribute is expected to be a dense i32 array"))?;
    let must_have = |what| format!("'{name}' attribute for specifying {noun} segments must have {what}");
    let sizes: Sizes =
        stated.map(usize::try_from).collect::<Result<_, _>>().map_err(|_| must_have("non-negative values".into()))?;
    if sizes.len() != groups.len() {
        return Err(must_have(format!("{} elements, but got {}", groups.len(), sizes.len())));
    }
    if let Some(index) = groups.iter().zip(&sizes).position(|((arity, _), size)| !arity.admits(*size)) {
        let allowed = if groups[index].0 == Arity::Single { "1" } else { "0 or 1" };
        return Err(format!("element {index} in '{name}' attribute must be equal to {allowed}"));
    }
    if sizes.iter().sum::<usize>() != count {
        return Err(format!("sum of elements in '{name}' attribute must be equal to the number of {noun}s"));
    }
    Ok(sizes)
}

impl Rules {
    pub fn check_op(&self, ir: &Ir, op: Op) -> Result<()> {
        let mut check = Check::new(self, ir);
        check.signature(ir, op).map_err(|message| ir.plain_error(op, message))?;
        let (regions, wanted) = (ir.loaded_regions(op), self.regions.len());
        if regions.len() != wanted {
            return Err(
                ir.op_error(op, format!("unexpected number of regions: expected {wanted} but got {}", regions.len()))
            );
        }
        regions.iter().zip(&self.regions).try_for_each(|(region, rule)| check.region(ir, op, *region, rule))
    }

    /// The error has no position yet.
    pub fn check_parameters(&self, interner: &Interner, parameters: &[Attr]) -> Result<()> {
        let (mut check, wanted, found) = (Check::new(self, interner), self.parameters.len(), parameters.len());
        let verdict = check.require(wanted == found, || format!("expected {wanted} type arguments, but had {found}"));
        let verdict = verdict.and_then(|()| check.all_fit(&self.parameters, parameters.iter().copied()));
        verdict.map_err(|message| Error::new(ErrorKind::Verify, message))
    }
}
