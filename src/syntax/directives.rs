//! The attachments that call the Python functions behind `custom<Name>(...)`.
//!
//! Python gets each argument as its kind, its arity, whether it is a `ref(...)`, and its content.

use mlirite_core::ir::{Attr, Result, Type};
use mlirite_core::schema::Arity;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::{
    AllDirectives, AllParameterDirectives, DirectiveArgument, DirectiveSlot, DirectiveUse, Parsed, Printed,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::hooks::{call, print_parameters, to_attribute};
use super::reader::Session;
use super::writer::Target;
use crate::define::Owner;
use crate::hooks::{self, wrap};
use crate::values::{convert, to_type};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

type Described<'py> = (&'static str, &'static str, bool, Bound<'py, PyAny>);

pub(super) fn of_op(owner: &Owner) -> AllDirectives {
    let (reading, writing) = (owner.clone(), owner.clone());
    AllDirectives {
        parse: Box::new(move |parser, directive, arguments| parse(&reading, parser, directive, arguments)),
        print: Box::new(move |printer, directive, arguments| print(&writing, printer, directive, arguments)),
    }
}

pub(super) fn of_parametric(owner: &Owner) -> AllParameterDirectives {
    let (reading, writing) = (owner.clone(), owner.clone());
    let parse = move |parser: &mut Parser<'_>, directive: &DirectiveUse, values: &mut [Option<Attr>]| {
        let mut arguments: Vec<Parsed> = values.iter().copied().map(Parsed::Attribute).collect();
        parse(&reading, parser, directive, &mut arguments)?;
        values.iter_mut().zip(&arguments).for_each(|(value, argument)| *value = argument.attribute());
        Ok(())
    };
    AllParameterDirectives {
        parse: Box::new(parse),
        print: Box::new(move |printer, directive, values| {
            print_parameters(&writing, printer, Some(&directive.name), values)
        }),
    }
}

fn describe<'py, O>(
    directive: &DirectiveUse,
    arguments: &[DirectiveArgument<O>],
    mut content: impl FnMut(&DirectiveArgument<O>) -> Object<'py>,
) -> PyResult<Vec<Described<'py>>> {
    let describe = |(slot, argument): (&DirectiveSlot, &DirectiveArgument<O>)| {
        let arity = match slot.arity {
            Arity::Single => "single",
            Arity::Optional => "optional",
            Arity::Variadic => "variadic",
        };
        let (kind, arity) = match argument {
            DirectiveArgument::Attribute(_) => ("attribute", arity),
            DirectiveArgument::Operands(_) => ("operand", arity),
            DirectiveArgument::OperandGroups(_) => ("operand", "nested"),
            DirectiveArgument::Types(_) => ("type", arity),
            DirectiveArgument::TypeGroups(_) => ("type", "nested"),
            DirectiveArgument::Regions(_) => ("region", arity),
            DirectiveArgument::Successors(_) => ("successor", arity),
            DirectiveArgument::Dictionary(_) => ("dictionary", arity),
        };
        Ok((kind, arity, slot.is_reference, content(argument)?))
    };
    directive.slots.iter().zip(arguments).map(describe).collect()
}

fn parse(owner: &Owner, parser: &mut Parser<'_>, directive: &DirectiveUse, arguments: &mut [Parsed]) -> Result<()> {
    Session::run(parser, |py, session| {
        let described = describe(directive, arguments, |argument| so_far(py, session, argument))?;
        let answer = session
            .lend(py, |reader| call(py, "parse_directive", (owner.get(py)?, reader, &directive.name, described)))?;
        let given = directive.slots.iter().zip(arguments).filter(|(slot, _)| !slot.is_reference);
        for ((slot, argument), value) in given.zip(answer.try_iter()?) {
            let (value, ir) = (value?, &*session.parser.ir);
            let types =
                |list: Bound<'_, PyAny>| list.try_iter()?.map(|ty| to_type(ir, &ty?)).collect::<Result<Vec<_>>>();
            match argument {
                Parsed::Attribute(attr) => *attr = to_attribute(ir, slot.constraint.as_ref(), &value)?,
                Parsed::Operands(operands) => *operands = session.operands.get_all(value.extract()?)?,
                Parsed::OperandGroups(groups) => {
                    let tickets = value.extract::<Vec<_>>()?.into_iter();
                    *groups = tickets.map(|group| session.operands.get_all(group)).collect::<Result<_>>()?;
                }
                Parsed::Types(list) => *list = types(value)?,
                Parsed::TypeGroups(groups) => {
                    *groups = value.try_iter()?.map(|it| types(it?)).collect::<Result<_>>()?
                }
                Parsed::Regions(regions) => *regions = session.take_regions(value.extract()?)?,
                Parsed::Successors(blocks) => *blocks = session.blocks.get_all(value.extract()?)?,
                Parsed::Dictionary(entries) => {
                    *entries = ir.as_dictionary(convert(ir, &value)?).unwrap_or_default().to_vec()
                }
            }
        }
        Ok(())
    })
}

fn so_far<'py>(py: Python<'py>, session: &mut Session<'_, '_>, argument: &Parsed) -> Object<'py> {
    let types = |types: &Vec<Type>| types.iter().map(|ty| session.ty(py, *ty)).collect::<PyResult<Vec<_>>>();
    match argument {
        Parsed::Attribute(attr) => attr.map(|attr| session.attribute(py, attr)).transpose()?.into_bound_py_any(py),
        Parsed::Types(list) => types(list)?.into_bound_py_any(py),
        Parsed::TypeGroups(groups) => groups.iter().map(types).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py),
        Parsed::Operands(operands) => session.operands.add_all(operands).into_bound_py_any(py),
        Parsed::OperandGroups(groups) => {
            groups.iter().map(|group| session.operands.add_all(group)).collect::<Vec<_>>().into_bound_py_any(py)
        }
        // The op has these already.
        Parsed::Regions(regions) => session.regions.add_all(&vec![None; regions.len()]).into_bound_py_any(py),
        Parsed::Successors(blocks) => session.blocks.add_all(blocks).into_bound_py_any(py),
        Parsed::Dictionary(entries) => session.attribute(py, session.parser.ir.dictionary_attr(entries)),
    }
}

fn print(owner: &Owner, printer: &mut Printer<'_>, directive: &DirectiveUse, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    hooks::call_reading(ir, |slot| {
        let described = describe(directive, arguments, |argument| match argument.clone() {
            Printed::Attribute(attr) => wrap(slot, attr),
            Printed::Operands(values) => wrap(slot, values),
            Printed::OperandGroups(groups) => wrap(slot, groups),
            Printed::Types(types) => wrap(slot, types),
            Printed::TypeGroups(groups) => wrap(slot, groups),
            Printed::Regions(regions) => wrap(slot, regions),
            Printed::Successors(blocks) => wrap(slot, blocks),
            Printed::Dictionary(entries) => wrap(slot, ir.dictionary_attr(&entries)),
        })?;
        let (py, target) = (slot.py(), Target::Ops(printer, slot.as_unbound()));
        target.lend(py, |writer| call(py, "print_directive", (owner.get(py)?, writer, &directive.name, described)))
    })
}
