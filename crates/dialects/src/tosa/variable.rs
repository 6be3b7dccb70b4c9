//! `tosa.variable`.

use mlirite_core::ir::{Attr, Blob, DYNAMIC, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

const VARIABLE: &str = "VariableOpTypeOrInitialValue";
/// What stands for a dynamic size in the shape of a variable.
const UNKNOWN_SIZE: i64 = -1;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_directives(|| [Directive::new(VARIABLE, parse_variable, print_variable)]);
}

/// `= value` or `: type`, which gives the shape, the element type and the initial value.
fn parse_variable(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    let [shape, element, initial] = arguments else { return Err(misused(VARIABLE)) };
    let position = parser.position();
    let value = parser.eat("=").then(|| parser.attribute()).transpose()?;
    let ty = match value {
        Some(value) => parser.ir.type_of_attr(value),
        None => Some(parser.colon_type()?),
    };
    let ir = &*parser.ir;
    let described = ty.and_then(|ty| Some((shape_attr(ir, ir.ty(ty).shape()?)?, ir.type_attr(ir.element_or_self(ty)))));
    let (sizes, ty) = described.ok_or_else(|| parser.error(position, "expected ranked type"))?;
    (*shape, *element, *initial) = (sizes.into(), ty.into(), Parsed::Attribute(value));
    Ok(())
}

fn shape_attr(ir: &Ir, shape: &[i64]) -> Option<Attr> {
    let ty = ir.intern_type(TypeKind::Tensor { shape: &[shape.len() as i64], element: Type::INDEX, encoding: None });
    let sizes = shape.iter().map(|&size| if size == DYNAMIC { UNKNOWN_SIZE } else { size });
    ir.dense_attr(ty, Blob::new(sizes.flat_map(i64::to_le_bytes).collect::<Vec<_>>()))
}

fn print_variable(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let [shape, element, initial] = arguments else { return Err(misused(VARIABLE)) };
    if let Some(value) = initial.attribute() {
        printer.text("= ");
        printer.attribute(value);
        return Ok(());
    }
    let shape = shape.attribute().and_then(|it| ir.as_dense(it)).filter(|sizes| sizes.count <= u64::from(u16::MAX));
    let sizes =
        shape.and_then(|it| (0..it.count as usize).map(|at| it.integer(at)?.to_i64()).collect::<Option<Vec<_>>>());
    let (Some(sizes), Some(element)) = (sizes, element.attribute().and_then(|it| ir.as_type(it))) else {
        return Err(ir.op_error(op, "needs a shape of integers and an element type"));
    };
    printer.text(": tensor<");
    for size in sizes {
        printer.size(if size == UNKNOWN_SIZE { DYNAMIC } else { size });
        printer.text("x");
    }
    printer.ty(element);
    printer.text(">");
    Ok(())
}
