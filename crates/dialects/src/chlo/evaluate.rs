//! How the ops of CHLO run.

use mlirite_core::interpret::{Compiler, Datum, Kernel, fault};
use mlirite_core::ir::{Attr, Op, Result};
use mlirite_core::schema::DialectDefinition;
use mlirite_numeric::array::{Array, Operator};
use mlirite_numeric::ensure;

use crate::hooks::Hooks;
use crate::ops::chlo::*;
use crate::shaped::{integers, shape_of};
use crate::stablehlo::evaluate::elementwise::{comparison, elementwise, unfused};
use crate::stablehlo::evaluate::products::{dot, product};
use crate::stablehlo::evaluate::quantized::has_quantized;
use crate::stablehlo::evaluate::sort::top_k;
use crate::stablehlo::evaluate::{check_dims, dimension_numbers, size, sizes};

const OPERATORS: &[(&str, Operator)] = &[
    (AcosOp::NAME, Operator::Acos),
    (AcoshOp::NAME, Operator::Acosh),
    (AsinOp::NAME, Operator::Asin),
    (AsinhOp::NAME, Operator::Asinh),
    (AtanOp::NAME, Operator::Atan),
    (AtanhOp::NAME, Operator::Atanh),
    (BesselI1eOp::NAME, Operator::BesselI1e),
    (ConjOp::NAME, Operator::Conjugate),
    (CoshOp::NAME, Operator::Cosh),
    (DigammaOp::NAME, Operator::Digamma),
    (ErfOp::NAME, Operator::Erf),
    (ErfInvOp::NAME, Operator::ErfInv),
    (ErfcOp::NAME, Operator::Erfc),
    (IsInfOp::NAME, Operator::IsInfinite),
    (IsNegInfOp::NAME, Operator::IsNegativeInfinity),
    (IsPosInfOp::NAME, Operator::IsPositiveInfinity),
    (LgammaOp::NAME, Operator::Lgamma),
    (MulhiOp::NAME, Operator::MultiplyHigh),
    (NextAfterOp::NAME, Operator::NextAfter),
    (PolygammaOp::NAME, Operator::Polygamma),
    (SinhOp::NAME, Operator::Sinh),
    (SquareOp::NAME, Operator::Square),
    (TanOp::NAME, Operator::Tan),
    (ZetaOp::NAME, Operator::Zeta),
];

const BROADCASTING: &[(&str, Operator)] = &[
    (BroadcastAddOp::NAME, Operator::Add),
    (BroadcastAndOp::NAME, Operator::And),
    (BroadcastAtan2Op::NAME, Operator::Atan2),
    (BroadcastComplexOp::NAME, Operator::Complex),
    (BroadcastDivOp::NAME, Operator::Divide),
    (BroadcastMaxOp::NAME, Operator::Maximum),
    (BroadcastMinOp::NAME, Operator::Minimum),
    (BroadcastMulOp::NAME, Operator::Multiply),
    (BroadcastNextAfterOp::NAME, Operator::NextAfter),
    (BroadcastOrOp::NAME, Operator::Or),
    (BroadcastPolygammaOp::NAME, Operator::Polygamma),
    (BroadcastPowOp::NAME, Operator::Power),
    (BroadcastRemOp::NAME, Operator::Remainder),
    (BroadcastSelectOp::NAME, Operator::Select),
    (BroadcastShiftLeftOp::NAME, Operator::ShiftLeft),
    (BroadcastShiftRightArithmeticOp::NAME, Operator::ShiftRightArithmetic),
    (BroadcastShiftRightLogicalOp::NAME, Operator::ShiftRightLogical),
    (BroadcastSubOp::NAME, Operator::Subtract),
    (BroadcastXorOp::NAME, Operator::Xor),
    (BroadcastZetaOp::NAME, Operator::Zeta),
];

pub(super) fn attach(dialect: &DialectDefinition) {
    for &(name, operator) in OPERATORS {
        dialect.hooks_of(name).evaluate(move |compiler, op| elementwise(compiler, op, operator));
    }
    for &(name, operator) in BROADCASTING {
        dialect.hooks_of(name).evaluate(move |compiler, op| broadcasting(compiler, op, operator));
    }
    dialect.hooks::<BroadcastCompareOp>().evaluate(|compiler, op| {
        let is_total = op.compare_type(compiler.ir) == Some(ComparisonType::Totalorder);
        broadcasting(compiler, *op, comparison(op.comparison_direction(compiler.ir).keyword(), is_total))
    });
    dialect
        .hooks::<ConstantOp>()
        .evaluate(|compiler, op| compiler.constant(op.value(compiler.ir)).map(Kernel::Constant));
    dialect.hooks::<ConstantLikeOp>().evaluate(|compiler, op| {
        let (ir, mut bytes) = (compiler.ir, Vec::new());
        ir.write_dense_element(op.value(ir), &mut bytes)
            .ok_or_else(|| fault("can be evaluated only with a real number"))?;
        let value = Array::copying(compiler.result_element(*op)?, &[], &bytes)?;
        Ok(Kernel::of_array(move |_, operands| Ok(value.splat(operands[0].shape())?)))
    });
    dialect.hooks::<TopKOp>().evaluate(|compiler, op| {
        ensure!(!has_quantized(compiler.ir, *op), "cannot be evaluated with a quantized type");
        let count = size(op.k(compiler.ir))?;
        Ok(Kernel::of_arrays(move |_, operands| top_k(&operands[0], count)))
    });
    dialect.hooks::<ScanOp>().evaluate(scan);
    dialect.hooks::<RaggedDotOp>().evaluate(ragged_dot);
}

/// The operand of lower rank takes the given dimensions of the other, or else its last ones.
fn broadcasting(compiler: &mut Compiler<'_>, op: Op, operator: Operator) -> Result<Kernel> {
    let given = sizes(integers(compiler.ir, op, BroadcastAddOp::BROADCAST_DIMENSIONS))?;
    ensure!(given.is_sorted(), "expects its broadcast dimensions in order");
    unfused(compiler, op, operator, move |operands| {
        let rank = operands.iter().map(Array::rank).max().unwrap_or(0);
        let dims_of = |operand: &Array| match operand.rank() {
            own if own == given.len() && own < rank => given.clone(),
            own => (rank - own..rank).collect(),
        };
        let mut shape = vec![1; rank];
        for (dim, size) in operands.iter().flat_map(|operand| dims_of(operand).into_iter().zip(operand.shape())) {
            shape.get_mut(dim).filter(|it| **it == 1).into_iter().for_each(|it| *it = *size);
        }
        operands.iter().map(|operand| Ok(operand.broadcast(&shape, &dims_of(operand))?)).collect()
    })
}

fn scan(compiler: &mut Compiler<'_>, op: ScanOp) -> Result<Kernel> {
    let ir = compiler.ir;
    let (body, dim, inputs) = (compiler.region(op.body(ir))?, size(op.dimension(ir))?, op.inputs(ir).len());
    let (is_reverse, stated) =
        (op.is_reverse_attr(ir) == Some(Attr::TRUE), op.scan_dim_size_attr(ir).and_then(|it| ir.as_i64(it)));
    let outputs = ir.results(*op).len().saturating_sub(op.inits(ir).len());
    let types = ir.result_types(*op).take(outputs).map(|ty| Ok((compiler.element_of(ty)?, compiler.static_shape(ty)?)));
    let types = types.collect::<Result<Vec<_>>>()?;
    Ok(Kernel::of_arrays(move |frame, mut operands| {
        let mut carried = operands.split_off(inputs);
        let lengths: Vec<_> = operands
            .iter()
            .map(Array::shape)
            .chain(types.iter().map(|(_, shape)| &shape[..]))
            .map(|shape| shape.get(dim).copied())
            .chain(stated.map(|it| usize::try_from(it).ok()))
            .collect();
        let length = lengths.first().copied().flatten().filter(|first| lengths.iter().all(|it| *it == Some(*first)));
        let length =
            length.ok_or_else(|| fault(format!("expects one size of dimension {dim} in its inputs and outputs")))?;
        let mut results =
            types.iter().map(|(element, shape)| Array::zeros(*element, shape)).collect::<Result<Vec<_>, _>>()?;
        for position in (0..length).map(|step| if is_reverse { length - 1 - step } else { step }) {
            let slices = operands.iter().map(|input| input.index(dim, position)).collect::<Result<Vec<_>, _>>()?;
            carried =
                Datum::into_arrays(frame.run(&body, slices.into_iter().chain(carried).map(Datum::Array).collect())?)?;
            for (result, slice) in results.iter_mut().zip(carried.drain(..outputs.min(carried.len()))) {
                result.update(&slice, |whole| whole.index(dim, position))?;
            }
        }
        Ok(results.into_iter().chain(carried).collect())
    }))
}

/// A product for each group of the ragged dimension. Elements that are in no group count as zero.
fn ragged_dot(compiler: &mut Compiler<'_>, op: RaggedDotOp) -> Result<Kernel> {
    let ir = compiler.ir;
    let [lhs_batch, rhs_batch, lhs_inner, rhs_inner, ragged, group] =
        dimension_numbers(ir, op.ragged_dot_dimension_numbers_attr(ir))?;
    let rank = |value| shape_of(ir, ir.type_of(value)).len();
    ensure!(ragged.len() == 1 && rank(op.group_sizes(ir)) == 1, "can be evaluated only with one list of group sizes");
    check_dims(&[&lhs_batch[..], &lhs_inner].concat(), rank(op.lhs(ir)))?;
    check_dims(&[&rhs_batch[..], &rhs_inner, &group].concat(), rank(op.rhs(ir)))?;
    check_dims(&ragged, rank(op.lhs(ir)))?;
    let is_contracted = lhs_inner.contains(&ragged[0]);
    let is_free = !is_contracted && !lhs_batch.contains(&ragged[0]);
    let dropped = lhs_batch.len() + 2 * lhs_inner.len() + group.len();
    let has_rank =
        rank(op.lhs(ir)) + rank(op.rhs(ir)) + usize::from(is_contracted) == rank(ir.result(*op, 0)) + dropped;
    let are_paired = lhs_batch.len() == rhs_batch.len() && lhs_inner.len() == rhs_inner.len();
    ensure!(
        has_rank && are_paired && group.len() == usize::from(is_free),
        "has dimension numbers that do not fit its types"
    );
    let (ragged, group, shape) =
        (ragged[0], group.first().copied(), compiler.static_shape(ir.type_of(ir.result(*op, 0)))?);
    let (is_batch, rhs_ragged) =
        (lhs_batch.contains(&ragged), lhs_inner.iter().position(|dim| *dim == ragged).map(|at| rhs_inner[at]));
    let result_dim =
        lhs_batch.len() + (0..ragged).filter(|dim| !lhs_batch.contains(dim) && !lhs_inner.contains(dim)).count();
    let without_group =
        |dims: Vec<usize>| dims.iter().map(|dim| dim - usize::from(group.is_some_and(|it| it < *dim))).collect();
    let dims = [lhs_batch, without_group(rhs_batch), lhs_inner, without_group(rhs_inner)];
    product(compiler, *op, move |operands, workers| {
        let (lhs, rhs) = (&operands[0], &operands[1]);
        if is_batch {
            return dot(lhs, rhs, &dims, workers);
        }
        let (mut result, mut start) = (Array::zeros(lhs.element(), &shape)?, 0);
        for (number, count) in sizes(operands[2].to_integers()?)?.into_iter().enumerate() {
            let count = count.min(lhs.shape()[ragged] - start);
            let rows = lhs.clone().slice(ragged, start, count, 1)?;
            match (rhs_ragged, group) {
                (Some(dim), _) => {
                    let part = dot(&rows, &rhs.clone().slice(dim, start, count, 1)?, &dims, workers)?;
                    result.update(&part, |whole| whole.index(0, number))?;
                }
                (None, Some(dim)) => {
                    let part = dot(&rows, &rhs.index(dim, number)?, &dims, workers)?;
                    result.update(&part, |whole| whole.slice(result_dim, start, count, 1))?;
                }
                (None, None) => return Err(fault("has no dimension of groups")),
            }
            start += count;
        }
        Ok(result)
    })
}
