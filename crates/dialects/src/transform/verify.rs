//! The verifiers of `transform` that no other file has.

use mlirite_core::ir::{Attr, Interner, Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use super::Role;
use super::handles::{Kind, are_alike};
use super::structured::require_word;
use crate::children::children;
use crate::fields::{Checks, Fields, attach_checks, check};
use crate::hooks::Hooks;
use crate::ops::transform::{
    ApplyConversionPatternsOp, ApplyPatternsOp, CastAndCallOp, ConstrainParamsOp, IRDLCollectMatchingOp,
};
use crate::parametrics::{first_broken, type_parameters, verify_parameters};
use crate::shaped::checks::{body_argument_types, body_terminator, result_type};

const PARAM: &str = "transform.param";

const CHECKS: Checks<'_> = &[
    ("gpu.map_forall_to_blocks", |it| {
        check!(it, [0, 3].contains(&it.integers("grid_dims").len()), "transform requires empty or size-3 grid_dims");
        Ok(())
    }),
    ("num_associations", |it| {
        let fits = wrapped(it.ir, result_type(it.ir, it.op)).is_none_or(|ty| ty == Type::I64);
        check!(it, fits, "expected the result to be a parameter of type i64");
        Ok(())
    }),
    ("replicate", |it| {
        check!(it, it.types("handles") == it.types("replicated"), "expects a result of the type of each handle");
        Ok(())
    }),
    ("split_handle", |it @ Fields { ir, op }| {
        it.require_within("overflow_result", 0..=ir.results(op).len() as i64 - 1)?;
        let fits = are_alike(ir, ir.result_types(op), std::iter::repeat_n(it.ty("handle"), ir.results(op).len()));
        require!(ir, op, fits, "expects result types to implement the same transform interface as the operand type");
        Ok(())
    }),
    ("affine.simplify_bounded_affine_ops", |it| {
        it.require_length("lower_bounds upper_bounds", it.count("bounded_values"))
    }),
    ("bufferization.one_shot_bufferize", |it| {
        let is_on = |name| it.get(name) == Some(true);
        let fits = is_on("test_analysis_only") || !(is_on("print_conflicts") || is_on("dump_alias_sets"));
        check!(it, fits, "'print_conflicts' and 'dump_alias_sets' require 'test_analysis_only'");
        require_word(it, "memcpy_op", &["memref.copy", "linalg.copy"])
    }),
    ("tune.knob", |it @ Fields { ir, op }| {
        let options = it.get::<Attr>("options").and_then(|options| ir.as_array(options));
        let fits =
            options.zip(it.get::<Attr>("selected")).is_none_or(|(options, selected)| options.contains(&selected));
        require!(ir, op, fits, "provided `selected` attribute is not an element of `options` array of attributes");
        Ok(())
    }),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    verify_parameters(dialect, PARAM, |ir, parameters| {
        let width = ir.as_type(parameters[0]?)?.as_integer().map(|(width, _)| width);
        first_broken([(width.is_some_and(|it| it <= 64), "only supports integer types with width <=64")])
    });
    attach_checks(dialect, CHECKS);
    dialect
        .hooks::<ApplyPatternsOp>()
        .verify(|ir, op: Op| require_children(ir, op, 0, Role::Patterns, "PatternDescriptor"));
    dialect.hooks::<ApplyConversionPatternsOp>().verify(|ir, op: Op| {
        require!(ir, op, ir.region_count(op) < 3, "expected 1 or 2 regions");
        require_children(ir, op, 0, Role::ConversionPatterns, "ConversionPatternDescriptor")?;
        let fits = ir.region_count(op) == 1 || children(ir, op, 1).count() == 1;
        require!(ir, op, fits, "expected exactly one op in default type converter region");
        require_children(ir, op, 1, Role::TypeConverter, "TypeConverterBuilder")
    });
    dialect.hooks::<CastAndCallOp>().verify(|ir, op: CastAndCallOp| {
        let fits = op.function(ir).is_some() != op.function_name_attr(ir).is_some();
        require!(ir, op, fits, "expected either a function handle or a name to call");
        require_children(ir, *op, 0, Role::TypeConverter, "TypeConverterBuilder")
    });
    dialect.hooks::<IRDLCollectMatchingOp>().verify(verify_irdl);
    dialect.hooks::<ConstrainParamsOp>().verify(verify_constraints);
}

/// The type of the integers in a `!transform.param`.
fn wrapped(interner: &Interner, ty: Type) -> Option<Type> {
    interner.as_type(type_parameters(interner, ty, PARAM)?[0]?)
}

fn require_children(ir: &Ir, op: Op, region: usize, role: Role, interface: &str) -> Result<()> {
    children(ir, op, region).find(|it| !role.admits(ir, *it)).map_or(Ok(()), |child| {
        let error = ir.op_error(op, format!("expected children ops to implement {interface}OpInterface"));
        Err(error.with_note(ir.op_position(child), "op without interface"))
    })
}

fn verify_irdl(ir: &Ir, op: Op) -> Result<()> {
    let names = |parent| children(ir, parent, 0).map(|it| ir.op_name_text(it));
    require!(ir, op, names(op).eq(["irdl.dialect"]), "expects a single irdl.dialect in the body");
    let fits =
        children(ir, op, 0).all(|dialect| ir.unloaded_body(dialect).is_some() || names(dialect).eq(["irdl.operation"]));
    require!(ir, op, fits, "expects IRDL to contain exactly one operation, and no types or attributes");
    Ok(())
}

/// Whether a value of `smt` can stand for a parameter.
fn models(ir: &Ir, model: Type, parameter: Type) -> bool {
    let TypeKind::Dialect { name, parameters } = ir.ty(model) else { return Kind::of(ir, model).is_none() };
    let width = wrapped(ir, parameter).and_then(Type::integer_width).map(i64::from);
    match ir.name_text(name) {
        "smt.int" => true,
        "smt.bool" => width.is_none_or(|it| it == 1),
        "smt.bv" => width.is_none() || width == parameters.first().and_then(|it| ir.as_i64((*it)?)),
        _ => false,
    }
}

fn verify_constraints(ir: &Ir, op: Op) -> Result<()> {
    let last = body_terminator(ir, op).filter(|it| ir.op_name_text(*it) == "smt.yield");
    let last = last.ok_or_else(|| ir.op_error(op, "expected 'smt.yield' as terminator"))?;
    let fits = children(ir, op, 0).all(|it| ir.op_info(it).dialect() == "smt");
    require!(ir, op, fits, "ops contained in region should belong to SMT-dialect");
    let arguments = body_argument_types(ir, op);
    require!(
        ir,
        op,
        arguments.len() == ir.operands(op).len(),
        "must have the same number of block arguments as operands"
    );
    let fits = ir.operands(last).len() == ir.results(op).len();
    require!(ir, op, fits, "expected terminator to have as many operands as the parent op has results");
    let parameters = ir.operand_types(op).chain(ir.result_types(op));
    for (model, parameter) in arguments.into_iter().chain(ir.operand_types(last)).zip(parameters) {
        require!(ir, op, models(ir, model, parameter), "cannot model {} as {}", ir.quoted(parameter), ir.quoted(model));
    }
    Ok(())
}
