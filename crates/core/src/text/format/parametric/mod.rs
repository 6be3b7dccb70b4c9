//! The compiled format of a dialect's type or attribute, and how it parses and prints the parameters.

mod ambiguity;
mod compile;

use super::literal::Literal;
use super::spelling::Spelling;
use super::{definition_error, missing_directive};
use crate::ir::{Attr, Interner, Result};
use crate::schema::{Parameter, ParametricDefinition};
use crate::text::parser::Parser;
use crate::text::printer::AttrPrinter;
use crate::text::syntax::{AllParameterDirectives, DirectiveUse, ParameterDirectives, ParameterSyntax};

pub(in crate::text) struct ParametricFormat {
    elements: Vec<Element>,
    /// The names of its `custom<...>` directives.
    directives: Vec<String>,
}

struct Variable {
    /// Among the definition's parameters.
    position: usize,
    spelling: Spelling,
}

enum Element {
    Literal(Literal),
    Variable {
        variable: Variable,
        is_spaced: bool,
    },
    /// `params`; or `struct`, whose entries are `name = value` in any order, if `is_named`.
    List {
        variables: Vec<Variable>,
        is_named: bool,
        is_spaced: bool,
    },
    Custom {
        directive: DirectiveUse,
        positions: Vec<usize>,
        is_spaced: bool,
    },
    /// `then` is printed if one of the `anchors` is present; or if none is, when `is_inverted`.
    Optional {
        then: Vec<Element>,
        otherwise: Vec<Element>,
        anchors: Vec<usize>,
        is_inverted: bool,
    },
}

fn may_be_absent(parameter: &Parameter) -> bool {
    parameter.optional || parameter.default.is_some()
}

fn functions<'d>(definition: &'d ParametricDefinition, name: &str) -> Result<&'d ParameterSyntax> {
    let directives = definition.attachments.get::<ParameterDirectives>().map_or(&[][..], |directives| &directives.0);
    let found = directives.iter().find(|(other, _)| other == name).map(|(_, functions)| functions);
    found.ok_or_else(|| definition_error(&definition.name, &missing_directive(name)))
}

/// Whether the text at the parser starts like `elements`. One that starts with a custom directive always might.
fn starts(elements: &[Element], parser: &mut Parser<'_>) -> bool {
    match elements {
        [] => false,
        [Element::Literal(literal), rest @ ..] if literal.is_white_space() => starts(rest, parser),
        [Element::Literal(literal), ..] => literal.is_next(parser),
        [Element::Variable { variable, .. }, ..] => variable.spelling.is_next(parser),
        [Element::List { is_named: true, .. }, ..] => parser.peek_keyword().is_some(),
        [Element::List { variables, .. }, ..] => variables.first().is_some_and(|first| first.spelling.is_next(parser)),
        [Element::Custom { .. }, ..] => true,
        [Element::Optional { then, otherwise, .. }, rest @ ..] => {
            starts(then, parser) || starts(if otherwise.is_empty() { rest } else { otherwise }, parser)
        }
    }
}

impl ParametricFormat {
    pub fn of(definition: &ParametricDefinition) -> Result<&Self> {
        super::compiled(&definition.name, &definition.attachments, || compile::parametric(definition))
    }

    pub(super) fn check(&self, definition: &ParametricDefinition) -> Result<()> {
        ambiguity::check(&definition.parameters, &self.elements, &[], Vec::new())
            .map_err(|mistake| definition_error(&definition.name, &mistake))?;
        let unserved =
            self.directives.iter().filter(|_| definition.attachments.get::<AllParameterDirectives>().is_none());
        { unserved }.try_for_each(|name| functions(definition, name).map(drop))
    }

    pub(super) fn is_next(&self, parser: &mut Parser<'_>) -> bool {
        starts(&self.elements, parser)
    }

    pub fn parse(
        &self,
        definition: &ParametricDefinition,
        parser: &mut Parser<'_>,
        values: &mut [Option<Attr>],
    ) -> Result<()> {
        Reading { definition, parser, values }.elements(&self.elements)
    }

    pub fn print(
        &self,
        definition: &ParametricDefinition,
        printer: &mut AttrPrinter<'_>,
        values: &[Option<Attr>],
    ) -> Result<()> {
        Subject { definition, interner: printer.interner, values }.print(printer, &self.elements)
    }
}

struct Reading<'r, 'a> {
    definition: &'r ParametricDefinition,
    parser: &'r mut Parser<'a>,
    values: &'r mut [Option<Attr>],
}

impl Reading<'_, '_> {
    fn elements(&mut self, elements: &[Element]) -> Result<()> {
        elements.iter().try_for_each(|element| match element {
            Element::Literal(literal) => literal.parse(self.parser),
            Element::Variable { variable, .. } => match &variable.spelling {
                spelling if self.may_be_absent(variable) && !spelling.is_next(self.parser) => Ok(()),
                _ => self.variable(variable),
            },
            Element::List { variables, is_named: false, .. } => self.positional(variables),
            Element::List { variables, is_named: true, .. } => self.named(variables),
            Element::Custom { directive, positions, .. } => {
                let mut values: Vec<_> = positions.iter().map(|position| self.values[*position]).collect();
                match self.definition.attachments.get::<AllParameterDirectives>() {
                    Some(all) => (all.parse)(self.parser, directive, &mut values)?,
                    None => (functions(self.definition, &directive.name)?.parse)(self.parser, &mut values)?,
                }
                let given = positions.iter().zip(values).zip(&directive.slots).filter(|(_, slot)| !slot.is_reference);
                given.for_each(|((position, value), _)| self.values[*position] = value);
                Ok(())
            }
            Element::Optional { then, otherwise, .. } => {
                let start = self.parser.position();
                match &then[..] {
                    [guard @ Element::Custom { .. }, rest @ ..] => {
                        self.elements(std::slice::from_ref(guard))?;
                        let is_present = self.parser.position() != start;
                        self.elements(if is_present { rest } else { otherwise })
                    }
                    _ if starts(then, self.parser) => self.elements(then),
                    _ => self.elements(otherwise),
                }
            }
        })
    }

    fn may_be_absent(&self, variable: &Variable) -> bool {
        may_be_absent(&self.definition.parameters[variable.position])
    }

    fn variable(&mut self, Variable { position, spelling }: &Variable) -> Result<()> {
        self.values[*position] = Some(spelling.parse(self.parser, &self.definition.parameters[*position].name)?);
        Ok(())
    }

    fn positional(&mut self, variables: &[Variable]) -> Result<()> {
        for (position, variable) in variables.iter().enumerate() {
            let has_more = if position == 0 { variable.spelling.is_next(self.parser) } else { self.parser.at(",") };
            if !has_more && variables[position..].iter().all(|rest| self.may_be_absent(rest)) {
                break;
            }
            if position > 0 {
                self.parser.expect(",")?;
            }
            self.variable(variable)?;
        }
        Ok(())
    }

    fn named(&mut self, variables: &[Variable]) -> Result<()> {
        let name = |variable: &Variable| &self.definition.parameters[variable.position].name;
        let mut left: Vec<&Variable> = variables.iter().collect();
        let mut has_more = !left.is_empty() && self.parser.peek_keyword().is_some();
        while has_more {
            let (position, key) = (self.parser.position(), self.parser.keyword()?);
            let Some(found) = left.iter().position(|variable| name(variable).as_bytes() == key) else {
                let message = format!("duplicate or unknown struct parameter name: {}", String::from_utf8_lossy(key));
                return Err(self.parser.error(position, message));
            };
            self.parser.expect("=")?;
            let variable = left.remove(found);
            self.variable(variable)?;
            let took_comma = matches!(variable.spelling, Spelling::List { .. }) && self.parser.peek_keyword().is_some();
            has_more = !left.is_empty() && (took_comma || self.parser.eat(","));
        }
        let position = self.parser.position();
        match left.into_iter().find(|variable| !self.may_be_absent(variable)) {
            Some(it) => Err(self.parser.error(position, format!("struct is missing required parameter: {}", name(it)))),
            None => Ok(()),
        }
    }
}

struct Subject<'f> {
    definition: &'f ParametricDefinition,
    interner: &'f Interner,
    values: &'f [Option<Attr>],
}

impl Subject<'_> {
    fn value(&self, position: usize) -> Option<Attr> {
        self.values.get(position).copied().flatten()
    }

    /// Whether the parameter has a value other than its default.
    fn is_present(&self, position: usize) -> bool {
        let default = self.definition.parameters[position].default.as_ref();
        self.value(position).is_some_and(|value| !default.is_some_and(|it| it.matches(self.interner, value)))
    }

    fn variable(&self, p: &mut AttrPrinter<'_>, variable: &Variable) {
        if let Some(value) = self.value(variable.position) {
            variable.spelling.print(p, value);
        }
    }

    fn print(&self, p: &mut AttrPrinter<'_>, elements: &[Element]) -> Result<()> {
        let space = |p: &mut AttrPrinter<'_>, is_spaced: &bool| p.text(if *is_spaced { " " } else { "" });
        for element in elements {
            match element {
                Element::Literal(literal) => literal.print(p),
                Element::Variable { variable, .. } if !self.is_present(variable.position) => {}
                Element::Variable { variable, is_spaced } => {
                    space(p, is_spaced);
                    self.variable(p, variable);
                }
                Element::List { variables, is_named: false, is_spaced } => {
                    let count =
                        variables.iter().rposition(|it| self.is_present(it.position)).map_or(0, |last| last + 1);
                    space(p, is_spaced);
                    p.comma_separated(&variables[..count], |p, variable| self.variable(p, variable));
                }
                Element::List { variables, is_named: true, is_spaced } => {
                    space(p, is_spaced);
                    p.comma_separated(variables.iter().filter(|it| self.is_present(it.position)), |p, variable| {
                        p.text(&self.definition.parameters[variable.position].name);
                        p.text(" = ");
                        self.variable(p, variable);
                    });
                }
                Element::Custom { directive, positions, is_spaced } => {
                    let values: Vec<_> = positions.iter().map(|position| self.value(*position)).collect();
                    space(p, is_spaced);
                    match self.definition.attachments.get::<AllParameterDirectives>() {
                        Some(all) => (all.print)(p, directive, &values)?,
                        None => (functions(self.definition, &directive.name)?.print)(p, &values)?,
                    }
                }
                Element::Optional { then, otherwise, anchors, is_inverted } => {
                    let is_present = anchors.iter().any(|position| self.is_present(*position));
                    self.print(p, if is_present != *is_inverted { then } else { otherwise })?;
                }
            }
        }
        Ok(())
    }
}
