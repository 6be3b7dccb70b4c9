//! Whether the text of a format says all that an op holds. An optional group may hide fields other than its anchor,
//! and a directive may count on rules that the verifier does not know.

use smallvec::SmallVec;

use super::print::Subject;
use super::{Choice, Element, Field, OpFormat, directive};
use crate::ir::{Attr, AttrKind, Ir, Op};
use crate::schema::{OpDefinition, TypeRelation, TypeTransform};
use crate::text::syntax::Printed;

impl OpFormat {
    /// `op` must fit its definition.
    pub fn says_all(&self, definition: &OpDefinition, ir: &Ir, op: Op) -> bool {
        let is_plain = |it: &Element| !matches!(it, Element::Custom { .. } | Element::Optional(_) | Element::Oilist(_));
        (self.elements.iter().all(is_plain) || self.subject(definition, ir, op).fits(&self.elements))
            && !self.has_dictionary_in_place_of_regions(ir, op)
            && !definition.type_relations.iter().any(|relation| is_broken_unnoticed(ir, op, relation))
    }

    fn has_dictionary_in_place_of_regions(&self, ir: &Ir, op: Op) -> bool {
        let elements = || self.elements.iter().filter(|it| !it.is_white_space());
        let is_ambiguous = |pair| matches!(pair, (&Element::Regions(_), &Element::AttrDict { has_keyword: false }));
        ir.op_attributes(op) != Attr::EMPTY_DICTIONARY
            && ir.region_count(op) == 0
            && elements().zip(elements().skip(1)).any(is_ambiguous)
    }
}

/// Whether the parser would give a result the type of a property, though it has another. No verifier compares the two if
/// the property is kept as text.
fn is_broken_unnoticed(ir: &Ir, op: Op, relation: &TypeRelation) -> bool {
    let source = || ir.property(op, &relation.source).map(|it| ir.attr(it));
    relation.summary.is_empty()
        && relation.transform == TypeTransform::Same
        && matches!(source(), Some(AttrKind::Opaque { ty, .. }) if !ir.result_types(op).any(|result| result == ty))
}

impl Subject<'_> {
    fn fits(&self, elements: &[Element]) -> bool {
        elements.iter().all(|element| match element {
            Element::Optional(choice) => self.fits_choice(choice),
            Element::Oilist(clauses) => clauses.iter().all(|clause| self.fits_choice(clause)),
            Element::Custom { directive, fields } => {
                directive::find(self.definition, &directive.name).ok().and_then(|it| it.fits).is_none_or(|fits| {
                    fits(self.ir, &fields.iter().map(|it| self.argument(*it)).collect::<SmallVec<[Printed; 4]>>())
                })
            }
            _ => true,
        })
    }

    fn fits_choice(&self, choice: &Choice) -> bool {
        let [shown, hidden] = self.branches(choice);
        self.fits(shown) && !self.holds_any(hidden)
    }

    fn holds_any(&self, elements: &[Element]) -> bool {
        let in_choice = |choice: &Choice| self.holds_any(&choice.then) || self.holds_any(&choice.otherwise);
        elements.iter().any(|element| match element {
            &Element::Property { slot, .. } | &Element::Flag(slot) => self.holds(Field::Property(slot)),
            Element::Operands(group) => self.holds(Field::Operands(*group)),
            Element::Regions(group) => self.holds(Field::Regions(*group)),
            Element::Successors(group) => self.holds(Field::Successors(*group)),
            Element::Custom { directive, fields } => {
                fields.iter().zip(&directive.slots).any(|(field, slot)| !slot.is_reference && self.holds(*field))
            }
            Element::Optional(choice) => in_choice(choice),
            Element::Oilist(clauses) => clauses.iter().any(in_choice),
            _ => false,
        })
    }

    /// An empty array says no more than an absent one.
    fn holds(&self, field: Field) -> bool {
        match field {
            Field::Property(slot) => {
                let value = self.ir.property_at(self.op, slot).map(|it| self.ir.attr(it));
                self.is_present(field)
                    && !matches!(value, Some(AttrKind::Array([]) | AttrKind::DenseArray { data: [], .. }))
                    && self.is_elided(self.definition.properties[slot].name.as_bytes())
            }
            Field::Types(_) | Field::AttrDict | Field::PropDict => false,
            _ => self.is_present(field),
        }
    }
}
