//! `stablehlo-refine-arguments` and `stablehlo-refine-shapes`.
//!
//! Refinement visits the ops of each public function in order. It gives each result the most static type that follows
//! from the operands, and folds the integer arithmetic that computes shapes. An op that it does not know keeps the
//! types of its operands, through casts.

mod arguments;
mod calls;
mod regions;
mod results;
mod types;

pub(super) use arguments::RefineArguments;
use calls::Functions;
use mlirite_core::ir::{
    Block, DYNAMIC, Error, ErrorKind, HashMap, Ir, Op, Region, Result, Traits, Type, TypeKind, Value, interrupt, stack,
};
use mlirite_core::rewrite::{Behaviors, Fold, Folded, Pass, PassContext, Rewriter};
use mlirite_core::verify::{verify, verify_op};
use types::Merger;

use super::building::{build_constant, cast, constant_numbers, is_shape_like};
use super::checker::numbers_in;
use super::dynamic_calls::{single_number, target};
use super::tensors::Tensor;
use crate::ops::builtin::ModuleOp;
use crate::ops::stablehlo::{AsyncDoneOp, AsyncStartOp, CompositeOp, ConvertOp, CustomCallOp, GetDimensionSizeOp};
use crate::ops::{func, tensor};
use crate::view::List;

const ASSERTION: &str = "shape_assertion";
/// How StableHLO's own `stablehlo-refine-arguments` casts an argument back.
const OPERAND_WRAPPER: &str = "stablehlo.shape_refinement_operand_wrapper";

/// How many ops may be visited: so many, and so many more for each op of the module. Calls and loops can multiply them.
const VISITS: [usize; 2] = [1 << 20, 16];

pub(super) struct RefineShapes;

impl Pass for RefineShapes {
    fn run(&self, ir: &mut Ir, roots: &[Op], _: PassContext<'_>) -> Result<()> {
        ir.transaction(|ir| roots.iter().try_for_each(|root| refine_shapes(ir, *root)))
    }
}

fn check_is_module(ir: &Ir, root: Op) -> Result<()> {
    let message = "cannot be refined by itself, since that changes the functions around it; run the pass on the module";
    ir.cast::<ModuleOp>(root).map(drop).ok_or_else(|| ir.op_error(root, message).with_kind(ErrorKind::Argument))
}

/// The caller holds a savepoint, and rolls back after an error.
fn refine_shapes(ir: &mut Ir, module: Op) -> Result<()> {
    check_is_module(ir, module)?;
    let (behaviors, revision) = (Behaviors::default(), ir.revision());
    let (functions, visits_left) = (Functions::of(ir, module), VISITS[0] + VISITS[1] * ir.walk(module).count());
    let (stated, merger) = Default::default();
    Refiner { rw: Rewriter::new(ir, &behaviors), functions, stated, merger, visits_left }.refine_module()?;
    if ir.revision() == revision { Ok(()) } else { verify(ir, module) }
}

struct Refiner<'a> {
    rw: Rewriter<'a>,
    functions: Functions,
    /// The operand types that each op had at first, unless it [takes any](takes_any_shapes).
    stated: HashMap<Op, List<Type>>,
    merger: Merger,
    visits_left: usize,
}

/// Whether `op` stays valid, and means the same, when the types of its operands become more static.
fn takes_any_shapes(ir: &Ir, op: Op) -> bool {
    let is_tuple = |ty| matches!(ir.ty(ty), TypeKind::Tuple(_));
    let info = ir.op_info(op);
    match &*info.text {
        _ if !info.is_registered() => false,
        AsyncDoneOp::NAME | AsyncStartOp::NAME | CompositeOp::NAME => false,
        CustomCallOp::NAME => {
            aliases(ir, op).is_empty() || !ir.operand_types(op).chain(ir.result_types(op)).any(is_tuple)
        }
        tensor::CastOp::NAME => true,
        _ if !matches!(info.dialect(), "stablehlo" | "chlo" | "sdy") => false,
        _ => !info.traits.contains(Traits::TERMINATOR) || ir.parent_op(op).is_some_and(|it| takes_any_shapes(ir, it)),
    }
}

/// The positions of each result of a custom call and of the operand that it aliases.
fn aliases(ir: &Ir, op: Op) -> Vec<(usize, usize)> {
    let listed = ir.property(op, CustomCallOp::OUTPUT_OPERAND_ALIASES).and_then(|list| ir.as_array(list));
    let numbers = listed.into_iter().flatten().filter_map(|alias| numbers_in::<3>(ir, Some(*alias)));
    numbers.map(|lists| [0, 1].map(|at| lists[at].first().map_or(0, |it| *it as usize)).into()).collect()
}

impl Refiner<'_> {
    fn note_operand_types(&mut self, function: Op) {
        let ir = &*self.rw;
        let rigid = ir.walk(function).filter(|op| !takes_any_shapes(ir, *op));
        self.stated.extend(rigid.map(|op| (op, ir.operand_types(op).collect())));
    }

    fn refine_block(&mut self, block: Block) -> Result<()> {
        let mut next = self.rw.first_op(block);
        while let Some(op) = next {
            interrupt::poll()?;
            let Some(left) = self.visits_left.checked_sub(1) else {
                let message = "would be refined too often: the calls and loops around it give it ever new shapes";
                return Err(self.rw.op_error(op, message).with_kind(ErrorKind::Rewrite));
            };
            (self.visits_left, next) = (left, self.rw.next_op(op));
            // A function's own return is refined together with the function.
            if !self.rw.is_a(op, func::ReturnOp::NAME) {
                self.refine_op(op)?;
            }
        }
        Ok(())
    }

    /// Only the entry block is sure to come before all uses of its values.
    fn refine_region(&mut self, region: Region) -> Result<()> {
        let Some(entry) = self.rw.entry_block(region) else { return Ok(()) };
        stack::deeper(|| self.refine_block(entry))?;
        let later = self.rw.blocks(region).skip(1).flat_map(|block| self.rw.block_ops(block));
        let later: Vec<Op> = later.flat_map(|op| self.rw.walk(op)).collect();
        later.into_iter().try_for_each(|op| self.restore_operands(op))
    }

    fn refine_op(&mut self, op: Op) -> Result<()> {
        if !takes_any_shapes(&self.rw, op) {
            if self.refine_call(op)? {
                return Ok(());
            }
            self.restore_operands(op)?;
            let regions = self.rw.regions(op).to_vec();
            return regions.into_iter().try_for_each(|region| self.refine_region(region));
        }
        if self.refine_control_flow(op)? {
            return Ok(());
        }
        self.rw.regions(op).to_vec().into_iter().try_for_each(|region| self.refine_region(region))?;
        if let Some(types) = results::infer(&self.rw, op).map_err(|error| self.blame(op, error))? {
            self.refine_results(op, &types)?;
        }
        for (result, position) in aliases(&self.rw, op) {
            let result = self.rw.result(op, result);
            self.refine_value(op, result, self.rw.type_of(self.rw.operand(op, position)))?;
            self.cast_operands(op, position, &[self.rw.type_of(result)])?;
        }
        self.check(op)?;
        self.fold(op)
    }

    fn check(&self, op: Op) -> Result<()> {
        verify_op(&self.rw, op).map_err(|error| self.blame(op, error))
    }

    fn blame(&self, op: Op, error: Error) -> Error {
        let note =
            format!("found when its operands were refined to ({})", self.rw.quoted_list(self.rw.operand_types(op)));
        error.at(self.rw.op_position(op)).with_note(self.rw.op_position(op), note)
    }

    /// All that the two types say. `op` is blamed if they disagree.
    fn merge(&mut self, op: Op, stated: Type, found: Type) -> Result<Type> {
        self.merger.merge(&self.rw, stated, found)?.ok_or_else(|| {
            let [stated, found] = [stated, found].map(|ty| self.rw.quoted(ty));
            self.blame(op, self.rw.op_error(op, format!("has the type {stated} where its operands give {found}")))
        })
    }

    fn refine_value(&mut self, op: Op, value: Value, found: Type) -> Result<()> {
        let ty = self.merge(op, self.rw.type_of(value), found)?;
        if ty != self.rw.type_of(value) {
            self.rw.set_type(value, ty);
        }
        Ok(())
    }

    fn refine_results(&mut self, op: Op, found: &[Type]) -> Result<()> {
        self.rw.results(op).zip(found).try_for_each(|(result, found)| self.refine_value(op, result, *found))
    }

    /// Gives the operands from `first` on exactly these types.
    fn cast_operands(&mut self, op: Op, first: usize, types: &[Type]) -> Result<()> {
        for (position, ty) in (first..).zip(types) {
            let (place, operand) = (self.rw.place_before(op), self.rw.operand(op, position));
            if self.rw.type_of(operand) != *ty {
                let value = cast(&mut self.rw, place, operand, *ty)?;
                self.rw.set_operand(op, position, value);
            }
        }
        Ok(())
    }

    fn restore_operands(&mut self, op: Op) -> Result<()> {
        let stated = self.stated.get(&op).filter(|_| !takes_any_shapes(&self.rw, op)).cloned();
        stated.map_or(Ok(()), |types| self.cast_operands(op, 0, &types))
    }

    /// Replaces a cast that has become idle, an assertion that is decided, and a step of a shape's computation.
    fn fold(&mut self, op: Op) -> Result<()> {
        let rw = &mut self.rw;
        let (operands, types): (List<Value>, List<Type>) = (rw.operands(op).collect(), rw.result_types(op).collect());
        let is_target = |name| target(rw, op).is_some_and(|target| target == name);
        let is_cast = rw.is_a(op, ConvertOp::NAME) || rw.is_a(op, tensor::CastOp::NAME) || is_target(OPERAND_WRAPPER);
        if is_cast && operands.first().is_some_and(|operand| types[..] == [rw.type_of(*operand)]) {
            return rw.replace_op(op, &operands[..1]);
        }
        if is_target(ASSERTION) && types.is_empty() {
            return check_assertion(rw, op, &operands);
        }
        let constants = if let Some(op) = rw.cast::<GetDimensionSizeOp>(op) {
            let size = Tensor::new(rw, rw.type_of(operands[0])).shape[op.dimension(rw) as usize];
            let fits = size != DYNAMIC && i32::try_from(size).is_ok();
            fits.then(|| rw.splat_attr(types[0], rw.i64_attr(Type::I32, size))).flatten().map(|size| vec![size])
        } else if types.iter().all(|ty| is_shape_like(rw, *ty))
            && !rw.has_trait(op, Traits::CONSTANT_LIKE)
            && operands.iter().all(|operand| rw.constant_value(*operand).is_some())
            && let Fold::Replaced(results) = rw.fold(op)?
        {
            let constant = |(folded, ty)| match folded {
                Folded::Constant(attr) => Some(attr).filter(|attr| rw.type_of_attr(*attr) == Some(ty)),
                Folded::Value(value) => rw.constant_value(value).filter(|attr| rw.type_of_attr(*attr) == Some(ty)),
            };
            results.into_iter().zip(types).map(constant).collect()
        } else {
            None
        };
        let (Some(constants), place) = (constants, rw.place_before(op)) else { return Ok(()) };
        let values =
            constants.into_iter().map(|value| build_constant(rw, place, value)).collect::<Result<List<_>>>()?;
        rw.replace_op(op, &values)
    }

    fn erase_dead_ops(&mut self, function: Op) -> Result<()> {
        for op in self.rw.walk(function).skip(1).collect::<Vec<_>>().into_iter().rev() {
            if self.rw.is_trivially_dead(op)? {
                self.rw.erase_op(op)?;
            }
        }
        Ok(())
    }
}

/// JAX passes the condition, and then a size for each `{0}`, `{1}` and so on in the message.
fn check_assertion(ir: &mut Ir, op: Op, operands: &[Value]) -> Result<()> {
    match operands.first().and_then(|condition| constant_numbers(ir, *condition)).as_deref() {
        Some([1]) => ir.erase_op(op),
        Some([0]) => {
            let message = ir.attribute(op, "error_message").and_then(|message| ir.as_string(message));
            let fill = |text: String, (at, size): (usize, &Value)| {
                let size = single_number(ir, *size).map_or_else(|| "?".into(), |size| size.to_string());
                text.replace(&format!("{{{at}}}"), &size)
            };
            let message = message.map(|message| ir.lossy(message).into_owned()).unwrap_or_default();
            let message = operands[1..].iter().enumerate().fold(message, fill);
            Err(ir.op_error(op, format!("fails its shape assertion: {message}")))
        }
        _ => Ok(()),
    }
}
