//! The `transform.structured` ops: the syntax of `split`, and the verifiers.

use mlirite_core::ir::{Attr, AttrKind, DYNAMIC, Ir, Op, Result, Traits, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::{OpState, Parser};
use mlirite_core::text::printer::Printer;
use mlirite_core::text::shared_syntax::index_list::{self, Index};
use mlirite_core::text::syntax::UnreadableSyntax;
use mlirite_core::verify::require;

use crate::children::children;
use crate::fields::{Checks, Fields, attach_checks, check};
use crate::hooks::Hooks;
use crate::ops::transform::{ReplaceOp, SplitOp};
use crate::shaped::checks::{as_permutation, distinct_dims};
use crate::view::{List, Property};

const CHECKS: Checks<'_> = &[
    ("structured.bufferize_to_allocation", |it| {
        require_word(it, "memcpy_op", &["bufferization.materialize_in_destination", "memref.copy", "linalg.copy"])?;
        require_word(it, "alloc_op", &["memref.alloc", "memref.alloca"])
    }),
    ("structured.continuous_tile_sizes", verify_same_results),
    ("structured.fuse", verify_fuse),
    ("structured.hoist_pad.build_packing_loop_nest", |it| require_permutations(it, "transpose")),
    ("structured.hoist_pad", |it| require_permutations(it, "transpose")),
    ("structured.interchange", |it| require_permutations(it, "iterator_interchange")),
    ("structured.multitile_sizes", verify_same_results),
    ("structured.pack_greedily", verify_pack_greedily),
    ("structured.pack_transpose", |it| {
        let fits = !(it.integers("inner_perm").is_empty() && it.integers("outer_perm").is_empty());
        check!(it, fits, "at least one of \"inner_perm\" or \"outer_perm\" must be specified");
        require_permutations(it, "inner_perm outer_perm")
    }),
    ("structured.pad", verify_pad),
    ("structured.split", |it| {
        let fits = (it.get(SplitOp::STATIC_CHUNK_SIZES) == Some(DYNAMIC)) == (it.count("dynamic_chunk_sizes") == 1);
        check!(it, fits, "expects either a dynamic or a static split point to be provided");
        Ok(())
    }),
    ("structured.tile_using_for", |it| {
        require_scalable_flags(it, "static_sizes").and(require_loops(it, "static_sizes"))
    }),
    ("structured.tile_using_forall", verify_forall),
    ("structured.vectorize", |it| require_scalable_flags(it, "static_vector_sizes")),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    attach_checks(dialect, CHECKS);
    dialect
        .hooks::<SplitOp>()
        .syntax(parse_split, print_split)
        .with(UnreadableSyntax(|ir, op| !ir.result_types(op).eq(ir.operand_types(op).take(1))));
    dialect.hooks::<ReplaceOp>().verify(verify_replace);
}

/// `%target after 8 {...} : type`, or `%target after %size {...} : type, type`.
fn parse_split(parser: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let (mut operands, mut types) = (vec![parser.operand()?], Vec::new());
    parser.expect_keyword("after")?;
    let size = index_list::parse_item(parser, |_, operand| {
        operands.push(operand);
        Ok(())
    })?;
    parser.set_property(state, SplitOp::STATIC_CHUNK_SIZES, parser.ir.i64_attr(Type::I64, size));
    parser.optional_attr_dict(state)?;
    parser.expect(":")?;
    parser.types(&mut types)?;
    state.result_types.extend(types.first());
    parser.resolve_all(&operands, &types, state.position, &mut state.operands)
}

fn print_split(printer: &mut Printer<'_>, op: SplitOp) -> Result<()> {
    let ir = printer.ir;
    let size = op.dynamic_chunk_sizes(ir).map_or_else(|| Index::Static(op.static_chunk_sizes(ir)), Index::Dynamic);
    printer.text(" ");
    printer.operand(op.target(ir));
    index_list::print(printer, " after ", " ", &[size]);
    printer.attr_dict(*op, &[SplitOp::STATIC_CHUNK_SIZES]);
    printer.text(" : ");
    printer.types(ir.operand_types(*op));
    Ok(())
}

pub(super) fn require_word(fields: Fields<'_>, property: &str, words: &[&str]) -> Result<()> {
    let Fields { ir, op } = fields;
    let fits = fields.get(property).is_none_or(|word| words.contains(&&*ir.lossy(word)));
    require!(ir, op, fits, "unsupported {property}; expected one of {words:?}");
    Ok(())
}

fn require_permutations(fields: Fields<'_>, names: &str) -> Result<()> {
    for (name, order) in names.split(' ').map(|name| (name, fields.integers(name))) {
        check!(fields, as_permutation(&order).is_some(), "expects {name} to be a permutation, found {order:?}");
    }
    Ok(())
}

fn verify_same_results(Fields { ir, op }: Fields<'_>) -> Result<()> {
    let fits = ir.result_types(op).zip(ir.result_types(op).skip(1)).all(|(one, next)| one == next);
    require!(ir, op, fits, "expects all results type to be the same");
    Ok(())
}

fn require_scalable_flags(fields: Fields<'_>, sizes: &str) -> Result<()> {
    let (Fields { ir, op }, sizes) = (fields, fields.integers(sizes).len());
    let flags = fields.get::<Attr>("scalable_sizes").map(|it| ir.attr(it));
    let flags = if let Some(AttrKind::DenseArray { data, .. }) = flags { data.len() } else { 0 };
    require!(ir, op, sizes == flags, "expected same number of sizes ({sizes}) and scalable sizes ({flags})");
    Ok(())
}

/// A size of zero makes no loop.
fn require_loops(fields: Fields<'_>, sizes: &str) -> Result<()> {
    let tiled = fields.integers(sizes).iter().filter(|size| **size != 0).count();
    let wanted = if fields.has("use_forall") { 1 } else { tiled };
    check!(fields, fields.count("loops") == wanted, "expects {wanted} loop results");
    Ok(())
}

fn verify_fuse(fields: Fields<'_>) -> Result<()> {
    let (mut order, rank) = (fields.integers("static_tile_interchange"), fields.integers("static_tile_sizes").len());
    let fits = order.len() <= rank;
    order.retain(|dim| *dim != DYNAMIC);
    let fits = fits && distinct_dims(&order, rank).is_some();
    check!(fields, fits, "expects interchange values to be distinct and in range [0, {rank})");
    require_loops(fields, "static_tile_sizes")
}

fn verify_pack_greedily(fields: Fields<'_>) -> Result<()> {
    require_permutations(fields, "matmul_inner_dims_order")?;
    let (sizes, multiples) =
        (fields.integers("static_matmul_packed_sizes"), fields.integers("matmul_padded_sizes_next_multiple_of"));
    check!(fields, [0, 3].contains(&multiples.len()), "expects 0 or 3 padded sizes");
    let fits = sizes.iter().zip(&multiples).all(|(size, multiple)| *size == 0 || *multiple == 0);
    let rule = "at most one of the packed_size and the padded_sizes_next_multiple_of can be nonzero";
    check!(fields, fits, "{rule} for the matmul strategy");
    Ok(())
}

fn verify_pad(fields: Fields<'_>) -> Result<()> {
    let Fields { ir, op } = fields;
    fields.require_among("nofold_flags", &[0, 1])?;
    fields.require_at_least("padding_dimensions", 0)?;
    let multiples = fields.integers("static_pad_to_multiple_of").len();
    let fits = multiples == 0 || multiples == fields.integers("padding_dimensions").len();
    require!(ir, op, fits, "expects as many multiples as padding_dimensions");
    let orders = fields.get::<List<Attr>>("transpose_paddings").unwrap_or_default();
    let fits = orders.iter().all(|it| List::<i64>::read(ir, *it).is_some_and(|it| as_permutation(&it).is_some()));
    require!(ir, op, fits, "expects transpose_paddings to be a permutation");
    require_word(fields, "copy_back_op", &["bufferization.materialize_in_destination", "linalg.copy", "none"])
}

fn verify_forall(fields: Fields<'_>) -> Result<()> {
    let mut given = 0;
    for name in ["num_threads", "tile_sizes"] {
        let ways = usize::from(!fields.integers(&format!("static_{name}")).is_empty())
            + fields.count(&format!("packed_{name}"));
        check!(fields, ways < 2, "{name} and packed_{name} are mutually exclusive");
        given += ways;
    }
    check!(fields, given > 0, "either (packed_)num_threads or (packed_)tile_sizes must be specified");
    Ok(())
}

fn verify_replace(ir: &Ir, op: Op) -> Result<()> {
    let [replacement] = children(ir, op, 0).collect::<Vec<_>>()[..] else {
        return Err(ir.op_error(op, "expected one operation in block"));
    };
    require!(ir, replacement, ir.operands(replacement).len() == 0, "expected replacement without operands");
    let fits = ir.region_count(replacement) == 0 || ir.op_info(replacement).might_have(Traits::ISOLATED_FROM_ABOVE);
    require!(ir, replacement, fits, "expect op that is isolated from above");
    Ok(())
}
