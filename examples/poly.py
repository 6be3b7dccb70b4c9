"""A dialect of polynomials with `f64` coefficients, which docs/dialect-tutorial.md explains.

mlirite-opt --load examples/poly.py examples/poly.mlir --canonicalize
"""

from collections.abc import Sequence
from itertools import zip_longest

import mlirite as ml
from mlirite.dialects import arith

poly = ml.Dialect("poly")


@poly.type("poly", syntax="`<` $degree `>`")
class PolyType(ml.Type):
    """A polynomial of at most this degree, so with `degree + 1` coefficients."""

    degree: int

    def verify(self) -> None:
        if self.degree < 0:
            raise ml.VerifyError(f"a degree cannot be negative, as {self.degree} is")


@poly.attribute("terms", syntax="`<` $coefficients `>`")
class TermsAttr(ml.Attribute):
    """A constant polynomial, from the constant term up."""

    coefficients: Sequence[float]

    def verify(self) -> None:
        if not self.coefficients:
            raise ml.VerifyError("a polynomial needs a coefficient")


@poly.op("constant", traits=[ml.traits.Pure, ml.traits.ConstantLike], syntax="$value attr-dict")
class ConstantOp(ml.Operation):
    value: TermsAttr
    out: ml.Result[PolyType]

    @staticmethod
    def infer_result_types(value: TermsAttr) -> ml.Type:
        return PolyType(len(value.coefficients) - 1)

    def result_names(self) -> str:
        return "p"


@poly.op("make", traits=[ml.traits.Pure], syntax="`(` $first (`,` $others^)? `)` attr-dict")
class MakeOp(ml.Operation):
    """The polynomial with these coefficients, from the constant term up."""

    first: ml.Operand = ml.operand(ml.f64)
    others: ml.VariadicOperand = ml.operand(ml.f64)
    out: ml.Result[PolyType]

    @staticmethod
    def infer_result_types(others: Sequence[ml.Type]) -> ml.Type:
        return PolyType(len(others))


class BinaryOp(ml.Operation):
    lhs: ml.Operand[PolyType]
    rhs: ml.Operand[PolyType]
    out: ml.Result[PolyType]


BINARY_TRAITS = [ml.traits.Pure, ml.traits.Commutative]
BINARY_SYNTAX = "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs)"


@poly.op("add", traits=BINARY_TRAITS, syntax=BINARY_SYNTAX)
class AddOp(BinaryOp):
    @staticmethod
    def infer_result_types(lhs: PolyType, rhs: PolyType) -> ml.Type:
        return PolyType(max(lhs.degree, rhs.degree))

    def fold(self, lhs: TermsAttr | None, rhs: TermsAttr | None) -> ml.Folded:
        if lhs is None or rhs is None:
            return None
        return TermsAttr([a + b for a, b in zip_longest(lhs.coefficients, rhs.coefficients, fillvalue=0.0)])


@poly.op("mul", traits=BINARY_TRAITS, syntax=BINARY_SYNTAX)
class MulOp(BinaryOp):
    @staticmethod
    def infer_result_types(lhs: PolyType, rhs: PolyType) -> ml.Type:
        return PolyType(lhs.degree + rhs.degree)

    def fold(self, lhs: TermsAttr | None, rhs: TermsAttr | None) -> ml.Folded:
        if rhs == TermsAttr([1.0]):
            return self.lhs
        if lhs is None or rhs is None:
            return None
        product = [0.0] * (len(lhs.coefficients) + len(rhs.coefficients) - 1)
        for i, a in enumerate(lhs.coefficients):
            for j, b in enumerate(rhs.coefficients):
                product[i + j] += a * b
        return TermsAttr(product)


@poly.op("eval", traits=[ml.traits.Pure], syntax="$p `at` $x attr-dict `:` type($p)")
class EvalOp(ml.Operation):
    p: ml.Operand[PolyType]
    x: ml.Operand = ml.operand(ml.f64)
    out: ml.Result = ml.result(ml.f64)

    def fold(self, p: TermsAttr | None, x: ml.FloatAttr | None) -> ml.Folded:
        if p is None or x is None:
            return None
        total = 0.0
        for coefficient in reversed(p.coefficients):
            total = total * x.value + coefficient
        return ml.FloatAttr(total, ml.f64)


@poly.constant_materializer
def constant(builder: ml.Builder, value: ml.Attribute, type: ml.Type) -> ml.Value:
    return builder.create(ConstantOp if isinstance(value, TermsAttr) else arith.ConstantOp, value).result
