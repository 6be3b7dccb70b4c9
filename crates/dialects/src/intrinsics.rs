//! The dialects of CPUs' vector and matrix extensions, where the types of masks and tiles follow from those of vectors.

use mlirite_core::ir::{Ir, Op, Result, Type, TypeKind};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::shared_syntax::dimensions::shape_and_element;
use mlirite_core::text::shared_syntax::nested::numbers;
use mlirite_core::verify::require;
use mlirite_numeric::FloatFormat;

use crate::derived::{Rule, parameters};
use crate::hooks::Hooks;

const RULES: [(&str, &[Rule]); 15] = [
    (
        "arm_neon.intr.smull",
        &[("res", "a", |ir, it| Some(ir.with_element(it[0], doubled(ir.element_or_self(it[0]))?)))],
    ),
    ("arm_neon.intr.sdot", &[("res", "b", |ir, it| row(ir, it[0], |size| Some(size / 4), Type::I32))]),
    ("arm_sme.extract_tile_slice", &[("result", "tile", slice)]),
    ("arm_sme.insert_tile_slice", &[("vector", "tile", slice)]),
    ("arm_sme.load_tile_slice", &[("mask", "result", slice_mask)]),
    ("arm_sme.outerproduct", &[("result", "lhs", square), ("acc", "lhs", square)]),
    ("arm_sme.store_tile_slice", &[("mask", "tile", slice_mask)]),
    ("arm_sve.convert_from_svbool", &[("source", "result", svbool)]),
    ("arm_sve.convert_to_svbool", &[("result", "source", svbool)]),
    ("x86vector.avx.dot.i8", &[("a", "w", |ir, it| row(ir, it[0], |size| size.checked_mul(4), Type::signless(8)))]),
    (
        "x86vector.avx512.dot",
        &[("a", "src", |ir, it| row(ir, it[0], |size| size.checked_mul(2), Type::float(FloatFormat::BF16)))],
    ),
    ("x86vector.avx512.mask.compress", &[("k", "dst", fixed_mask)]),
    ("x86vector.avx512.mask.rndscale", &[("imm", "dst", bits)]),
    ("x86vector.avx512.mask.scalef", &[("k", "dst", bits)]),
    ("x86vector.avx512.vp2intersect", &[("k1", "a", fixed_mask), ("k2", "a", fixed_mask)]),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for (name, rules) in RULES.into_iter().filter(|(name, _)| name.split('.').next() == Some(&*dialect.name)) {
        dialect.hooks_of(name).derives(rules);
    }
    for op in dialect.ops.iter().filter(|op| op.name.starts_with("amx.")) {
        dialect.hooks_of(&op.name).verify_signature(verify_tiles);
    }
    dialect.attach_parameter_directives(|| [shape_and_element()]);
    crate::ods_syntax::attach(dialect);
}

/// A tile of `amx` has at most 16 rows, of at most 16 words of 32 bits. A product pairs the words of a row with rows.
fn verify_tiles(ir: &Ir, op: Op) -> Result<()> {
    let mut sizes = Vec::new();
    // The indices of a load or a store follow its memref.
    if let Some((shape, ranges)) =
        ir.operand_types(op).next().and_then(|ty| ir.ty(ty).shape()).zip(ir.operand_ranges(op))
    {
        require!(ir, op, ranges[1].len() == shape.len(), "requires {} indices", shape.len());
    }
    for tile in ir.operand_types(op).chain(ir.result_types(op)).filter_map(|ty| parameters(ir, ty, "amx.tile")) {
        let width = tile[1].and_then(|it| ir.as_type(it)?.bit_width()).map_or(0, i64::from);
        let &[rows, columns] = &numbers(ir, tile[0])[..] else { return Err(ir.op_error(op, "needs tiles of rank 2")) };
        let bits = columns.saturating_mul(width);
        require!(ir, op, rows <= 16 && bits <= 512 && bits % 32 == 0, "has a tile of a bad size, {rows} by {columns}");
        sizes.push([rows, bits / 32]);
    }
    if let [left, right, sum, _] = sizes[..] {
        require!(ir, op, left[1] == right[0] && sum == [left[0], right[1]], "has tiles whose shapes do not fit");
    }
    Ok(())
}

/// The vector that `edit` makes of the sizes of another, each with whether it is scalable.
fn reshaped(ir: &Ir, ty: Type, edit: impl FnOnce(Vec<(i64, bool)>) -> Option<Vec<(i64, bool)>>) -> Option<Type> {
    let TypeKind::Vector { shape, scalable, element } = ir.ty(ty) else { return None };
    let (shape, scalable): (Vec<_>, Vec<_>) =
        edit(shape.iter().copied().zip(scalable.iter().copied()).collect())?.into_iter().unzip();
    let kind = TypeKind::Vector { shape: &shape, scalable: &scalable, element };
    shape.iter().all(|size| *size > 0).then(|| ir.intern_type(kind))
}

fn row(ir: &Ir, ty: Type, size: fn(i64) -> Option<i64>, element: Type) -> Option<Type> {
    reshaped(ir, ir.with_element(ty, element), |sizes| Some(vec![(size(sizes.first()?.0)?, false)]))
}

fn doubled(integer: Type) -> Option<Type> {
    integer.integer_width().filter(|width| *width <= 64).map(|width| Type::signless(2 * width))
}

fn mask(ir: &Ir, vector: &[Type]) -> Option<Type> {
    Some(ir.with_element(vector[0], Type::I1))
}

fn fixed_mask(ir: &Ir, vector: &[Type]) -> Option<Type> {
    row(ir, vector[0], Some, Type::I1)
}

/// An integer with a bit for each element.
fn bits(ir: &Ir, vector: &[Type]) -> Option<Type> {
    let size = u32::try_from(*ir.ty(vector[0]).shape()?.first()?).ok()?;
    (size <= Type::MAX_INTEGER_WIDTH).then(|| Type::signless(size))
}

fn slice(ir: &Ir, tile: &[Type]) -> Option<Type> {
    reshaped(ir, tile[0], |sizes| Some(sizes.get(1..)?.to_vec()))
}

fn slice_mask(ir: &Ir, tile: &[Type]) -> Option<Type> {
    mask(ir, &[slice(ir, tile)?])
}

fn square(ir: &Ir, vector: &[Type]) -> Option<Type> {
    reshaped(ir, vector[0], |sizes| Some(vec![(sizes.first()?.0, true); 2]))
}

fn svbool(ir: &Ir, mask: &[Type]) -> Option<Type> {
    reshaped(ir, mask[0], |mut sizes| {
        sizes.last_mut()?.0 = 16;
        Some(sizes)
    })
}
