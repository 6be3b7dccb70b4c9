//! Finds where a part of a format that may be absent would read the next one.

use super::{Element, may_be_absent};
use crate::schema::Parameter;
use crate::text::format::Mistake;
use crate::text::format::start::{Opening, Start, check_distinct};

/// Given what may come `next` after `elements`, returns what they may start with. The parameters in `present` are.
pub(super) fn check<'f>(
    parameters: &[Parameter],
    elements: &'f [Element],
    present: &[usize],
    mut next: Vec<Opening<'f>>,
) -> Result<Vec<Opening<'f>>, Mistake> {
    for element in elements.iter().rev() {
        match element {
            Element::Literal(literal) if literal.is_white_space() => {}
            Element::Optional { then, otherwise, anchors, .. } => {
                let mut after = check(parameters, otherwise, anchors, next.clone())?;
                let guard = then.iter().find(|it| !matches!(it, Element::Literal(it) if it.is_white_space()));
                let guard = guard.and_then(|guard| opening(parameters, guard));
                guard.iter().try_for_each(|guard| after.iter().try_for_each(|other| check_distinct(guard, other)))?;
                check(parameters, then, anchors, next)?;
                after.extend(guard);
                next = after;
            }
            Element::Variable { variable, .. }
                if may_be_absent(&parameters[variable.position]) && !present.contains(&variable.position) =>
            {
                let own = opening(parameters, element);
                own.iter().try_for_each(|own| next.iter().try_for_each(|other| check_distinct(own, other)))?;
                next.extend(own);
            }
            _ => next = opening(parameters, element).into_iter().collect(),
        }
    }
    Ok(next)
}

fn opening<'f>(parameters: &[Parameter], element: &'f Element) -> Option<Opening<'f>> {
    match element {
        Element::Literal(literal) => Some((format!("`{}`", literal.text), vec![Start::Token(&literal.text)])),
        Element::Variable { variable, .. } => {
            Some((format!("${}", parameters[variable.position].name), Start::of(&variable.spelling)))
        }
        _ => None,
    }
}
