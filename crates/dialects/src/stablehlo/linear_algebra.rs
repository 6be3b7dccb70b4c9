//! Factorizations, solvers and Fourier transforms.

use mlirite_core::ir::{DYNAMIC, Result, Type};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, check};
use super::elements::{Elements, complex_of, real_part};
use super::tensors::{Extent, Tensor};
use super::typing::Typing;
use crate::ops::stablehlo::{CholeskyOp, FftOp, FftType, Transpose, TriangularSolveOp};
use crate::shaped::checks::{may_equal, shape_text};

pub(super) fn attach(dialect: &DialectDefinition) {
    let plain = Typing::over(Elements::FLOAT | Elements::COMPLEX);
    Typing::over(Elements::INEXACT).infers_baseline(infer_cholesky).attach(dialect, &[CholeskyOp::NAME]);
    plain.infers(infer_triangular_solve).attach(dialect, &[TriangularSolveOp::NAME]);
    plain.infers(infer_fft).attach(dialect, &[FftOp::NAME]);
}

/// The batch dimensions and the side of a batch of square matrices.
fn square_matrices<'a>(it: Checker<'_>, matrices: Tensor<'a>) -> Result<(&'a [i64], i64)> {
    match matrices.shape {
        [batch @ .., rows, columns] if may_equal(*rows, *columns) => Ok((batch, *rows.max(columns))),
        shape => Err(it.error(format_args!("expects square matrices, but got [{}]", shape_text(shape)))),
    }
}

fn infer_cholesky(it: Checker<'_>) -> Result<Vec<Type>> {
    let [matrices] = it.operands();
    square_matrices(it, matrices).map(|_| vec![matrices.ty])
}

fn infer_triangular_solve(it: Checker<'_>) -> Result<Vec<Type>> {
    let [matrices, sides] = it.operands();
    let (batch, size) = square_matrices(it, matrices)?;
    let last = if it.property(TriangularSolveOp::LEFT_SIDE) == Some(false) { [DYNAMIC, size] } else { [size, DYNAMIC] };
    it.check("right-hand sides", sides, &[batch, &last].concat(), matrices.element)?;
    let is_valid = it.property(TriangularSolveOp::TRANSPOSE_A) != Some(Transpose::TransposeInvalid);
    check!(it, is_valid, "expects transpose_a to be NO_TRANSPOSE, TRANSPOSE or ADJOINT");
    Ok(vec![sides.ty])
}

fn infer_fft(it: Checker<'_>) -> Result<Vec<Type>> {
    let ([operand], lengths) = (it.operands(), it.list(FftOp::FFT_LENGTH));
    let fits = (1..=operand.rank().min(3)).contains(&lengths.len());
    check!(it, fits, "expects 1 to 3 lengths, and no more than the operand has dimensions");
    check!(it, lengths.iter().all(|length| *length >= 0), "cannot have a negative length");
    let real = real_part(it.ir, operand.element);
    check!(it, matches!(real, Type::F32 | Type::F64), "cannot take elements of type {}", it.ir.quoted(operand.element));
    let (complex, last) = (complex_of(it.ir, real), operand.rank() - 1);
    let mut shape = [&operand.shape[..operand.rank() - lengths.len()], &lengths].concat();
    // The spectrum of a real signal is symmetric, so only half of it is kept.
    let (whole, half) = (shape[last], if shape[last] == 0 { 0 } else { shape[last] / 2 + 1 });
    let ((from, input), (to, output)) = match it.property(FftOp::FFT_TYPE) {
        Some(FftType::Rfft) => ((whole, real), (half, complex)),
        Some(FftType::Irfft) => ((half, complex), (whole, real)),
        _ => return it.check_element("an operand", operand, complex).map(|()| vec![operand.ty]),
    };
    shape[last] = from;
    it.check("an operand", operand, &shape, input)?;
    let mut extents = operand.extents();
    extents[last] = Extent::of(to);
    Ok(vec![operand.with(&extents, output)?])
}
