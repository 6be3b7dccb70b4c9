//! The `amdgpu` dialect: its directives, and the verifiers of its ops on lanes and on packed numbers.

mod matrices;
mod memory;

use mlirite_core::ir::{Attr, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::index_list;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use crate::fields::{Checks, Fields, attach_checks, check};
use crate::ods_syntax;
use crate::ops::amdgpu::DPPPerm;

const CHECKS: Checks<'_> = &[
    ("dpp", verify_permutation),
    ("packed_scaled_trunc packed_stoch_round_fp8 packed_trunc_2xfp8", |it| {
        check!(
            it,
            it.types("existing").iter().all(|ty| *ty == it.ty("res")),
            "existing values must have same type as result"
        );
        Ok(())
    }),
    ("permlane_swap", |it| it.require_among("row_length", &[16, 32])),
    ("scaled_ext_packed_matrix", verify_scales),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    ods_syntax::attach_result_names(dialect);
    dialect.attach_directives(|| {
        [index_list::directive("[", "]"), Directive::new("MNKDimensionList", parse_sizes, print_sizes)]
    });
    attach_checks(dialect, CHECKS);
    attach_checks(dialect, matrices::CHECKS);
    memory::attach(dialect);
}

/// `32x32x8`.
fn parse_sizes(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    for (position, argument) in arguments.iter_mut().enumerate() {
        if position > 0 {
            parser.expect_in("x", " in MNK dimension list")?;
        }
        let (start, size) = (parser.position(), parser.dimension()?);
        let size = i32::try_from(size).map_err(|_| parser.error(start, "invalid dimension"))?;
        *argument = parser.ir.i64_attr(Type::I32, size.into()).into();
    }
    Ok(())
}

fn print_sizes(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let sizes: Vec<String> =
        arguments.iter().filter_map(|it| Some(printer.ir.as_i64(it.attribute()?)?.to_string())).collect();
    printer.text(sizes.join("x"));
    Ok(())
}

fn verify_permutation(it: Fields<'_>) -> Result<()> {
    let fits = it.element("src").bit_width().is_none_or(|width| width <= 64);
    check!(it, fits, "integer and floating point types larger than 64 bits are not supported");
    match it.get("kind") {
        Some(DPPPerm::QuadPerm) => {
            check!(it, it.integers("permArgument").len() == 4, "quad_perm attribute must have exactly 4 elements");
            it.require_within("permArgument", 0..=3)
        }
        Some(DPPPerm::RowShl | DPPPerm::RowShr | DPPPerm::RowRor) => {
            check!(it, it.has("permArgument"), "the amount of the shift is not specified");
            it.get::<i64>("permArgument").map_or(Ok(()), |_| it.require_within("permArgument", 1..=15))
        }
        _ => {
            check!(
                it,
                it.get("permArgument").is_none_or(|it: Attr| it == Attr::UNIT),
                "expected unit attribute for permArgument"
            );
            Ok(())
        }
    }
}

fn verify_scales(it: Fields<'_>) -> Result<()> {
    let (is_small_block, lane) = (it.get("blockSize") == Some(16), it.get::<i64>("firstScaleLane"));
    it.require_among(
        "firstScaleByte",
        match (it.element("source").bit_width() == Some(8), is_small_block) {
            (false, true) => &[0, 1],
            (false, false) => &[0, 2],
            (true, true) if lane == Some(0) => &[0],
            (true, true) => &[2],
            (true, false) => &[0, 1, 2, 3],
        },
    )
}
