//! The irregular syntax of `shape`, and the checks of what it leaves out.

use mlirite_core::ir::{Blob, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::{Printer, RegionStyle};
use mlirite_core::text::shared_syntax::bodies::{parse_body, print_body, print_result_types};
use mlirite_core::verify::require;

use crate::derived::NO_ARGUMENTS;
use crate::hooks::Hooks;
use crate::ops::shape::{AssumingOp, AssumingYieldOp, ConstShapeOp, ConstSizeOp, ReduceOp, ShapeOfOp};
use crate::parametrics::make_type;
use crate::shaped::checks::may_all_equal;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect
        .hooks::<AssumingOp>()
        .syntax(parse_assuming, print_assuming)
        .with(NO_ARGUMENTS)
        .verify_regions(verify_yield);
    dialect.hooks::<ReduceOp>().syntax(parse_reduce, print_reduce).verify(verify_reduce).verify_regions(verify_yield);
    dialect.hooks::<ConstShapeOp>().syntax(parse_constant, print_constant).verify_signature(verify_constant);
    dialect.hooks::<ShapeOfOp>().verify_signature(|ir, op: ShapeOfOp| {
        let [shape, extents] = [op.arg(ir), op.result(ir)].map(|it| ir.ty(ir.type_of(it)).shape());
        let fits = shape.zip(extents).is_none_or(|(shape, extents)| may_all_equal(extents, &[shape.len() as i64]));
        require!(ir, op, fits, "must give an extent for each dimension of its operand");
        Ok(())
    });
    dialect.hooks::<ConstSizeOp>().result_names(|ir, op: Op, names| {
        if let Some((result, size)) = ir.results(op).get(0).zip(ir.property(op, "value").and_then(|it| ir.as_i64(it))) {
            names.set(result, format!("c{size}"));
        }
    });
}

fn parse_assuming(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (witness, ty) = (parser.operand()?, make_type(parser.ir, "shape.witness", &[])?);
    state.operands.push(parser.resolve(witness, ty)?);
    parser.optional_arrow_types(&mut state.result_types)?;
    parse_body(parser, state, &[], AssumingYieldOp::NAME)?;
    parser.optional_attr_dict(state)
}

fn print_assuming(printer: &mut Printer<'_>, op: AssumingOp) -> Result<()> {
    printer.text(" ");
    printer.operand(op.witness(printer.ir));
    print_result_types(printer, *op);
    print_body(printer, *op, op.do_region(printer.ir)).map(|()| printer.attr_dict(*op, &[]))
}

fn verify_yield(ir: &Ir, op: Op) -> Result<()> {
    let last = ir.entry_block(ir.regions(op)[0]).and_then(|block| ir.last_op(block));
    let fits = last.is_none_or(|it| ir.operand_types(it).eq(ir.result_types(op)));
    require!(ir, op, fits, "yields types that do not match those of its results");
    Ok(())
}

/// `(%shape, %initial) : type -> types {...}`.
fn parse_reduce(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let mut operands = Vec::new();
    parser.list("(", ")", |parser| parser.operand().map(|it| operands.push(it)))?;
    let mut types = vec![parser.colon_type()?];
    parser.optional_arrow_types(&mut types)?;
    parser.resolve_all(&operands, &types, state.position, &mut state.operands)?;
    state.result_types.extend(&types[1..]);
    state.regions.push(parser.region(&[])?);
    parser.optional_attr_dict(state)
}

fn print_reduce(printer: &mut Printer<'_>, op: ReduceOp) -> Result<()> {
    let ir = printer.ir;
    printer.text("(");
    printer.operands(ir.operands(*op));
    printer.text(") : ");
    printer.ty(ir.type_of(op.shape(ir)));
    printer.optional_arrow_types(ir.result_types(*op));
    printer.text(" ");
    printer.region(op.region(ir), RegionStyle::DEFAULT).map(|()| printer.attr_dict(*op, &[]))
}

fn verify_reduce(ir: &Ir, op: ReduceOp) -> Result<()> {
    let is_tensor = ir.ty(ir.type_of(op.shape(ir))).element().is_some();
    let extent = if is_tensor { Type::INDEX } else { make_type(ir, "shape.size", &[])? };
    let wanted = [Type::INDEX, extent].into_iter().chain(ir.operand_types(*op).skip(1));
    let fits = ir.entry_block(op.region(ir)).is_some_and(|body| ir.argument_types(body).eq(wanted));
    require!(ir, op, fits, "needs a body that takes an index, an extent and the initial values");
    Ok(())
}

/// `{attributes} [2, 3] : type`.
fn parse_constant(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    parser.optional_attr_dict(state)?;
    let mut data = Vec::new();
    parser.list("[", "]", |parser| parser.integer().map(|extent| data.extend(extent.to_le_bytes())))?;
    let kind = TypeKind::Tensor { shape: &[data.len() as i64 / 8], element: Type::INDEX, encoding: None };
    if let Some(shape) = parser.ir.dense_attr(parser.ir.intern_type(kind), Blob::new(data)) {
        parser.set_property(state, ConstShapeOp::SHAPE, shape);
    }
    parser.colon_type().map(|ty| state.result_types.push(ty))
}

fn print_constant(printer: &mut Printer<'_>, op: ConstShapeOp) -> Result<()> {
    let ir = printer.ir;
    let shape = ir.as_dense(op.shape(ir)).ok_or_else(|| ir.op_error(*op, "needs a shape of integers"))?;
    printer.text(" ");
    printer.attr_dict(*op, &[ConstShapeOp::SHAPE]);
    printer.text("[");
    let extents = (0..shape.count as usize).map_while(|at| shape.integer(at)?.to_i64());
    printer.comma_separated(extents, |printer, extent| printer.integer(extent));
    printer.text("] : ");
    printer.ty(ir.type_of(op.result(ir)));
    Ok(())
}

fn verify_constant(ir: &Ir, op: ConstShapeOp) -> Result<()> {
    let shape = ir.as_dense(op.shape(ir)).filter(|it| ir.element_or_self(it.ty) == Type::INDEX);
    require!(ir, op, shape.is_some(), "attribute 'shape' failed to satisfy constraint: index elements attribute");
    let sizes = ir.ty(ir.type_of(op.result(ir))).shape();
    let fits = sizes.zip(shape).is_none_or(|(sizes, shape)| sizes == [shape.count as i64]);
    require!(ir, op, fits, "has a result type that does not fit the number of its extents");
    Ok(())
}
