//! Finds where one element of a format would read on into the next.

use super::compile::describe;
use super::{Element, Field, OpFormat, region_arity, successor_arity};
use crate::schema::{Arity, OpDefinition};
use crate::text::format::Mistake;
use crate::text::format::spelling::Spelling;
use crate::text::format::start::{Opening, Start, check_distinct};

pub(super) fn check(definition: &OpDefinition, format: &OpFormat) -> Result<(), Mistake> {
    Checker { definition, format }.sequence(&format.elements, &[], Vec::new()).map(drop)
}

struct Checker<'f> {
    definition: &'f OpDefinition,
    format: &'f OpFormat,
}

impl<'f> Checker<'f> {
    /// Given the elements that may come `next` after a sequence, returns those that it may start with. The fields in
    /// `present` are.
    fn sequence(
        &self,
        elements: &'f [Element],
        present: &[Field],
        mut next: Vec<&'f Element>,
    ) -> Result<Vec<&'f Element>, Mistake> {
        for element in elements.iter().rev().filter(|element| !element.is_white_space()) {
            match element {
                Element::Flag(_) => {}
                Element::Optional(choice) => {
                    let mut starts = self.sequence(&choice.otherwise, &choice.anchors, next.clone())?;
                    self.sequence(&choice.then, &choice.anchors, next)?;
                    self.add_optional(choice.guard(), &mut starts)?;
                    next = starts;
                }
                Element::Oilist(clauses) => {
                    clauses.iter().try_for_each(|clause| self.add_optional(clause.guard(), &mut next))?;
                    clauses.iter().try_for_each(|it| self.sequence(&it.then, &it.anchors, next.clone()).map(drop))?;
                }
                _ => {
                    next.iter().try_for_each(|following| self.pair(element, following))?;
                    match element {
                        Element::Property { slot, may_be_absent: true, .. }
                            if !present.contains(&Field::Property(*slot)) =>
                        {
                            self.add_optional(Some(element), &mut next)?;
                        }
                        Element::AttrDict { .. } | Element::PropDict => next.push(element),
                        _ => next = vec![element],
                    }
                }
            }
        }
        Ok(next)
    }

    /// Puts `element`, which may be absent, before the elements that may come `next`.
    fn add_optional(&self, element: Option<&'f Element>, next: &mut Vec<&'f Element>) -> Result<(), Mistake> {
        if let Some(own) = element.and_then(|element| self.opening(element)) {
            next.iter().filter_map(|other| self.opening(other)).try_for_each(|other| check_distinct(&own, &other))?;
        }
        next.extend(element);
        Ok(())
    }

    fn opening(&self, element: &'f Element) -> Option<Opening<'f>> {
        let name = |field| describe(self.definition, &self.format.groups, field);
        Some(match element {
            Element::Literal(literal) => (format!("`{}`", literal.text), vec![Start::Token(&literal.text)]),
            Element::Property { slot, spelling, .. } => (name(Field::Property(*slot)), Start::of(spelling)),
            Element::Operands(group) => (name(Field::Operands(*group)), vec![Start::Token("%")]),
            Element::Types(group, _) => (name(Field::Types(*group)), vec![Start::Type]),
            Element::Regions(group) => (name(Field::Regions(*group)), vec![Start::Token("{")]),
            Element::Successors(group) => (name(Field::Successors(*group)), vec![Start::Token("^")]),
            _ => return None,
        })
    }

    fn pair(&self, first: &Element, second: &Element) -> Result<(), Mistake> {
        let Self { definition, format } = *self;
        let name = |field| describe(definition, &format.groups, field);
        let literal = if let Element::Literal(literal) = second { &*literal.text } else { "" };
        let list = match *first {
            Element::Operands(group) => Some((Field::Operands(group), format.groups[group].arity)),
            Element::Types(group, _) => Some((Field::Types(group), format.groups[group].arity)),
            Element::Regions(group) => Some((Field::Regions(group), region_arity(definition, group))),
            Element::Successors(group) => Some((Field::Successors(group), successor_arity(definition, group))),
            _ => None,
        };
        let problem = match (first, second, list) {
            (_, _, Some((field, Arity::Variadic))) if literal == "," => {
                format!("the list {} would take the `,` after it; put it in brackets", name(field))
            }
            (Element::Operands(_), &Element::Operands(other), Some((field, Arity::Optional | Arity::Variadic))) => {
                format!("{} may be empty, and would then take {}", name(field), name(Field::Operands(other)))
            }
            (Element::Property { slot, spelling, .. }, ..)
                if literal == ":" && spelling.takes_colon(&definition.properties[*slot].constraint) =>
            {
                format!("{} would take the `:` after it as the start of its own type", name(Field::Property(*slot)))
            }
            (Element::AttrDict { has_keyword: false }, ..)
                if literal == "{"
                    || matches!(
                        second,
                        Element::Regions(_) | Element::Property { spelling: Spelling::Marked("{"), .. }
                    ) =>
            {
                let taken = match *second {
                    Element::Regions(group) => name(Field::Regions(group)),
                    Element::Property { slot, .. } => name(Field::Property(slot)),
                    _ => "`{`".into(),
                };
                format!("attr-dict would take the {taken} after it; use attr-dict-with-keyword")
            }
            _ => return Ok(()),
        };
        Err(format!("it is ambiguous: {problem}"))
    }
}
