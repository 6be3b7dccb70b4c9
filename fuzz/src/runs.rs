//! Running a module's functions on generated arguments, before and after a rewrite.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use fastrand::Rng;
use mlirite_core::interpret::{Datum, DatumType, Environment, Host, Program};
use mlirite_core::ir::{Error, ErrorKind, Ir, Op, Result, Traits, Type, TypeKind};
use mlirite_core::text::PrintOptions;
use mlirite_numeric::ApFloat;
use mlirite_numeric::array::{Array, Element};

use crate::Module;
use crate::findings::report;
use crate::limits::limited;
use crate::module::gist;

const MOST_FUNCTIONS: usize = 3;
const MOST_STEPS: usize = 2000;
/// Of an argument, and of a value that is looked at.
const MOST_ELEMENTS: usize = 1 << 16;

/// Promises that a run does not check, and that a rewrite may rely on. Addresses are made up anew in each run.
const UNCHECKED: [&str; 9] = [
    "overflow<ns",
    "overflow<nu",
    "isExact",
    "disjoint",
    "affine.delinearize_index",
    "bufferization.clone",
    "extract_aligned_pointer",
    "stablehlo.rng\"",
    "ub.poison",
];
/// Parts of the names of ops that may add floats in any order.
const SUMS: [&str; 9] = ["reduc", "dot", "conv", "fft", "linalg.", "contract", "batch_norm", "solve", "chlo."];
/// Parts of the names of ops that can give poison. In a few bits, any other op gives its pattern by chance.
const POISONERS: [&str; 8] = [".sh", "fpto", "load", "extract", "linalg.", "vector.", "atomic", "to_tensor"];

/// What a module's functions gave, of those whose meaning is defined on their arguments.
pub struct Runs {
    inputs: Inputs,
    outputs: Vec<(String, Vec<Array>)>,
}

/// What the arguments are made from.
#[derive(Clone, Copy)]
struct Inputs {
    seed: u64,
    /// Then no number is huge, since the order of a sum decides what is left when such numbers cancel.
    has_sums: bool,
}

impl Runs {
    /// `module` is valid.
    pub fn of(module: &Module, seed: u64) -> Result<Self> {
        let text = module.print(&PrintOptions { generic: true, ..PrintOptions::default() })?;
        let has_fast_math = text.split("fastmath<").skip(1).any(|flags| !flags.starts_with("none"));
        let is_defined = !has_fast_math && !UNCHECKED.iter().any(|word| text.contains(word));
        let inputs = Inputs { seed, has_sums: SUMS.iter().any(|word| text.contains(word)) };
        let run = |(name, function)| Some((name, run(&module.ir, function, inputs, true).ok().filter(|_| is_defined)?));
        let outputs = functions(module).take(MOST_FUNCTIONS).filter_map(run).collect();
        Ok(Self { inputs, outputs })
    }

    /// The functions of `module` must give the same. Nothing watches them, so their ops are fused.
    pub fn check(&mut self, module: &Module, rewrite: &str) {
        for (name, function) in functions(module) {
            // It takes the calls in the module for all that a private function gets.
            if rewrite == "sccp" && module.ir.symbol_visibility(function) == b"private" {
                self.outputs.retain(|(it, _)| *it != name);
            }
            let Some((_, expected)) = self.outputs.iter().find(|(it, _)| *it == name) else { continue };
            let text = || module.print(&PrintOptions::default()).unwrap_or_default();
            match run(&module.ir, function, self.inputs, false) {
                Ok(found) if found.len() == expected.len() && found.iter().zip(expected).all(|it| self.agree(it)) => {}
                Ok(found) => {
                    let ops = module.ir.walk(function).map(|op| module.ir.op_name_text(op));
                    let last = ops.filter(|it| !it.starts_with("func.")).last().unwrap_or_default();
                    let details = format!("@{name} gave {}\nand gives {}\n{}", show(expected), show(&found), text());
                    report(format!("{rewrite} changes a result {last}"), details);
                }
                Err(error) if error.kind() == ErrorKind::Run => {
                    report(format!("{rewrite} makes a run fail {}", gist(&error)), format!("{error}\n{}", text()));
                }
                Err(_) => {}
            }
        }
    }

    fn agree(&self, (found, expected): (&Array, &Array)) -> bool {
        let is_close = |(a, b): (f64, f64)| a == b || (a - b).abs() <= 0.05 * a.abs().max(b.abs()).max(1.0);
        let may_differ = self.inputs.has_sums && !expected.element().is_integer();
        (found.element(), found.shape()) == (expected.element(), expected.shape())
            && (bytes(found) == bytes(expected) || may_differ && floats(found).zip(floats(expected)).all(is_close))
    }
}

fn functions(Module { ir, root }: &Module) -> impl Iterator<Item = (String, Op)> {
    let has_body = |op| ir.regions(op).first().is_some_and(|body| ir.entry_block(*body).is_some());
    let functions =
        ir.symbols_in(*root).filter(move |(_, op)| ir.has_trait(*op, Traits::FUNCTION_LIKE) && has_body(*op));
    functions.map(|(name, op)| (ir.lossy(name).into_owned(), op))
}

/// All that a call shows: what it passes to unknown ops, its results and its memrefs. If it `is_watched`, it fails as soon
/// as a value is poison or a NaN, whose bits are open.
fn run(ir: &Ir, function: Op, inputs: Inputs, is_watched: bool) -> Result<Vec<Array>> {
    let (program, ids) = limited(|| Program::compile(ir, &[function], &mut Hooks { is_watched }))?;
    let (arguments, outside) = (limited(|| arguments(program.inputs(ids[0])?, inputs))?, Outside::default());
    program.check_arguments(ids[0], "", &arguments)?;
    let memrefs: Vec<Datum> = arguments.iter().filter(|it| it.memref().is_ok()).cloned().collect();
    let results = limited(|| program.run(ids[0], arguments, &outside, None))?;
    let mut outputs = outside.shown.take();
    let live = memrefs.iter().filter(|it| it.memref().is_ok_and(|it| !it.is_freed()));
    results.iter().chain(live).try_for_each(|datum| flatten(datum, &mut outputs))?;
    if is_watched && outputs.iter().any(|it| may_be_poison(it, 8)) { Err(give_up()) } else { Ok(outputs) }
}

fn give_up() -> Error {
    Error::new(ErrorKind::External, "there is nothing to compare")
}

fn arguments(types: &[Arc<DatumType>], Inputs { seed, has_sums }: Inputs) -> Result<Vec<Datum>> {
    let random = &mut Rng::with_seed(seed);
    let (size, style) = (random.usize(1..5), random.u8(..4));
    let choices = if has_sums { 7 } else { 10 };
    let argument = |(position, ty): (usize, &Arc<DatumType>)| {
        let mut number = || match style {
            0 => position as i64,
            1 => [0, 1, -1, -3, 7, 127, -128, i64::MIN, i64::MAX, i32::MIN.into()][random.usize(..choices)],
            _ => random.i64(0..4),
        };
        ty.adopt(argument(ty, size, &mut number)?)
    };
    types.iter().enumerate().map(argument).collect()
}

fn argument(ty: &DatumType, size: usize, number: &mut impl FnMut() -> i64) -> Result<Datum> {
    let element = match ty {
        DatumType::Token => return Ok(Datum::Token),
        DatumType::Tuple(types) => {
            return types.iter().map(|ty| argument(ty, size, number)).collect::<Result<_>>().map(Datum::Tuple);
        }
        _ => ty.element()?,
    };
    let outer = ty.shape().unwrap_or(&[None]).iter().map(|it| it.unwrap_or(size));
    let shape: Vec<usize> = outer.chain(ty.layout().map_or(Vec::new(), |it| it.item_shape.clone())).collect();
    if shape.iter().fold(1usize, |count, size| count.saturating_mul(*size)) > MOST_ELEMENTS {
        return Err(give_up());
    }
    let part = element.part();
    let mut fill = |bytes: &mut [u8]| {
        let bits = match part {
            Element::Float(format) => ApFloat::from_f64(format, number() as f64 / 2.0).bits(),
            _ => i128::from(number()) as u128 & u128::MAX >> 128u32.saturating_sub(part.width()),
        };
        bytes.iter_mut().zip(bits.to_le_bytes()).for_each(|(to, byte)| *to = byte);
    };
    let write = |bytes: &mut [u8]| {
        bytes.chunks_mut(part.size()).for_each(&mut fill);
        Ok(())
    };
    Ok(Datum::Array(Array::build(element, &shape, write)?))
}

/// The functions of [`Outside`].
const UNKNOWN_OP: usize = 0;
const WATCH: usize = 1;
const WATCH_POISONER: usize = 2;

struct Hooks {
    is_watched: bool,
}

impl Environment for Hooks {
    fn dialect_type(&self, ir: &Ir, ty: Type) -> Option<DatumType> {
        mlirite_dialects::datum_type(ir, ty)
    }

    fn external(&mut self, ir: &Ir, op: Op) -> Result<Option<usize>> {
        let only_uses = !ir.op_info(op).is_registered() && ir.results(op).is_empty() && ir.region_count(op) == 0;
        Ok((only_uses && ir.next_op(op).is_some()).then_some(UNKNOWN_OP))
    }

    fn observer(&mut self, ir: &Ir, op: Op) -> Result<Option<usize>> {
        // Memory that nothing has written is harmless until it is read.
        let is_memory = |ty| matches!(ir.ty(ty), TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. });
        let name = ir.op_name_text(op);
        let is_blank =
            ["tensor.empty", "bufferization.alloc_tensor"].contains(&name) || ir.result_types(op).all(is_memory);
        let hook = if POISONERS.iter().any(|word| name.contains(word)) { WATCH_POISONER } else { WATCH };
        Ok((self.is_watched && !is_blank).then_some(hook))
    }
}

#[derive(Default)]
struct Outside {
    steps: Cell<usize>,
    shown: RefCell<Vec<Array>>,
}

impl Host for Outside {
    fn call(&self, function: usize, values: &[Datum]) -> Result<Vec<Datum>> {
        let mut arrays = Vec::new();
        values.iter().try_for_each(|value| flatten(value, &mut arrays))?;
        let least_width = if function == WATCH_POISONER { 1 } else { 8 };
        match function {
            _ if self.steps.replace(self.steps.get() + 1) > MOST_STEPS => return Err(give_up()),
            UNKNOWN_OP => self.shown.borrow_mut().extend(arrays),
            _ if arrays.iter().any(|it| may_be_poison(it, least_width)) => return Err(give_up()),
            _ => {}
        }
        Ok(Vec::new())
    }

    fn print(&self, _: &str) -> Result<()> {
        Ok(())
    }
}

fn flatten(datum: &Datum, arrays: &mut Vec<Array>) -> Result<()> {
    match datum {
        Datum::Token => {}
        Datum::Tuple(items) => items.iter().try_for_each(|item| flatten(item, arrays))?,
        _ => arrays.push(datum.read().ok().filter(|it| it.len() <= MOST_ELEMENTS).ok_or_else(give_up)?),
    }
    Ok(())
}

fn bytes(array: &Array) -> Vec<u8> {
    let mut bytes = vec![0; array.len() * array.element().size()];
    array.copy_to(&mut bytes);
    bytes
}

/// None for an array of integers.
fn floats(array: &Array) -> impl Iterator<Item = f64> {
    let part = array.element().part();
    let Element::Float(format) = part else { return Vec::new().into_iter() };
    let float = |bytes: &[u8]| ApFloat::from_le_bytes(format, &bytes[..part.dense_size()]).to_f64();
    bytes(array).chunks(part.size()).map(float).collect::<Vec<_>>().into_iter()
}

fn may_be_poison(array: &Array, least_width: u32) -> bool {
    let element = array.element();
    let has_pattern = |poison: Vec<u8>| bytes(array).chunks(element.size()).any(|it| *it == poison);
    element.width() >= least_width && Array::poison(element, &[]).is_ok_and(|it| has_pattern(bytes(&it)))
        || floats(array).any(f64::is_nan)
}

fn show(arrays: &[Array]) -> String {
    let show = |it: &Array| match it.element().is_integer() {
        true => format!("{:?}x{} {:02x?}", it.shape(), it.element(), bytes(it)),
        false => format!("{:?}x{} {:?}", it.shape(), it.element(), floats(it).collect::<Vec<_>>()),
    };
    arrays.iter().map(show).collect::<Vec<_>>().join(", ")
}
