//! The primitives behind `Printer`.

use mlirite_core::ir::{Ir, Result};
use mlirite_core::text::printer::{AttrPrinter, Printer, RegionStyle};
use mlirite_dialects::print_subscripts;
use pyo3::prelude::*;

use super::lease::Lease;
use crate::block::{PyBlock, PyRegion};
use crate::errors::{guard, refuse};
use crate::handle::{Noun, Ref};
use crate::input::to_blob;
use crate::operation::Operation;
use crate::slot::Slot;
use crate::ssa::PyValue;
use crate::values::{convert, to_type};

pub enum Target<'s, 'a> {
    Ops(&'s mut Printer<'a>, &'s Py<Slot>),
    /// That of a type's or an attribute's hook.
    Attributes(&'s mut AttrPrinter<'a>),
}

impl<'a> Target<'_, 'a> {
    /// Calls `hook` with a writer that works until it returns.
    pub fn lend<'py, T>(
        mut self,
        py: Python<'py>,
        hook: impl FnOnce(&Bound<'py, Writer>) -> PyResult<T>,
    ) -> PyResult<()> {
        let writer = Bound::new(py, Writer(Lease::new()))?;
        let indentation = self.attributes().indentation;
        let outcome = writer.get().0.lend(&mut self, || hook(&writer));
        self.attributes().indentation = indentation;
        outcome.map(drop)
    }

    fn attributes(&mut self) -> &mut AttrPrinter<'a> {
        match self {
            Self::Ops(printer, _) => printer,
            Self::Attributes(printer) => printer,
        }
    }
}

#[pyclass(frozen, module = "mlirite._core.syntax")]
pub struct Writer(Lease);

impl Writer {
    fn with_target(&self, work: impl FnOnce(&mut Target<'_, '_>) -> Result<()>) -> PyResult<()> {
        // SAFETY: only `Target::lend` makes a writer, and `work` takes a target with any lifetimes.
        unsafe { self.0.with("Printer", |target: &mut Target<'_, '_>| guard(None, || work(target))) }
    }

    fn with(&self, work: impl FnOnce(&mut AttrPrinter<'_>) -> Result<()>) -> PyResult<()> {
        self.with_target(|target| work(target.attributes()))
    }

    /// For a part of the module that is being printed.
    fn with_part<I: Noun>(
        &self,
        part: &Ref<I>,
        work: impl FnOnce(&mut Printer<'_>, &Ir, I) -> Result<()>,
    ) -> PyResult<()> {
        self.with_target(|target| match target {
            Target::Ops(printer, slot) => {
                let ir = printer.ir;
                work(printer, ir, part.id_in(slot, ir)?)
            }
            Target::Attributes(_) => Err(refuse(format!("a type or an attribute cannot print any {}", I::NOUN))),
        })
    }
}

#[pymethods]
impl Writer {
    /// Prints `item` in the way that `kind` names.
    fn write(&self, kind: &str, item: &Bound<'_, PyAny>) -> PyResult<()> {
        self.with(|printer| {
            let interner = printer.interner;
            match kind {
                "text" => printer.text(&*to_blob(item)?),
                "string" => printer.string(&*to_blob(item)?),
                "keyword or string" => printer.keyword_or_string(&*to_blob(item)?),
                "symbol" => printer.symbol_name(&*to_blob(item)?),
                "type" => printer.ty(to_type(interner, item)?),
                "stripped type" => printer.stripped_type(to_type(interner, item)?),
                "attribute" => printer.attribute(convert(interner, item)?),
                "untyped attribute" => printer.attribute_without_type(convert(interner, item)?),
                "stripped attribute" => printer.stripped_attribute(convert(interner, item)?),
                "newline" => printer.newline(),
                "indent" if item.is_truthy()? => printer.indent(),
                "indent" => printer.dedent(),
                _ => return Err(refuse(format!("cannot write a {kind}"))),
            }
            Ok(())
        })
    }

    fn operand(&self, value: &PyValue) -> PyResult<()> {
        self.with_part(&value.0, |printer, _, value| {
            printer.operand(value);
            Ok(())
        })
    }

    fn argument(&self, argument: &PyValue, attributes: &Bound<'_, PyAny>) -> PyResult<()> {
        self.with_part(&argument.0, |printer, ir, argument| {
            printer.region_argument(argument, ir.as_dictionary(convert(ir, attributes)?).unwrap_or_default());
            Ok(())
        })
    }

    fn location(&self, argument: &PyValue) -> PyResult<()> {
        self.with_part(&argument.0, |printer, ir, argument| {
            if printer.options.debug_info {
                printer.text(" ");
                printer.location(ir.value_location(argument));
            }
            Ok(())
        })
    }

    fn affine_map(&self, map: &Bound<'_, PyAny>, operands: Vec<Bound<'_, PyValue>>) -> PyResult<()> {
        self.with_target(|target| {
            let Target::Ops(printer, slot) = target else {
                return Err(refuse("a type or an attribute cannot print any value"));
            };
            let ir = printer.ir;
            let inputs = operands.iter().map(|value| value.get().0.id_in(slot, ir)).collect::<Result<Vec<_>>>()?;
            print_subscripts(printer, convert(ir, map)?, &inputs)
        })
    }

    fn successor(&self, block: &PyBlock) -> PyResult<()> {
        self.with_part(&block.0, |printer, _, block| {
            printer.successor(block);
            Ok(())
        })
    }

    fn region(&self, region: &PyRegion, entry_arguments: bool, terminators: bool, empty_block: bool) -> PyResult<()> {
        let style = RegionStyle { entry_arguments, terminators, empty_block };
        self.with_part(&region.0, |printer, _, region| printer.region(region, style))
    }

    fn attr_dict(&self, op: &Operation, elided: Vec<String>, has_keyword: bool) -> PyResult<()> {
        let elided: Vec<&str> = elided.iter().map(String::as_str).collect();
        self.with_part(&op.0, |printer, _, op| {
            if has_keyword {
                printer.attr_dict_with_keyword(op, &elided)
            } else {
                printer.attr_dict(op, &elided)
            }
            Ok(())
        })
    }

    /// `form` is "whole", "from name" or "generic".
    fn op(&self, op: &Operation, form: &str) -> PyResult<()> {
        self.with_part(&op.0, |printer, _, op| match form {
            "whole" => printer.op(op),
            "from name" => printer.op_from_name(op),
            _ => printer.generic_op(op),
        })
    }
}
