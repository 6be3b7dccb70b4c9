//! The storage as a whole: seeded random edits against the undo log, the shards and a naive dominance.

use std::fmt::Write;
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::*;

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    *rng.choice(items).expect("there is something to pick")
}

fn new_ir() -> Ir {
    Ir::with_definitions(Arc::new(()), Arc::default())
}

fn plain(ir: &Ir) -> NewOp<'static> {
    NewOp {
        result_types: &[Type::I32],
        ..NewOp::new(ir.intern_name(&NameInfo::unregistered("t.op")), Location::UNKNOWN)
    }
}

/// An op with one block that has one argument.
fn container(ir: &mut Ir) -> (Op, Block) {
    let region = ir.create_region();
    let block = ir.append_block(region);
    ir.add_argument(block, Type::I32, Location::UNKNOWN);
    (ir.create_op(NewOp { regions: &[region], ..plain(ir) }), block)
}

fn blocks_in(ir: &Ir, root: Op) -> Vec<Block> {
    ir.walk(root).flat_map(|op| ir.regions(op)).flat_map(|region| ir.blocks(*region)).collect()
}

fn values_in(ir: &Ir, root: Op) -> Vec<Value> {
    let arguments = blocks_in(ir, root).into_iter().flat_map(|block| ir.arguments(block).to_vec());
    arguments.chain(ir.walk(root).skip(1).flat_map(|op| ir.results(op))).collect()
}

fn random_edit(ir: &mut Ir, root: Op, rng: &mut Rng) {
    let (ops, blocks, values) = (ir.walk(root).collect::<Vec<_>>(), blocks_in(ir, root), values_in(ir, root));
    let (op, block, value) = (pick(rng, &ops), pick(rng, &blocks), pick(rng, &values));
    let operands: Vec<Value> = (0..rng.usize(..4)).map(|_| pick(rng, &values)).collect();
    let point = if op == root { InsertPoint::End(block) } else { InsertPoint::Before(op) };
    let is_entry = Some(block) == ir.entry_block(ir.regions(root)[0]);
    match rng.usize(..14) {
        0..=2 => _ = ir.build_op(point, NewOp { operands: &operands, ..plain(ir) }),
        3 => {
            let (inner, _) = container(ir);
            ir.move_op(inner, point);
        }
        4 => _ = ir.append_block(ir.block_region(block).unwrap()),
        5 => _ = ir.insert_argument(block, 0, Type::F32, Location::UNKNOWN),
        6 => ir.replace_all_uses(value, pick(rng, &values)),
        7 if !is_entry => _ = ir.erase_blocks(&[block]),
        8 if ir.arguments(block).len() > 1 => _ = ir.erase_argument(block, 0),
        _ if op == root => ir.set_type(value, Type::I8),
        9 => ir.set_operands(op, &operands),
        10 => ir.set_successors(op, &[block, pick(rng, &blocks)][..rng.usize(..3)]),
        11 if !ir.is_within(ir.block_op(block).unwrap(), op) => ir.move_op(op, InsertPoint::Start(block)),
        12 => ir.set_attribute(op, "note", Some(ir.i64_attr(Type::I32, rng.usize(..9) as i64))),
        _ => _ = ir.erase_op(op),
    }
}

/// All that can be observed of `root`, with no ids in it. Checks that the links agree with one another.
fn describe(ir: &Ir, root: Op, with_use_order: bool) -> String {
    let (ops, blocks, values) = (ir.walk(root).collect::<Vec<_>>(), blocks_in(ir, root), values_in(ir, root));
    fn position<T: PartialEq>(items: &[T], item: T) -> Option<usize> {
        items.iter().position(|other| *other == item)
    }
    let mut text = String::new();
    for &op in &ops {
        assert!(ir.operand_uses(op).all(|operand| ir.uses(ir.used_value(operand)).any(|other| other == operand)));
        assert!(op == root || ir.next_op(op).is_none_or(|next| ir.is_before(op, next) && !ir.is_before(next, op)));
        let operands: Vec<_> = ir.operands(op).map(|value| position(&values, value)).collect();
        let successors: Vec<_> = ir.successors(op).map(|block| position(&blocks, block)).collect();
        let block = ir.op_block(op).and_then(|block| position(&blocks, block));
        let note = ir.attribute(op, "note").and_then(|note| ir.as_i64(note));
        writeln!(text, "{block:?} {operands:?} {successors:?} {note:?}").unwrap();
    }
    for &value in &values {
        let mut uses: Vec<_> = ir.uses(value).map(|it| (position(&ops, ir.user(it)), ir.operand_index(it))).collect();
        if !with_use_order {
            uses.sort();
        }
        writeln!(text, "{:?} {uses:?}", ir.type_of(value)).unwrap();
    }
    text
}

fn random_module(seed: u64) -> (Ir, Op, Rng) {
    let (mut ir, mut rng) = (new_ir(), Rng::with_seed(seed));
    let (root, _) = container(&mut ir);
    (0..60).for_each(|_| random_edit(&mut ir, root, &mut rng));
    (ir, root, rng)
}

#[test]
fn rolling_back_restores_everything() {
    for seed in 1..100 {
        let (mut ir, root, mut rng) = random_module(seed);
        let before = describe(&ir, root, true);
        let handles: Vec<_> = values_in(&ir, root).into_iter().map(|value| ir.handle(value)).collect();
        let outer = ir.savepoint();
        for _ in 0..4 {
            let inner = ir.savepoint();
            (0..15).for_each(|_| random_edit(&mut ir, root, &mut rng));
            if rng.usize(..2) == 0 {
                ir.commit(inner)
            } else {
                ir.roll_back(inner)
            }
            describe(&ir, root, true);
        }
        ir.roll_back(outer);
        assert_eq!(describe(&ir, root, true), before, "seed {seed}");
        assert!(handles.iter().all(|handle| ir.resolve(*handle).is_some()));
    }
}

#[test]
fn committing_equals_editing_without_a_savepoint() {
    for seed in 1..50 {
        let outcomes = [false, true].map(|is_logged| {
            let (mut ir, root, mut rng) = random_module(seed);
            for _ in 0..4 {
                let savepoint = is_logged.then(|| ir.savepoint());
                (0..20).for_each(|_| random_edit(&mut ir, root, &mut rng));
                savepoint.into_iter().for_each(|savepoint| ir.commit(savepoint));
            }
            describe(&ir, root, true)
        });
        assert_eq!(outcomes[0], outcomes[1], "seed {seed}");
    }
}

#[test]
fn copies_equal_their_source() {
    for seed in 1..50 {
        let (mut ir, root, _) = random_module(seed);
        let (expected, mut other) = (describe(&ir, root, false), new_ir());
        let imported = other.import_op(&ir, root, &mut CloneMap::default()).unwrap();
        let cloned = ir.clone_op(root, &mut CloneMap::default());
        ir.erase_op(root).unwrap();
        assert_eq!(describe(&other, imported, false), expected);
        assert_eq!(describe(&ir, cloned, false), expected);
    }
}

#[test]
fn a_handle_stays_stale_when_its_slot_is_reused() {
    let mut ir = new_ir();
    let old = ir.create_op(plain(&ir));
    let (op_handle, value_handle) = (ir.handle(old), ir.handle(ir.result(old, 0)));
    ir.erase_op(old).unwrap();
    assert_eq!(ir.create_op(plain(&ir)), old);
    assert_eq!((ir.resolve(op_handle), ir.resolve(value_handle)), (None, None));
}

#[test]
fn erasing_fails_while_an_inner_value_is_used_outside() {
    let mut ir = new_ir();
    let (outer, block) = container(&mut ir);
    let argument = ir.arguments(block)[0];
    ir.create_op(NewOp { operands: &[argument], ..plain(&ir) });
    assert_eq!(ir.erase_op(outer).unwrap_err().kind(), ErrorKind::InUse);
    assert!(!ir.is_erased(outer) && !ir.is_erased(argument));
}

#[test]
fn an_op_may_have_more_operands_than_fit_a_page() {
    let mut ir = new_ir();
    let source = ir.create_op(NewOp { result_types: &[Type::I8; 1000], ..plain(&ir) });
    let values: Vec<Value> = ir.results(source).rev().collect();
    let user = ir.create_op(NewOp { operands: &values, ..plain(&ir) });
    assert!(ir.operands(user).eq(values));
}

/// A module of four chains of ops, each long enough to be a segment.
fn segmented_module() -> (Ir, Op, Vec<Op>) {
    let mut ir = new_ir();
    let (module, body) = container(&mut ir);
    let link = plain(&ir);
    for _ in 0..4 {
        ir.start_segment();
        let (function, block) = container(&mut ir);
        ir.move_op(function, InsertPoint::End(body));
        (0..9000).fold(ir.arguments(block)[0], |value, _| {
            let op = ir.build_op(InsertPoint::End(block), NewOp { operands: &[value], ..link });
            ir.result(op, 0)
        });
    }
    let functions = ir.block_ops(body).collect();
    (ir, module, functions)
}

/// Halves each chain, and returns whether every function was edited apart from its module.
fn halve_chains(ir: &mut Ir, functions: &[Op]) -> bool {
    let were_apart = Mutex::new(true);
    let halve = |(): &mut (), ir: &mut Ir, function: Op| {
        *were_apart.lock().unwrap() &= ir.parent_op(function).is_none();
        for op in ir.walk(function).skip(1).step_by(2).collect::<Vec<_>>() {
            ir.replace_op(op, &[ir.operand(op, 0)])?;
        }
        let block = ir.entry_block(ir.regions(function)[0]).unwrap();
        (0..300).for_each(|_| _ = ir.build_op(InsertPoint::End(block), plain(ir)));
        Ok(())
    };
    ir.edit_in_parallel(functions, 2, || (), halve).unwrap();
    were_apart.into_inner().unwrap()
}

#[test]
fn slots_that_shards_freed_are_used_again() {
    let (mut ir, module, functions) = segmented_module();
    assert!(halve_chains(&mut ir, &functions));
    assert_eq!(ir.ops.in_use(), ir.walk(module).count());
    let (capacity, block) = (ir.ops.capacity(), ir.entry_block(ir.regions(functions[0])[0]).unwrap());
    (0..4 * 4000).for_each(|_| _ = ir.build_op(InsertPoint::End(block), plain(&ir)));
    assert_eq!((ir.ops.capacity(), ir.ops.in_use()), (capacity, ir.walk(module).count()));
}

#[test]
fn properties_give_back_their_slots() {
    let (ir, yes, no) = (new_ir(), Some(Attr::TRUE), Some(Attr::FALSE));
    let all: [&[Option<Attr>]; 5] = [&[yes], &[no], &[yes, None], &[None, yes], &[yes, no]];
    for slots in all {
        assert_eq!(ir.slots(ir.slot_props(slots)), slots);
    }
    assert_eq!(all.iter().map(|slots| ir.slot_props(slots)).collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn shards_edit_apart_and_can_be_undone() {
    let (mut ir, module, functions) = segmented_module();
    let savepoint = ir.savepoint();
    assert!(halve_chains(&mut ir, &functions));
    assert_eq!(ir.walk(module).count(), 1 + 4 * (1 + 4500 + 300));
    ir.roll_back(savepoint);
    assert_eq!(ir.walk(module).count(), 1 + 4 * (1 + 9000));
    assert!(halve_chains(&mut ir, &functions));
}

#[test]
fn a_use_across_functions_keeps_them_on_one_thread() {
    let (mut ir, module, functions) = segmented_module();
    let ops: Vec<Op> = functions.iter().map(|function| ir.walk(*function).nth(2).unwrap()).collect();
    ir.set_operand(ops[0], 0, ir.result(ops[3], 0));
    assert!(!halve_chains(&mut ir, &functions));
    assert_eq!(ir.walk(module).count(), 1 + 4 * (1 + 4500 + 300));
}

#[test]
fn a_block_dominates_those_that_cannot_be_reached_without_it() {
    for seed in 1..200u64 {
        let (mut ir, mut rng) = (new_ir(), Rng::with_seed(seed));
        let region = ir.create_region();
        let blocks: Vec<Block> = (0..12).map(|_| ir.append_block(region)).collect();
        for &block in &blocks {
            let successors: Vec<Block> = (0..1 + rng.usize(..2)).map(|_| pick(&mut rng, &blocks[1..])).collect();
            ir.build_op(InsertPoint::End(block), NewOp { successors: &successors, ..plain(&ir) });
        }
        let tree = DominatorTree::new(&ir, region);
        for &removed in &blocks {
            let (mut reached, mut pending) = (HashSet::new(), vec![blocks[0]]);
            while let Some(block) = pending.pop() {
                if block != removed && reached.insert(block) {
                    pending.extend(ir.block_successors(block));
                }
            }
            for &block in &blocks {
                assert_eq!(tree.dominates(removed, block), !reached.contains(&block), "seed {seed}");
            }
        }
    }
}

#[test]
fn equal_elements_are_stored_once() {
    let interner = Interner::default();
    let ty = interner.intern_type(TypeKind::Tensor { shape: &[3], element: Type::signless(16), encoding: None });
    let dense = |bytes: &[u8]| interner.dense_attr(ty, Blob::new(bytes.to_vec()));
    assert_eq!(dense(&[1, 2, 1, 2, 1, 2]), dense(&[1, 2]));
    assert_ne!(dense(&[1, 2, 1, 2, 1, 3]), dense(&[1, 2]));
    assert_eq!(dense(&[1, 2, 1, 2]), None);
}

#[test]
fn large_blobs_that_hash_alike_stay_distinct() {
    let interner = Interner::default();
    let ty = interner.intern_type(TypeKind::Tensor { shape: &[1 << 16], element: Type::I8, encoding: None });
    let one_hot = |at| interner.dense_attr(ty, Blob::new((0..1 << 16).map(|i| u8::from(i == at)).collect::<Vec<_>>()));
    assert_eq!(one_hot(5000), one_hot(5000));
    assert_ne!(one_hot(5000), one_hot(5001));
}
