//! The `xevm` dialect: which blocks its accesses can move.

use std::ops::RangeInclusive;

use mlirite_core::ir::{Ir, Op, Result, Type};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::verify::require;

use crate::hooks::Hooks;
use crate::ops::xevm::{BlockLoad2dOp, BlockLoadOp, BlockPrefetch2dOp, BlockStore2dOp, BlockStoreOp, MMAOp};

/// The threads that share a block.
const SUBGROUP_SIZE: i64 = 16;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<BlockLoadOp>().verify_signature(|ir, op: BlockLoadOp| check_row(ir, *op, ir.type_of(op.res(ir))));
    dialect.hooks::<BlockStoreOp>().verify_signature(|ir, op: BlockStoreOp| check_row(ir, *op, ir.type_of(op.val(ir))));
    dialect.hooks::<BlockLoad2dOp>().verify_signature(verify_load);
    dialect.hooks::<BlockStore2dOp>().verify_signature(|ir, op: BlockStore2dOp| {
        let tile = Tile::of(ir, *op)?;
        check_range(ir, *op, "tile_height", tile.height, 1..=8)?;
        check_width(ir, *op, tile, if tile.bits == 8 { &[16, 32] } else { &[16] })
    });
    dialect.hooks::<BlockPrefetch2dOp>().verify_signature(|ir, op: BlockPrefetch2dOp| {
        let tile = Tile::of(ir, *op)?;
        check_width(ir, *op, tile, [&[16, 32][..], &[16], &[8, 16]][tile.bits as usize / 16])
    });
    dialect.hooks::<MMAOp>().verify_signature(|ir, op: MMAOp| {
        let fits = op.c(ir).is_none_or(|c| ir.type_of(c) == ir.type_of(op.d(ir)));
        require!(ir, *op, fits, "type of C operand must match result type");
        Ok(())
    });
    crate::ods_syntax::attach(dialect);
}

fn check_row(ir: &Ir, op: Op, ty: Type) -> Result<()> {
    let most = if ir.element_or_self(ty).bit_width() == Some(8) { 16 } else { 8 };
    let fits = ir.element_count(ty).is_none_or(|count| count.is_power_of_two() && (2..=most).contains(&count));
    require!(ir, op, fits, "vector size must be a power of two from 2 to {most}");
    Ok(())
}

#[derive(Clone, Copy)]
struct Tile {
    /// Of an element.
    bits: i64,
    width: i64,
    height: i64,
    blocks: i64,
}

impl Tile {
    fn of(ir: &Ir, op: Op) -> Result<Self> {
        let number = |name| ir.property(op, name).and_then(|it| ir.as_i64(it)).unwrap_or(1);
        let power_of_two = |name, range: RangeInclusive<i64>| {
            let (value, (least, most)) = (number(name), range.clone().into_inner());
            let fits = range.contains(&value) && value.count_ones() == 1;
            require!(ir, op, fits, "expecting '{name}' to be a power of two from {least} to {most}");
            Ok(value)
        };
        Ok(Self {
            bits: power_of_two(BlockLoad2dOp::ELEM_SIZE_IN_BITS, 8..=32)?,
            width: number(BlockLoad2dOp::TILE_WIDTH),
            height: power_of_two(BlockLoad2dOp::TILE_HEIGHT, 1..=32)?,
            blocks: power_of_two(BlockLoad2dOp::V_BLOCKS, 1..=8)?,
        })
    }
}

fn check_range(ir: &Ir, op: Op, name: &str, value: i64, range: RangeInclusive<i64>) -> Result<()> {
    require!(ir, op, range.contains(&value), "expecting {name} to be between {} and {}", range.start(), range.end());
    Ok(())
}

fn check_width(ir: &Ir, op: Op, tile: Tile, widths: &[i64]) -> Result<()> {
    require!(
        ir,
        op,
        widths.contains(&tile.width),
        "tile_width for {} bit elements should be one of {widths:?}",
        tile.bits
    );
    Ok(())
}

fn verify_load(ir: &Ir, op: BlockLoad2dOp) -> Result<()> {
    let (transposes, packs, result) = (op.transpose(ir), op.pack_register(ir), ir.type_of(op.res(ir)));
    let (op, tile @ Tile { bits, width, height, blocks }) = (*op, Tile::of(ir, *op)?);
    let element = ir.element_or_self(result).bit_width().unwrap_or_default();
    let size = ir.element_count(result).unwrap_or(1).saturating_mul(element.into());
    let wanted = bits * height * width * blocks / SUBGROUP_SIZE;
    require!(
        ir,
        op,
        size == wanted as u64,
        "result size of {size} bits does not match the expected size of {wanted} bits"
    );
    require!(ir, op, !(transposes && packs), "transpose and pack_register are mutually exclusive");
    require!(ir, op, element == 32 || !(packs || bits == 32), "expecting result element type to be 32 bits");
    if transposes {
        require!(ir, op, (bits, blocks) == (32, 1), "transposes only one block of 32 bit elements");
        return check_range(ir, op, "tile_width", width, 1..=8);
    }
    if packs {
        require!(ir, op, bits < 32, "pack_register is only supported for 8 and 16 bit elements");
        check_range(ir, op, "tile_height", height, 32 / bits..=32)?;
        check_width(ir, op, tile, &[SUBGROUP_SIZE])?;
    }
    check_range(ir, op, "v_blocks", blocks, 1..=if bits == 32 { 2 } else { 4 })?;
    // A row of all the blocks has from 4 to 64 bytes.
    check_range(ir, op, "tile_width", width, 32 / bits..=512 / bits / blocks)
}
