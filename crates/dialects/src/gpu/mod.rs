//! The native behaviour of the `gpu` dialect: the directives in its formats, and its kernels.

use mlirite_core::ir::{Ir, Op, Result};
use mlirite_core::rewrite::SymbolOpInterface;
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::{enum_case, parse_enum_case};
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use crate::hooks::Hooks;
use crate::ops::gpu::GPUFuncOp;
use crate::{DEFAULT_INLINER, shared};

pub(super) fn attach(dialect: &DialectDefinition) {
    shared::attach_functions_and_names(dialect);
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.hooks::<GPUFuncOp>().with(SymbolOpInterface {
        can_discard_on_use_empty: |ir, op| !is_kernel(ir, op),
        is_exact_definition: |_, _| true,
    });
    dialect.attach_directives(|| {
        [
            Directive::new("AsyncDependencies", parse_dependencies, print_dependencies),
            Directive::new("AllReduceOperation", parse_reduction, print_reduction),
        ]
    });
}

/// The host may launch a kernel by its name, from outside the module.
pub(crate) fn is_kernel(ir: &Ir, function: Op) -> bool {
    ir.attribute(function, "gpu.kernel").is_some()
}

/// `async [%a, %b]`, where either part may be missing.
fn parse_dependencies(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Types(token), Parsed::Operands(awaited)] = arguments else { return Err(misused("AsyncDependencies")) };
    if parser.eat_keyword("async") {
        let definition = parser.ir.context().lookup_type("gpu.async.token")?;
        token.push(parser.stripped_type(&definition.ok_or_else(|| misused("AsyncDependencies"))?)?);
    }
    if parser.at("[") { parser.list("[", "]", |parser| parser.operand().map(|it| awaited.push(it))) } else { Ok(()) }
}

fn print_dependencies(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let [Printed::Types(token), Printed::Operands(awaited)] = arguments else {
        return Err(misused("AsyncDependencies"));
    };
    printer.text(if token.is_empty() { "" } else { "async" });
    if !awaited.is_empty() {
        printer.text(if token.is_empty() { "[" } else { " [" });
        printer.operands(awaited.iter().copied());
        printer.text("]");
    }
    Ok(())
}

fn parse_reduction(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    arguments.fill(Parsed::Attribute(parse_enum_case(parser, "gpu.all_reduce_op")?));
    Ok(())
}

fn print_reduction(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    if let Some(case) = arguments.first().and_then(|argument| enum_case(printer.ir, argument.attribute()?)) {
        printer.text(" ");
        printer.text(case);
    }
    Ok(())
}
