"""`complex-to-pairs`: a complex number becomes two floats, its real and its imaginary part."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import mlirite as ml
from mlirite.dialects import arith, complex, math
from mlirite.dialects.arith import CmpFPredicate as Is

from . import common
from .common import Operands

__all__ = ["PATTERNS", "complex_to_pairs", "type_converter"]

Pair = list[ml.Value]


def type_converter() -> ml.TypeConverter:
    """The rules of `complex_to_pairs`. Around an op with no pattern go `complex.create`, `re` and `im`."""
    converter = common.new_converter()

    @converter.add_conversion(for_type=ml.ComplexType)
    def parts(type: ml.ComplexType) -> list[ml.Type] | None:
        return [type.element_type] * 2 if isinstance(type.element_type, ml.FloatType) else None

    @converter.add_source_materialization(for_type=ml.ComplexType)
    def join(builder: ml.Builder, type: ml.Type, values: Pair, location: ml.Location) -> ml.Value:
        return builder.create(complex.CreateOp, *values, type).result

    @converter.add_target_materialization(for_type=ml.FloatType)
    def split(builder: ml.Builder, types: list[ml.Type], values: list[ml.Value], location: ml.Location) -> Pair:
        return [builder.create(part, values[0], types[0]).result for part in (complex.ReOp, complex.ImOp)]

    return converter


class _Floats:
    """Builds float ops with the fast-math flags of the op that they replace."""

    def __init__(self, builder: ml.Builder, op: ml.Operation) -> None:
        self.create = builder.create
        self._flags = {"fastmath": op.properties["fastmath"]} if "fastmath" in op.properties else {}

    def __call__(self, op: type[ml.Operation], *operands: ml.Value, **fields: Any) -> ml.Value:
        return self.create(op, *operands, **self._flags, **fields).result

    def choose(self, condition: ml.Value, chosen: Pair, other: Pair) -> Pair:
        return [self.create(arith.SelectOp, condition, *parts).result for parts in zip(chosen, other, strict=True)]

    def magnitude(self, number: Pair) -> ml.Value:
        """Scaled by the larger part, so that no square overflows."""
        sizes = [self(math.AbsFOp, part) for part in number]
        large, small = self(arith.MaxNumFOp, *sizes), self(arith.MinimumFOp, *sizes)
        ratio, one = self(arith.DivFOp, small, large), self.constant(1.0, large.type)
        # Two zeros, or two infinities, have no ratio.
        (ratio,) = self.choose(self(arith.CmpFOp, small, large, predicate=Is.oeq), [one], [ratio])
        return self(arith.MulFOp, large, self(math.SqrtOp, self(arith.AddFOp, one, self(arith.MulFOp, ratio, ratio))))

    def constant(self, value: float, type: ml.Type) -> ml.Value:
        return self.create(arith.ConstantOp, ml.FloatAttr(value, type)).result


def _on_parts(*ops: type[ml.Operation]) -> Callable[[Callable[..., Pair]], ml.ConversionPattern]:
    """Makes `fn(op, build, *operands)`, which gives the values for the one result, a pattern."""

    def define(function: Callable[..., Pair]) -> ml.ConversionPattern:
        def convert(op: ml.Operation, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands | None:
            return None if rewriter.converter.is_legal(op) else [function(op, _Floats(rewriter, op), *operands)]

        return ml.ConversionPattern(convert, *ops, name=function.__name__)

    return define


@_on_parts(complex.ConstantOp)
def constant(op: complex.ConstantOp, build: _Floats) -> Pair:
    return [build.create(arith.ConstantOp, part).result for part in op.value]


@_on_parts(complex.CreateOp)
def create(op: ml.Operation, build: _Floats, real: Pair, imaginary: Pair) -> Pair:
    return real + imaginary


@_on_parts(complex.ReOp, complex.ImOp)
def part(op: ml.Operation, build: _Floats, number: Pair) -> Pair:
    return [number[isinstance(op, complex.ImOp)]]


@_on_parts(complex.AddOp, complex.SubOp)
def add_or_subtract(op: ml.Operation, build: _Floats, left: Pair, right: Pair) -> Pair:
    combine = arith.AddFOp if isinstance(op, complex.AddOp) else arith.SubFOp
    return [build(combine, *parts) for parts in zip(left, right, strict=True)]


@_on_parts(complex.NegOp, complex.ConjOp)
def negate(op: ml.Operation, build: _Floats, number: Pair) -> Pair:
    real = build(arith.NegFOp, number[0]) if isinstance(op, complex.NegOp) else number[0]
    return [real, build(arith.NegFOp, number[1])]


@_on_parts(complex.MulOp)
def multiply(op: ml.Operation, build: _Floats, left: Pair, right: Pair) -> Pair:
    ac, ad, bc, bd = (build(arith.MulFOp, one, other) for one in left for other in right)
    return [build(arith.SubFOp, ac, bd), build(arith.AddFOp, ad, bc)]


@_on_parts(complex.DivOp)
def divide(op: ml.Operation, build: _Floats, left: Pair, right: Pair) -> Pair:
    # Smith's method needs the divisor's real part to be the larger. If it is not, both numbers are turned by -i.
    keeps = build(arith.CmpFOp, *(build(math.AbsFOp, part) for part in right), predicate=Is.oge)
    (a, b), (c, d) = (build.choose(keeps, it, [it[1], build(arith.NegFOp, it[0])]) for it in (left, right))
    ratio = build(arith.DivFOp, d, c)
    scale = build(arith.AddFOp, c, build(arith.MulFOp, d, ratio))
    real = build(arith.AddFOp, a, build(arith.MulFOp, b, ratio))
    imaginary = build(arith.SubFOp, b, build(arith.MulFOp, a, ratio))
    return [build(arith.DivFOp, real, scale), build(arith.DivFOp, imaginary, scale)]


@_on_parts(complex.EqualOp, complex.NotEqualOp)
def compare(op: ml.Operation, build: _Floats, left: Pair, right: Pair) -> Pair:
    predicate, combine = (Is.oeq, arith.AndIOp) if isinstance(op, complex.EqualOp) else (Is.une, arith.OrIOp)
    answers = (build(arith.CmpFOp, *parts, predicate=predicate) for parts in zip(left, right, strict=True))
    return [build.create(combine, *answers).result]


@_on_parts(complex.AbsOp)
def magnitude(op: ml.Operation, build: _Floats, number: Pair) -> Pair:
    return [build.magnitude(number)]


@_on_parts(complex.AngleOp, complex.LogOp)
def polar(op: ml.Operation, build: _Floats, number: Pair) -> Pair:
    angle = build(math.Atan2Op, number[1], number[0])
    return [angle] if isinstance(op, complex.AngleOp) else [build(math.LogOp, build.magnitude(number)), angle]


PATTERNS = (
    *common.PATTERNS,
    constant,
    create,
    part,
    add_or_subtract,
    negate,
    multiply,
    divide,
    compare,
    magnitude,
    polar,
)
"""The patterns of `complex_to_pairs`."""


@ml.register_pass("complex-to-pairs")
def complex_to_pairs(module: ml.Operation) -> None:
    """Compute on complex numbers as pairs of floats."""
    ml.apply_conversion(module, type_converter(), PATTERNS, verify=False)
