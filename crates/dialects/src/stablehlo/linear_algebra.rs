//! Factorizations, solvers and Fourier transforms.

use mlirite_core::ir::{Attr, DYNAMIC, Result, TypeKind};
use mlirite_core::schema::DialectDefinition;

use super::checker::{Checker, Tensor, check, ranked};
use crate::hooks::Hooks;
use crate::ops::stablehlo::{CholeskyOp, FftOp, FftType, TriangularSolveOp};
use crate::shaped::checks::{may_equal, shape_text};
use crate::view::Property;

pub(super) fn attach(dialect: &DialectDefinition) {
    dialect.hooks::<CholeskyOp>().verify_signature(ranked(verify_cholesky));
    dialect.hooks::<TriangularSolveOp>().verify_signature(ranked(verify_triangular_solve));
    dialect.hooks::<FftOp>().verify_signature(ranked(verify_fft));
}

/// The batch dimensions and the side of a batch of square matrices.
fn square_matrices<'a>(it: Checker<'_>, matrices: Tensor<'a>) -> Result<(&'a [i64], i64)> {
    match matrices.shape {
        [batch @ .., rows, columns] if may_equal(*rows, *columns) => Ok((batch, *rows)),
        shape => Err(it.ir.op_error(it.op, format!("expects square matrices, but got [{}]", shape_text(shape)))),
    }
}

fn verify_cholesky(it: Checker<'_>, op: CholeskyOp) -> Result<()> {
    let matrices = it.tensor_of(op.a(it.ir));
    square_matrices(it, matrices)?;
    it.check_result(matrices.shape, matrices.element)
}

fn verify_triangular_solve(it: Checker<'_>, op: TriangularSolveOp) -> Result<()> {
    let [matrices, sides] = it.tensors_of([op.a(it.ir), op.b(it.ir)]);
    let (batch, size) = square_matrices(it, matrices)?;
    let last = if op.left_side_attr(it.ir) == Some(Attr::FALSE) { [DYNAMIC, size] } else { [size, DYNAMIC] };
    it.check("right-hand sides", sides, &[batch, &last].concat(), matrices.element)?;
    it.check_result(sides.shape, sides.element)
}

fn verify_fft(it: Checker<'_>, op: FftOp) -> Result<()> {
    let (operand, result, lengths) = (it.tensor_of(op.operand(it.ir)), it.result(), it.list(FftOp::FFT_LENGTH));
    let fits = (1..=operand.rank().min(3)).contains(&lengths.len());
    check!(it, fits, "expects 1 to 3 lengths, and no more than the operand has dimensions");
    let complex = |element| it.ir.intern_type(TypeKind::Complex(it.real_part(element)));
    let (real, spectrum) = match op.fft_type_attr(it.ir).and_then(|kind| FftType::read(it.ir, kind)) {
        Some(FftType::Rfft) => (operand, result),
        Some(FftType::Irfft) => (result, operand),
        _ => {
            it.check_element("an operand", operand, complex(operand.element))?;
            return it.check_result(operand.shape, operand.element);
        }
    };
    let mut shape = [&operand.shape[..operand.rank() - lengths.len()], &lengths].concat();
    it.check("a real side", real, &shape, it.real_part(spectrum.element))?;
    if let Some(last) = shape.last_mut().filter(|last| **last > 0) {
        *last = *last / 2 + 1;
    }
    it.check("a complex side", spectrum, &shape, complex(real.element))
}
