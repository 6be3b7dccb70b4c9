//! The aliases, the irregular syntax and the checks of llvm's attributes.

use mlirite_core::ir::{Attr, AttrKind, Ir, Result, Type};
use mlirite_core::schema::{DialectDefinition, VerifyParameters};
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::AttrPrinter;
use mlirite_core::text::syntax::{HasAlias, ParameterSyntax};

use crate::parametrics::{attribute, ensure, items_of};

/// These share parts so deeply that their text would grow exponentially without aliases.
const ALIASES: &str = "#access_group #alias_scope #alias_scope_domain #di_basic_type #di_common_block \
    #di_compile_unit #di_composite_type #di_derived_type #di_file #di_global_variable #di_global_variable_expression \
    #di_imported_entity #di_label #di_lexical_block #di_lexical_block_file #di_local_variable #di_module #di_namespace \
    #di_null_type #di_string_type #di_subprogram #di_subroutine_type #loop_annotation #loop_distribute \
    #loop_interleave #loop_licm #loop_peeled #loop_pipeline #loop_unroll #loop_unroll_and_jam #loop_unswitch \
    #loop_vectorize #mmra_tag #tbaa_root #tbaa_tag #tbaa_type_desc";

pub(super) fn attach(dialect: &DialectDefinition) {
    for stem in ALIASES.split(' ') {
        attribute(dialect, &format!("llvm.{}", &stem[1..])).attachments.attach(HasAlias(stem));
    }
    attribute(dialect, "llvm.constant_range").attachments.attach(ParameterSyntax::new(parse_range, print_range));
    let verifies = |name, verify: fn(&Ir, &[Option<Attr>]) -> Result<()>| {
        attribute(dialect, name).attachments.attach(VerifyParameters(Box::new(verify)));
    };
    verifies("llvm.alias_scope", |ir, values| {
        let is_id = |id| matches!(ir.attr(id), AttrKind::String { .. } | AttrKind::Distinct { .. });
        ensure(values[0].is_some_and(is_id), || "id of an alias scope must be a StringAttr or a DistinctAttr".into())
    });
    verifies("llvm.constant_range", verify_range);
    verifies("llvm.mlir.module_flag", verify_module_flag);
    verifies("llvm.target_features", verify_features);
}

/// Whether `attr` is llvm's attribute with this name after the prefix.
pub(super) fn is_a(ir: &Ir, attr: Attr, short_name: &str) -> bool {
    matches!(ir.attr(attr), AttrKind::Dialect { name, .. } if ir.name_text(name).strip_prefix("llvm.") == Some(short_name))
}

/// `<i32, 0, 64>`.
fn parse_range(p: &mut Parser<'_>, values: &mut [Option<Attr>]) -> Result<()> {
    p.expect("<")?;
    let (position, ty) = (p.position(), p.ty()?);
    let (width, _) = ty.as_integer().ok_or_else(|| p.error(position, "invalid kind of type specified"))?;
    for value in values {
        p.expect(",")?;
        let bound = p.integer_of_width(width)?;
        *value = Some(p.ir.integer_attr(Type::signless(width), &bound));
    }
    p.expect(">")
}

fn print_range(p: &mut AttrPrinter<'_>, values: &[Option<Attr>]) -> Result<()> {
    let bounds: Vec<_> = values.iter().filter_map(|it| p.interner.as_integer((*it)?)).collect();
    p.text(format!("<i{}", bounds.first().map_or(0, |it| it.width())));
    for bound in bounds {
        p.text(format!(", {}", bound.to_bigint()));
    }
    p.text(">");
    Ok(())
}

fn verify_range(ir: &Ir, values: &[Option<Attr>]) -> Result<()> {
    let [lower, upper] = [values[0], values[1]].map(|it| ir.type_of_attr(it?));
    let fits = lower == upper && lower.is_some_and(|ty| ty.is_signless_integer());
    ensure(fits, || "expected lower and upper to be signless integers of one width".into())
}

fn verify_features(ir: &Ir, values: &[Option<Attr>]) -> Result<()> {
    for feature in items_of(ir, values[0]).iter().filter_map(|it| ir.as_string(*it)).map(|it| ir.bytes(it)) {
        ensure(!feature.is_empty(), || "target features can not be null or empty".into())?;
        ensure(matches!(feature[0], b'+' | b'-'), || "target features must start with '+' or '-'".into())?;
        ensure(!feature.contains(&b','), || "target features can not contain ','".into())?;
    }
    Ok(())
}

fn verify_module_flag(ir: &Ir, values: &[Option<Attr>]) -> Result<()> {
    let (Some(key), Some(value)) = (values[1].and_then(|it| ir.as_string(it)), values[2]) else { return Ok(()) };
    let (fits, wanted) = match ir.bytes(key) {
        b"CG Profile" => (
            ir.as_array(value).is_some_and(|entries| entries.iter().all(|it| is_a(ir, *it, "cgprofile_entry"))),
            "an array of '#llvm.cgprofile_entry'",
        ),
        b"ProfileSummary" => (is_a(ir, value, "profile_summary"), "a '#llvm.profile_summary' attribute"),
        _ => (matches!(ir.attr(value), AttrKind::Integer { .. } | AttrKind::String { .. }), "an integer or a string"),
    };
    ensure(fits, || format!("'{}' key expects {wanted}", ir.lossy(key)))
}
