//! `tosa.variable`, and the ops that read and write one.

use mlirite_core::ir::validity::check_type;
use mlirite_core::ir::{Attr, Blob, DYNAMIC, Ir, Op, Result, SymbolTables, Type, TypeKind};
use mlirite_core::rewrite::{NamesSymbols, SymbolOpInterface};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::tables::misused;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::tosa::{VariableOp, VariableReadOp, VariableWriteOp};
use crate::shaped::checks::may_all_equal;

const VARIABLE: &str = "VariableOpTypeOrInitialValue";
/// What stands for a dynamic size in the shape of a variable.
const UNKNOWN_SIZE: i64 = -1;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.attach_directives(|| [Directive::new(VARIABLE, parse_variable, print_variable).only_if(type_tells_all)]);
    // As in MLIR, a variable stays even if nothing reads or writes it.
    let always_used = SymbolOpInterface { can_discard_on_use_empty: |_, _| false, is_exact_definition: |_, _| true };
    dialect.hooks::<VariableOp>().with(always_used);
    for name in [VariableReadOp::NAME, VariableWriteOp::NAME] {
        dialect.hooks_of(name).verify_symbol_uses(verify_access).with(NamesSymbols(&["name"]));
    }
}

fn verify_access(ir: &Ir, op: Op, tables: &mut SymbolTables) -> Result<()> {
    let Some(name) = ir.property(op, "name").and_then(|it| ir.as_string(it)) else { return Ok(()) };
    let variable = tables.lookup_from(ir, op, ir.symbol_ref_attr(name)).filter(|it| ir.is_a(*it, VariableOp::NAME));
    let undeclared = || ir.op_error(op, format!("'{}' has not been declared by 'tosa.variable'", ir.lossy(name)));
    let variable = variable.ok_or_else(undeclared)?;
    let element = ir.property(variable, VariableOp::TYPE).and_then(|it| ir.as_type(it));
    let sizes = sizes_of(ir, ir.property(variable, VariableOp::VAR_SHAPE));
    for ty in ir.operand_types(op).chain(ir.result_types(op)) {
        require!(ir, op, element == Some(ir.element_or_self(ty)), "require same element type as the variable");
        let fits = ir.ty(ty).shape().zip(sizes.as_ref()).is_none_or(|(shape, sizes)| may_all_equal(shape, sizes));
        require!(ir, op, fits, "require same shape as the variable");
    }
    Ok(())
}

fn sizes_of(ir: &Ir, shape: Option<Attr>) -> Option<Vec<i64>> {
    Some(
        super::checker::integers(ir, shape?)?
            .into_iter()
            .map(|it| if it == UNKNOWN_SIZE { DYNAMIC } else { it })
            .collect(),
    )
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

/// The text has one type for the shape and the elements: that of the initial value, if there is one.
fn type_tells_all(ir: &Ir, arguments: &[Printed]) -> bool {
    let (sizes, element) = (arguments[0].attribute(), arguments[1].attribute().and_then(|it| ir.as_type(it)));
    let tensor = || {
        let kind = TypeKind::Tensor { shape: &sizes_of(ir, sizes)?, element: element?, encoding: None };
        check_type(ir, kind).is_ok().then(|| ir.intern_type(kind))
    };
    arguments[2].attribute().map_or_else(tensor, |value| ir.type_of_attr(value)).is_some_and(|ty| {
        ir.ty(ty).shape().and_then(|shape| shape_attr(ir, shape)) == sizes && Some(ir.element_or_self(ty)) == element
    })
}

fn print_variable(printer: &mut Printer<'_>, op: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    let [shape, element, initial] = arguments else { return Err(misused(VARIABLE)) };
    if let Some(value) = initial.attribute() {
        printer.text("= ");
        printer.attribute(value);
        return Ok(());
    }
    let (Some(sizes), Some(element)) =
        (sizes_of(ir, shape.attribute()), element.attribute().and_then(|it| ir.as_type(it)))
    else {
        return Err(ir.op_error(op, "needs a shape of integers and an element type"));
    };
    printer.text(": tensor<");
    for size in sizes {
        printer.size(size);
        printer.text("x");
    }
    printer.ty(element);
    printer.text(">");
    Ok(())
}
