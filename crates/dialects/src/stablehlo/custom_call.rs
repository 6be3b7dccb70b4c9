//! `custom_call`: its layouts, its aliases, and the targets that make and read buffers.

use mlirite_core::ir::{Attr, HashMap, HashSet, Op, Result, Type, TypeKind, stack};
use mlirite_core::schema::DialectDefinition;
use mlirite_core::text::parser::Parser;
use mlirite_core::text::printer::Printer;
use mlirite_core::text::syntax::{Directive, Parsed, Printed};

use super::checker::{Checker, check};
use super::elements::Elements;
use super::typing::Typing;
use crate::ops::stablehlo::CustomCallOp;
use crate::shaped::checks::as_permutation;
use crate::shaped::is_memref;

/// The `api_version` whose configuration is a dictionary.
const TYPED_FFI: i64 = 4;

pub(super) fn attach(dialect: &DialectDefinition) {
    Typing::over(Elements::SPECIFIED).checks(verify).attach(dialect, &[CustomCallOp::NAME]);
}

pub(super) fn directives() -> Vec<Directive> {
    vec![Directive::new("CustomCallTarget", parse_target, print_target)]
}

/// A string as `@name`.
fn parse_target(parser: &mut Parser<'_>, arguments: &mut [Parsed]) -> Result<()> {
    parser.symbol_name().map(|name| arguments[0] = name.into())
}

fn print_target(printer: &mut Printer<'_>, _: Op, arguments: &[Printed]) -> Result<()> {
    let ir = printer.ir;
    printer.symbol_name(arguments[0].attribute().and_then(|it| ir.as_string(it)).map_or(&[][..], |it| ir.bytes(it)));
    Ok(())
}

fn verify(it: Checker<'_>) -> Result<()> {
    let ir = it.ir;
    if let Some(config) = it.attr(CustomCallOp::BACKEND_CONFIG) {
        let is_typed = it.integer(CustomCallOp::API_VERSION) == Some(TYPED_FFI);
        let fits = if is_typed { ir.as_dictionary(config).is_some() } else { ir.as_string(config).is_some() };
        let wanted = if is_typed { "dictionary" } else { "string" };
        check!(it, fits, "expects backend_config to be a {wanted} for its api_version");
    }
    // Several results count as one tuple.
    let output = if let [only] = it.result_types { *only } else { ir.intern_type(TypeKind::Tuple(it.result_types)) };
    match [CustomCallOp::OPERAND_LAYOUTS, CustomCallOp::RESULT_LAYOUTS].map(|name| it.attr(name).is_some()) {
        [false, false] => {}
        [true, true] => {
            check_layouts(it, CustomCallOp::OPERAND_LAYOUTS, it.operand_types)?;
            let results = if let TypeKind::Tuple(parts) = ir.ty(output) { parts } else { it.result_types };
            check_layouts(it, CustomCallOp::RESULT_LAYOUTS, results)?;
        }
        _ => return Err(it.error("expects layouts for both operands and results, or for neither")),
    }
    let aliased_buffers = check_aliases(it, output)?;
    let is_buffer = |types: &[Type]| matches!(types, [only] if is_memref(ir, *only));
    let (buffer, tensor) = match it.property(CustomCallOp::CALL_TARGET_NAME).map(|name| ir.bytes(name)) {
        Some(b"CreateBuffer") => {
            check!(it, it.operand_types.is_empty() && is_buffer(it.result_types), "expects only a result, a buffer");
            return Ok(());
        }
        Some(b"Pin") => (it.result_types, it.operand_types),
        Some(b"Unpin") => (it.operand_types, it.result_types),
        _ => {
            let are_all_aliased = count_buffers(it, output, &mut HashMap::default()) == aliased_buffers;
            check!(it, are_all_aliased, "expects each buffer among its results to alias an operand");
            return Ok(());
        }
    };
    let fits =
        is_buffer(buffer) && matches!(tensor, [only] if !is_memref(ir, *only) && it.types_match(*only, buffer[0]));
    check!(it, fits, "expects to convert between one tensor and one buffer of the same shape and elements");
    Ok(())
}

/// Each layout orders the dimensions of its value.
fn check_layouts(it: Checker<'_>, name: &str, types: &[Type]) -> Result<()> {
    let layouts = it.items(name);
    check!(it, layouts.len() == types.len(), "expects {} {name}, but has {}", types.len(), layouts.len());
    let orders = |layout: Attr, ty: Type| {
        let (dims, rank) = (it.ir.as_dense(layout)?, it.tensor(ty).rank());
        match it.ir.ty(ty) {
            TypeKind::UnrankedTensor { .. } => return Some(()),
            TypeKind::Tuple(_) => return None,
            _ => (it.tensor(dims.ty).shape == [rank as i64]).then_some(())?,
        }
        as_permutation(&(0..rank).map(|at| dims.integer(at)?.to_i64()).collect::<Option<Vec<_>>>()?).map(drop)
    };
    let is_layout = |layout: &Attr| it.ir.type_of_attr(*layout).is_some_and(|ty| it.tensor(ty).element == Type::INDEX);
    check!(it, layouts.iter().all(is_layout), "expects {name} to hold tensors of index type");
    for (at, (layout, ty)) in layouts.iter().zip(types).enumerate() {
        let fits = orders(*layout, *ty).is_some();
        check!(it, fits, "expects item #{at} of {name} to order the dimensions of {}", it.ir.quoted(*ty));
    }
    Ok(())
}

/// Gives the number of buffers in `output` that alias an operand.
fn check_aliases(it: Checker<'_>, output: Type) -> Result<usize> {
    let part = |whole: Type, path: &[i64]| {
        path.iter().try_fold(whole, |ty, at| match it.ir.ty(ty) {
            TypeKind::Tuple(parts) => parts.get(*at as usize).copied(),
            _ => None,
        })
    };
    let (mut outputs, mut inputs) = (HashSet::default(), HashSet::default());
    for alias in it.items(CustomCallOp::OUTPUT_OPERAND_ALIASES) {
        let [output_path, operand, operand_path] = it.parameters(Some(*alias))?;
        let input = it.operand_types.get(operand[0] as usize).and_then(|ty| part(*ty, &operand_path));
        let Some((input, output)) = input.zip(part(output, &output_path)) else {
            return Err(it.error("has an alias of an operand or a result that does not exist"));
        };
        check!(it, input == output, "cannot alias {} with {}", it.ir.quoted(input), it.ir.quoted(output));
        let is_new =
            !is_memref(it.ir, input) || (outputs.insert(output_path) && inputs.insert((operand, operand_path)));
        check!(it, is_new, "has two aliases of one buffer");
    }
    Ok(outputs.len())
}

/// `known` has the counts of the tuples met so far, since tuples can share their parts.
fn count_buffers(it: Checker<'_>, ty: Type, known: &mut HashMap<Type, usize>) -> usize {
    let TypeKind::Tuple(parts) = it.ir.ty(ty) else { return is_memref(it.ir, ty).into() };
    if let Some(count) = known.get(&ty) {
        return *count;
    }
    let counts = parts.iter().map(|part| stack::deeper(|| count_buffers(it, *part, known)));
    let count = counts.fold(0, usize::saturating_add);
    known.insert(ty, count);
    count
}
