//! Finds where one element of a format would read on into the next.

use super::compile::describe;
use super::{Element, Field, OpFormat, region_arity, successor_arity};
use crate::schema::{Arity, OpDefinition};
use crate::text::format::Mistake;
use crate::text::format::spelling::Spelling;

pub(super) fn check(definition: &OpDefinition, format: &OpFormat) -> Result<(), Mistake> {
    Checker { definition, format }.sequence(&format.elements, Vec::new()).map(drop)
}

struct Checker<'f> {
    definition: &'f OpDefinition,
    format: &'f OpFormat,
}

impl<'f> Checker<'f> {
    /// Given the elements that may come `next` after a sequence, returns those that it may start with.
    fn sequence(&self, elements: &'f [Element], mut next: Vec<&'f Element>) -> Result<Vec<&'f Element>, Mistake> {
        for element in elements.iter().rev().filter(|element| !element.is_white_space()) {
            match element {
                Element::Flag(_) => {}
                Element::Optional(choice) => {
                    let mut starts = self.sequence(&choice.otherwise, next.clone())?;
                    self.sequence(&choice.then, next)?;
                    starts.extend(choice.guard());
                    next = starts;
                }
                Element::Oilist(clauses) => {
                    next.extend(clauses.iter().filter_map(|clause| clause.guard()));
                    clauses.iter().try_for_each(|clause| self.sequence(&clause.then, next.clone()).map(drop))?;
                }
                _ => {
                    next.iter().try_for_each(|following| self.pair(element, following))?;
                    if !matches!(element, Element::AttrDict { .. } | Element::PropDict) {
                        next.clear();
                    }
                    next.push(element);
                }
            }
        }
        Ok(next)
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
