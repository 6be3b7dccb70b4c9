//! Edits of a lazy module, which must save what the same edits of a loaded one do.

use fastrand::Rng;
use mlirite_core::bytecode::WriteOptions;
use mlirite_core::ir::{CloneMap, InsertPoint, Location, Op, Result};
use mlirite_core::verify::verify;

use crate::Module;

/// `loaded` is what the file holds, and is valid. The second round opens what the first saved.
pub fn check(mut file: Vec<u8>, mut loaded: Module, random: &mut Rng) -> Result<()> {
    for _ in 0..if loaded.has_opaque_entries() { 1 } else { 2 } {
        let mut lazy = Module::read(&file, true)?;
        for _ in 0..random.u8(..4) {
            let seed = random.u64(..);
            edit(&mut loaded, &mut Rng::with_seed(seed))?;
            // A body is verified when it is loaded, so the edits in between must leave valid IR too.
            verify(&loaded.ir, loaded.root)?;
            edit(&mut lazy, &mut Rng::with_seed(seed))?;
        }
        file = lazy.write(&WriteOptions { keep_deleted: random.u8(..8) == 0, ..WriteOptions::default() })?;
        loaded.check_same(Module::read(&file, false), "a lazy save");
        loaded.check_same(lazy.ir.load_all(lazy.root).map(|()| lazy), "a lazy load");
    }
    Ok(())
}

/// Loads the bodies on the way to some op, and edits that.
fn edit(Module { ir, root }: &mut Module, random: &mut Rng) -> Result<()> {
    let mut op = *root;
    while op == *root || random.bool() {
        ir.load_body(op)?;
        let blocks = ir.regions(op).iter().flat_map(|region| ir.blocks(*region));
        match random.choice(blocks.flat_map(|block| ir.block_ops(block)).collect::<Vec<Op>>()) {
            Some(inner) => op = inner,
            None if op == *root => return Ok(()),
            None => break,
        }
    }
    let name = ir.string_attr(format!("new{}", random.u16(..)));
    match random.u8(..8) {
        0..3 if !ir.has_used_result(op) => ir.erase_op(op)?,
        3 => ir.set_attribute(op, "t.note", Some(name)),
        4 => ir.set_op_location(op, Location::UNKNOWN),
        5 if ir.symbol_name(op).is_some() => ir.set_property(op, "sym_name", Some(name))?,
        6 => {
            ir.load_all(op)?;
            let copy = ir.clone_op(op, &mut CloneMap::default());
            ir.move_op(copy, InsertPoint::Before(op));
            if ir.symbol_name(op).is_some() {
                ir.set_property(copy, "sym_name", Some(name))?;
            }
        }
        7 => ir.next_op(op).into_iter().for_each(|next| ir.move_op(op, InsertPoint::After(next))),
        _ => ir.load_body(op)?,
    }
    Ok(())
}
