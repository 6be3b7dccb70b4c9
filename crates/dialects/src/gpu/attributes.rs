//! The attributes of `gpu`, and the ops that hold compiled objects and their targets.

use mlirite_core::ir::{Attr, AttrKind, Interner, Ir, Op, Result, Type};
use mlirite_core::schema::{AttrConstraint, DialectDefinition};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::{AttrPrinter, Printer};
use mlirite_core::text::shared_syntax::dimensions;
use mlirite_core::text::shared_syntax::nested::{self, parameters_of};
use mlirite_core::text::syntax::{Directive, ParameterSyntax, Parsed, Printed};
use mlirite_core::verify::require;

use super::is_of_a_dialect;
use crate::hooks::Hooks;
use crate::ops::gpu::{BinaryOp, CompilationTarget, GPUModuleOp};
use crate::parametrics::{attr_parameters, attribute, first_broken, verify_parameters};
use crate::view::Property;

const SELECT_OBJECT: &str = "gpu.select_object";
const METADATA: &str = "gpu.kernel_metadata";
const MAPPING_KEYS: [&str; 3] = ["processor", "map", "bound"];
const FORMATS: [CompilationTarget; 4] =
    [CompilationTarget::Offload, CompilationTarget::Assembly, CompilationTarget::Bin, CompilationTarget::Fatbin];

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_parameter_directives(|| {
        [dimensions::shape_and_element(), ("Object".into(), ParameterSyntax::new(parse_object, print_object))]
    });
    attribute(dialect, "gpu.kernel_table").attachments.attach(ParameterSyntax::new(parse_table, print_table));
    attach_mapping(dialect);
    verify_parameters(dialect, "gpu.kernel_table", |ir, parameters| {
        let kernels = parameters[0].and_then(|it| ir.as_array(it))?;
        let mut names = kernels.iter().map(|it| kernel_name(ir, *it)).collect::<Vec<_>>();
        names.sort();
        first_broken([
            (names.iter().all(Option::is_some), "expected an array of #gpu.kernel_metadata"),
            (names.windows(2).all(|pair| pair[0] != pair[1]), "expected all kernels to be uniquely named"),
        ])
    });
    verify_parameters(dialect, METADATA, |ir, parameters| {
        let arguments = parameters[2].and_then(|it| ir.as_array(it)).unwrap_or_default();
        first_broken([
            (parameters[0] != Some(ir.string_attr("")), "the kernel name can't be empty"),
            (
                arguments.iter().all(|it| ir.as_dictionary(*it).is_some()),
                "all attributes in the array must be a dictionary attribute",
            ),
        ])
    });
    verify_parameters(dialect, SELECT_OBJECT, |ir, parameters| match i64::read(ir, parameters[0]?) {
        Some(index) => first_broken([(index >= 0, "the object index must be positive")]),
        None => {
            first_broken([(is_of_a_dialect(ir, parameters[0]?), "the target attribute must be a GPU Target attribute")])
        }
    });
    verify_parameters(dialect, "gpu.object", |ir, parameters| {
        first_broken([(is_of_a_dialect(ir, parameters[0]?), "the target attribute must be a GPU Target attribute")])
    });
    dialect.hooks::<BinaryOp>().verify_signature(|ir, op: Op| verify_targets(ir, op, BinaryOp::OBJECTS));
    dialect.hooks::<GPUModuleOp>().verify_signature(|ir, op: Op| verify_targets(ir, op, GPUModuleOp::TARGETS));
}

fn verify_targets(ir: &Ir, op: Op, list: &str) -> Result<()> {
    let items = ir.property(op, list).and_then(|it| ir.as_array(it));
    let fits = items.is_none_or(|items| !items.is_empty() && items.iter().all(|it| is_of_a_dialect(ir, *it)));
    require!(ir, op, fits, "attribute '{list}' must be an array of at least one attribute of a GPU target");
    let fits = ir.property(op, BinaryOp::OFFLOADING_HANDLER).is_none_or(|it| is_of_a_dialect(ir, it));
    require!(ir, op, fits, "attribute 'offloadingHandler' must be an offloading translation attribute");
    Ok(())
}

/// `<#handler>`, where the default selects the first object.
pub(super) fn directive() -> Directive {
    let parse = |parser: &mut Parser<'_>, arguments: &mut [Parsed]| {
        let is_given = parser.eat("<");
        arguments[0] =
            if is_given { parser.attribute()? } else { nested::make(parser, SELECT_OBJECT, &[None])? }.into();
        if is_given { parser.expect(">") } else { Ok(()) }
    };
    let print = |printer: &mut Printer<'_>, _: Op, arguments: &[Printed]| {
        let is_default = |it: &Attr| attr_parameters(printer.ir, Some(*it), SELECT_OBJECT) == Some(&[None]);
        if let Some(handler) = arguments[0].attribute().filter(|it| !is_default(it)) {
            printer.text("<");
            printer.attribute(handler);
            printer.text(">");
        }
        Ok(())
    };
    Directive::new("OffloadingHandler", parse, print)
}

/// `bin = "..."`, or the string alone for a fat binary.
fn parse_object(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    if let Some(format) = FORMATS.into_iter().find(|it| parser.eat_keyword(it.keyword())) {
        values[0] = Some(parser.ir.i64_attr(Type::I32, format as i64));
        parser.expect("=")?;
    }
    parser.attribute().map(|object| values[1] = Some(object))
}

fn print_object(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let number = values[0].and_then(|it| printer.interner.as_i64(it));
    if let Some(format) = FORMATS.into_iter().find(|it| Some(*it as i64) == number && *it != CompilationTarget::Fatbin)
    {
        printer.text(format.keyword());
        printer.text(" = ");
    }
    values[1].into_iter().for_each(|object| printer.attribute(object));
    Ok(())
}

fn kernel_name(interner: &Interner, kernel: Attr) -> Option<&[u8]> {
    attr_parameters(interner, Some(kernel), METADATA)?;
    Some(interner.bytes(interner.as_string(parameters_of(interner, Some(kernel))[0]?)?))
}

/// `<[kernels]>`, which are kept in the order of their names, or `<>`.
fn parse_table(parser: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    parser.expect("<")?;
    if parser.at("[") {
        let (interner, kernels) = (parser.interner(), nested::parse_items(parser, "[", METADATA, "]")?);
        let mut kernels = interner.as_array(kernels).unwrap_or_default().to_vec();
        kernels.sort_by_key(|kernel| kernel_name(interner, *kernel));
        values[0] = Some(interner.array_attr(&kernels));
    }
    parser.expect(">")
}

fn print_table(printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let interner = printer.interner;
    printer.text("<");
    values[0].filter(|it| interner.as_array(*it) != Some(&[])).into_iter().for_each(|it| printer.attribute(it));
    printer.text(">");
    Ok(())
}

/// `<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>`, in any order.
fn attach_mapping(dialect: &DialectDefinition) {
    let definition = attribute(dialect, "gpu.loop_dim_map");
    let AttrConstraint::Enum(processors) = definition.parameters[0].constraint.bare() else { return };
    let (read, printed) = (processors.cases.clone(), processors.cases.clone());
    let parse = move |parser: &mut Parser<'_>, values: &mut [Option<Attr>]| {
        parser.list("<", ">", |parser| {
            let slot = (0..3).find(|slot| values[*slot].is_none() && parser.eat_keyword(MAPPING_KEYS[*slot]));
            let slot = slot.ok_or_else(|| parser.wrong_token("duplicate or unknown struct parameter name"))?;
            parser.expect("=")?;
            values[slot] = Some(if slot > 0 {
                parser.bare_affine_map()?
            } else {
                let case = read.iter().find(|(word, _)| parser.eat_keyword(word));
                parser.ir.i64_attr(Type::I64, case.ok_or_else(|| parser.wrong_token("expected a processor"))?.1 as i64)
            });
            Ok(())
        })
    };
    let print = move |printer: &mut AttrPrinter<'_>, values: &[Option<Attr>]| {
        let interner = printer.interner;
        printer.text("<");
        printer.comma_separated(MAPPING_KEYS.iter().zip(values.iter().flatten()), |printer, (key, value)| {
            printer.text(format!("{key} = "));
            if let AttrKind::AffineMap { dims, symbols, results } = interner.attr(*value) {
                printer.bare_affine_map(dims, symbols, results);
            } else if let Some((word, _)) = printed.iter().find(|it| Some(it.1 as i64) == interner.as_i64(*value)) {
                printer.text(word);
            }
        });
        printer.text(">");
        Ok(())
    };
    definition.attachments.attach(ParameterSyntax::new(parse, print));
}
