//! Mutating one op. Generic text can say anything of it, so the mutant always reaches the verifier.

use fastrand::Rng;
use mlirite_core::ir::{Attr, InsertPoint, Ir, NewOp, Op, Result, Traits, Type, Value};
use mlirite_core::text::{ParseOptions, PrintOptions, parse_attribute, parse_type};

use super::{NUMBERS, TYPES, pick};
use crate::Module;

/// `N` stands for a number and `T` for a type.
const ATTRIBUTES: &str = "unit true false N N:i32 N:index 1.5:f32 \"\" \"a-b\" @main @a::@b T [] [N] [[N]] [T] [{}] \
    [\"a\"] [@main] {} array<i64> array<i64:N> array<i64:N,N> array<i32> array<i32:N> array<i1:true> \
    dense<>:tensor<0xi64> dense<N>:tensor<2xi64> dense<N>:vector<1xi32> affine_map<()->()> affine_map<(d0)->(d0+N)> \
    affine_map<(d0,d1)[s0]->(d1,s0)> [affine_map<(d0)->(d0)>] #t.a";

pub fn mutate(text: &str, random: &mut Rng) -> Result<String> {
    let mut module = Module::parse(text)?;
    let Module { ir, root } = &mut module;
    let ops: Vec<Op> = ir.walk(*root).skip(1).collect();
    // The function around an op and its return have had their share.
    let is_frame = |op: &&Op| ir.op_info(**op).dialect() == "func";
    let candidates: Vec<Op> = ops.iter().filter(|op| !is_frame(op) || random.u8(..8) == 0).copied().collect();
    if let Some(op) = random.choice(candidates) {
        edit(ir, op, &ops, random);
    }
    for function in ir.walk(*root).collect::<Vec<_>>() {
        fit_signature(ir, function);
    }
    module.print(&PrintOptions { generic: true, ..PrintOptions::default() })
}

fn edit(ir: &mut Ir, op: Op, ops: &[Op], random: &mut Rng) -> Option<()> {
    let (mut operands, results) = (ir.operands(op).collect::<Vec<_>>(), ir.results(op).collect::<Vec<_>>());
    let blocks: Vec<_> = ir.regions(op).iter().flat_map(|region| ir.blocks(*region)).collect();
    let arguments = blocks.iter().flat_map(|block| ir.arguments(*block));
    let values: Vec<Value> = operands.iter().chain(&results).chain(arguments).copied().collect();
    match random.u8(..16) {
        way @ 0..5 => {
            let value = random.choice(values.clone())?;
            let (old, new) = (ir.type_of(value), other_type(ir, ir.type_of(value), &values, random)?);
            for it in values {
                if it == value || way < 2 && ir.type_of(it) == old {
                    ir.set_type(it, new);
                }
            }
        }
        5..9 => {
            let name = random.choice(&ir.op_info(op).property_names[..])?.to_string();
            let value = other_attribute(ir, random.choice(ops).copied()?, random).filter(|_| random.u8(..6) > 0);
            ir.set_property(op, name, value).ok()?;
        }
        9 | 10 => {
            let at = random.choice(0..operands.len())?;
            let removes = random.bool();
            operands.splice(at..=at, vec![operands[at]; if removes { 0 } else { 2 }]);
            ir.set_operands(op, &operands);
            resize_segment(ir, op, at, removes);
        }
        11 => {
            let (at, before) = (random.choice(0..operands.len())?, ops.iter().take_while(|it| **it != op));
            let earlier = before.flat_map(|it| ir.operands(*it).chain(ir.results(*it))).chain(operands.clone());
            let alike = earlier.filter(|it| ir.type_of(*it) == ir.type_of(operands[at])).collect::<Vec<_>>();
            ir.set_operand(op, at, random.choice(alike)?);
        }
        12 => {
            let mut types: Vec<_> = ir.result_types(op).collect();
            if random.bool() {
                types.pop();
            } else {
                types.push(ir.type_of(random.choice(values)?));
            }
            with_results(ir, op, &types);
        }
        13 => {
            let block = random.choice(blocks)?;
            match random.u8(..4) {
                0 => ir.erase_blocks(&[block]).ok()?,
                1 => ir.erase_argument(block, random.choice(0..ir.arguments(block).len())?).ok()?,
                2 => _ = ir.add_argument(block, ir.type_of(random.choice(values)?), ir.op_location(op)),
                _ => _ = ir.append_block(ir.block_region(block)?),
            }
        }
        14 => ir.erase_op(op).ok()?,
        _ => {
            // The attributes of other dialects have verifiers too, and a property's name can clash in custom syntax.
            let (value, names) = (other_attribute(ir, op, random), &ir.op_info(op).property_names);
            let name = random.choice(&names[..]).map_or("t.a".to_owned(), ToString::to_string);
            ir.set_attribute(op, name, value);
        }
    }
    Some(())
}

fn other_type(ir: &mut Ir, old: Type, values: &[Value], random: &mut Rng) -> Option<Type> {
    let new = parse_type(ir, pick(random, TYPES).as_bytes(), &ParseOptions::default()).ok()?;
    Some(match random.u8(..4) {
        0 => ir.type_of(*random.choice(values)?),
        1 if new.is_inline() => ir.with_element(old, new),
        _ => new,
    })
}

/// A property of `donor`, or something new.
fn other_attribute(ir: &mut Ir, donor: Op, random: &mut Rng) -> Option<Attr> {
    let present: Vec<Attr> = ir.slots(ir.op_props(donor)).iter().flatten().copied().collect();
    random.choice(present).filter(|_| random.u8(..4) == 0).or_else(|| {
        let text = pick(random, ATTRIBUTES).replace('N', pick(random, NUMBERS)).replace('T', pick(random, TYPES));
        parse_attribute(ir, text.as_bytes(), &ParseOptions::default()).ok()
    })
}

/// Keeps the sizes of the groups right, after the operand at `position` was removed or repeated.
fn resize_segment(ir: &mut Ir, op: Op, position: usize, shrinks: bool) -> Option<()> {
    let sizes = ir.attr_text(ir.property(op, "operandSegmentSizes")?);
    let listed = sizes.strip_prefix("array<i32: ")?.strip_suffix('>')?.split(", ");
    let mut start = 0;
    let sizes = listed.filter_map(|size| size.parse::<u16>().ok()).map(usize::from).map(|size| {
        start += size;
        let holds = (start - size..start).contains(&position);
        (if !holds {
            size
        } else if shrinks {
            size - 1
        } else {
            size + 1
        })
        .to_string()
    });
    let text = format!("array<i32: {}>", sizes.collect::<Vec<_>>().join(", "));
    let sizes = parse_attribute(ir, text.as_bytes(), &ParseOptions::default()).ok();
    ir.set_property(op, "operandSegmentSizes", sizes).ok()
}

/// Replaces `op` by one with other results. Whoever used a result that is gone loses that operand.
fn with_results(ir: &mut Ir, op: Op, result_types: &[Type]) -> Option<()> {
    let (operands, successors): (Vec<_>, Vec<_>) = (ir.operands(op).collect(), ir.successors(op).collect());
    let regions: Vec<_> = (0..ir.region_count(op)).map(|_| ir.create_region()).collect();
    let (props, attributes, blank) =
        (ir.op_props(op), ir.op_attributes(op), NewOp::new(ir.op_name(op), ir.op_location(op)));
    let (operands, successors, regions) = (&operands[..], &successors[..], &regions[..]);
    let new = NewOp { operands, result_types, props, attributes, successors, regions, ..blank };
    let new = ir.build_op(InsertPoint::Before(op), new);
    for (source, target) in ir.regions(op).to_vec().into_iter().zip(regions) {
        ir.move_blocks(source, *target, None);
    }
    for (at, old) in ir.results(op).enumerate() {
        if at < result_types.len() {
            ir.replace_all_uses(old, ir.result(new, at));
        }
        for user in ir.users(old).collect::<Vec<_>>() {
            ir.set_operands(user, &ir.operands(user).filter(|it| *it != old).collect::<Vec<_>>());
        }
    }
    ir.erase_op(op).ok()
}

/// Gives a function the type that its body has now.
fn fit_signature(ir: &mut Ir, function: Op) -> Option<()> {
    let body = *ir.regions(function).first().filter(|_| ir.op_name_text(function) == "func.func")?;
    let end = ir.last_op(ir.last_block(body)?).filter(|end| ir.has_trait(*end, Traits::RETURN_LIKE))?;
    let (inputs, results): (Vec<_>, Vec<_>) =
        (ir.argument_types(ir.entry_block(body)?).collect(), ir.operand_types(end).collect());
    ir.set_property(function, "function_type", Some(ir.type_attr(ir.function_type(&inputs, &results)))).ok()
}
