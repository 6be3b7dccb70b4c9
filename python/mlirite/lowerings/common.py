"""What any lowering of one value to several needs."""

from __future__ import annotations

import mlirite as ml
from mlirite.dialects import arith, ub

Operands = list[list[ml.Value]]


def new_converter() -> ml.TypeConverter:
    """A converter that keeps each type, except that a function's type follows its inputs and results."""
    converter = ml.TypeConverter()
    converter.add_conversion(lambda type: type)

    @converter.add_conversion(for_type=ml.FunctionType)
    def signature(type: ml.FunctionType) -> ml.Type:
        return ml.FunctionType(settled(converter, list(type.inputs)), settled(converter, list(type.results)))

    return converter


def settled(converter: ml.TypeConverter, types: list[ml.Type]) -> list[ml.Type]:
    """`types`, converted until nothing changes."""
    while (converted := converter.convert_types(types)) is not None and converted != types:
        types = converted
    return types


@ml.conversion_pattern(arith.SelectOp)
def select(op: arith.SelectOp, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands | None:
    if rewriter.converter.is_legal(op.result.type):
        return None
    pairs = zip(operands[1], operands[2], strict=True)
    return [[rewriter.create(arith.SelectOp, op.condition, chosen, other).result for chosen, other in pairs]]


@ml.conversion_pattern(ub.PoisonOp)
def poison(op: ub.PoisonOp, operands: Operands, rewriter: ml.ConversionRewriter) -> Operands | None:
    types = rewriter.converter.convert_type(op.result.type)
    if types is None or types == [op.result.type]:
        return None
    return [[rewriter.create(ub.PoisonOp, type).result for type in types]]


PATTERNS = (select, poison)
"""For the ops that take values of any type."""
