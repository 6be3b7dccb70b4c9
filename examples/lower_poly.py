"""Lowers the dialect of poly.py to arith, as docs/conversion-tutorial.md explains.

mlirite-opt --load examples/lower_poly.py examples/poly.mlir --lower-poly --canonicalize
"""

from itertools import product

from poly import AddOp, ConstantOp, EvalOp, MakeOp, MulOp, PolyType, poly

import mlirite as ml
from mlirite.dialects import arith

Lists = list[list[ml.Value]]

converter = ml.TypeConverter()
converter.add_conversion(lambda type: type)
converter.add_conversion(lambda type: [ml.f64] * (type.degree + 1), for_type=PolyType)


@converter.add_source_materialization(for_type=PolyType)
def rebuild(builder: ml.Builder, type: PolyType, values: list[ml.Value], location: ml.Location) -> ml.Value:
    return builder.create(MakeOp, *values).result


@ml.conversion_pattern(ConstantOp)
def constant(op: ConstantOp, operands: Lists, rewriter: ml.ConversionRewriter) -> Lists:
    return [[rewriter.create(arith.ConstantOp, ml.FloatAttr(it)).result for it in op.value.coefficients]]


@ml.conversion_pattern(MakeOp)
def make(op: MakeOp, operands: Lists, rewriter: ml.ConversionRewriter) -> Lists:
    return [[value for (value,) in operands]]


@ml.conversion_pattern(AddOp)
def add(op: AddOp, operands: Lists, rewriter: ml.ConversionRewriter) -> Lists:
    short, long = sorted(operands, key=len)
    return [
        [rewriter.create(arith.AddFOp, a, b).result for a, b in zip(short, long, strict=False)] + long[len(short) :]
    ]


@ml.conversion_pattern(MulOp)
def multiply(op: MulOp, operands: Lists, rewriter: ml.ConversionRewriter) -> Lists:
    sums: dict[int, ml.Value] = {}
    for (i, a), (j, b) in product(*map(enumerate, operands)):
        term = rewriter.create(arith.MulFOp, a, b).result
        sums[i + j] = rewriter.create(arith.AddFOp, sums[i + j], term).result if i + j in sums else term
    return [list(sums.values())]


@ml.conversion_pattern(EvalOp)
def evaluate(op: EvalOp, operands: Lists, rewriter: ml.ConversionRewriter) -> Lists:
    (*lower, total), (x,) = operands
    for coefficient in reversed(lower):
        total = rewriter.create(arith.AddFOp, rewriter.create(arith.MulFOp, total, x), coefficient).result
    return [[total]]


@ml.register_pass("lower-poly")
def lower_poly(module: ml.Operation) -> None:
    """Replace each polynomial with its coefficients."""
    patterns = [constant, make, add, multiply, evaluate]
    ml.apply_conversion(module, converter, patterns, ml.ConversionTarget(illegal=[poly]))
