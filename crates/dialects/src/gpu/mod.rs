//! The native behaviour of the `gpu` dialect.

mod attributes;
mod collectives;
mod function;
mod launch;
mod matrices;

pub(crate) use function::is_kernel;
use mlirite_core::ir::{Attr, AttrKind, DYNAMIC, Interner, Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{Operand, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::dictionaries::enum_case;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::{have_compatible_shapes, require};

use crate::fields::Fields;
use crate::hooks::Hooks;
use crate::memref::allocation::check_allocated;
use crate::memref::layout::{Strided, memory_space};
use crate::ops::gpu::{AllocOp, DynamicSharedMemoryOp, MemcpyOp};
use crate::parametrics::{attr_parameters, make_type};
use crate::shaped::checks::have_same_element;
use crate::shaped::shape_of;
use crate::{DEFAULT_INLINER, ods_syntax};

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attachments.attach(DEFAULT_INLINER);
    dialect.attach_directives(|| {
        let own = [Directive::new("AsyncDependencies", parse_dependencies, print_dependencies)];
        own.into_iter().chain(launch::directives()).chain([collectives::directive(), attributes::directive()])
    });
    attributes::attach(dialect);
    collectives::attach(dialect);
    function::attach(dialect);
    launch::attach(dialect);
    matrices::attach(dialect);
    for op in dialect.ops.iter().filter(|op| op.property_slot("dimension").is_some()) {
        dialect.hooks_of(&op.name).result_names(|ir, op: Op, names| {
            let dimension = ir.property(op, "dimension").and_then(|it| enum_case(ir, it));
            if let Some((result, dimension)) = ir.results(op).next().zip(dimension) {
                names.set(result, format!("{}_{dimension}", ir.op_info(op).short_name()));
            }
        });
    }
    dialect.hooks::<AllocOp>().verify_signature(|ir, op: AllocOp| {
        check_allocated(ir, *op, op.dynamic_sizes_range(ir).len(), op.symbol_operands_range(ir).len())
    });
    dialect.hooks::<MemcpyOp>().verify_signature(verify_copy);
    dialect.hooks::<DynamicSharedMemoryOp>().verify_signature(|ir, op: Op| {
        Fields::of(ir, op).require_types("resultMemref", "memref<?xi8, #gpu.address_space<workgroup>>", |ty| {
            shape_of(ir, ty) == [DYNAMIC] && address_space(ir, ty) == Some("workgroup")
        })
    });
    ods_syntax::attach_result_names(dialect);
}

/// The keyword of a memref's `#gpu.address_space`.
pub(crate) fn address_space(ir: &Ir, memref: Type) -> Option<&str> {
    let space = memory_space(ir, memref);
    attr_parameters(ir, space, "gpu.address_space").and(enum_case(ir, space?))
}

/// Whether a memref is in the memory of its workgroup, which LLVM's GPU targets number 3.
pub(crate) fn is_in_workgroup(ir: &Ir, memref: Type) -> bool {
    address_space(ir, memref) == Some("workgroup") || memory_space(ir, memref).and_then(|it| ir.as_i64(it)) == Some(3)
}

pub(crate) fn has_unit_last_stride(interner: &Interner, memref: Type) -> bool {
    Strided::of(interner, memref).is_some_and(|it| it.strides.last().is_none_or(|last| *last == 1))
}

fn verify_copy(ir: &Ir, op: MemcpyOp) -> Result<()> {
    let (source, target) = (ir.type_of(op.src(ir)), ir.type_of(op.dst(ir)));
    require!(ir, op, have_same_element(ir, source, target), "arguments have incompatible element type");
    require!(ir, op, have_compatible_shapes(ir, [source, target]), "arguments have incompatible shape");
    Ok(())
}

fn token_type(ir: &Ir) -> Result<Type> {
    make_type(ir, "gpu.async.token", &[])
}

/// `async [%a, %b]`, where either part may be missing.
fn parse_async(parser: &mut Parser<'_>, token: &mut Vec<Type>, awaited: &mut Vec<Operand>) -> Result<()> {
    if parser.eat_keyword("async") {
        token.push(token_type(parser.ir)?);
    }
    if parser.at("[") { parser.list("[", "]", |parser| parser.operand().map(|it| awaited.push(it))) } else { Ok(()) }
}

fn parse_dependencies(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [Parsed::Types(token), Parsed::Operands(awaited)] = arguments else { return Err(misused("AsyncDependencies")) };
    parse_async(parser, token, awaited)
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

/// Whether an attribute is of a dialect other than builtin, and so might implement an interface.
pub(crate) fn is_of_a_dialect(interner: &Interner, attr: Attr) -> bool {
    matches!(interner.attr(attr), AttrKind::Dialect { .. } | AttrKind::Opaque { .. } | AttrKind::Encoded(_))
}
