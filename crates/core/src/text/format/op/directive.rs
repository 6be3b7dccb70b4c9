//! `custom<Name>(...)`: hands an op's fields to the directive's functions, and takes back what they parsed.

use smallvec::SmallVec;

use super::Field;
use super::parse::Reading;
use super::print::Subject;
use crate::ir::{NamedAttr, Result};
use crate::schema::OpDefinition;
use crate::text::format::{Mistake, definition_error, missing_directive};
use crate::text::printer::Printer;
use crate::text::syntax::{AllDirectives, Directive, DirectiveUse, Directives, Parsed, Printed};

pub(super) fn find<'d>(definition: &'d OpDefinition, name: &str) -> Result<&'d Directive, Mistake> {
    let directives = definition.attachments.get::<Directives>().map_or(&[][..], |directives| &directives.0);
    directives.iter().find(|it| it.name == name).ok_or_else(|| missing_directive(name))
}

fn fallback<'d>(definition: &'d OpDefinition, mistake: &str) -> Result<&'d AllDirectives> {
    definition.attachments.get().ok_or_else(|| definition_error(&definition.name, mistake))
}

impl Reading<'_, '_> {
    pub(super) fn custom(&mut self, directive: &DirectiveUse, fields: &[Field]) -> Result<()> {
        let mut values = SmallVec::<[Parsed; 5]>::new();
        fields.iter().for_each(|field| values.push(self.so_far(*field)));
        match find(self.definition, &directive.name) {
            Ok(functions) => (functions.parse)(self.parser, &mut values)?,
            Err(mistake) => (fallback(self.definition, &mistake)?.parse)(self.parser, directive, &mut values)?,
        }
        let mut given =
            fields.iter().zip(values.drain(..)).zip(&directive.slots).filter(|(_, slot)| !slot.is_reference);
        given.try_for_each(|((field, value), _)| self.take(&directive.name, *field, value))
    }

    /// False if the directive read nothing.
    pub(super) fn optional_custom(&mut self, directive: &DirectiveUse, fields: &[Field]) -> Result<bool> {
        let start = self.parser.position();
        self.custom(directive, fields).map(|()| self.parser.position() != start)
    }

    /// What the text has given for `field`.
    fn so_far(&self, field: Field) -> Parsed {
        fn of_group<T: Copy>(items: &[(Option<usize>, T)], group: Option<usize>) -> Vec<T> {
            items.iter().filter(|(other, _)| *other == group).map(|(_, item)| *item).collect()
        }
        let is_nested = |group: usize| self.format.groups[group].inner_sizes.is_some();
        match field {
            Field::Property(slot) => Parsed::Attribute(self.state.properties[slot]),
            Field::Operands(group) if is_nested(group) => {
                Parsed::OperandGroups(self.split(group, self.operands_of(group)))
            }
            Field::Operands(group) => Parsed::Operands(self.operands_of(group).to_vec()),
            Field::Types(group) if is_nested(group) => Parsed::TypeGroups(self.split(group, self.types_of(group))),
            Field::Types(group) => Parsed::Types(self.types_of(group).to_vec()),
            Field::Regions(group) => Parsed::Regions(of_group(&self.regions, group)),
            Field::Successors(group) => Parsed::Successors(of_group(&self.successors, group)),
            Field::AttrDict | Field::PropDict => Parsed::Dictionary(self.state.attributes.clone()),
        }
    }

    fn split<T: Copy>(&self, group: usize, items: &[T]) -> Vec<Vec<T>> {
        let sizes = self.format.groups[group].inner_sizes.and_then(|slot| self.state.properties[slot]);
        let ranges = sizes.and_then(|sizes| self.parser.ir.split_by_sizes(sizes, items.len())).unwrap_or_default();
        ranges.into_iter().map(|range| items[range].to_vec()).collect()
    }

    fn take(&mut self, name: &str, field: Field, value: Parsed) -> Result<()> {
        match (field, value) {
            (Field::Property(slot), Parsed::Attribute(value)) => self.state.properties[slot] = value,
            (Field::Operands(group), Parsed::Operands(operands)) => {
                let start = self.operands.len() as u32;
                self.operands.extend(operands);
                self.runs[group].operands = (start, self.operands.len() as u32);
            }
            (Field::Operands(group), Parsed::OperandGroups(lists)) => {
                self.set_inner_sizes(group, &lists.iter().map(|list| list.len() as i32).collect::<Vec<_>>());
                self.take(name, field, Parsed::Operands(lists.concat()))?;
            }
            (Field::Types(group), Parsed::Types(types)) => self.set_types(group, types),
            (Field::Types(group), Parsed::TypeGroups(lists)) => self.set_types(group, lists.concat()),
            (Field::Regions(group), Parsed::Regions(regions)) => {
                regions.into_iter().try_for_each(|region| self.add_region(group, region))?;
            }
            (Field::Successors(group), Parsed::Successors(blocks)) => {
                self.successors.extend(blocks.into_iter().map(|block| (group, block)));
            }
            (Field::AttrDict, Parsed::Dictionary(entries)) => self.state.attributes = entries,
            _ => {
                let field = super::compile::describe(self.definition, &self.format.groups, field);
                let mistake = format!("custom<{name}> gave the wrong kind of thing for {field}");
                return Err(definition_error(&self.definition.name, &mistake));
            }
        }
        Ok(())
    }
}

impl Subject<'_> {
    pub(super) fn custom(&self, printer: &mut Printer<'_>, directive: &DirectiveUse, fields: &[Field]) -> Result<()> {
        let values: SmallVec<[Printed; 4]> = fields.iter().map(|field| self.shown_argument(printer, *field)).collect();
        match find(self.definition, &directive.name) {
            Ok(functions) => (functions.print)(printer, self.op, &values),
            Err(mistake) => (fallback(self.definition, &mistake)?.print)(printer, directive, &values),
        }
    }

    fn shown_argument(&self, printer: &Printer<'_>, field: Field) -> Printed {
        let (Field::AttrDict | Field::PropDict) = field else { return self.argument(field) };
        let entries = printer.dictionary_entries(self.op, |name| self.is_elided(name)).into_iter();
        Printed::Dictionary(entries.map(|(name, value)| NamedAttr { name: self.ir.intern_str(name), value }).collect())
    }

    /// A dictionary is left empty.
    pub(super) fn argument(&self, field: Field) -> Printed {
        let Self { ir, op, .. } = *self;
        let operands = |range: std::ops::Range<usize>| range.map(|position| ir.operand(op, position)).collect();
        match field {
            Field::Property(slot) => Printed::Attribute(ir.property_at(op, slot)),
            Field::Operands(group) => match self.inner_ranges(group) {
                Some(inner) => Printed::OperandGroups(inner.into_iter().map(operands).collect()),
                None => Printed::Operands(operands(self.range(group))),
            },
            Field::Types(group) => {
                let types = |range: std::ops::Range<usize>| range.map(|at| self.type_at(group, at)).collect();
                match self.inner_ranges(group) {
                    Some(inner) => Printed::TypeGroups(inner.into_iter().map(types).collect()),
                    None => Printed::Types(types(self.range(group))),
                }
            }
            Field::Regions(group) => Printed::Regions(self.regions(group).to_vec()),
            Field::Successors(group) => Printed::Successors(self.successors(group).collect()),
            Field::AttrDict | Field::PropDict => Printed::Dictionary(Vec::new()),
        }
    }
}
